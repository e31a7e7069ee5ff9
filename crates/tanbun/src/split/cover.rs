//! The evidence that a later predicate covers the clause before a mark, which then cannot stand alone:
//! 港町で生まれ、祖父に育てられた作家が受賞した.

use super::Mark;
use super::before::Before;
use crate::model::feature::{bucket, put};
use crate::morph::{Class, Tags};
use crate::subject::knowledge::{Fact, Knowledge};
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};

/// How many later predicates are looked at, besides the last two.
const LATER: usize = 6;

/// What stands between the mark and a later predicate.
#[derive(Default)]
struct Between {
    predicates: usize,
    open: usize,
    commas: usize,
    /// 0 no topic, 1 one that cannot speak, 2 one that can.
    topic: u8,
    subject: bool,
    dated: bool,
}

/// Hands over the features of each predicate that could cover the clause.
pub(crate) fn covers(
    parse: &Parse,
    mark: &Mark,
    before: &Before,
    knowledge: &Knowledge,
    keys: &mut Vec<u32>,
    mut each: impl FnMut(&[u32]),
) {
    let (all, mut between) = (&parse.bunsetsu, Between::default());
    for (i, b) in all.iter().enumerate().take(all.len() - 1).skip(mark.next) {
        if b.is_predicate() {
            if (between.predicates < LATER || b.governor == all.len() - 1) && may_cover(parse, mark, before, i) {
                keys.clear();
                cover(parse, mark, before, &between, i, knowledge, keys);
                each(keys);
            }
            between.predicates += 1;
            between.open += usize::from(b.scope.is_open());
        } else if b.is_topic() {
            between.topic = between.topic.max(1 + u8::from(b.may_act()));
        }
        between.subject |= b.role == Role::Subject;
        between.dated |= b.class == Class::Time;
        between.commas += usize::from(b.comma);
    }
}

/// Whether the sentence has a frame that cannot reach the clause.
pub(super) fn is_out_of_frame(parse: &Parse, mark: &Mark, before: &Before) -> bool {
    mark.later_frame(parse).is_some_and(|frame| !may_cover(parse, mark, before, frame.predicate))
}

/// False where the sense rules it out, or where being covered takes nothing from the clause.
pub(super) fn may_cover(parse: &Parse, mark: &Mark, before: &Before, index: usize) -> bool {
    let (own, b, governor) = (&parse.bunsetsu[mark.predicate], &parse.bunsetsu[index], parse.governor(index));
    let is_achieved = governor.tags.contains(Tags::ACHIEVE) && !governor.marks.contains(Tags::NEGATIVE);
    // Nobody resolves to be unable: 合意できず、協議を続けることを決めた.
    let is_unable = (own.marks | own.tags).contains(Tags::ABLE) && own.marks.contains(Tags::NEGATIVE);
    let is_resolved = !b.marks.intersects(Tags::PAST | Tags::NEGATIVE)
        && parse.bunsetsu.get(index + 1).is_some_and(|noun| noun.role == Role::Object);
    // Where somebody spoke is not part of what was said: 10日、会見し、辞任する考えを示した.
    let is_venue = own.tags.contains(Tags::VENUE)
        && before.dated
        && governor.tags.contains(Tags::REPORT)
        && governor.marks.contains(Tags::PAST);
    match b.scope {
        Scope::Nominalised => !(is_achieved || is_unable && is_resolved),
        Scope::Framed => !(is_unable && is_resolved || is_venue),
        _ => true,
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
    let (own, b, after, governor) = (&all[mark.predicate], &all[index], &all[index + 1], parse.governor(index));
    let (family, scope) = (mark.ending.family, b.scope);
    let (nth, open, commas) = (between.predicates.min(3), between.open.min(2), between.commas.min(2));
    put!(out;
        Scope "cover" (scope, nth, commas, b.comma),
        Scope "cover ending" (family, scope, open > 0),
        Rivals "cover topics" (scope, between.topic, before.topic_place, open > 0),
        Rivals "cover subjects" (scope, between.subject, before.subject_place, before.topic_place > 0),
    );
    if matches!(scope, Scope::Chained | Scope::Joined) {
        return;
    }
    let voice = |b: &Bunsetsu| (b.marks & Tags::VOICE).bits() | u64::from(b.kind == Kind::Verb);
    let tense = |b: &Bunsetsu| (b.marks & (Tags::PAST | Tags::ONGOING)).bits();
    let back = |i: usize| i.checked_sub(1).map_or(0, |i| all[i].tail);
    let frames = ((after.tags & Tags::FRAME_NOUN).bits(), (governor.tags & Tags::FRAME_VERB).bits());
    let is_last = governor.scope == Scope::Main;
    put!(out;
        Form "cover distance" (scope, bucket(index - mark.next), between.dated),
        Form "cover like" (scope, voice(own), voice(b), back(mark.predicate) == back(index), own.head == b.head),
        Form "cover tense" (scope, tense(own), tense(b), own.is_tenseless()),
        Form "cover time" (scope, before.dated, b.marks.contains(Tags::PAST), parse.last().marks.contains(Tags::PAST)),
        Form "cover polarity" (scope, own.marks.contains(Tags::NEGATIVE), b.marks.contains(Tags::NEGATIVE)),
        Rivals "cover speech" (scope, before.speaks, governor.tags.contains(Tags::REPORT)),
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
            Rivals "cover later speaker" (scope, before.speaker, governor.cases & 15, parse.source.is_some()),
            Words "cover governor" (scope, governor.head, after.tail),
            Words "cover role" (after.head, after.tail, after.comma),
            Knowledge "cover own agency" (scope, before.speaker, knowledge.agency(own), own.has(Role::Subject)),
            Knowledge "cover agencies" (scope, knowledge.agency(own), knowledge.agency(b)),
        ),
        _ => put!(out; Words "cover pair" (family, b.tail, if scope == Scope::Adverbial { after.head } else { 0 })),
    }
}
