//! What the threads do with a batch, for the filter and for `translate` alike.

use anyhow::Result;
use tanbun::{Analysis, Splitter};

use crate::args::{Args, Command};
use crate::format::{Format, Style, page};
use crate::input::{Batch, Line};
use crate::stats::Stats;
use crate::{explain, settings};

pub struct Work {
    pub splitter: Splitter,
    pub format: Format,
    min_length: usize,
    translates: bool,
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
        let keeps_whole = matches!(&args.command, Some(Command::Translate { translator, .. }) if translator.no_split);
        let min_length = if keeps_whole { usize::MAX } else { args.min_length };
        let page = page::Settings { min_length, explains: args.explain, names_files: args.lists.files.len() > 1 };
        Ok(Self {
            splitter: settings::splitter(args)?,
            format: Format { style: args.format, page },
            min_length,
            translates: args.command.is_some(),
            counts: args.stats,
            explains: args.explains_on_stderr(),
        })
    }

    /// Whether the rewritten text is not enough.
    pub fn needs_pieces(&self) -> bool {
        self.format.style != Style::Text || self.counts || self.explains
    }

    pub fn each_line(&self, batch: Result<Batch>, mut visit: impl FnMut(Line, &mut Report)) -> Report {
        let mut report = Report::default();
        let result = batch.map(|batch| {
            report.position = batch.position;
            batch.each_line(|line| visit(line, &mut report));
        });
        Report { fault: result.err(), ..report }
    }

    /// For `translate`, the texts of the pieces hold the inline tags of HTML or XML. Their offsets never count those.
    pub fn analyse(&self, line: &Line, report: &mut Report) -> Analysis {
        let mut analysis = self.splitter.analyse(&line.text);
        if self.counts && line.spelling().is_prose() {
            report.stats.count(&line.text, &analysis);
        }
        if self.explains {
            explain::write(line, &analysis, self.min_length, &mut report.explanation);
        }
        if self.translates {
            line.spelling().show_tags(&line.text, line.source(), &mut analysis.pieces);
        }
        analysis
    }
}
