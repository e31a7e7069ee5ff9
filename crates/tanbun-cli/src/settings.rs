//! From the command line to a splitter.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::UTF_8;
use tanbun::{Model, Options, Splitter, UserDictionary};

use crate::args::Args;
use crate::input::Decoded;

const MAX_DICTIONARY_BYTES: usize = 1 << 28;

pub fn splitter(args: &Args) -> Result<Splitter> {
    let model = model(&args.model).with_context(|| args.model.display().to_string())?;
    Ok(Splitter::new(Options {
        min_length: args.min_length,
        min_confidence: args.min_confidence,
        method: args.method,
        protect: args.lists.protect.clone(),
        user_dictionary: args.user_dict.as_deref().map(user_dictionary).transpose()?.unwrap_or_default(),
        explain: args.explain,
        ..Options::with_model(model)
    })?)
}

fn model(name: &Path) -> Result<Model> {
    Ok(match name.to_str().and_then(Model::named) {
        Some(model) => model,
        None => {
            let mut bytes = Vec::new();
            File::open(name)?.take(Model::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            Model::from_bytes(&bytes)?
        }
    })
}

fn user_dictionary(path: &Path) -> Result<UserDictionary> {
    let name = path.display().to_string();
    let file = File::open(path).context(name.clone())?;
    let mut text = String::new();
    for batch in Decoded::new(&name, file, UTF_8, "save it as UTF-8") {
        text += &batch?.text;
        ensure!(text.len() <= MAX_DICTIONARY_BYTES, "{name}: larger than {} MiB", MAX_DICTIONARY_BYTES >> 20);
    }
    UserDictionary::parse(&text).context(name)
}
