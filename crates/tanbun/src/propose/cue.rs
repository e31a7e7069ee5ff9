//! The lists of `cues.tsv`.

use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use strum::VariantArray;

use crate::table::rows;

/// The table explains each.
#[derive(Clone, Copy, Debug, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Cue {
    Party,
    Neutral,
    Misdeed,
    Account,
    Unreal,
    Awaiting,
    Greeting,
    Preface,
    Contrast,
    Occasion,
    Bodily,
    Label,
    Then,
    Interview,
    Theme,
    Hearsay,
    Press,
    Suru,
    Stir,
    Cause,
    Earlier,
    Since,
    Office,
    Asking,
    Sequel,
    Invitation,
    Delegating,
    Fate,
}

static SEARCHERS: LazyLock<Vec<AhoCorasick>> = LazyLock::new(|| {
    let searcher = |&cue: &Cue| {
        let [_, words] = rows(tanbun_tables::CUES).find(|&[name, _]| name == <&str>::from(cue)).expect("it has a row");
        AhoCorasick::new(words.split(' ')).expect("the lists are short")
    };
    Cue::VARIANTS.iter().map(searcher).collect()
});

impl Cue {
    pub fn is_in(self, text: &str) -> bool {
        SEARCHERS[self as usize].is_match(text)
    }

    pub fn starts(self, text: &str) -> bool {
        SEARCHERS[self as usize].find_overlapping_iter(text).any(|found| found.start() == 0)
    }

    pub fn ends(self, text: &str) -> bool {
        SEARCHERS[self as usize].find_overlapping_iter(text).any(|found| found.end() == text.len())
    }
}
