//! What the threads do with a batch, for the filter and for `translate` alike.

use std::num::NonZeroUsize;

use anyhow::Result;
use tanbun::{Analysis, Splitter};

use crate::args::Args;
use crate::format::Format;
use crate::input::{Batch, Line};
use crate::stats::Stats;
use crate::{explain, settings};

pub struct Work {
    pub splitter: Splitter,
    pub format: Format,
    column: Option<NonZeroUsize>,
    counts: bool,
    explains: bool,
}

/// What a batch yields besides its output.
#[derive(Default)]
pub struct Report {
    pub stats: Stats,
    /// For standard error.
    pub explanation: String,
    /// How many bytes of the input are done with it.
    pub position: u64,
    /// What ended it early. The lines before are still written.
    pub fault: Option<anyhow::Error>,
}

impl Work {
    pub fn new(args: &Args) -> Result<Self> {
        Ok(Self {
            splitter: settings::splitter(args)?,
            format: args.format,
            column: args.column,
            counts: args.stats,
            explains: args.explains_on_stderr(),
        })
    }

    /// Whether the rewritten text is not enough.
    pub fn needs_pieces(&self) -> bool {
        self.format != Format::Text || self.counts || self.explains
    }

    pub fn each_line(&self, batch: Result<Batch>, mut visit: impl FnMut(Line, &mut Report)) -> Report {
        let mut report = Report::default();
        let result = batch.and_then(|batch| {
            report.position = batch.position;
            batch.lines(self.column).try_for_each(|line| line.map(|line| visit(line, &mut report)))
        });
        Report { fault: result.err(), ..report }
    }

    pub fn analyse(&self, line: &Line, report: &mut Report) -> Analysis {
        let analysis = self.splitter.analyse(&line.text);
        if self.counts {
            report.stats.count(&line.text, &analysis.pieces);
        }
        if self.explains {
            explain::write(line, &analysis.pieces, &mut report.explanation);
        }
        analysis
    }
}
