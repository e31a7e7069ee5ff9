//! The totals of `--stats`.

use std::fmt;

use tanbun::Analysis;

use crate::sentence::sentences;

#[derive(Default)]
pub struct Stats {
    lines: usize,
    lines_changed: usize,
    sentences_split: usize,
    subjects: usize,
    before: Lengths,
    after: Lengths,
}

/// The lengths of some sentences, in characters.
#[derive(Default)]
struct Lengths {
    count: usize,
    total: usize,
    longest: usize,
}

impl Lengths {
    fn count(&mut self, sentence: &str) {
        let length = sentence.trim().chars().count();
        self.add(&Self { count: usize::from(length > 0), total: length, longest: length });
    }

    fn add(&mut self, other: &Self) {
        self.count += other.count;
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
    }

    fn mean(&self) -> f64 {
        self.total as f64 / self.count.max(1) as f64
    }
}

impl Stats {
    pub fn count(&mut self, source: &str, analysis: &Analysis) {
        let pieces = &analysis.pieces;
        self.lines += 1;
        self.lines_changed += usize::from(pieces.iter().any(|piece| !piece.edits.is_empty()));
        for piece in pieces {
            self.after.count(&piece.text);
            self.subjects += usize::from(piece.subject.is_some());
        }
        for sentence in sentences(source, analysis) {
            self.before.count(sentence.text);
            self.sentences_split += usize::from(sentence.is_split());
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.lines += other.lines;
        self.lines_changed += other.lines_changed;
        self.sentences_split += other.sentences_split;
        self.subjects += other.subjects;
        self.before.add(&other.before);
        self.after.add(&other.after);
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { before, after, .. } = self;
        writeln!(f, "lines              {}", self.lines)?;
        writeln!(f, "lines changed      {}", self.lines_changed)?;
        writeln!(f, "sentences split    {}", self.sentences_split)?;
        writeln!(f, "subjects restored  {}", self.subjects)?;
        writeln!(f, "sentences          {} before, {} after", before.count, after.count)?;
        writeln!(f, "mean length        {:.1} before, {:.1} after", before.mean(), after.mean())?;
        writeln!(f, "greatest length    {} before, {} after", before.longest, after.longest)
    }
}
