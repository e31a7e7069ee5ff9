//! A small network over sparse features: one hidden layer beside a linear model.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Features;
use crate::score::{Bytes, Keep};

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
    pub keys: &'a [u8],
    /// Each feature's row, in signed bytes.
    pub rows: &'a [u8],
    /// From the hidden layer to each output.
    pub outputs: [[f32; HIDDEN]; OUTPUTS],
    /// What one unit of a direct weight is worth.
    pub direct: f32,
}

/// The sum of some features' rows.
type Sum = [i16; ROW];

#[derive(Clone, Debug)]
pub(crate) struct Net {
    rows: Bytes,
    index: FxHashMap<u32, u32>,
    outputs: [[f32; HIDDEN]; OUTPUTS],
    direct: f32,
}

impl Net {
    pub fn new<'a>(weights: Weights<'a>, keep: Keep<'a>) -> Option<Self> {
        let keys = weights.keys.as_chunks().0;
        let sound = weights.outputs.as_flattened().iter().chain([&weights.direct]).all(|weight| weight.abs() < 1e6);
        (sound && keys.len() * ROW == weights.rows.len()).then(|| Self {
            index: keys.iter().map(|&key| u32::from_le_bytes(key)).zip(0..).collect(),
            rows: keep(weights.rows),
            outputs: weights.outputs,
            direct: weights.direct,
        })
    }

    fn add(&self, mut sum: Sum, features: &[u32]) -> Sum {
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

    fn logit(&self, sum: &Sum, output: usize) -> f32 {
        let mut lanes = [0.0; 4];
        for (units, weights) in sum[..HIDDEN].as_chunks::<4>().0.iter().zip(self.outputs[output].as_chunks::<4>().0) {
            for lane in 0..4 {
                lanes[lane] += f32::from(units[lane].max(0)) * weights[lane];
            }
        }
        lanes.iter().sum::<f32>() + f32::from(sum[HIDDEN + output]) * self.direct
    }

    /// The logits of the first `outputs` outputs, then of each option. The next output scores the options.
    pub fn logits(&self, features: &Features, outputs: usize) -> Vec<f32> {
        let shared = self.add([0; ROW], features.shared());
        let own = (0..outputs).map(|output| self.logit(&shared, output));
        own.chain(features.options().map(|keys| self.logit(&self.add(shared, keys), outputs))).collect()
    }
}
