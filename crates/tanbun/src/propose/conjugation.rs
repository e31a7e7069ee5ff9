//! The table of conjugation types.

use std::sync::LazyLock;

use crate::morph::{Form, Tags, Token, conjugation_types};
use crate::table::rows;

/// What follows a verb's stem in each form.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conjugation {
    pub last: &'static str,
    pub before_masu: &'static str,
    pub past: &'static str,
    pub before_nai: &'static str,
}

static BY_TYPE: LazyLock<Vec<Option<Conjugation>>> = LazyLock::new(|| {
    let rows: Vec<[&str; 5]> = rows(tanbun_tables::CONJUGATIONS).collect();
    let find = |name| rows.iter().find(|row| row[0] == name);
    let conjugation = |&[_, last, before_masu, past, before_nai]: &[&'static str; 5]| Conjugation {
        last,
        before_masu,
        past,
        before_nai,
    };
    conjugation_types().map(|name| find(name).map(conjugation)).collect()
});

impl Conjugation {
    /// Nothing for the literary types, which are left as they are.
    pub fn of(token: &Token) -> Option<Self> {
        let conjugation = BY_TYPE[usize::from(token.conjugation)]?;
        Some(if token.is(Tags::U_PAST) { Self { past: "うた", ..conjugation } } else { conjugation })
    }

    pub fn named(name: &str) -> Option<Self> {
        BY_TYPE[conjugation_types().position(|known| known == name)?]
    }

    /// The past form without its た or だ, and the て or で that goes in its place.
    pub fn euphonic(&self) -> (&'static str, &'static str) {
        match self.past.strip_suffix('だ') {
            Some(stem) => (stem, "で"),
            None => (self.past.trim_end_matches('た'), "て"),
        }
    }

    /// How many characters at the end of this form of a verb are not its stem.
    pub fn ending_chars(&self, surface: &str, form: Form) -> Option<usize> {
        let ending = match form {
            Form::Final => self.last,
            Form::Continuative => self.before_masu,
            Form::Euphonic => self.euphonic().0,
            // せず is the one negative stem that differs from the one before ない.
            Form::Irrealis if matches!(self.before_nai, "し" | "じ") && surface.ends_with(['せ', 'ぜ']) => {
                return Some(1);
            }
            Form::Irrealis => self.before_nai,
            _ => return None,
        };
        surface.ends_with(ending).then(|| ending.chars().count())
    }
}
