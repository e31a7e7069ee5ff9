//! ▼ and ◆ part the paragraphs of a column. They also mark the items of a list, and ▼ is a minus sign.

use std::ops::Range;

use super::cues::{CUES, Start, ends_with_predicate};
use super::stop::is_mark;
use super::{is_hiragana, narrow};

pub(super) const SIGNS: [char; 2] = ['▼', '◆'];
/// How far the text after a sign is read, in characters.
const MAX_AHEAD_CHARS: usize = 120;

/// Whether a sentence ends between `before` and `after`, which starts with a sign.
pub(super) fn ends_paragraph(before: &str, after: &str) -> bool {
    let rest = after.trim_start_matches(is_margin);
    if rest.is_empty() || is_word(after) {
        return false;
    }
    let ahead: String = rest.chars().take(MAX_AHEAD_CHARS).take_while(|&c| c != '。').collect();
    // ▼手を洗う▼換気する―の2点
    let is_list = before.trim_start().starts_with(SIGNS)
        && !before.ends_with(['た', 'だ'])
        && CUES.list_closers.iter().any(|closer| ahead.contains(closer));
    if is_list {
        return false;
    }
    // な and か before a list are no ends: 主な▼…, ほか▼…
    if ends_with_predicate(before) && !before.ends_with('な') && !before.ends_with("ほか") {
        return true;
    }
    match before.chars().next_back() {
        Some(last) if is_mark(last) || last == '…' => true,
        // A paragraph may end in a noun or a quotation, but then there are clauses on both sides.
        Some(last) if last.is_alphanumeric() && !is_hiragana(last) || "」』）)".contains(last) => {
            let item = ahead.split(SIGNS).next().unwrap_or_default();
            before.contains(is_hiragana) && item.contains(['は', 'が']) && !rest.starts_with(char::is_numeric)
                || ends_with_predicate(before.trim_end_matches(['」', '』', '。'])) && item.contains(is_hiragana)
        }
        _ => false,
    }
}

/// The bytes of a sentence without the paragraph signs around it.
pub(crate) fn without_paragraph_signs(text: &str) -> Range<usize> {
    let rest = if text.starts_with(SIGNS) && !is_word(text) { text.trim_start_matches(is_margin) } else { text };
    let start = text.len() - rest.len();
    start..start + rest.trim_end_matches(is_margin).len()
}

fn is_margin(c: char) -> bool {
    SIGNS.contains(&c) || c.is_whitespace()
}

/// Whether the sign that starts a text is part of its wording: ▼を押す, ▼ボタン, ▼3.2%.
fn is_word(text: &str) -> bool {
    let rest = text.trim_start_matches(SIGNS);
    let unit = rest.trim_start_matches(|c| narrow(c).is_ascii_digit() || matches!(narrow(c), '.' | ','));
    let is_amount = unit.len() < rest.len() && (unit.is_empty() || unit.starts_with(|c| "%％億万兆円ポ".contains(c)));
    let is_named = CUES.sign_nouns.iter().any(|noun| rest.starts_with(noun));
    text.starts_with('▼') && is_amount || is_named || Start::of(rest) == Start::Particle
}
