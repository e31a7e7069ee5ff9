//! What every input format does: it says which ranges of a text are prose.

use std::ops::Range;

use memchr::memchr;

use crate::prose::{Unit, split_ending};

/// The limit on what must be held whole of a document: a row, a record, a paragraph, a tag.
pub const MAX_RECORD_BYTES: usize = 1 << 26;
pub const MAX_DEPTH: usize = 1000;

pub trait Scanner: Send {
    /// Finds the prose in as much of the window as can be settled. The next window starts where this one is done.
    fn scan(&mut self, window: Window, found: &mut Found) -> Result<(), Fault>;

    /// How many bytes it may leave unsettled, and what to add to the message past that.
    fn limit(&self) -> (usize, &'static str);

    /// What ends the lines of a file that has this text before its first LF.
    fn newline(&self, _before: &str) -> u8 {
        b'\n'
    }
}

/// What has been read of a file and is not settled yet.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    pub text: &'a str,
    /// Whether the file ends with it.
    pub ended: bool,
    /// LF, or CR in a file that has no LF, as older spreadsheets on the Mac save.
    pub newline: u8,
}

#[derive(Default)]
pub struct Found {
    pub units: Vec<Unit>,
    /// How many bytes of the window are settled.
    pub done: usize,
}

/// What is wrong with a file, and at which byte of the window.
pub struct Fault {
    pub at: usize,
    pub cause: String,
}

impl Fault {
    pub fn new(at: usize, cause: impl Into<String>) -> Self {
        Self { at, cause: cause.into() }
    }

    pub fn too_deep(at: usize) -> Self {
        Self::new(at, format!("nested more than {MAX_DEPTH} deep"))
    }
}

pub struct WholeLine<'a> {
    /// Without its ending.
    pub text: &'a str,
    pub start: usize,
    /// Where the next line starts.
    pub next: usize,
}

impl WholeLine<'_> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

impl<'a> Window<'a> {
    /// The lines from `start` on that have been read to their end.
    pub fn lines(self, mut start: usize) -> impl Iterator<Item = WholeLine<'a>> {
        std::iter::from_fn(move || {
            let next = match memchr(self.newline, &self.text.as_bytes()[start..]) {
                Some(at) => start + at + 1,
                None if self.ended && start < self.text.len() => self.text.len(),
                None => return None,
            };
            let line = WholeLine { text: split_ending(&self.text[start..next]).0, start, next };
            start = next;
            Some(line)
        })
    }
}
