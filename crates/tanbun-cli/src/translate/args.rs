//! The options of `tanbun translate`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use clap::{ValueEnum, ValueHint, value_parser};
use url::Url;

pub const TRANSLATE_EXAMPLES: &str = "\
A service's key is read from TANBUN_API_KEY.

Examples:
  tanbun translate news.txt -- marian-decoder -c ja-en.yml > news.en
  tanbun translate news.txt --service deepl --to en-GB --context 2 --cache news.cache
  tanbun translate news.txt --service libretranslate --url http://localhost:5000 --to en
  tanbun translate news.txt --service openai --url http://localhost:8080/v1 --service-model NAME --to en";

#[derive(Debug, clap::Args)]
pub struct Translator {
    /// What stands between the translations of one line's pieces
    #[arg(long, value_name = "TEXT", default_value = " ", value_parser = joiner, allow_hyphen_values = true)]
    pub joiner: String,
    /// Send whole sentences, to compare with
    #[arg(long)]
    pub no_split: bool,
    /// Keep each answer in this file, and ask only for those that it lacks
    #[arg(long, value_name = "FILE")]
    pub cache: Option<PathBuf>,
    /// A program, run once and without a shell, that writes one line for each line it reads
    #[arg(
        last = true,
        required_unless_present = "service",
        conflicts_with = "ServiceOptions",
        value_name = "COMMAND",
        value_hint = ValueHint::CommandName
    )]
    pub words: Vec<OsString>,
    #[command(flatten)]
    pub service: Option<ServiceOptions>,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "A service, in place of COMMAND")]
pub struct ServiceOptions {
    /// The protocol of the service
    #[arg(long, value_enum, required = false, requires = "to")]
    pub service: ServiceName,
    /// The language to translate into, by the service's code for it: en, en-GB, de, ...
    #[arg(long, value_name = "LANGUAGE", required = false, value_parser = NonEmptyStringValueParser::new())]
    pub to: String,
    /// The service's address; only deepl has a default
    #[arg(long, value_parser = url, required_if_eq_any = [("service", "libretranslate"), ("service", "openai")])]
    pub url: Option<Url>,
    /// The model that an openai server is to use
    #[arg(long, value_name = "NAME", required_if_eq("service", "openai"))]
    pub service_model: Option<String>,
    /// Show deepl or openai up to this many sentences before each one
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub context: usize,
    /// How many requests may be under way at once
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u16).range(1..=256))]
    pub concurrency: u16,
    /// Put no more than this many sentences in a request [default: 50, or 16 for openai]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub batch_size: Option<u16>,
    /// How long to wait for a reply [default: 120, or 300 for openai]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u32).range(1..=86_400))]
    pub timeout: Option<u32>,
    /// How often to repeat a request after a time-out, a broken connection, 429 or 5xx
    #[arg(long, value_name = "N", default_value_t = 7)]
    pub retries: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ServiceName {
    /// DeepL's API, free or paid
    Deepl,
    /// A LibreTranslate server
    Libretranslate,
    /// Any server of OpenAI's chat protocol, such as llama.cpp, vLLM or Ollama
    Openai,
}

fn joiner(text: &str) -> Result<String, &'static str> {
    if text.contains(['\n', '\r']) { Err("a line break would misalign the output") } else { Ok(text.into()) }
}

fn url(text: &str) -> Result<Url, &'static str> {
    let is_web = |url: &Url| matches!(url.scheme(), "http" | "https");
    Url::parse(text).ok().filter(is_web).ok_or("expected an address that starts with http:// or https://")
}
