//! The rows of a table, and the cells of each.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::input::scan::{Fault, WholeLine, Window};
use crate::prose::{Row, inside_quotes};

/// In tab-separated text, a quotation mark that stays open for longer is a stray.
const MAX_OPEN_BYTES: usize = 1 << 20;

const MAX_CELLS: usize = 100_000;

pub struct Rows {
    reader: Reader,
    /// Where csv-core unquotes a cell. Only its range is used, since the cell is copied as it was.
    scratch: Vec<u8>,
    delimiter: u8,
    /// How many cells the last row with several had.
    usual_width: Option<usize>,
}

impl Rows {
    pub fn new(delimiter: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self { reader, scratch: vec![0; 1 << 12], delimiter, usual_width: None }
    }

    /// The row at `start`, unless more must be read first.
    pub fn read(&mut self, window: Window, start: usize) -> Result<Option<Row>, Fault> {
        let row = match self.delimiter {
            b'\t' => self.tab_separated(window, start),
            _ => self.of_spreadsheet(window, start)?,
        };
        match row.as_ref().map_or(0, |row| row.cells.len()) {
            0 | 1 => {}
            width @ 2..=MAX_CELLS => self.usual_width = Some(width),
            _ => return Err(Fault::new(start, format!("the row has more than {MAX_CELLS} cells"))),
        }
        Ok(row)
    }

    /// A row in which a quoted cell may hold anything.
    fn of_spreadsheet(&mut self, window: Window, start: usize) -> Result<Option<Row>, Fault> {
        let text = window.text;
        let (mut cells, mut at, mut is_last) = (Vec::new(), start, false);
        if start == text.len() {
            return Ok(None);
        }
        // csv-core would skip an empty row.
        if text[start..].starts_with(['\r', '\n']) {
            cells.push(start..start);
            (at, is_last) = (start + 1, true);
        }
        self.reader.reset();
        while !is_last && cells.len() <= MAX_CELLS {
            // People type a space after a comma.
            let padded = text[at..].trim_start_matches([' ', '\u{FEFF}']);
            if padded.starts_with('"') {
                at = text.len() - padded.len();
            }
            let cell_start = at;
            let cell_end = loop {
                if at == text.len() && !window.ended {
                    return Ok(None);
                }
                let (result, count, _) = self.reader.read_field(&text.as_bytes()[at..], &mut self.scratch);
                at += count;
                is_last = matches!(result, ReadFieldResult::Field { record_end: true } | ReadFieldResult::End);
                if is_last || matches!(result, ReadFieldResult::Field { .. }) {
                    // The delimiter was read too, unless the file ends here.
                    break if count == 0 { at } else { at - 1 };
                }
            };
            let mut cell = &text[cell_start..cell_end];
            if cell.starts_with('"') {
                cell = cell.trim_end_matches(' ');
                let cause = "a quoted cell is not closed, or has a quotation mark inside that is not doubled";
                inside_quotes(cell).ok_or_else(|| Fault::new(cell_start, cause))?;
            }
            cells.push(cell_start..cell_start + cell.len());
        }
        if text[..at].ends_with('\r') {
            if at == text.len() && !window.ended {
                return Ok(None);
            }
            at += usize::from(text[at..].starts_with('\n'));
        }
        Ok(Some(Row { source: start..at, cells, delimiter: self.delimiter }))
    }

    /// A spreadsheet quotes a cell that holds a tab or a line break. In a corpus every tab parts two cells, and
    /// quotation marks need not pair up. The number of cells tells the two apart.
    fn tab_separated(&mut self, window: Window, start: usize) -> Option<Row> {
        let mut lines = window.lines(start);
        let line = lines.next()?;
        let plain = of_corpus(&line);
        let stays_open = |cell: &str| cell.starts_with('"') && !cell.matches('"').count().is_multiple_of(2);
        if !plain.cells.iter().any(|cell| stays_open(&window.text[cell.clone()])) {
            return Some(plain);
        }
        let quoted = match self.of_spreadsheet(window, start) {
            Ok(Some(row)) if row.source.len() <= MAX_OPEN_BYTES => row,
            Ok(None) if window.text.len() - start <= MAX_OPEN_BYTES => return None,
            _ => return Some(plain),
        };
        let width = |line: WholeLine| line.text.matches('\t').count() + 1;
        let filled = |start| window.lines(start).filter(|line| !line.is_blank());
        let usual = match self.usual_width.or_else(|| filled(quoted.source.end).next().map(width)) {
            Some(usual) => usual,
            None if !window.ended => return None,
            None => quoted.cells.len(),
        };
        let is_corpus =
            usual > 1 && filled(start).take_while(|it| it.start < quoted.source.end).all(|it| width(it) == usual);
        Some(if is_corpus { plain } else { quoted })
    }
}

fn of_corpus(line: &WholeLine) -> Row {
    let (mut cells, mut start) = (Vec::new(), line.start);
    for cell in line.text.split('\t').take(MAX_CELLS + 1) {
        cells.push(start..start + cell.len());
        start += cell.len() + 1;
    }
    Row { source: line.start..line.next, cells, delimiter: b'\t' }
}
