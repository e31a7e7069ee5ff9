//! The command line.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, value_parser};
use encoding_rs::Encoding;
use strum::VariantNames;
use tanbun::{Method, Options};

use crate::format::Style;
use crate::input::{Kind, Selection, encoding_named};
use crate::translate::{TRANSLATE_EXAMPLES, Translator};

const EXAMPLES: &str = "\
Examples:
  tanbun news.txt > split.txt                       Rewrite a file, line for line
  tanbun --encoding shift_jis old.txt.gz            Read compressed Shift_JIS
  tanbun --column 1 ja-en.tsv                       Rewrite one column of a parallel corpus
  tanbun --column body articles.csv                 Rewrite a column of a spreadsheet
  tanbun --field story.text feed.jsonl              Rewrite a field of JSON records
  tanbun page.html > split.html                     Rewrite the text of a web page
  tanbun --format html news.txt > review.html       Review a run in a browser
  tanbun translate news.txt -- ./translator --fast  Translate piece by piece, line for line";

/// Splits long Japanese sentences at their clause boundaries and restores their subjects, for machine translation
#[derive(Debug, Parser)]
#[command(name = "tanbun", version, after_help = EXAMPLES, disable_help_subcommand = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub lists: Lists,

    /// Cut no clause from a sentence of fewer characters; quotations are divided anyway
    #[arg(long, global = true, value_name = "N", default_value_t = Options::MIN_LENGTH)]
    pub min_length: usize,
    /// Cut, or restore a subject, only at this confidence or above (0 to 1)
    #[arg(long, global = true, value_name = "P", default_value_t = Options::MIN_CONFIDENCE, value_parser = probability)]
    pub min_confidence: f32,
    /// The evaluation function that ranks subject candidates
    #[arg(long, global = true, default_value_t, value_parser = method())]
    pub method: Method,
    /// A built-in model, or a file that tanbun-train wrote; `fast` is faster and makes fewer cuts
    #[arg(long, global = true, value_name = "news|fast|paper|PATH", default_value = "news")]
    pub model: PathBuf,
    /// Names that IPADIC lacks: one a line, with an optional class after a tab or a comma
    #[arg(long, global = true, value_name = "FILE")]
    pub user_dict: Option<PathBuf>,

    /// The format of the input; by default it goes by a file's extension, and is otherwise text
    #[arg(long, global = true, value_enum, value_name = "FORMAT")]
    pub input: Option<Kind>,
    /// The encoding of input that has no byte-order mark: shift_jis, euc-jp, utf-16le, ...; by default UTF-8, or what
    /// HTML or XML declares
    #[arg(long, global = true, value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,

    /// What to write
    #[arg(long, global = true, value_enum, default_value_t)]
    pub format: Style,
    /// Show each possible cut with its reason, and each subject candidate; on standard error for text and lines
    #[arg(long, global = true)]
    pub explain: bool,
    /// Sum up the run on standard error
    #[arg(long, global = true)]
    pub stats: bool,

    /// How many threads split; 0 is one for each core. The output is the same
    #[arg(long, global = true, value_name = "N", default_value_t = 0, value_parser = value_parser!(u16).range(..=1024))]
    pub threads: u16,
    /// Print a completion script
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<clap_complete::Shell>,
    /// Print the licences of the embedded dictionary and model
    #[arg(long, exclusive = true)]
    pub notices: bool,
}

impl Args {
    /// Plain text has no room for candidates, and must keep its number of lines.
    pub fn explains_on_stderr(&self) -> bool {
        self.explain && matches!(self.format, Style::Text | Style::Lines)
    }
}

// These are not global, since clap would let the values after `translate` replace those before it.
#[derive(Debug, clap::Args)]
pub struct Lists {
    /// Files, plain or gzipped; none, or -, is standard input
    pub files: Vec<PathBuf>,
    /// Never cut, change or repeat what this matches, as with URLs, tags and placeholders; may be repeated
    #[arg(long, value_name = "REGEX")]
    pub protect: Vec<String>,
    #[command(flatten)]
    pub selection: Selection,
}

impl Lists {
    pub fn append(&mut self, other: &mut Self) {
        self.files.append(&mut other.files);
        self.protect.append(&mut other.protect);
        self.selection.append(&mut other.selection);
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Send each piece through a translator, and join the translations of each line
    #[command(after_help = TRANSLATE_EXAMPLES)]
    Translate {
        #[command(flatten)]
        lists: Lists,
        #[command(flatten)]
        translator: Translator,
    },
}

fn probability(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|p| (0.0..=1.0).contains(p)).ok_or("expected a number from 0 to 1")
}

fn method() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(Method::VARIANTS).try_map(|name| name.parse::<Method>())
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    encoding_named(label).ok_or("unknown encoding; try utf-8, utf-16le, utf-16be, shift_jis, euc-jp or iso-2022-jp")
}
