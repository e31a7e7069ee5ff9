//! The evidence that a later predicate covers the clause before a mark, which then cannot stand alone:
//! 港町で生まれ、祖父に育てられた作家が受賞した.

use super::feature::{Features, bucket, put};
use super::knowledge::{Fact, Knowledge};
use crate::morph::{Class, Tags};
use crate::propose::{Before, Mark, Topic, may_cover};
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};

/// How many later predicates are looked at, besides the last two.
const LATER: usize = 6;

/// What stands between the mark and a later predicate.
#[derive(Default)]
struct Between {
    predicates: usize,
    open: usize,
    commas: usize,
    topic: Topic,
    subject: bool,
    dated: bool,
}

/// Adds an option for each predicate that could cover the clause.
pub(crate) fn covers(parse: &Parse, mark: &Mark, before: &Before, knowledge: &Knowledge, features: &mut Features) {
    let (all, mut between) = (&parse.bunsetsu, Between::default());
    for (i, b) in all.iter().enumerate().take(all.len() - 1).skip(mark.next) {
        if b.is_predicate() {
            if (between.predicates < LATER || b.next_predicate == all.len() - 1) && may_cover(parse, mark, before, i) {
                cover(parse, mark, before, &between, i, knowledge, features.option());
            }
            between.predicates += 1;
            between.open += usize::from(b.scope.is_open());
        } else if b.is_topic() {
            between.topic = between.topic.max(Topic::of(Some(b.may_act())));
        }
        between.subject |= b.role == Role::Subject;
        between.dated |= b.class == Class::Time;
        between.commas += usize::from(b.comma);
    }
}

fn cover(
    parse: &Parse,
    mark: &Mark,
    before: &Before,
    between: &Between,
    index: usize,
    knowledge: &Knowledge,
    out: &mut Vec<u32>,
) {
    let all = &parse.bunsetsu;
    let (own, b, after, following) = (&all[mark.predicate], &all[index], &all[index + 1], parse.next_predicate(index));
    let (family, scope) = (mark.ending.family, b.scope);
    let (nth, open, commas) = (between.predicates.min(3), between.open.min(2), between.commas.min(2));
    put!(out;
        Scope "cover" (scope, nth, commas, b.comma),
        Scope "cover ending" (family, scope, open > 0),
        Rivals "cover topics" (scope, between.topic, before.topic_place, open > 0),
        Rivals "cover subjects" (scope, between.subject, before.subject_place, before.topic_place.exists()),
    );
    if matches!(scope, Scope::Chained | Scope::Joined) {
        return;
    }
    let voice = |b: &Bunsetsu| (b.grammar & Tags::VOICE).bits() | u64::from(b.kind == Kind::Verb);
    let tense = |b: &Bunsetsu| (b.grammar & (Tags::PAST | Tags::ONGOING)).bits();
    let back = |i: usize| i.checked_sub(1).map_or(0, |i| all[i].tail);
    let frames = ((after.tags & Tags::FRAME_NOUN).bits(), (following.tags & Tags::FRAME_VERB).bits());
    let is_last = following.scope == Scope::Main;
    put!(out;
        Form "cover distance" (scope, bucket(index - mark.next), between.dated),
        Form "cover like" (scope, voice(own), voice(b), back(mark.predicate) == back(index), own.head == b.head),
        Form "cover tense" (scope, tense(own), tense(b), own.is_tenseless()),
        Form "cover time" (scope, before.dated, b.grammar.contains(Tags::PAST), parse.last().grammar.contains(Tags::PAST)),
        Form "cover polarity" (scope, own.grammar.contains(Tags::NEGATIVE), b.grammar.contains(Tags::NEGATIVE)),
        Rivals "cover speech" (scope, before.speaks, following.tags.contains(Tags::REPORT)),
        Form "cover size" (scope, bucket(mark.predicate - before.start), before.start == parse.body(mark.predicate)),
        Scope "cover leads" (scope, after.shape(), is_last, b.tail),
        Scope "cover frame" (scope, frames.0, frames.1, is_last, parse.source.is_some()),
        Rivals "cover overtaken" (scope, before.overtaken, before.speaker, between.topic),
        Words "cover word" (scope, b.head),
        Words "cover head" (scope, after.head, b.tail),
    );
    match scope {
        Scope::Relative | Scope::Framed => put!(out;
            Classes "cover class" (after.class, after.role, before.has_subject()),
            Classes "cover suffix" (after.suffix),
            Rivals "cover noun" (parse.noun_after(index).shape(), parse.noun_after(index).may_act(), before.has_subject(), commas > 0),
            Rivals "cover cases" (own.has(Role::Subject), b.has(Role::Subject), b.has(Role::Object), after.class.is_agent()),
            Knowledge "cover content" (knowledge.level(Fact::Content(after)), own.has(Role::Subject), commas > 0),
            Knowledge "cover fit" (knowledge.fit(own, parse.noun_after(index).class), before.has_subject(), nth > 0),
            Knowledge "cover agency" (knowledge.agency(own), knowledge.agency(b)),
        ),
        Scope::Quoted | Scope::Nominalised => put!(out;
            Rivals "cover speaker" (scope, before.speaker, before.speaks, between.topic, frames.1 != 0),
            Rivals "cover later speaker" (scope, before.speaker, following.cases.among(&Role::SUBJECTS), parse.source.is_some()),
            Words "cover governor" (scope, following.head, after.tail),
            Words "cover role" (after.head, after.tail, after.comma),
            Knowledge "cover own agency" (scope, before.speaker, knowledge.agency(own), own.has(Role::Subject)),
            Knowledge "cover agencies" (scope, knowledge.agency(own), knowledge.agency(b)),
        ),
        _ => put!(out; Words "cover pair" (family, b.tail, if scope == Scope::Adverbial { after.head } else { 0 })),
    }
}
