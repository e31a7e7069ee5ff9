//! Subjects that are not put back, whatever the model says.

use super::switch::may_switch;
use crate::morph::{Class, Pos, Tags};
use crate::propose::{Clause, Cue};
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};

/// Whether the piece shows by itself that it takes no subject from outside.
pub(crate) fn is_complete(parse: &Parse, clause: &Clause) -> bool {
    has_topic(parse, clause) || has_agent(parse, clause) || has_subject(parse, clause) || is_about_event(parse, clause)
}

pub(crate) fn forbids(parse: &Parse, clause: &Clause, subject: usize) -> bool {
    cannot_speak(parse, clause, &parse.bunsetsu[subject])
        || is_accuser(parse, clause, subject)
        || is_suspect(parse, clause, subject)
        || is_one_of_several(parse, subject)
        || parse.bunsetsu[subject].is_subject_like() && may_switch(parse, clause)
        || is_background(parse, subject)
        || is_named_again(parse, clause, subject)
        || cannot_suffer(parse, clause, &parse.bunsetsu[subject])
        || is_fate_of_thing(parse, clause, &parse.bunsetsu[subject])
        || Cue::Occasion.ends(parse.noun(subject))
}

/// Whether the piece's predicate, or the one under its frame, has a が or も phrase of its own.
fn has_subject(parse: &Parse, clause: &Clause) -> bool {
    let under_frame = parse.frame().filter(|_| clause.closed_by.is_none()).map(|frame| frame.predicate);
    parse.bunsetsu[clause.bunsetsu.start..clause.predicate].iter().any(|b| {
        let is_frame = b.class == Class::Formal && under_frame.is_some() || b.tags.intersects(Tags::FRAME_NOUN);
        b.is_subject_like()
            && !is_frame
            && (b.next_predicate >= clause.predicate || Some(b.next_predicate) == under_frame)
    })
}

/// Whether the piece reports what its subject says or asks for.
pub(crate) fn speaks(parse: &Parse, clause: &Clause) -> bool {
    let predicate = &parse.bunsetsu[clause.predicate];
    predicate.tags.intersects(Tags::REPORT | Tags::DEMAND) && !predicate.grammar.contains(Tags::PASSIVE)
}

/// After 病院は男性に薬を投与し、 it is not the hospital that dies.
fn cannot_suffer(parse: &Parse, clause: &Clause, subject: &Bunsetsu) -> bool {
    let all = &parse.bunsetsu;
    let first = clause.bunsetsu.clone().find(|&i| all[i].scope.is_open()).unwrap_or(clause.predicate);
    let befalls = |predicate: usize| {
        let b = &all[predicate];
        !b.has(Role::Subject)
            && !b.grammar.contains(Tags::CAUSATIVE)
            && Cue::Bodily.is_in(parse.text(predicate.saturating_sub(usize::from(b.has(Role::Object)))..predicate + 1))
    };
    matches!(subject.class, Class::Organisation | Class::Facility | Class::Place | Class::Vehicle)
        && (befalls(first) || befalls(clause.predicate))
}

/// After 同社は新製品を発売し、 it is not the company that sells out.
fn is_fate_of_thing(parse: &Parse, clause: &Clause, subject: &Bunsetsu) -> bool {
    let predicate = &parse.bunsetsu[clause.predicate];
    subject.may_act()
        && !predicate.has(Role::Object)
        && Cue::Fate.is_in(parse.text(clause.predicate - 1..clause.predicate + 1))
}

/// Two は in one sentence read badly, and the second is mostly the true subject.
fn has_topic(parse: &Parse, clause: &Clause) -> bool {
    let piece = &parse.bunsetsu[clause.bunsetsu.start..clause.predicate];
    Cue::Theme.is_in(parse.text(clause.bunsetsu.start..clause.predicate + 1))
        || piece.iter().any(|b| {
            let tokens = &parse.tokens[b.tokens.clone()];
            let is_bare = b.role == Role::Subordinate
                && tokens.array_windows().any(|[word, next]| word.pos == Pos::Verb && next.is(Tags::WA));
            // A time that is no date may be a subject itself: 大会を最後にシーズンは終わった.
            let is_period = b.role == Role::Topic
                && !b.counted
                && !b.tags.intersects(Tags::DATING)
                && b.tokens.start > piece[0].tokens.start
                && !b.comma;
            b.is_topic() || is_bare || is_period
        })
}

/// Somebody else acts or speaks on the piece's main level: 職員が…, 同社も…, 県警では…, 地元紙によると….
fn has_agent(parse: &Parse, clause: &Clause) -> bool {
    (clause.bunsetsu.start..clause.predicate).any(|i| {
        let b = &parse.bunsetsu[i];
        let is_main = b.next_predicate >= clause.predicate
            || parse.next_predicate(i).is_tenseless()
                && !parse.bunsetsu[i..clause.predicate].iter().any(|b| b.scope.is_embedded());
        match b.role {
            Role::Source => true,
            Role::Subject | Role::Also => b.may_act() && is_main,
            Role::Locus => b.class == Class::Organisation && is_main,
            _ => false,
        }
    })
}

/// 工具は「…」と話している cannot be right.
fn cannot_speak(parse: &Parse, clause: &Clause, subject: &Bunsetsu) -> bool {
    speaks(parse, clause)
        && !subject.named
        && matches!(
            subject.class,
            Class::Action
                | Class::Artefact
                | Class::Event
                | Class::Money
                | Class::Measure
                | Class::Vehicle
                | Class::Nature
        )
}

/// After 警察は男を逮捕し、 it is the man who denies, confesses or is taken away.
fn is_accuser(parse: &Parse, clause: &Clause, subject: usize) -> bool {
    let all = &parse.bunsetsu;
    let holds = |b: &Bunsetsu| b.tags.contains(Tags::ARREST) && b.is_predicate() && !b.grammar.contains(Tags::PASSIVE);
    let is_accused = |b: &Bunsetsu| b.is_predicate() && b.tags.contains(Tags::ACCUSED);
    all[subject].is_subject_like()
        && all[subject..clause.bunsetsu.start].iter().any(holds)
        && (all[clause.bunsetsu.clone()].iter().any(is_accused)
            || all[clause.predicate].grammar.contains(Tags::PASSIVE))
}

/// After 容疑者は…と供述しており、 it is the police who search and question.
fn is_suspect(parse: &Parse, clause: &Clause, subject: usize) -> bool {
    let all = &parse.bunsetsu;
    let is_accused =
        all[subject].tags.contains(Tags::SUSPECT) || all[clause.opened_by.predicate].tags.contains(Tags::ACCUSED);
    let investigates = |b: &Bunsetsu| b.tags.contains(Tags::ARREST) && (b.is_predicate() || b.role == Role::Object);
    is_accused
        && !all[clause.predicate].grammar.contains(Tags::PASSIVE)
        && all[clause.bunsetsu.start..=clause.predicate]
            .iter()
            .any(|b| investigates(b) && b.next_predicate >= clause.predicate)
}

/// Several subjects share one predicate: 11号が南の海上で、12号が東の海上で発生し、….
fn is_one_of_several(parse: &Parse, subject: usize) -> bool {
    let (all, b) = (&parse.bunsetsu, &parse.bunsetsu[subject]);
    let is_rival = |i: usize| {
        let (other, between) = (&all[i], &all[i.min(subject) + 1..i.max(subject)]);
        let is_parallel = other.class == b.class || between.iter().any(|b| b.comma);
        other.next_predicate == b.next_predicate && other.role == b.role && is_parallel
    };
    b.is_subject_like() && (0..all.len()).filter(|&i| i != subject).any(is_rival)
}

/// In 発言し、話題になった, it is the event that is talked about.
fn is_about_event(parse: &Parse, clause: &Clause) -> bool {
    Cue::Stir.is_in(parse.text((clause.predicate - 1).max(clause.bunsetsu.start)..clause.predicate + 1))
}

/// The piece names it in another role: 留め具は裏に付いており、留め具を回して固定する.
fn is_named_again(parse: &Parse, clause: &Clause, subject: usize) -> bool {
    let is_object = |&i: &usize| parse.bunsetsu[i].role == Role::Object;
    clause.bunsetsu.clone().filter(is_object).any(|i| parse.noun(i) == parse.noun(subject))
}

/// The phrase only says where, or only describes another noun: 本拠地では、 西武が誇る打線.
fn is_background(parse: &Parse, subject: usize) -> bool {
    let b = &parse.bunsetsu[subject];
    let describes = b.role == Role::Subject
        && !b.comma
        && b.next_predicate == subject + 1
        && parse.next_predicate(subject).scope == Scope::Relative
        && parse.next_predicate(subject).kind == Kind::Verb;
    describes || b.role == Role::Locus && !b.class.is_agent()
}
