//! The filter: lines in, rewritten lines out.

use anyhow::Result;

use crate::format::Record;
use crate::input::{Batch, Batches};
use crate::output::Output;
use crate::parallel;
use crate::work::{Report, Work};

pub fn run(work: Work, batches: Batches, threads: usize, output: &mut Output) -> Result<()> {
    for (text, mut report) in parallel::map(batches, threads, move |batch| rewrite(&work, batch))? {
        output.write(&text)?;
        output.note(&report);
        output.advance(report.position);
        report.fault.take().map_or(Ok(()), Err)?;
    }
    Ok(())
}

fn rewrite(work: &Work, batch: Result<Batch>) -> (String, Report) {
    let mut out = String::with_capacity(batch.as_ref().map_or(0, |batch| batch.text.len() * 9 / 8));
    let report = work.each_line(batch, |line, report| {
        if work.needs_pieces() {
            let analysis = work.analyse(&line, report);
            work.format.write(Record { line, analysis, translation: None }, &mut out);
        } else {
            line.write_rewritten(&work.splitter, &mut out);
        }
    });
    (out, report)
}
