//! The phrase that is repeated as a topic: the noun with its name, title and coordination, and no more.

use std::ops::Range;

use super::Cue;
use crate::morph::{Class, Pos, Tags, Token};
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};
use crate::text::{Enclosed, Enclosure, is_hiragana, is_kanji};

const MAX_CHARS: usize = 45;
/// Makes a count point back: 3人が…, この3人は….
const THESE: &str = "この";

#[derive(Clone, Debug)]
pub(crate) struct Phrase {
    pub bytes: Range<usize>,
    pub text: String,
    /// Whether it can be repeated without a change of meaning.
    pub repeatable: bool,
}

pub(crate) fn phrase(parse: &Parse, head: usize) -> Phrase {
    let all = &parse.bunsetsu;
    let start =
        (1..=head).rfind(|&i| !belongs(&all[i - 1], &all[i], &all[head]) && !is_part_of_name(&all[i - 1])).unwrap_or(0);
    // A full name needs nothing before it: 与党の山田幹事長.
    let describes = |b: &Bunsetsu| match b.role {
        Role::Bare => !all[head].counted && all[head].named,
        role => matches!(role, Role::Genitive | Role::Adnominal),
    };
    let first = (start..head)
        .find(|&i| !describes(&all[i]) || is_full_name(parse, i) && all[i].role == Role::Bare)
        .unwrap_or(head);
    let first = if is_full_name(parse, first) { first } else { start };
    let words = &all[first..=head];
    let is_restricted = first > 0 && all[first - 1].scope == Scope::Relative;

    let end = noun_end(parse, head);
    let word = (all[first].tokens.start..end).find(|&i| parse.tokens[i].pos != Pos::Symbol).unwrap_or(end - 1);
    let bytes = without_label(parse, without_dateline(parse, parse.bytes(word..end)));
    let mut text = String::with_capacity(bytes.len() + THESE.len());
    if words.len() == 1 && is_count(parse, head) && (is_restricted || !all[head].is_topic()) {
        text.push_str(THESE);
    }
    let mut from = bytes.start;
    // 人 alone names nobody: 申し込んだ人.
    let noun = &parse.tokens[words[0].tokens.start..words[0].content_end];
    let needs_its_clause = is_restricted && noun[0].is(Tags::LIGHT) && noun[1..].iter().all(|it| it.is(Tags::PLURAL));
    let mut repeatable = !parse.sentence.protects(&bytes)
        && !words.iter().any(|b| b.tags.contains(Tags::INDEFINITE))
        && !needs_its_clause
        && !may_be_cut_short(parse, word)
        && !has_far_conjunct(parse, start, head)
        && !may_hold_headline(parse, &bytes);
    for span in parse.sentence.enclosures.iter().filter(|span| bytes.contains(&span.bytes.start)) {
        repeatable &= matches!(span.kind, Enclosure::Aside | Enclosure::Noun);
        if span.kind == Enclosure::Aside {
            text.push_str(&parse.line()[from..span.bytes.start]);
            from = span.bytes.end;
        }
    }
    text.push_str(&parse.line()[from..bytes.end]);
    Phrase { bytes, repeatable: repeatable && text.chars().count() <= MAX_CHARS, text }
}

/// ワシントン（共同） 大統領は… names the president, not the city.
fn without_dateline(parse: &Parse, bytes: Range<usize>) -> Range<usize> {
    let asides = parse.sentence.enclosures.iter().filter(|span| span.kind == Enclosure::Aside);
    let rest = |span: &Enclosed| parse.line()[span.bytes.end..bytes.end].trim_start();
    let is_dateline = |span: &&Enclosed| {
        bytes.start < span.bytes.start && span.bytes.end < bytes.end && rest(span).len() < bytes.end - span.bytes.end
    };
    let opens_sentence = parse.folded.source(0..1).start == bytes.start;
    let dateline =
        asides.take(1).find(is_dateline).filter(|span| opens_sentence && !rest(span).starts_with(is_hiragana));
    dateline.map_or(bytes.start, |span| bytes.end - rest(span).len())..bytes.end
}

/// What stands before a sentence is no part of its subject: 速報, 記者：, a time, an id, a tag.
fn without_label(parse: &Parse, bytes: Range<usize>) -> Range<usize> {
    let (line, mut start) = (parse.line(), bytes.start);
    let opens_sentence = parse.folded.source(0..1).start == start;
    let tag = parse.sentence.enclosures.iter().find(|span| span.bytes.start == start && span.bytes.end < bytes.end);
    if let Some(tag) = tag.filter(|tag| opens_sentence && parse.sentence.protects(&tag.bytes)) {
        start = if line[tag.bytes.end..].starts_with(is_hiragana) { start } else { tag.bytes.end };
    }
    let is_plain = |at: usize| !parse.sentence.enclosures.iter().any(|span| span.bytes.contains(&at));
    for (at, sign) in
        line[bytes.clone()].char_indices().map(|(at, c)| (bytes.start + at, c)).filter(|&(at, _)| is_plain(at))
    {
        let (label, after) = (line[start.min(at)..at].trim(), at + sign.len_utf8());
        let in_number =
            label.ends_with(char::is_numeric) && line[after..].starts_with(char::is_numeric) && !sign.is_whitespace();
        let is_id = || {
            let is_code = label.chars().all(|c| c.is_ascii_uppercase() || c.is_numeric() || "-_:：/.#".contains(c))
                || label.contains(['_', '.', '#']) && label.chars().all(|c| c.is_ascii_graphic());
            opens_sentence && is_code && label.ends_with(char::is_numeric)
        };
        let ends_label = match sign {
            ':' | '：' | '|' | '｜' | '>' | '》' | '―' | '—' => true,
            // Not within a foreign name, nor around a note: ジャン＝ポール, 山田さん＝写真＝は.
            '=' | '＝' => {
                opens_sentence
                    && line[after..].starts_with(is_kanji)
                    && !line[after..parse.sentence.bytes.end].contains(sign)
            }
            ',' | ';' => {
                is_id() || opens_sentence && label.is_ascii() && !line[after..].starts_with(|c: char| c.is_ascii())
            }
            _ => sign.is_whitespace() && (label.is_empty() || is_id() || Cue::Label.ends(label)),
        };
        if ends_label && !in_number && after < bytes.end {
            start = start.max(after);
        }
    }
    start..bytes.end
}

/// A name in kana may be read as a verb or a stray letter, and a shorter name: いとく + とらさん.
fn may_be_cut_short(parse: &Parse, first: usize) -> bool {
    let is_kana = |token: &Token| parse.folded.chars[token.chars()].iter().all(|&c| is_hiragana(c));
    let [earlier @ .., before, name] = &parse.tokens[..=first] else { return false };
    let is_stray = before.chars().len() == 1 && earlier.last().is_none_or(|token| token.pos == Pos::Comma);
    name.is_noun() && is_kana(name) && is_kana(before) && (before.is_verb() || is_stray)
}

/// A space that parts neither Latin letters nor a person's name may part a headline from its text.
fn may_hold_headline(parse: &Parse, bytes: &Range<usize>) -> bool {
    let is_gap = |[word, next]: &[Token; 2]| {
        let [before, after] = [word, next].map(|token| parse.folded.source(token.chars()));
        let is_spaced = parse.line()[before.end..after.start]
            .chars()
            .chain(parse.line()[after.clone()].chars().take(1))
            .any(char::is_whitespace);
        let is_latin = parse.line()[before.clone()].ends_with(|c: char| c.is_ascii())
            || parse.line()[after.clone()].starts_with(|c: char| c.is_ascii_alphabetic());
        let is_pause = next.pos == Pos::Comma && !word.is_noun();
        bytes.start <= before.start
            && after.end <= bytes.end
            && is_spaced
            && !is_latin
            && !is_pause
            && word.pos != Pos::PersonName
    };
    parse.line()[bytes.clone()].contains(char::is_whitespace) && parse.tokens.array_windows().any(is_gap)
}

/// The token after a bunsetsu's noun.
fn noun_end(parse: &Parse, index: usize) -> usize {
    let b = &parse.bunsetsu[index];
    let tokens = &parse.tokens[b.tokens.start..b.content_end];
    let end = b.tokens.start + tokens.iter().rposition(|token| token.pos != Pos::Symbol).map_or(1, |last| last + 1);
    // 警察などは claims less than 警察は.
    end + usize::from(end < b.tokens.end && parse.tokens[end].is(Tags::ETCETERA))
}

/// Whether a bunsetsu is part of the noun phrase that goes on in `next`.
fn belongs(b: &Bunsetsu, next: &Bunsetsu, head: &Bunsetsu) -> bool {
    match b.role {
        Role::Genitive => {
            !b.comma && b.kind == Kind::Noun && !b.grammar.contains(Tags::MODIFYING) && b.class != Class::Formal
        }
        Role::Listed => b.class != Class::Formal,
        Role::To => b.class != Class::Formal && (b.class != Class::Quoted || next.class == Class::Quoted),
        Role::Conjunction => b.tags.contains(Tags::LISTING),
        // 山田、田中の両氏 and 県および市 are lists; 10日、政府は is none.
        Role::Bare if next.role == Role::Conjunction => true,
        Role::Bare => {
            let is_alike =
                b.class == next.class || b.class == head.class || b.named && next.named && b.class != Class::Place;
            b.comma
                && is_alike
                && !b.is_predicate()
                && !matches!(b.class, Class::Time | Class::Formal | Class::Abstract)
        }
        Role::Determiner => !b.comma,
        Role::Adnominal => !b.is_predicate(),
        _ => false,
    }
}

/// The dictionary takes the start of ニコニコ動画 for an adverb.
fn is_part_of_name(b: &Bunsetsu) -> bool {
    b.role == Role::Adverb && !b.comma && b.tail == 0 && matches!(b.suffix, 'ァ'..='ー')
}

/// Whether the noun says by itself who is meant: 山田幹事長 does, 米国法人 does not.
fn is_full_name(parse: &Parse, index: usize) -> bool {
    let b = &parse.bunsetsu[index];
    let tokens = &parse.tokens[b.tokens.start..b.content_end];
    let is_personal = b.class == Class::Person
        && (tokens.iter().any(|t| matches!(t.pos, Pos::PersonName | Pos::Name))
            || parse.folded.slice(parse.chars(b.tokens.clone())).contains('・'));
    is_personal && !b.counted || b.class != Class::Quoted && tokens.iter().all(|token| token.is_name())
}

/// Whether the noun is only a number of things: 3人, 約20社.
fn is_count(parse: &Parse, index: usize) -> bool {
    let b = &parse.bunsetsu[index];
    let mut tokens = parse.tokens[b.tokens.start..b.content_end].iter().skip_while(|token| token.pos == Pos::Prefix);
    tokens.next().is_some_and(|token| token.pos == Pos::Number) && tokens.all(|t| t.is_suffix() || t.pos == Pos::Number)
}

/// Whether a relative clause parts the phrase from the rest of its list: 県と、工事を請け負った会社は.
fn has_far_conjunct(parse: &Parse, start: usize, head: usize) -> bool {
    let all = &parse.bunsetsu;
    let modifiers = all[parse.clause_start(start)..start].iter().rev().take_while(|b| !b.is_topic());
    let is_alike = |b: &Bunsetsu| b.class == all[head].class || b.may_act() && all[head].may_act();
    start > 0
        && all[start - 1].is_predicate()
        && modifiers.into_iter().any(|b| {
            matches!(b.role, Role::To | Role::Listed)
                && (b.comma || b.named && all[head].named || b.head == all[head].head)
                && is_alike(b)
        })
}
