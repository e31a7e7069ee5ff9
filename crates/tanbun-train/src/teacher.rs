//! Questions for a large model, and its answers on unlabelled text. `scripts/teacher.py` is such a model.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tanbun::training::{Asked, Kind, Sheet};

use crate::corpus::{Labelled, read_text};
use crate::examples::{self, Example};
use crate::net::Target;
use crate::train::Trainer;

/// What is asked about a piece or an ending counts as far as its cuts are likely, and below this not at all.
const MIN_WEIGHT: f32 = 0.3;

#[derive(Serialize)]
struct Question {
    kind: Kind,
    /// In code points.
    places: Vec<usize>,
    /// Which outputs are right, if the sentence is labelled.
    #[serde(skip_serializing_if = "Option::is_none")]
    right: Option<Vec<bool>>,
}

/// What a teacher made of one line.
#[derive(Deserialize)]
pub struct Answered {
    pub text: String,
    answers: Vec<Answer>,
}

#[derive(Deserialize)]
struct Answer {
    kind: Kind,
    places: Vec<usize>,
    shares: Vec<f32>,
}

fn code_points(text: &str, bytes: &[usize]) -> Vec<usize> {
    bytes.iter().map(|&byte| text[..byte].chars().count()).collect()
}

pub fn ask(trainer: &Trainer, labelled: &[Labelled], out: &mut impl Write) -> Result<()> {
    let Trainer { analyser, knowledge, lines, .. } = trainer;
    let labelled = labelled.iter().map(|gold| (&gold.text, Some(gold)));
    for (text, gold) in labelled.chain(lines.iter().map(|line| (line, None))) {
        let mut questions = Vec::new();
        let mut add = |asked: Asked, right| {
            questions.push(Question { kind: asked.kind, places: code_points(text, &asked.places), right });
        };
        analyser.analyse(text, |sheet| match gold {
            Some(gold) => {
                examples::labelled(sheet, gold, knowledge).into_iter().for_each(|it| add(it.asked, it.target.right()))
            }
            None => examples::questions(sheet, knowledge).into_iter().for_each(|asked| add(asked, None)),
        });
        if !questions.is_empty() {
            writeln!(out, "{}", serde_json::json!({ "text": text, "questions": questions }))?;
        }
    }
    Ok(())
}

pub fn read(path: &Path) -> Result<Vec<Answered>> {
    let text = read_text(path)?;
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    lines.map(|(line, number)| parse(line).with_context(|| format!("{}: line {number}", path.display()))).collect()
}

fn parse(line: &str) -> Result<Answered> {
    let answered: Answered = serde_json::from_str(line)?;
    let mut shares = answered.answers.iter().flat_map(|answer| &answer.shares);
    ensure!(shares.all(|share| (0.0..=1.0).contains(share)), "a share is no probability");
    ensure!(
        answered.text.chars().count() <= tanbun::MAX_SENTENCE_CHARS,
        "over {} characters",
        tanbun::MAX_SENTENCE_CHARS
    );
    Ok(answered)
}

impl Answered {
    /// A question with no answer is left out, so that a change of rules does not call for a new teacher.
    pub fn examples(&self, sheet: &Sheet, trainer: &Trainer) -> Vec<Example> {
        let asked = examples::questions(sheet, &trainer.knowledge).into_iter();
        asked.filter_map(|asked| self.example(asked)).collect()
    }

    fn example(&self, asked: Asked) -> Option<Example> {
        let (kind, places) = (asked.kind, code_points(&self.text, &asked.places));
        let size = kind.outputs() + asked.focus.phrases.len();
        let fits = |it: &&Answer| it.kind == kind && it.places == places && (1..=size).contains(&it.shares.len());
        let target = Target::Taught(self.answers.iter().find(fits)?.shares.clone());
        // A piece needs the cut that opens it, and the one after its predicate if there is one.
        let weight = if kind == Kind::Cut { 1.0 } else { places.iter().take(2).map(|&at| self.next_cut(at)).product() };
        (weight >= MIN_WEIGHT).then_some(Example { asked, target, weight, ranked: None })
    }

    /// The probability of a plain cut at the next mark, or 1 at the sentence's end.
    fn next_cut(&self, at: usize) -> f32 {
        let next = self.answers.iter().find(|it| it.kind == Kind::Cut && it.places.first() >= Some(&at));
        next.and_then(|cut| cut.shares.first().copied()).unwrap_or(1.0)
    }
}
