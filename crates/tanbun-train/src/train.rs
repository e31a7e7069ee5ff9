//! Every step from sentences to a model file.

use anyhow::{Result, ensure};
use rustc_hash::FxHashSet;
use tanbun::training::{Analyser, Counts, Group, Knowledge, Ranking, Stored, VERDICTS};

use crate::corpus::Labelled;
use crate::examples::{Examples, Ranked};
use crate::fit;
use crate::learn::learn;
use crate::net::Head;

/// What comes from unlabelled text, and so is the same in every fold.
pub struct Trainer {
    pub analyser: Analyser,
    pub knowledge: Knowledge,
    pub lines: Vec<String>,
    /// What a teacher made of those lines.
    pub taught: Examples,
}

impl Trainer {
    /// Lines that hold a labelled sentence are left out: the counts must be as new to those as to a user's text.
    pub fn new<'a>(raw: &[String], labelled: impl IntoIterator<Item = &'a Labelled>) -> Result<Self> {
        let analyser = Analyser::new()?;
        let known: FxHashSet<&str> = labelled.into_iter().map(|sentence| sentence.text.trim()).collect();
        let (mut counts, mut lines) = (Counts::default(), Vec::new());
        for line in raw.iter().flat_map(|text| text.lines()) {
            if !known.contains(line.trim()) && !line.split_inclusive('。').any(|part| known.contains(part.trim())) {
                analyser.analyse(line, |analysis| counts.add(analysis));
                lines.push(line.to_owned());
            }
        }
        // With no text of its own to count, a newsroom still gets the built-in counts.
        let knowledge = if raw.is_empty() { Knowledge::built_in() } else { counts.knowledge() };
        Ok(Self { analyser, knowledge, lines, taught: Examples::default() })
    }

    pub fn train(&self, sentences: &[&Labelled], ranking: Ranking, without: Option<Group>) -> Result<Vec<u8>> {
        let Examples { cut, tense, link, subject, ranked } =
            Examples::labelled(&self.analyser, sentences.iter().copied(), &self.knowledge);
        ensure!(!cut.is_empty(), "no sentence has a place where a cut is possible");
        ensure!(!ranked.is_empty(), "no piece is labelled with a subject to restore");
        let subject = learn(Head::OneOf(0), &subject, &self.taught.subject, without);
        let densities = fit::densities(&ranked);
        let paper = |piece: &Ranked| piece.plane(|_, eight| densities.paper(eight));
        let news = |piece: &Ranked| {
            let scores = &subject.held_out[piece.example][..piece.candidates.len()];
            piece.plane(|i, eight| densities.news(eight, scores, i))
        };
        let stored = Stored {
            ranking,
            cut: learn(Head::OneOf(VERDICTS.len()), &cut, &self.taught.cut, without).weights,
            tense: learn(Head::Each(4), &tense, &self.taught.tense, without).weights,
            link: learn(Head::Each(2), &link, &self.taught.link, without).weights,
            paper: fit::evaluation(&ranked.iter().map(paper).collect::<Vec<_>>()),
            news: fit::evaluation(&ranked.iter().map(news).collect::<Vec<_>>()),
            subject: subject.weights,
            knowledge: self.knowledge.clone(),
            densities,
        };
        Ok(stored.to_bytes())
    }
}
