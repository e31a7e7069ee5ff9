//! Scores models on sentences that they were not trained on.

use anyhow::Result;
use tanbun::training::{Group, Ranking, StoredReader};
use tanbun::{Model, Options, Splitter};

use crate::corpus::Labelled;
use crate::score::Score;
use crate::train::{Recipe, Trainer};

/// A score for each of the confidences.
pub fn score(model: &Model, sentences: &[&Labelled], confidences: &[f32], scores: &mut Vec<Score>) -> Result<()> {
    scores.resize(confidences.len(), Score::default());
    for (score, &min_confidence) in scores.iter_mut().zip(confidences) {
        let options = Options { min_length: 0, min_confidence, explain: true, ..Options::with_model(model.clone()) };
        let splitter = Splitter::new(options)?;
        sentences.iter().for_each(|sentence| score.add(&splitter, sentence));
    }
    Ok(())
}

pub fn fold(sentence: &Labelled, folds: usize) -> usize {
    let seed = sentence.id.bytes().fold(0_u64, |hash, byte| hash.wrapping_mul(257).wrapping_add(byte.into()));
    fastrand::Rng::with_seed(seed).u32(..folds as u32) as usize
}

pub struct Validation<'a> {
    pub trainer: &'a Trainer,
    pub sentences: &'a [Labelled],
    /// Always trained on, never scored.
    pub extra: &'a [Labelled],
    pub reader: Option<StoredReader<'a>>,
    pub confidences: &'a [f32],
}

impl Validation<'_> {
    pub fn hold_out(
        &self,
        is_held: impl Fn(&Labelled) -> bool,
        without: Option<Group>,
        scores: &mut Vec<Score>,
    ) -> Result<()> {
        let (held, mut seen): (Vec<_>, Vec<_>) = self.sentences.iter().partition(|sentence| is_held(sentence));
        seen.extend(self.extra);
        let model = Model::from_bytes(
            &self.trainer.train(&seen, Recipe { ranking: Ranking::News, reader: self.reader.clone(), without })?,
        )?;
        score(&model, &held, self.confidences, scores)
    }

    pub fn cross(&self, folds: usize, without: Option<Group>) -> Result<Vec<Score>> {
        let mut scores = Vec::new();
        for held in 0..folds {
            self.hold_out(|sentence| fold(sentence, folds) == held, without, &mut scores)?;
        }
        Ok(scores)
    }
}
