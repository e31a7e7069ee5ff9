//! Plain lines, and paragraphs that are wrapped over several.

use std::mem;

use super::decode::MAX_LINE_BYTES;
use super::scan::{Fault, Found, MAX_RECORD_BYTES, Scanner, WholeLine, Window};
use crate::prose::{Spelling, Unit};

/// How far back a wrapped address or number is recognised.
const MAX_WORD_BYTES: usize = 256;

#[derive(Default)]
pub struct Lines {
    has_begun: bool,
}

impl Scanner for Lines {
    fn scan(&mut self, window: Window, found: &mut Found) -> Result<(), Fault> {
        for line in window.lines(0) {
            let follows_on = mem::replace(&mut self.has_begun, true);
            found.units.push(Unit { follows_on, ..Unit::new(line.range(), Spelling::Plain) });
            found.done = line.next;
        }
        Ok(())
    }

    fn limit(&self) -> (usize, &'static str) {
        (MAX_LINE_BYTES, ", with no line feed")
    }
}

#[derive(Default)]
pub struct Wrapped {
    has_begun: bool,
}

impl Scanner for Wrapped {
    fn scan(&mut self, window: Window, found: &mut Found) -> Result<(), Fault> {
        let mut lines = window.lines(0).peekable();
        while let Some(mut last) = lines.next() {
            let (start, mut joined) = (last.start, None);
            while let Some(line) = lines.next_if(|line| continues(&last, line)) {
                let text: &mut String = joined.get_or_insert_with(|| last.text.into());
                let words = line.text.trim_start();
                text.truncate(text.trim_end().len());
                if needs_space(text, words) {
                    text.push(' ');
                }
                *text += words;
                last = line;
            }
            if lines.peek().is_none() && !window.ended && !last.is_blank() {
                break;
            }
            let follows_on = mem::replace(&mut self.has_begun, true);
            found.units.push(Unit { text: joined, follows_on, ..Unit::new(start..last.range().end, Spelling::Plain) });
            found.done = last.next;
        }
        Ok(())
    }

    fn limit(&self) -> (usize, &'static str) {
        (MAX_RECORD_BYTES, ", with no end of a paragraph")
    }
}

fn continues(last: &WholeLine, line: &WholeLine) -> bool {
    if last.is_blank() || line.is_blank() {
        return false;
    }
    let indent = |text: &str| text.len() - text.trim_start().len();
    let (old, new) = (indent(last.text), indent(line.text));
    // The same ASCII indent again is a margin, unless a sentence has just ended.
    let is_margin = line.text[..new].is_ascii() && !last.text.trim_end().ends_with(['。', '．', '！', '？', '」']);
    new == 0 || new < old || new == old && is_margin
}

/// Whether a line break between these stood for a space. In Japanese it does not, nor in a number or an address.
pub fn needs_space(before: &str, after: &str) -> bool {
    let word = before.bytes().rev().take(MAX_WORD_BYTES).take_while(u8::is_ascii_graphic).count();
    let word = &before[before.len() - word..];
    let is_figure = |c: char| c.is_ascii_digit() || c == ',' || c == '.';
    let is_number = word.chars().all(is_figure) && after.starts_with(is_figure);
    !word.is_empty() && after.starts_with(|c: char| c.is_ascii_graphic()) && !is_number && !word.contains("://")
}
