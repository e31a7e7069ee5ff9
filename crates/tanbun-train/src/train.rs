//! Every step from sentences to a model file.

use anyhow::{Result, ensure};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use tanbun::training::{self, Analyser, Counts, Group, Kind, Knowledge, Ranking, Stored, StoredReader};

use crate::corpus::Labelled;
use crate::examples::{self, Example};
use crate::fit;
use crate::learn::learn;
use crate::net::Lesson;
use crate::teacher::Answered;

/// What comes from unlabelled text, and so is the same in every fold.
pub struct Trainer {
    pub analyser: Analyser,
    pub knowledge: Knowledge,
    pub lines: Vec<String>,
    /// What a teacher made of such lines.
    pub answers: Vec<Answered>,
}

/// What kind of model to make.
#[derive(Clone)]
pub struct Recipe<'a> {
    pub ranking: Ranking,
    pub reader: Option<StoredReader<'a>>,
    pub without: Option<Group>,
}

impl Trainer {
    /// Lines that hold a labelled sentence are left out: the counts must be as new to those as to a user's text.
    pub fn new<'a>(raw: &[String], labelled: impl IntoIterator<Item = &'a Labelled>) -> Result<Self> {
        let analyser = Analyser::new()?;
        let known: FxHashSet<&str> = labelled.into_iter().map(|sentence| sentence.text.trim()).collect();
        let (mut counts, mut lines) = (Counts::default(), Vec::new());
        for line in raw.iter().flat_map(|text| text.lines()) {
            if !known.contains(line.trim()) && !line.split_inclusive('。').any(|part| known.contains(part.trim())) {
                analyser.analyse(line, |sheet| counts.add(sheet));
                lines.push(line.to_owned());
            }
        }
        // With no text of its own to count, a newsroom still gets the built-in counts.
        let knowledge = if raw.is_empty() { training::built_in().knowledge } else { counts.knowledge() };
        Ok(Self { analyser, knowledge, lines, answers: Vec::new() })
    }

    pub fn examples<'a>(&self, sentences: impl IntoIterator<Item = &'a Labelled>) -> Vec<Example> {
        let mut all = Vec::new();
        for gold in sentences {
            self.analyser.analyse(&gold.text, |sheet| all.extend(examples::labelled(sheet, gold, &self.knowledge)));
        }
        all
    }

    fn taught(&self) -> Vec<Lesson> {
        let lessons = |answered: &Answered| {
            let mut all = Vec::new();
            self.analyser
                .analyse(&answered.text, |sheet| all.extend(answered.examples(sheet, self).iter().map(Lesson::new)));
            all
        };
        self.answers.par_iter().flat_map_iter(lessons).collect()
    }

    pub fn train(&self, sentences: &[&Labelled], recipe: Recipe) -> Result<Vec<u8>> {
        let (examples, taught) = (self.examples(sentences.iter().copied()), self.taught());
        let ranked: Vec<_> = examples.iter().filter_map(|example| example.ranked.clone()).collect();
        ensure!(examples.iter().any(|it| it.is(Kind::Cut)), "no sentence has a place where a cut is possible");
        ensure!(!ranked.is_empty(), "no piece is labelled with a subject to restore");
        let [cut, tense, link, subject] = Kind::ALL.map(|kind| {
            let labelled: Vec<_> = examples.iter().filter(|it| it.is(kind)).map(Lesson::new).collect();
            learn(kind, &labelled, &taught.iter().filter(|it| it.kind == kind).collect::<Vec<_>>(), recipe.without)
        });

        let (densities, mut paper, mut news) = (fit::densities(&ranked), Vec::new(), Vec::new());
        for (example, shares) in examples.iter().filter(|it| it.is(Kind::Subject)).zip(&subject.held_out) {
            let Some(piece) = &example.ranked else { continue };
            paper.push(piece.plane(|_, eight| densities.paper(eight)));
            news.push(piece.plane(|index, eight| densities.news(eight, &shares[..piece.0.len()], index)));
        }
        let stored = Stored {
            ranking: recipe.ranking,
            cut: cut.net.weights(),
            tense: tense.net.weights(),
            link: link.net.weights(),
            subject: subject.net.weights(),
            knowledge: self.knowledge.clone(),
            densities,
            paper: fit::evaluation(&paper),
            news: fit::evaluation(&news),
            reader: recipe.reader,
        };
        Ok(stored.to_bytes())
    }
}
