//! Brackets, quotations and protected spans: the parts of a line that are taken as a whole.

use std::ops::Range;

use strum::EnumCount;

use super::markup::{SUBTITLE_BREAKS, Tag};
use super::sign::{Bracket, Sign, sign};
use super::{dateline, is_latin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Enclosure {
    /// Left out of the analysis: (34), 【ワシントン】.
    Aside,
    /// Analysed as one noun: 「…」, a URL.
    Noun,
    /// An opening bracket that nothing closes.
    StrayOpening,
    /// A closing bracket that nothing opened.
    StrayClosing,
}

#[derive(Clone, Debug)]
pub(crate) struct Enclosed {
    pub bytes: Range<usize>,
    pub kind: Enclosure,
}

/// A line's outermost enclosures and the stops outside them, each in order.
#[derive(Debug, Default)]
pub(crate) struct Enclosures {
    pub spans: Vec<Enclosed>,
    /// Where a character stands that may end a sentence: a stop, a paragraph sign, or the last of a quotation or note.
    pub stops: Vec<usize>,
    /// Each run of block tags, with the white space within and after it.
    pub blocks: Vec<Range<usize>>,
}

/// Brackets further apart are two strays, not a pair that swallows the sentences between them.
const MAX_BYTES: usize = 3 * crate::MAX_SENTENCE_CHARS;

impl Enclosures {
    pub fn find(line: &str, protected: &[Range<usize>]) -> Self {
        let mut scan = Scan::default();
        let mut from = 0;
        for span in protected {
            scan.read(line, from..span.start);
            scan.protect(line, span.clone());
            from = span.end;
        }
        scan.read(line, from..line.len());
        scan.found
    }
}

/// A bracket that is still open, and how many spans and stops came before it.
struct Open {
    bracket: Bracket,
    spans: usize,
    stops: usize,
}

#[derive(Default)]
struct Scan {
    found: Enclosures,
    open: Vec<Open>,
    depth: [usize; Bracket::COUNT],
    /// Whether the line's straight quotes pair up. If not, no one can tell inside from outside.
    paired: Option<bool>,
    /// Where the line's last ’ stands. A ‘ after it is an apostrophe: ‘90年代.
    last_single: Option<usize>,
}

impl Scan {
    fn read(&mut self, line: &str, range: Range<usize>) {
        for (offset, c) in line[range.clone()].char_indices() {
            let Some(sign) = sign(c) else { continue };
            let bytes = range.start + offset..range.start + offset + c.len_utf8();
            match sign {
                Sign::Stops => self.found.stops.push(bytes.start),
                Sign::Opens(Bracket::SingleQuote) | Sign::Closes(Bracket::SingleQuote)
                    if self.is_apostrophe(line, &bytes) => {}
                Sign::Opens(bracket) => self.open(bracket, bytes),
                Sign::Closes(bracket) => self.close(bracket, bytes),
                Sign::Toggles => self.toggle(line, bytes),
            }
        }
    }

    fn is_apostrophe(&mut self, line: &str, bytes: &Range<usize>) -> bool {
        let (before, after) = (&line[..bytes.start], &line[bytes.end..]);
        if before.ends_with(is_latin) && after.starts_with(is_latin) {
            return true;
        }
        if &line[bytes.clone()] == "‘" {
            return *self.last_single.get_or_insert_with(|| line.rfind('’').unwrap_or(0)) <= bytes.start;
        }
        self.depth[Bracket::SingleQuote as usize] == 0 || after.starts_with(|c: char| c.is_ascii_digit())
    }

    fn protect(&mut self, line: &str, bytes: Range<usize>) {
        let text = &line[bytes.clone()];
        if let Some(tag) = Tag::parse(text).filter(Tag::is_block) {
            if !tag.is_line_break() {
                self.open.clear();
                self.depth.fill(0);
            }
            let end = line.len() - line[bytes.end..].trim_start().len();
            match self.found.blocks.last_mut() {
                Some(run) if run.end >= bytes.start => run.end = end,
                _ => self.found.blocks.push(bytes.start..end),
            }
            return self.push(bytes, Enclosure::Aside);
        }
        // A sentence may end within a pair of tags: <b>雨だ。</b>
        if text.ends_with('>') && text.contains("。</") {
            self.found.stops.push(bytes.end - 1);
        }
        self.push(bytes, if SUBTITLE_BREAKS.contains(&text) { Enclosure::Aside } else { Enclosure::Noun });
    }

    fn push(&mut self, bytes: Range<usize>, kind: Enclosure) {
        self.found.spans.push(Enclosed { bytes, kind });
    }

    fn toggle(&mut self, line: &str, bytes: Range<usize>) {
        let paired = *self.paired.get_or_insert_with(|| line.matches(['"', '＂']).count().is_multiple_of(2));
        if !paired {
            self.push(bytes.start..bytes.start, Enclosure::StrayOpening);
            self.push(bytes, Enclosure::StrayClosing);
        } else if self.depth[Bracket::StraightQuote as usize] == 0 {
            self.open(Bracket::StraightQuote, bytes);
        } else {
            self.close(Bracket::StraightQuote, bytes);
        }
    }

    fn open(&mut self, bracket: Bracket, bytes: Range<usize>) {
        self.open.push(Open { bracket, spans: self.found.spans.len(), stops: self.found.stops.len() });
        self.depth[bracket as usize] += 1;
        self.push(bytes, Enclosure::StrayOpening);
    }

    fn close(&mut self, bracket: Bracket, bytes: Range<usize>) {
        if self.depth[bracket as usize] == 0 {
            return self.push(bytes, Enclosure::StrayClosing);
        }
        while let Some(open) = self.open.pop() {
            self.depth[open.bracket as usize] -= 1;
            if open.bracket != bracket {
                continue;
            }
            let start = self.found.spans[open.spans].bytes.start;
            if bytes.end - start > MAX_BYTES {
                return self.push(bytes, Enclosure::StrayClosing);
            }
            self.found.spans.truncate(open.spans);
            self.found.stops.truncate(open.stops);
            // A <br> does not part a quotation from its speaker.
            self.found.blocks.truncate(self.found.blocks.partition_point(|run| run.start < start));
            let may_be_dateline =
                matches!(bracket, Bracket::Lenticular | Bracket::Round) && bytes.end - start >= dateline::MIN_BYTES;
            if bracket.quotes() || may_be_dateline {
                self.found.stops.push(bytes.start);
            }
            return self.push(start..bytes.end, if bracket.is_aside() { Enclosure::Aside } else { Enclosure::Noun });
        }
    }
}
