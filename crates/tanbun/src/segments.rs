//! Segments out, translations in.

use std::ops::Range;

use crate::Piece;
use crate::text::{Protector, SUBTITLE_BREAKS, without_paragraph_signs};

/// What a translator is sent of a text, and how its answers are put together again.
///
/// Indentation, block tags, paragraph signs and pieces that have no letters outside their protected spans are
/// copied, not sent.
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
    /// All the pieces, one after another.
    text: String,
    parts: Vec<Part>,
}

/// Where a piece lies in the text.
#[derive(Clone, Debug)]
struct Part {
    bytes: Range<usize>,
    /// The piece without the white space, paragraph signs and line breaks around it.
    body: Range<usize>,
    role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Sent,
    /// It stands in the text as a sentence does: a URL, ♪.
    Copied,
    /// White space or tags, which take no joiner.
    Layout,
}

/// A text with each segment replaced by its translation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Translation {
    /// The whole text.
    pub text: String,
    /// What became of each piece, without the white space around it: its answer, or itself if it was not sent.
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
    pub(crate) fn new(pieces: &[Piece], protector: &Protector) -> Self {
        let capacity = pieces.iter().map(|piece| piece.text.len()).sum();
        let mut segments = Self { text: String::with_capacity(capacity), parts: Vec::with_capacity(pieces.len()) };
        for line in pieces.split_inclusive(|piece| piece.text.ends_with('\n')) {
            segments.add_line(line, protector);
        }
        segments
    }

    /// Patterns are matched against the whole line, as they were when it was split.
    fn add_line(&mut self, pieces: &[Piece], protector: &Protector) {
        let (line_start, first) = (self.text.len(), self.parts.len());
        for piece in pieces {
            self.add_piece(&piece.text);
        }
        let line = &self.text[line_start..];
        let protected = protector.untranslatable(line);
        for (part, piece) in self.parts[first..].iter_mut().zip(pieces) {
            let body = part.body.start - line_start..part.body.end - line_start;
            let text = &line[body.clone()];
            // What was rewritten is prose, whatever a pattern matches in its new wording.
            part.role = if has_letter(line, body, &protected) || !piece.edits.is_empty() && !text.is_empty() {
                Role::Sent
            } else if text.is_empty() || text.starts_with('<') && text.ends_with('>') {
                Role::Layout
            } else {
                Role::Copied
            };
        }
    }

    fn add_piece(&mut self, piece: &str) {
        let start = self.text.len();
        let within = body(piece);
        self.text += &piece[..within.start];
        for (index, run) in piece[within.clone()].split(breaks_line).enumerate() {
            self.text.extend([if index == 0 { "" } else { " " }, run]);
        }
        let body = start + within.start..self.text.len();
        self.text += &piece[within.end..];
        self.parts.push(Part { bytes: start..self.text.len(), body, role: Role::Layout });
    }

    fn sent(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.role == Role::Sent)
    }

    /// What to send, in order. A segment is never blank, and holds nothing that ends a line.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.sent().map(|part| &self.text[part.body.clone()])
    }

    /// How many answers [`Segments::join`] needs.
    pub fn len(&self) -> usize {
        self.sent().count()
    }

    /// Whether there is nothing to send.
    pub fn is_empty(&self) -> bool {
        self.sent().next().is_none()
    }

    /// Puts each answer in its segment's place, with `joiner` between two sentences that no tab, tag or line break parts.
    pub fn join(&self, answers: &[impl AsRef<str>], joiner: &str) -> Result<Translation, WrongCount> {
        if answers.len() != self.len() {
            return Err(WrongCount { segments: self.len(), answers: answers.len() });
        }
        let mut joined = Translation::default();
        let (mut index, mut written) = (0, None);
        for part in &self.parts {
            let mut answer = &self.text[part.body.clone()];
            if part.role == Role::Sent {
                match answers[index].as_ref() {
                    blank if blank.trim().is_empty() => joined.unanswered.push(index),
                    translated => answer = translated,
                }
                joined.pieces.push(answer.into());
                index += 1;
            } else {
                joined.pieces.push(self.text[part.bytes.clone()].trim_matches(is_blank).into());
            }
            if part.role == Role::Layout {
                continue;
            }
            let gap = &self.text[written.unwrap_or(0)..part.body.start];
            if written.is_none() || gap.contains(['\n', '\t', '<', '\\']) {
                joined.text += gap;
            } else {
                joined.text.extend([joiner, gap.trim_start_matches(is_blank)]);
            }
            joined.text += answer;
            written = Some(part.body.end);
        }
        joined.text += &self.text[written.unwrap_or(0)..];
        Ok(joined)
    }
}

/// The bytes of a piece within its white space, paragraph signs and the line breaks of subtitles.
fn body(piece: &str) -> Range<usize> {
    let mut rest = piece.trim_start_matches(is_blank);
    while let Some(after) = SUBTITLE_BREAKS.iter().find_map(|mark| rest.strip_prefix(mark)) {
        rest = after.trim_start_matches(is_blank);
    }
    let start = piece.len() - rest.len();
    rest = rest.trim_end_matches(is_blank);
    while let Some(before) = SUBTITLE_BREAKS.iter().find_map(|mark| rest.strip_suffix(mark)) {
        rest = before.trim_end_matches(is_blank);
    }
    let prose = without_paragraph_signs(rest);
    start + prose.start..start + prose.end
}

/// Whether some bytes of a line have a letter outside its protected spans. A row of ー is only a rule.
fn has_letter(line: &str, bytes: Range<usize>, protected: &[Range<usize>]) -> bool {
    let is_protected =
        |at| protected.get(protected.partition_point(|span| span.end <= at)).is_some_and(|span| span.start <= at);
    let mut chars = line[bytes.clone()].char_indices();
    chars.any(|(offset, c)| c.is_alphabetic() && c != 'ー' && !is_protected(bytes.start + offset))
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || breaks_line(c)
}

/// Where some translator would see the end of a line, and answer twice. These are Python's.
fn breaks_line(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\x1C'..='\x1E' | '\u{85}' | '\u{2028}' | '\u{2029}')
}
