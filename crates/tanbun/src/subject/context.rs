//! What a piece is like, worked out once for all the phrases that compete to be its subject.

use super::candidate::Clause;
use super::knowledge::Knowledge;
use crate::morph::{Class, Tags};
use crate::syntax::{Bunsetsu, Kind, Parse, Role};

/// What the features of every phrase need to know of the piece.
pub(crate) struct Context<'a> {
    pub(super) parse: &'a Parse<'a>,
    pub(super) clause: &'a Clause,
    pub(super) knowledge: &'a Knowledge,
    /// The predicate whose subject is sought: the one under a frame such as とみられる or 予定だ.
    pub(super) predicate: &'a Bunsetsu,
    pub(super) index: usize,
    /// The piece's first predicate, and the one before the cut.
    pub(super) first: &'a Bunsetsu,
    pub(super) previous: &'a Bunsetsu,
    /// The piece's strongest claim to a subject of its own; 0 is none.
    pub(super) own: u8,
    /// The predicate's kind and voice, and whether it has an object or a quotation.
    pub(super) valence: u8,
    pub(super) agency: u8,
    pub(super) family: u64,
    /// The last phrase before the piece that looks like a main-level subject.
    pub(super) nearest: Option<&'a Bunsetsu>,
    /// The same as `valence`, for the predicate before the cut.
    pub(super) previous_valence: u8,
    /// Whether somebody is acted on in the clause before, who may be the one to react: 男を逮捕したが.
    pub(super) has_patient: bool,
}

pub(super) fn voice(b: &Bunsetsu) -> u8 {
    match b.kind {
        Kind::Verb if b.marks.contains(Tags::PASSIVE) => 0,
        Kind::Verb if b.tags.intersects(Tags::BECOME | Tags::EXIST) => 1,
        Kind::Verb => 2,
        Kind::Noun if b.class == Class::Action => 2,
        _ => 3,
    }
}

fn valence(parse: &Parse, index: usize) -> u8 {
    let arguments = parse.bunsetsu[..index].iter().rev().take_while(|b| b.governor >= index);
    let acts = arguments
        .into_iter()
        .take_while(|b| !b.scope.is_open())
        .any(|b| b.role == Role::Object || b.role == Role::Quoted || b.role == Role::To && b.class == Class::Quoted);
    voice(&parse.bunsetsu[index]) * 2 + u8::from(acts)
}

impl<'a> Context<'a> {
    pub fn new(parse: &'a Parse<'a>, clause: &'a Clause, knowledge: &'a Knowledge) -> Self {
        let all = &parse.bunsetsu;
        let transparent = parse.frame().filter(|frame| {
            let last = parse.last();
            let impersonal = last.kind != Kind::Verb
                || last.marks.contains(Tags::PASSIVE)
                || last.tags.intersects(Tags::EXIST | Tags::BECOME);
            clause.closed_by.is_none() && frame.predicate >= clause.bunsetsu.start && impersonal
        });
        let index = transparent.map_or(clause.predicate, |frame| frame.predicate);
        let claim = |i: usize| match all[i].role {
            _ if all[i].class == Class::Time => 0,
            Role::Topic => 5,
            Role::Subject if all[i].governor >= index => 4,
            Role::Also if all[i].governor >= index => 3,
            Role::Subject if !parse.governor(i).scope.is_embedded() => 2,
            _ => 1,
        };
        let is_main = |&i: &usize| {
            all[i].is_topic() || all[i].is_subject_like() && (all[i].comma || !parse.governor(i).scope.is_embedded())
        };
        let nearest = (parse.body(clause.bunsetsu.start)..clause.bunsetsu.start).rfind(is_main).map(|i| &all[i]);
        Self {
            nearest,
            previous_valence: valence(parse, clause.opened_by.predicate),
            has_patient: all[..clause.opened_by.predicate].iter().rev().take_while(|b| !b.scope.is_open()).any(|b| {
                b.may_act()
                    && b.class != Class::Place
                    && matches!(b.role, Role::Object | Role::Ni | Role::Case)
                    && b.governor >= clause.opened_by.predicate
            }),
            parse,
            clause,
            knowledge,
            predicate: &all[index],
            index,
            first: &all[all[clause.bunsetsu.start - 1].governor.min(index)],
            previous: &all[clause.opened_by.predicate],
            own: clause.own_phrases(parse).map(claim).max().unwrap_or(0),
            valence: valence(parse, index),
            agency: knowledge.agency(&all[index]),
            family: clause.opened_by.ending.family,
        }
    }
}
