//! Whether a note in brackets is a dateline or a heading, and so no part of the sentence after it.

use super::cues::{CUES, Start};
use super::is_hiragana;
use super::stop::Place;

/// A shorter note is a label, or the name of a button: 【速報】, 【保存】ボタン.
pub(super) const MIN_BYTES: usize = "【パリ共同】".len();

/// The note opens at the byte `from` of the sentence, and closes at `place`.
pub(super) fn ends(place: &Place, from: usize) -> bool {
    let (before, words) = place.before.split_at(from);
    if !before.trim_end().is_empty() {
        return false;
    }
    let is_dateline = match place.stop {
        '】' => !place.gap.is_empty() || CUES.agencies.iter().any(|word| words.contains(word)),
        // The line of a match: （第8節、北浜2－1南野、25日）
        _ => words.matches('、').count() >= 2 && !words.ends_with(is_hiragana),
    };
    let opens_sentence = matches!(Start::of(place.rest), Start::Opener | Start::Other)
        && place.rest.starts_with(|c: char| c.is_alphanumeric() || c == '「');
    is_dateline && opens_sentence
}
