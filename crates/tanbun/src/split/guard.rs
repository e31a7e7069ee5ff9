//! Cuts that would change the meaning, whatever the model says.

use super::Mark;
use super::before::Before;
use super::ending::After;
use crate::morph::{Class, Tags};
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};

pub(super) fn forbids(parse: &Parse, mark: &Mark) -> bool {
    is_listed(parse, mark)
        || strands_object(parse, mark)
        || Before::new(parse, mark).overtaken >= 2 && strands_topic(parse, mark)
        || names_a_source(parse, mark)
        || is_conditional(parse, mark)
}

/// The predicates before the mark's own, nearest first, back to the last clause with a tense.
fn earlier<'a>(parse: &'a Parse, mark: &Mark) -> impl Iterator<Item = &'a Bunsetsu> {
    parse.bunsetsu[..mark.predicate]
        .iter()
        .rev()
        .filter(|b| b.is_predicate())
        .take_while(|b| b.scope != Scope::Conjoined)
}

/// The clause is one of a list that goes on: 屋根が飛んだり、電柱が倒れ、ガスも漏れるなどの被害.
fn is_listed(parse: &Parse, mark: &Mark) -> bool {
    let own = &parse.bunsetsu[mark.predicate];
    let closes_list = own.head == own.word && own.tags.intersects(Tags::DO) || own.marks.contains(Tags::LISTING);
    !closes_list && earlier(parse, mark).next().is_some_and(|b| b.marks.contains(Tags::LISTING))
}

/// The topic belongs to a later predicate: 市長は、副市長が辞任したため、後任を探している.
fn strands_topic(parse: &Parse, mark: &Mark) -> bool {
    let own = &parse.bunsetsu[mark.predicate];
    let earlier = &parse.bunsetsu[parse.clause_start(mark.predicate)..mark.predicate];
    let topic = earlier.iter().find(|b| b.is_topic());
    let speaks = own.tags.intersects(Tags::FRAME_VERB) || earlier.iter().any(|b| b.scope.is_embedded());
    topic.is_some_and(|topic| topic.may_act() && topic.class != Class::Place) && !speaks
}

/// The first of two objects belongs to a later predicate: 廃業を、社長が会見を行い、発表した.
fn strands_object(parse: &Parse, mark: &Mark) -> bool {
    let arguments = parse.bunsetsu[..mark.predicate].iter().rev().take_while(|b| !b.is_predicate());
    let (mut nearest, mut objects) = (None::<&Bunsetsu>, 0);
    for b in arguments {
        // 都心を中心に takes its own を, and 男を減給、女を戒告に shares the verb.
        let is_taken = nearest.is_some_and(|next| matches!(next.role, Role::Ni | Role::Case | Role::Bare | Role::To));
        objects += usize::from(b.role == Role::Object && (objects == 0 || !is_taken || b.class == Class::Formal));
        nearest = Some(b);
    }
    objects > 1
}

/// 地元紙が伝えたところ、 is a source with its によると left out.
fn names_a_source(parse: &Parse, mark: &Mark) -> bool {
    mark.ending.after == After::Past
        && parse.bunsetsu[mark.predicate].tags.contains(Tags::REPORT)
        && parse.bunsetsu[mark.next - 1].head == const { crate::morph::lemma("ところ") }
}

/// A condition covers the next clause too: 買収が実現すれば首位を抜き、世界最大となる.
fn is_conditional(parse: &Parse, mark: &Mark) -> bool {
    let is_condition = |b: &Bunsetsu| {
        b.scope == Scope::Conditional
            || b.tags.contains(Tags::CONDITION)
                && b.class == Class::Formal
                && matches!(b.role, Role::Bare | Role::Topic | Role::CaseTopic)
    };
    let start = parse.bunsetsu[..mark.predicate].iter().rposition(|b| b.scope == Scope::Conjoined).map_or(0, |i| i + 1);
    let clause = &parse.bunsetsu[start..mark.predicate];
    let condition = clause.iter().rposition(is_condition);
    // What is quoted or modifies a noun keeps its condition to itself, and 着くと…た tells of what happened.
    let is_live = condition.is_some_and(|at| !clause[at..].iter().skip(1).any(|b| b.scope.is_embedded()));
    is_live && mark.own_tense(parse).is_none() && !parse.last().marks.contains(Tags::PAST)
}

/// Whether a plain cut may state as fact what the sentence only alleges, guesses or asks for.
pub(super) fn drops_frame(parse: &Parse, mark: &Mark) -> bool {
    is_alleged(parse, mark) || is_guessed(parse, mark)
}

/// 店に侵入し、現金を盗んだ疑いが持たれている; 起訴状によると、…; 逮捕容疑は…
fn is_alleged(parse: &Parse, mark: &Mark) -> bool {
    let all = &parse.bunsetsu;
    let alleges = |b: &Bunsetsu| b.tags.contains(Tags::ALLEGATION);
    let is_charge =
        all[..mark.predicate].iter().any(|b| alleges(b) && matches!(b.role, Role::Source | Role::Topic | Role::Locus));
    is_charge
        || (mark.next..all.len() - 1).take_while(|&i| !all[i].is_topic()).any(|i| match all[i].scope {
            Scope::Framed | Scope::Relative => alleges(&all[i + 1]) || alleges(parse.noun_after(i)),
            Scope::Quoted => all[i + 1..].iter().any(|b| b.tags.intersects(Tags::ALLEGATION | Tags::ARREST)),
            _ => false,
        })
}

/// One subject's actions run on to a guess, a wish or a question: 金を引き出し、返済に充てたらしい.
fn is_guessed(parse: &Parse, mark: &Mark) -> bool {
    let Some(frame) = parse.frame().filter(|frame| frame.predicate >= mark.next) else { return false };
    let (own, between) = (&parse.bunsetsu[mark.predicate], &parse.bunsetsu[mark.next..frame.predicate]);
    let is_impersonal = frame.kind.contains(Tags::SUPPOSE) && parse.last().marks.contains(Tags::PASSIVE);
    // 〜するよう呼びかけた guesses nothing.
    !parse.last().tags.contains(Tags::DEMAND)
        && (is_impersonal || frame.kind.intersects(Tags::MODAL | Tags::CONJECTURE))
        && own.is_tenseless()
        && own.kind == Kind::Verb
        && !own.marks.contains(Tags::ONGOING)
        && !between.iter().any(|b| b.is_subject_like() || b.scope == Scope::Conjoined)
}
