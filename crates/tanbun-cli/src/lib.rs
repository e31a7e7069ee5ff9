//! The `tanbun` command: a filter, and a wrapper around a translator.

mod args;
mod explain;
mod filter;
mod format;
mod input;
mod output;
mod parallel;
mod prose;
mod sentence;
mod settings;
mod stats;
mod translate;
mod work;

use std::ffi::OsString;
use std::io::{self, Write};

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use crate::args::{Args, Command};
use crate::input::Inputs;
use crate::output::{ClosedPipe, Output};
use crate::work::Work;

/// Runs the command with these arguments, of which the first is its name, and returns its exit code.
pub fn main(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    match run(Args::parse_from(arguments)) {
        Err(error) if !error.is::<ClosedPipe>() => {
            let _ = writeln!(io::stderr(), "tanbun: {error:#}");
            1
        }
        _ => 0,
    }
}

fn run(mut args: Args) -> Result<()> {
    if let Some(shell) = args.completions {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Args::command(), "tanbun", &mut script);
        return output::print(&script);
    }
    if args.notices {
        return output::print((tanbun::NOTICES.join("\n") + "\n" + include_str!("../CRATE-NOTICES")).as_bytes());
    }
    if let Some(Command::Translate { lists, .. }) = &mut args.command {
        args.lists.append(lists);
    }

    let inputs = Inputs::new(&args.lists.files, args.input, &args.lists.selection, args.encoding);
    if let Some(message) = inputs.misfit() {
        Args::command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    let size = inputs.size()?;
    let work = Work::new(&args)?;
    let mut output = Output::new(&args, size);
    let (batches, threads) = (inputs.batches(), args.threads.into());
    let result = match &args.command {
        Some(Command::Translate { translator, .. }) => translate::run(translator, work, batches, threads, &mut output),
        None => filter::run(work, batches, threads, &mut output),
    };
    output.finish(result)
}
