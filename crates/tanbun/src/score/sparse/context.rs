//! What a piece is like, worked out once for all the phrases that compete to be its subject.

use super::feature::pack;
use super::knowledge::Knowledge;
use crate::morph::{Class, Tags};
use crate::propose::Clause;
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
    /// The piece's strongest claim to a subject of its own.
    pub(super) own: Claim,
    pub(super) valence: Valence,
    pub(super) agency: u8,
    pub(super) family: u64,
    /// The last phrase before the piece that looks like a main-level subject.
    pub(super) nearest: Option<&'a Bunsetsu>,
    /// The same as `valence`, for the predicate before the cut.
    pub(super) previous_valence: Valence,
    /// Whether somebody is acted on in the clause before, who may be the one to react: 男を逮捕したが.
    pub(super) has_patient: bool,
}

/// How strongly a phrase claims to be its piece's subject, weakest first. Trained models hold the values of these enums.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    None,
    Weak,
    /// が before an earlier predicate of the piece.
    EarlierSubject,
    Also,
    Subject,
    Topic,
}

#[derive(Clone, Copy)]
pub(super) enum Voice {
    Passive,
    /// なる, ある
    State,
    Active,
    /// An adjective or a noun.
    Description,
}

#[derive(Clone, Copy)]
pub(super) struct Valence {
    pub voice: Voice,
    /// Whether the predicate has an object or a quotation.
    acts: bool,
}

impl Valence {
    pub fn value(self) -> u64 {
        pack([(self.acts.into(), 2), (self.voice as u64, 4)])
    }
}

pub(super) fn voice(b: &Bunsetsu) -> Voice {
    match b.kind {
        Kind::Verb if b.grammar.contains(Tags::PASSIVE) => Voice::Passive,
        Kind::Verb if b.tags.intersects(Tags::BECOME | Tags::EXIST) => Voice::State,
        Kind::Verb => Voice::Active,
        Kind::Noun if b.class == Class::Action => Voice::Active,
        _ => Voice::Description,
    }
}

fn valence(parse: &Parse, index: usize) -> Valence {
    let arguments = parse.bunsetsu[..index].iter().rev().take_while(|b| b.next_predicate >= index);
    let acts = arguments
        .into_iter()
        .take_while(|b| !b.scope.is_open())
        .any(|b| b.role == Role::Object || b.role == Role::Quoted || b.role == Role::To && b.class == Class::Quoted);
    Valence { voice: voice(&parse.bunsetsu[index]), acts }
}

impl<'a> Context<'a> {
    pub fn new(parse: &'a Parse<'a>, clause: &'a Clause, knowledge: &'a Knowledge) -> Self {
        let all = &parse.bunsetsu;
        let transparent = parse.frame().filter(|frame| {
            let last = parse.last();
            let impersonal = last.kind != Kind::Verb
                || last.grammar.contains(Tags::PASSIVE)
                || last.tags.intersects(Tags::EXIST | Tags::BECOME);
            clause.closed_by.is_none() && frame.predicate >= clause.bunsetsu.start && impersonal
        });
        let index = transparent.map_or(clause.predicate, |frame| frame.predicate);
        let claim = |i: usize| match all[i].role {
            _ if all[i].class == Class::Time => Claim::None,
            Role::Topic => Claim::Topic,
            Role::Subject if all[i].next_predicate >= index => Claim::Subject,
            Role::Also if all[i].next_predicate >= index => Claim::Also,
            Role::Subject if !parse.next_predicate(i).scope.is_embedded() => Claim::EarlierSubject,
            _ => Claim::Weak,
        };
        let is_main = |&i: &usize| {
            all[i].is_topic()
                || all[i].is_subject_like() && (all[i].comma || !parse.next_predicate(i).scope.is_embedded())
        };
        let nearest = (parse.body(clause.bunsetsu.start)..clause.bunsetsu.start).rfind(is_main).map(|i| &all[i]);
        Self {
            nearest,
            previous_valence: valence(parse, clause.opened_by.predicate),
            has_patient: all[..clause.opened_by.predicate].iter().rev().take_while(|b| !b.scope.is_open()).any(|b| {
                b.may_act()
                    && b.class != Class::Place
                    && matches!(b.role, Role::Object | Role::Ni | Role::Case)
                    && b.next_predicate >= clause.opened_by.predicate
            }),
            parse,
            clause,
            knowledge,
            predicate: &all[index],
            index,
            first: &all[all[clause.bunsetsu.start - 1].next_predicate.min(index)],
            previous: &all[clause.opened_by.predicate],
            own: clause.own_phrases(parse).map(claim).max().unwrap_or(Claim::None),
            valence: valence(parse, index),
            agency: knowledge.agency(&all[index]),
            family: clause.opened_by.ending.family,
        }
    }
}
