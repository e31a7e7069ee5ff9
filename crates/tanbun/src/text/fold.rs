//! The copy of a sentence that is analysed: full-width, as IPADIC is, and without what does not bear on its syntax.

use std::ops::Range;

use unicode_normalization::char::{compose, decompose_compatible, is_combining_mark};

use super::{Enclosure, Sentence, is_hiragana};

/// Stands for a quotation or a protected span. The dictionary has it as a proper noun.
pub(crate) const PLACEHOLDER: char = '〓';
/// Stands for any number.
const NUMBER: char = '２';
/// Every folded character is this long, so a byte offset gives a character's index at once.
const WIDTH: usize = 3;

#[derive(Debug, Default)]
pub(crate) struct Folded {
    pub text: String,
    pub chars: Vec<char>,
    /// The bytes of the line behind each character.
    sources: Vec<Range<usize>>,
    /// Worked out at the first space.
    spacing: Option<Spacing>,
}

/// Which of a sentence's spaces stand for commas, as broadcasters print them: 対策を決定し　年内の成立を…
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spacing {
    /// It has no comma, and some space follows kana.
    All,
    /// It has commas too.
    AfterKana,
    /// Its words are spaced, or only its names.
    None,
}

impl Spacing {
    /// Spaces that come oftener than once in so many characters part words.
    const SHORTEST_PHRASE: usize = 5;

    fn of(text: &str) -> Self {
        let phrases: Vec<&str> = text.split_whitespace().collect();
        let follows_kana = phrases.iter().rev().skip(1).any(|phrase| phrase.ends_with(is_hiragana));
        if !follows_kana || text.chars().count() < Self::SHORTEST_PHRASE * phrases.len() {
            Self::None
        } else if text.contains('、') {
            Self::AfterKana
        } else {
            Self::All
        }
    }

    fn is_comma(self, before: char, after: char) -> bool {
        let is_latin = |c: char| c.is_ascii() || matches!(c, 'Ａ'..='ｚ' | '０'..='９');
        let is_in_phrase = after.is_whitespace()
            || "、。，．！？".contains(before)
            || "、。，．！？,.!?".contains(after)
            || is_latin(before) && is_latin(after)
            || before == 'の' && after.is_ascii()
            || (is_latin(before) || before == PLACEHOLDER) && is_hiragana(after);
        !is_in_phrase && (self == Self::All || self == Self::AfterKana && is_hiragana(before))
    }
}

impl Folded {
    pub fn new(sentence: &Sentence) -> Self {
        let capacity = sentence.bytes.len() / 2;
        let mut folded =
            Self { chars: Vec::with_capacity(capacity), sources: Vec::with_capacity(capacity), ..Self::default() };
        let mut from = sentence.bytes.start;
        for span in sentence.enclosures {
            folded.read(sentence, from..span.bytes.start);
            if matches!(span.kind, Enclosure::Noun | Enclosure::StrayClosing) {
                folded.push(PLACEHOLDER, span.bytes.clone());
            }
            from = span.bytes.end;
        }
        folded.read(sentence, from..sentence.bytes.end);
        folded.text.reserve(folded.chars.len() * WIDTH);
        folded.text.extend(&folded.chars);
        folded
    }

    /// The characters that a byte range of `text` holds.
    pub fn char_range(bytes: Range<usize>) -> Range<usize> {
        bytes.start / WIDTH..bytes.end / WIDTH
    }

    pub fn slice(&self, chars: Range<usize>) -> &str {
        &self.text[chars.start * WIDTH..chars.end * WIDTH]
    }

    /// The bytes of the line behind one or more characters.
    pub fn source(&self, chars: Range<usize>) -> Range<usize> {
        self.sources[chars.start].start..self.sources[chars.end - 1].end
    }

    fn push(&mut self, c: char, source: Range<usize>) {
        self.chars.push(c);
        self.sources.push(source);
    }

    fn read(&mut self, sentence: &Sentence, bytes: Range<usize>) {
        let line = sentence.line;
        for (offset, c) in line[bytes.clone()].char_indices() {
            let source = bytes.start + offset..bytes.start + offset + c.len_utf8();
            if matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ー' | '一'..='鿿' | '、' | '。') {
                self.push(c, source);
            } else if let Some(c) = widen(c) {
                self.absorb(c, source, line);
            } else if matches!(c, ' ' | '　' | '\u{A0}')
                && let (Some(&before), Some(after)) =
                    (self.chars.last(), line[source.end..sentence.bytes.end].chars().next())
                && self.spacing.get_or_insert_with(|| Spacing::of(sentence.text())).is_comma(before, after)
            {
                self.push('、', source);
            }
        }
    }

    /// Adds a character, or merges it into the one before: a digit into its number, a dakuten into its kana.
    fn absorb(&mut self, c: char, source: Range<usize>, line: &str) {
        let is_digit = |c: char| matches!(c, '0'..='9' | '０'..='９');
        if let (Some(last), Some(before)) = (self.chars.last_mut(), self.sources.last_mut())
            && before.end == source.start
        {
            let in_number = is_digit(c) || matches!(c, '，' | '．') && line[source.end..].starts_with(is_digit);
            if *last == NUMBER && in_number || is_combining_mark(c) {
                *last = compose(*last, c).filter(|c| c.len_utf8() == WIDTH).unwrap_or(*last);
                before.end = source.end;
                return;
            }
        }
        let c = match c {
            '０'..='９' => NUMBER,
            '，' => '、',
            '．' if self.chars.last().copied().is_some_and(is_hiragana) => '。',
            _ if c.len_utf8() == WIDTH => c,
            '\u{20000}'..='\u{3FFFF}' => '亜',
            _ if c.is_alphabetic() => 'ａ',
            _ => '＊',
        };
        self.push(c, source);
    }
}

/// A character as IPADIC spells it, or nothing for one that cannot be seen.
fn widen(c: char) -> Option<char> {
    match c {
        '!'..='~' => char::from_u32(c as u32 + 0xFEE0).map(|wide| widen(wide).unwrap_or(wide)),
        '\u{FF5E}' => Some('\u{301C}'),
        '\u{FF0D}' => Some('\u{2212}'),
        // Half-width kana, and the radicals and variants that a PDF gives for kanji.
        '｡'..='ﾟ' | '\u{2F00}'..='\u{2FD5}' | '\u{F900}'..='\u{FAD9}' => {
            let mut wide = c;
            decompose_compatible(c, |part| wide = part);
            Some(wide)
        }
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        _ if c.is_whitespace() || c.is_control() => None,
        _ => Some(c),
    }
}
