//! The tense that a clause's own date gives it.

use super::{Cue, Mark, Tense};
use crate::morph::{Class, Tags};
use crate::syntax::{Kind, Parse, Role, Scope};
use crate::text::is_hiragana;

/// 昨年4月に値上げし、 is past, whatever follows it.
pub(crate) fn dated(parse: &Parse, mark: &Mark) -> Option<Tense> {
    let (all, own) = (&parse.bunsetsu, &parse.bunsetsu[mark.predicate]);
    let is_act = own.kind == Kind::Verb
        && !own.grammar.intersects(Tags::ONGOING | Tags::NEGATIVE)
        && !own.tags.contains(Tags::EXIST);
    // A date before a relative clause may be that clause's, and 昨年より or 昨年に比べ dates nothing.
    let is_same_clause =
        |&i: &usize| matches!(all[i].scope, Scope::None | Scope::Joined) && all[i].role != Role::Source;
    let is_date = |&i: &usize| {
        let is_compared = all[i + 1].tags.contains(Tags::AFTER_NI);
        (all[i].class == Class::Time || all[i].tags.contains(Tags::EARLIER))
            && matches!(all[i].role, Role::Bare | Role::Ni | Role::Adverb)
            && !is_compared
    };
    // The dictionary joins きのう to a name after it.
    let is_joined = |&i: &usize| {
        let first = &parse.tokens[all[i].tokens.start];
        first.is(Tags::EARLIER) && all[i].named && parse.folded.slice(first.chars()).starts_with(is_hiragana)
    };
    let date =
        (0..mark.predicate).rev().take_while(is_same_clause).find(|i| is_date(i) || is_joined(i)).filter(|_| is_act)?;
    let text = parse.noun(date);
    // 昨年以来 and 先月以降 reach to the present.
    let is_span = Cue::Since.ends(text);
    (Cue::Earlier.starts(text) && !is_span).then_some(Tense::Past)
}
