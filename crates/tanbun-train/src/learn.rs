//! From examples to a stored network whose confidence is calibrated.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use tanbun::training::{Group, Kind};

use crate::descend::descend;
use crate::net::{Lesson, Net, Rounded};

/// A feature of fewer examples is left out.
const MIN_COUNT: usize = 4;
/// A network keeps at most so many, since each run starts by loading them.
const MAX_FEATURES: usize = 36_000;
/// The stored network is the mean of one run for each of these.
const SEEDS: [u64; 3] = [1, 2, 3];
/// Calibration holds out one of so many parts in turn.
const PARTS: usize = 3;

pub struct Learned {
    pub net: Rounded,
    /// For each example, the probabilities by a network that did not see it.
    pub held_out: Vec<Vec<f32>>,
}

pub fn learn(kind: Kind, examples: &[Lesson], taught: &[&Lesson], without: Option<Group>) -> Learned {
    let keys = frequent(examples.iter().chain(taught.iter().copied()), without);
    let index: FxHashMap<u32, u32> = keys.iter().copied().zip(0..).collect();
    let by_row = |lesson: &Lesson| lesson.map(|key| index.get(&key).copied());
    let examples: Vec<Lesson> = examples.iter().map(by_row).collect();
    let taught: Vec<Lesson> = taught.iter().copied().map(by_row).collect();

    // Neighbours come from one sentence, so they are held out together.
    let part = |i: usize| i * PARTS * 8 / examples.len() % PARTS;
    let fit = |(held, seed): (Option<usize>, u64)| {
        let seen: Vec<_> =
            examples.iter().enumerate().filter(|&(i, _)| Some(part(i)) != held).map(|(_, e)| e).collect();
        descend(kind, keys.len(), &seen, &taught, seed)
    };
    let runs: Vec<_> = (0..PARTS).map(|held| (Some(held), 0)).chain(SEEDS.map(|seed| (None, seed))).collect();
    let nets: Vec<Net> = runs.into_par_iter().map(fit).collect();

    let logits: Vec<_> = examples.iter().enumerate().map(|(i, example)| nets[part(i)].logits(example)).collect();
    let scaled = |logits: &[f32], by: f32| kind.probabilities(logits.iter().map(|logit| logit * by).collect());
    let loss = |by: f32| -> f32 {
        examples.iter().zip(&logits).map(|(e, logits)| e.weight * e.target.loss(&scaled(logits, by))).sum()
    };
    let losses = (20..=60).map(|step| step as f32 / 50.0).map(|by| (by, loss(by)));
    let sharpness = losses.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(1.0, |(by, _)| by);
    let held_out = logits.iter().map(|logits| scaled(logits, sharpness)).collect();
    Learned { net: Net::mean(&nets[PARTS..]).quantise(&keys, sharpness), held_out }
}

/// The features that enough examples have, commonest first, which keeps their rows together in the cache.
fn frequent<'a>(examples: impl Iterator<Item = &'a Lesson>, without: Option<Group>) -> Vec<u32> {
    let mut counts: FxHashMap<u32, usize> = FxHashMap::default();
    examples.flat_map(Lesson::features).for_each(|key| *counts.entry(key).or_default() += 1);
    let is_kept = |&(key, count): &(u32, usize)| count >= MIN_COUNT && without.is_none_or(|group| !group.holds(key));
    let mut counts: Vec<_> = counts.into_iter().filter(is_kept).collect();
    counts.sort_unstable_by_key(|&(key, count)| (std::cmp::Reverse(count), key));
    counts.into_iter().take(MAX_FEATURES).map(|(key, _)| key).collect()
}
