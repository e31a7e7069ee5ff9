//! What is sent to the translator for one batch.

use anyhow::Result;
use tanbun::Piece;

use crate::input::{Batch, Line};
use crate::work::{Report, Work};

pub struct Request {
    /// One piece a line.
    pub text: String,
    pub lines: Vec<Waiting>,
    pub report: Report,
}

/// A line whose pieces are with the translator.
pub struct Waiting {
    pub line: Line<'static>,
    pub pieces: Vec<Piece>,
    /// How many answers it needs.
    pub sent: usize,
}

impl Request {
    pub fn new(work: &Work, batch: Result<Batch>) -> Self {
        let (mut text, mut lines) = (String::new(), Vec::new());
        let report = work.each_line(batch, |line, report| {
            let pieces = work.pieces(&line, report);
            let mut sent = 0;
            for sentence in pieces.iter().filter_map(sentence) {
                push_line(sentence, &mut text);
                sent += 1;
            }
            lines.push(Waiting { line: line.into_owned(), pieces, sent });
        });
        Self { text, lines, report }
    }
}

/// What the translator gets of a piece: nothing of a blank one, for which it would invent text.
pub fn sentence(piece: &Piece) -> Option<&str> {
    Some(piece.text.trim_matches(|c: char| c.is_whitespace() || breaks_line(c))).filter(|text| !text.is_empty())
}

/// Where some translator would see the end of a line, and answer twice. These are Python's.
fn breaks_line(c: char) -> bool {
    matches!(c, '\x0B'..='\r' | '\x1C'..='\x1E' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn push_line(sentence: &str, out: &mut String) {
    // Looking for their first bytes is several times faster than decoding every character.
    if sentence.bytes().fold(false, |found, byte| found | (byte < b' ') | (byte == 0xC2) | (byte == 0xE2)) {
        *out += &sentence.replace(breaks_line, " ");
    } else {
        *out += sentence;
    }
    out.push('\n');
}
