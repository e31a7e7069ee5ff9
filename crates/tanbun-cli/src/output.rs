//! Standard output for data; standard error for progress, explanations and totals.

use std::io::{self, IsTerminal, Write};
use std::{fmt, mem};

use anyhow::{Result, anyhow};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::Args;
use crate::format::{Style, page};
use crate::stats::Stats;
use crate::work::Report;

/// Less input gets no progress bar.
const LONG_BYTES: u64 = 1 << 18;

/// The reader of the output has gone, as `head` does. That is no failure.
#[derive(Debug)]
pub struct ClosedPipe;

impl fmt::Display for ClosedPipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the output is closed")
    }
}

pub fn print(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => anyhow!(ClosedPipe),
        _ => anyhow!("standard output: {error}"),
    })
}

/// A closed standard error must not cut the data short.
fn remark(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

pub struct Output {
    /// What is still to be written before the first line.
    header: &'static str,
    is_page: bool,
    stats: Option<Stats>,
    bar: Option<ProgressBar>,
}

impl Output {
    pub fn new(args: &Args, size: Option<u64>) -> Self {
        // Other text on the same terminal would tear the bar. indicatif hides it where there is no terminal.
        let has_room = !io::stdout().is_terminal() && !args.explains_on_stderr();
        let bar = size.filter(|&size| size >= LONG_BYTES && has_room).map(|size| {
            let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {bytes}/{total_bytes}  {eta} left");
            ProgressBar::new(size)
                .with_style(style.expect("the template is valid"))
                .with_finish(ProgressFinish::AndClear)
        });
        let is_page = args.format == Style::Html;
        let header = if is_page { page::HEADER } else { "" };
        Self { header, is_page, stats: args.stats.then(Stats::default), bar }
    }

    pub fn write(&mut self, text: &str) -> Result<()> {
        print(mem::take(&mut self.header).as_bytes())?;
        print(text.as_bytes())
    }

    pub fn note(&mut self, report: &Report) {
        remark(&report.explanation);
        if let Some(stats) = &mut self.stats {
            stats.add(&report.stats);
        }
    }

    pub fn advance(&self, position: u64) {
        if let Some(bar) = &self.bar {
            bar.set_position(position);
        }
    }

    /// Ends the output of a run, and passes on how that went.
    pub fn finish(mut self, run: Result<()>) -> Result<()> {
        let ended = if self.is_page { self.write(&page::footer(run.as_ref().err())) } else { Ok(()) };
        run.and(ended)?;
        drop(self.bar);
        if let Some(stats) = self.stats {
            remark(&stats.to_string());
        }
        Ok(())
    }
}
