//! `--format jsonl`.

use serde::Serialize;
use tanbun::Piece;

use super::Record;

#[derive(Serialize)]
struct Object<'a> {
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    translation: Option<&'a str>,
    /// With `--column`, the row's other cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    other_columns: Option<Vec<&'a str>>,
    pieces: Vec<Translated<'a>>,
}

#[derive(Serialize)]
struct Translated<'a> {
    #[serde(flatten)]
    piece: &'a Piece,
    #[serde(skip_serializing_if = "Option::is_none")]
    translation: Option<&'a str>,
}

pub fn write(Record { line, analysis: tanbun::Analysis { mut pieces, .. }, translation }: Record, out: &mut String) {
    tanbun::to_code_points(&line.text, &mut pieces);
    let (row, translation) = (line.row.as_ref(), translation.as_ref());
    let translated =
        |(index, piece)| Translated { piece, translation: translation.map(|it| String::as_str(&it.pieces[index])) };
    let object = Object {
        text: pieces.iter().map(|piece| piece.text.as_str()).collect(),
        translation: translation.map(|it| it.text.as_str()),
        other_columns: row.map(|row| row.before.split_terminator('\t').chain(row.after.split('\t').skip(1)).collect()),
        pieces: pieces.iter().enumerate().map(translated).collect(),
    };
    *out += &serde_json::to_string(&object).expect("no key is other than a string");
    out.push('\n');
}
