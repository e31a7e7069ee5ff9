//! The source that a sentence opens with. A translator sees each piece alone, so a party's claim must name it in each.

use std::ops::Range;

use super::{Cue, Mark};
use crate::morph::{Class, Tags};
use crate::syntax::{Bunsetsu, Parse, Role};

/// The bunsetsu of the last source before the mark, unless it has no side in the matter: 遺族側の主張によれば、
pub(crate) fn party(parse: &Parse, mark: &Mark) -> Option<Range<usize>> {
    let all = &parse.bunsetsu;
    let end = 1 + (0..mark.predicate).rfind(|&i| names_source(parse, i))?;
    let is_before_it = |i: usize| {
        let b: &Bunsetsu = &all[i];
        let is_listed = b.role == Role::Listed || b.role == Role::Bare && b.class != Class::Time;
        b.is_topic() || parse.opens_with_link(i) || b.role == Role::Conjunction && i == 0 || b.comma && !is_listed
    };
    let source = (0..end - 1).rfind(|&i| is_before_it(i)).map_or(0, |i| i + 1)..end;
    let text = parse.text(source.clone());
    // The police and the press are a party too, when they speak of a suspect or of a misdeed.
    let accuses =
        all[end..].iter().any(|b| b.tags.contains(Tags::SUSPECT)) || Cue::Misdeed.is_in(parse.text(end..all.len()));
    (accuses || Cue::Party.is_in(text) || !Cue::Neutral.is_in(text)).then_some(source)
}

pub(crate) fn names_source(parse: &Parse, index: usize) -> bool {
    let b = &parse.bunsetsu[index];
    b.role == Role::Source || b.role == Role::Locus && Cue::Account.ends(parse.noun(index))
}
