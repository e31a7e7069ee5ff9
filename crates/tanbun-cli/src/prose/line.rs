//! A batch of a document, and its lines: each some prose to work on, and what is only copied around it.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use memchr::{memchr, memchr_iter};
use tanbun::{Piece, Splitter};

use super::spelling::{self, Spelling, Splice};

/// What one read completed of a file. It never waits for more, so a person or a co-process is answered at once.
pub struct Batch {
    pub file: Arc<str>,
    /// The number of its first line in the file, from 1.
    pub first_line: usize,
    pub newline: u8,
    /// How many bytes of all the files had been read by its end.
    pub position: u64,
    pub text: String,
    /// In order, apart, and at least one.
    pub units: Vec<Unit>,
}

/// Where a line of prose stands in a batch.
pub struct Unit {
    pub source: Range<usize>,
    /// The prose, where the source spells it otherwise.
    pub text: Option<String>,
    pub spelling: Spelling,
    pub follows_on: bool,
    /// The column or field that it is in.
    pub field: Option<Arc<str>>,
}

impl Unit {
    pub fn new(source: Range<usize>, spelling: Spelling) -> Self {
        Self { source, text: None, spelling, follows_on: false, field: None }
    }
}

pub struct Line<'a> {
    pub file: Arc<str>,
    /// The line of the file on which it starts.
    pub number: usize,
    /// The prose, without its ending, quotes, escapes or tags.
    pub text: Cow<'a, str>,
    /// The text of its batch.
    document: Arc<String>,
    /// The source with what is copied around it. The extents of a batch's lines tile it.
    extent: Range<usize>,
    unit: Unit,
}

impl Batch {
    pub fn each_line(self, mut visit: impl FnMut(Line)) {
        let document = Arc::new(self.text);
        let bytes = document.as_bytes();
        let (mut start, mut counted, mut number) = (0, 0, self.first_line);
        let mut units = self.units.into_iter().peekable();
        while let Some(mut unit) = units.next() {
            number += memchr_iter(self.newline, &bytes[counted..unit.source.start]).count();
            counted = unit.source.start;
            // A line takes its ending with it, so that it is whole as soon as it is written.
            let end = units.peek().map_or(bytes.len(), |next| {
                let gap = unit.source.end..next.source.start;
                memchr(self.newline, &bytes[gap.clone()]).map_or(gap.end, |at| gap.start + at + 1)
            });
            let text = match unit.text.take() {
                Some(text) => Cow::Owned(text),
                None if unit.spelling.is_prose() => Cow::Borrowed(&document[unit.source.clone()]),
                None => Cow::Borrowed(""),
            };
            visit(Line { file: self.file.clone(), number, text, document: document.clone(), extent: start..end, unit });
            start = end;
        }
    }
}

pub fn split_ending(line: &str) -> (&str, &'static str) {
    ["\r\n", "\n", "\r"].into_iter().find_map(|ending| Some((line.strip_suffix(ending)?, ending))).unwrap_or((line, ""))
}

impl Line<'_> {
    /// Whether the line before, unless it is blank, belongs to the same running text.
    pub fn follows_on(&self) -> bool {
        self.unit.follows_on
    }

    pub fn place(&self) -> String {
        format!("{}: line {}", self.file, self.number)
    }

    pub fn field(&self) -> Option<&str> {
        self.unit.field.as_deref()
    }

    pub fn spelling(&self) -> &Spelling {
        &self.unit.spelling
    }

    pub fn before(&self) -> &str {
        &self.document[self.extent.start..self.unit.source.start]
    }

    /// What is written for the prose if nothing changes.
    pub fn source(&self) -> &str {
        match &self.unit.spelling {
            Spelling::Plain => &self.text,
            Spelling::Replaced(text) => text,
            _ => &self.document[self.unit.source.clone()],
        }
    }

    pub fn after(&self) -> &str {
        &self.document[self.unit.source.end..self.extent.end]
    }

    /// Where what is copied after it ends in its batch.
    pub fn end(&self) -> usize {
        self.extent.end
    }

    /// The text of its batch, which the ranges of a cell's row refer to.
    pub fn document(&self) -> &str {
        &self.document
    }

    /// What each edit of the pieces does to the source.
    pub fn splices(&self, pieces: &[Piece]) -> Vec<Splice> {
        self.unit.spelling.splices(&self.text, self.source(), pieces)
    }

    pub fn write_edited(&self, pieces: &[Piece], out: &mut String) {
        *out += self.before();
        spelling::apply(self.source(), 0..self.source().len(), &self.splices(pieces), out);
        *out += self.after();
    }

    /// The same as splitting it and writing it edited, but faster.
    pub fn write_rewritten(&self, splitter: &Splitter, out: &mut String) {
        // An edit adds only Japanese words and words of the source, so it needs an escape only if the source has one.
        if self.text != self.source() {
            return self.write_edited(&splitter.split(&self.text), out);
        }
        *out += self.before();
        splitter.rewrite_into(&self.text, out);
        *out += self.after();
    }

    pub fn write_translated(&self, translation: &str, out: &mut String) {
        *out += self.before();
        self.unit.spelling.write_translation(&self.text, self.source(), translation, out);
        *out += self.after();
    }

    pub fn into_owned(self) -> Line<'static> {
        let Self { file, number, text, document, extent, unit } = self;
        Line { file, number, text: Cow::Owned(text.into_owned()), document, extent, unit }
    }
}
