//! The noun phrases that could be a piece's subject, each with the paper's eight features.

use std::ops::Range;

use super::density::Eight;
use super::knowledge::Knowledge;
use crate::morph::{Class, Tags};
use crate::split::Mark;
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};

/// Keeps the work on a sentence linear in its length.
const MAX_CANDIDATES: usize = 24;

/// A piece after a cut, in bunsetsu.
#[derive(Clone, Debug)]
pub(crate) struct Clause {
    pub opened_by: Mark,
    pub closed_by: Option<Mark>,
    pub bunsetsu: Range<usize>,
    pub predicate: usize,
}

impl Clause {
    /// Nothing if the two marks share a predicate.
    pub fn new(parse: &Parse, opened_by: Mark, closed_by: Option<Mark>) -> Option<Self> {
        let end = closed_by.map_or(parse.bunsetsu.len(), |mark| mark.next);
        let predicate = closed_by.map_or(end - 1, |mark| mark.predicate);
        (predicate >= opened_by.next).then_some(Self { opened_by, closed_by, bunsetsu: opened_by.next..end, predicate })
    }

    /// The piece's own phrases that may be its subject. They compete with the candidates, and are never inserted.
    pub fn own_phrases<'a>(&self, parse: &'a Parse) -> impl Iterator<Item = usize> + use<'a> {
        let marked = |b: &Bunsetsu| matches!(b.role, Role::Topic | Role::Subject | Role::Also | Role::Locus);
        (self.bunsetsu.start..self.predicate).filter(move |&i| marked(&parse.bunsetsu[i])).take(MAX_CANDIDATES)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub bunsetsu: usize,
    pub eight: Eight,
    /// The topics, and the main-level subjects, between it and the piece.
    pub topics: u8,
    pub subjects: u8,
    /// The main-level clauses that close between it and the piece.
    pub clauses: u8,
}

fn is_candidate(b: &Bunsetsu, next: &Bunsetsu) -> bool {
    let is_noun = b.kind == Kind::Noun && b.scope == Scope::None || b.kind == Kind::Copula && b.comma;
    let is_weak = matches!(b.class, Class::Action | Class::Measure | Class::Count | Class::Money)
        && !matches!(
            b.role,
            Role::Topic | Role::Subject | Role::Also | Role::Object | Role::Locus | Role::CaseTopic | Role::Case
        );
    // In AとBは, B stands for both.
    let is_listed = b.role == Role::Listed && next.kind == Kind::Noun;
    is_noun
        && !matches!(b.class, Class::Time | Class::Formal)
        && !b.tags.contains(Tags::LINKING)
        && !is_weak
        && !is_listed
}

/// Nearest first.
pub(crate) fn candidates(parse: &Parse, clause: &Clause, knowledge: &Knowledge) -> Vec<Candidate> {
    let all = &parse.bunsetsu;
    let mut found = Vec::with_capacity(12);
    let mut between = [0_u8; 4];
    let (mut topics, mut subjects, mut clauses) = (0_u8, 0_u8, 0_u8);
    for i in (0..clause.predicate).rev() {
        let b = &all[i];
        if i < clause.bunsetsu.start {
            let embedded = parse.governor(i).scope.is_embedded() && b.role != Role::Topic && !b.comma;
            if is_candidate(b, &all[i + 1]) {
                let [wa, ga, others, predicates] = between;
                let fit = knowledge.fit(&all[clause.predicate], b.class);
                let eight = [
                    b.role as u8,
                    embedded.into(),
                    fit,
                    wa.min(2),
                    ga.min(2),
                    (others / 2).min(5),
                    predicates.min(4),
                    b.comma.into(),
                ];
                found.push(Candidate { bunsetsu: i, eight, topics, subjects, clauses });
                if found.len() == MAX_CANDIDATES {
                    break;
                }
            }
            topics = topics.saturating_add(b.is_topic().into());
            subjects = subjects.saturating_add((b.role == Role::Subject && !embedded).into());
            clauses = clauses.saturating_add((b.scope.is_open() && i < clause.opened_by.predicate).into());
        }
        let counter = match b.role {
            _ if b.is_predicate() => 3,
            Role::Topic => 0,
            Role::Subject => 1,
            Role::Also | Role::Locus | Role::CaseTopic | Role::Object | Role::Ni | Role::De | Role::To | Role::Case => {
                2
            }
            _ => continue,
        };
        between[counter] = between[counter].saturating_add(1);
    }
    found
}
