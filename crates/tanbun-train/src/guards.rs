//! What each guard costs and saves.

use std::io::Write;

use anyhow::Result;
use tanbun::{Model, Options, Splitter, training};

use crate::corpus::Labelled;
use crate::score::{Figure, Score};

/// A Markdown table of what changes when one guard at a time is switched off.
pub fn print(model: &Model, sentences: &[Labelled], out: &mut impl Write) -> Result<()> {
    let splitter = || Splitter::new(Options { min_length: 0, ..Options::with_model(model.clone()) });
    let count = |splitter: Splitter| {
        let score = Score::of(&splitter, sentences);
        let (cuts, frames) = (score.share(Figure::CutPrecision), score.share(Figure::FramesLost));
        [cuts.hits, cuts.total - cuts.hits, frames.hits].map(|count| count as i64)
    };
    let guarded = count(splitter()?);
    writeln!(
        out,
        "| guard | right cuts that it costs | wrong cuts that it saves | lost frames among those |\n|---|---|---|---|"
    )?;
    for guard in training::guards() {
        let lifted = count(training::without_guard(splitter()?, guard));
        let [right, wrong, frames] = std::array::from_fn(|index| lifted[index] - guarded[index]);
        writeln!(out, "| `{}` | {right} | {wrong} | {frames} |", guard.name())?;
    }
    Ok(())
}
