//! Whether a sentence ends with a quotation that nothing takes up: 「高すぎる。」会場では…

use super::cues::{
    Start, ends_with_clause, ends_with_predicate, starts_with_modified_noun, starts_with_subject, starts_with_topic,
};
use super::stop::{Place, is_mark};
use super::{Enclosed, is_hiragana};

/// `spans` are those of the sentence from `start`, up to the quotation that closes at `place`.
pub(super) fn ends(text: &str, start: usize, spans: &[Enclosed], place: &Place) -> bool {
    let is_glued = place.gap.is_empty();
    // The usual case, と or the like, is settled without the table.
    if !place.rest.starts_with(char::is_alphanumeric)
        || place.rest.starts_with(['と', 'を', 'の', 'が', 'に']) && is_glued
    {
        return false;
    }
    let Some(quotation) = spans.last() else { return false };
    let quoted = text[quotation.bytes.start..quotation.bytes.end - place.stop.len_utf8()].trim_end();
    let words = quoted.trim_end_matches(|c| is_mark(c) || "。．…‥ ".contains(c));
    let has_full_stop = quoted.ends_with(['。', '．']);
    let has_several = words.contains('。');
    let has_stop = has_full_stop || quoted.ends_with(is_mark);
    if is_glued && (!has_stop && !has_several || starts_with_modified_noun(place.rest)) {
        return false;
    }
    let has_opener = Start::of(place.rest) == Start::Opener;
    if !has_opener && place.rest.starts_with(|c| is_hiragana(c) || c == '等') {
        return false;
    }
    // A title seldom ends as a sentence does: 「君の名は。」監督の…
    let is_speech = ends_with_predicate(words) || !is_glued && (has_full_stop || has_several);
    let opens_sentence = has_opener || starts_with_topic(place.rest);
    let is_set_apart = place.gap.starts_with('　');
    match lead_in(text, start, spans) {
        None if is_speech && quoted.ends_with(['？', '?']) && starts_with_subject(place.rest) => true,
        None if is_speech => !is_glued || has_full_stop || opens_sentence,
        // 「課題は守備。」
        None if has_full_stop && !words.ends_with(is_hiragana) && ends_with_clause(words) => opens_sentence,
        None => is_set_apart && opens_sentence || has_stop && has_opener,
        // After a noun it is a title: 映画「…」
        Some(last) => {
            (is_hiragana(last) && last != 'の' || last == '、')
                && is_speech
                && opens_sentence
                && (is_set_apart || has_full_stop)
        }
    }
}

/// The sentence's last letter or comma before its closing run of quotations, if they do not open it.
fn lead_in(text: &str, start: usize, spans: &[Enclosed]) -> Option<char> {
    let last_of = |between: &str| between.chars().rfind(|&c| c.is_alphanumeric() || c == '、');
    for [before, after] in spans.array_windows().rev() {
        if let Some(last) = last_of(&text[before.bytes.end..after.bytes.start]) {
            return Some(last);
        }
    }
    last_of(&text[start..spans.first()?.bytes.start])
}
