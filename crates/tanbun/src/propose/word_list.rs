//! Looks tokens up in the tables whose rows give a function and its words.

use rustc_hash::FxHashSet;

use crate::morph::{Token, word_key};
use crate::table::words;

/// The words with one function, as base forms to look tokens up in.
pub(super) struct BaseForms(FxHashSet<u64>);

impl BaseForms {
    pub fn new(table: &'static str, function: &str) -> Self {
        Self(words(table, function).into_iter().map(word_key).collect())
    }

    pub fn has(&self, token: &Token) -> bool {
        self.0.contains(&token.key)
    }

    pub fn has_any(&self, tokens: &[Token]) -> bool {
        tokens.iter().any(|token| self.has(token))
    }
}
