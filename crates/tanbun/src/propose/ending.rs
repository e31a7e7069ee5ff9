//! The table of clause endings.

use std::sync::LazyLock;

use crate::morph::word_key;
use crate::table::rows;

/// What an ending follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum After {
    Final,
    Past,
    Stem,
    Te,
    Negative,
    Noun,
    Verbal,
    Never,
}

/// A row of `endings.tsv`, which explains the fields.
#[derive(Debug)]
pub(crate) struct Ending {
    pub tail: &'static str,
    pub tail_chars: usize,
    pub last_char: Option<char>,
    pub after: After,
    pub own_tense: bool,
    /// Whether the ending may give a purpose.
    pub may_intend: bool,
    pub connective: &'static str,
    /// Whether the ending may be a mere preface, which takes no connective.
    pub may_preface: bool,
    pub needs_comma: bool,
    /// Names the ending in features, whatever its place in the table.
    pub id: u64,
    /// Shared by the endings of one meaning: ため, ので, ことから.
    pub family: u64,
}

impl Ending {
    /// ため, ので, ことから
    pub fn is_causal(&self) -> bool {
        self.family == const { word_key("このため") + word_key("final") }
    }

    fn new([tail, after, tense, connective, comma, family]: [&'static str; 6]) -> Self {
        Self {
            tail,
            tail_chars: tail.chars().count(),
            last_char: tail.chars().next_back(),
            after: after.parse().expect("the table names known forms"),
            own_tense: tense != "open",
            may_intend: tense == "state",
            connective: connective.trim_end_matches('?'),
            may_preface: connective.ends_with('?'),
            needs_comma: comma == "needed",
            id: word_key(tail) + word_key(after),
            family: word_key(family) + word_key(after),
        }
    }
}

/// Longest tail first.
pub(super) static ENDINGS: LazyLock<Vec<Ending>> = LazyLock::new(|| {
    let mut endings: Vec<Ending> = rows(tanbun_tables::ENDINGS).map(Ending::new).collect();
    endings.sort_by_key(|ending| std::cmp::Reverse(ending.tail_chars));
    endings
});

/// The connective to write after a sentence that opens with `before`: never the same twice.
pub(crate) fn vary(connective: &'static str, before: &str) -> &'static str {
    let stand_in = || rows(tanbun_tables::CONNECTIVES).find(|&[word, _]| word == connective).map(|[_, other]| other);
    before.starts_with(connective).then(stand_in).flatten().unwrap_or(connective)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rewording_a_connective_changes_no_key() {
        let keys = |connective, family| {
            let ending = Ending::new(["ものの", "final", "own", connective, "optional", family]);
            (ending.id, ending.family)
        };
        assert_eq!(keys("しかし", "しかし"), keys("だが", "しかし"));
        assert_ne!(keys("しかし", "しかし"), keys("しかし", "また"));
    }
}
