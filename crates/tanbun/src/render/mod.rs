//! Decisions in; edits and pieces out.

mod cut;
mod lead;
mod quotation;

use std::ops::Range;

pub(crate) use self::cut::cuts;
pub(crate) use self::lead::lead;
pub(crate) use self::quotation::quotation;
use crate::{Candidate, Edit, Outcome, Piece, Subject};

/// Where one piece ends and the next starts, within a sentence.
#[derive(Debug, Default)]
pub(crate) struct Break {
    /// The byte of the line at which the next piece starts.
    pub at: usize,
    /// Edits of the text before it, and edits of the text after it. Each list is in order.
    pub closing: Vec<Edit>,
    pub opening: Vec<Edit>,
    pub connective: Option<&'static str>,
    pub subject: Option<Subject>,
    pub candidates: Vec<Candidate>,
}

/// What is done to one sentence. Both lists are in order, and no two edits overlap.
#[derive(Debug, Default)]
pub(crate) struct Rewrite {
    pub breaks: Vec<Break>,
    pub outcomes: Vec<Outcome>,
}

impl Rewrite {
    /// Whether a break or an edit falls within a range of the line, other than an insertion at its start.
    fn touches(&self, bytes: Range<usize>) -> bool {
        let overlaps = |edit: &Edit| bytes.start < edit.end && edit.start < bytes.end;
        let is_within = |it: &Break| bytes.start < it.at && it.at < bytes.end;
        self.breaks.iter().any(|it| is_within(it) || it.closing.iter().chain(&it.opening).any(overlaps))
    }

    /// Adds breaks, in order, from a range that nothing touches.
    fn insert(&mut self, breaks: Vec<Break>) {
        let Some(first) = breaks.first() else { return };
        let index = self.breaks.partition_point(|it| it.at < first.at);
        self.breaks.splice(index..index, breaks);
    }

    /// Appends the rewritten sentence.
    pub fn write(&self, line: &str, sentence: Range<usize>, out: &mut String) {
        apply(line, sentence, self.breaks.iter().flat_map(|it| it.closing.iter().chain(&it.opening)), out);
    }
}

/// Hands over the pieces that tile a sentence.
pub(crate) fn pieces(line: &str, sentence: Range<usize>, breaks: Vec<Break>, mut each: impl FnMut(Piece)) {
    let mut finish = |mut piece: Piece, end| {
        piece.end = end;
        piece.text.reserve(end - piece.start + piece.edits.iter().map(|edit| edit.text.len()).sum::<usize>());
        apply(line, piece.start..end, &piece.edits, &mut piece.text);
        each(piece);
    };
    let mut piece = Piece { start: sentence.start, ..Piece::default() };
    for Break { at, closing, opening, connective, subject, candidates } in breaks {
        piece.edits.extend(closing);
        finish(piece, at);
        let connective = connective.map(String::from);
        piece = Piece { start: at, connective, subject, edits: opening, candidates, ..Piece::default() };
    }
    finish(piece, sentence.end);
}

/// Appends a range of the line with its edits applied.
fn apply<'a>(line: &str, range: Range<usize>, edits: impl IntoIterator<Item = &'a Edit>, out: &mut String) {
    let mut from = range.start;
    for edit in edits {
        out.push_str(&line[from..edit.start]);
        out.push_str(&edit.text);
        from = edit.end;
    }
    out.push_str(&line[from..range.end]);
}
