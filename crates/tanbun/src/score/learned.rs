//! The scorer that a model gives: the sparse networks, and the reader where they are in doubt.

use std::cell::OnceCell;

use super::reader::{Reader, States};
use super::sparse::Sparse;
use super::{CandidateScore, CutScores, Densities, Kind, LinkScores, Question, Ranking, Scorer, TenseScores};
use crate::propose::{Mark, SubjectQuestion};
use crate::syntax::Parse;

/// The last of a cut's outputs.
const NO_CUT: usize = 2;
/// From this probability of "no cut" on, the reader hardly ever turns the answer, so it is not asked.
const HOPELESS: f32 = 0.8;

/// Everything learned that gives a probability.
#[derive(Debug)]
pub(crate) struct Networks {
    pub sparse: Sparse,
    pub reader: Option<Reader>,
    pub densities: Densities,
}

/// The networks at work on one sentence.
pub(crate) struct Learned<'a> {
    networks: &'a Networks,
    ranking: Ranking,
    parse: &'a Parse<'a>,
    /// The sentence is read at most once, and only if a question needs it.
    states: OnceCell<States>,
}

impl<'a> Learned<'a> {
    pub fn new(networks: &'a Networks, ranking: Ranking, parse: &'a Parse<'a>) -> Self {
        Self { networks, ranking, parse, states: OnceCell::new() }
    }

    fn answer(&self, question: Question) -> Vec<f32> {
        let (kind, mut logits) = (question.kind(), self.networks.sparse.logits(self.parse, question));
        if kind == Kind::Cut {
            merge_covers(&mut logits);
        }
        let Some(reader) = &self.networks.reader else { return kind.probabilities(logits) };
        let (blend, sparse) = (reader.blend(kind), kind.probabilities(logits.clone()));
        let changes_nothing = match question {
            // It makes no difference which of the answers that insert nothing is right.
            Question::Subject(question) => sparse[question.candidates.len()..].iter().sum::<f32>() >= blend.sure,
            Question::Cut(_) => sparse[NO_CUT] >= HOPELESS,
            _ => false,
        };
        if changes_nothing || sparse.iter().any(|&probability| probability >= blend.sure) {
            return sparse;
        }
        let states = self.states.get_or_init(|| reader.read(self.parse));
        for (logit, read) in logits.iter_mut().zip(reader.logits(states, self.parse, question)) {
            *logit = blend.sparse * *logit + blend.reader * read;
        }
        kind.probabilities(logits)
    }

    fn outputs<const N: usize>(&self, question: Question) -> [f32; N] {
        *self.answer(question).first_chunk().expect("a network has the outputs of its kind")
    }
}

impl Scorer for Learned<'_> {
    fn cut(&self, mark: &Mark) -> CutScores {
        let [plain, framed] = self.outputs(Question::Cut(mark));
        CutScores { plain, framed }
    }

    fn tense(&self, mark: &Mark) -> TenseScores {
        TenseScores(self.outputs(Question::Tense(mark)))
    }

    fn link(&self, mark: &Mark) -> LinkScores {
        let [connective, nothing] = self.outputs(Question::Link(mark));
        LinkScores { connective, nothing }
    }

    fn subject(&self, question: &SubjectQuestion) -> Vec<CandidateScore> {
        let Networks { sparse, densities, .. } = self.networks;
        let shares = &self.answer(Question::Subject(question))[..question.candidates.len()];
        let mut scores = Vec::with_capacity(shares.len());
        for (index, candidate) in question.candidates.iter().enumerate() {
            let eight = sparse.knowledge.eight(self.parse, &question.clause, candidate);
            let point = match self.ranking {
                Ranking::Paper => densities.paper(&eight),
                Ranking::News => densities.news(&eight, shares, index),
            };
            scores.push(CandidateScore { probability: shares[index], point });
        }
        scores
    }
}

/// Every predicate that may cover the clause counts towards "no cut".
fn merge_covers(logits: &mut Vec<f32>) {
    let top = logits[NO_CUT..].iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits.drain(NO_CUT..).map(|logit| (logit - top).exp()).sum();
    logits.push(top + total.ln());
}
