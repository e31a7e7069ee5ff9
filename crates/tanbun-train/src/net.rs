//! The runtime's network in floating point, and its gradient.

use std::array::from_fn;

use tanbun::training::{HIDDEN, Kind, OUTPUTS, ROW, Weights};

use crate::examples::Example;

pub type Row = [f32; ROW];

#[derive(Clone, Debug)]
pub enum Target {
    /// The outputs compete, and any of these is right. The last stands for all that remain.
    OneOf(Vec<bool>),
    /// Each output is right or wrong by itself.
    Each(Vec<bool>),
    /// A teacher's probabilities. Where outputs compete, the last stands for all that remain.
    Taught(Vec<f32>),
}

/// An example as a sparse network sees it.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub kind: Kind,
    pub shared: Vec<u32>,
    pub options: Vec<Vec<u32>>,
    pub target: Target,
    pub weight: f32,
}

impl Lesson {
    pub fn new(Example { asked, target, weight, .. }: &Example) -> Self {
        let (shared, options) = (asked.features.shared().into(), asked.features.options().map(Vec::from).collect());
        Self { kind: asked.kind, shared, options, target: target.clone(), weight: *weight }
    }

    pub fn features(&self) -> impl Iterator<Item = u32> {
        self.shared.iter().chain(self.options.iter().flatten()).copied()
    }

    pub fn map(&self, mut feature: impl FnMut(u32) -> Option<u32>) -> Self {
        let mut map = |features: &Vec<u32>| features.iter().filter_map(|&key| feature(key)).collect();
        let shared = map(&self.shared);
        let options = self.options.iter().map(map).collect();
        Self { shared, options, target: self.target.clone(), ..*self }
    }
}

/// Whether each output is right.
fn each(right: &[bool]) -> impl Iterator<Item = f32> {
    right.iter().chain(right.last().into_iter().cycle()).map(|&right| f32::from(right))
}

impl Target {
    /// Nothing for a teacher's answer.
    pub fn right(self) -> Option<Vec<bool>> {
        match self {
            Self::OneOf(right) | Self::Each(right) => Some(right),
            Self::Taught(_) => None,
        }
    }

    /// The probabilities that the outputs should have had.
    pub fn wanted(&self, found: &[f32]) -> Vec<f32> {
        match self {
            Self::Each(right) => right.iter().map(|&right| right.into()).collect(),
            Self::Taught(shares) => {
                let (named, last) = shares.split_at(shares.len() - 1);
                let rest = found[named.len()..].iter().map(|p| p + 1e-9);
                let total: f32 = rest.clone().sum();
                named.iter().copied().chain(rest.map(|p| last[0] * p / total)).collect()
            }
            Self::OneOf(right) => {
                let shares = || found.iter().zip(each(right)).map(|(p, right)| (p + 1e-9) * right);
                let total: f32 = shares().sum();
                shares().map(|share| share / total).collect()
            }
        }
    }

    /// The negative log likelihood of a label.
    pub fn loss(&self, found: &[f32]) -> f32 {
        let surprise = |p: f32| -p.max(1e-6).ln();
        match self {
            Self::Taught(_) => 0.0,
            Self::OneOf(right) => surprise(found.iter().zip(each(right)).map(|(p, right)| p * right).sum()),
            Self::Each(right) => found.iter().zip(right).map(|(&p, &r)| surprise(if r { p } else { 1.0 - p })).sum(),
        }
    }
}

/// A network in signed bytes.
pub struct Rounded {
    keys: Vec<u8>,
    rows: Vec<u8>,
    outputs: [[f32; HIDDEN]; OUTPUTS],
    direct: f32,
}

impl Rounded {
    pub fn weights(&self) -> Weights<'_> {
        Weights { keys: &self.keys, rows: &self.rows, outputs: self.outputs, direct: self.direct }
    }
}

/// Its examples hold row numbers in place of keys.
#[derive(Clone)]
pub struct Net {
    pub kind: Kind,
    pub rows: Vec<Row>,
    pub outputs: [[f32; HIDDEN]; OUTPUTS],
}

impl Net {
    /// The mean of one or more networks, which wavers less from one training to the next than each of them.
    pub fn mean(nets: &[Self]) -> Self {
        let mean = |weight: &dyn Fn(&Self) -> f32| nets.iter().map(weight).sum::<f32>() / nets.len() as f32;
        Self {
            kind: nets[0].kind,
            rows: (0..nets[0].rows.len()).map(|row| from_fn(|i| mean(&|net| net.rows[row][i]))).collect(),
            outputs: from_fn(|output| from_fn(|i| mean(&|net| net.outputs[output][i]))),
        }
    }

    /// The sum behind each logit, and the output that reads it.
    pub fn sums(&self, example: &Lesson, scale: f32) -> Vec<(Row, usize)> {
        let add = |mut sum: Row, features: &[u32]| {
            for &row in features {
                sum.iter_mut().zip(&self.rows[row as usize]).for_each(|(total, weight)| *total += weight * scale);
            }
            sum
        };
        let shared = add([0.0; ROW], &example.shared);
        let outputs = self.kind.outputs();
        let options = example.options.iter().map(|option| (add(shared, option), outputs));
        (0..outputs).map(|output| (shared, output)).chain(options).collect()
    }

    pub fn logit(&self, (sum, output): &(Row, usize)) -> f32 {
        let hidden: f32 = sum.iter().zip(&self.outputs[*output]).map(|(unit, weight)| unit.max(0.0) * weight).sum();
        hidden + sum[HIDDEN + output]
    }

    pub fn logits(&self, example: &Lesson) -> Vec<f32> {
        self.sums(example, 1.0).iter().map(|sum| self.logit(sum)).collect()
    }

    /// In signed bytes, with every logit multiplied by `sharpness`.
    pub fn quantise(&self, keys: &[u32], sharpness: f32) -> Rounded {
        let unit = |columns: std::ops::Range<usize>| {
            self.rows.iter().flat_map(|row| &row[columns.clone()]).fold(1e-6_f32, |top, w| top.max(w.abs())) / 127.0
        };
        let (hidden, direct) = (unit(0..HIDDEN), unit(HIDDEN..ROW));
        let byte = |(column, weight): (usize, &f32)| {
            (weight / if column < HIDDEN { hidden } else { direct }).round() as i8 as u8
        };
        Rounded {
            keys: keys.iter().flat_map(|key| key.to_le_bytes()).collect(),
            rows: self.rows.iter().flat_map(|row| row.iter().enumerate().map(byte)).collect(),
            outputs: self.outputs.map(|weights| weights.map(|weight| weight * hidden * sharpness)),
            direct: direct * sharpness,
        }
    }
}
