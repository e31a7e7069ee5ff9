//! What became of each place where a cut was possible.

use serde::{Deserialize, Serialize};
use strum::EnumMessage;

/// What became of a mark: a place where a sentence could be cut.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Where the next clause starts.
    pub at: usize,
    /// Whether it was cut.
    pub cut: bool,
    /// The confidence of the cut, on the scale of [`Options::min_confidence`](crate::Options::min_confidence).
    pub confidence: f32,
    /// Why it was not cut.
    pub reason: Option<Reason>,
}

/// Why a mark was not cut: the name of a guard, or of the probability that fell short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::EnumMessage)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The model is not sure that a main clause ends here.
    UnsureCut,
    /// The sentence's end may make the clause a plan, a guess or a report, and the model is not sure that it does not.
    UnsureFrame,
    /// The model is not sure that the sentence's end covers the clause, so it is not repeated there.
    NeedlessFrame,
    /// The model is not sure of the clause's tense.
    UnsureTense,
    /// The model is not sure whether the two clauses contrast.
    UnsureLink,
    /// The next piece would lack a subject that the sentence names, and it cannot be put back safely.
    NoSubject,
    /// The sentence's end covers the clause, and cannot be repeated after it.
    Frame,
    /// The predicate has no final form that is certain.
    NoEnding,
    /// The next piece would be a predicate alone.
    LonePredicate,
    /// The sentence has no closing stop or starts with a particle, so it may be a headline or a wrapped line.
    NoStop,
    /// The dictionary does not know the verb.
    UnknownVerb,
    /// The sentence is a greeting.
    Greeting,
    /// The clause only introduces what follows.
    Preface,
    /// The sentence opens with a contrast that belongs to its last clause.
    OpeningContrast,
    /// The act was only due, planned, denied or asked about.
    Unreal,
    /// The clause has a past form, but tells of what is yet to come.
    StillAhead,
    /// The sentence is a party's claim, and the party cannot be named in the next piece.
    Claim,
    /// The clause may be about somebody other than the sentence's subject.
    SubjectSwitch,
    /// The one who acts is named only in the next clause.
    LaterSubject,
    /// The clause may describe the person who is named next.
    NextPerson,
    /// The sentence builds up to a noun, which the clause describes.
    ClosingNoun,
    /// An object in the clause belongs to a later predicate.
    StrandedObject,
    /// The clause has no predicate of its own, and shares the next one.
    SharedPredicate,
    /// The topic belongs to a later predicate.
    StrandedTopic,
    /// The clause only names a source.
    Source,
    /// A condition covers the next clause too.
    Condition,
    /// The clause is only alleged.
    Allegation,
    /// The clause is part of a guess or a wish.
    Guess,
    /// The clause is part of what somebody says.
    Report,
    /// The whole sentence gives a reason.
    Explanation,
}

impl Reason {
    /// Its name in JSON, such as `unsure_cut`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// One plain sentence for a person to read.
    pub fn meaning(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }
}
