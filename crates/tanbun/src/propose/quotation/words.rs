//! The words around quotations. `quotations.tsv` explains each list.

use std::sync::LazyLock;

use crate::propose::Tense;
use crate::propose::site::FINAL;
use crate::propose::word_list::BaseForms;
use crate::table::{rows, words};

pub(super) struct Words {
    pub says: BaseForms,
    pub writes: BaseForms,
    pub shows: BaseForms,
    pub no_speech: BaseForms,
    pub statements: BaseForms,
    pub voices: BaseForms,
    pub looks: BaseForms,
    pub media: BaseForms,
    pub helpers: BaseForms,
    pub inward: Vec<&'static str>,
    pub takers: Vec<&'static str>,
    pub joiners: Vec<&'static str>,
    pub noun_joiners: Vec<&'static str>,
    pub assertions: Vec<&'static str>,
    pub hearsay: Vec<&'static str>,
    pub continuations: Vec<&'static str>,
}

pub(super) static WORDS: LazyLock<Words> = LazyLock::new(|| {
    let base_forms = |function| BaseForms::new(tanbun_tables::QUOTATIONS, function);
    let written = |function| words(tanbun_tables::QUOTATIONS, function);
    Words {
        says: base_forms("says"),
        writes: base_forms("writes"),
        shows: base_forms("shows"),
        no_speech: base_forms("is no speech"),
        statements: base_forms("is a statement"),
        voices: base_forms("is a voice"),
        looks: base_forms("is a look"),
        media: base_forms("is a medium"),
        helpers: base_forms("helps"),
        inward: written("is inward"),
        takers: written("takes up"),
        joiners: written("joins"),
        noun_joiners: written("joins a noun"),
        assertions: written("asserts"),
        hearsay: written("is hearsay"),
        continuations: written("goes on"),
    }
});

/// The words of hearsay that end a text: という.
pub(in crate::propose) fn closing_hearsay(text: &str) -> Option<&'static str> {
    // 長引きそうだ is a guess.
    let fits = |hearsay: &str, before: &str| hearsay.starts_with('と') || before.ends_with(|c| FINAL.contains(c));
    WORDS.hearsay.iter().copied().find(|hearsay| text.strip_suffix(hearsay).is_some_and(|before| fits(hearsay, before)))
}

/// と述べた, と記しています and the like.
pub(super) fn plain_verb(is_written: bool, polite: bool, tense: Tense) -> &'static str {
    let wanted = [if is_written { "writing" } else { "speech" }, if polite { "polite" } else { "plain" }];
    let [_, _, past, present, ongoing, past_ongoing] =
        rows(tanbun_tables::SAYINGS).find(|row| row[..2] == wanted).expect("the table has each medium in each style");
    match tense {
        Tense::Past => past,
        Tense::Present => present,
        Tense::Ongoing => ongoing,
        Tense::PastOngoing => past_ongoing,
    }
}
