//! Segments out, translations in.

use std::ops::Range;

use crate::Piece;

/// What a translator is sent of a text, and how its answers are put together again.
///
/// ```
/// let segments = tanbun::Splitter::default().segments("雨だ。風だ。\n");
/// assert_eq!(segments.iter().collect::<Vec<_>>(), ["雨だ。", "風だ。"]);
/// let translation = segments.join(&["It rains.", "It is windy."], " ")?;
/// assert_eq!(translation.text, "It rains. It is windy.\n");
/// assert!(translation.unanswered.is_empty());
/// # Ok::<(), tanbun::WrongCount>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Segments {
    pieces: Vec<Part>,
}

/// One piece, and the range of it that is sent, if any is.
#[derive(Clone, Debug)]
struct Part {
    text: String,
    sent: Option<Range<usize>>,
}

/// A text with each segment replaced by its translation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Translation {
    /// The whole text.
    pub text: String,
    /// What became of each piece, without the white space around it.
    pub pieces: Vec<String>,
    /// The segments, counted from 0, whose answer was blank. Each stands untranslated in its place.
    pub unanswered: Vec<usize>,
}

/// A translator gave more or fewer answers than it was sent segments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the translator returned {answers} sentences for the {segments} that it was given")]
#[non_exhaustive]
pub struct WrongCount {
    /// How many it was sent.
    pub segments: usize,
    /// How many it returned.
    pub answers: usize,
}

impl Segments {
    pub(crate) fn new(pieces: &[Piece]) -> Self {
        Self { pieces: pieces.iter().map(|piece| Part::new(&piece.text)).collect() }
    }

    /// What to send, in order. A segment is never blank, and holds nothing that ends a line.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter_map(|part| Some(&part.text[part.sent.clone()?]))
    }

    /// How many answers [`Segments::join`] needs.
    pub fn len(&self) -> usize {
        self.iter().count()
    }

    /// Whether there is nothing to send.
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    /// Puts each answer in its segment's place, with `joiner` between two sentences of one line.
    pub fn join(&self, answers: &[impl AsRef<str>], joiner: &str) -> Result<Translation, WrongCount> {
        if answers.len() != self.len() {
            return Err(WrongCount { segments: self.len(), answers: answers.len() });
        }
        let mut joined = Translation::default();
        let (mut index, mut gap) = (0, String::new());
        for part in &self.pieces {
            let Some(sent) = &part.sent else {
                gap += &part.text;
                joined.pieces.push(String::new());
                continue;
            };
            let mut answer = answers[index].as_ref();
            if answer.trim().is_empty() {
                answer = &part.text[sent.clone()];
                joined.unanswered.push(index);
            }
            gap += &part.text[..sent.start];
            joined.text += if index == 0 || gap.contains(['\n', '\t']) { &gap } else { joiner };
            joined.text += answer;
            joined.pieces.push(answer.into());
            gap = part.text[sent.end..].into();
            index += 1;
        }
        joined.text += &gap;
        Ok(joined)
    }
}

impl Part {
    fn new(piece: &str) -> Self {
        let is_blank = |c: char| c.is_whitespace() || breaks_line(c);
        let rest = piece.trim_start_matches(is_blank);
        let body = rest.trim_end_matches(is_blank);
        let (before, after) = (&piece[..piece.len() - rest.len()], &rest[body.len()..]);
        let text = [before, &body.replace(breaks_line, " "), after].concat();
        let sent = Some(before.len()..text.len() - after.len()).filter(|sent| !sent.is_empty());
        Self { text, sent }
    }
}

/// Where some translator would see the end of a line, and answer twice. These are Python's.
fn breaks_line(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\x1C'..='\x1E' | '\u{85}' | '\u{2028}' | '\u{2029}')
}
