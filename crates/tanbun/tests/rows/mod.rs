//! Runs a table of sentences and the pieces that each must give.

use tanbun::{Piece, Splitter};

/// A row whose pieces are `=` must have no piece of which `is_changed` holds.
pub fn check(name: &str, splitter: &Splitter, is_changed: fn(&Piece) -> bool) {
    let table = std::fs::read_to_string(format!("{}/../../fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut faults = Vec::new();
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let [what, sentence, expected] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let pieces = splitter.split(sentence);
        let found = pieces.iter().map(|piece| piece.text.as_str()).collect::<Vec<_>>().join("/");
        let is_right = if expected == "=" { !pieces.iter().any(is_changed) } else { found == expected };
        if !is_right || splitter.rewrite(sentence) != found.replace('/', "") {
            faults.push(format!("{what}: {found}"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The text with only some of its edits made.
pub fn with_edits(text: &str, pieces: &[Piece], is_kept: impl Fn(&tanbun::Edit) -> bool) -> String {
    let mut edited = text.to_owned();
    for edit in pieces.iter().flat_map(|piece| &piece.edits).rev().filter(|edit| is_kept(edit)) {
        edited.replace_range(edit.start..edit.end, &edit.text);
    }
    edited
}
