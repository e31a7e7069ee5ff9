//! Reads a program's answers, and checks that there is one for each question.

use std::collections::VecDeque;
use std::io::PipeReader;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::UTF_8;
use shared_child::SharedChild;

use crate::input::{Decoded, split_ending};
use crate::translate::cache::{Cache, Key};

/// Questions that the program is about to get.
pub struct Sent {
    pub count: usize,
    pub keys: Vec<Key>,
}

pub struct Drain {
    child: Arc<SharedChild>,
    stdout: Decoded<PipeReader>,
    sent: Receiver<Sent>,
    cache: Cache,
    /// The keys of the questions that have no answer yet.
    keys: VecDeque<Key>,
    asked: usize,
    answered: usize,
    /// A last line without an ending. It counts only if the program exits well, since a crash may have cut it short.
    unended: Option<String>,
}

impl Drain {
    pub fn new(child: Arc<SharedChild>, stdout: PipeReader, sent: Receiver<Sent>, cache: Cache) -> Self {
        let stdout = Decoded::new("the translator's output", stdout, UTF_8, "it must write UTF-8");
        Self { child, stdout, sent, cache, keys: VecDeque::new(), asked: 0, answered: 0, unended: None }
    }

    fn read(&mut self) -> Result<Option<Vec<String>>> {
        if let Some(batch) = self.stdout.next() {
            let mut answers = Vec::new();
            for line in batch?.text.split_inclusive('\n') {
                let answer = split_ending(line).0.to_owned();
                if line.ends_with('\n') { answers.push(answer) } else { self.unended = Some(answer) }
            }
            return self.accept(answers).map(Some);
        }
        let status = self.child.wait().context("cannot wait for the translator")?;
        let verb = if status.code().is_some() { "failed" } else { "was killed" };
        ensure!(status.success(), "the translator {verb} ({status})");
        if let Some(answer) = self.unended.take() {
            return self.accept(vec![answer]).map(Some);
        }
        self.count_questions();
        // It has gone, so all is well only if the input ends without another question.
        if self.answered == self.asked {
            self.asked += self.sent.recv().map_or(0, |sent| sent.count);
        }
        if self.answered < self.asked { self.miscounted("few") } else { Ok(None) }
    }

    fn count_questions(&mut self) {
        for Sent { count, keys } in self.sent.try_iter() {
            self.asked += count;
            self.keys.extend(keys);
        }
    }

    fn accept(&mut self, answers: Vec<String>) -> Result<Vec<String>> {
        self.count_questions();
        self.answered += answers.len();
        if self.answered > self.asked {
            return self.miscounted("many");
        }
        self.cache.keep(self.keys.iter(), &answers)?;
        self.keys.drain(..answers.len().min(self.keys.len()));
        Ok(answers)
    }

    fn miscounted<T>(&self, how: &str) -> Result<T> {
        // Any answer of this run may belong to another question.
        self.cache.retract()?;
        bail!("the translator returned too {how} lines: {} for the {} that it was sent", self.answered, self.asked)
    }
}

impl Iterator for Drain {
    type Item = Result<Vec<String>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
