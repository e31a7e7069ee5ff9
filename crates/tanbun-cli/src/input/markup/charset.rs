//! The encoding that a document declares. It is honoured, and then rewritten, since the output is UTF-8.

use std::ops::Range;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use encoding_rs::{Encoding, UTF_8};
use regex::Regex;

use super::tokens::{Kind, Token, tokens};
use crate::input::decode::encoding_named;
use crate::prose::{Spelling, Unit};

/// A declaration must be within so many bytes of the start.
pub const HEAD_BYTES: u64 = 1 << 14;

static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?i-u)(?:charset|encoding)\s*=\s*["']?\s*([\w.:-]+)"#).expect("the pattern is valid")
});

/// Whether the token is an XML declaration, or a `meta` that names the encoding.
pub fn declares(text: &str, token: &Token) -> bool {
    match &token.kind {
        Kind::Start(tag) => tag.name == "meta" && tag.names_encoding,
        Kind::Comment => text[token.source.clone()].starts_with("<?xml "),
        _ => false,
    }
}

/// Where the encoding's name stands in a declaration.
fn label(text: &str, declaration: Range<usize>) -> Option<Range<usize>> {
    let label = LABEL.captures(&text[declaration.clone()])?.get(1)?;
    Some(declaration.start + label.start()..declaration.start + label.end())
}

pub fn declared_encoding(head: &[u8], is_html: bool) -> Result<Option<&'static Encoding>> {
    if Encoding::for_bom(head).is_some() {
        return Ok(None);
    }
    let head = String::from_utf8_lossy(head);
    // An editor that saves as UTF-8 leaves the old declaration, and under that the text would decode to nonsense.
    if head.contains(|c| matches!(c, 'ぁ'..='ん')) && !head.trim_end_matches('\u{FFFD}').contains('\u{FFFD}') {
        return Ok(None);
    }
    let mut candidates = tokens(&head, 0).take(if is_html { usize::MAX } else { 1 });
    let found = candidates.find_map(|token| declares(&head, &token).then(|| label(&head, token.source))?);
    let Some(name) = found.map(|label| &head[label]) else { return Ok(None) };
    let encoding = encoding_named(name)
        .with_context(|| format!("it declares the unknown encoding {name:?}; name the right one with --encoding"))?;
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    Ok(Some(encoding.output_encoding()))
}

/// What makes a declaration say UTF-8, unless it does.
pub fn correction(text: &str, declaration: Range<usize>) -> Option<Unit> {
    let label = label(text, declaration).filter(|label| encoding_named(&text[label.clone()]) != Some(UTF_8))?;
    Some(Unit::new(label, Spelling::Replaced("UTF-8")))
}
