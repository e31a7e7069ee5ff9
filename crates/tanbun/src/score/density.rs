//! The paper's two densities over its eight features, each feature taken as independent.

use serde::{Deserialize, Serialize};

use crate::propose::Candidate;
use crate::syntax::Parse;

/// The paper's eight features of a candidate.
#[derive(Clone, Copy, Debug)]
pub struct Eight {
    particle: u8,
    /// Whether it is in an adnominal clause.
    embedded: bool,
    /// How well its class fits the predicate.
    fit: u8,
    /// What stands between it and the predicate.
    wa: u8,
    ga: u8,
    other_cases: u8,
    predicates: u8,
    comma: bool,
}

impl Eight {
    pub(crate) fn new(parse: &Parse, candidate: &Candidate, fit: u8) -> Self {
        let (b, between) = (&parse.bunsetsu[candidate.bunsetsu], candidate.between);
        Self {
            particle: b.role as u8,
            embedded: candidate.embedded,
            fit,
            wa: between.wa.min(2),
            ga: between.ga.min(2),
            other_cases: (between.other_cases / 2).min(5),
            predicates: between.predicates.min(4),
            comma: b.comma,
        }
    }

    /// In the order of the stored tables.
    fn values(&self) -> [usize; 8] {
        let Self { particle, embedded, fit, wa, ga, other_cases, predicates, comma } = *self;
        [particle, embedded.into(), fit, wa, ga, other_cases, predicates, comma.into()].map(usize::from)
    }
}

const VALUES: usize = 32;

/// Where a model's p and q come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ranking {
    /// The paper's eight features.
    Paper,
    /// The networks.
    News,
}

/// A candidate's place in the (log p, log q) plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// The log density among subjects.
    pub log_p: f32,
    /// The log density among the other candidates.
    pub log_q: f32,
}

/// The log probability of each value of each feature, among subjects (T1) and among others (T2).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Densities {
    subjects: [[f32; VALUES]; 8],
    others: [[f32; VALUES]; 8],
    subject_share: f32,
}

impl Densities {
    /// Estimates p from the subjects and q from the others.
    #[cfg(feature = "training")]
    pub fn estimate(subjects: &[Eight], others: &[Eight]) -> Self {
        let table = |pairs: &[Eight]| {
            let mut counts = [[0.25_f32; VALUES]; 8];
            for (feature, value) in pairs.iter().flat_map(|eight| eight.values().into_iter().enumerate()) {
                counts[feature][value] += 1.0;
            }
            counts.map(|row| row.map(|count| (count / row.iter().sum::<f32>()).ln()))
        };
        let subject_share = (subjects.len() + 1) as f32 / (subjects.len() + others.len() + 2) as f32;
        Self { subjects: table(subjects), others: table(others), subject_share }
    }

    /// p and q by the eight features alone.
    pub fn paper(&self, eight: &Eight) -> Point {
        let sum = |table: &[[f32; VALUES]; 8]| table.iter().zip(eight.values()).map(|(row, value)| row[value]).sum();
        Point { log_p: sum(&self.subjects), log_q: sum(&self.others) }
    }

    /// p and q by Bayes' rule: the eight features say how common such a candidate is,
    /// and the network says what share of those are subjects.
    pub fn news(&self, eight: &Eight, scores: &[f32], candidate: usize) -> Point {
        let probability = scores[candidate] / scores.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        let Point { log_p, log_q } = self.paper(eight);
        let common = self.subject_share * log_p.exp() + (1.0 - self.subject_share) * log_q.exp();
        let share = probability.clamp(1e-9, 1.0 - 1e-6);
        Point { log_p: (common * share).ln(), log_q: (common * (1.0 - share)).ln() }
    }
}
