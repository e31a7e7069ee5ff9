//! What a program and a service have in common: questions go in, and their answers come out in the same order.

use anyhow::Result;

use super::cache::{Cache, Key};

/// One segment to translate.
pub struct Question {
    pub text: String,
    /// The sentences before it, one a line. It is empty without `--context`.
    pub context: String,
    /// Where its answer belongs in the cache, if there is one.
    pub key: Option<Key>,
}

/// Each item is what one read of the input brought, and must be sent without waiting for the next.
pub type Questions = Box<dyn Iterator<Item = Vec<Question>> + Send>;

/// They end only after the questions have. Whoever reads them stops at the first error.
pub type Answers = Box<dyn Iterator<Item = Result<Vec<String>>> + Send>;

pub trait Backend {
    /// All that an answer depends on besides its question.
    fn identity(&self) -> Vec<Vec<u8>>;

    /// How many sentences of context a question should have.
    fn context(&self) -> usize;

    /// Starts to translate, and keeps each answer in the cache as it arrives. Dropping the backend ends its work.
    fn start(&mut self, questions: Questions, cache: Cache) -> Result<Answers>;

    /// Whether a fault leaves all the answers before it sound, so that it has a place in the input.
    fn faults_have_a_place(&self) -> bool;
}
