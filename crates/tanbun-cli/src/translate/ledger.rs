//! Matches the translator's answers with the lines that wait for them.

use std::collections::VecDeque;

use anyhow::{Result, bail, ensure};

use super::request::Waiting;
use crate::format::{Format, Record};
use crate::input::split_ending;
use crate::output::Output;

pub struct Ledger<'a> {
    format: Format,
    joiner: &'a str,
    /// Each line with the input's position after its batch.
    waiting: VecDeque<(Waiting, u64)>,
    answers: VecDeque<String>,
    asked: usize,
    answered: usize,
}

impl<'a> Ledger<'a> {
    pub fn new(format: Format, joiner: &'a str) -> Self {
        Self { format, joiner, waiting: VecDeque::new(), answers: VecDeque::new(), asked: 0, answered: 0 }
    }

    pub fn ask(&mut self, lines: Vec<Waiting>, position: u64) {
        self.asked += lines.iter().map(|line| line.segments.len()).sum::<usize>();
        self.waiting.extend(lines.into_iter().map(|line| (line, position)));
    }

    pub fn answer(&mut self, text: &str) -> Result<()> {
        for line in text.split_inclusive('\n') {
            self.answered += 1;
            self.answers.push_back(split_ending(line).0.into());
        }
        ensure!(self.answered <= self.asked, "the translator returned too many lines: {}", self.balance());
        Ok(())
    }

    /// Writes the lines that have all their answers.
    pub fn write(&mut self, output: &mut Output) -> Result<()> {
        let (mut out, mut reached) = (String::new(), None);
        while self.waiting.front().is_some_and(|(line, _)| line.segments.len() <= self.answers.len())
            && let Some((line, position)) = self.waiting.pop_front()
        {
            self.format.write(self.settle(line), &mut out);
            reached = Some(position);
        }
        reached.map_or(Ok(()), |position| {
            output.advance(position);
            output.write(&out)
        })
    }

    fn settle(&mut self, Waiting { line, analysis, segments }: Waiting) -> Record<'static> {
        let answers: Vec<String> = self.answers.drain(..segments.len()).collect();
        Record { line, analysis, translation: segments.join(&answers, self.joiner).ok() }
    }

    pub fn ensure_settled(&self) -> Result<()> {
        if self.answered < self.asked {
            bail!("the translator returned too few lines: {}", self.balance());
        }
        Ok(())
    }

    fn balance(&self) -> String {
        format!("{} for the {} that it was sent", self.answered, self.asked)
    }
}
