//! CSV and TSV.

mod head;
mod rows;

use std::sync::Arc;

pub use self::head::Column;
use self::head::Layout;
use self::rows::Rows;
use super::scan::{Fault, Found, MAX_RECORD_BYTES, Scanner, Window};
use crate::prose::{Cell, Row, Spelling, Unit, inside_quotes, split_ending};

pub struct Table {
    delimiters: &'static [u8],
    columns: Vec<Column>,
    body: Option<(Layout, Rows)>,
}

impl Table {
    /// Spreadsheets also save with semicolons or tabs under this name.
    pub fn csv(columns: &[Column]) -> Self {
        Self { delimiters: b",;\t", columns: columns.into(), body: None }
    }

    pub fn tsv(columns: &[Column]) -> Self {
        Self { delimiters: b"\t", ..Self::csv(columns) }
    }
}

impl Scanner for Table {
    fn scan(&mut self, window: Window, found: &mut Found) -> Result<(), Fault> {
        if self.body.is_none() {
            let Some(layout) = head::layout(window, self.delimiters, &self.columns)? else { return Ok(()) };
            if layout.head_bytes > 0 {
                let head = split_ending(&window.text[..layout.head_bytes]).0;
                found.units.push(Unit::new(0..head.len(), Spelling::CopiedRow));
                found.done = layout.head_bytes;
            }
            let rows = Rows::new(layout.delimiter);
            self.body = Some((layout, rows));
        }
        while let Some((layout, rows)) = &mut self.body
            && let Some(row) = rows.read(window, found.done)?
        {
            let end = row.source.end;
            add_row(window.text, row, layout, &mut found.units)?;
            found.done = end;
        }
        Ok(())
    }

    fn limit(&self) -> (usize, &'static str) {
        (MAX_RECORD_BYTES, ", in one row; is a quotation mark left open?")
    }

    /// Older spreadsheets on the Mac end a row with CR, but a line inside a quoted cell with LF.
    fn newline(&self, before: &str) -> u8 {
        let is_in_quotes = !before.matches('"').count().is_multiple_of(2);
        if is_in_quotes && before.trim_end_matches('\r').contains('\r') { b'\r' } else { b'\n' }
    }
}

fn add_row(text: &str, row: Row, layout: &Layout, units: &mut Vec<Unit>) -> Result<(), Fault> {
    let (start, width) = (row.source.start, row.cells.len());
    let source = start..start + split_ending(&text[row.source.clone()]).0.len();
    if text[source.clone()].trim_start().is_empty() {
        units.push(Unit::new(source, Spelling::Plain));
        return Ok(());
    }
    let delimiter = char::from(layout.delimiter);
    let chosen = &layout.chosen[..layout.chosen.partition_point(|(index, _)| *index < width)];
    match (layout.width, layout.chosen.get(chosen.len())) {
        // Without a header, a short row is the only sign of a wrong number or delimiter.
        (None, Some((_, column))) => {
            let hint = "to pass a title or short rows, give the column's name";
            return Err(Fault::new(
                start,
                format!("no column {column}: {delimiter:?} parts the row into {width}; {hint}"),
            ));
        }
        (Some(usual), _)
            if row.cells.iter().skip(usual).any(|cell| !text[cell.clone()].trim_matches([' ', '"']).is_empty()) =>
        {
            let hint = format!("a cell that holds {delimiter:?} must be in quotes");
            return Err(Fault::new(start, format!("the row has {width} cells, and the header {usual}; {hint}")));
        }
        _ if chosen.is_empty() => units.push(Unit::new(source, Spelling::CopiedRow)),
        _ => {}
    }
    let row = Arc::new(row);
    for (index, name) in chosen {
        add_cell(text, &row, *index, name, units);
    }
    Ok(())
}

/// One unit for each line of a cell.
fn add_cell(text: &str, row: &Arc<Row>, index: usize, name: &Arc<str>, units: &mut Vec<Unit>) {
    let cell = &text[row.cells[index].clone()];
    let (inside, quoted) = inside_quotes(cell).map_or((cell, false), |inside| (inside, true));
    let first = row.cells[index].start + usize::from(quoted);
    let (mut start, mut opens) = (first, true);
    let newline = if quoted && !inside.contains('\n') { '\r' } else { '\n' };
    for with_return in inside.split(newline) {
        let line = split_ending(with_return).0;
        units.push(Unit {
            source: start..start + line.len(),
            text: (quoted && line.contains('"')).then(|| line.replace("\"\"", "\"")),
            spelling: Spelling::Cell(Cell { row: row.clone(), index, quoted, opens }),
            follows_on: start > first,
            field: Some(name.clone()),
        });
        start += with_return.len() + 1;
        opens &= line.trim_start().is_empty();
    }
}
