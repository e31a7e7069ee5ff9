//! What the rest of a sentence says of a quotation: who speaks, and whether the sentence asserts that they do.

use super::saying::{Act, Saying};
use super::words::WORDS;
use crate::morph::{Class, Form, Pos, Tags};
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};

/// What stands before a quotation.
pub(super) struct Opening<'a> {
    parse: &'a Parse<'a>,
    /// The number of tokens.
    tokens: usize,
    bunsetsu: &'a [Bunsetsu],
}

impl<'a> Opening<'a> {
    pub fn new(parse: &'a Parse<'a>, tokens: usize) -> Self {
        Self { parse, tokens, bunsetsu: &parse.bunsetsu[..parse.bunsetsu_of(tokens)] }
    }

    pub fn is_empty(&self) -> bool {
        self.parse.tokens[..self.tokens].iter().all(|token| token.pos == Pos::Symbol)
    }

    /// Whether the word before the quotation makes it a title: 映画「…」, 新作の「…」.
    pub fn names_a_title(&self) -> bool {
        let Some(last) = self.parse.tokens[..self.tokens].last() else { return false };
        let is_adverbial = last.class == Class::Time || last.is(Tags::LINKING) || last.pos == Pos::AdverbialNoun;
        last.is_noun() && !is_adverbial && last.class != Class::Formal
            || last.is(Tags::NO | Tags::MODIFYING | Tags::LISTING)
            || last.form == Form::Final
    }

    /// 起訴状によると、…
    pub fn alleges(&self) -> bool {
        let sets_scene = |b: &Bunsetsu| matches!(b.role, Role::Source | Role::Topic | Role::Locus);
        self.bunsetsu.iter().any(|b| b.tags.contains(Tags::ALLEGATION) && sets_scene(b))
    }

    /// 聞かれたら、…
    pub fn has_condition(&self) -> bool {
        let is_condition = |b: &Bunsetsu| b.class == Class::Formal && b.tags.contains(Tags::CONDITION);
        self.bunsetsu.iter().any(|b| b.scope == Scope::Conditional && !b.grammar.contains(Tags::TO) || is_condition(b))
    }

    /// ブログで, ツイッターを更新し
    pub fn names_a_medium(&self) -> bool {
        let is_medium = |b: &Bunsetsu| WORDS.media.has_any(&self.parse.tokens[b.tokens.clone()]);
        let is_used = |b: &Bunsetsu| matches!(b.role, Role::De | Role::Locus | Role::Object | Role::Ni | Role::Topic);
        let since_speaker = self.bunsetsu.iter().rposition(Bunsetsu::is_topic).unwrap_or(0);
        self.bunsetsu[since_speaker..].iter().any(|b| is_used(b) && is_medium(b))
    }

    /// The bunsetsu since the last predicate, which belong to the verb of saying.
    fn clause(&self) -> &[Bunsetsu] {
        &self.bunsetsu[self.bunsetsu.iter().rposition(Bunsetsu::is_predicate).map_or(0, |i| i + 1)..]
    }

    /// Whether an object waits for the sentence's own verb: 新人を「…」と褒めた.
    pub fn has_object(&self) -> bool {
        let clause = self.clause();
        // 開幕を前に and 開幕をめぐり take their own を.
        let is_taken = |i: usize| !clause[i].comma && clause.get(i + 1).is_some_and(|b| b.role != Role::Topic);
        (0..clause.len()).any(|i| clause[i].role == Role::Object && !is_taken(i))
    }

    /// The subject of the quotation's own clause, or else the last topic.
    pub fn speaker(&self) -> Option<&Bunsetsu> {
        let own = self.clause().iter().rfind(|b| b.is_subject_like());
        own.or_else(|| self.bunsetsu.iter().rfind(|b| b.is_topic()))
    }

    /// Whether a plain verb of saying would not fit it, or would leave a topic without its predicate.
    pub fn needs_own_verb(&self, act: Act) -> bool {
        // A name that IPADIC lacks is seldom in kanji, as an abstract noun is.
        let may_be_name = |b: &Bunsetsu| b.named || b.class == Class::Abstract && !('一'..='鿿').contains(&b.suffix);
        let cannot_speak = |b: &Bunsetsu| act == Act::Shows && !b.may_act() && !may_be_name(b);
        let strands_topic = |b: &Bunsetsu| b.role == Role::Subject && self.bunsetsu.iter().any(Bunsetsu::is_topic);
        self.has_object() || self.speaker().is_some_and(|b| cannot_speak(b) || strands_topic(b))
    }

    /// 監督は「…」。
    pub fn ends_with_speaker(&self) -> bool {
        self.bunsetsu.last().is_some_and(|b| b.is_subject_like() && b.class == Class::Person)
    }
}

/// The bunsetsu that lie wholly between the quotation and its verb.
pub(super) fn between<'a>(parse: &'a Parse, saying: &Saying) -> &'a [Bunsetsu] {
    let first = parse.bunsetsu.partition_point(|b| b.tokens.start < saying.between.start);
    &parse.bunsetsu[first..parse.bunsetsu_of(saying.head).max(first)]
}

/// The speaker among those bunsetsu: と監督は話した.
pub(super) fn later_speaker<'a>(parse: &Parse, between: &'a [Bunsetsu]) -> Option<&'a Bunsetsu> {
    between.iter().rfind(|b| match b.role {
        Role::Topic => b.is_topic(),
        Role::Subject => !parse.bunsetsu[b.next_predicate].scope.is_embedded(),
        // The も of と注文も付けた marks an object.
        Role::Also => b.may_act(),
        _ => false,
    })
}

/// Whether a nearer predicate may have the quotation in a relative clause: と語る監督を見つめた.
pub(super) fn is_in_relative_clause(parse: &Parse, saying: &Saying) -> bool {
    let tokens = &parse.tokens[saying.between.clone()];
    let Some(first) = tokens.iter().position(|token| token.pos == Pos::Verb) else { return false };
    let last = tokens.iter().rposition(|token| token.pos == Pos::Verb).unwrap_or(first);
    let takes_it = tokens[0].is(Tags::DO)
        || [&WORDS.says, &WORDS.writes, &WORDS.shows].iter().any(|words| words.has_any(&tokens[..=last]));
    let words = between(parse, saying);
    let is_embedded = |b: &Bunsetsu| b.scope.is_embedded() || b.scope == Scope::Adverbial;
    let Some(clause) = words.iter().position(is_embedded) else {
        // Any other predicate must simply lead to the verb: と笑って話した.
        return words.iter().any(|b| b.kind == Kind::Verb && !matches!(b.role, Role::Te | Role::Case) && b.comma);
    };
    takes_it || words[clause..].iter().any(|b| b.may_act() || b.is_topic())
}

/// Whether the clauses after the verb may put it under an allegation, a guess, a report or a noun.
pub(super) fn is_covered_later(parse: &Parse, saying: &Saying, has_topic: bool) -> bool {
    let all = &parse.bunsetsu;
    let covers = |i: usize| {
        let after = &all[i + 1..];
        let doubts = |b: &Bunsetsu| b.tags.intersects(Tags::ALLEGATION | Tags::CONJECTURE);
        match all[i].scope {
            _ if !has_topic => all[i].scope.is_embedded(),
            Scope::Quoted => {
                after.iter().any(|b| b.is_subject_like() || b.tags.intersects(Tags::ARREST | Tags::SUPPOSE))
            }
            Scope::Framed | Scope::Relative => doubts(&after[0]) && after[0].role != Role::Object,
            _ => false,
        }
    };
    let next = parse.bunsetsu_of(saying.end - 1) + 1;
    // A new topic opens a clause with a predicate of its own: と話しており、警察は…とみている.
    match (next..all.len()).find(|&i| all[i].is_topic() && all[i].may_act()) {
        Some(topic) => (next..topic).any(covers),
        None => (next..all.len() - 1).any(covers) || parse.last().grammar.intersects(Tags::MODAL | Tags::PASSIVE),
    }
}
