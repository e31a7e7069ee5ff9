//! One file, from its bytes to batches.

use std::io::Read;
use std::mem;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use memchr::{memchr, memchr_iter};

use super::decode::{Decoder, READ_BYTES};
use super::scan::{Fault, Found, Scanner, Window};
use crate::prose::{Batch, Spelling, Unit};

/// So much text with a CR and no LF shows that CR ends the file's lines.
const NEWLINE_BYTES: usize = 1 << 20;

/// The batches before a fault come first, then the fault, then nothing.
pub struct Stream<R> {
    file: Arc<str>,
    decoder: Decoder<R>,
    scanner: Box<dyn Scanner>,
    /// Whether a byte-order mark is still to be written, if the file has one.
    pub keeps_byte_order_mark: bool,
    /// Whether another file follows, whose first line must not join this one's last.
    pub is_followed: bool,
    /// What is not settled yet, and the number of the line on which it starts.
    text: String,
    line: usize,
    newline: Option<u8>,
    last_byte: Option<u8>,
    /// How much the last scan left unsettled, and whether that is all within one line.
    left: usize,
    left_in_line: bool,
    fault: Option<anyhow::Error>,
}

impl<R: Read> Stream<R> {
    pub fn new(file: &str, decoder: Decoder<R>, scanner: Box<dyn Scanner>) -> Self {
        Self {
            file: file.into(),
            decoder,
            scanner,
            keeps_byte_order_mark: false,
            is_followed: false,
            text: String::new(),
            line: 1,
            newline: None,
            last_byte: None,
            left: 0,
            left_in_line: true,
            fault: None,
        }
    }

    /// Reads until there is reason to scan.
    fn read(&mut self) -> Result<(), String> {
        loop {
            let old = self.text.len();
            let result = self.decoder.read(&mut self.text);
            let (all, new) = (self.text.as_bytes(), &self.text.as_bytes()[old..]);
            self.last_byte = new.last().copied().or(self.last_byte);
            let is_last = self.decoder.ended || result.is_err();
            if self.newline.is_none()
                && let Some(at) = memchr(b'\n', new)
            {
                self.newline = Some(self.scanner.newline(&self.text[..old + at]));
            } else if self.newline.is_none() && (is_last || all.len() > NEWLINE_BYTES) {
                self.newline = Some(if memchr(b'\r', all).is_some() { b'\r' } else { b'\n' });
            }
            let Some(newline) = self.newline else { continue };
            // A long record is scanned again only when it has doubled, which keeps the time linear.
            let has_grown = self.left <= READ_BYTES || all.len() > (2 * self.left).min(self.scanner.limit().0);
            if is_last || has_grown || self.left_in_line && memchr(newline, new).is_some() {
                return result;
            }
        }
    }

    fn advance(&mut self) -> Option<Batch> {
        let read = self.read();
        let (newline, ended) = (self.newline.unwrap_or(b'\n'), self.decoder.ended && read.is_ok());
        if ended && self.is_followed && self.last_byte.is_some_and(|last| last != newline) {
            self.text.push(newline.into());
        }
        let mut found = Found::default();
        let scanned = self.scanner.scan(Window { text: &self.text, ended, newline }, &mut found);
        self.left = self.text.len() - found.done;
        self.left_in_line = memchr(newline, &self.text.as_bytes()[found.done..]).is_none();

        let (limit, hint) = self.scanner.limit();
        let too_long =
            (self.left > limit).then(|| Fault::new(found.done, format!("longer than {} MiB{hint}", limit >> 20)));
        let unread = read.err().map(|cause| Fault::new(self.text.len(), cause));
        let first_line = self.line;
        let line_of = |text: &str, at: usize| first_line + memchr_iter(newline, &text.as_bytes()[..at]).count();
        let fault = scanned.err().or(unread).or(too_long);
        self.fault = fault.map(|it| anyhow!("{}: line {}: {}", self.file, line_of(&self.text, it.at), it.cause));
        self.line = line_of(&self.text, found.done);

        let Found { mut units, done } = found;
        // A fault may have left a record half scanned.
        units.retain(|unit| unit.source.end <= done);
        if done == 0 && !ended {
            return None;
        }
        if mem::take(&mut self.keeps_byte_order_mark) && self.decoder.has_byte_order_mark() {
            units.insert(0, Unit::new(0..0, Spelling::Replaced("\u{FEFF}")));
        }
        if units.is_empty() && done > 0 {
            units.push(Unit { follows_on: true, ..Unit::new(0..0, Spelling::Replaced("")) });
        }
        let rest = self.text.split_off(done);
        let text = mem::replace(&mut self.text, rest);
        (!units.is_empty()).then(|| Batch { file: self.file.clone(), first_line, newline, position: 0, text, units })
    }
}

impl<R: Read> Iterator for Stream<R> {
    type Item = Result<Batch>;

    fn next(&mut self) -> Option<Result<Batch>> {
        while !self.decoder.ended && self.fault.is_none() {
            if let Some(batch) = self.advance() {
                return Some(Ok(batch));
            }
        }
        self.decoder.ended = true;
        self.fault.take().map(Err)
    }
}
