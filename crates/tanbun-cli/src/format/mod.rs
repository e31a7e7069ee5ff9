//! The output formats.

mod json;
pub mod page;

use tanbun::{Analysis, Translation};

use crate::prose::{Line, Spelling, split_ending};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// The input as it was, with its prose rewritten
    #[default]
    Text,
    /// One line for each sentence of the result
    Lines,
    /// One JSON object for each line of prose, with its pieces and their offsets
    Jsonl,
    /// One page on which to review and correct the result
    Html,
}

#[derive(Clone, Copy)]
pub struct Format {
    pub style: Style,
    pub page: page::Settings,
}

/// All that is known of one line of prose.
pub struct Record<'a> {
    pub line: Line<'a>,
    pub analysis: Analysis,
    pub translation: Option<Translation>,
}

impl Format {
    pub fn write(self, record: Record, out: &mut String) {
        match (self.style, &record.translation) {
            (Style::Text, Some(translation)) => record.line.write_translated(&translation.text, out),
            (Style::Text, None) => record.line.write_edited(&record.analysis.pieces, out),
            (Style::Lines, _) => lines(&record, out),
            (Style::Jsonl, _) => json::write(record, out),
            (Style::Html, _) => page::write(&record, self.page, out),
        }
    }
}

/// A table keeps its rows. Of any other document only the prose is written.
fn lines(Record { line, analysis, translation }: &Record, out: &mut String) {
    let texts: Vec<&str> = match translation {
        Some(translation) if translation.pieces.len() < 2 => vec![&translation.text],
        Some(translation) => translation.pieces.iter().map(String::as_str).collect(),
        None if analysis.pieces.is_empty() => vec![""],
        None => analysis.pieces.iter().map(|piece| piece.text.as_str()).collect(),
    };
    for (index, &text) in texts.iter().enumerate() {
        let is_last = index + 1 == texts.len();
        match line.spelling() {
            Spelling::Plain => {
                let ending = split_ending(line.after()).1;
                out.extend([text, if ending.is_empty() && !is_last { "\n" } else { ending }]);
            }
            Spelling::Cell(cell) => {
                cell.write_row(line.document(), &line.text, text, out);
                let is_row_done = is_last && cell.row.source.end == line.end();
                if !out.ends_with(['\n', '\r']) && !is_row_done {
                    out.push('\n');
                }
            }
            Spelling::CopiedRow => out.extend([line.source(), line.after()]),
            Spelling::Replaced(_) => {}
            Spelling::Json | Spelling::Markup(_) | Spelling::CData => out.extend([text, "\n"]),
        }
    }
}
