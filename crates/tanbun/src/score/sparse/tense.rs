//! The evidence for a closed clause's tense, and for whether its が is a contrast or a preface.

use super::feature::put;
use super::knowledge::{Fact, Knowledge};
use crate::morph::{Class, Tags};
use crate::propose::Mark;
use crate::syntax::{Bunsetsu, Parse, Role};

fn form(b: &Bunsetsu) -> u64 {
    let tags = Tags::PAST | Tags::ONGOING | Tags::MODAL | Tags::NEGATIVE;
    (b.grammar & tags | b.tags & Tags::EXIST).bits() | b.kind as u64
}

fn dating(bunsetsu: &[Bunsetsu]) -> u64 {
    let tags = bunsetsu.iter().fold(Tags::empty(), |tags, b| tags | b.tags & Tags::DATING);
    tags.bits() | u64::from(bunsetsu.iter().any(|b| b.class == Class::Time && b.counted))
}

pub(crate) fn tense(parse: &Parse, mark: &Mark, knowledge: &Knowledge, out: &mut Vec<u32>) {
    let all = &parse.bunsetsu;
    let (own, last) = (&all[mark.predicate], parse.last());
    let clause = &all[parse.clause_start(mark.predicate)..mark.predicate];
    let rest = &all[mark.next..];
    let is_tensed = |b: &&Bunsetsu| b.scope.is_open() && !b.is_tenseless();
    let next = rest.iter().find(is_tensed).unwrap_or(last);
    let framed = parse.frame().map_or(last, |frame| &all[frame.predicate]);
    let inner = rest.iter().rev().skip(1).find(|b| b.is_predicate()).unwrap_or(last);
    let earlier = all[..mark.predicate].iter().rfind(is_tensed).map_or(0, |b| 1 + form(b));
    let (ending, own_form, past) = (mark.ending.family, form(own), next.grammar.contains(Tags::PAST));
    // A date in what was decided says nothing of the deciding: 来月に協議することを確認した.
    let is_embedded =
        rest.iter().find(|b| b.is_predicate() && !b.is_tenseless()).is_some_and(|b| b.scope.is_embedded());
    let main = if is_embedded { &[] } else { rest };
    let (here, there) = (dating(clause), dating(main));
    let (pastness, duration) = (knowledge.level(Fact::Pastness(own)), knowledge.level(Fact::Duration(own)));
    let dated = |phrases: &[Bunsetsu]| phrases.iter().rfind(|b| b.class == Class::Time).map_or(0, |b| b.head ^ b.tail);
    put!(out;
        Knowledge "pastness" (pastness, past),
        Knowledge "pastness own" (pastness, own_form),
        Knowledge "duration" (duration, form(next)),
        Knowledge "both" (pastness, duration),
        Knowledge "next pastness" (knowledge.level(Fact::Pastness(next)), form(next)),
        Words "date" (dated(clause)),
        Words "later date" (dated(main), past),
        Form "cases" (ending, own.has(Role::Object), own.has(Role::Subject), own.has(Role::Topic)),
        Form "exact ending" (mark.ending.id, form(next)),
        Form "bias" (),
        Form "own" (ending, own_form),
        Form "next" (form(next)),
        Form "own next" (own_form, form(next)),
        Form "ending next" (ending, own_form, past),
        Form "own last" (own_form, form(last)),
        Form "next scope" (next.scope, past, last.grammar.contains(Tags::PAST)),
        Form "earlier" (earlier, past),
        Form "source" (parse.source.is_some(), parse.polite, form(next)),
        Form "voice" ((own.grammar & Tags::VOICE).bits(), (next.grammar & Tags::VOICE).bits(), form(next)),
        Form "back" (clause.last().map_or(0, Bunsetsu::shape), own.kind, past),
        Scope "framed" (form(framed), past, parse.frame().map_or(0, |frame| frame.kind.bits())),
        Scope "inner" (inner.scope, inner.grammar.contains(Tags::PAST), form(last)),
        Rivals "new topic" (rest.iter().any(Bunsetsu::is_topic), own_form, form(next)),
        Classes "dating" (here, past),
        Classes "dating own" (here, own_form),
        Classes "dating both" (here, there, form(next)),
        Classes "dating earlier" (dating(&all[..mark.predicate]), past),
        Classes "class" (own.class, past),
        Words "word" (own.head),
        Words "word past" (own.head, past),
        Words "word next" (own.head, form(next)),
        Words "word own" (own.head, own_form),
        Words "next word" (next.head, past),
        Words "last word" (last.head, form(last)),
        Words "opening" (rest[0].head),
    );
    for b in clause.iter().rev().take(8).filter(|b| b.next_predicate >= mark.predicate) {
        put!(out; Words "argument" (b.head, b.role), Classes "argument class" (b.class, b.role, b.counted));
    }
}

pub(crate) fn link(parse: &Parse, mark: &Mark, out: &mut Vec<u32>) {
    let all = &parse.bunsetsu;
    let (own, last) = (&all[mark.predicate], parse.last());
    let rest = &all[mark.next..];
    let next = rest.iter().find(|b| b.scope.is_open()).unwrap_or(last);
    let family = mark.ending.family;
    let negated = rest.iter().any(|b| b.grammar.contains(Tags::NEGATIVE));
    put!(out;
        Form "ending" (family),
        Form "own" (family, form(own)),
        Form "own next" (family, form(own), form(next)),
        Form "negated" (family, negated),
        Form "able" (family, (own.grammar | own.tags).contains(Tags::ABLE)),
        Form "opening" (family, rest[0].shape()),
        Words "word" (family, own.head),
        Words "word form" (family, own.head, form(own)),
        Words "next word" (next.head),
        Words "opening token" (parse.tokens[rest[0].tokens.start].key),
        Words "back" (mark.predicate.checked_sub(1).map_or(0, |i| all[i].head), own.head),
        Rivals "topics" (family, all[..mark.predicate].iter().any(Bunsetsu::is_topic), rest.iter().any(Bunsetsu::is_topic)),
        Classes "dating" (dating(&all[..mark.predicate]), dating(rest)),
    );
    for b in rest.iter().take(8) {
        put!(out; Words "after" (b.head), Form "after role" (family, b.role));
    }
    for b in all[..mark.predicate].iter().rev().take(6) {
        put!(out; Words "before" (b.head), Form "before role" (family, b.role));
    }
}
