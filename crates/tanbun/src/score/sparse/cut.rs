//! The evidence for and against a cut. Most of it is what follows the mark.

use super::feature::{bucket, mix, pack, put};
use super::knowledge::{Fact, Knowledge};
use crate::morph::{Class, Tags};
use crate::propose::{Before, Mark, is_out_of_frame, may_cover};
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};

pub(crate) fn cut(parse: &Parse, mark: &Mark, before: &Before, knowledge: &Knowledge, out: &mut Vec<u32>) {
    clause(parse, mark, before, out);
    opening(parse, mark, before, out);
    subjects(parse, mark, before, knowledge, out);
    sentence_end(parse, mark, before, out);
}

fn clause(parse: &Parse, mark: &Mark, before: &Before, out: &mut Vec<u32>) {
    let (ending, family) = (mark.ending.id, mark.ending.family);
    let predicate = &parse.bunsetsu[mark.predicate];
    let token = &parse.tokens[mark.token];
    let back = |n| mark.predicate.checked_sub(n).map(|i: usize| &parse.bunsetsu[i]);
    let shape = |b: Option<&Bunsetsu>| b.map_or(0, Bunsetsu::shape);
    let (tail, head) = back(1).map_or((0, 0), |b| (b.tail, b.head));
    let cases = predicate.cases.among(&Role::ARGUMENTS);
    let first = &parse.bunsetsu[before.start];
    let previous = before.start.checked_sub(1).map(|i| &parse.bunsetsu[i]);
    let form = (predicate.grammar & (Tags::PAST | Tags::NEGATIVE | Tags::VOICE | Tags::ONGOING | Tags::MODAL)).bits();
    put!(out;
        Form "bias" (),
        Form "ending" (ending, mark.comma),
        Form "family" (family),
        Form "ending form" (ending, form),
        Form "able" (family, (predicate.grammar | predicate.tags).contains(Tags::ABLE)),
        Classes "speaks" (family, before.speaks, before.dated),
        Form "ending pos" (family, token.pos, predicate.role),
        Form "ending back" (family, shape(back(1))),
        Form "ending back2" (family, shape(back(1)), shape(back(2))),
        Form "ending cases" (family, cases),
        Form "ending size" (family, bucket(mark.predicate - before.start), before.start == 0),
        Form "compound" (family, bucket(predicate.tokens.len()), predicate.named, predicate.counted),
        Form "previous" (family, shape(previous)),
        Form "first" (first.shape(), first.class),
        Words "previous word" (previous.map_or(0, |b| b.head ^ b.tail)),
        Words "first word" (first.head, first.role),
        Words "predicate" (predicate.head),
        Words "ending predicate" (family, predicate.word),
        Words "ending token" (family, token.key),
        Words "tail predicate" (family, tail, predicate.head),
        Words "head predicate" (head, predicate.head),
        Words "ending head" (family, head),
        Classes "ending class" (family, predicate.class, predicate.kind),
        Classes "ending back class" (family, back(1).map_or(Class::None, |b| b.class), shape(back(1))),
        Classes "predicate tags" (family, (predicate.tags & (Tags::FRAME_VERB | Tags::FRAME_NOUN)).bits()),
        Classes "ending suffix" (family, predicate.suffix),
    );
    for b in parse.bunsetsu[before.start..mark.predicate].iter().filter(|b| b.is_predicate()).take(3) {
        put!(out; Scope "inner" (family, b.scope));
    }
}

fn opening(parse: &Parse, mark: &Mark, before: &Before, out: &mut Vec<u32>) {
    let family = mark.ending.family;
    let rest = &parse.bunsetsu[mark.next..];
    let next = &rest[0];
    let predicate = &parse.bunsetsu[mark.predicate];
    let to_comma = rest.iter().position(|b| b.comma).unwrap_or(rest.len() - 1);
    let commas = rest.iter().filter(|b| b.comma).count();
    put!(out;
        Form "next" (family, next.shape()),
        Form "next2" (next.shape(), rest.get(1).map_or(0, Bunsetsu::shape)),
        Form "rest" (bucket(rest.len()), commas.min(2)),
        Form "to comma" (family, bucket(to_comma), rest[to_comma].shape()),
        Form "commas" (family, commas.min(2), before.start == 0),
        Words "next word" (next.head, next.role),
        Words "next token" (parse.tokens[next.tokens.start].key),
        Words "comma word" (rest[to_comma].head, rest[to_comma].tail),
        Classes "next class" (family, next.class, next.role),
        Classes "class pair" (family, predicate.class, next.class),
        Classes "next tags" ((next.tags & (Tags::DATING | Tags::LINKING)).bits()),
    );
}

fn subjects(parse: &Parse, mark: &Mark, before: &Before, knowledge: &Knowledge, out: &mut Vec<u32>) {
    let family = mark.ending.family;
    let (own, rest) = (&parse.bunsetsu[mark.predicate], &parse.bunsetsu[mark.next..]);
    let later = (mark.next..parse.bunsetsu.len())
        .filter(|&i| parse.bunsetsu[i].is_predicate() && may_cover(parse, mark, before, i));
    let later = later.map(|i| &parse.bunsetsu[i]);
    let next = later.clone().next().unwrap_or(parse.last());
    let particle = mark.predicate.checked_sub(1).map_or(0, |i| parse.bunsetsu[i].tail);
    let new = rest.iter().position(Bunsetsu::is_subject_like).map_or(0, |i| {
        let predicates = rest[..i].iter().filter(|b| b.is_predicate()).count().min(2);
        pack([(predicates as u64, 4), (rest[i].shape(), 1)])
    });
    let path = later.take(2).fold(0, |path, b| mix(path, b.shape()));
    put!(out;
        Rivals "before" (family, before.topic_place, before.subject_place),
        Rivals "before class" (family, before.topic_place, own.class),
        Rivals "overtaken" (family, before.overtaken, before.speaker),
        Rivals "overtaken next" (before.overtaken, before.topic_place, new == 0),
        Rivals "new subject" (family, new),
        Rivals "new and old" (new, before.topic_place, before.subject_place),
        Scope "path" (family, path),
        Words "next predicate" (family, next.head),
        Knowledge "finiteness" (family, knowledge.level(Fact::Finiteness(particle, own))),
        Knowledge "transitivity" (family, knowledge.level(Fact::Transitivity(own)), own.has(Role::Object)),
        Knowledge "agency" (family, knowledge.agency(own), before.has_subject()),
    );
    if let Some(topic) = before.topic {
        put!(out;
            Classes "topic class" (family, topic.class, own.class),
            Words "topic word" (family, topic.head),
            Knowledge "topic fit" (knowledge.fit(own, topic.class), knowledge.fit(parse.last(), topic.class), before.topic_place.is_in_clause()),
            Knowledge "topic acts" (knowledge.level(Fact::Activity(topic)), knowledge.agency(own), own.has(Role::Subject)),
        );
    }
}

fn sentence_end(parse: &Parse, mark: &Mark, before: &Before, out: &mut Vec<u32>) {
    if is_out_of_frame(parse, mark, before) {
        return put!(out; Scope "frame" (0, 0, false), Scope "ending frame" (mark.ending.family, 0, false), Scope "out of frame" ());
    }
    let family = mark.ending.family;
    let rest = &parse.bunsetsu[mark.next..];
    let last = parse.last();
    let second = &parse.bunsetsu[parse.bunsetsu.len() - 2];
    let topic = rest.iter().any(Bunsetsu::is_topic);
    let sourced = parse.source.map_or(0, |at| 1 + u8::from(at > mark.predicate));
    let frame = parse.frame().map_or(0, |frame| 1 + frame.kind.bits());
    let conjoined = rest.iter().any(|b| b.scope == Scope::Conjoined);
    let form = (last.grammar
        & (Tags::PAST | Tags::NEGATIVE | Tags::MODAL | Tags::ONGOING | Tags::QUOTING | Tags::PASSIVE))
        .bits();
    let own_past = parse.bunsetsu[mark.predicate].grammar.contains(Tags::PAST);
    put!(out;
        Scope "frame" (frame, sourced, topic),
        Scope "ending frame" (family, frame, topic),
        Scope "frame rivals" (frame, topic, before.topic_place, conjoined),
        Scope "frame speaker" (frame, before.speaker, before.speaks, sourced),
        Scope "end form" (form, last.kind),
        Scope "ending end" (family, last.kind == Kind::Noun, last.grammar.contains(Tags::PAST), own_past),
        Scope "end shape" (second.shape(), last.kind, topic),
        Words "end word" (last.word, second.scope),
        Words "end pair" (second.class == Class::Formal, second.tail, last.head, sourced),
    );
}
