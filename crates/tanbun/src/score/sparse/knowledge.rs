//! What unlabelled text shows of predicates and their subjects. Each fact is a level; 0 is unknown.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::feature::key;
use crate::morph::Class;
use crate::propose::{Candidate, Clause};
use crate::score::Eight;
use crate::syntax::{Bunsetsu, Parse};

/// Levels by the key of their fact.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<([u8; 4], u8)>", into = "Vec<([u8; 4], u8)>")]
pub struct Knowledge(pub(crate) FxHashMap<u32, u8>);

impl From<Vec<([u8; 4], u8)>> for Knowledge {
    fn from(facts: Vec<([u8; 4], u8)>) -> Self {
        Self(facts.into_iter().map(|(key, level)| (u32::from_le_bytes(key), level.min(7))).collect())
    }
}

impl From<Knowledge> for Vec<([u8; 4], u8)> {
    fn from(knowledge: Knowledge) -> Self {
        let mut facts: Self = knowledge.0.into_iter().map(|(key, level)| (key.to_le_bytes(), level)).collect();
        facts.sort_unstable();
        facts
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Fact<'a> {
    /// How often the predicate's subject is a person or an organisation.
    Agency(&'a Bunsetsu),
    /// How often it has an object.
    Transitivity(&'a Bunsetsu),
    /// How often it has a が phrase right before it.
    SelfContained(&'a Bunsetsu),
    /// How much more often than other predicates it takes this class as its subject.
    Fit(&'a Bunsetsu, Class),
    /// Whether it was seen with this noun as its subject; a passive counts the active's objects.
    Pair(u64, &'a Bunsetsu),
    /// How often the noun, as a subject, acts on an object or speaks.
    Activity(&'a Bunsetsu),
    /// How often the noun is a subject at all.
    Prominence(&'a Bunsetsu),
    /// How often the predicate is past, where it ends a sentence.
    Pastness(&'a Bunsetsu),
    /// How often it has ている there.
    Duration(&'a Bunsetsu),
    /// How often the predicate, after this particle, has a tense at all: を受け seldom does.
    Finiteness(u64, &'a Bunsetsu),
    /// How often a clause before the noun is complete in itself: 〜が死亡する事故.
    Content(&'a Bunsetsu),
}

impl Fact<'_> {
    pub fn key(self) -> u32 {
        match self {
            Self::Agency(predicate) => key!(Knowledge, "agency", predicate.voiced()),
            Self::Transitivity(predicate) => key!(Knowledge, "transitivity", predicate.voiced()),
            Self::SelfContained(predicate) => key!(Knowledge, "self-contained", predicate.voiced()),
            Self::Fit(predicate, class) => key!(Knowledge, "fit", predicate.voiced(), class),
            Self::Pair(voiced, noun) => key!(Knowledge, "pair", voiced, noun.head),
            Self::Activity(noun) => key!(Knowledge, "activity", noun.head),
            Self::Prominence(noun) => key!(Knowledge, "prominence", noun.head),
            Self::Pastness(predicate) => key!(Knowledge, "pastness", predicate.voiced()),
            Self::Duration(predicate) => key!(Knowledge, "duration", predicate.voiced()),
            Self::Finiteness(particle, predicate) => key!(Knowledge, "finiteness", particle, predicate.head),
            Self::Content(noun) => key!(Knowledge, "content", noun.head),
        }
    }
}

impl Knowledge {
    pub(crate) fn level(&self, fact: Fact) -> u8 {
        self.0.get(&fact.key()).copied().unwrap_or(0)
    }

    pub(crate) fn agency(&self, predicate: &Bunsetsu) -> u8 {
        self.level(Fact::Agency(predicate))
    }

    /// 1 where the predicate is known, but not with this class.
    pub(crate) fn fit(&self, predicate: &Bunsetsu, class: Class) -> u8 {
        self.level(Fact::Fit(predicate, class)).max(self.agency(predicate).min(1))
    }

    pub(crate) fn eight(&self, parse: &Parse, clause: &Clause, candidate: &Candidate) -> Eight {
        let fit = self.fit(&parse.bunsetsu[clause.predicate], parse.bunsetsu[candidate.bunsetsu].class);
        Eight::new(parse, candidate, fit)
    }
}
