//! The paper's two densities over its eight features, each feature taken as independent.

use serde::{Deserialize, Serialize};

/// A candidate's particle; whether it is in an adnominal clause; its semantic fit; the は phrases,
/// が phrases, other case phrases and predicates between it and the predicate; whether a comma follows.
pub type Eight = [u8; 8];

const VALUES: usize = 32;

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
    #[cfg(any(test, feature = "training"))]
    pub fn estimate(subjects: &[Eight], others: &[Eight]) -> Self {
        let table = |pairs: &[Eight]| {
            let mut counts = [[0.25_f32; VALUES]; 8];
            for (feature, &value) in pairs.iter().flat_map(|eight| eight.iter().enumerate()) {
                counts[feature][usize::from(value)] += 1.0;
            }
            counts.map(|row| row.map(|count| (count / row.iter().sum::<f32>()).ln()))
        };
        let subject_share = (subjects.len() + 1) as f32 / (subjects.len() + others.len() + 2) as f32;
        Self { subjects: table(subjects), others: table(others), subject_share }
    }

    /// p and q by the eight features alone.
    pub fn paper(&self, eight: &Eight) -> Point {
        let sum =
            |table: &[[f32; VALUES]; 8]| table.iter().zip(eight).map(|(row, &value)| row[usize::from(value)]).sum();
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
