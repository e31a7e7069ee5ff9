//! What is sent to the translator for one batch.

use anyhow::Result;
use tanbun::{Analysis, Segments};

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
    pub analysis: Analysis,
    pub segments: Segments,
}

impl Request {
    pub fn new(work: &Work, batch: Result<Batch>) -> Self {
        let (mut text, mut lines) = (String::new(), Vec::new());
        let report = work.each_line(batch, |line, report| {
            let analysis = work.analyse(&line, report);
            let segments = work.splitter.segments_of(&analysis.pieces);
            text.extend(segments.iter().flat_map(|segment| [segment, "\n"]));
            lines.push(Waiting { line: line.into_owned(), analysis, segments });
        });
        Self { text, lines, report }
    }
}
