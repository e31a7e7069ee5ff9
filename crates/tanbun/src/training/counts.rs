//! Counts predicates with their subjects in unlabelled text, where the attachment is plain.

use rustc_hash::FxHashMap;

use super::Sheet;
use crate::morph::{Class, Tags};
use crate::score::sparse::knowledge::{Fact, Knowledge};
use crate::syntax::{Bunsetsu, Kind, Role, Scope};

/// Fewer sightings than this say nothing.
const MIN_COUNT: u32 = 3;
/// Only so many facts are kept, those seen most often, since every run starts by loading them.
const MAX_FACTS: usize = 100_000;

/// The tallies behind [`Knowledge`].
#[derive(Default)]
pub struct Counts {
    /// How often a fact held, and of how many times.
    rates: FxHashMap<u32, (u32, u32)>,
    /// The count of a predicate with a class, the key of the predicate's total, and the class.
    fits: FxHashMap<u32, (u32, u32, u8)>,
    classes: FxHashMap<u8, u32>,
    pairs: FxHashMap<u32, u32>,
}

impl Counts {
    /// Counts one sentence.
    pub fn add(&mut self, sheet: &Sheet) {
        let all = &sheet.0.parse.bunsetsu;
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
                    self.rate(Fact::Pastness(b), b.grammar.contains(Tags::PAST));
                    self.rate(Fact::Duration(b), b.grammar.contains(Tags::ONGOING));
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
        let mut facts = Vec::new();
        for (&key, &(hits, total)) in self.rates.iter().filter(|(_, (_, total))| *total >= MIN_COUNT) {
            facts.push((total, key, 1 + (5.0 * (hits as f32 + 0.4) / (total as f32 + 1.0)) as u8));
        }
        for (&key, &(count, predicate, class)) in &self.fits {
            let total = self.rates[&predicate].1;
            let expected = total as f32 * self.classes[&class] as f32 / subjects as f32;
            let lift = (count as f32 + 0.5) / (expected + 0.5);
            let level = 1 + [0.3, 0.7, 1.3, 2.2].iter().filter(|&&step| lift > step).count() as u8;
            facts.extend((total >= MIN_COUNT).then_some((total, key, level)));
        }
        for (&key, &count) in self.pairs.iter().filter(|(_, count)| **count >= 2) {
            facts.push((2 * count, key, 1 + u8::from(count >= 5)));
        }
        facts.sort_unstable();
        Knowledge(facts.into_iter().rev().take(MAX_FACTS).map(|(_, key, level)| (key, level)).collect())
    }
}
