//! The evidence for and against a cut. Most of it is what follows the mark.

use super::Mark;
use crate::model::feature::{bucket, mix, put};
use crate::morph::{Class, Tags};
use crate::subject::knowledge::Knowledge;
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};

/// How many later predicates are looked at one by one.
const LATER: usize = 6;

pub(crate) fn cut(parse: &Parse, mark: &Mark, knowledge: &Knowledge, out: &mut Vec<u32>) {
    let before = Before::new(parse, mark);
    clause(parse, mark, &before, out);
    opening(parse, mark, &before, out);
    later_predicates(parse, mark, &before, knowledge, out);
    sentence_end(parse, mark, &before, out);
}

/// What stands before the mark.
struct Before {
    /// The first bunsetsu of the mark's own clause.
    start: usize,
    /// The roles in that clause, a bit each.
    roles: u32,
    /// 0 no topic, 1 one in an earlier clause, 2 one in this clause, 3 the same with a comma.
    topic: u8,
    /// The same for が.
    subject: u8,
}

impl Before {
    fn new(parse: &Parse, mark: &Mark) -> Self {
        let earlier = &parse.bunsetsu[..mark.predicate];
        let start = parse.clause_start(mark.predicate);
        let place = |wanted: fn(&Bunsetsu) -> bool| match earlier.iter().rposition(wanted) {
            None => 0,
            Some(i) if i < start => 1,
            Some(i) => 2 + u8::from(earlier[i].comma),
        };
        let roles = earlier[start..]
            .iter()
            .filter(|b| b.governor >= mark.predicate)
            .fold(0, |roles, b| roles | 1 << b.role as u32);
        Self { start, roles, topic: place(Bunsetsu::is_topic), subject: place(|b| b.role == Role::Subject) }
    }
}

fn clause(parse: &Parse, mark: &Mark, before: &Before, out: &mut Vec<u32>) {
    let (ending, family) = (mark.ending.id, mark.ending.family);
    let predicate = &parse.bunsetsu[mark.predicate];
    let token = &parse.tokens[mark.token];
    let back = |n| mark.predicate.checked_sub(n).map(|i: usize| &parse.bunsetsu[i]);
    let shape = |b: Option<&Bunsetsu>| b.map_or(0, Bunsetsu::shape);
    let (tail, head) = back(1).map_or((0, 0), |b| (b.tail, b.head));
    let cases = before.roles & ((1 << Role::De as u32) - 1);
    let first = &parse.bunsetsu[before.start];
    let previous = before.start.checked_sub(1).map(|i| &parse.bunsetsu[i]);
    let form = (predicate.marks & (Tags::PAST | Tags::NEGATIVE | Tags::VOICE | Tags::ONGOING | Tags::MODAL)).bits();
    put!(out;
        Form "bias" (),
        Form "ending" (ending, mark.comma),
        Form "family" (family),
        Form "ending form" (ending, form),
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
        Words "ending token" (family, token.lemma),
        Words "tail predicate" (family, tail, predicate.head),
        Words "head predicate" (head, predicate.head),
        Words "ending head" (family, head),
        Classes "ending class" (family, predicate.class, predicate.kind),
        Classes "ending back class" (family, back(1).map_or(Class::None, |b| b.class), shape(back(1))),
        Classes "predicate tags" (family, (predicate.tags & (Tags::FRAME_VERB | Tags::FRAME_NOUN)).bits()),
        Rivals "before" (family, before.topic, before.subject),
        Rivals "before class" (family, before.topic, predicate.class),
    );
    if let Some(topic) = parse.bunsetsu[..mark.predicate].iter().rfind(|b| b.is_topic()) {
        put!(out; Classes "topic class" (family, topic.class, predicate.class), Words "topic word" (family, topic.head));
    }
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
        Words "next token" (parse.tokens[next.tokens.start].lemma),
        Words "comma word" (rest[to_comma].head, rest[to_comma].tail),
        Classes "next class" (family, next.class, next.role),
        Classes "class pair" (family, predicate.class, next.class),
        Classes "next tags" ((next.tags & (Tags::DATING | Tags::LINKING)).bits()),
    );
}

fn later_predicates(parse: &Parse, mark: &Mark, before: &Before, knowledge: &Knowledge, out: &mut Vec<u32>) {
    let family = mark.ending.family;
    let all = &parse.bunsetsu;
    let own = &all[mark.predicate];
    let own_agency = knowledge.agency(own);
    let (mut topic, mut subject, mut commas) = (false, false, 0);
    let (mut path, mut nth, mut open) = (0, 0, 0);
    for (i, b) in all.iter().enumerate().skip(mark.next) {
        if b.is_predicate() {
            let after = all.get(i + 1).unwrap_or(b);
            let (place, comma) = (nth.min(2), commas.min(1));
            let past = b.marks.contains(Tags::PAST);
            let frame = (after.tags & (Tags::FRAME_NOUN | Tags::FRAME_VERB)).bits();
            path = mix(path, b.scope as u64 + 16 * u64::from(b.comma));
            if nth < 3 {
                put!(out; Scope "path" (path, topic), Scope "ending path" (family, path));
            }
            if nth == 0 {
                let voices = ((own.marks & Tags::VOICE).bits(), (b.marks & Tags::VOICE).bits());
                put!(out;
                    Scope "nearest" (family, b.scope, bucket(i - mark.next)),
                    Scope "nearest voice" (b.scope, voices.0, voices.1, b.kind),
                    Rivals "nearest rivals" (b.scope, topic, subject, before.topic, before.subject),
                    Words "nearest word" (b.head, b.scope),
                    Knowledge "nearest agency" (b.scope, own_agency, knowledge.agency(b)),
                );
            }
            if b.scope != Scope::Main {
                put!(out;
                    Scope "later" (b.scope, place, comma, topic, b.comma),
                    Scope "ending later" (family, b.scope, topic, open > 0),
                    Rivals "later rivals" (b.scope, topic, subject, before.topic, open > 0),
                );
                if !topic {
                    put!(out;
                        Scope "later leads" (b.scope, after.shape(), comma, past),
                        Scope "later frame" (b.scope, frame, after.scope),
                        Words "later head" (b.scope, after.head, b.tail),
                        Words "later head role" (b.scope, after.head, after.tail, after.comma),
                        Classes "later class" (b.scope, after.class, after.role, before.topic > 0 || before.subject > 0),
                        Words "later governor" (b.scope, after.class == Class::Formal, parse.governor(i).head),
                    );
                }
            }
            open += usize::from(b.scope.is_open());
            nth += 1;
            if nth == LATER {
                break;
            }
        }
        if b.is_topic() && !topic {
            let previous = &all[i - 1];
            put!(out; Rivals "new topic" (family, nth.min(2), previous.scope, before.topic), Classes "new topic class" (b.class, nth.min(1), b.comma));
            topic = true;
        } else if b.role == Role::Subject && !subject {
            put!(out; Rivals "new subject" (family, nth.min(2), before.subject, parse.governor(i).scope));
            subject = true;
        }
        commas += usize::from(b.comma);
    }
}

fn sentence_end(parse: &Parse, mark: &Mark, before: &Before, out: &mut Vec<u32>) {
    let family = mark.ending.family;
    let rest = &parse.bunsetsu[mark.next..];
    let last = parse.last();
    let second = &parse.bunsetsu[parse.bunsetsu.len() - 2];
    let topic = rest.iter().any(Bunsetsu::is_topic);
    let sourced = parse.source.map_or(0, |at| 1 + u8::from(at > mark.predicate));
    let frame = parse.frame().map_or(0, |frame| 1 + frame.kind.bits());
    let conjoined = rest.iter().any(|b| b.scope == Scope::Conjoined);
    let form = (last.marks
        & (Tags::PAST | Tags::NEGATIVE | Tags::MODAL | Tags::ONGOING | Tags::QUOTING | Tags::PASSIVE))
        .bits();
    let own_past = parse.bunsetsu[mark.predicate].marks.contains(Tags::PAST);
    put!(out;
        Scope "frame" (frame, sourced, topic),
        Scope "ending frame" (family, frame, topic),
        Scope "frame rivals" (frame, topic, before.topic, conjoined),
        Scope "end form" (form, last.kind),
        Scope "ending end" (family, last.kind == Kind::Noun, last.marks.contains(Tags::PAST), own_past),
        Scope "end shape" (second.shape(), last.kind, topic),
        Words "end word" (last.word, second.scope),
        Words "end pair" (second.class == Class::Formal, second.tail, last.head, sourced),
    );
}
