//! Whether the piece after a mark can stand alone, and with what subject.

use super::{Closed, Confidence, Cut, Decider, guard};
use crate::Reason;
use crate::propose::{Mark, Phrase, SubjectQuestion, phrase};
use crate::score::{CandidateScore, Scorer};

/// A candidate with its score.
#[derive(Clone, Copy)]
pub(crate) struct Ranked {
    pub bunsetsu: usize,
    pub score: CandidateScore,
}

/// How a piece opens.
pub(crate) struct Opened {
    /// The phrase to put back, with its probability.
    pub subject: Option<(Phrase, f32)>,
    /// Best first.
    pub ranked: Vec<Ranked>,
    pub confidence: Confidence,
}

impl<S: Scorer> Decider<'_, S> {
    pub(super) fn open(&self, mark: &Mark, closed: &Closed, next: Option<&Cut>) -> Result<Opened, Confidence> {
        let parse = &self.questions.parse;
        let question = self.questions.subject(mark, next.map(|cut| &cut.mark));
        // A predicate alone is no sentence: …を認めた。謝罪した。
        let question = question.filter(|it| it.clause.predicate > it.clause.bunsetsu.start);
        let question = question.ok_or(Confidence::refused(Reason::LonePredicate))?;
        let is_open = !guard::subject::is_complete(parse, &question.clause);
        let ranked = if is_open || self.settings.explain { self.rank(&question) } else { Vec::new() };
        let first = ranked.first().filter(|first| is_open && first.score.probability >= self.settings.min_confidence);
        let first = first.filter(|first| !guard::subject::forbids(parse, &question.clause, first.bunsetsu));
        let subject = first.map(|first| (phrase(parse, first.bunsetsu), first.score.probability));
        let subject = subject.filter(|(phrase, _)| phrase.repeatable);
        let missing: f32 = ranked.iter().map(|ranked| ranked.score.probability).sum();
        let strands = is_open && subject.is_none() && missing > 0.5;
        let confidence = Confidence::of(Reason::NoSubject, if strands { 1.0 - closed.possible } else { 0.0 });
        Ok(Opened { subject, ranked, confidence })
    }

    pub(crate) fn rank(&self, question: &SubjectQuestion) -> Vec<Ranked> {
        let scores = self.scorer.subject(question);
        let points: Vec<_> = scores.iter().map(|score| score.point).collect();
        let order = self.settings.evaluation.rank(self.settings.method, &points);
        order.into_iter().map(|i| Ranked { bunsetsu: question.candidates[i].bunsetsu, score: scores[i] }).collect()
    }
}
