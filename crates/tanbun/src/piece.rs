//! What the splitter returns. Offsets are half-open ranges of bytes in the input.

use serde::{Deserialize, Serialize};

use crate::Outcome;

/// All that the splitter decided about a text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The sentences of the result.
    pub pieces: Vec<Piece>,
    /// Each place where a cut was possible, in order.
    pub marks: Vec<Outcome>,
}

impl Analysis {
    /// As [`to_code_points`], for the marks too.
    pub fn to_code_points(&mut self, source: &str) {
        to_code_points(source, &mut self.pieces);
        let (mut byte, mut point) = (0, 0);
        for mark in &mut self.marks {
            point += source.get(byte..mark.at).map_or(0, |text| text.chars().count());
            byte = std::mem::replace(&mut mark.at, point);
        }
    }
}

/// One output sentence. The pieces of a text tile it, and their texts joined are the rewritten text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Piece {
    /// The source range with the edits applied.
    pub text: String,
    /// Where its source starts.
    pub start: usize,
    /// Where its source ends.
    pub end: usize,
    /// The connective that was put before it, without its comma.
    pub connective: Option<String>,
    /// The subject that was put back.
    pub subject: Option<Subject>,
    /// Every change to the source range, in order. The rest is copied byte for byte.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<Edit>,
    /// With [`Options::explain`](crate::Options::explain), the candidates for a new piece's subject, best first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<Candidate>,
}

/// A restored subject.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Subject {
    /// The phrase as it was inserted, without は.
    pub text: String,
    /// Where the phrase starts in the source.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// The estimated probability that it is right.
    pub confidence: f32,
}

/// A noun phrase that was considered as a subject.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Candidate {
    /// The phrase as it would be inserted.
    pub text: String,
    /// Where the phrase starts in the source.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// Its place by the evaluation function, from 1.
    pub rank: usize,
    /// Its log density among subjects.
    pub log_p: f32,
    /// Its log density among non-subjects.
    pub log_q: f32,
    /// The estimated probability that inserting it is right.
    pub confidence: f32,
}

/// Text that replaces a range of the source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Edit {
    /// Why.
    pub kind: EditKind,
    /// Where the replaced range starts.
    pub start: usize,
    /// Where it ends: at `start`, for an insertion.
    pub end: usize,
    /// What is written in its place.
    pub text: String,
    /// The highest [`Options::min_confidence`](crate::Options::min_confidence) at which it is still made.
    pub confidence: f32,
    /// Where the cut is that it belongs to. Edits of one cut can only be undone together, but for a subject.
    pub cut_at: usize,
}

/// The reason for an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum EditKind {
    /// Closes a clause at a cut.
    Ending,
    /// Opens a piece with a connective.
    Connective,
    /// Repeats the source of a claim: 検察によると.
    Source,
    /// Restores a subject.
    Subject,
    /// Divides a quotation: closes or reopens its brackets, or moves its verb of saying.
    Quotation,
}

impl Piece {
    pub(crate) fn for_each_offset(&mut self, mut visit: impl FnMut(&mut usize)) {
        let subject = self.subject.iter_mut().map(|subject| [&mut subject.start, &mut subject.end]);
        let candidates = self.candidates.iter_mut().map(|candidate| [&mut candidate.start, &mut candidate.end]);
        let edits = self.edits.iter_mut().map(|edit| [&mut edit.start, &mut edit.end]);
        visit(&mut self.start);
        subject.chain(candidates).chain(edits).flatten().for_each(&mut visit);
        self.edits.iter_mut().for_each(|edit| visit(&mut edit.cut_at));
        visit(&mut self.end);
    }
}

/// Turns the byte offsets of the pieces of `source` into code points, as JSON and Python count.
///
/// Call it once, on what [`Splitter::split`](crate::Splitter::split) returned for that same text.
///
/// ```
/// let source = "雨が降った。風も吹いた。";
/// let mut pieces = tanbun::Splitter::default().split(source);
/// tanbun::to_code_points(source, &mut pieces);
/// assert_eq!((pieces[1].start, pieces[1].end), (6, 12));
/// ```
pub fn to_code_points(source: &str, pieces: &mut [Piece]) {
    // Each offset is within a sentence of the one before, so counting from there keeps this linear.
    let (mut byte, mut point) = (0, 0);
    let count = |range| source.get(range).map_or(0, |text: &str| text.chars().count());
    for piece in pieces {
        piece.for_each_offset(|offset| {
            point = if *offset >= byte {
                point + count(byte..*offset)
            } else {
                usize::saturating_sub(point, count(*offset..byte))
            };
            byte = std::mem::replace(offset, point);
        });
    }
}
