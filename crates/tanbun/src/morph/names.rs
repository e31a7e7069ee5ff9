//! The user's names, as the tokeniser takes them.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::sync::Arc;

use lindera::LinderaResult;
use lindera::dictionary::{Dictionary, DictionaryBuilder, UserDictionary as Compiled};

use super::UserDictionary;
use crate::text::Folded;

/// IPADIC's context id for a proper noun, and a cost that wins over a name's parts but not over longer words.
const CONTEXT: u16 = 1288;
const COST: i16 = 3000;
/// Compiling takes about a hundred times the names' size in memory.
const MAX_COMPILED_BYTES: usize = 1 << 20;

pub(super) enum Names {
    None,
    Compiled(Arc<Compiled>),
    /// Too many to compile at once. Those that a sentence holds are compiled for it, with the same result.
    Listed(UserDictionary),
}

impl Names {
    pub fn new(user: &UserDictionary, system: &Dictionary) -> LinderaResult<Self> {
        let names = user.names.iter().map(|(name, _)| name.as_str());
        Ok(match names.clone().map(str::len).sum() {
            0 => Self::None,
            1..=MAX_COMPILED_BYTES => Self::Compiled(compile(names, system)?),
            _ => Self::Listed(user.clone()),
        })
    }

    /// A dictionary with every name that the text holds.
    pub fn for_text(&self, text: &Folded, system: &Dictionary) -> Option<Arc<Compiled>> {
        match self {
            Self::None => None,
            Self::Compiled(all) => Some(Arc::clone(all)),
            Self::Listed(user) => {
                let found = Some(occurring(user, text)).filter(|found| !found.is_empty())?;
                Some(compile(found, system).expect("folded names hold nothing that the builder refuses"))
            }
        }
    }
}

fn occurring<'a>(user: &UserDictionary, text: &'a Folded) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    for start in 0..text.chars.len() {
        let mut names = &user.names[..];
        for end in start + 1..=text.chars.len() {
            let prefix = text.slice(start..end);
            names = &names[names.partition_point(|(name, _)| name.as_str() < prefix)..];
            match names.first() {
                Some((name, _)) if name == prefix => _ = found.insert(prefix),
                Some((name, _)) if name.starts_with(prefix) => {}
                _ => break,
            }
        }
    }
    found
}

fn compile<'a>(names: impl IntoIterator<Item = &'a str>, system: &Dictionary) -> LinderaResult<Arc<Compiled>> {
    let mut rows = String::new();
    for name in names {
        let _ = writeln!(rows, "{name},{CONTEXT},{CONTEXT},{COST},*,*,*,*,*,*,*");
    }
    let mut compiled =
        DictionaryBuilder::new((*system.metadata).clone()).build_user_dict_from_reader(rows.as_bytes())?;
    if let Some(map) = &system.metadata.context_id_map {
        compiled.remap_context_ids(map);
    }
    Ok(Arc::new(compiled))
}
