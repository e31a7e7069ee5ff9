//! Questions for a large model, and its answers on unlabelled text. `scripts/teacher.py` is such a model.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::corpus::{Labelled, read_text};
use crate::examples::Examples;
use crate::net::{Example, Target};
use crate::train::Trainer;

/// What is asked about a piece or an ending counts as far as its cuts are likely, and below this not at all.
const MIN_WEIGHT: f32 = 0.3;

#[derive(Serialize)]
struct Question {
    kind: &'static str,
    /// In code points.
    places: Vec<usize>,
    /// The right outputs, or for unlabelled text the length of the answer.
    #[serde(flatten)]
    key: Key,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Key {
    Right(Vec<bool>),
    Size(usize),
}

#[derive(Deserialize)]
struct Answers {
    text: String,
    answers: Vec<Answer>,
}

#[derive(Deserialize)]
struct Answer {
    kind: String,
    places: Vec<usize>,
    shares: Vec<f32>,
}

fn code_points(text: &str, bytes: &[usize]) -> Vec<usize> {
    bytes.iter().map(|&byte| text[..byte].chars().count()).collect()
}

pub fn ask(trainer: &Trainer, labelled: &[Labelled], out: &mut impl Write) -> Result<()> {
    let Trainer { analyser, knowledge, .. } = trainer;
    let labelled = labelled.iter().map(|gold| (&gold.text, Examples::labelled(analyser, [gold], knowledge)));
    let unlabelled = trainer.lines.iter().map(|line| (line, Examples::unlabelled(analyser, line, knowledge)));
    for (text, mut examples) in labelled.chain(unlabelled).filter(|(_, examples)| !examples.cut.is_empty()) {
        let question = |kind, Example { places, target, .. }| Question {
            kind,
            places: code_points(text, &places),
            key: match target {
                Target::OneOf(right) | Target::Each(right) => Key::Right(right),
                Target::Taught(shares) => Key::Size(shares.len()),
            },
        };
        let each = examples.each().map(|(kind, examples)| examples.drain(..).map(move |e| question(kind, e)));
        let questions: Vec<Question> = each.into_iter().flatten().collect();
        writeln!(out, "{}", serde_json::json!({ "text": text, "questions": questions }))?;
    }
    Ok(())
}

/// The examples that a file of answers gives.
pub fn read(trainer: &Trainer, path: &Path) -> Result<Examples> {
    let mut all = Examples::default();
    for (line, number) in read_text(path)?.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let mut found = answered(trainer, line).with_context(|| format!("{}: line {number}", path.display()))?;
        all.each().into_iter().zip(found.each()).for_each(|((_, all), (_, found))| all.append(found));
    }
    Ok(all)
}

/// A question with no answer is left out, so that a change of rules does not call for a new teacher.
fn answered(trainer: &Trainer, line: &str) -> Result<Examples> {
    let Answers { text, answers } = serde_json::from_str(line)?;
    ensure!(answers.iter().flat_map(|a| &a.shares).all(|p| (0.0..=1.0).contains(p)), "a share is no probability");
    ensure!(text.chars().count() <= tanbun::MAX_SENTENCE_CHARS, "over {} characters", tanbun::MAX_SENTENCE_CHARS);
    let cuts = || answers.iter().filter(|answer| answer.kind == "cut");
    let mut examples = Examples::unlabelled(&trainer.analyser, &text, &trainer.knowledge);
    for (kind, examples) in examples.each() {
        examples.retain_mut(|example| {
            let places = code_points(&text, &example.places);
            let Target::Taught(shares) = &mut example.target else { return false };
            let fits = |a: &&Answer| a.kind == kind && a.places == places && a.shares.len() == shares.len();
            let Some(answer) = answers.iter().find(fits) else { return false };
            shares.clone_from(&answer.shares);
            // A piece needs the cut that opens it, and the one after its predicate if there is one.
            let next_cut = |at| cuts().find(|cut| cut.places.first() >= Some(at)).and_then(|cut| cut.shares.first());
            example.weight = places.iter().take(2).filter(|_| kind != "cut").filter_map(next_cut).product();
            example.weight >= MIN_WEIGHT
        });
    }
    Ok(examples)
}
