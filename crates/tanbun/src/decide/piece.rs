//! Whether the piece after a mark can stand alone, and with what subject and source.

use std::ops::Range;

use super::guard::subject as guard;
use super::guard::switch::may_switch;
use super::{Closed, Confidence, Cut, Decider, confidence};
use crate::Reason;
use crate::propose::{After, Clause, Cue, Mark, Phrase, SubjectQuestion, names_source, party, phrase};
use crate::score::{CandidateScore, Scorer};
use crate::syntax::Bunsetsu;

/// A mark that is this likely to end a clause of the main level ends one, even if it is not cut.
const INNER_CLAUSE: f32 = 0.3;
/// A longer source is not repeated.
const MAX_SOURCE_CHARS: usize = 40;

/// A candidate with its score.
#[derive(Clone, Copy)]
pub(crate) struct Ranked {
    pub bunsetsu: usize,
    pub score: CandidateScore,
}

/// How a piece opens.
pub(crate) struct Opened {
    /// The bytes of a source to repeat.
    pub source: Option<Range<usize>>,
    /// The phrase to put back, with its confidence.
    pub subject: Option<(Phrase, f32)>,
    /// Whether the piece has a topic besides that, as what a speaker says may.
    pub has_topic: bool,
    /// Best first.
    pub ranked: Vec<Ranked>,
    pub confidence: Confidence,
}

impl<S: Scorer> Decider<'_, S> {
    pub(super) fn open(&self, mark: &Mark, closed: &Closed, next: Option<&Cut>) -> Result<Opened, Confidence> {
        let parse = &self.questions.parse;
        let clause = Clause::new(parse, *mark, next.map(|cut| cut.mark));
        // A predicate alone is no sentence: …を認めた。謝罪した。
        let clause = clause.filter(|clause| clause.predicate > clause.bunsetsu.start);
        let clause = clause.ok_or(Confidence::refused(Reason::LonePredicate))?;
        let speaker = closed.speaker.or(next.and_then(|cut| cut.closed.speaker)).filter(|&speaker| speaker < mark.next);
        let is_open = speaker.is_none() && !guard::is_complete(parse, &clause);
        let ranked = match is_open || self.settings.explain {
            true => self.rank(&SubjectQuestion::new(parse, clause.clone())),
            false => Vec::new(),
        };
        let (subject, confidence) = match speaker {
            Some(speaker) => {
                let phrase = Some(phrase(parse, speaker)).filter(|phrase| phrase.repeatable);
                (
                    Some((phrase.ok_or(Confidence::refused(Reason::NoSubject))?, closed.confidence.value)),
                    Confidence::CERTAIN,
                )
            }
            None if is_open => self.subject(&clause, &ranked, closed),
            None => (None, Confidence::CERTAIN),
        };
        let source = self.source(&clause, subject.as_ref().map(|(phrase, _)| phrase))?;
        let has_topic = parse.bunsetsu[clause.bunsetsu].iter().any(Bunsetsu::is_topic);
        Ok(Opened { source, subject, has_topic, ranked, confidence })
    }

    pub(crate) fn rank(&self, question: &SubjectQuestion) -> Vec<Ranked> {
        let scores = self.scorer.subject(question);
        let points: Vec<_> = scores.iter().map(|score| score.point).collect();
        let order = self.settings.evaluation.rank(self.settings.method, &points);
        order.into_iter().map(|i| Ranked { bunsetsu: question.candidates[i].bunsetsu, score: scores[i] }).collect()
    }

    /// A piece gets the subject that the sentence names for it, or is not made: a translator would invent another.
    fn subject(&self, clause: &Clause, ranked: &[Ranked], closed: &Closed) -> (Option<(Phrase, f32)>, Confidence) {
        let missing: f32 = ranked.iter().map(|ranked| ranked.score.probability).sum();
        let without = Confidence::stranding(missing, closed.confidence);
        match ranked.first().and_then(|first| self.restored(clause, first)) {
            Some((phrase, sure)) if sure >= self.settings.min_confidence => {
                (Some((phrase, sure)), Confidence { value: sure.max(without.value), limit: Reason::NoSubject })
            }
            Some((_, sure)) => (None, Confidence { value: sure.max(without.value), ..without }),
            None => (None, without),
        }
    }

    /// The phrase with its confidence, if it may be put back at all.
    fn restored(&self, clause: &Clause, first: &Ranked) -> Option<(Phrase, f32)> {
        let parse = &self.questions.parse;
        let phrase = (!guard::forbids(parse, clause, first.bunsetsu)).then(|| phrase(parse, first.bunsetsu))?;
        if !phrase.repeatable {
            return None;
        }
        // The subject comes to stand before the piece's first clause, which may have another: 車が…走り去ったため、
        let mut inner = self
            .questions
            .marks
            .iter()
            .filter(|it| clause.bunsetsu.contains(&it.predicate) && it.next <= clause.predicate);
        let is_clause = |mark: &&Mark| {
            let score = self.scorer.cut(mark);
            score.plain + score.framed >= INNER_CLAUSE
        };
        let first_clause = inner.find(is_clause);
        let rivals = first_clause.map_or(0.0, |inner| self.share(&clause.opened_by, inner, |it| it != first.bunsetsu));
        let probability = first.score.probability.min(1.0 - rivals);
        Some((phrase, confidence::of_subject(probability, parse.bunsetsu[first.bunsetsu].may_act())))
    }

    /// The probability that the clause between two marks lacks its subject, and that it is one of these bunsetsu.
    fn share(&self, from: &Mark, to: &Mark, is_counted: impl Fn(usize) -> bool) -> f32 {
        let question = self.questions.subject(from, Some(to));
        let Some(question) = question.filter(|it| !guard::is_complete(&self.questions.parse, &it.clause)) else {
            return 0.0;
        };
        let scores = question.candidates.iter().zip(self.scorer.subject(&question));
        scores.filter(|(candidate, _)| is_counted(candidate.bunsetsu)).map(|(_, score)| score.probability).sum()
    }

    /// A piece must not end on a cause or a failure that is somebody else's: 県警は男から事情を聴き、容疑を認めたため、
    pub(super) fn keeps_subject(&self, mark: &Mark) -> Confidence {
        let (parse, marks) = (&self.questions.parse, &self.questions.marks);
        let is_outcome = mark.ending.is_causal() || mark.ending.after == After::Negative;
        let previous = marks.iter().rfind(|it| it.next <= mark.predicate).filter(|_| is_outcome);
        let switched = match previous.and_then(|from| Clause::new(parse, *from, Some(*mark))) {
            Some(clause) if !guard::is_complete(parse, &clause) && may_switch(parse, &clause) => 1.0,
            Some(clause) => self.share(&clause.opened_by, mark, |it| !parse.bunsetsu[it].is_subject_like()),
            None => 0.0,
        };
        Confidence::of(Reason::SubjectSwitch, switched)
    }

    /// The bytes of a party whose claim the piece is, unless the piece says so itself.
    fn source(&self, clause: &Clause, subject: Option<&Phrase>) -> Result<Option<Range<usize>>, Confidence> {
        let (parse, mark) = (&self.questions.parse, &clause.opened_by);
        let Some(party) = party(parse, mark) else { return Ok(None) };
        let bytes = parse.bytes(parse.bunsetsu[party.start].tokens.start..parse.bunsetsu[party.end - 1].tokens.end);
        let piece = &parse.bunsetsu[clause.bunsetsu.clone()];
        let is_speaker = subject.is_some_and(|it| bytes.contains(&it.bytes.start)) && guard::speaks(parse, clause);
        if is_speaker || clause.bunsetsu.clone().any(|i| names_source(parse, i)) {
            return Ok(None);
        }
        // After a contrast, a new topic may be the other side: 原告によると…したが、会社は否定している.
        let may_answer = Cue::Contrast.starts(mark.ending.connective) && piece.iter().any(Bunsetsu::is_topic);
        let is_unwieldy =
            parse.line()[bytes.clone()].chars().count() > MAX_SOURCE_CHARS || parse.sentence.protects(&bytes);
        if may_answer || is_unwieldy { Err(Confidence::refused(Reason::Claim)) } else { Ok(Some(bytes)) }
    }
}
