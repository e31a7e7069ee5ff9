//! What can be known of a line from its characters alone.

mod column;
mod cues;
mod dateline;
mod enclosure;
mod fold;
mod markup;
mod protect;
mod search;
mod sentence;
mod sign;
mod speech;
mod stop;

pub(crate) use column::without_paragraph_signs;
pub(crate) use enclosure::{Enclosed, Enclosure, Enclosures};
pub(crate) use fold::{Folded, PLACEHOLDER};
pub(crate) use markup::SUBTITLE_BREAKS;
pub(crate) use protect::Protector;
pub(crate) use sentence::{Sentence, is_grapheme_boundary, sentences};

pub(crate) fn is_hiragana(c: char) -> bool {
    matches!(c, 'ぁ'..='ゖ')
}

pub(crate) fn is_kanji(c: char) -> bool {
    matches!(c, '一'..='鿿')
}

/// Most of a Japanese text. None of these is a sign, or joins the character before it.
fn is_kana_or_kanji(c: char) -> bool {
    matches!(c, '一'..='鿿' | 'ぁ'..='ゖ' | 'ァ'..='ヺ')
}

fn is_latin(c: char) -> bool {
    narrow(c).is_ascii_alphabetic()
}

/// A full-width letter, digit or mark as ASCII has it.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        _ => c,
    }
}

/// Only LF ends a line, but these end a sentence within one: a tab parts a headline or an id from its text.
fn is_separator(c: char) -> bool {
    matches!(c, '\t' | '\r' | '\u{0B}' | '\u{0C}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}
