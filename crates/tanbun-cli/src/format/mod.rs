//! The output formats.

mod html;
mod json;

use tanbun::{Analysis, Translation};

use crate::input::Line;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// One line for each line
    #[default]
    Text,
    /// One line for each piece
    Lines,
    /// One JSON object for each line, with its pieces and their offsets
    Jsonl,
    /// One page for review, with source and result side by side
    Html,
}

/// All that is known of one input line.
pub struct Record<'a> {
    pub line: Line<'a>,
    pub analysis: Analysis,
    pub translation: Option<Translation>,
}

impl Format {
    /// What stands before the first record, and after the last.
    pub fn frame(self) -> (&'static str, &'static str) {
        if self == Self::Html { html::frame() } else { ("", "") }
    }

    pub fn write(self, record: Record, out: &mut String) {
        match self {
            Self::Text => text(&record, out),
            Self::Lines => lines(&record, out),
            Self::Jsonl => json::write(record, out),
            Self::Html => html::write(&record, out),
        }
    }
}

fn text(Record { line, analysis: Analysis { pieces, .. }, translation }: &Record, out: &mut String) {
    line.write(out, |out| match translation {
        Some(translation) => *out += &translation.text,
        None => out.extend(pieces.iter().map(|piece| piece.text.as_str())),
    });
    *out += line.ending;
}

fn lines(record @ Record { line, analysis: Analysis { pieces, .. }, translation }: &Record, out: &mut String) {
    if pieces.len() < 2 {
        return text(record, out);
    }
    for (index, piece) in pieces.iter().enumerate() {
        line.write(out, |out| *out += translation.as_ref().map_or(&piece.text, |it| &it.pieces[index]));
        *out += if line.ending.is_empty() && index + 1 < pieces.len() { "\n" } else { line.ending };
    }
}
