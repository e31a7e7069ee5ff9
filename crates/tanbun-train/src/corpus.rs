//! Reads labelled sentences. Offsets are code points in the file, and bytes from here on.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;

use crate::offsets;

/// Keeps the pairs of marks in one sentence few.
const MAX_MARKS: usize = 200;
const MAX_LABELLINGS: usize = 20;

#[derive(Clone, Debug, Deserialize)]
pub struct Labelled {
    pub id: String,
    #[serde(default)]
    pub source: String,
    pub text: String,
    pub labellings: Vec<Labelling>,
    /// Whether it is of another kind of text than the model is for.
    #[serde(skip)]
    pub is_extra: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Labelling {
    pub first: Subject,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Mark {
    /// Where the next clause starts.
    pub at: usize,
    pub cut: Cut,
    pub endings: Option<Vec<String>>,
    pub link: Option<Link>,
    pub subject: Option<Subject>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Cut {
    #[serde(rename = "Y")]
    Yes,
    #[serde(rename = "F")]
    Framed,
    #[serde(rename = "E")]
    Either,
    #[serde(rename = "N")]
    No,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Link {
    #[serde(rename = "a")]
    And,
    #[serde(rename = "b")]
    But,
    #[serde(rename = "c")]
    Consequence,
    #[serde(rename = "t")]
    Then,
    #[serde(rename = "m")]
    Moreover,
    #[serde(rename = "w")]
    Whereas,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Subject {
    pub need: Need,
    #[serde(default)]
    pub spans: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Need {
    Own,
    Restore,
    Optional,
    None,
}

/// UTF-8, or what a byte order mark names.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| path.display().to_string())?;
    let (text, encoding, damaged) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(at) = text.find(|c| c == '\0' || damaged && c == char::REPLACEMENT_CHARACTER) {
        let line = text[..at].matches('\n').count() + 1;
        bail!("{}: line {line}: not {} text; save the file as UTF-8", path.display(), encoding.name());
    }
    Ok(text.into_owned())
}

pub fn read(paths: &[PathBuf]) -> Result<Vec<Labelled>> {
    let mut all = Vec::new();
    for path in paths {
        let mut numbered = Vec::new();
        for (line, number) in read_text(path)?.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            numbered.push((parse(line).with_context(|| format!("{}: line {number}", path.display()))?, number));
        }
        ensure!(!numbered.is_empty(), "{}: no labelled sentences", path.display());
        offsets::check(&numbered).with_context(|| path.display().to_string())?;
        all.extend(numbered.into_iter().map(|(sentence, _)| sentence));
    }
    Ok(all)
}

fn parse(line: &str) -> Result<Labelled> {
    let mut sentence: Labelled = serde_json::from_str(line)
        .map_err(|error| anyhow!("{}", error.to_string().replace(" at line 1 column", " at byte")))?;
    let text = &sentence.text;
    ensure!(!text.is_empty() && !text.contains('\n'), "the text must be one line, and not empty");
    ensure!(text.chars().count() <= tanbun::MAX_SENTENCE_CHARS, "over {} characters", tanbun::MAX_SENTENCE_CHARS);
    ensure!((1..=MAX_LABELLINGS).contains(&sentence.labellings.len()), "needs 1 to {MAX_LABELLINGS} labellings");
    let bytes: Vec<usize> = text.char_indices().map(|(byte, _)| byte).chain([text.len()]).collect();
    let byte = |offset: usize| bytes.get(offset).copied().with_context(|| format!("offset {offset} is past the text"));
    for Labelling { first, marks } in &mut sentence.labellings {
        ensure!(marks.len() <= MAX_MARKS, "more than {MAX_MARKS} marks");
        marks.sort_by_key(|mark| mark.at);
        for mark in marks.iter_mut() {
            ensure!(mark.cut == Cut::No || mark.subject.is_some(), "the mark at {} has no subject", mark.at);
            mark.at = clause_start(text, byte(mark.at)?);
        }
        let subjects = marks.iter_mut().filter_map(|mark| mark.subject.as_mut()).chain([first]);
        for span in subjects.flat_map(|subject| &mut subject.spans) {
            ensure!(span.0 < span.1, "the span [{}, {}] is empty", span.0, span.1);
            *span = (byte(span.0)?, byte(span.1)?);
        }
    }
    Ok(sentence)
}

/// Labels and cuts may fall on either side of a comma.
pub fn clause_start(text: &str, at: usize) -> usize {
    text.len() - text[at..].trim_start_matches(|c: char| "、，,".contains(c) || c.is_whitespace()).len()
}
