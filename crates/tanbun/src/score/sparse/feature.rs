//! Features as the networks see them: a name and its values, hashed.

/// A kind of evidence. The trainer can leave one out, to measure what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Group {
    /// Endings, particles, commas and distances.
    Form,
    /// The words themselves.
    Words,
    /// Noun classes, titles and suffixes.
    Classes,
    /// What the predicates around lead to, and frames.
    Scope,
    /// Other topics and subjects in the sentence.
    Rivals,
    /// Counts from unlabelled text.
    Knowledge,
}

impl Group {
    /// Whether a feature's key belongs to this group.
    #[cfg(feature = "training")]
    pub fn holds(self, key: u32) -> bool {
        key & 7 == self as u32
    }
}

/// The features of one question: those that all its outputs share, then those of each option.
#[derive(Clone, Debug)]
pub struct Features {
    keys: Vec<u32>,
    /// Where each option's keys start.
    starts: Vec<usize>,
}

impl Features {
    pub(crate) fn new(shared: impl FnOnce(&mut Vec<u32>)) -> Self {
        let mut keys = Vec::with_capacity(224);
        shared(&mut keys);
        Self { keys, starts: Vec::new() }
    }

    /// Opens the next option, and returns the list to add its features to.
    pub(crate) fn option(&mut self) -> &mut Vec<u32> {
        self.starts.push(self.keys.len());
        &mut self.keys
    }

    /// The keys that all outputs share.
    pub fn shared(&self) -> &[u32] {
        &self.keys[..self.starts.first().copied().unwrap_or(self.keys.len())]
    }

    /// The keys of each option.
    pub fn options(&self) -> impl Iterator<Item = &[u32]> {
        let ends = self.starts.iter().copied().skip(1).chain([self.keys.len()]);
        self.starts.iter().zip(ends).map(|(&start, end)| &self.keys[start..end])
    }
}

/// Several values as one. Each comes with the number of values that it can take, which is unused for the last.
pub(crate) fn pack<const N: usize>(values: [(u64, u64); N]) -> u64 {
    values.iter().rev().fold(0, |packed, (value, range)| packed * range + value)
}

pub(crate) fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(23) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The key of a named tuple of values. Trained models hold these keys, and ignore those they lack:
/// so add features under new names, and never change what a name means.
macro_rules! key {
    ($group:ident, $name:literal $(, $value:expr)*) => {{
        let hash = const { $crate::morph::word_key($name) };
        $(let hash = $crate::score::sparse::feature::mix(hash, $value as u64);)*
        ($crate::score::sparse::feature::mix(hash, 0) >> 32) as u32 & !7 | $crate::score::sparse::feature::Group::$group as u32
    }};
}

/// Appends features to a list: `put!(out; Form "name" (a, b), Words "other" (c))`.
macro_rules! put {
    ($out:expr; $($group:ident $name:literal ($($value:expr),*)),+ $(,)?) => {
        $out.extend_from_slice(&[$($crate::score::sparse::feature::key!($group, $name $(, $value)*)),+])
    };
}

pub(crate) use {key, put};

/// A count on a rough logarithmic scale.
pub(crate) fn bucket(count: usize) -> usize {
    match count {
        0..=3 => count,
        4..=5 => 4,
        6..=8 => 5,
        9..=13 => 6,
        _ => 7,
    }
}
