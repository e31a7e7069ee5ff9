//! One bunsetsu: its head, its kind and its class.

use std::ops::Range;

use super::role::role;
use super::{Role, Roles, Scope};
use crate::morph::{Class, Pos, Tags, Token, entry, word_key};
use crate::text::{Folded, PLACEHOLDER};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Noun,
    Verb,
    Adjective,
    Copula,
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Bunsetsu {
    pub tokens: Range<usize>,
    /// The token after the content words.
    pub content_end: usize,
    pub kind: Kind,
    pub role: Role,
    pub comma: bool,
    /// The head word: 決定 in 決定した, 者 in 関係者.
    pub head: u64,
    /// The head with the word that it is a suffix of: 関係者.
    pub word: u64,
    pub class: Class,
    /// The tags of the head word.
    pub tags: Tags,
    /// The tags of the words after the head: tense, voice, particles.
    pub grammar: Tags,
    /// The closing particles, hashed.
    pub tail: u64,
    pub named: bool,
    pub counted: bool,
    /// The head's last character, which says much of a noun that no table has: 所, 者, 症.
    pub suffix: char,
    /// For a predicate, the roles since the predicate before it.
    pub cases: Roles,
    /// The next predicate, or the last bunsetsu.
    pub next_predicate: usize,
    pub scope: Scope,
}

impl Bunsetsu {
    pub(super) fn new(folded: &Folded, all: &[Token], range: Range<usize>) -> Self {
        let mut tokens = &all[range.clone()];
        let comma = tokens[tokens.len() - 1].pos == Pos::Comma;
        while let [rest @ .., last] = tokens
            && !rest.is_empty()
            && matches!(last.pos, Pos::Comma | Pos::Stop | Pos::Symbol)
        {
            tokens = rest;
        }
        let is_content = |t: &Token| !t.is_particle() && !t.inflects() && t.pos != Pos::Comma;
        // A suffix makes a noun of what is before it: 速さ, 使い方.
        let derived = tokens.iter().rposition(|t| t.is_suffix() && !t.is(Tags::MODAL)).unwrap_or(0);
        let nouns = derived + tokens[derived..].iter().take_while(|t| is_content(t)).count();
        let verb = (nouns..tokens.len()).rfind(|&i| matches!(tokens[i].pos, Pos::Verb | Pos::Adjective));
        let at = match verb {
            Some(verb) if !(verb == nouns && nouns > 0 && tokens[verb].is(Tags::DO)) => verb,
            _ => tokens[..nouns]
                .iter()
                .rposition(|t| !t.is(Tags::ETCETERA | Tags::PLURAL) && t.pos != Pos::Symbol)
                .unwrap_or(0),
        };
        let head = &tokens[at];
        let particles = &tokens[tokens.len() - tokens.iter().rev().take_while(|t| t.is_particle()).count()..];
        let kind = kind(&tokens[derived..], head, verb.is_some());
        let (mut word, mut tags, mut class) = (head.key, head.tags, class_of(folded, head));
        if head.is_suffix() && at > 0 {
            word = word_key(folded.slice(tokens[at - 1].chars().start..head.chars().end));
            let compound = entry(word);
            tags |= compound.tags;
            if compound.class != Class::None {
                class = compound.class;
            }
        }
        if nouns > 0 && tokens[nouns - 1].is(Tags::PLURAL) {
            class = Class::Person;
        }
        let role = role(kind, tokens, particles);
        if class == Class::Polity {
            let governs = matches!(role, Role::Topic | Role::Subject | Role::Also | Role::Locus)
                && (role != Role::Locus || at == 0);
            class = if governs { Class::Organisation } else { Class::Place };
        }
        Self {
            content_end: range.start + nouns.max(at + 1),
            kind,
            role,
            comma,
            head: head.key,
            word,
            class: if matches!(kind, Kind::Noun | Kind::Copula) { class } else { Class::None },
            tags,
            grammar: tokens[at + 1..]
                .iter()
                .filter(|t| !is_content(t) || t.is(Tags::MODAL))
                .fold(Tags::empty(), |all, t| all | t.tags),
            tail: particles.iter().fold(0, |hash, t| hash.rotate_left(7) ^ t.key),
            named: tokens[..nouns].iter().any(Token::is_name),
            counted: tokens[..nouns].iter().any(|t| t.pos == Pos::Number),
            suffix: folded.chars[head.chars().end - 1],
            cases: Roles::default(),
            next_predicate: 0,
            scope: Scope::None,
            tokens: range,
        }
    }

    pub fn is_predicate(&self) -> bool {
        self.scope != Scope::None
    }

    pub fn has(&self, role: Role) -> bool {
        self.cases.has(role)
    }

    /// Whether it could be the subject of what follows, by its particle and its class.
    pub fn is_subject_like(&self) -> bool {
        matches!(self.role, Role::Topic | Role::Subject | Role::Also) && self.class != Class::Time
    }

    /// Whether it may be a person or a body, as a name of no known class mostly is.
    pub fn may_act(&self) -> bool {
        self.class.is_agent() || self.named && matches!(self.class, Class::Place | Class::Name)
    }

    pub fn is_topic(&self) -> bool {
        self.role == Role::Topic && self.class != Class::Time
    }

    pub fn is_tenseless(&self) -> bool {
        matches!(self.scope, Scope::Chained | Scope::Joined)
    }

    /// Its role, scope and comma as one value of a feature; never 0.
    pub fn shape(&self) -> u64 {
        1 + 2 * u64::from(self.comma) + 4 * self.scope as u64 + 64 * self.role as u64
    }

    /// The predicate with its voice, as a key.
    pub fn voiced(&self) -> u64 {
        self.word ^ (self.grammar & Tags::VOICE).bits()
    }

    /// Whether it says that something cannot be done: 合意できず.
    pub fn is_unable(&self) -> bool {
        (self.grammar | self.tags).contains(Tags::ABLE) && self.grammar.contains(Tags::NEGATIVE)
    }
}

fn kind(tokens: &[Token], head: &Token, has_verb: bool) -> Kind {
    if head.is_adjective() {
        Kind::Adjective
    } else if head.is_noun() && tokens.iter().find(|t| t.inflects()).is_some_and(|t| t.pos == Pos::Auxiliary) {
        Kind::Copula
    } else if has_verb || tokens.iter().any(Token::is_verb) {
        Kind::Verb
    } else if head.is_noun() {
        Kind::Noun
    } else {
        Kind::Other
    }
}

fn class_of(folded: &Folded, head: &Token) -> Class {
    match head.pos {
        Pos::PersonName | Pos::PersonSuffix => Class::Person,
        Pos::OrganisationName => Class::Organisation,
        Pos::PlaceName => Class::Place,
        Pos::FormalNoun => Class::Formal,
        Pos::Counter if !matches!(head.class, Class::Time | Class::Money | Class::Person) => Class::Count,
        _ if head.class != Class::None => head.class,
        Pos::PlaceSuffix => Class::Place,
        Pos::Name if folded.chars[head.chars().start] == PLACEHOLDER => Class::Quoted,
        Pos::Name => Class::Name,
        Pos::Number | Pos::Counter => Class::Count,
        Pos::VerbalNoun | Pos::VerbalSuffix => Class::Action,
        Pos::AdverbialNoun | Pos::AdverbialSuffix if head.is(Tags::DATING) => Class::Time,
        _ => Class::Abstract,
    }
}
