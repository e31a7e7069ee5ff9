//! A cell of a table.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

/// What makes a spreadsheet run a cell as a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub struct Row {
    /// All of it, with its ending.
    pub source: Range<usize>,
    /// Each with its quotes.
    pub cells: Vec<Range<usize>>,
    pub delimiter: u8,
}

/// The cell that a line is in.
pub struct Cell {
    pub row: Arc<Row>,
    pub index: usize,
    pub quoted: bool,
    /// Whether nothing but white space stands before the line in the cell.
    pub opens: bool,
}

/// What stands between the quotes of a cell that a spreadsheet quoted. It doubles those inside.
pub fn inside_quotes(cell: &str) -> Option<&str> {
    let inside = cell.strip_prefix('"')?.strip_suffix('"')?;
    (!inside.contains('"') || inside.split("\"\"").all(|part| !part.contains('"'))).then_some(inside)
}

pub fn unquote(cell: &str) -> Cow<'_, str> {
    inside_quotes(cell).map_or(cell.into(), |inside| inside.replace("\"\"", "\"").into())
}

impl Cell {
    /// Writes `text` in place of one line of the cell, which was `old`.
    pub fn write_line(&self, old: &str, text: &str, out: &mut String) {
        let is_tsv = self.row.delimiter == b'\t';
        // Most readers of a corpus take every tab for the end of a cell, quoted or not.
        let mut text = if is_tsv { text.replace('\t', " ") } else { text.into() };
        let first = |text: &str| text.trim_start().chars().next();
        if self.opens && text.trim_start().starts_with(FORMULA_SIGNS) && first(&text) != first(old) {
            text.insert(0, '\'');
        }
        // A cell that opened with a stray quotation mark is of a corpus, which quotes nothing.
        let needs_quotes = match is_tsv {
            true => text.starts_with('"') && !old.starts_with('"') || text.contains(['\n', '\r']),
            false => text.contains(['"', ',', ';', '\n', '\r']),
        };
        if self.quoted {
            *out += &text.replace('"', "\"\"");
        } else if needs_quotes {
            out.extend(["\"", &text.replace('"', "\"\""), "\""]);
        } else {
            *out += &text;
        }
    }

    /// Writes the whole row with `text` as this cell.
    pub fn write_row(&self, document: &str, old: &str, text: &str, out: &mut String) {
        let (row, cell) = (&self.row.source, &self.row.cells[self.index]);
        let quote = if self.quoted { "\"" } else { "" };
        out.extend([&document[row.start..cell.start], quote]);
        Self { row: self.row.clone(), opens: true, ..*self }.write_line(old, text, out);
        out.extend([quote, &document[cell.end..row.end]]);
    }

    pub fn others<'a>(&self, document: &'a str) -> Vec<Cow<'a, str>> {
        let others = self.row.cells.iter().enumerate().filter(|(index, _)| *index != self.index);
        others.map(|(_, cell)| unquote(&document[cell.clone()])).collect()
    }
}
