//! Every stage, in order. Each module here uses only those that come before it.

#[cfg(test)]
mod tests;

use crate::decide::{Decider, Settings};
use crate::propose::{Proposer, Questions, lead, quotation};
use crate::render::{self, Rewrite};
use crate::score::Scorer;
use crate::text::Sentence;
use crate::{Error, MAX_SENTENCE_CHARS, Model, Options};

/// Quotations are divided and leads are closed by rule, so no model gives them a confidence. `docs/rewrites.md` has
/// the reading that supports this one.
const RULE_CONFIDENCE: f32 = 0.9;

pub(crate) struct Pipeline {
    pub proposer: Proposer,
    pub min_length: usize,
    /// Whether to change nothing, and only find the sentences.
    pub keeps_whole: bool,
    pub settings: Settings,
    model: Model,
}

impl Pipeline {
    pub fn new(options: Options) -> Result<Self, Error> {
        let proposer = Proposer::new(&options.protect, &options.user_dictionary)?;
        let settings = options.settings();
        Ok(Self { proposer, min_length: options.min_length, keeps_whole: false, settings, model: options.model })
    }

    /// False for a line that is sure to stay as it is.
    pub fn may_change(&self, line: &str) -> bool {
        !self.keeps_whole && (line.chars().count() >= self.min_length || line.contains(quotation::OPENING_BRACKETS))
    }

    /// Hands over each sentence of a line with what to do to it.
    pub fn run(&self, line: &str, mut each: impl FnMut(&Sentence, Rewrite)) {
        self.proposer.each_sentence(line, |sentence| each(&sentence, self.rewrite(&sentence).unwrap_or_default()));
    }

    /// Nothing as soon as a stage shows that the sentence stays whole.
    fn rewrite(&self, sentence: &Sentence) -> Option<Rewrite> {
        let length = sentence.text().trim().chars().count();
        if self.keeps_whole || length > MAX_SENTENCE_CHARS {
            return None;
        }
        let (is_long, uses_rules) = (length >= self.min_length, self.settings.min_confidence <= RULE_CONFIDENCE);
        let quotations = if uses_rules { quotation::find(sentence) } else { Vec::new() };
        let mut rewrite = Rewrite::default();
        if let [alone] = &quotations[..]
            && alone.stands_alone
        {
            render::quotation(&mut rewrite, sentence.line, alone, &quotation::Attribution::Unchanged, RULE_CONFIDENCE);
            return Some(rewrite);
        }
        if !is_long && quotations.is_empty() {
            return None;
        }
        let may_have_lead = is_long && uses_rules && lead::is_possible(sentence);
        let questions = self.proposer.questions(sentence, may_have_lead || !quotations.is_empty())?;
        let parse = &questions.parse;
        if is_long && !questions.marks.is_empty() {
            rewrite = self.cuts(&questions, &self.model.scorer(parse));
        }
        for found in &quotations {
            if let Some(attribution) = quotation::attribution(parse, found) {
                render::quotation(&mut rewrite, sentence.line, found, &attribution, RULE_CONFIDENCE);
            }
        }
        if may_have_lead && let Some(found) = lead::find(parse) {
            render::lead(&mut rewrite, sentence.line, found, RULE_CONFIDENCE);
        }
        Some(rewrite)
    }

    fn cuts(&self, questions: &Questions, scorer: &impl Scorer) -> Rewrite {
        let decision = Decider { questions, scorer, settings: self.settings }.decide();
        render::cuts(&questions.parse, decision, self.settings.explain)
    }
}
