//! DeepL's `/v2/translate`.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use url::Url;

use super::key::ApiKey;
use super::protocol::{Protocol, Traits};
use crate::translate::backend::Question;

pub struct Deepl {
    language: String,
}

#[derive(Serialize)]
struct Request<'a> {
    text: Vec<&'a str>,
    source_lang: &'a str,
    target_lang: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    context: &'a str,
}

#[derive(Deserialize)]
struct Reply {
    translations: Vec<Translation>,
}

#[derive(Deserialize)]
struct Translation {
    text: String,
}

impl Deepl {
    pub fn new(language: &str) -> Self {
        Self { language: language.to_uppercase() }
    }

    /// The free and the paid plan each have their own.
    pub fn address(key: &ApiKey) -> Url {
        let address =
            if key.reveal().ends_with(":fx") { "https://api-free.deepl.com" } else { "https://api.deepl.com" };
        Url::parse(address).expect("both are valid")
    }
}

impl Protocol for Deepl {
    fn traits(&self) -> Traits {
        Traits {
            name: "DeepL",
            path: "/v2/translate",
            key_scheme: Some("DeepL-Auth-Key"),
            takes_context: true,
            max_segments: 50,
            // A request may have 128 KiB, and a character takes at most six bytes in JSON.
            max_chars: 20_000,
            timeout: Duration::from_secs(120),
        }
    }

    fn request(&self, questions: &[Question], _: Option<&ApiKey>) -> serde_json::Result<Vec<u8>> {
        serde_json::to_vec(&Request {
            text: questions.iter().map(|question| question.text.as_str()).collect(),
            source_lang: "JA",
            target_lang: &self.language,
            context: questions.first().map_or("", |question| &question.context),
        })
    }

    fn answers(&self, reply: &[u8], _: usize) -> Result<Vec<String>> {
        let reply: Reply = serde_json::from_slice(reply)?;
        Ok(reply.translations.into_iter().map(|translation| translation.text).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_key_chooses_the_address() {
        let address = |key| Deepl::address(&ApiKey::parse(key).unwrap().unwrap()).to_string();
        assert_eq!(address("0123:fx\n"), "https://api-free.deepl.com/");
        assert_eq!(address("0123"), "https://api.deepl.com/");
    }
}
