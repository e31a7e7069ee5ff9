//! The sentences of a line.

use std::ops::Range;

use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

use super::enclosure::Enclosed;
use super::stop::{Place, goes_on, is_mark};
use super::{Enclosure, Enclosures, column, dateline, is_kana_or_kanji, is_separator, speech};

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

/// The sentences that tile a line. An empty line is one empty sentence. A run of block tags is one with nothing to
/// analyse, and a paragraph sign belongs to the sentence after it.
pub(crate) fn sentences<'a>(
    line: &'a str,
    enclosures: &'a Enclosures,
    protected: &'a [Range<usize>],
) -> impl Iterator<Item = Sentence<'a>> {
    let mut ahead = Ahead { stops: &enclosures.stops, spans: &enclosures.spans, blocks: &enclosures.blocks };
    let mut next_start = Some(0);
    std::iter::from_fn(move || {
        let start = next_start?;
        let end = ahead.end_of_sentence(line, start);
        next_start = Some(end).filter(|&end| end < line.len());
        let (enclosures, rest) = ahead.spans.split_at(ahead.spans.partition_point(|span| span.bytes.start < end));
        ahead.spans = rest;
        Some(Sentence { line, bytes: start..end, enclosures, protected })
    })
}

/// What is left of a line's [`Enclosures`].
struct Ahead<'a> {
    stops: &'a [usize],
    spans: &'a [Enclosed],
    blocks: &'a [Range<usize>],
}

impl Ahead<'_> {
    fn end_of_sentence(&mut self, line: &str, start: usize) -> usize {
        // A tag that shares a grapheme with its neighbour parts nothing.
        let parts = |run: &Range<usize>| is_grapheme_boundary(line, run.start) && is_grapheme_boundary(line, run.end);
        while self.blocks.first().is_some_and(|run| !parts(run)) {
            self.blocks.split_off_first();
        }
        let limit = self.blocks.first().map_or(line.len(), |run| run.start);
        if line[start..limit].trim_start().is_empty() {
            return self.blocks.split_off_first().map_or(limit, |run| self.before_span(run.end, run.start));
        }
        let mut in_list = false;
        while let Some(&at) = self.stops.first().filter(|&&at| at < limit) {
            self.stops.split_off_first();
            if at < start {
                continue;
            }
            let end = if line[at..].starts_with(column::SIGNS) {
                let (before, after) = (line[start..at].trim_end(), &line[at..limit]);
                // A sign that opens the sentence ends nothing. The first one within it decides for the rest.
                if in_list || before.is_empty() || before.ends_with(column::SIGNS) {
                    continue;
                }
                in_list = !column::ends_paragraph(before, after);
                (!in_list).then_some(at)
            } else {
                self.boundary_after(&line[..limit], start, at)
            };
            if let Some(end) = end.filter(|&end| is_grapheme_boundary(line, end)) {
                return end;
            }
        }
        limit
    }

    /// Where the next sentence starts, if the character at `at` ends the one from `start` before the text's end.
    fn boundary_after(&self, text: &str, start: usize, at: usize) -> Option<usize> {
        let (before, stop) = (&text[start..at], text[at..].chars().next()?);
        if is_separator(stop) {
            // A run of white space is looked at once, and indentation is no sentence.
            let last = before.chars().rfind(|&c| is_separator(c) || !c.is_whitespace());
            last.filter(|&c| !is_separator(c))?;
        }
        let after = at + stop.len_utf8();
        let rest = text[after..].trim_start();
        let (next, end) = (rest.chars().next()?, text.len() - rest.len());
        let (passed, coming) = self.spans.split_at(self.spans.partition_point(|span| span.bytes.end <= after));
        let following = coming.first().filter(|span| span.bytes.start <= end);
        let place = Place { before, stop, gap: &text[after..end], rest };
        match following {
            Some(span) if span.kind == Enclosure::StrayClosing => return None,
            Some(span) if span.kind == Enclosure::Aside => {
                // A closing note is no sentence: 〜と述べた。(共同)
                let beyond = text.get(span.bytes.end..)?.trim_start();
                // Nor is a remark within one: 優勝！（写真）と書いた
                let is_remark = is_mark(stop) && rest.starts_with(['（', '(']) && goes_on(beyond);
                if beyond.is_empty() || is_remark {
                    return None;
                }
            }
            _ => {}
        }
        let ends = match stop {
            _ if is_separator(stop) => true,
            '」' | '｣' | '』' | '’' | '”' | '〟' | '〞' => {
                following.is_none() && speech::ends(text, start, passed, &place)
            }
            '】' | '）' | ')' => passed.last().is_some_and(|note| dateline::ends(&place, note.bytes.start - start)),
            _ => (following.is_some() || may_start_sentence(next)) && place.ends(),
        };
        ends.then(|| self.before_span(end, at))
    }

    /// A protected span may start within the white space before `end`. It is not parted.
    fn before_span(&self, end: usize, after: usize) -> usize {
        let span = self.spans.get(self.spans.partition_point(|span| span.bytes.end <= end));
        span.map(|span| span.bytes.start).filter(|&start| after < start && start < end).unwrap_or(end)
    }
}

/// UAX #29 keeps runs of stops, and a stop before a comma, together.
fn may_start_sentence(next: char) -> bool {
    is_kana_or_kanji(next)
        || "「『“（(".contains(next)
        || String::from_iter(['。', next]).split_sentence_bounds().count() == 2
}

pub(crate) fn is_grapheme_boundary(line: &str, at: usize) -> bool {
    GraphemeCursor::new(at, line.len(), true).is_boundary(line, 0).unwrap_or(false)
}
