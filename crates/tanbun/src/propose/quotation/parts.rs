//! Quotations of several sentences, as far as the characters show them.

use std::ops::Range;

use super::words::WORDS;
use crate::text::{Enclosed, Enclosure, Enclosures, Sentence, is_grapheme_boundary, sentences};

pub(crate) const OPENING_BRACKETS: [char; 7] = ['「', '『', '“', '｢', '〝', '‘', '"'];
const STOPS: [char; 8] = ['。', '｡', '．', '.', '！', '!', '？', '?'];
const MAX_AFTERTHOUGHT_CHARS: usize = 6;

/// A quotation of several sentences. It may run over several pairs of brackets: 「…。」「…」
pub(crate) struct Quotation {
    /// With its brackets.
    pub bytes: Range<usize>,
    /// In order, and never empty.
    pub divisions: Vec<Division>,
    /// Whether the sentence has no words outside it, apart from notes.
    pub stands_alone: bool,
}

/// Where one quoted sentence ends and the next starts.
pub(crate) struct Division {
    /// What parts the two: white space, or a comma between two pairs of brackets. It may be empty.
    pub gap: Range<usize>,
    /// The opening and the closing bracket, if it lies within a pair.
    pub brackets: Option<(char, char)>,
}

/// The quotations of a sentence that could be divided, in order.
pub(crate) fn find(sentence: &Sentence) -> Vec<Quotation> {
    let line = sentence.line;
    let is_speech = |span: &Enclosed| {
        span.kind == Enclosure::Noun
            && line[span.bytes.clone()].starts_with(OPENING_BRACKETS)
            && !sentence.protects(&(span.bytes.start..span.bytes.start + 1))
    };
    let has_stop = |span: &Enclosed| is_speech(span) && line[span.bytes.clone()].contains(STOPS);
    if !sentence.enclosures.iter().any(has_stop) || sentence.enclosures.iter().any(is_stray) {
        return Vec::new();
    }
    let are_adjacent = |a: &Enclosed, b: &Enclosed| {
        is_speech(a) && is_speech(b) && matches!(line[a.bytes.end..b.bytes.start].trim(), "" | "、")
    };
    let runs = sentence.enclosures.chunk_by(are_adjacent);
    runs.filter(|run| run.iter().any(has_stop)).filter_map(|run| quotation(sentence, run)).collect()
}

fn quotation(sentence: &Sentence, run: &[Enclosed]) -> Option<Quotation> {
    let line = sentence.line;
    let bytes = run.first()?.bytes.start..run.last()?.bytes.end;
    let next = letters(sentence, bytes.end..sentence.bytes.end).next().map(|(_, c)| c);
    // Any other particle makes it a title or a thing: 「…」が公開された.
    if !matches!(next, None | Some('と' | 'な')) {
        return None;
    }
    let (mut divisions, mut has_several) = (Vec::new(), false);
    for (index, span) in run.iter().enumerate() {
        let inner = within(sentence, span.bytes.clone())?;
        has_several |= !inner.is_empty();
        divisions.extend(inner);
        if let Some(following) = run.get(index + 1) {
            has_several |= line[span.bytes.clone()].chars().nth_back(1) == Some('。');
            divisions.push(Division { gap: span.bytes.end..following.bytes.start, brackets: None });
        }
    }
    let is_sound = has_several && divisions.iter().all(|it| is_grapheme_boundary(line, it.gap.end));
    let stands_alone = next.is_none() && letters(sentence, sentence.bytes.start..bytes.start).next().is_none();
    is_sound.then_some(Quotation { bytes, divisions, stands_alone })
}

/// The sentence ends within one pair of brackets. Nothing if the brackets inside it do not pair up.
fn within(sentence: &Sentence, pair: Range<usize>) -> Option<Vec<Division>> {
    let mut chars = sentence.line[pair.clone()].chars();
    let (opening, closing) = (chars.next()?, chars.next_back()?);
    let (words, start) = (chars.as_str(), pair.start + opening.len_utf8());
    let later = &sentence.protected[sentence.protected.partition_point(|span| span.start < start)..];
    let inside = later.iter().take_while(|span| span.end <= start + words.len());
    let protected: Vec<_> = inside.map(|span| span.start - start..span.end - start).collect();
    let enclosures = Enclosures::find(words, &protected);
    if enclosures.spans.iter().any(is_stray) {
        return None;
    }
    let (mut divisions, mut has_words) = (Vec::new(), false);
    for quoted in sentences(words, &enclosures, &protected) {
        let text = quoted.text().trim_end();
        let end = quoted.bytes.start + text.len();
        let is_word = |at: usize| !quoted.protects(&(at..at + 1));
        has_words |= letters(&quoted, quoted.bytes.clone()).any(|(at, c)| c.is_alphabetic() && is_word(at));
        let is_protected = quoted.protects(&(end.saturating_sub(1)..quoted.bytes.end));
        let is_taken_up = WORDS.takers.iter().any(|taker| words[quoted.bytes.end..].starts_with(taker));
        if has_words && text.ends_with(STOPS) && !is_protected && !is_taken_up {
            divisions.push(Division { gap: start + end..start + quoted.bytes.end, brackets: Some((opening, closing)) });
            has_words = false;
        }
    }
    // A closing stop, or one that only a note or an address follows, divides nothing.
    let last = divisions.last().map_or("", |it| &sentence.line[it.gap.end..start + words.len()]);
    if !has_words || is_afterthought(last) {
        divisions.pop();
    }
    Some(divisions)
}

/// A phrase that trails the sentence it belongs to: 「大変でした。今年は」
fn is_afterthought(words: &str) -> bool {
    words.ends_with(['は', 'も', 'を', 'に', 'が']) && words.chars().count() <= MAX_AFTERTHOUGHT_CHARS
}

fn is_stray(span: &Enclosed) -> bool {
    matches!(span.kind, Enclosure::StrayOpening | Enclosure::StrayClosing)
}

/// The letters and digits in a range of a sentence, outside its notes, each with its byte.
fn letters(sentence: &Sentence, bytes: Range<usize>) -> impl Iterator<Item = (usize, char)> {
    let is_in_note = |at: usize| {
        let span = sentence.enclosures.get(sentence.enclosures.partition_point(|span| span.bytes.end <= at));
        span.is_some_and(|span| span.kind == Enclosure::Aside && span.bytes.start <= at)
    };
    let chars = sentence.line[bytes.clone()].char_indices().map(move |(offset, c)| (bytes.start + offset, c));
    chars.filter(move |&(at, c)| c.is_alphanumeric() && !is_in_note(at))
}
