//! `--format jsonl`.

use std::borrow::Cow;
use std::cell::RefCell;

use serde::{Serialize, Serializer};
use tanbun::{Outcome, Piece};

use super::Record;
use crate::prose::Spelling;

/// How many pieces are written between two releases of their memory.
const PIECES_AT_ONCE: usize = 1 << 12;

#[derive(Serialize)]
struct Object<'a> {
    /// In a document, the line of the file on which the prose starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'a str>,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    translation: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_columns: Option<Vec<Cow<'a, str>>>,
    pieces: Pieces<'a>,
    marks: &'a [Outcome],
}

/// Each is freed as it is written, so that a huge line is never held both as pieces and as JSON.
struct Pieces<'a> {
    last_first: RefCell<Vec<Piece>>,
    translations: &'a [String],
}

#[derive(Serialize)]
struct Translated<'a> {
    #[serde(flatten)]
    piece: Piece,
    #[serde(skip_serializing_if = "Option::is_none")]
    translation: Option<&'a String>,
}

impl Serialize for Pieces<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut pieces, mut translations) = (self.last_first.take(), self.translations.iter());
        serializer.collect_seq(std::iter::from_fn(|| {
            if pieces.len() % PIECES_AT_ONCE == PIECES_AT_ONCE - 1 {
                pieces.shrink_to_fit();
            }
            Some(Translated { piece: pieces.pop()?, translation: translations.next() })
        }))
    }
}

pub fn write(Record { line, mut analysis, translation }: Record, out: &mut String) {
    if !line.spelling().is_prose() {
        return;
    }
    analysis.to_code_points(&line.text);
    let text = analysis.pieces.iter().map(|piece| piece.text.as_str()).collect();
    analysis.pieces.reverse();
    let object = Object {
        line: (!matches!(line.spelling(), Spelling::Plain)).then_some(line.number),
        field: line.field(),
        text,
        translation: translation.as_ref().map(|it| it.text.as_str()),
        other_columns: if let Spelling::Cell(cell) = line.spelling() {
            Some(cell.others(line.document()))
        } else {
            None
        },
        pieces: Pieces {
            last_first: analysis.pieces.into(),
            translations: translation.as_ref().map_or(&[], |it| &it.pieces),
        },
        marks: &analysis.marks,
    };
    let json = serde_json::to_string(&object).expect("no key is other than a string");
    // A huge line is the first of its batch, and is not copied.
    if out.is_empty() {
        *out = json
    } else {
        *out += &json
    }
    out.push('\n');
}
