//! `tanbun translate`: segments go to a program or a service, and each line is written once it has all its answers.
//!
//! Asking never waits for writing to catch up with it, so a translator may read any amount before it answers.

mod args;
mod asker;
mod backend;
mod cache;
mod command;
mod ledger;
mod remark;
mod request;
mod service;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::{iter, thread};

use anyhow::Result;

pub use self::args::{TRANSLATE_EXAMPLES, Translator};
use self::asker::Asker;
use self::backend::{Answers, Backend, Questions};
use self::cache::Cache;
use self::command::Program;
use self::ledger::Ledger;
use self::request::Request;
use self::service::Service;
use crate::input::Batches;
use crate::output::Output;
use crate::parallel;
use crate::work::Work;

enum Event {
    /// Sent before the translator sees these lines, so no answer can come before its question.
    Asked(Request),
    Answered(Vec<String>),
    Failed(anyhow::Error),
    Ended,
}

pub fn run(options: &Translator, mut work: Work, batches: Batches, threads: usize, output: &mut Output) -> Result<()> {
    let mut backend: Box<dyn Backend> = match &options.service {
        Some(service) => Box::new(Service::new(service)?),
        None => Box::new(Program::new(&options.words)),
    };
    let cache = match &options.cache {
        Some(path) => Cache::open(path, &backend.identity())?,
        None => Cache::default(),
    };
    if options.no_split {
        work.splitter = work.splitter.keeping_sentences_whole();
    }
    let ledger = Ledger::new(work.format, &options.joiner);
    let requests = parallel::map(batches, threads, move |batch| Request::new(&work, batch))?;

    // Bounded, so that a slow reader of the output holds everything back. The ledger is not.
    let (sender, events) = mpsc::sync_channel(4);
    let questions = questions(requests, Asker::new(cache.clone(), backend.context()), sender.clone());
    let answers = backend.start(questions, cache)?;
    // Never joined: when the output has failed, it may still be waiting for the translator.
    thread::spawn(move || relay(answers, &sender));
    join(&events, ledger, backend.as_ref(), output)
}

/// The questions of each request, up to the first fault in the input.
fn questions(
    mut requests: impl Iterator<Item = Request> + Send + 'static,
    mut asker: Asker,
    events: SyncSender<Event>,
) -> Questions {
    let mut input_failed = false;
    Box::new(iter::from_fn(move || {
        let mut request = if input_failed { None } else { requests.next() }?;
        input_failed = request.report.fault.is_some();
        let questions = asker.ask(&mut request.lines);
        events.send(Event::Asked(request)).ok()?;
        Some(questions)
    }))
}

fn relay(answers: Answers, events: &SyncSender<Event>) {
    for answers in answers {
        let failed = answers.is_err();
        if events.send(answers.map_or_else(Event::Failed, Event::Answered)).is_err() || failed {
            return;
        }
    }
    let _ = events.send(Event::Ended);
}

fn join(events: &Receiver<Event>, mut ledger: Ledger, backend: &dyn Backend, output: &mut Output) -> Result<()> {
    let mut input_fault = None;
    loop {
        match events.recv()? {
            Event::Asked(Request { lines, report }) => {
                output.note(&report);
                ledger.ask(lines, report.position);
                input_fault = report.fault;
            }
            Event::Answered(answers) => ledger.answer(answers),
            Event::Failed(fault) => match ledger.place().filter(|_| backend.faults_have_a_place()) {
                Some(place) => return Err(fault.context(place)),
                None => return Err(fault),
            },
            Event::Ended => return input_fault.map_or_else(|| ledger.close(), Err),
        }
        ledger.write(output)?;
    }
}
