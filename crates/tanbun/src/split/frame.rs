//! Frames at a cut: which may be repeated, and which forbid a plain cut whatever the model says.

use std::sync::LazyLock;

use super::{Mark, Tense};
use crate::morph::Tags;
use crate::syntax::{Parse, Scope};
use crate::table::rows;

static REPEATABLE: LazyLock<Vec<&str>> = LazyLock::new(|| rows(tanbun_tables::FRAMES).map(|[frame]| frame).collect());

/// The frame that ends the sentence, if it reads well twice, and the tense of the predicate under it.
pub(super) fn repeatable(parse: &Parse, mark: &Mark) -> Option<(&'static str, Tense)> {
    let text = parse.folded.text.trim_end_matches('。');
    let frame = REPEATABLE.iter().find(|frame| text.ends_with(**frame))?;
    let under = parse.folded.chars.len().min(text.chars().count()) - frame.chars().count();
    let token = parse.tokens.iter().position(|token| token.chars().end == under)?;
    let predicate = parse.bunsetsu_of(token);
    // Anything else between the two may be a frame of its own: 〜し、〜したと話しているという.
    let is_next = parse.bunsetsu[mark.next..predicate.max(mark.next)]
        .iter()
        .all(|b| matches!(b.scope, Scope::None | Scope::Chained | Scope::Joined));
    let tense = if parse.tokens[token].is(Tags::PAST) { Tense::Past } else { Tense::Present };
    (is_next && predicate >= mark.next && parse.tokens[token].inflects()).then_some((frame, tense))
}

/// Whether an allegation may reach back over the mark: 店に侵入し、現金を盗んだ疑いが持たれている.
pub(super) fn is_alleged(parse: &Parse, mark: &Mark) -> bool {
    let all = &parse.bunsetsu;
    let reach = (mark.next..all.len() - 1).take_while(|&i| !all[i].is_topic());
    reach.into_iter().any(|i| {
        let names_it = all[i + 1].tags.contains(Tags::ALLEGATION);
        match all[i].scope {
            Scope::Framed => names_it,
            Scope::Quoted => {
                names_it || all[i + 1..].iter().any(|b| b.tags.intersects(Tags::ALLEGATION | Tags::ARREST))
            }
            _ => false,
        }
    })
}
