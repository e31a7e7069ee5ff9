//! A line, taken apart into the text to work on and what is only copied.

use std::borrow::Cow;
use std::num::NonZeroUsize;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::Batch;

pub struct Line<'a> {
    pub file: Arc<str>,
    pub number: usize,
    /// The whole line without its ending, or the chosen cell without its quotes.
    pub text: Cow<'a, str>,
    pub row: Option<Row<'a>>,
    pub ending: &'static str,
}

/// What surrounds the chosen cell, tabs included.
pub struct Row<'a> {
    pub before: Cow<'a, str>,
    pub after: Cow<'a, str>,
    quoted: bool,
}

impl Batch {
    pub fn lines(&self, column: Option<NonZeroUsize>) -> impl Iterator<Item = Result<Line<'_>>> {
        self.text.split_inclusive(self.newline).zip(self.first_line..).map(move |(line, number)| {
            let (text, ending) = split_ending(line);
            let mut line = Line { file: self.file.clone(), number, text: text.into(), row: None, ending };
            if let Some(column) = column.filter(|_| !text.trim().is_empty()) {
                let (cell, row) = cell(text, column, self.tabs).with_context(|| line.place())?;
                (line.text, line.row) = (cell, Some(row));
            }
            Ok(line)
        })
    }
}

pub fn split_ending(line: &str) -> (&str, &'static str) {
    ["\r\n", "\n", "\r"].into_iter().find_map(|ending| Some((line.strip_suffix(ending)?, ending))).unwrap_or((line, ""))
}

/// Every tab parts two cells, as in parallel corpora, where quotes need not pair up.
fn cell(row: &str, column: NonZeroUsize, usual_tabs: usize) -> Result<(Cow<'_, str>, Row<'_>)> {
    let opens_quote = |cell: &str| cell.starts_with('"') && !cell.matches('"').count().is_multiple_of(2);
    ensure!(
        !row.split('\t').any(opens_quote) || row.matches('\t').count() == usual_tabs,
        "a quoted cell seems to hold a tab or a line break, which --column cannot read"
    );
    let mut cells = row.split('\t');
    let start = cells.by_ref().take(column.get() - 1).map(|cell| cell.len() + 1).sum();
    let Some(cell) = cells.next() else {
        bail!("no column {column}: the line has {}, and only tabs part columns", row.split('\t').count());
    };
    // A spreadsheet puts a cell in quotes and doubles those inside.
    let inside = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    let inside = inside.filter(|inside| inside.split("\"\"").all(|part| !part.contains('"')));
    let row = Row { before: row[..start].into(), after: row[start + cell.len()..].into(), quoted: inside.is_some() };
    Ok((inside.map_or(cell.into(), |inside| inside.replace("\"\"", "\"").into()), row))
}

impl Line<'_> {
    /// Whether the line before, unless it is blank, belongs to the same running text.
    #[allow(dead_code)]
    pub fn follows_on(&self) -> bool {
        self.row.is_none() && self.number > 1
    }

    pub fn place(&self) -> String {
        format!("{}: line {}", self.file, self.number)
    }

    /// Writes the line, up to its ending, with whatever `fill` appends in place of its text.
    pub fn write(&self, out: &mut String, fill: impl FnOnce(&mut String)) {
        let Some(row) = &self.row else { return fill(out) };
        *out += &row.before;
        let start = out.len();
        fill(out);
        if row.quoted || out[start..].contains('\t') {
            // A translation's tab would shift the columns after it.
            let cell = out.split_off(start).replace('\t', " ");
            *out += &if row.quoted { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell };
        }
        *out += &row.after;
    }

    pub fn into_owned(self) -> Line<'static> {
        let own = |text: Cow<str>| Cow::Owned(text.into_owned());
        let row = self.row.map(|row| Row { before: own(row.before), after: own(row.after), quoted: row.quoted });
        Line { file: self.file, number: self.number, text: own(self.text), row, ending: self.ending }
    }
}
