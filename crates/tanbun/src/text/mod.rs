//! What can be known of a line from its characters alone.

mod enclosure;
mod fold;
mod protect;
mod sentence;

pub(crate) use enclosure::{Enclosure, Enclosures};
pub(crate) use fold::{Folded, PLACEHOLDER};
pub(crate) use protect::Protector;
pub(crate) use sentence::{Sentence, is_grapheme_boundary, sentences};

pub(crate) fn is_hiragana(c: char) -> bool {
    matches!(c, 'ぁ'..='ゖ')
}
