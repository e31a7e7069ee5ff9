//! Whether the clause before a mark can stand alone, and with what ending and connective.

use super::{Confidence, Decider, guard};
use crate::Reason;
use crate::morph::Class;
use crate::propose::{After, Before, Closing, Mark, Tense, close, close_framed, is_out_of_frame};
use crate::score::{CutScores, Scorer};

/// A clause as a sentence of its own.
pub(crate) struct Closed {
    pub closing: Closing,
    pub connective: Option<&'static str>,
    pub possible: f32,
    pub confidence: Confidence,
}

impl<S: Scorer> Decider<'_, S> {
    pub(super) fn close(&self, mark: &Mark) -> Result<Closed, Confidence> {
        let (parse, threshold) = (&self.questions.parse, self.settings.min_confidence);
        let guards = |guards| {
            guard::objection(guards, parse, mark, self.settings.lifted)
                .map_or(Ok(()), |it| Err(Confidence::refused(it)))
        };
        guards(guard::ANY_CUT)?;
        let CutScores { plain, framed } = self.verdict(mark);
        let possible = plain.max(framed);
        let mut confidence = Confidence::of(Reason::UnsureCut, 1.0 - possible).reaching(threshold)?;
        let closing = if plain < framed {
            close_framed(parse, mark).ok_or(Confidence::refused(Reason::Frame))?
        } else {
            guards(guard::PLAIN_CUT)?;
            confidence = confidence.min(Confidence::of(Reason::UnsureFrame, framed)).reaching(threshold)?;
            let (tense, sure) = self.tense(mark);
            confidence = confidence.min(Confidence::of(Reason::UnsureTense, 1.0 - sure));
            close(parse, mark, tense, parse.polite).ok_or(Confidence::refused(Reason::NoEnding))?
        };
        let (connective, sure) = self.connective(mark);
        let confidence = confidence.min(Confidence::of(Reason::UnsureLink, 1.0 - sure)).reaching(threshold)?;
        Ok(Closed { closing, connective, possible, confidence })
    }

    /// A frame that cannot reach the clause is no reason to leave it.
    pub(crate) fn verdict(&self, mark: &Mark) -> CutScores {
        let (parse, scores) = (&self.questions.parse, self.scorer.cut(mark));
        if is_out_of_frame(parse, mark, &Before::new(parse, mark)) {
            CutScores { plain: scores.plain + scores.framed, framed: 0.0 }
        } else {
            scores
        }
    }

    /// With its probability.
    fn tense(&self, mark: &Mark) -> (Tense, f32) {
        if let Some(own) = mark.own_tense(&self.questions.parse) {
            return (own, 1.0);
        }
        let scores = self.scorer.tense(mark);
        let scored = Tense::ALL.into_iter().map(|tense| (tense, scores.of(tense)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are tenses")
    }

    /// With its probability.
    fn connective(&self, mark: &Mark) -> (Option<&'static str>, f32) {
        let (parse, word) = (&self.questions.parse, mark.ending.connective);
        // その後 tells only the time, so しかし or このため still stands before it.
        let only_dates = parse.bunsetsu[mark.next].class == Class::Time && mark.ending.after != After::Past;
        if word.is_empty() || parse.opens_with_link(mark.next) && !only_dates {
            return (None, 1.0);
        }
        if !mark.ending.may_preface {
            return (Some(word), 1.0);
        }
        let scores = self.scorer.link(mark);
        if scores.connective >= scores.nothing { (Some(word), scores.connective) } else { (None, scores.nothing) }
    }
}
