//! The phrase that is repeated as a topic: the noun with its name, title and coordination, and no more.

use std::ops::Range;

use crate::morph::{Class, Pos, Tags};
use crate::syntax::{Bunsetsu, Kind, Parse, Role};
use crate::text::Enclosure;

/// Past this many characters a phrase sheds its modifiers, where its head can do without them.
const COMFORTABLE: usize = 20;
const MAX_CHARS: usize = 45;

#[derive(Clone, Debug)]
pub(crate) struct Phrase {
    pub bytes: Range<usize>,
    pub text: String,
    /// Whether it can be repeated without a change of meaning.
    pub repeatable: bool,
}

/// The token after a bunsetsu's noun.
pub(crate) fn noun_end(parse: &Parse, index: usize) -> usize {
    let b = &parse.bunsetsu[index];
    let tokens = &parse.tokens[b.tokens.start..b.content_end];
    let end = b.tokens.start + tokens.iter().rposition(|token| token.pos != Pos::Symbol).map_or(1, |last| last + 1);
    // 警察などは claims less than 警察は.
    end + usize::from(end < b.tokens.end && parse.tokens[end].is(Tags::ETCETERA))
}

pub(crate) fn phrase(parse: &Parse, head: usize) -> Phrase {
    let all = &parse.bunsetsu;
    let end = noun_end(parse, head);
    let length = |first: usize| parse.line()[parse.bytes(all[first].tokens.start..end)].chars().count();
    let mut first = head;
    while first > 0 && belongs(&all[first - 1], &all[first], &all[head]) {
        let is_optional = all[first - 1].role == Role::Genitive && all[first..=head].iter().any(|b| b.named);
        if is_optional && length(first - 1) > COMFORTABLE {
            break;
        }
        first -= 1;
    }
    let bytes = parse.bytes(all[first].tokens.start..end);
    let mut text = String::with_capacity(bytes.len());
    let mut from = bytes.start;
    let mut repeatable = !parse.sentence.protects(&bytes) && length(first) <= MAX_CHARS;
    for span in parse.sentence.enclosures.iter().filter(|span| bytes.contains(&span.bytes.start)) {
        repeatable &= matches!(span.kind, Enclosure::Aside | Enclosure::Noun);
        if span.kind == Enclosure::Aside {
            text.push_str(&parse.line()[from..span.bytes.start]);
            from = span.bytes.end;
        }
    }
    text.push_str(&parse.line()[from..bytes.end]);
    repeatable &= !all[first..=head].iter().any(|b| b.tags.contains(Tags::INDEFINITE));
    Phrase { bytes, text, repeatable }
}

/// Whether a bunsetsu is part of the noun phrase that goes on in `next`.
fn belongs(b: &Bunsetsu, next: &Bunsetsu, head: &Bunsetsu) -> bool {
    match b.role {
        Role::Genitive => {
            !b.comma && b.kind == Kind::Noun && !b.marks.contains(Tags::MODIFYING) && b.class != Class::Formal
        }
        Role::Listed => true,
        Role::To => b.class == head.class || b.class == next.class,
        Role::Determiner => !b.comma,
        Role::Adnominal => !b.is_predicate(),
        _ => false,
    }
}
