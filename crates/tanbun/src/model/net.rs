//! A small network over sparse features: one hidden layer beside a linear model.

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The weights of one feature: [`HIDDEN`] into the hidden layer, then one for each output.
pub const ROW: usize = 32;
/// The most outputs that a network has.
pub const OUTPUTS: usize = 4;
/// The width of the hidden layer.
pub const HIDDEN: usize = ROW - OUTPUTS;

const BATCH: usize = 32;

/// A network as it is stored.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Weights<'a> {
    /// Each feature's key, in four little-endian bytes.
    #[serde(borrow)]
    pub keys: Cow<'a, [u8]>,
    /// Each feature's row, in signed bytes.
    #[serde(borrow)]
    pub rows: Cow<'a, [u8]>,
    /// From the hidden layer to each output.
    pub outputs: [[f32; HIDDEN]; OUTPUTS],
    /// What one unit of a direct weight is worth.
    pub direct: f32,
}

/// The sum of some features' rows.
pub(crate) type Sum = [i16; ROW];

#[derive(Clone, Debug)]
pub(crate) struct Net {
    rows: Cow<'static, [u8]>,
    index: FxHashMap<u32, u32>,
    outputs: [[f32; HIDDEN]; OUTPUTS],
    direct: f32,
}

impl Net {
    /// `keep` says how to hold on to the rows: those of the built-in model are not copied.
    pub fn new<'a>(weights: Weights<'a>, keep: impl Fn(Cow<'a, [u8]>) -> Cow<'static, [u8]>) -> Option<Self> {
        let keys = weights.keys.as_chunks().0;
        let sound = weights.outputs.as_flattened().iter().chain([&weights.direct]).all(|weight| weight.abs() < 1e6);
        (sound && keys.len() * ROW == weights.rows.len()).then(|| Self {
            index: keys.iter().map(|&key| u32::from_le_bytes(key)).zip(0..).collect(),
            rows: keep(weights.rows),
            outputs: weights.outputs,
            direct: weights.direct,
        })
    }

    pub fn add(&self, mut sum: Sum, features: &[u32]) -> Sum {
        let rows = self.rows.as_chunks::<ROW>().0;
        for features in features.chunks(BATCH) {
            // Finding all rows before adding any lets their cache misses overlap.
            let mut found = [&[0; ROW]; BATCH];
            for (slot, key) in found.iter_mut().zip(features) {
                *slot = self.index.get(key).map_or(*slot, |&row| &rows[row as usize]);
            }
            for row in &found[..features.len()] {
                for (total, &weight) in sum.iter_mut().zip(*row) {
                    *total = total.saturating_add((weight as i8).into());
                }
            }
        }
        sum
    }

    pub fn logit(&self, sum: &Sum, output: usize) -> f32 {
        let mut lanes = [0.0; 4];
        for (units, weights) in sum[..HIDDEN].as_chunks::<4>().0.iter().zip(self.outputs[output].as_chunks::<4>().0) {
            for lane in 0..4 {
                lanes[lane] += f32::from(units[lane].max(0)) * weights[lane];
            }
        }
        lanes.iter().sum::<f32>() + f32::from(sum[HIDDEN + output]) * self.direct
    }

    pub fn logits<const N: usize>(&self, features: &[u32]) -> [f32; N] {
        let sum = self.add([0; ROW], features);
        std::array::from_fn(|output| self.logit(&sum, output))
    }
}

/// Turns one logit into a probability.
pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Turns rival logits into probabilities.
pub fn softmax(scores: &mut [f32]) {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - top).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}
