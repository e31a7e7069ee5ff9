//! What can be known of a line from its characters alone.

mod enclosure;
mod fold;
mod protect;
mod sentence;

pub(crate) use enclosure::{Enclosed, Enclosure, Enclosures};
pub(crate) use fold::{Folded, PLACEHOLDER};
pub(crate) use protect::Protector;
pub(crate) use sentence::{Sentence, is_grapheme_boundary, sentences};

pub(crate) fn is_hiragana(c: char) -> bool {
    matches!(c, 'ぁ'..='ゖ')
}

/// Only LF ends a line, but these end a sentence within one: a tab parts a headline or an id from its text.
fn is_separator(c: char) -> bool {
    matches!(c, '\t' | '\r' | '\u{0B}' | '\u{0C}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}
