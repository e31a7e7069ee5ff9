//! The options of `tanbun translate`.

use std::ffi::OsString;

use clap::ValueHint;

pub const TRANSLATE_EXAMPLES: &str = "\
Examples:
  tanbun translate news.txt -- marian-decoder -c ja-en.yml > news.en
  tanbun translate --format jsonl news.txt -- python3 translator.py";

#[derive(Debug, clap::Args)]
pub struct Translator {
    /// What stands between the translations of one line's pieces
    #[arg(long, value_name = "TEXT", default_value = " ", value_parser = joiner, allow_hyphen_values = true)]
    pub joiner: String,
    /// A program, run once and without a shell, that writes one line for each line it reads
    #[arg(last = true, required = true, value_name = "COMMAND", value_hint = ValueHint::CommandName)]
    pub words: Vec<OsString>,
}

fn joiner(text: &str) -> Result<String, &'static str> {
    if text.contains(['\n', '\r']) { Err("a line break would misalign the output") } else { Ok(text.into()) }
}
