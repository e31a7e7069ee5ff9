//! Questions in, probabilities out.

mod density;
mod learned;
pub(crate) mod reader;
pub(crate) mod sparse;

use std::borrow::Cow;

pub use density::{Densities, Eight, Point, Ranking};
pub(crate) use learned::{Learned, Networks};

use crate::propose::{Mark, SubjectQuestion, Tense};

/// Weights that are used as they are stored.
type Bytes = Cow<'static, [u8]>;
/// How to hold on to them: those of the built-in model are not copied.
pub(crate) type Keep<'a> = fn(&'a [u8]) -> Bytes;

/// Answers the questions of one sentence. It is asked only what the decision needs.
pub(crate) trait Scorer {
    fn cut(&self, mark: &Mark) -> CutScores;
    fn tense(&self, mark: &Mark) -> TenseScores;
    fn link(&self, mark: &Mark) -> LinkScores;
    /// One score for each candidate.
    fn subject(&self, question: &SubjectQuestion) -> Vec<CandidateScore>;
}

/// What remains of the two is the probability that no clause of the main level ends at the mark.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CutScores {
    pub plain: f32,
    /// That a cut is right only if the sentence's frame is repeated.
    pub framed: f32,
}

/// Several tenses may be right, so each has a probability of its own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TenseScores(pub [f32; Tense::ALL.len()]);

impl TenseScores {
    pub fn of(&self, tense: Tense) -> f32 {
        self.0[tense as usize]
    }
}

/// That the ending's connective keeps the meaning, and that none does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LinkScores {
    pub connective: f32,
    pub nothing: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CandidateScore {
    /// That this is the subject, and that the piece lacks it.
    pub probability: f32,
    pub point: Point,
}

/// The kinds of question. Each has a network of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// Its outputs are a plain cut, a cut under a frame, and no cut.
    Cut,
    /// Its outputs are past, present, ongoing, and past ongoing.
    Tense,
    /// Its outputs are the connective, and none.
    Link,
    /// It has only options: each candidate, each phrase of the piece's own, and nobody.
    Subject,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Cut, Self::Tense, Self::Link, Self::Subject];

    /// How many outputs come before any options.
    pub fn outputs(self) -> usize {
        match self {
            Self::Cut => 3,
            Self::Tense => Tense::ALL.len(),
            Self::Link => 2,
            Self::Subject => 0,
        }
    }

    /// Turns logits into probabilities: rivals for a cut or a subject, and otherwise each by itself.
    pub fn probabilities(self, mut logits: Vec<f32>) -> Vec<f32> {
        if matches!(self, Self::Tense | Self::Link) {
            logits.iter_mut().for_each(|logit| *logit = 1.0 / (1.0 + (-*logit).exp()));
        } else {
            let top = logits.iter().copied().fold(f32::MIN, f32::max);
            logits.iter_mut().for_each(|logit| *logit = (*logit - top).exp());
            let total: f32 = logits.iter().sum();
            logits.iter_mut().for_each(|share| *share /= total);
        }
        logits
    }
}

/// One question about a sentence.
#[derive(Clone, Copy)]
pub(crate) enum Question<'a> {
    Cut(&'a Mark),
    Tense(&'a Mark),
    Link(&'a Mark),
    Subject(&'a SubjectQuestion),
}

impl Question<'_> {
    pub fn kind(self) -> Kind {
        match self {
            Self::Cut(_) => Kind::Cut,
            Self::Tense(_) => Kind::Tense,
            Self::Link(_) => Kind::Link,
            Self::Subject(_) => Kind::Subject,
        }
    }
}
