//! Sentence boundaries: Unicode's rules, tailored for Japanese.

use std::ops::Range;

use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

use super::enclosure::Enclosed;
use super::{Enclosure, Enclosures, is_hiragana, is_separator};

/// One sentence of a line, with the white space that follows it.
#[derive(Clone, Debug)]
pub(crate) struct Sentence<'a> {
    pub line: &'a str,
    pub bytes: Range<usize>,
    pub enclosures: &'a [Enclosed],
    /// The protected spans of the whole line.
    pub protected: &'a [Range<usize>],
}

impl Sentence<'_> {
    pub fn text(&self) -> &str {
        &self.line[self.bytes.clone()]
    }

    /// Where a cut may fall. A stray closing bracket ends a quotation that ran into the sentence. After a stray
    /// opening one, the sentence's end is somebody's speech and says nothing of its tense or politeness.
    pub fn unquoted(&self) -> Range<usize> {
        let last = |kind| self.enclosures.iter().rfind(|span| span.kind == kind);
        let start = last(Enclosure::StrayClosing).map_or(self.bytes.start, |span| span.bytes.end);
        start..last(Enclosure::StrayOpening).map_or(self.bytes.end, |_| start)
    }

    pub fn protects(&self, bytes: &Range<usize>) -> bool {
        let next = self.protected.partition_point(|span| span.end <= bytes.start);
        self.protected.get(next).is_some_and(|span| span.start < bytes.end)
    }
}

/// The sentences that tile a line. An empty line is one empty sentence.
pub(crate) fn sentences<'a>(
    line: &'a str,
    enclosures: &'a Enclosures,
    protected: &'a [Range<usize>],
) -> impl Iterator<Item = Sentence<'a>> {
    let (mut stops, mut spans) = (enclosures.stops.iter(), enclosures.spans.as_slice());
    let mut next_start = Some(0);
    std::iter::from_fn(move || {
        let start = next_start?;
        next_start = stops.by_ref().filter(|&&at| at >= start).find_map(|&at| boundary_after(line, at, spans));
        let end = next_start.unwrap_or(line.len());
        let (enclosures, rest) = spans.split_at(spans.partition_point(|span| span.bytes.start < end));
        spans = rest;
        Some(Sentence { line, bytes: start..end, enclosures, protected })
    })
}

/// Where the next sentence starts, if the stop at `at` ends one before the line's end.
fn boundary_after(line: &str, at: usize, spans: &[Enclosed]) -> Option<usize> {
    let stop = line[at..].chars().next()?;
    // A run of white space is looked at once.
    let spaced = line[..at].trim_end_matches(' ').ends_with(is_separator);
    if is_separator(stop) && spaced {
        return None;
    }
    let after = at + stop.len_utf8();
    let mut end = line.len() - line[after..].trim_start().len();
    let next = line[end..].chars().next()?;
    let before = line[..at].chars().next_back()?;
    let following = spans.get(spans.partition_point(|span| span.bytes.end <= after));
    match following.filter(|span| span.bytes.start <= end) {
        Some(span) if span.kind == Enclosure::StrayClosing => return None,
        // A closing note is no sentence: 〜と述べた。(共同)
        Some(span) if span.kind == Enclosure::Aside && line[span.bytes.end..].trim_start().is_empty() => return None,
        Some(span) if span.bytes.start < end => end = span.bytes.start,
        _ => {}
    }
    // A name may hold a stop (モーニング娘。の, Yahoo!ニュース), and a question may be quoted (なぜ？と).
    let goes_on = end == after && "のはがをにともで".contains(next);
    let after_kana = line[..at].chars().rev().take(3).find(|c| !"！!？?".contains(*c)).is_some_and(is_hiragana);
    let ends = match stop {
        '。' | '｡' => is_hiragana(before) || !goes_on || !before.is_alphabetic() || starts_a_word(&line[end..]),
        '.' | '．' => is_hiragana(before) || "」』）)".contains(before) && !goes_on,
        _ if is_separator(stop) => return Some(end).filter(|&end| is_grapheme_boundary(line, end)),
        _ => after_kana && !goes_on,
    };
    // UAX #29 keeps runs of stops, and a stop before a comma, together.
    let unicode_agrees = || {
        String::from_iter(['。', next]).split_sentence_bounds().count() == 2
            || following.is_some_and(|span| span.bytes.start == end)
            || "「『“（(".contains(next)
    };
    (ends && unicode_agrees() && is_grapheme_boundary(line, end)).then_some(end)
}

/// Hiragana after hiragana is a word (はじめて, ところが) more often than a particle.
fn starts_a_word(text: &str) -> bool {
    text.chars().nth(1).is_some_and(is_hiragana)
}

pub(crate) fn is_grapheme_boundary(line: &str, at: usize) -> bool {
    GraphemeCursor::new(at, line.len(), true).is_boundary(line, 0).unwrap_or(false)
}
