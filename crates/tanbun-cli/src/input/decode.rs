//! From bytes to batches of whole lines.

use std::io::{self, Read};
use std::mem;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use encoding_rs::{Decoder, DecoderResult, Encoding};
use memchr::{memchr, memchr_iter, memrchr};

const READ_BYTES: usize = 1 << 16;
const MAX_LINE_BYTES: usize = 1 << 28;

/// The lines that one read completed. It never waits for more, so a person or a co-process is answered at once.
pub struct Batch {
    pub file: Arc<str>,
    /// The number of its first line in the file, from 1.
    pub first_line: usize,
    /// LF, or CR in a file that has no LF at all, as older spreadsheets on the Mac save.
    pub newline: char,
    /// How many tabs the file's first line has.
    pub tabs: usize,
    /// How many bytes of all the files had been read by its end.
    pub position: u64,
    pub text: String,
}

/// The batches of one stream. The lines before a fault come first, then the fault, then nothing.
pub struct Decoded<R> {
    file: Arc<str>,
    reader: R,
    decoder: Decoder,
    /// What to do about bytes that do not decode.
    hint: &'static str,
    bytes: Vec<u8>,
    /// The line that has not ended yet, and its number.
    rest: String,
    line: usize,
    tabs: Option<usize>,
    ended: bool,
    fault: Option<String>,
}

impl<R: Read> Decoded<R> {
    /// A byte-order mark overrides `encoding`, and is no part of the text.
    pub fn new(file: &str, reader: R, encoding: &'static Encoding, hint: &'static str) -> Self {
        let (file, decoder, bytes, rest) = (file.into(), encoding.new_decoder(), vec![0; READ_BYTES], String::new());
        Self { file, reader, decoder, hint, bytes, rest, line: 1, tabs: None, ended: false, fault: None }
    }

    /// Appends one read's text to `rest`.
    fn read(&mut self) -> Result<(), String> {
        let count = match self.reader.read(&mut self.bytes) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Err("the file is cut short".into()),
            result => result.map_err(|error| error.to_string())?,
        };
        self.ended = count == 0;
        // The decoder touches all of its string's spare room, which for `rest` could be a huge line's worth.
        let room = self.decoder.max_utf8_buffer_length_without_replacement(count).expect("a read is small");
        let mut text = String::with_capacity(room);
        let (result, _) =
            self.decoder.decode_to_string_without_replacement(&self.bytes[..count], &mut text, self.ended);
        self.rest += &text;
        match result {
            DecoderResult::InputEmpty => Ok(()),
            _ => Err(format!("not valid {}; {}", self.decoder.encoding().name(), self.hint)),
        }
    }

    /// Reads once, and says how much of `rest` is now whole lines.
    fn advance(&mut self) -> usize {
        let old = self.rest.len();
        self.fault = self.read().err();
        let new = &self.rest.as_bytes()[old..];
        if old + memchr(b'\n', new).unwrap_or(new.len()) > MAX_LINE_BYTES {
            self.fault = Some(format!("longer than {} MiB, with no line feed", MAX_LINE_BYTES >> 20));
        } else if self.ended && self.fault.is_none() {
            return self.rest.len();
        } else if let Some(last) = memrchr(b'\n', new) {
            return old + last + 1;
        }
        0
    }
}

impl<R: Read> Iterator for Decoded<R> {
    type Item = Result<Batch>;

    fn next(&mut self) -> Option<Result<Batch>> {
        while !self.ended && self.fault.is_none() {
            let whole = self.advance();
            if whole > 0 {
                let rest = self.rest.split_off(whole);
                let text = mem::replace(&mut self.rest, rest);
                let newline = if self.ended && self.line == 1 && text.contains('\r') { '\r' } else { '\n' };
                let first = text.split(newline).next().unwrap_or_default();
                let tabs = *self.tabs.get_or_insert_with(|| first.matches('\t').count());
                let first_line = self.line;
                self.line += memchr_iter(b'\n', text.as_bytes()).count();
                return Some(Ok(Batch { file: self.file.clone(), first_line, newline, tabs, position: 0, text }));
            }
        }
        self.ended = true;
        self.fault.take().map(|cause| Err(anyhow!("{}: line {}: {cause}", self.file, self.line)))
    }
}
