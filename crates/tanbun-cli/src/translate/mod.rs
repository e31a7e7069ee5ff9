//! `tanbun translate`: one long-lived translator, between a thread that feeds it and one that drains it.
//!
//! Neither thread ever waits for the other, so it does not matter how much the translator reads before it answers.

mod args;
mod ledger;
mod request;

use std::io::Write;
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use anyhow::{Context, Result, ensure};
use encoding_rs::UTF_8;
use shared_child::SharedChild;

pub use self::args::{TRANSLATE_EXAMPLES, Translator};
use self::ledger::Ledger;
use self::request::{Request, Waiting};
use crate::input::{Batches, Decoded};
use crate::output::Output;
use crate::parallel;
use crate::work::{Report, Work};

enum Event {
    /// Sent before the translator sees these lines, so no answer can come before its question.
    Asked(Vec<Waiting>, Report),
    InputEnded,
    Answered(Result<String>),
    Exited(std::io::Result<ExitStatus>),
}

pub fn run(translator: &Translator, work: Work, batches: Batches, threads: usize, output: &mut Output) -> Result<()> {
    let ledger = Ledger::new(work.format, &translator.joiner);
    let requests = parallel::map(batches, threads, move |batch| Request::new(&work, batch))?;

    let mut command = Command::new(&translator.words[0]);
    command.args(&translator.words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let child = SharedChild::spawn(&mut command)
        .with_context(|| format!("cannot start the translator {:?}", translator.words[0]))?;
    let (stdin, child) = (child.take_stdin().expect("it is piped"), Arc::new(child));

    // Bounded, so that a slow reader of the output holds everything back. The ledger is not.
    let (sender, events) = mpsc::sync_channel(4);
    let (feeder, drained) = (sender.clone(), Arc::clone(&child));
    thread::spawn(move || feed(requests, stdin, &feeder));
    thread::spawn(move || drain(&drained, &sender));
    let result = join(&events, ledger, output);
    // After a failure it may still be running, and holding a GPU.
    let _ = child.kill().and_then(|()| child.wait());
    result
}

fn feed(requests: impl Iterator<Item = Request>, mut stdin: ChildStdin, events: &SyncSender<Event>) {
    for Request { text, lines, report } in requests {
        let is_last = report.fault.is_some();
        if events.send(Event::Asked(lines, report)).is_err() {
            return;
        }
        // If the translator has stopped reading, its exit and its missing answers say more than this error.
        let _ = stdin.write_all(text.as_bytes());
        if is_last {
            break;
        }
    }
    let _ = events.send(Event::InputEnded);
}

fn drain(child: &SharedChild, events: &SyncSender<Event>) {
    let stdout = child.take_stdout().expect("it is piped");
    let answers = Decoded::new("the translator's output", stdout, UTF_8, "it must write UTF-8");
    let answers = answers.map(|batch| Event::Answered(batch.map(|batch| batch.text)));
    let exit = std::iter::once_with(|| Event::Exited(child.wait()));
    let _ = answers.chain(exit).try_for_each(|event| events.send(event).map_err(drop));
}

/// Writes each line as soon as all its pieces are answered.
fn join(events: &Receiver<Event>, mut ledger: Ledger, output: &mut Output) -> Result<()> {
    let (mut input_ended, mut exited, mut input_fault) = (false, false, None);
    while !(input_ended && exited) {
        match events.recv()? {
            Event::Asked(lines, report) => {
                output.note(&report);
                ledger.ask(lines, report.position);
                input_fault = report.fault;
            }
            Event::InputEnded => input_ended = true,
            Event::Answered(text) => ledger.answer(&text?)?,
            Event::Exited(status) => {
                let status = status.context("cannot wait for the translator")?;
                let verb = if status.code().is_some() { "failed" } else { "was killed" };
                ensure!(status.success(), "the translator {verb} ({status})");
                exited = true;
            }
        }
        ledger.write(output)?;
        if exited {
            ledger.ensure_settled()?;
        }
    }
    input_fault.map_or(Ok(()), Err)
}
