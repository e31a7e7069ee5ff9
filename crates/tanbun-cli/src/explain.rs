//! `--explain` for a terminal.

use std::fmt::Write;

use tanbun::{Candidate, EditKind, Piece};

use crate::input::Line;

/// Lists the pieces of a changed line, each with its candidates and its cut.
pub fn write(line: &Line, pieces: &[Piece], out: &mut String) {
    if pieces.iter().all(|piece| piece.edits.is_empty()) {
        return;
    }
    let mut say = |text: String| {
        // The input's control characters are not for the terminal to obey.
        let _ = writeln!(out, "{}", text.replace(char::is_control, "\u{FFFD}"));
    };
    say(line.place());
    for piece in pieces {
        say(format!("  {}", piece.text.trim()));
        if !piece.candidates.is_empty() {
            say("      rank    log p    log q  confidence  candidate".into());
        }
        for candidate in &piece.candidates {
            let Candidate { rank, log_p, log_q, confidence, text, .. } = candidate;
            let restored =
                piece.subject.as_ref().is_some_and(|it| (it.start, it.end) == (candidate.start, candidate.end));
            let note = if restored { "  (restored)" } else { "" };
            say(format!("      {rank:>4} {log_p:>8.2} {log_q:>8.2} {confidence:>11.2}  {text}{note}"));
        }
        for edit in piece.edits.iter().filter(|edit| edit.kind == EditKind::Ending) {
            say(format!("  -- cut, confidence {:.2}", edit.confidence));
        }
    }
}
