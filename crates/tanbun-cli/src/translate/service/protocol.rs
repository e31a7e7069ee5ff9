//! What differs from one service to the next.

use std::time::Duration;

use anyhow::Result;

use super::key::ApiKey;
use crate::translate::backend::Question;

pub struct Traits {
    /// For messages.
    pub name: &'static str,
    /// Where requests go, below the service's address.
    pub path: &'static str,
    /// What stands before the key in the `Authorization` header, if the key goes there.
    pub key_scheme: Option<&'static str>,
    pub takes_context: bool,
    /// The most that one request holds. A longer segment goes alone.
    pub max_segments: usize,
    pub max_chars: usize,
    pub timeout: Duration,
}

pub trait Protocol: Send + Sync {
    fn traits(&self) -> Traits;

    /// The JSON to post. A question that has a context comes alone.
    fn request(&self, questions: &[Question], key: Option<&ApiKey>) -> serde_json::Result<Vec<u8>>;

    /// The translations in the reply to so many questions, in their order.
    fn answers(&self, reply: &[u8], count: usize) -> Result<Vec<String>>;
}
