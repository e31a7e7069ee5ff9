//! What the first rows of a table say: its delimiter, and where the named columns are.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::Arc;

use super::rows::Rows;
use crate::input::scan::{Fault, Window};
use crate::input::wanted::list;
use crate::prose::unquote;

/// The header must be among so many rows that are not empty.
const HEAD_ROWS: usize = 20;

#[derive(Clone, Debug)]
pub enum Column {
    Number(NonZeroUsize),
    Name(String),
}

impl FromStr for Column {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            return text.parse().map(Self::Number).or(Err("expected a name, or a number from 1"));
        }
        Ok(Self::Name(text.trim().into()))
    }
}

pub struct Layout {
    pub delimiter: u8,
    /// The index of each chosen column, in order, with its name or number.
    pub chosen: Vec<(usize, Arc<str>)>,
    /// How many bytes the header and what is above it take.
    pub head_bytes: usize,
    /// How many cells the header has, if a column is named.
    pub width: Option<usize>,
}

/// The first rows, as one delimiter parts them.
struct Reading {
    delimiter: u8,
    /// The cells of each, and where it ends.
    rows: Vec<(Vec<String>, usize)>,
    is_complete: bool,
    fault: Option<Fault>,
}

/// The layout, unless more must be read first. Of delimiters that fit equally, the first is taken.
pub fn layout(window: Window, delimiters: &[u8], columns: &[Column]) -> Result<Option<Layout>, Fault> {
    let Some(first) = window.lines(0).find(|line| !line.is_blank()) else {
        return Ok(window.ended.then(|| Layout {
            delimiter: delimiters[0],
            chosen: Vec::new(),
            head_bytes: 0,
            width: None,
        }));
    };
    // Excel's own way to name the delimiter.
    let named = first.text.strip_prefix("sep=").map(str::as_bytes).filter(|sign| sign.len() == 1);
    let (delimiters, head_bytes) = named.map_or((delimiters, 0), |sign| (sign, first.next));
    let mut readings: Vec<_> = delimiters.iter().map(|&delimiter| Reading::new(window, delimiter)).collect();
    readings.sort_by_key(|reading| Reverse(reading.fit(delimiters[0])));
    let is_complete = readings.iter().all(|reading| reading.is_complete);

    if !columns.is_empty() && columns.iter().all(|column| matches!(column, Column::Number(_))) {
        let mut present = delimiters.iter().filter(|sign| first.text.as_bytes().contains(sign));
        let is_plain = delimiters.len() == 1 || present.next() == delimiters.first() && present.next().is_none();
        let delimiter = if is_plain { delimiters[0] } else { readings[0].delimiter };
        let chosen = choose(columns, &[]).unwrap_or_default();
        return Ok((is_plain || is_complete).then_some(Layout { delimiter, chosen, head_bytes, width: None }));
    }
    for Reading { delimiter, rows, .. } in readings.iter().filter(|_| !columns.is_empty()) {
        for (cells, end) in rows {
            let Some(chosen) = choose(columns, cells) else { continue };
            if let Some((_, name)) =
                chosen.iter().find(|(_, name)| cells.iter().filter(|it| ***it == **name).count() > 1)
            {
                return Err(Fault::new(end - 1, format!("several columns are called {name:?}; give a number")));
            }
            return Ok(Some(Layout { delimiter: *delimiter, chosen, head_bytes: *end, width: Some(cells.len()) }));
        }
    }
    if is_complete { Err(readings.swap_remove(0).refusal(columns)) } else { Ok(None) }
}

/// The chosen columns, if this header has all their names.
fn choose(columns: &[Column], header: &[String]) -> Option<Vec<(usize, Arc<str>)>> {
    let place = |column: &Column| match column {
        Column::Number(number) => Some((number.get() - 1, number.to_string().into())),
        Column::Name(name) => find(header, name).map(|index| (index, header[index].as_str().into())),
    };
    let mut chosen: Vec<_> = columns.iter().map(place).collect::<Option<_>>()?;
    chosen.sort();
    chosen.dedup_by_key(|(index, _)| *index);
    Some(chosen)
}

fn find(header: &[String], name: &str) -> Option<usize> {
    let exact = header.iter().position(|cell| cell == name);
    exact.or_else(|| header.iter().position(|cell| cell.eq_ignore_ascii_case(name)))
}

impl Reading {
    fn new(window: Window, delimiter: u8) -> Self {
        let mut reading = Self { delimiter, rows: Vec::new(), is_complete: true, fault: None };
        let (mut rows, mut at) = (Rows::new(delimiter), 0);
        while reading.rows.len() < HEAD_ROWS {
            let row = match rows.read(window, at) {
                Ok(Some(row)) => row,
                Ok(None) => return Self { is_complete: window.ended, ..reading },
                Err(fault) => return Self { fault: Some(fault), ..reading },
            };
            at = row.source.end;
            let cells: Vec<String> = row.cells.into_iter().map(|it| unquote(&window.text[it]).trim().into()).collect();
            if cells.iter().any(|cell| !cell.is_empty()) {
                reading.rows.push((cells, at));
            }
        }
        reading
    }

    /// How many rows it parts into the same number of cells, and that number.
    fn fit(&self, usual_delimiter: u8) -> (usize, usize) {
        let widths = || self.rows.iter().map(|(cells, _)| cells.len()).filter(|&width| width > 1);
        let best = widths().map(|width| (widths().filter(|&other| other == width).count(), width)).max();
        // A semicolon here and there is only text.
        best.filter(|(rows, _)| self.delimiter == usual_delimiter || 2 * rows > self.rows.len()).unwrap_or_default()
    }

    fn refusal(self, columns: &[Column]) -> Fault {
        let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.is_empty()).count();
        let Some((header, end)) = self.rows.iter().min_by_key(|(cells, _)| Reverse(filled(cells))) else {
            return self.fault.unwrap_or(Fault::new(0, "the table has no header"));
        };
        let missing = columns.iter().find_map(|column| match column {
            Column::Name(name) if find(header, name).is_none() => Some(format!("no column is called {name:?}")),
            _ => None,
        });
        let cause = missing.unwrap_or("name the column with the prose by --column".into());
        Fault::new(end - 1, format!("{cause}; there are {}", list(header)))
    }
}
