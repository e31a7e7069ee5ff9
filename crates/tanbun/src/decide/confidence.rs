//! The one scale on which choices are shown and held against `min_confidence`.

use crate::Reason;

/// The probability of a fault counts this many times, so a graver fault must be rarer.
const WRONG_CUT: f32 = 2.5;
const WRONG_TENSE: f32 = 1.54;
const WRONG_LINK: f32 = 2.0;
const LOST_FRAME: f32 = 5.0;
const NEEDLESS_FRAME: f32 = 1.0;
/// A piece without its subject is as true as the source, but invites the translator to guess.
const LOST_SUBJECT: f32 = 0.5;
/// The models take a thing for the subject too readily: 会場は雪だったが、昼までに配り終えた.
const WRONG_THING: f32 = 1.67;

/// The confidence of a subject that has this probability.
pub(super) fn of_subject(probability: f32, may_act: bool) -> f32 {
    if may_act { probability } else { (1.0 - (1.0 - probability) * WRONG_THING).max(0.0) }
}

/// The highest `min_confidence` at which a cut is made, and what holds it down. Below 0 it is never made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Confidence {
    pub value: f32,
    pub limit: Reason,
}

impl Confidence {
    pub const CERTAIN: Self = Self { value: 1.0, limit: Reason::UnsureCut };

    pub fn refused(limit: Reason) -> Self {
        Self { value: -1.0, limit }
    }

    /// Of one choice, from the probability that it is wrong.
    pub fn of(limit: Reason, fault: f32) -> Self {
        let weight = match limit {
            Reason::UnsureCut => WRONG_CUT,
            Reason::UnsureFrame => LOST_FRAME,
            Reason::NeedlessFrame => NEEDLESS_FRAME,
            Reason::NoSubject | Reason::SubjectSwitch => LOST_SUBJECT,
            Reason::UnsureLink => WRONG_LINK,
            _ => WRONG_TENSE,
        };
        Self { value: 1.0 - fault * weight, limit }
    }

    /// Of a cut that leaves its piece without a subject, from the probability that the sentence names one.
    /// If it probably does, any other doubt of the cut counts twice.
    pub fn stranding(missing: f32, cut: Self) -> Self {
        let doubted = if missing > 0.5 { 1.0 - 2.0 * (1.0 - cut.value) } else { 1.0 };
        Self::of(Reason::NoSubject, missing).min(Self { value: doubted, limit: Reason::NoSubject })
    }

    pub fn min(self, other: Self) -> Self {
        if other.value < self.value { other } else { self }
    }

    /// Passes itself on as an error if it is below the threshold.
    pub fn reaching(self, threshold: f32) -> Result<Self, Self> {
        if self.value >= threshold { Ok(self) } else { Err(self) }
    }

    /// As it is shown.
    pub fn shown(self) -> f32 {
        self.value.clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thing_must_be_likelier_than_a_person_to_be_the_subject() {
        let is_restored = |probability, may_act| of_subject(probability, may_act) >= crate::Options::MIN_CONFIDENCE;
        assert_eq!([is_restored(0.8, true), is_restored(0.8, false), is_restored(0.9, false)], [true, false, true]);
    }
}
