//! Trains and evaluates tanbun's models.

mod args;
mod corpus;
mod descend;
mod examples;
mod fit;
mod labels;
mod learn;
mod net;
mod paper;
mod score;
mod teacher;
mod train;
mod validate;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use strum::VariantArray;
use tanbun::Model;
use tanbun::training::{Analyser, Group, Ranking};

use crate::args::{Cli, Command, Data, HeldOut, Ranker, Report};
use crate::corpus::Labelled;
use crate::score::{Figure, Score};
use crate::train::Trainer;
use crate::validate::Validation;

fn main() -> ExitCode {
    match run(Cli::parse().command, &mut io::stdout().lock()) {
        Err(error) if error.downcast_ref().is_none_or(|e: &io::Error| e.kind() != io::ErrorKind::BrokenPipe) => {
            eprintln!("tanbun-train: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run(command: Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::Train { data, out: path, ranker } => {
            let (trainer, sentences, extra) = load(&data)?;
            let ranking = if matches!(ranker, Ranker::Paper) { Ranking::Paper } else { Ranking::News };
            let bytes = trainer.train(&sentences.iter().chain(&extra).collect::<Vec<_>>(), ranking, None)?;
            std::fs::write(&path, bytes).with_context(|| path.display().to_string())
        }
        Command::Evaluate { files, model, report } => {
            let (model, sentences, mut scores) = (open(&model)?, corpus::read(&files)?, Vec::new());
            validate::score(&model, &sentences.iter().collect::<Vec<_>>(), &report.min_confidence, &mut scores)?;
            print(&[("all".into(), scores)], &report, out)
        }
        Command::Validate { data, by, folds, report } => {
            let (trainer, sentences, extra) = &load(&data)?;
            let validation = Validation { trainer, sentences, extra, confidences: &report.min_confidence };
            print(&validate(&validation, by, folds.into())?, &report, out)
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
        trainer.taught = teacher::read(&trainer, path)?;
    }
    Ok((trainer, sentences, extra))
}

fn open(model: &Path) -> Result<Model> {
    match model.to_str() {
        Some("news") => Ok(Model::news()),
        Some("paper") => Ok(Model::paper()),
        _ => (|| anyhow::Ok(Model::from_bytes(&std::fs::read(model)?)?))().with_context(|| model.display().to_string()),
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
