//! One batch of the input, split and ready to be asked about.

use anyhow::Result;
use tanbun::{Analysis, Segments};

use crate::input::{Batch, Line};
use crate::work::{Report, Work};

pub struct Request {
    pub lines: Vec<Waiting>,
    pub report: Report,
}

/// A line that waits for its translation.
pub struct Waiting {
    pub line: Line<'static>,
    pub analysis: Analysis,
    pub segments: Segments,
    /// One place for each segment. Those that the cache could not fill are for the translator.
    pub answers: Vec<Option<String>>,
}

impl Request {
    pub fn new(work: &Work, batch: Result<Batch>) -> Self {
        let mut lines = Vec::new();
        let report = work.each_line(batch, |line, report| {
            let analysis = work.analyse(&line, report);
            let segments = work.splitter.segments_of(&analysis.pieces);
            lines.push(Waiting { line: line.into_owned(), analysis, segments, answers: Vec::new() });
        });
        Self { lines, report }
    }
}
