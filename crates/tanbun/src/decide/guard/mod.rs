//! Guards: rules that overrule the model, and only ever towards changing less.

mod cut;
mod frame;
mod sentence;
pub(super) mod subject;
pub(super) mod switch;

use crate::Reason;
use crate::propose::Mark;
use crate::syntax::Parse;

pub(super) type Guard = (Reason, fn(&Parse, &Mark) -> bool);

/// Against any cut.
pub(super) const ANY_CUT: &[Guard] = &[
    (Reason::NoStop, sentence::has_no_stop),
    (Reason::UnknownVerb, sentence::has_unknown_verb),
    (Reason::Greeting, sentence::is_greeting),
    (Reason::Preface, sentence::is_preface),
    (Reason::OpeningContrast, sentence::doubles_contrast),
    (Reason::LaterSubject, cut::awaits_subject),
    (Reason::NextPerson, cut::describes_next_person),
    (Reason::ClosingNoun, cut::leads_up_to_noun),
    (Reason::StrandedObject, cut::strands_object),
    (Reason::SharedPredicate, cut::shares_predicate),
    (Reason::Source, cut::names_a_source),
    (Reason::Condition, cut::is_conditional),
    (Reason::Unreal, frame::is_unreal),
    (Reason::StillAhead, frame::is_still_ahead),
];

/// Against a cut that does not repeat the sentence's frame.
pub(super) const PLAIN_CUT: &[Guard] = &[
    (Reason::Allegation, frame::is_alleged),
    (Reason::Guess, frame::is_guessed),
    (Reason::Report, frame::is_reported),
    (Reason::Explanation, frame::is_explanation),
    (Reason::StrandedTopic, cut::strands_topic),
];

/// The first of these guards that objects.
pub(super) fn objection(guards: &[Guard], parse: &Parse, mark: &Mark, lifted: Option<Reason>) -> Option<Reason> {
    guards.iter().find(|(reason, objects)| Some(*reason) != lifted && objects(parse, mark)).map(|(reason, _)| *reason)
}
