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

pub(crate) fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(23) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The key of a named tuple of values. Trained models hold these keys, and ignore those they lack:
/// so add features under new names, and never change what a name means.
macro_rules! key {
    ($group:ident, $name:literal $(, $value:expr)*) => {{
        let hash = const { $crate::morph::lemma($name) };
        $(let hash = $crate::model::feature::mix(hash, $value as u64);)*
        ($crate::model::feature::mix(hash, 0) >> 32) as u32 & !7 | $crate::model::Group::$group as u32
    }};
}

/// Appends features to a list: `put!(out; Form "name" (a, b), Words "other" (c))`.
macro_rules! put {
    ($out:expr; $($group:ident $name:literal ($($value:expr),*)),+ $(,)?) => {
        $out.extend_from_slice(&[$($crate::model::feature::key!($group, $name $(, $value)*)),+])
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
