//! LibreTranslate's `/translate`.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::key::ApiKey;
use super::protocol::{Protocol, Traits};
use crate::translate::backend::Question;

pub struct LibreTranslate {
    pub language: String,
}

#[derive(Serialize)]
struct Request<'a> {
    q: Vec<&'a str>,
    source: &'a str,
    target: &'a str,
    format: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    api_key: Option<&'a str>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reply {
    translated_text: Vec<String>,
}

impl Protocol for LibreTranslate {
    fn traits(&self) -> Traits {
        Traits {
            name: "LibreTranslate",
            path: "/translate",
            key_scheme: None,
            takes_context: false,
            max_segments: 50,
            // Each server sets its own limits. This is that of the makers' server.
            max_chars: 2000,
            timeout: Duration::from_secs(120),
        }
    }

    fn request(&self, questions: &[Question], key: Option<&ApiKey>) -> serde_json::Result<Vec<u8>> {
        serde_json::to_vec(&Request {
            q: questions.iter().map(|question| question.text.as_str()).collect(),
            source: "ja",
            target: &self.language,
            format: "text",
            api_key: key.map(ApiKey::reveal),
        })
    }

    fn answers(&self, reply: &[u8], _: usize) -> Result<Vec<String>> {
        Ok(serde_json::from_slice::<Reply>(reply)?.translated_text)
    }
}
