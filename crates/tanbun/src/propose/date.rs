//! The tense that a clause's own date or sense gives it.

use super::{Before, Cue, Mark, Tense, is_out_of_frame};
use crate::morph::{Class, Tags};
use crate::syntax::{Kind, Parse, Role, Scope};
use crate::text::is_hiragana;

pub(crate) fn dated(parse: &Parse, mark: &Mark) -> Option<Tense> {
    (is_dated_earlier(parse, mark) || is_failure(parse, mark)).then_some(Tense::Past)
}

/// What could not be done came before what was done instead: 合意できず、協議を続けることを確認した.
fn is_failure(parse: &Parse, mark: &Mark) -> bool {
    let own = &parse.bunsetsu[mark.predicate];
    own.is_unable()
        && !own.grammar.contains(Tags::ONGOING)
        && parse.last().grammar.contains(Tags::PAST)
        && is_out_of_frame(parse, mark, &Before::new(parse, mark))
}

/// 昨年4月に値上げし、 is past, whatever follows it.
fn is_dated_earlier(parse: &Parse, mark: &Mark) -> bool {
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
    let date = (0..mark.predicate).rev().take_while(is_same_clause).find(|i| is_date(i) || is_joined(i));
    // 昨年以来 and 先月以降 reach to the present.
    is_act && date.map(|date| parse.noun(date)).is_some_and(|text| Cue::Earlier.starts(text) && !Cue::Since.ends(text))
}
