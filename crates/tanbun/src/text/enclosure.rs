//! Brackets, quotations and protected spans: the parts of a line that are taken as a whole.

use std::ops::Range;

use super::is_separator;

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
    /// Where a character stands that may end a sentence.
    pub stops: Vec<usize>,
}

const KINDS: usize = 11;
const ASIDES: usize = 4;
/// Brackets further apart are two strays, not a pair that swallows the sentences between them.
const MAX_BYTES: usize = 3 * crate::MAX_SENTENCE_CHARS;

enum Sign {
    Opens(usize),
    Closes(usize),
    Toggles,
    Stops,
}

fn sign(c: char) -> Option<Sign> {
    Some(match c {
        '(' | '（' => Sign::Opens(0),
        ')' | '）' => Sign::Closes(0),
        '【' => Sign::Opens(1),
        '】' => Sign::Closes(1),
        '[' | '［' => Sign::Opens(2),
        ']' | '］' => Sign::Closes(2),
        '〔' => Sign::Opens(3),
        '〕' => Sign::Closes(3),
        '「' | '｢' => Sign::Opens(4),
        '」' | '｣' => Sign::Closes(4),
        '『' => Sign::Opens(5),
        '』' => Sign::Closes(5),
        '“' | '〝' => Sign::Opens(6),
        '”' | '〟' | '〞' => Sign::Closes(6),
        '〈' | '＜' => Sign::Opens(7),
        '〉' | '＞' => Sign::Closes(7),
        '《' | '≪' | '«' => Sign::Opens(8),
        '》' | '≫' | '»' => Sign::Closes(8),
        '｛' => Sign::Opens(9),
        '｝' => Sign::Closes(9),
        '"' | '＂' => Sign::Toggles,
        '。' | '｡' | '．' | '.' | '！' | '!' | '？' | '?' => Sign::Stops,
        _ if is_separator(c) => Sign::Stops,
        _ => return None,
    })
}

impl Enclosures {
    pub fn find(line: &str, protected: &[Range<usize>]) -> Self {
        let mut scan = Scan::default();
        let mut from = 0;
        for span in protected {
            scan.read(line, from..span.start);
            scan.found.spans.push(Enclosed { bytes: span.clone(), kind: Enclosure::Noun });
            from = span.end;
        }
        scan.read(line, from..line.len());
        scan.found
    }
}

#[derive(Default)]
struct Scan {
    found: Enclosures,
    /// The brackets still open: their kind, and how many spans and stops came before each.
    open: Vec<(usize, usize, usize)>,
    depth: [usize; KINDS],
    /// Whether the line's straight quotes pair up. If not, no one can tell inside from outside.
    paired: Option<bool>,
}

impl Scan {
    fn read(&mut self, line: &str, range: Range<usize>) {
        const STRAIGHT: usize = KINDS - 1;
        for (offset, c) in line[range.clone()].char_indices() {
            let Some(sign) = sign(c) else { continue };
            let bytes = range.start + offset..range.start + offset + c.len_utf8();
            match sign {
                Sign::Stops => self.found.stops.push(bytes.start),
                Sign::Opens(kind) => self.open(kind, bytes),
                Sign::Closes(kind) => self.close(kind, bytes),
                Sign::Toggles => {
                    let paired =
                        *self.paired.get_or_insert_with(|| line.matches(['"', '＂']).count().is_multiple_of(2));
                    if !paired {
                        self.push(bytes.start..bytes.start, Enclosure::StrayOpening);
                        self.push(bytes, Enclosure::StrayClosing);
                    } else if self.depth[STRAIGHT] == 0 {
                        self.open(STRAIGHT, bytes);
                    } else {
                        self.close(STRAIGHT, bytes);
                    }
                }
            }
        }
    }

    fn push(&mut self, bytes: Range<usize>, kind: Enclosure) {
        self.found.spans.push(Enclosed { bytes, kind });
    }

    fn open(&mut self, kind: usize, bytes: Range<usize>) {
        self.open.push((kind, self.found.spans.len(), self.found.stops.len()));
        self.depth[kind] += 1;
        self.push(bytes, Enclosure::StrayOpening);
    }

    fn close(&mut self, kind: usize, bytes: Range<usize>) {
        if self.depth[kind] == 0 {
            return self.push(bytes, Enclosure::StrayClosing);
        }
        while let Some((opened, spans, stops)) = self.open.pop() {
            self.depth[opened] -= 1;
            if opened == kind {
                let start = self.found.spans[spans].bytes.start;
                if bytes.end - start > MAX_BYTES {
                    return self.push(bytes, Enclosure::StrayClosing);
                }
                self.found.spans.truncate(spans);
                self.found.stops.truncate(stops);
                return self.push(start..bytes.end, if kind < ASIDES { Enclosure::Aside } else { Enclosure::Noun });
            }
        }
    }
}
