//! Trains and evaluates tanbun's models.

mod args;
mod corpus;
mod descend;
mod examples;
mod fit;
mod guards;
mod labels;
mod learn;
mod net;
mod offsets;
mod paper;
mod reader;
mod score;
mod teacher;
mod train;
mod validate;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use strum::VariantArray;
use tanbun::Model;
use tanbun::training::{self, Analyser, Group, Ranking, StoredReader};

use crate::args::{Cli, Command, Data, HeldOut, Ranker, Reader, Report};
use crate::corpus::Labelled;
use crate::score::{Figure, Score};
use crate::train::{Recipe, Trainer};
use crate::validate::Validation;

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    match run(Cli::parse().command, &mut out).and_then(|()| Ok(out.flush()?)) {
        Err(error) if error.downcast_ref().is_none_or(|e: &io::Error| e.kind() != io::ErrorKind::BrokenPipe) => {
            eprintln!("tanbun-train: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(command: Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::Train { data, out: path, ranker, reader } => {
            let is_input =
                data.paths().chain([&reader.name]).any(|input| same_file::is_same_file(input, &path).unwrap_or(false));
            ensure!(!is_input, "{}: is also an input, which the model would overwrite", path.display());
            let (trainer, sentences, extra) = load(&data)?;
            let ranking = if matches!(ranker, Ranker::Paper) { Ranking::Paper } else { Ranking::News };
            let sentences: Vec<_> = sentences.iter().chain(&extra).collect();
            let bytes =
                with_reader(&reader, |reader| trainer.train(&sentences, Recipe { ranking, reader, without: None }))?;
            std::fs::write(&path, bytes).with_context(|| path.display().to_string())
        }
        Command::Evaluate { trial, report } => {
            let (model, sentences, mut scores) = (open(&trial.model)?, corpus::read(&trial.files)?, Vec::new());
            validate::score(&model, &sentences.iter().collect::<Vec<_>>(), &report.min_confidence, &mut scores)?;
            print(&[("all".into(), scores)], &report, out)
        }
        Command::Guards { trial } => guards::print(&open(&trial.model)?, &corpus::read(&trial.files)?, out),
        Command::Validate { data, by, folds, reader, report } => with_reader(&reader, |reader| {
            let (trainer, sentences, extra) = &load(&data)?;
            let validation = Validation { trainer, sentences, extra, reader, confidences: &report.min_confidence };
            print(&validate(&validation, by, folds.into())?, &report, out)
        }),
        Command::Lessons { data } => {
            let (trainer, sentences, extra) = load(&data)?;
            reader::lessons(&trainer, &sentences.iter().chain(&extra).collect::<Vec<_>>(), out)
        }
        Command::Paper { data } => {
            let (trainer, sentences, _) = load(&data)?;
            Ok(writeln!(out, "{}", serde_json::to_string(&paper::experiments(&trainer, &sentences)?)?)?)
        }
        Command::Ask { data } => {
            load(&data).and_then(|(trainer, sentences, _)| teacher::ask(&trainer, &sentences, out))
        }
        Command::Parse { file } => {
            let analyser = Analyser::new()?;
            corpus::read_text(&file)?.lines().try_for_each(|line| {
                let mut described = String::new();
                analyser.analyse(line, |analysis| described += &analysis.describe());
                Ok(writeln!(out, "{described}")?)
            })
        }
    }
}

fn load(data: &Data) -> Result<(Trainer, Vec<Labelled>, Vec<Labelled>)> {
    let (sentences, mut extra) = (corpus::read(&data.files)?, corpus::read(&data.extra)?);
    extra.iter_mut().for_each(|sentence| sentence.is_extra = true);
    let raw = data.raw.iter().map(|path| corpus::read_text(path)).collect::<Result<Vec<_>>>()?;
    let mut trainer = Trainer::new(&raw, sentences.iter().chain(&extra).chain(&corpus::read(&data.exclude)?))?;
    if let Some(path) = &data.answers {
        trainer.answers = teacher::read(path)?;
    }
    Ok((trainer, sentences, extra))
}

fn open(name: &Path) -> Result<Model> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(name)?.take(Model::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        anyhow::Ok(Model::from_bytes(&bytes)?)
    };
    name.to_str().and_then(Model::named).map_or_else(read, Ok).with_context(|| name.display().to_string())
}

fn with_reader<T>(reader: &Reader, work: impl FnOnce(Option<StoredReader>) -> Result<T>) -> Result<T> {
    match reader.name.to_str() {
        Some("news") => work(training::built_in().reader),
        Some("none") => work(None),
        _ => work(Some(reader::Learned::read(&reader.name)?.stored())),
    }
}

fn validate(validation: &Validation, by: HeldOut, folds: usize) -> Result<Vec<(String, Vec<Score>)>> {
    let without = |group: Option<Group>| {
        Ok((group.map_or("all".into(), |group| format!("without {group}")), validation.cross(folds, group)?))
    };
    match by {
        HeldOut::Fold => Ok(vec![without(None)?]),
        HeldOut::Features => [None].into_iter().chain(Group::VARIANTS.iter().copied().map(Some)).map(without).collect(),
        HeldOut::Source => {
            let sources: BTreeSet<&str> = validation.sentences.iter().map(|s| s.source.as_str()).collect();
            anyhow::ensure!(sources.len() > 1, "the sentences have only one source");
            let held = |source: &str| {
                let mut scores = Vec::new();
                validation.hold_out(|sentence| sentence.source == source, None, &mut scores)?;
                Ok((source.into(), scores))
            };
            sources.into_iter().map(held).collect()
        }
    }
}

/// A Markdown table.
fn print(runs: &[(String, Vec<Score>)], report: &Report, out: &mut impl Write) -> Result<()> {
    for error in runs.iter().flat_map(|(_, scores)| scores).flat_map(|score| &score.errors).filter(|_| report.errors) {
        writeln!(out, "{error}")?;
    }
    let names: Vec<String> = Figure::VARIANTS.iter().map(Figure::to_string).collect();
    writeln!(out, "| run | confidence | {} |\n|{}", names.join(" | "), "---|".repeat(names.len() + 2))?;
    for (name, scores) in runs {
        for (score, confidence) in scores.iter().zip(&report.min_confidence) {
            writeln!(out, "| {name} | {confidence} | {} |", score.shares.map(|share| share.to_string()).join(" | "))?;
        }
    }
    Ok(())
}
