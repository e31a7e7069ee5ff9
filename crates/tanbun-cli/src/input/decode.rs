//! From bytes to text.

use std::io::{self, Read};
use std::mem;

use anyhow::{Result, anyhow};
use encoding_rs::{DecoderResult, Encoding, ISO_2022_JP};
use memchr::{memchr_iter, memrchr};

pub const READ_BYTES: usize = 1 << 16;
pub const MAX_LINE_BYTES: usize = 1 << 28;

pub fn encoding_named(label: &str) -> Option<&'static Encoding> {
    // The names that Python and iconv have taught people, but that the Encoding Standard lacks.
    let label = match label.to_ascii_lowercase().as_str() {
        "cp932" => "shift_jis",
        "euc_jp" | "eucjp" => "euc-jp",
        _ => label,
    };
    Encoding::for_label_no_replacement(label.as_bytes())
}

pub struct Decoder<R> {
    reader: R,
    decoder: encoding_rs::Decoder,
    /// What to do about bytes that do not decode.
    hint: &'static str,
    bytes: Vec<u8>,
    /// The first four bytes.
    head: Vec<u8>,
    only_ascii: bool,
    pub ended: bool,
}

impl<R: Read> Decoder<R> {
    /// A byte-order mark overrides `encoding`, and is no part of the text.
    pub fn new(reader: R, encoding: &'static Encoding, hint: &'static str) -> Self {
        let (decoder, bytes) = (encoding.new_decoder(), vec![0; READ_BYTES]);
        Self { reader, decoder, hint, bytes, head: Vec::new(), only_ascii: true, ended: false }
    }

    pub fn has_byte_order_mark(&self) -> bool {
        Encoding::for_bom(&self.head).is_some()
    }

    /// Appends one read's text, up to a fault if there is one.
    pub fn read(&mut self, out: &mut String) -> Result<(), String> {
        let count = match self.reader.read(&mut self.bytes) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Err("the file is cut short".into()),
            result => result.map_err(|error| error.to_string())?,
        };
        self.ended = count == 0;
        self.head.extend(self.bytes[..count].iter().take(4 - self.head.len()));
        // UTF-32 can pass for UTF-16 or UTF-8 that is full of NULs.
        if matches!(self.head[..], [_, _, 0, 0] | [0, 0, _, _]) && self.head != [0; 4] {
            return Err("looks like UTF-32, which --encoding does not offer; save it as UTF-8".into());
        }
        // The decoder touches all of its string's spare room, which for `out` could be a huge line's worth.
        let room = self.decoder.max_utf8_buffer_length_without_replacement(count).expect("a read is small");
        let mut text = String::with_capacity(room);
        let (result, _) =
            self.decoder.decode_to_string_without_replacement(&self.bytes[..count], &mut text, self.ended);
        let encoding = self.decoder.encoding();
        if let Some(at) = self.shift_to_kanji(&text).filter(|_| encoding != ISO_2022_JP) {
            *out += &text[..at];
            return Err(format!("looks like ISO-2022-JP, not {}; {}", encoding.name(), self.hint));
        }
        *out += &text;
        match result {
            DecoderResult::InputEmpty => Ok(()),
            _ => Err(format!("not valid {}; {}", encoding.name(), self.hint)),
        }
    }

    /// ISO-2022-JP is all ASCII, so it is valid UTF-8. After real Japanese, its escape is only a stray.
    fn shift_to_kanji(&mut self, text: &str) -> Option<usize> {
        if !self.only_ascii {
            return None;
        }
        self.only_ascii = text.is_ascii();
        let ascii = text.split(|c: char| !c.is_ascii()).next()?;
        ascii.find("\x1B$").into_iter().chain(ascii.find("\x1B(I")).min()
    }
}

/// The lines that one read completed.
pub struct WholeLines {
    pub text: String,
}

/// A stream as whole lines. The lines before a fault come first, then the fault, then nothing.
pub struct Decoded<R> {
    name: String,
    decoder: Decoder<R>,
    /// The line that has not ended yet, and its number.
    rest: String,
    line: usize,
    fault: Option<String>,
}

impl<R: Read> Decoded<R> {
    pub fn new(name: &str, reader: R, encoding: &'static Encoding, hint: &'static str) -> Self {
        let decoder = Decoder::new(reader, encoding, hint);
        Self { name: name.into(), decoder, rest: String::new(), line: 1, fault: None }
    }

    /// Reads once, and says how much of `rest` is now whole lines.
    fn advance(&mut self) -> usize {
        let old = self.rest.len();
        self.fault = self.decoder.read(&mut self.rest).err();
        if self.decoder.ended && self.fault.is_none() {
            return self.rest.len();
        }
        let whole = memrchr(b'\n', &self.rest.as_bytes()[old..]).map_or(0, |last| old + last + 1);
        if self.rest.len() - whole > MAX_LINE_BYTES {
            self.fault = Some(format!("longer than {} MiB, with no line feed", MAX_LINE_BYTES >> 20));
        }
        whole
    }
}

impl<R: Read> Iterator for Decoded<R> {
    type Item = Result<WholeLines>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.decoder.ended && self.fault.is_none() {
            let whole = self.advance();
            if whole > 0 {
                let rest = self.rest.split_off(whole);
                let text = mem::replace(&mut self.rest, rest);
                self.line += memchr_iter(b'\n', text.as_bytes()).count();
                return Some(Ok(WholeLines { text }));
            }
        }
        self.decoder.ended = true;
        self.fault.take().map(|cause| Err(anyhow!("{}: line {}: {cause}", self.name, self.line)))
    }
}
