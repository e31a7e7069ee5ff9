//! Closing a clause under the frame that ends its sentence.

use std::sync::LazyLock;

use super::{Closing, Mark, Tense, close};
use crate::morph::Tags;
use crate::syntax::{Kind, Parse, Scope};
use crate::table::rows;

static REPEATABLE: LazyLock<Vec<&str>> = LazyLock::new(|| rows(tanbun_tables::FRAMES).map(|[frame]| frame).collect());

/// The frame that ends the sentence, if it reads well twice, and the tense of the predicate under it.
fn repeatable(parse: &Parse, mark: &Mark) -> Option<(&'static str, Tense)> {
    let text = parse.folded.text.trim_end_matches('。');
    let frame = REPEATABLE.iter().find(|frame| text.ends_with(**frame))?;
    let under = text.chars().count() - frame.chars().count();
    let token = parse.tokens.iter().position(|token| token.chars().end == under)?;
    let predicate = parse.bunsetsu_of(token);
    // Anything else between the two may be a frame of its own: 〜し、〜したと話しているという.
    let is_next = parse.bunsetsu[mark.next..predicate.max(mark.next)]
        .iter()
        .all(|b| matches!(b.scope, Scope::None | Scope::Chained | Scope::Joined));
    let tense = if parse.tokens[token].is(Tags::PAST) { Tense::Past } else { Tense::Present };
    (is_next && predicate >= mark.next && parse.tokens[token].inflects()).then_some((frame, tense))
}

/// The clause closed under the sentence's frame: 侵入し、…盗んだ疑いがある gives 侵入した疑いがある.
pub(crate) fn close_framed(parse: &Parse, mark: &Mark) -> Option<Closing> {
    let (frame, under) = repeatable(parse, mark)?;
    let predicate = &parse.bunsetsu[mark.predicate];
    // Only an action that simply leads to the next shares its tense, and 〜だ疑い is not Japanese.
    let is_action = predicate.kind == Kind::Verb && !predicate.grammar.intersects(Tags::ONGOING | Tags::NEGATIVE);
    let mut closing = close(parse, mark, under, false).filter(|_| is_action && predicate.is_tenseless())?;
    closing.text.push_str(frame);
    Some(closing)
}
