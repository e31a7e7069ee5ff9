//! An analysis, sentence by sentence of the source, for people to read.

use std::iter;
use std::ops::Range;

use tanbun::{Analysis, MAX_SENTENCE_CHARS, Outcome};

/// How many characters show where a mark is.
const EXCERPT_CHARS: usize = 12;

/// One sentence of the source, with the pieces that it became and the places where it could be cut.
pub struct Sentence<'a> {
    pub text: &'a str,
    start: usize,
    /// Where its pieces are among those of the line.
    pub pieces: Range<usize>,
    pub marks: &'a [Outcome],
}

pub fn sentences<'a>(line: &'a str, analysis: &'a Analysis) -> impl Iterator<Item = Sentence<'a>> {
    let (pieces, mut marks) = (&analysis.pieces, analysis.marks.as_slice());
    // A cut may have no edit, and an edit may lie in another piece than its cut.
    let mut cuts: Vec<usize> = pieces.iter().flat_map(|piece| &piece.edits).map(|edit| edit.cut_at).collect();
    cuts.extend(marks.iter().filter(|mark| mark.cut).map(|mark| mark.at));
    cuts.sort_unstable();
    let mut first = 0;
    iter::from_fn(move || {
        let start = pieces.get(first)?.start;
        let mut last = first;
        while last + 1 < pieces.len() && cuts.binary_search(&pieces[last].end).is_ok() {
            last += 1;
        }
        let end = pieces[last].end;
        let (own, later) = marks.split_at(marks.partition_point(|mark| mark.at <= end));
        let sentence = Sentence { text: &line[start..end], start, pieces: first..last + 1, marks: own };
        (first, marks) = (last + 1, later);
        Some(sentence)
    })
}

impl Sentence<'_> {
    pub fn length(&self) -> usize {
        self.text.trim().chars().count()
    }

    pub fn is_split(&self) -> bool {
        self.pieces.len() > 1
    }

    /// Why a long sentence stayed whole, where no mark says so.
    pub fn why_unmarked(&self, min_length: usize) -> Option<String> {
        let length = Some(self.length()).filter(|&length| length >= min_length.max(1))?;
        if self.is_split() || !self.marks.is_empty() {
            None
        } else if length > MAX_SENTENCE_CHARS {
            Some(format!("A sentence of more than {MAX_SENTENCE_CHARS} characters is not analysed."))
        } else {
            Some("No clause ends in it where a cut could be made.".into())
        }
    }

    pub fn last_words(&self) -> String {
        self.words_before(self.start + self.text.trim_end().len())
    }

    /// A few words, up to this offset in the line.
    pub fn words_before(&self, at: usize) -> String {
        let before = &self.text[..at - self.start];
        match before.char_indices().nth_back(EXCERPT_CHARS - 1) {
            Some((start, _)) if start > 0 => format!("…{}", &before[start..]),
            _ => before.into(),
        }
    }
}

/// A confidence in two places, rounded down, so that `--min-confidence` at that figure keeps what it is shown for.
pub fn shown(confidence: f32) -> String {
    let nearest = (confidence * 100.0).round();
    let hundredths = if nearest / 100.0 > confidence { nearest - 1.0 } else { nearest };
    format!("{:.2}", hundredths / 100.0)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_shown_confidence_is_the_highest_threshold_that_keeps_it() {
        for hundredths in 1..=100 {
            let figure = format!("{:.2}", f64::from(hundredths) / 100.0);
            let threshold: f32 = figure.parse().unwrap();
            assert_eq!(shown(threshold), figure);
            assert_eq!(shown(threshold.next_down()), format!("{:.2}", f64::from(hundredths - 1) / 100.0));
        }
    }

    #[test]
    fn a_cut_is_known_by_its_mark_or_by_an_edit_in_any_piece() {
        let piece = |start: usize, edits| json!({"text": "", "start": start, "end": start + 1, "edits": edits});
        let edit = json!({"kind": "quotation", "start": 1, "end": 1, "text": "「", "confidence": 1, "cut_at": 1});
        let pieces = [piece(0, vec![]), piece(1, vec![edit]), piece(2, vec![]), piece(3, vec![]), piece(4, vec![])];
        let analysis = json!({"pieces": pieces, "marks": [{"at": 3, "cut": true, "confidence": 1}]});
        let analysis = serde_json::from_value(analysis).unwrap();
        assert_eq!(sentences("abcde", &analysis).map(|it| it.text).collect::<Vec<_>>(), ["ab", "cd", "e"]);
    }
}
