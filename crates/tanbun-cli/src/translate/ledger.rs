//! Matches the translator's answers with the lines that wait for them.

use std::collections::VecDeque;

use anyhow::{Result, bail, ensure};

use super::remark::{excerpt, remark};
use super::request::Waiting;
use crate::format::{Format, Record};
use crate::output::Output;

pub struct Ledger<'a> {
    format: Format,
    joiner: &'a str,
    waiting: VecDeque<Entry>,
    answers: VecDeque<String>,
    /// How many segments got a blank answer.
    unanswered: usize,
}

struct Entry {
    waiting: Waiting,
    /// How many answers it needs from the translator.
    missing: usize,
    /// The input's position after its batch.
    position: u64,
}

impl<'a> Ledger<'a> {
    pub fn new(format: Format, joiner: &'a str) -> Self {
        Self { format, joiner, waiting: VecDeque::new(), answers: VecDeque::new(), unanswered: 0 }
    }

    pub fn ask(&mut self, lines: Vec<Waiting>, position: u64) {
        for waiting in lines {
            let missing = waiting.answers.iter().filter(|answer| answer.is_none()).count();
            self.waiting.push_back(Entry { waiting, missing, position });
        }
    }

    pub fn answer(&mut self, answers: Vec<String>) {
        self.answers.extend(answers);
    }

    /// Writes the lines that have all their answers.
    pub fn write(&mut self, output: &mut Output) -> Result<()> {
        let (mut out, mut reached) = (String::new(), None);
        while self.waiting.front().is_some_and(|entry| entry.missing <= self.answers.len())
            && let Some(entry) = self.waiting.pop_front()
        {
            self.format.write(self.settle(entry.waiting)?, &mut out);
            reached = Some(entry.position);
        }
        reached.map_or(Ok(()), |position| {
            output.advance(position);
            output.write(&out)
        })
    }

    fn settle(&mut self, Waiting { line, analysis, segments, answers }: Waiting) -> Result<Record<'static>> {
        let answers: Vec<String> =
            answers.into_iter().filter_map(|known| known.or_else(|| self.answers.pop_front())).collect();
        let translation = segments.join(&answers, self.joiner)?;
        if !translation.unanswered.is_empty() {
            let sent: Vec<&str> = segments.iter().collect();
            for &index in &translation.unanswered {
                remark(format_args!("{}: the translator answered nothing for {}", line.place(), excerpt(sent[index])));
            }
            self.unanswered += translation.unanswered.len();
        }
        Ok(Record { line, analysis, translation: Some(translation) })
    }

    /// The first line that has not been written.
    pub fn place(&self) -> Option<String> {
        self.waiting.front().map(|entry| entry.waiting.line.place())
    }

    pub fn close(self) -> Result<()> {
        ensure!(self.waiting.is_empty(), "the translator stopped before the end of the input");
        match self.unanswered {
            0 => Ok(()),
            1 => bail!("1 piece was left in Japanese; the rest is translated"),
            count => bail!("{count} pieces were left in Japanese; the rest is translated"),
        }
    }
}
