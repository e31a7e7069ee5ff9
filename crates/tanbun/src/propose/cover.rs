//! Which later predicates can cover the clause before a mark, so that it cannot stand alone.

use super::{Before, Cue, Mark, Topic};
use crate::morph::Tags;
use crate::syntax::{Parse, Role, Scope};

/// Whether the sentence has a frame that cannot reach the clause.
pub(crate) fn is_out_of_frame(parse: &Parse, mark: &Mark, before: &Before) -> bool {
    mark.later_frame(parse).is_some_and(|frame| !may_cover(parse, mark, before, frame.predicate))
}

/// False where the sense rules it out, or where being covered takes nothing from the clause.
pub(crate) fn may_cover(parse: &Parse, mark: &Mark, before: &Before, index: usize) -> bool {
    let (own, b, following) = (&parse.bunsetsu[mark.predicate], &parse.bunsetsu[index], parse.next_predicate(index));
    let is_achieved = following.tags.contains(Tags::ACHIEVE) && !following.grammar.contains(Tags::NEGATIVE);
    // Nobody resolves to be unable: 合意できず、協議を続けることを決めた.
    let is_unable = own.is_unable();
    let is_resolved = !b.grammar.intersects(Tags::PAST | Tags::NEGATIVE)
        && parse.bunsetsu.get(index + 1).is_some_and(|noun| noun.role == Role::Object);
    // Where somebody spoke is not part of what was said: 10日、会見し、辞任する考えを示した.
    let is_venue = own.tags.contains(Tags::VENUE)
        && before.dated
        && following.tags.contains(Tags::REPORT)
        && following.grammar.contains(Tags::PAST);
    match b.scope {
        Scope::Nominalised => !(is_achieved || is_unable && is_resolved),
        Scope::Framed => !(is_unable && is_resolved || is_venue),
        _ => true,
    }
}

/// Whether the clause only says when and where the speaker spoke: 市長は10日、取材に応じ、…ことを明らかにした.
pub(crate) fn is_venue(parse: &Parse, mark: &Mark) -> bool {
    // 明らかにした is two bunsetsu.
    let speaks = parse.bunsetsu.iter().rev().take(2).any(|b| b.tags.intersects(Tags::REPORT | Tags::DISCOVER));
    let has_spoken = speaks && parse.last().grammar.contains(Tags::PAST);
    let names_speaker_and_date = |before: Before| before.dated && before.speaker == Topic::Agent;
    has_spoken
        && Cue::Interview.is_in(parse.text(mark.predicate.saturating_sub(1)..mark.next))
        && parse.bunsetsu[mark.predicate].is_tenseless()
        && names_speaker_and_date(Before::new(parse, mark))
}
