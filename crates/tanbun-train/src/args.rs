//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

/// Trains and evaluates models for tanbun, from labelled sentences in JSON Lines.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a model for `tanbun --model`. The same input gives the same bytes
    Train {
        #[command(flatten)]
        data: Data,
        /// The model file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// What ranks subject candidates
        #[arg(long, default_value = "news")]
        ranker: Ranker,
        #[command(flatten)]
        reader: Reader,
    },
    /// Score a model on labelled sentences, whatever their length
    Evaluate {
        #[command(flatten)]
        trial: Trial,
        #[command(flatten)]
        report: Report,
    },
    /// Count the right cuts that each guard costs, and the wrong ones that it saves
    Guards {
        #[command(flatten)]
        trial: Trial,
    },
    /// Train on part of the sentences and score on the rest, in turn
    Validate {
        #[command(flatten)]
        data: Data,
        /// What to hold out
        #[arg(long, default_value = "fold")]
        by: HeldOut,
        /// The number of folds
        #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(2..=20))]
        folds: u8,
        #[command(flatten)]
        reader: Reader,
        #[command(flatten)]
        report: Report,
    },
    /// Repeat the paper's experiments under 4-fold cross-validation, and print the results as JSON
    Paper {
        #[command(flatten)]
        data: Data,
    },
    /// Print the questions that a teacher learns from and answers, as JSON Lines
    Ask {
        #[command(flatten)]
        data: Data,
    },
    /// Print the lessons that a reader learns from, as JSON Lines
    Lessons {
        #[command(flatten)]
        data: Data,
    },
    /// Show how each line of a file is analysed: its bunsetsu with their roles
    Parse {
        /// Plain text
        file: PathBuf,
    },
}

#[derive(Args)]
pub struct Data {
    /// Labelled sentences
    #[arg(required = true)]
    pub files: Vec<PathBuf>,
    /// Labelled sentences of another kind of text. They weigh less, and are never scored
    #[arg(long, value_name = "FILE")]
    pub extra: Vec<PathBuf>,
    /// Unlabelled text to count predicates and subjects in [default: the built-in counts]
    #[arg(long, value_name = "FILE")]
    pub raw: Vec<PathBuf>,
    /// Labelled sentences that are kept for scoring, and so are left out of the unlabelled text
    #[arg(long, value_name = "FILE")]
    pub exclude: Vec<PathBuf>,
    /// A teacher's answers on the unlabelled text
    #[arg(long, value_name = "FILE")]
    pub answers: Option<PathBuf>,
}

impl Data {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().chain(&self.extra).chain(&self.raw).chain(&self.exclude).chain(&self.answers)
    }
}

#[derive(Args)]
pub struct Reader {
    /// The reader that the model gets a copy of: the built-in one, none, or a file from reader.py
    #[arg(long = "reader", value_name = "news|none|FILE", default_value = "news")]
    pub name: PathBuf,
}

#[derive(Args)]
pub struct Trial {
    /// Labelled sentences
    #[arg(required = true)]
    pub files: Vec<PathBuf>,
    /// news, fast, paper, or a model file
    #[arg(long, default_value = "news")]
    pub model: PathBuf,
}

#[derive(Args)]
pub struct Report {
    /// The least confidence to act on; several, with commas, give a row each
    #[arg(long, value_delimiter = ',', default_values_t = [tanbun::Options::MIN_CONFIDENCE])]
    pub min_confidence: Vec<f32>,
    /// List each sentence with a fault or an omission
    #[arg(long)]
    pub errors: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Ranker {
    /// The subject network
    News,
    /// The paper's eight features
    Paper,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum HeldOut {
    /// Sentences, by a hash of their id
    Fold,
    /// One source at a time
    Source,
    /// The same, and one group of features at a time
    Features,
}
