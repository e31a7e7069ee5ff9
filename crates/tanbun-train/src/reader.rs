//! Lessons for `scripts/reader.py`, and the weights that it learns from them.

use std::fmt::Write as _;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tanbun::training::{Blend, Kind, Lstm, MAX_WEIGHT, Matrix, ONE, Sheet, StoredReader, Table, ZERO};

use crate::corpus::{Labelled, read_text};
use crate::examples::{self, Example};
use crate::net::Target;
use crate::train::Trainer;

/// A lesson has so many keys for each bunsetsu: its words, its features, and then zeros.
const KEYS: usize = 17;

/// Chosen on `dev` and `press`. No kind of question gained from weights of its own.
const BLEND: Blend = Blend { sparse: 0.45, reader: 0.65, sure: 0.95 };

#[derive(Serialize)]
struct Lesson {
    /// In hexadecimal, which Python reads a hundred times faster than a list.
    keys: String,
    spellings: String,
    questions: Vec<serde_json::Value>,
}

/// Prints one lesson for each sentence that is labelled or answered.
pub fn lessons(trainer: &Trainer, labelled: &[&Labelled], out: &mut impl Write) -> Result<()> {
    let mut print = |text: &str, examples: &dyn Fn(&Sheet) -> Vec<Example>| {
        let mut lessons = Vec::new();
        trainer.analyser.analyse(text, |sheet| lessons.push(lesson(sheet, examples(sheet))));
        let mut lessons = lessons.iter().filter(|lesson| !lesson.questions.is_empty());
        lessons.try_for_each(|lesson| anyhow::Ok(writeln!(out, "{}", serde_json::to_string(lesson)?)?))
    };
    for gold in labelled {
        print(&gold.text, &|sheet| examples::labelled(sheet, gold, &trainer.knowledge))?;
    }
    trainer.answers.iter().try_for_each(|answered| print(&answered.text, &|sheet| answered.examples(sheet, trainer)))
}

fn lesson(sheet: &Sheet, examples: Vec<Example>) -> Lesson {
    let (mut keys, mut spellings) = (String::new(), Vec::new());
    for input in sheet.reader_input() {
        spellings.extend(input.words.map(|(_, spelling)| spelling));
        let all = input.words.iter().map(|&(key, _)| key).chain(input.features).chain(std::iter::repeat(0));
        all.take(KEYS).for_each(|key| write!(keys, "{key:08x}").expect("a string takes anything"));
    }
    let question = |Example { asked, target, weight, .. }| {
        let (name, target) = match target {
            Target::Taught(shares) => ("shares", json!(shares)),
            Target::OneOf(right) | Target::Each(right) => ("right", json!(right)),
        };
        json!({ "kind": asked.kind, "around": asked.focus.around, "phrases": asked.focus.phrases, "weight": weight, name: target })
    };
    Lesson { keys, spellings: spellings.join(" "), questions: examples.into_iter().map(question).collect() }
}

/// The file that `reader.py` writes. Its layers and tables are rounded to bytes as they are read.
#[derive(Deserialize)]
pub struct Learned {
    words: WordTable,
    from_words: Layer,
    features: FeatureTable,
    layers: Vec<[[Layer; 2]; 2]>,
    mark: Layer,
    outputs: [Vec<f32>; 3],
    piece: Layer,
    phrase: Layer,
    standings: Vec<f32>,
    matching: Vec<f32>,
}

#[derive(Deserialize)]
struct FloatLayer {
    weights: Vec<Vec<f32>>,
    biases: Vec<f32>,
}

#[derive(Deserialize)]
struct FloatTable {
    keys: Vec<u32>,
    rows: Vec<f32>,
}

#[derive(Deserialize)]
#[serde(from = "FloatLayer")]
struct Layer {
    weights: Vec<u8>,
    scales: Vec<f32>,
    biases: Vec<f32>,
}

#[derive(Deserialize)]
#[serde(from = "FloatTable")]
struct WordTable {
    keys: Vec<u8>,
    rows: Vec<u8>,
}

#[derive(Deserialize)]
#[serde(from = "FloatTable")]
struct FeatureTable {
    keys: Vec<u8>,
    rows: Vec<u8>,
    scale: f32,
}

/// As signed bytes up to `largest`, with what one unit is worth.
fn round(numbers: &[f32], largest: f32) -> (Vec<u8>, f32) {
    let scale = numbers.iter().fold(1e-6_f32, |top, number| top.max(number.abs())) / largest;
    (numbers.iter().map(|number| (number / scale).round() as i8 as u8).collect(), scale)
}

impl FloatTable {
    fn key_bytes(&self) -> Vec<u8> {
        self.keys.iter().flat_map(|key| key.to_le_bytes()).collect()
    }
}

impl From<FloatLayer> for Layer {
    fn from(FloatLayer { weights, biases }: FloatLayer) -> Self {
        let (rows, scales): (Vec<_>, _) = weights.iter().map(|row| round(row, MAX_WEIGHT.into())).unzip();
        Self { weights: rows.concat(), scales, biases }
    }
}

impl From<FloatTable> for WordTable {
    fn from(table: FloatTable) -> Self {
        let held = |number: &f32| (number.clamp(-1.0, 1.0) * ONE + f32::from(ZERO)).round() as u8;
        Self { keys: table.key_bytes(), rows: table.rows.iter().map(held).collect() }
    }
}

impl From<FloatTable> for FeatureTable {
    fn from(table: FloatTable) -> Self {
        let (rows, scale) = round(&table.rows, i8::MAX.into());
        Self { keys: table.key_bytes(), rows, scale }
    }
}

impl Layer {
    fn stored(&self) -> Matrix<'_> {
        Matrix { weights: &self.weights, scales: self.scales.clone(), biases: self.biases.clone() }
    }
}

impl Learned {
    pub fn read(path: &Path) -> Result<Self> {
        let learned: Self = serde_json::from_str(&read_text(path)?).with_context(|| path.display().to_string())?;
        let stored = tanbun::training::Stored { reader: Some(learned.stored()), ..tanbun::training::built_in() };
        ensure!(tanbun::Model::from_bytes(&stored.to_bytes()).is_ok(), "{}: its layers do not fit", path.display());
        Ok(learned)
    }

    pub fn stored(&self) -> StoredReader<'_> {
        fn lstm([from_input, from_state]: &[Layer; 2]) -> Lstm<'_> {
            Lstm { from_input: from_input.stored(), from_state: from_state.stored() }
        }
        StoredReader {
            words: Table { keys: &self.words.keys, rows: &self.words.rows },
            from_words: self.from_words.stored(),
            features: Table { keys: &self.features.keys, rows: &self.features.rows },
            feature_scale: self.features.scale,
            layers: self.layers.iter().map(|layer| layer.each_ref().map(lstm)).collect(),
            mark: self.mark.stored(),
            outputs: self.outputs.clone(),
            piece: self.piece.stored(),
            phrase: self.phrase.stored(),
            standings: self.standings.clone(),
            matching: self.matching.clone(),
            blends: [BLEND; Kind::ALL.len()],
        }
    }
}
