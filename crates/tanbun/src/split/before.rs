//! What stands before a mark, as the cut features see it.

use super::Mark;
use crate::morph::{Class, Tags};
use crate::syntax::{Bunsetsu, Parse, Role};

pub(crate) struct Before<'a> {
    /// The first bunsetsu of the mark's own clause.
    pub start: usize,
    /// The nearest topic.
    pub topic: Option<&'a Bunsetsu>,
    /// 0 no topic, 1 one in an earlier clause, 2 one in this clause, 3 the same with a comma.
    pub topic_place: u8,
    /// The same for が.
    pub subject_place: u8,
    /// Whether a topic is still waiting for its predicate, since the clause has another subject:
    /// 政府は、被害が広がったため、 0 no; 1 a が phrase follows it; 2 that is a person or a body; 3 a は phrase does.
    pub overtaken: u8,
    /// 0 no topic, 1 the first cannot speak, 2 it can.
    pub speaker: u8,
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
                && (all[i].comma || all[i].governor >= mark.predicate || !parse.governor(i).scope.is_embedded())
        };
        let subject = earlier.clone().rfind(is_subject);
        let place = |found: Option<usize>| found.map_or(0, |i| if i < start { 1 } else { 2 + u8::from(all[i].comma) });
        let overtaken = match (topic, subject) {
            _ if first != topic && first >= Some(start) => 3,
            (Some(topic), Some(subject)) if start <= topic && topic < subject => 1 + u8::from(all[subject].may_act()),
            _ => 0,
        };
        let quotes = own.has(Role::To) && all[mark.predicate - 1].class == Class::Quoted
            || mark.predicate > 0 && all[mark.predicate - 1].role == Role::Quoted;
        Self {
            start,
            topic: topic.map(|i| &all[i]),
            topic_place: place(topic),
            subject_place: place(subject),
            overtaken,
            speaker: first.map_or(0, |i| 1 + u8::from(all[i].may_act())),
            speaks: quotes
                || own.tags.intersects(Tags::REPORT | Tags::DEMAND | Tags::VENUE)
                || mark.predicate > 0 && all[mark.predicate - 1].tags.contains(Tags::VENUE),
            dated: all[earlier].iter().any(|b| b.class == Class::Time && b.counted && b.role != Role::Genitive),
        }
    }

    /// Whether anything so far could be the clause's subject.
    pub fn has_subject(&self) -> bool {
        self.topic_place > 0 || self.subject_place > 0
    }
}
