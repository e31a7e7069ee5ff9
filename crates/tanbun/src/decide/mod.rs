//! Probabilities and guards in; for each mark a cut, or the reason for none.

mod clause;
mod confidence;
pub(crate) mod evaluation;
mod guard;
mod piece;

pub(crate) use self::clause::Closed;
pub(crate) use self::confidence::Confidence;
use self::evaluation::{Evaluation, Method};
pub(crate) use self::piece::Opened;
use crate::Reason;
use crate::propose::{Mark, Questions};
use crate::score::Scorer;

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub min_confidence: f32,
    pub method: Method,
    pub evaluation: Evaluation,
    /// Whether to rank the candidates of a piece that takes no subject.
    pub explain: bool,
    /// A guard that is switched off, to count what it costs and saves.
    pub lifted: Option<Reason>,
}

pub(crate) struct Cut {
    pub mark: Mark,
    pub closed: Closed,
    pub opened: Opened,
    pub confidence: Confidence,
}

/// Both lists are in the sentence's order, and each mark is in one of them.
#[derive(Default)]
pub(crate) struct Decision {
    pub cuts: Vec<Cut>,
    pub refused: Vec<(Mark, Confidence)>,
}

pub(crate) struct Decider<'a, S> {
    pub questions: &'a Questions<'a>,
    pub scorer: &'a S,
    pub settings: Settings,
}

impl<S: Scorer> Decider<'_, S> {
    pub fn decide(&self) -> Decision {
        let mut decision = Decision::default();
        // From the last mark to the first, since a cut that is given up lengthens the piece before it.
        for mark in self.questions.marks.iter().rev() {
            match self.cut(mark, &decision.cuts) {
                Ok(cut) => decision.cuts.insert(0, cut),
                Err(confidence) => decision.refused.insert(0, (*mark, confidence)),
            }
        }
        decision
    }

    fn cut(&self, mark: &Mark, later: &[Cut]) -> Result<Cut, Confidence> {
        let closed = self.close(mark)?;
        let threshold = self.settings.min_confidence;
        let opened = self.open(mark, &closed, later.first())?;
        let mut confidence = closed.confidence.min(opened.confidence).reaching(threshold)?;
        confidence = confidence.min(self.keeps_subject(mark)).reaching(threshold)?;
        // A stricter threshold would give up the next cut, and so lengthen this piece. This cut must hold then too.
        let mut given_up_at = 0.0_f32;
        for (index, next) in later.iter().enumerate() {
            given_up_at = given_up_at.max(next.confidence.value);
            if confidence.value <= given_up_at {
                break;
            }
            let longer =
                self.open(mark, &closed, later.get(index + 1)).map_or_else(|refused| refused, |it| it.confidence);
            confidence.value = confidence.value.min(longer.value.max(given_up_at));
        }
        Ok(Cut { mark: *mark, closed, opened, confidence })
    }
}

#[cfg(feature = "training")]
pub(crate) fn guards() -> impl Iterator<Item = Reason> {
    guard::ANY_CUT.iter().chain(guard::PLAIN_CUT).map(|(reason, _)| *reason)
}
