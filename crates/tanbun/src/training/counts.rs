//! Counts predicates with their subjects in unlabelled text, where the attachment is plain.

use std::collections::BTreeMap;

use super::Analysis;
use crate::morph::{Class, Tags};
use crate::subject::knowledge::{Fact, Knowledge};
use crate::syntax::{Bunsetsu, Kind, Role, Scope};

/// Fewer sightings than this say nothing.
const MIN_COUNT: u32 = 3;

/// The tallies behind [`Knowledge`].
#[derive(Default)]
pub struct Counts {
    /// How often a fact held, and of how many times.
    rates: BTreeMap<u32, (u32, u32)>,
    /// The count of a predicate with a class, the key of the predicate's total, and the class.
    fits: BTreeMap<u32, (u32, u32, u8)>,
    classes: BTreeMap<u8, u32>,
    pairs: BTreeMap<u32, u32>,
}

impl Counts {
    /// Counts one sentence.
    pub fn add(&mut self, analysis: &Analysis) {
        let all = &analysis.parse.bunsetsu;
        let mut topic = None;
        let mut start = 0;
        for (i, b) in all.iter().enumerate() {
            if b.is_predicate() {
                let arguments = &all[std::mem::replace(&mut start, i + 1)..i];
                let subject = arguments.iter().rfind(|b| b.role == Role::Subject && !b.comma);
                let object = arguments.iter().rfind(|b| b.role == Role::Object);
                let speaks = i > 0
                    && (all[i - 1].role == Role::Quoted
                        || all[i - 1].class == Class::Quoted && all[i - 1].role == Role::To);
                self.rate(Fact::Transitivity(b), object.is_some());
                self.rate(Fact::Finiteness(i.checked_sub(1).map_or(0, |i| all[i].tail), b), !b.is_tenseless());
                if matches!(b.scope, Scope::Main | Scope::Conjoined) {
                    self.rate(Fact::Pastness(b), b.marks.contains(Tags::PAST));
                    self.rate(Fact::Duration(b), b.marks.contains(Tags::ONGOING));
                } else if b.scope == Scope::Relative {
                    self.rate(
                        Fact::Content(&all[i + 1]),
                        subject.is_some() || object.is_some() && !all[i + 1].class.is_agent(),
                    );
                }
                if let Some(object) = object {
                    *self.pairs.entry(Fact::Pair(b.word ^ Tags::PASSIVE.bits(), object).key()).or_default() += 1;
                }
                let is_main = b.scope.is_open() && b.scope != Scope::Adverbial;
                if is_main {
                    self.rate(Fact::SelfContained(b), subject.is_some());
                }
                if let Some(subject) = subject.or(topic.filter(|_| is_main)) {
                    self.subject(subject, b, object.is_some() || speaks);
                }
                if is_main && subject.is_some() {
                    topic = None;
                }
            } else if b.kind == Kind::Noun {
                self.rate(Fact::Prominence(b), b.is_subject_like());
                if b.is_topic() || b.role == Role::Subject && b.comma {
                    topic = Some(b);
                }
            }
        }
    }

    fn rate(&mut self, fact: Fact, holds: bool) {
        let (hits, total) = self.rates.entry(fact.key()).or_default();
        (*hits, *total) = (*hits + u32::from(holds), *total + 1);
    }

    fn subject(&mut self, subject: &Bunsetsu, predicate: &Bunsetsu, acts: bool) {
        self.rate(Fact::Agency(predicate), subject.may_act());
        self.rate(Fact::Activity(subject), acts);
        let class = subject.class as u8;
        self.fits
            .entry(Fact::Fit(predicate, subject.class).key())
            .or_insert((0, Fact::Agency(predicate).key(), class))
            .0 += 1;
        *self.classes.entry(class).or_default() += 1;
        *self.pairs.entry(Fact::Pair(predicate.voiced(), subject).key()).or_default() += 1;
    }

    /// The counts as levels.
    pub fn knowledge(&self) -> Knowledge {
        let subjects: u32 = self.classes.values().sum();
        let rates = self.rates.iter().filter(|(_, (_, total))| *total >= MIN_COUNT);
        let rates =
            rates.map(|(&key, &(hits, total))| (key, 1 + (5.0 * (hits as f32 + 0.4) / (total as f32 + 1.0)) as u8));
        let fits = self.fits.iter().filter_map(|(&key, &(count, predicate, class))| {
            let total = self.rates[&predicate].1;
            let expected = total as f32 * self.classes[&class] as f32 / subjects as f32;
            let lift = (count as f32 + 0.5) / (expected + 0.5);
            (total >= MIN_COUNT)
                .then(|| (key, 1 + [0.3, 0.7, 1.3, 2.2].iter().filter(|&&step| lift > step).count() as u8))
        });
        let pairs =
            self.pairs.iter().filter(|(_, count)| **count >= 2).map(|(&key, &count)| (key, 1 + u8::from(count >= 5)));
        Knowledge(rates.chain(fits).chain(pairs).collect())
    }
}
