//! Messages about a run that goes on.

use std::fmt::Display;
use std::io::{self, Write};

const EXCERPT_CHARS: usize = 400;

/// A closed standard error must not stop the run.
pub fn remark(text: impl Display) {
    let _ = io::stderr().write_all(format!("tanbun: {text}\n").as_bytes());
}

/// The start of someone else's text, on one line, and with nothing that a terminal would obey.
pub fn excerpt(text: &str) -> String {
    let words: Vec<&str> =
        text.split(|c: char| c.is_control() || c.is_whitespace()).filter(|word| !word.is_empty()).collect();
    let mut line = words.join(" ");
    if let Some((end, _)) = line.char_indices().nth(EXCERPT_CHARS) {
        line.replace_range(end.., "…");
    }
    line
}
