//! What the word tables say of a base form.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use tanbun_ipadic::word_key;

use crate::table::rows;

/// Defines the flags in order. Trained models hold their values, so add new ones at the end.
macro_rules! tags {
    ($($name:ident)+) => {
        #[allow(clippy::upper_case_acronyms, non_camel_case_types)]
        enum Bit { $($name,)+ }

        bitflags::bitflags! {
            /// A word's grammatical functions, as `words.tsv` lists them.
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
            pub(crate) struct Tags: u64 { $(const $name = 1 << Bit::$name as u64;)+ }
        }
    };
}

tags! {
    WA GA MO WO NI DE TO NO TE CONDITION LISTING ETCETERA MODIFYING QUOTING
    PAST NEGATIVE POLITE PASSIVE CAUSATIVE COPULA ONGOING HUMBLE EXIST DO BECOME MODAL HOMOGRAPH SOURCE
    ALLEGATION CONJECTURE PLAN SUPPOSE REPORT DEMAND DISCOVER ARREST
    EARLIER NOW LATER ALREADY HABIT LINKING INDEFINITE LIGHT PLURAL AFTER_NI AFTER_WO VENUE ACCUSED
    ACHIEVE ABLE TWIN U_PAST EXPLAINING SUSPECT
}

impl Tags {
    pub const VOICE: Self = Self::PASSIVE.union(Self::CAUSATIVE);
    pub const FRAME_NOUN: Self = Self::ALLEGATION.union(Self::CONJECTURE).union(Self::PLAN);
    pub const FRAME_VERB: Self =
        Self::SUPPOSE.union(Self::REPORT).union(Self::DEMAND).union(Self::DISCOVER).union(Self::ARREST);
    pub const DATING: Self = Self::EARLIER.union(Self::NOW).union(Self::LATER).union(Self::ALREADY).union(Self::HABIT);
}

/// What kind of thing a noun names. Trained models hold these values, so add new ones at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Class {
    #[default]
    #[strum(disabled)]
    None,
    Person,
    #[strum(serialize = "organization", serialize = "organisation")]
    Organisation,
    Place,
    Facility,
    Vehicle,
    #[strum(serialize = "product", serialize = "artefact")]
    Artefact,
    Work,
    Event,
    Animal,
    Nature,
    Money,
    Measure,
    Time,
    Formal,
    Action,
    Abstract,
    Name,
    Quoted,
    Count,
    /// An organisation as a subject, and otherwise a place: 県は, 県で.
    Polity,
}

impl Class {
    /// Whether it can act and speak.
    pub fn is_agent(self) -> bool {
        matches!(self, Self::Person | Self::Organisation)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry {
    pub tags: Tags,
    pub class: Class,
}

static LEXICON: LazyLock<FxHashMap<u64, Entry>> = LazyLock::new(|| {
    let mut lexicon: FxHashMap<u64, Entry> = FxHashMap::with_capacity_and_hasher(14_000, Default::default());
    for [class, words] in rows(tanbun_tables::JUMAN_CLASSES).chain(rows(tanbun_tables::CLASSES)) {
        let class = class.parse().expect("the tables name known classes");
        for word in words.split_ascii_whitespace() {
            lexicon.entry(word_key(word)).or_default().class = class;
        }
    }
    for [tag, words] in rows(tanbun_tables::WORDS) {
        let tag = Tags::from_name(tag).expect("the table names known functions");
        for word in words.split_ascii_whitespace() {
            lexicon.entry(word_key(word)).or_default().tags |= tag;
        }
    }
    lexicon
});

pub(crate) fn entry(key: u64) -> Entry {
    LEXICON.get(&key).copied().unwrap_or_default()
}
