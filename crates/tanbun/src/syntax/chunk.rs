//! Where one bunsetsu ends and the next begins.

use std::ops::Range;

use crate::morph::{Class, Form, Pos, Tags, Token};

/// The tokens of each bunsetsu.
pub(super) fn chunks(tokens: &[Token]) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    (1..=tokens.len())
        .filter(|&i| i == tokens.len() || starts_bunsetsu(&tokens[i - 1], &tokens[i], tokens.get(i + 1)))
        .map(move |end| std::mem::replace(&mut start, end)..end)
}

fn starts_bunsetsu(before: &Token, token: &Token, after: Option<&Token>) -> bool {
    match (before.pos, token.pos) {
        (_, Pos::Comma | Pos::Stop) => false,
        (Pos::Comma, _) => !token.is_particle(),
        (Pos::Prefix, _) => false,
        (_, Pos::Auxiliary | Pos::Symbol) => false,
        _ if token.is_particle() => false,
        (_, Pos::DependentVerb | Pos::DependentAdjective) => before.pos == Pos::CaseParticle && !before.is(Tags::TE),
        // 決定する and 取り壊し始める are one predicate each.
        (_, Pos::Verb) => {
            !(token.is(Tags::DO) && (before.is_noun() && !is_time(before) && before.pos != Pos::Counter)
                || before.pos == Pos::Verb && before.form == Form::Continuative && !before.is(Tags::DO))
        }
        (_, Pos::FormalNoun) => !(before.is_noun() && token.is(Tags::ETCETERA)),
        _ if token.is_suffix() => {
            before.is_particle() || before.inflects() && before.form == Form::Final && !token.is(Tags::MODAL)
        }
        _ if token.is_noun() || token.pos == Pos::Prefix => match before.pos {
            Pos::Symbol => false,
            Pos::FormalNoun => true,
            // 12日政府は is two bunsetsu; 12日午後 and 今年3月 are one.
            _ if is_time(before) => !(is_time(token) || token.pos == Pos::Number && after.is_some_and(is_time)),
            _ => !before.is_noun() || before.pos == Pos::AdverbialNoun && before.is(Tags::LINKING | Tags::INDEFINITE),
        },
        _ => true,
    }
}

fn is_time(token: &Token) -> bool {
    token.class == Class::Time && matches!(token.pos, Pos::AdverbialNoun | Pos::Counter | Pos::AdverbialSuffix)
}
