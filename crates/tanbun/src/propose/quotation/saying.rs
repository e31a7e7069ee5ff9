//! The predicate that takes a quotation up. Only listed endings are read, so one that denies, supposes or asks, or
//! that modifies a noun, is not found.

use std::ops::Range;

use super::words::WORDS;
use crate::morph::{Form, Pos, Tags, Token};
use crate::propose::Tense;
use crate::syntax::Parse;
use crate::text::PLACEHOLDER;

/// How far after its quotation a predicate is looked for.
const MAX_TOKENS: usize = 30;

pub(super) struct Saying {
    /// The tokens between と and the verb: 笑顔を.
    pub between: Range<usize>,
    /// The verb, or the noun that stands for one: とコメント。
    pub head: usize,
    /// The token after the verb and its auxiliaries.
    pub end: usize,
    pub act: Act,
    pub sequel: Sequel,
}

impl Saying {
    /// Whether the verb or an auxiliary has one of these tags.
    pub fn has(&self, parse: &Parse, tags: Tags) -> bool {
        parse.tokens[self.head..self.end].iter().any(|token| token.is(tags))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Act {
    /// と話した
    Says,
    /// と投稿した
    Writes,
    /// とのコメントを出した
    States,
    /// と笑顔を見せた
    Shows,
}

/// What follows the predicate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sequel {
    FullStop,
    /// Another clause, after these words: が, うえで, or none.
    Clause(&'static str),
}

/// `first` is the token after the quotation, and `stop` the sentence's full stop.
pub(super) fn saying(parse: &Parse, first: usize, stop: usize) -> Option<Saying> {
    let tokens = &parse.tokens;
    if let Some(noun) = after_any(parse, first, &WORDS.noun_joiners).filter(|&i| WORDS.statements.has(&tokens[i])) {
        let verb = noun + 2;
        let (end, sequel) = ending(parse, verb, stop).filter(|_| tokens[noun + 1].is(Tags::WO))?;
        let act = (!WORDS.no_speech.has(&tokens[verb])).then_some(Act::States)?;
        return Some(Saying { between: verb..verb, head: verb, end, act, sequel });
    }
    // IPADIC has the として of としている as one particle.
    let particle = first + usize::from(tokens[first].is(Tags::ETCETERA));
    if parse.folded.slice(tokens[particle].chars()) == "として" {
        let end = after_auxiliaries(tokens, particle + 1);
        let sequel = sequel(parse, end, stop)?;
        return Some(Saying { between: particle..particle, head: particle, end, act: Act::Says, sequel });
    }
    let joined = after_any(parse, first, &WORDS.joiners)?;
    let start = joined + usize::from(tokens[joined].pos == Pos::Comma);
    // 「…」と「…」 is a list, and とは, との and とか lead to no plain verb.
    if parse.folded.chars[tokens[joined].chars().start] == PLACEHOLDER || tokens[joined].is_particle() {
        return None;
    }
    let found = |head| Some((head, ending(parse, head, stop)?));
    let (head, (end, sequel)) = (start..stop).take(MAX_TOKENS).find_map(found)?;
    let act = act(&tokens[start..head], &tokens[head])?;
    Some(Saying { between: start..head, head, end, act, sequel })
}

/// The token after the first of these words that the text from a token starts with.
fn after_any(parse: &Parse, token: usize, words: &[&str]) -> Option<usize> {
    let start = parse.tokens[token].chars().start;
    let text = parse.folded.slice(start..parse.folded.chars.len());
    words.iter().filter(|word| text.starts_with(**word)).find_map(|word| {
        parse.tokens.binary_search_by_key(&(start + word.chars().count()), |token| token.chars().start).ok()
    })
}

fn act(between: &[Token], head: &Token) -> Option<Act> {
    let is_unsaid = |token: &Token| WORDS.no_speech.has(token) || token.is(Tags::MODAL);
    if is_unsaid(head) || between.iter().any(is_unsaid) {
        None
    } else if WORDS.writes.has(head) {
        Some(Act::Writes)
    } else if WORDS.says.has(head) || between.is_empty() && head.is(Tags::DO) {
        Some(Act::Says)
    } else {
        // In と言いかけた and と叫ぶところだった, the listed verb is not what happened.
        let leads_to_head = between.last().is_some_and(|token| !token.inflects());
        let is_listed = WORDS.shows.has_any(between) || WORDS.says.has_any(between);
        let shows = WORDS.shows.has(head) || leads_to_head && is_listed;
        shows.then_some(Act::Shows)
    }
}

/// Where the predicate at `head` ends and what follows it, if it closes a clause.
fn ending(parse: &Parse, head: usize, stop: usize) -> Option<(usize, Sequel)> {
    let [token, next, ..] = parse.tokens.get(head..=stop)? else { return None };
    let is_verb = token.pos == Pos::Verb;
    if !is_verb && !token.is_noun() && token.pos != Pos::Adverb {
        return None;
    }
    // 説明できる tells of no deed.
    let has_do = !is_verb && next.is(Tags::DO) && !next.is(Tags::ABLE);
    let end = after_auxiliaries(&parse.tokens, head + 1 + usize::from(has_do));
    let sequel = sequel(parse, end, stop)?;
    // A noun is a predicate before a full stop (と苦笑い。), and before a comma only if it names a deed (と説明、).
    let is_deed = token.pos == Pos::VerbalNoun && next.pos == Pos::Comma;
    // Any other noun after a verb is what that verb modifies: と笑う監督。
    let is_modified = parse.tokens[..head].iter().rfind(|it| !it.is_noun()).is_some_and(|it| it.form == Form::Final);
    let is_remark = sequel == Sequel::FullStop && (!is_modified || WORDS.shows.has(token));
    let is_predicate = is_verb || has_do || is_deed || is_remark;
    let last = &parse.tokens[end - 1];
    let is_in_form = match sequel {
        // Not と話しそうだ, nor と言え.
        Sequel::FullStop => matches!(last.form, Form::Final | Form::None),
        Sequel::Clause("") => matches!(last.form, Form::Continuative | Form::None),
        Sequel::Clause(_) => true,
    };
    (is_predicate && is_in_form && !token.is(Tags::ABLE)).then_some((end, sequel))
}

fn after_auxiliaries(tokens: &[Token], mut next: usize) -> usize {
    loop {
        match &tokens[next..] {
            [te, helper, ..] if te.is(Tags::TE) && helper.is_verb() && WORDS.helpers.has(helper) => next += 2,
            [word, ..] if word.is_verb() && WORDS.helpers.has(word) => next += 1,
            [word, ..] if word.is_verb() && word.is(Tags::VOICE) => next += 1,
            [word, ..] if word.form == Form::Conditional => return next,
            [word, ..] if word.inflects() && word.is(Tags::PAST | Tags::POLITE | Tags::COPULA) => next += 1,
            _ => return next,
        }
    }
}

fn sequel(parse: &Parse, end: usize, stop: usize) -> Option<Sequel> {
    let start_of = |token: usize| parse.tokens[token].chars().start;
    let rest = parse.folded.slice(start_of(end.min(stop))..start_of(stop));
    if rest.is_empty() || WORDS.assertions.contains(&rest) || WORDS.hearsay.contains(&rest) {
        return Some(Sequel::FullStop);
    }
    match rest.split_once(['、', PLACEHOLDER])? {
        ("", _) => Some(Sequel::Clause("")),
        (link, _) => WORDS.continuations.iter().find(|known| **known == link).map(|known| Sequel::Clause(known)),
    }
}

/// The tense of the predicate that ends with these tokens. A noun tells of what has happened: と苦笑い。
pub(super) fn tense(tokens: &[Token]) -> Tense {
    let predicate = || tokens.iter().rev().take_while(|token| token.inflects());
    let has = |tags| predicate().any(|token| token.is(tags));
    match (has(Tags::PAST) || predicate().next().is_none(), has(Tags::ONGOING)) {
        (true, false) => Tense::Past,
        (true, true) => Tense::PastOngoing,
        (false, true) => Tense::Ongoing,
        (false, false) => Tense::Present,
    }
}
