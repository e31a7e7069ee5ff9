//! Whether a stop ends its sentence. A false end does more harm than a missed one.

use super::cues::{
    Start, ends_name, ends_with_clause, ends_with_modified_word, starts_a_word, starts_with_subject, starts_with_topic,
};
use super::{is_hiragana, is_latin, narrow};

/// A character that may end a sentence, with what surrounds it.
pub(super) struct Place<'a> {
    /// The sentence so far.
    pub before: &'a str,
    pub stop: char,
    /// The white space after it.
    pub gap: &'a str,
    /// What follows that.
    pub rest: &'a str,
}

impl Place<'_> {
    pub fn ends(&self) -> bool {
        let ends = match self.stop {
            '。' | '｡' => self.full_stop_ends(),
            '.' | '．' => self.period_ends(),
            '>' => self.pair_of_tags_ends(),
            _ => self.mark_ends(),
        };
        ends && !ends_name(self.before, self.stop)
    }

    /// A name may hold a stop that the table lacks, and then a particle follows.
    fn full_stop_ends(&self) -> bool {
        let Some(last) = self.before.chars().next_back() else { return false };
        let goes_on = || self.gap.is_empty() && self.rest.starts_with(|c| "のはがをにともで".contains(c));
        is_hiragana(last) || !goes_on() || !last.is_alphabetic() || starts_a_word(self.rest)
    }

    /// <b>雨だ。</b>
    fn pair_of_tags_ends(&self) -> bool {
        let mut text = self.before;
        while let Some((inner, _)) = text.rsplit_once('<').filter(|(_, tag)| tag.starts_with('/')) {
            match inner.strip_suffix('>') {
                Some(nested) => text = nested,
                None => return inner.ends_with('。') && Start::of(self.rest) != Start::Particle,
            }
        }
        false
    }

    /// A period also stands in numbers, initials, addresses and the numbering of a list.
    fn period_ends(&self) -> bool {
        let (Some(last), Some(next)) = (self.before.chars().next_back(), self.rest.chars().next()) else {
            return false;
        };
        let is_glued = self.gap.is_empty();
        if is_hiragana(last) {
            return !(is_glued && self.stop == '.' && next.is_ascii_lowercase());
        }
        let start = Start::of(self.rest);
        if is_glued && (start == Start::Particle || narrow(next).is_ascii_lowercase()) {
            return false;
        }
        match last {
            '」' | '』' | '）' | ')' => !(is_glued && start == Start::Doubtful),
            '%' | '％' => true,
            _ if is_latin(last) => self.ends_with_acronym() && !narrow(next).is_ascii() && start != Start::Doubtful,
            _ if !last.is_alphabetic() || last.is_numeric() => false,
            // 注．, 一．
            _ if self.before.chars().nth_back(1).is_none_or(char::is_whitespace) => false,
            _ if is_kanji_digit(last) && is_kanji_digit(next) => false,
            // ジョン．スミス
            _ if is_katakana(last) && (is_katakana(next) || is_latin(next)) => {
                ends_with_clause(self.before) && starts_with_topic(self.rest)
            }
            _ => true,
        }
    }

    /// 対象はＡＩ, but not Ｊ or Ｕ．Ｓ
    fn ends_with_acronym(&self) -> bool {
        let capitals = self.before.chars().rev().take_while(|&c| narrow(c).is_ascii_uppercase());
        capitals.take(2).count() == 2 && ends_with_clause(self.before)
    }

    /// ！ and ？ also stand in names (Yahoo!ニュース), and after a word that is quoted or doubted (なぜ？と).
    fn mark_ends(&self) -> bool {
        let before = self.before.trim_end_matches(|c: char| is_mark(c) || c.is_whitespace());
        let (Some(last), Some(next)) = (before.chars().next_back(), self.rest.chars().next()) else { return false };
        let is_glued = self.gap.is_empty();
        match Start::of(self.rest) {
            Start::Particle => false,
            Start::Doubtful if is_glued => false,
            Start::Opener => true,
            _ if is_hiragana(last) => true,
            // Hey! Say! JUMP
            _ if narrow(last).is_ascii_alphanumeric() && narrow(next).is_ascii() => self.gap.starts_with('　'),
            _ if !is_glued => true,
            // 対抗？している, 満点？だった
            _ if is_hiragana(next) => !"しすさせだなかまよっぐくほ".contains(next) && ends_with_clause(before),
            _ if narrow(self.stop) == '!' && is_latin(last) => false,
            _ if narrow(self.stop) == '!' && is_katakana(last) && (is_katakana(next) || is_latin(next)) => {
                ends_with_clause(before) && starts_with_topic(self.rest)
            }
            _ if narrow(self.stop) == '?' && ends_with_modified_word(before) => starts_with_topic(self.rest),
            _ => ends_with_clause(before) || starts_with_subject(self.rest),
        }
    }
}

/// Whether a text can only be the rest of a sentence.
pub(super) fn goes_on(text: &str) -> bool {
    text.starts_with(['、', '。', '，', '．']) || Start::of(text) == Start::Particle
}

pub(super) fn is_mark(c: char) -> bool {
    matches!(c, '！' | '!' | '？' | '?')
}

fn is_katakana(c: char) -> bool {
    matches!(c, 'ァ'..='ー' | 'ｦ'..='ﾟ')
}

fn is_kanji_digit(c: char) -> bool {
    "〇零一二三四五六七八九十".contains(c)
}
