//! What the words after a quotation say of it: a later speaker, and whatever keeps it from being asserted.

use super::saying::Saying;
use super::words::{WORDS, closing_hearsay};
use crate::morph::{Pos, Tags};
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};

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
    let noun = &parse.tokens[words[clause].tokens.end];
    takes_it && !WORDS.looks.has(noun) || words[clause..].iter().any(|b| b.may_act() || b.is_topic())
}

/// Whether the clauses after the verb may put it under an allegation, a guess, a report, a denial or a noun.
/// With a topic as its speaker, it is seldom part of a later phrase.
pub(super) fn is_covered(parse: &Parse, saying: &Saying, has_topic: bool) -> bool {
    let (all, last) = (&parse.bunsetsu, parse.last());
    let text = parse.folded.text.trim_end_matches(['。', '．']);
    let denies = (last.tags | last.grammar).contains(Tags::NEGATIVE);
    let covers = |i: usize| {
        let after = &all[i + 1..];
        let reports = |b: &Bunsetsu| b.is_subject_like() || b.tags.intersects(Tags::ARREST | Tags::SUPPOSE);
        let doubts = after[0].tags.intersects(Tags::ALLEGATION | Tags::CONJECTURE) && after[0].role != Role::Object;
        match all[i].scope {
            Scope::Quoted if after.len() == 1 && closing_hearsay(text).is_some() => false,
            Scope::Conditional => !last.grammar.contains(Tags::PAST),
            scope if scope.is_embedded() && !has_topic => true,
            // と言って、笑うことはなかった
            Scope::Nominalised | Scope::Subordinate => denies,
            Scope::Quoted => after.iter().any(reports),
            Scope::Framed | Scope::Relative => doubts || denies && last.kind != Kind::Verb,
            _ => false,
        }
    };
    let next = parse.bunsetsu_of(saying.end - 1) + 1;
    let has_tense = saying.has(parse, Tags::PAST | Tags::ONGOING);
    // A new topic opens a clause with a predicate of its own: と話しており、警察は…とみている.
    if let Some(topic) = (next..all.len()).find(|&i| all[i].is_topic() && (all[i].may_act() || has_tense)) {
        return (next..topic).any(covers);
    }
    (next..all.len() - 1).any(covers) || last.grammar.intersects(Tags::MODAL | Tags::PASSIVE) || text.ends_with('か')
}
