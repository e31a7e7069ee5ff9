//! The service's key. It has neither `Debug` nor `Display`, so it cannot be printed by mistake.

use std::env;

use anyhow::{Result, ensure};

pub const VARIABLE: &str = "TANBUN_API_KEY";
/// A shorter key is a stand-in such as `none`, for a server that checks nothing, and may well be a word of a translation.
const SECRET_CHARS: usize = 12;

pub struct ApiKey(String);

impl ApiKey {
    pub fn from_environment() -> Result<Option<Self>> {
        Self::parse(&env::var_os(VARIABLE).unwrap_or_default().to_string_lossy())
    }

    /// A key that was read from a file comes with a line ending.
    pub fn parse(text: &str) -> Result<Option<Self>> {
        let key = text.trim();
        ensure!(key.chars().all(|c| c.is_ascii_graphic()), "{VARIABLE} has a space or a character that is not ASCII");
        Ok((!key.is_empty()).then(|| Self(key.into())))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// Services quote a key that they reject.
    pub fn hide_in_message(&self, message: &str) -> String {
        message.replace(&self.0, "[key]")
    }

    pub fn hide_in_answer(&self, answer: &mut String) {
        if self.0.len() >= SECRET_CHARS && answer.contains(&self.0) {
            *answer = self.hide_in_message(answer);
        }
    }
}
