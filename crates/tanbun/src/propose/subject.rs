//! The question of a piece's subject: the noun phrases that compete for it.

use std::ops::Range;

use super::Mark;
use crate::morph::{Class, Tags};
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
        let marked = |b: &Bunsetsu| Role::SUBJECTS.contains(&b.role);
        (self.bunsetsu.start..self.predicate).filter(move |&i| marked(&parse.bunsetsu[i])).take(MAX_CANDIDATES)
    }
}

/// Who the subject of a piece is.
#[derive(Clone, Debug)]
pub(crate) struct SubjectQuestion {
    pub clause: Clause,
    /// Nearest first.
    pub candidates: Vec<Candidate>,
}

/// One answer to a [`SubjectQuestion`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum SubjectOption<'a> {
    /// A phrase before the piece.
    Candidate(&'a Candidate),
    /// A bunsetsu of the piece itself.
    Own(usize),
    /// The sentence does not name the subject, or there is none.
    Nobody,
}

impl SubjectQuestion {
    pub fn new(parse: &Parse, clause: Clause) -> Self {
        Self { candidates: candidates(parse, &clause), clause }
    }

    /// The one order in which every scorer, the trainer and the teacher list the answers.
    pub fn options<'a>(&'a self, parse: &'a Parse) -> impl Iterator<Item = SubjectOption<'a>> {
        let own = self.clause.own_phrases(parse).map(SubjectOption::Own);
        self.candidates.iter().map(SubjectOption::Candidate).chain(own).chain([SubjectOption::Nobody])
    }
}

impl SubjectOption<'_> {
    pub fn bunsetsu(self) -> Option<usize> {
        match self {
            Self::Candidate(candidate) => Some(candidate.bunsetsu),
            Self::Own(index) => Some(index),
            Self::Nobody => None,
        }
    }
}

/// How many phrases of each kind stand between a candidate and the piece's predicate.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Between {
    pub wa: u8,
    pub ga: u8,
    pub other_cases: u8,
    pub predicates: u8,
}

impl Between {
    fn count(&mut self, b: &Bunsetsu) {
        let counter = match b.role {
            _ if b.is_predicate() => &mut self.predicates,
            Role::Topic => &mut self.wa,
            Role::Subject => &mut self.ga,
            Role::Also | Role::Locus | Role::CaseTopic | Role::Object | Role::Ni | Role::De | Role::To | Role::Case => {
                &mut self.other_cases
            }
            _ => return,
        };
        *counter = counter.saturating_add(1);
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub bunsetsu: usize,
    /// Whether it stands inside a clause that is part of a phrase.
    pub embedded: bool,
    pub between: Between,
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

fn candidates(parse: &Parse, clause: &Clause) -> Vec<Candidate> {
    let all = &parse.bunsetsu;
    let mut found = Vec::with_capacity(12);
    let mut between = Between::default();
    let (mut topics, mut subjects, mut clauses) = (0_u8, 0_u8, 0_u8);
    for i in (0..clause.predicate).rev() {
        let b = &all[i];
        if i < clause.bunsetsu.start {
            let embedded = parse.next_predicate(i).scope.is_embedded() && b.role != Role::Topic && !b.comma;
            if is_candidate(b, &all[i + 1]) {
                found.push(Candidate { bunsetsu: i, embedded, between, topics, subjects, clauses });
                if found.len() == MAX_CANDIDATES {
                    break;
                }
            }
            topics = topics.saturating_add(b.is_topic().into());
            subjects = subjects.saturating_add((b.role == Role::Subject && !embedded).into());
            clauses = clauses.saturating_add((b.scope.is_open() && i < clause.opened_by.predicate).into());
        }
        between.count(b);
    }
    found
}
