//! What stands before a mark, as features and guards see it.

use super::Mark;
use crate::morph::{Class, Tags};
use crate::syntax::{Bunsetsu, Parse, Role};

/// Where the nearest topic or subject stands. Trained models hold the values of these enums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Nowhere,
    EarlierClause,
    ThisClause,
    ThisClauseWithComma,
}

impl Place {
    pub fn exists(self) -> bool {
        self != Self::Nowhere
    }

    pub fn is_in_clause(self) -> bool {
        matches!(self, Self::ThisClause | Self::ThisClauseWithComma)
    }
}

/// What comes between a topic and the clause's predicate, so that the topic may still be waiting for its own:
/// 政府は、被害が広がったため、
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overtaken {
    No,
    BySubject,
    /// A が phrase that is a person or a body.
    ByAgent,
    ByTopic,
}

/// What a topic names, if there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    #[default]
    None,
    Thing,
    /// A person or a body, which can speak.
    Agent,
}

impl Topic {
    pub fn of(is_agent: Option<bool>) -> Self {
        is_agent.map_or(Self::None, |is_agent| if is_agent { Self::Agent } else { Self::Thing })
    }
}

pub(crate) struct Before<'a> {
    /// The first bunsetsu of the mark's own clause.
    pub start: usize,
    /// The nearest topic.
    pub topic: Option<&'a Bunsetsu>,
    pub topic_place: Place,
    /// The same for が.
    pub subject_place: Place,
    pub overtaken: Overtaken,
    /// The sentence's first topic.
    pub speaker: Topic,
    /// Whether the clause itself says or reports something.
    pub speaks: bool,
    /// Whether a date stands before the predicate.
    pub dated: bool,
}

impl<'a> Before<'a> {
    pub fn new(parse: &'a Parse, mark: &Mark) -> Self {
        let (all, own) = (&parse.bunsetsu, &parse.bunsetsu[mark.predicate]);
        let earlier = parse.body(mark.predicate)..mark.predicate;
        let start = parse.clause_start(mark.predicate);
        let first = earlier.clone().find(|&i| all[i].is_topic());
        let topic = earlier.clone().rfind(|&i| all[i].is_topic());
        let is_subject = |&i: &usize| {
            all[i].role == Role::Subject
                && (all[i].comma
                    || all[i].next_predicate >= mark.predicate
                    || !parse.next_predicate(i).scope.is_embedded())
        };
        let subject = earlier.clone().rfind(is_subject);
        let place = |found: Option<usize>| match found {
            None => Place::Nowhere,
            Some(i) if i < start => Place::EarlierClause,
            Some(i) if all[i].comma => Place::ThisClauseWithComma,
            Some(_) => Place::ThisClause,
        };
        let overtaken = match (topic, subject) {
            _ if first != topic && first >= Some(start) => Overtaken::ByTopic,
            (Some(topic), Some(subject)) if start <= topic && topic < subject => {
                if all[subject].may_act() {
                    Overtaken::ByAgent
                } else {
                    Overtaken::BySubject
                }
            }
            _ => Overtaken::No,
        };
        let quotes = own.has(Role::To) && all[mark.predicate - 1].class == Class::Quoted
            || mark.predicate > 0 && all[mark.predicate - 1].role == Role::Quoted;
        Self {
            start,
            topic: topic.map(|i| &all[i]),
            topic_place: place(topic),
            subject_place: place(subject),
            overtaken,
            speaker: Topic::of(first.map(|i| all[i].may_act())),
            speaks: quotes
                || own.tags.intersects(Tags::REPORT | Tags::DEMAND | Tags::VENUE)
                || mark.predicate > 0 && all[mark.predicate - 1].tags.contains(Tags::VENUE),
            dated: all[earlier].iter().any(|b| b.class == Class::Time && b.counted && b.role != Role::Genitive),
        }
    }

    /// Whether anything so far could be the clause's subject.
    pub fn has_subject(&self) -> bool {
        self.topic_place.exists() || self.subject_place.exists()
    }
}
