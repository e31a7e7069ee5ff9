//! Every stage, in order. Each module here uses only those that come before it.

#[cfg(test)]
mod tests;

use crate::decide::{Decider, Settings};
use crate::propose::{Proposer, Questions};
use crate::render::{self, Rewrite};
use crate::score::Scorer;
use crate::text::Sentence;
use crate::{Error, Model, Options};

pub(crate) struct Pipeline {
    pub proposer: Proposer,
    pub min_length: usize,
    pub settings: Settings,
    model: Model,
}

impl Pipeline {
    pub fn new(options: Options) -> Result<Self, Error> {
        let proposer = Proposer::new(&options.protect, &options.user_dictionary)?;
        Ok(Self { proposer, min_length: options.min_length, settings: options.settings(), model: options.model })
    }

    /// Hands over each sentence of a line with what to do to it.
    pub fn run(&self, line: &str, mut each: impl FnMut(&Sentence, Rewrite)) {
        self.proposer.each_sentence(line, |sentence| each(&sentence, self.rewrite(&sentence).unwrap_or_default()));
    }

    /// Nothing as soon as a stage shows that the sentence stays whole.
    fn rewrite(&self, sentence: &Sentence) -> Option<Rewrite> {
        if sentence.text().trim().chars().count() < self.min_length {
            return None;
        }
        let questions = self.proposer.questions(sentence, false)?;
        Some(self.cuts(&questions, &self.model.scorer(&questions.parse)))
    }

    fn cuts(&self, questions: &Questions, scorer: &impl Scorer) -> Rewrite {
        let decision = Decider { questions, scorer, settings: self.settings }.decide();
        render::cuts(&questions.parse, decision, self.settings.explain)
    }
}
