//! The elements that are open, and the paragraph that is being read.

use std::mem;
use std::ops::Range;

use super::names::is_reading;
use super::paragraph::{self, Kind, Part};
use super::reading::Dialect;
use crate::input::scan::{Fault, Found, MAX_DEPTH};
use crate::prose::Unit;

pub struct Element {
    pub name: String,
    /// Whether its text is prose.
    pub is_prose: bool,
    /// Whether a sentence runs through it.
    pub is_inline: bool,
    /// Whether it is, or is in, an inline element whose text is not prose. All of that is one part of the paragraph.
    is_hidden: bool,
}

pub struct Outline {
    dialect: Dialect,
    /// Whether text outside every element is prose.
    is_prose: bool,
    pub open: Vec<Element>,
    parts: Vec<Part>,
    /// Whether the paragraph has any words yet.
    pub has_words: bool,
    /// Whether the next paragraph goes on from the last.
    pub follows_on: bool,
    /// How much of the window has been read.
    pub read: usize,
}

impl Outline {
    pub fn new(dialect: Dialect, is_prose: bool) -> Self {
        Self { dialect, is_prose, open: Vec::new(), parts: Vec::new(), has_words: false, follows_on: false, read: 0 }
    }

    pub fn is_prose(&self) -> bool {
        self.open.last().map_or(self.is_prose, |element| element.is_prose)
    }

    pub fn is_hidden(&self) -> bool {
        self.open.last().is_some_and(|element| element.is_hidden)
    }

    pub fn add(&mut self, text: &str, kind: Kind, source: Range<usize>) {
        let (is_hidden, is_prose) = (self.is_hidden(), self.is_prose());
        let part = Part { kind, source };
        self.has_words = self.has_words || is_prose && paragraph::has_words(text, &part);
        match self.parts.last_mut() {
            Some(last) if is_hidden || kind == Kind::Text && last.kind == Kind::Text => {
                last.source.end = part.source.end
            }
            _ if is_prose && !part.source.is_empty() => self.parts.push(part),
            _ => {}
        }
    }

    /// Opens an element. Unless it is inline, the caller has ended the paragraph.
    pub fn start(
        &mut self,
        text: &str,
        name: String,
        is_prose: bool,
        is_inline: bool,
        tag: Range<usize>,
    ) -> Result<(), Fault> {
        if self.open.len() == MAX_DEPTH {
            return Err(Fault::too_deep(tag.start));
        }
        let is_reading = is_reading(&name);
        let hides = is_inline && self.is_prose() && (is_reading || !is_prose);
        let is_hidden = self.is_hidden() || hides;
        if is_inline || is_hidden {
            let kind = if is_reading {
                Kind::Ruby
            } else if hides {
                Kind::Opaque
            } else {
                Kind::Start
            };
            self.add(text, kind, tag);
        }
        self.open.push(Element { name, is_prose: is_prose && !is_hidden, is_inline, is_hidden });
        Ok(())
    }

    /// Says that the start tag just read is the whole of its element.
    pub fn mark_empty(&mut self) {
        if let Some(part) = self.parts.last_mut().filter(|part| part.kind == Kind::Start) {
            part.kind = Kind::Empty;
        }
    }

    /// Closes the element at this depth, and those inside it. Returns whether a sentence may go on after it.
    pub fn end(&mut self, text: &str, depth: usize, tag: Range<usize>) -> bool {
        let Element { is_inline, is_hidden, .. } = self.open[depth];
        self.open.truncate(depth + 1);
        if is_inline || is_hidden {
            self.add(text, Kind::End, tag);
        }
        self.open.pop();
        is_inline || is_hidden
    }

    pub fn end_paragraph(&mut self, text: &str, units: &mut Vec<Unit>) {
        if self.is_hidden() {
            return;
        }
        if mem::take(&mut self.has_words) {
            for unit in paragraph::units(text, &self.parts, self.dialect) {
                units.push(Unit { follows_on: mem::replace(&mut self.follows_on, true), ..unit });
            }
        }
        self.parts.clear();
    }

    /// Settles all before the paragraph, which the next window then starts with.
    pub fn settle(&mut self, found: &mut Found) {
        found.done = self.parts.first().map_or(self.read, |part| part.source.start);
        self.read -= found.done;
        for Part { source, .. } in &mut self.parts {
            *source = source.start - found.done..source.end - found.done;
        }
    }
}
