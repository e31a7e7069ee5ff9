//! Matches the translator's answers with the lines that wait for them.

use std::collections::VecDeque;

use anyhow::{Result, bail, ensure};

use super::request::{Waiting, sentence};
use crate::format::{Format, Record, Translation};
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
        self.asked += lines.iter().map(|line| line.sent).sum::<usize>();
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
        while self.waiting.front().is_some_and(|(line, _)| line.sent <= self.answers.len())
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

    fn settle(&mut self, Waiting { line, pieces, sent }: Waiting) -> Record<'static> {
        let answer = |piece| sentence(piece).and_then(|_| self.answers.pop_front()).unwrap_or_default();
        let answers: Vec<String> = pieces.iter().map(answer).collect();
        let parts: Vec<&str> = answers.iter().map(String::as_str).filter(|answer| !answer.is_empty()).collect();
        let text = if sent == 0 { line.text.to_string() } else { parts.join(self.joiner) };
        Record { line, pieces, translation: Some(Translation { text, pieces: answers }) }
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
