//! From examples to a stored network whose confidence is calibrated.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use tanbun::training::{Group, Weights};

use crate::descend::descend;
use crate::net::{Example, Head, Net};

/// A feature of fewer examples is left out.
const MIN_COUNT: usize = 4;
/// Calibration holds out one of so many parts in turn.
const PARTS: usize = 3;

pub struct Learned {
    pub weights: Weights<'static>,
    /// For each example, the probabilities by a network that did not see it.
    pub held_out: Vec<Vec<f32>>,
}

pub fn learn(head: Head, examples: &[Example], taught: &[Example], without: Option<Group>) -> Learned {
    let keys = frequent(examples.iter().chain(taught), without);
    let index: FxHashMap<u32, u32> = keys.iter().copied().zip(0..).collect();
    let [examples, taught]: [Vec<_>; 2] =
        [examples, taught].map(|all| all.iter().map(|example| example.map(|key| index.get(&key).copied())).collect());

    // Neighbours come from one sentence, so they are held out together. The last network sees every example.
    let part = |i: usize| i * PARTS * 8 / examples.len() % PARTS;
    let fit = |held: usize| {
        let seen: Vec<_> =
            examples.iter().enumerate().filter(|&(i, _)| part(i) != held).map(|(_, e)| e).chain(&taught).collect();
        Net::mean(&[1, 2, 3].map(|seed| descend(head, keys.len(), &seen, seed)))
    };
    let nets: Vec<_> = (0..=PARTS).into_par_iter().map(fit).collect();

    let logits: Vec<_> = examples.iter().enumerate().map(|(i, example)| nets[part(i)].logits(example)).collect();
    let scaled = |logits: &[f32], by: f32| head.probabilities(logits.iter().map(|logit| logit * by).collect());
    let loss = |by: f32| -> f32 {
        examples.iter().zip(&logits).map(|(e, logits)| e.weight * e.target.loss(&scaled(logits, by))).sum()
    };
    let losses = (20..=60).map(|step| step as f32 / 50.0).map(|by| (by, loss(by)));
    let sharpness = losses.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(1.0, |(by, _)| by);
    let held_out = logits.iter().map(|logits| scaled(logits, sharpness)).collect();
    Learned { weights: nets[PARTS].quantise(&keys, sharpness), held_out }
}

/// The features that enough examples have, commonest first, which keeps their rows together in the cache.
fn frequent<'a>(examples: impl Iterator<Item = &'a Example>, without: Option<Group>) -> Vec<u32> {
    let mut counts: FxHashMap<u32, usize> = FxHashMap::default();
    examples.flat_map(Example::features).for_each(|key| *counts.entry(key).or_default() += 1);
    let is_kept = |&(key, count): &(u32, usize)| count >= MIN_COUNT && without.is_none_or(|group| !group.holds(key));
    let mut counts: Vec<_> = counts.into_iter().filter(is_kept).collect();
    counts.sort_unstable_by_key(|&(key, count)| (std::cmp::Reverse(count), key));
    counts.into_iter().map(|(key, _)| key).collect()
}
