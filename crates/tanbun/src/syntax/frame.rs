//! The frame that a sentence may end in: 〜した疑いが持たれている, 〜とみられる, 〜ことが分かった.

use super::{Bunsetsu, Kind, Role, Scope};
use crate::morph::{Class, Tags};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    /// The last predicate under it.
    pub predicate: usize,
    /// The tags of the words that make it: `ALLEGATION`, `REPORT`, `QUOTING` for a bare という.
    pub kind: Tags,
}

pub(super) fn find(all: &[Bunsetsu]) -> Option<Frame> {
    let end = all.len().checked_sub(1)?;
    let last = &all[end];
    let verb = last.tags & (Tags::FRAME_VERB | Tags::DO);
    let under = all[..end].iter().rposition(Bunsetsu::is_predicate);
    let found = under.and_then(|predicate| {
        let after = &all[predicate + 1];
        let kind = match all[predicate].scope {
            Scope::Framed => after.tags & Tags::FRAME_NOUN,
            Scope::Quoted => Tags::TO | verb | after.tags & Tags::FRAME_NOUN,
            // ものとみられる, ことが分かった, ことにしている
            Scope::Nominalised if !verb.is_empty() || last.tags.contains(Tags::BECOME) => {
                verb | last.tags & Tags::BECOME | Tags::NO
            }
            Scope::Nominalised if after.role == Role::Final && last.grammar.contains(Tags::QUOTING) => Tags::QUOTING,
            _ => return None,
        };
        Some(Frame { predicate, kind })
    });
    let own = last.grammar & (Tags::QUOTING | Tags::MODAL)
        | last.tags & if last.kind == Kind::Verb { Tags::empty() } else { Tags::FRAME_NOUN };
    found.or((!own.is_empty() && last.class != Class::Quoted).then_some(Frame { predicate: end, kind: own }))
}
