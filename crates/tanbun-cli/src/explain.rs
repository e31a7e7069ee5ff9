//! `--explain` for a terminal.

use tanbun::{Analysis, Candidate, Outcome, Piece};

use crate::prose::Line;
use crate::sentence::{Sentence, sentences, shown};

/// Lists each sentence that is long enough to split: its pieces, their subject candidates, and every mark.
pub fn write(line: &Line, analysis: &Analysis, min_length: usize, out: &mut String) {
    let mut rows = Vec::new();
    for sentence in sentences(&line.text, analysis) {
        let unmarked = sentence.why_unmarked(min_length);
        if !sentence.is_split() && sentence.marks.is_empty() && unmarked.is_none() {
            continue;
        }
        let mut marks = sentence.marks.iter().peekable();
        for piece in &analysis.pieces[sentence.pieces.clone()] {
            rows.push(format!("  {}", piece.text.trim()));
            candidates(piece, &mut rows);
            while let Some(mark) = marks.next_if(|mark| mark.at <= piece.end) {
                rows.push(outcome(&sentence, mark));
            }
        }
        rows.extend(unmarked.map(|why| format!("  -- no cut: {why}")));
    }
    if !rows.is_empty() {
        rows.insert(0, line.place());
    }
    for row in rows {
        // The input's control characters are not for the terminal to obey.
        *out += &row.replace(char::is_control, "\u{FFFD}");
        out.push('\n');
    }
}

fn outcome(sentence: &Sentence, mark: &Outcome) -> String {
    let verdict = if mark.cut { "cut" } else { "no cut" };
    let reason = mark.reason.map(|reason| format!(": {} ({})", reason.meaning(), reason.name())).unwrap_or_default();
    format!(
        "  -- {verdict} after \"{}\", confidence {}{reason}",
        sentence.words_before(mark.at),
        shown(mark.confidence)
    )
}

fn candidates(piece: &Piece, rows: &mut Vec<String>) {
    if !piece.candidates.is_empty() {
        rows.push("      rank    log p    log q  confidence  candidate".into());
    }
    for Candidate { rank, log_p, log_q, confidence, text, start, end, .. } in &piece.candidates {
        let is_restored = piece.subject.as_ref().is_some_and(|it| (it.start, it.end) == (*start, *end));
        let note = if is_restored { "  (restored)" } else { "" };
        rows.push(format!("      {rank:>4} {log_p:>8.2} {log_q:>8.2} {:>11}  {text}{note}", shown(*confidence)));
    }
}
