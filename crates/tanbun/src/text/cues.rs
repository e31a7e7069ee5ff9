//! What the words beside a mark say of it, before any analysis.

use std::sync::LazyLock;

use super::{is_hiragana, is_latin, narrow};
use crate::table;

pub(super) struct Cues {
    takers: Vec<&'static str>,
    openers: Vec<&'static str>,
    after_noun: Vec<&'static str>,
    modified: Vec<&'static str>,
    /// The names that end in 。, apart from the others, since nearly every sentence is held against them.
    full_stop_names: Vec<&'static str>,
    other_names: Vec<&'static str>,
    pub list_closers: Vec<&'static str>,
    pub sign_nouns: Vec<&'static str>,
    pub agencies: Vec<&'static str>,
    pub blocks: Vec<&'static str>,
}

pub(super) static CUES: LazyLock<Cues> = LazyLock::new(|| {
    let words = |function: &str| table::words(tanbun_tables::BOUNDARIES, function);
    let (full_stop_names, other_names) = words("name").into_iter().partition(|name| name.ends_with('。'));
    Cues {
        takers: words("takes up"),
        openers: words("opens"),
        after_noun: words("follows a noun"),
        modified: words("is modified"),
        full_stop_names,
        other_names,
        list_closers: words("closes a list"),
        sign_nouns: words("names a sign"),
        agencies: words("marks a dateline"),
        blocks: words("block"),
    }
});

/// How far a phrase beside a mark is read, in characters.
const MAX_PHRASE_CHARS: usize = 24;

/// How the text after a mark starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    /// With a particle that takes up what came before: と, の公演.
    Particle,
    /// With a particle, or a word that starts as one: では, にぎやかな.
    Doubtful,
    /// With a word that opens a sentence: しかし.
    Opener,
    Other,
}

impl Start {
    pub fn of(text: &str) -> Self {
        if !text.starts_with(|c| is_hiragana(c) || c == '等') {
            return Self::Other;
        }
        let longest =
            |words: &[&str]| words.iter().filter(|word| text.starts_with(**word)).map(|word| word.len()).max();
        let (opener, taker) = (longest(&CUES.openers), longest(&CUES.takers));
        if opener > taker {
            Self::Opener
        } else if taker.is_some() {
            Self::Particle
        } else if !text.starts_with(|c| "のはがにもでへや".contains(c)) {
            Self::Other
        } else if starts_a_word(text) {
            Self::Doubtful
        } else {
            Self::Particle
        }
    }
}

/// Hiragana after hiragana is a word (はじめて, ところが) more often than a particle.
pub(super) fn starts_a_word(text: &str) -> bool {
    text.chars().nth(1).is_some_and(is_hiragana)
}

pub(super) fn starts_with_modified_noun(text: &str) -> bool {
    CUES.modified.iter().any(|noun| text.starts_with(noun))
}

/// Whether the first phrase is a topic, as at a sentence's start: チームは, 会場では.
pub(super) fn starts_with_topic(text: &str) -> bool {
    first_particle(text) == Some('は')
}

/// Whether the first phrase is a topic or a subject: 記者が, 誰も.
pub(super) fn starts_with_subject(text: &str) -> bool {
    matches!(first_particle(text), Some('は' | 'が' | 'も'))
}

/// The hiragana after the noun that starts a text, past its suffixes and a case particle.
fn first_particle(text: &str) -> Option<char> {
    let is_noun = |c: char| c == '・' || c.is_alphanumeric() && !is_hiragana(c);
    let (end, _) = text.char_indices().take(MAX_PHRASE_CHARS).find(|&(_, c)| !is_noun(c))?;
    let mut rest = (end > 0).then_some(&text[end..])?;
    for word in &CUES.after_noun {
        rest = rest.strip_prefix(word).unwrap_or(rest);
    }
    rest.chars().next()
}

/// Whether the last word has a modifier, and so may be half of a noun: 謎の天才？少年.
pub(super) fn ends_with_modified_word(text: &str) -> bool {
    matches!(last_hiragana(text), Some('の' | 'な'))
}

fn last_hiragana(text: &str) -> Option<char> {
    text.chars().rev().take(MAX_PHRASE_CHARS).find(|&c| is_hiragana(c))
}

/// Whether the last word follows a case particle, as a predicate does: 原因は円安, 来月に公表.
pub(super) fn ends_with_clause(text: &str) -> bool {
    last_hiragana(text).is_some_and(|c| "はがもをにで".contains(c))
}

/// Whether the text ends as a verb, an adjective or a final particle does.
pub(super) fn ends_with_predicate(text: &str) -> bool {
    text.ends_with(|c| "うくぐすつぬぶむるいただねよなかぞわ".contains(c)) || text.ends_with("せん")
}

/// Whether a stop is the last character of a known name or abbreviation.
pub(super) fn ends_name(before: &str, stop: char) -> bool {
    if matches!(stop, '。' | '｡') {
        let last = before.chars().next_back();
        let mut stems = CUES.full_stop_names.iter().filter_map(|name| name.strip_suffix('。'));
        // A verb's ending is the usual case, and no name has one.
        return !matches!(last, Some('た' | 'る' | 'す' | 'だ' | 'い')) && stems.any(|stem| before.ends_with(stem));
    }
    CUES.other_names.iter().any(|name| {
        let mut written = before.chars().chain([stop]).rev().map(|c| narrow(c).to_ascii_lowercase());
        name.chars().rev().all(|c| written.next() == Some(c))
            && !(name.starts_with(is_latin) && written.next().is_some_and(is_latin))
    })
}
