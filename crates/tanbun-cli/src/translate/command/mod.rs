//! `-- COMMAND`: one long-lived program, between a thread that feeds it and one that drains it.
//!
//! Neither thread ever waits for the other, so it does not matter how much the program reads before it answers.

mod drain;
mod process;
#[cfg(unix)]
mod signals;

use std::ffi::OsString;
use std::io::{self, PipeReader, Write};
use std::process::ChildStdin;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::Result;

use self::drain::{Drain, Sent};
use self::process::Process;
use super::backend::{Answers, Backend, Questions};
use super::cache::Cache;

pub struct Program {
    words: Vec<OsString>,
    process: Arc<Process>,
    /// Stays open until the program is stopped, which would otherwise complain of a broken pipe.
    stdout: Option<PipeReader>,
}

impl Program {
    pub fn new(words: &[OsString]) -> Self {
        Self { words: words.to_vec(), process: Arc::default(), stdout: None }
    }
}

impl Backend for Program {
    fn identity(&self) -> Vec<Vec<u8>> {
        let mut identity = vec![b"command".to_vec()];
        identity.extend(self.words.iter().map(|word| word.as_encoded_bytes().to_vec()));
        identity
    }

    fn context(&self) -> usize {
        0
    }

    fn start(&mut self, questions: Questions, cache: Cache) -> Result<Answers> {
        #[cfg(unix)]
        signals::stop_on_signal(Arc::clone(&self.process))?;
        let (stdout, its_end) = io::pipe()?;
        self.stdout = Some(stdout.try_clone()?);
        let child = self.process.start(&self.words, its_end)?;
        let stdin = child.take_stdin().expect("it is piped");
        let (sender, sent) = mpsc::channel();
        thread::spawn(move || feed(questions, stdin, &sender));
        Ok(Box::new(Drain::new(child, stdout, sent, cache)))
    }

    /// A wrong count does not show where the lines slipped.
    fn faults_have_a_place(&self) -> bool {
        false
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // After a failure it may still be running, and holding a GPU.
        self.process.stop();
    }
}

fn feed(questions: Questions, mut stdin: ChildStdin, sent: &Sender<Sent>) {
    for questions in questions.filter(|questions| !questions.is_empty()) {
        let text: String = questions.iter().flat_map(|question| [question.text.as_str(), "\n"]).collect();
        let (count, keys) = (questions.len(), questions.into_iter().filter_map(|question| question.key).collect());
        if sent.send(Sent { count, keys }).is_err() {
            return;
        }
        // If the program has stopped reading, its exit and its missing answers say more than this error.
        let _ = stdin.write_all(text.as_bytes());
    }
}
