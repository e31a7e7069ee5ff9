//! Guards: rules that overrule the model, and only ever towards changing less.

mod cut;
mod frame;
pub(super) mod subject;

use crate::Reason;
use crate::propose::Mark;
use crate::syntax::Parse;

type Guard = (Reason, fn(&Parse, &Mark) -> bool);

/// Against any cut.
pub(super) const ANY_CUT: &[Guard] = &[
    (Reason::OpenList, cut::is_listed),
    (Reason::LaterSubject, cut::awaits_subject),
    (Reason::LaterNoun, cut::describes_later_noun),
    (Reason::StrandedObject, cut::strands_object),
    (Reason::StrandedTopic, cut::strands_topic),
    (Reason::Source, cut::names_a_source),
    (Reason::Condition, cut::is_conditional),
];

/// Against a cut that does not repeat the sentence's frame.
pub(super) const PLAIN_CUT: &[Guard] = &[
    (Reason::Allegation, frame::is_alleged),
    (Reason::Guess, frame::is_guessed),
    (Reason::Report, frame::is_reported),
    (Reason::Explanation, frame::is_explanation),
];

/// The first of these guards that objects.
pub(super) fn objection(guards: &[Guard], parse: &Parse, mark: &Mark, lifted: Option<Reason>) -> Option<Reason> {
    guards.iter().find(|(reason, objects)| Some(*reason) != lifted && objects(parse, mark)).map(|(reason, _)| *reason)
}
