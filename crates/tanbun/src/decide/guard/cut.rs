//! Cuts that would change the meaning, whatever the model says.

use std::ops::Range;

use crate::morph::{Class, Tags, entry, word_key};
use crate::propose::{After, Before, Cue, Mark, Overtaken};
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};

/// The bunsetsu before the mark's predicate, back to the last clause with a tense.
fn chain(parse: &Parse, mark: &Mark) -> Range<usize> {
    let tensed = parse.bunsetsu[..mark.predicate].iter().rposition(|b| b.scope == Scope::Conjoined);
    tensed.map_or(0, |i| i + 1)..mark.predicate
}

/// The topic belongs to a later predicate: 市長は、副市長が辞任したため、後任を探している.
pub(super) fn strands_topic(parse: &Parse, mark: &Mark) -> bool {
    let before = Before::new(parse, mark);
    let own = &parse.bunsetsu[mark.predicate];
    let earlier = &parse.bunsetsu[before.start..mark.predicate];
    let topic = earlier.iter().find(|b| b.is_topic());
    let speaks = own.tags.intersects(Tags::FRAME_VERB) || earlier.iter().any(|b| b.scope.is_embedded());
    // A cause is seldom about the topic: 住民は、警報が出たため、避難した.
    let is_overtaken = match before.overtaken {
        Overtaken::No => false,
        Overtaken::BySubject => mark.ending.is_causal(),
        Overtaken::ByAgent | Overtaken::ByTopic => true,
    };
    is_overtaken && topic.is_some_and(|topic| topic.may_act() && topic.class != Class::Place) && !speaks
}

/// The one who acts is named only in the next clause: 強豪を破り、地元の高校が優勝した.
pub(super) fn awaits_subject(parse: &Parse, mark: &Mark) -> bool {
    let own = &parse.bunsetsu[mark.predicate];
    let next = &parse.bunsetsu[mark.next..parse.bunsetsu[mark.next - 1].next_predicate];
    // One inside a relative clause acts only there: 花を飾り、園児が作った人形も並べる.
    let is_main = !parse.next_predicate(mark.next - 1).scope.is_embedded();
    let is_actor = |b: &Bunsetsu| b.is_subject_like() && b.may_act();
    own.is_tenseless()
        && own.has(Role::Object)
        && !own.grammar.intersects(Tags::ONGOING | Tags::PASSIVE)
        && next.iter().any(|b| is_actor(b) && (is_main || b.is_topic() || b.comma))
        && !parse.bunsetsu[..mark.predicate].iter().any(is_actor)
        && !Before::new(parse, mark).has_subject()
}

/// Both acts may be those of the person named next: 神社は、治療に尽力し、殉職した巡査を祭っている.
pub(super) fn describes_next_person(parse: &Parse, mark: &Mark) -> bool {
    let (own, next) = (&parse.bunsetsu[mark.predicate], &parse.bunsetsu[mark.next]);
    let is_act = |b: &Bunsetsu| b.kind == Kind::Verb && !b.has(Role::Subject) && !b.grammar.contains(Tags::ONGOING);
    let is_past_act = next.scope == Scope::Relative && next.grammar.contains(Tags::PAST) && is_act(next);
    let is_person = |noun: &Bunsetsu| {
        // No table has 高校生, but its last character tells.
        let by_suffix = entry(word_key(noun.suffix.encode_utf8(&mut [0; 4]))).class;
        (noun.class == Class::Person || noun.class == Class::Abstract && by_suffix == Class::Person)
            && noun.role == Role::Object
    };
    own.is_tenseless() && is_act(own) && is_past_act && is_person(parse.noun_after(mark.next))
}

/// The sentence builds up to a noun, and all before it describes that noun: 東京で予定されたが、ロシアで開かれた世界選手権。
pub(super) fn leads_up_to_noun(parse: &Parse, mark: &Mark) -> bool {
    let all = &parse.bunsetsu;
    let is_described = |end: usize| {
        let between = &all[mark.next..end];
        let has_topic = between.iter().any(Bunsetsu::is_topic)
            || all[..mark.next].iter().any(|b| b.is_topic() && (b.comma || b.next_predicate >= end));
        !has_topic && between.iter().rfind(|b| b.is_predicate()).is_some_and(|b| b.scope == Scope::Relative)
    };
    let last = parse.last();
    let is_thing = last.named
        || last.class.is_agent()
        || matches!(
            last.class,
            Class::Event | Class::Artefact | Class::Work | Class::Facility | Class::Vehicle | Class::Place
        );
    // The same before だが: 故障者が多く、波に乗れない巨人だが、
    let is_brought_on = |&i: &usize| all[i].kind == Kind::Copula && (all[i].named || all[i].class.is_agent());
    let brought_on = (mark.next..all.len()).find(|&i| all[i].scope == Scope::Conjoined).filter(is_brought_on);
    // A particle shows that only the verb is left out: 本塁打を右翼席へ。
    let is_bare_noun = last.kind == Kind::Noun && last.tail == 0;
    is_bare_noun && is_thing && !last.tags.intersects(Tags::FRAME_NOUN) && is_described(all.len() - 1)
        || brought_on.is_some_and(is_described)
}

/// The first of two objects belongs to a later predicate: 廃業を、社長が会見を行い、発表した.
pub(super) fn strands_object(parse: &Parse, mark: &Mark) -> bool {
    let arguments = parse.bunsetsu[..mark.predicate].iter().rev().take_while(|b| !b.is_predicate());
    let (mut nearest, mut objects) = (None::<&Bunsetsu>, 0);
    for b in arguments {
        // 都心を中心に takes its own を, and 男を減給、女を戒告に shares the verb.
        let is_taken = nearest.is_some_and(|next| matches!(next.role, Role::Ni | Role::Case | Role::Bare | Role::To));
        objects += usize::from(b.role == Role::Object && (objects == 0 || !is_taken || b.class == Class::Formal));
        nearest = Some(b);
    }
    // One that a comma sets off waits longer still: 日程を、8時に駅を出て、10時に戻るとしている.
    let waits = |i: usize| {
        let b = &parse.bunsetsu[i];
        let rest = &parse.bunsetsu[i + 1..b.next_predicate];
        b.role == Role::Object
            && b.comma
            && parse.next_predicate(i).is_tenseless()
            && rest.last().is_some_and(|b| b.role == Role::Object)
    };
    objects > 1 || chain(parse, mark).any(waits)
}

/// What looks like a predicate is a noun that shares the next one: 兄は作曲、弟は編曲を担当する; 兄が2位で、弟が3位で予選を通った.
pub(super) fn shares_predicate(parse: &Parse, mark: &Mark) -> bool {
    let (own, predicate) = (&parse.bunsetsu[mark.predicate], parse.bunsetsu[mark.next - 1].next_predicate);
    let is_parallel = |b: &Bunsetsu| b.role == Role::De && !b.comma && b.counted && b.suffix == own.suffix;
    // 最高成績は優勝、前回は4位。 has no verb at all.
    let is_equated = || {
        let next = &parse.bunsetsu[predicate];
        parse.bunsetsu[..mark.predicate].last().is_some_and(|b| b.is_topic() && !b.may_act())
            && matches!(next.kind, Kind::Noun | Kind::Copula)
            && next.class != Class::Action
    };
    match mark.ending.after {
        After::Verbal if own.has(Role::Object) => false,
        After::Verbal => Cue::Office.starts(parse.text(predicate..predicate + 1)) || is_equated(),
        After::Noun => own.counted && parse.bunsetsu[mark.next..predicate].iter().any(is_parallel),
        _ => false,
    }
}

/// 地元紙が伝えたところ、 is a source with its によると left out.
pub(super) fn names_a_source(parse: &Parse, mark: &Mark) -> bool {
    mark.ending.after == After::Past
        && parse.bunsetsu[mark.predicate].tags.contains(Tags::REPORT)
        && parse.bunsetsu[mark.next - 1].head == const { word_key("ところ") }
}

/// A condition covers the next clause too: 買収が実現すれば首位を抜き、世界最大となる.
pub(super) fn is_conditional(parse: &Parse, mark: &Mark) -> bool {
    let is_condition = |b: &Bunsetsu| {
        b.scope == Scope::Conditional
            || b.tags.contains(Tags::CONDITION)
                && b.class == Class::Formal
                && matches!(b.role, Role::Bare | Role::Topic | Role::CaseTopic)
    };
    let clause = &parse.bunsetsu[chain(parse, mark)];
    let condition = clause.iter().rposition(is_condition);
    // What is quoted or modifies a noun keeps its condition to itself, and 着くと…た tells of what happened.
    let is_live = condition.is_some_and(|at| !clause[at..].iter().skip(1).any(|b| b.scope.is_embedded()));
    let is_told = parse.last().grammar.contains(Tags::PAST)
        || parse.last().kind == Kind::Noun && parse.last().class == Class::Action;
    is_live && mark.own_tense(parse).is_none() && !is_told
}
