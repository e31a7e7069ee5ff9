//! What each predicate leads to, told from its ending and the bunsetsu after it.

use super::{Bunsetsu, Kind, Role};
use crate::morph::{Class, Tags, word_key};

/// Trained models hold these values, so add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Not a predicate.
    None,
    /// The sentence's end.
    Main,
    /// 連用形 or て before a comma.
    Chained,
    /// The same with no comma.
    Joined,
    /// が, ので, ものの.
    Conjoined,
    /// ため, ほか, 際: a noun that works as a conjunction.
    Adverbial,
    Conditional,
    Subordinate,
    /// Before an ordinary noun.
    Relative,
    /// Before こと or の.
    Nominalised,
    /// Before 疑い, 可能性, 方針.
    Framed,
    Quoted,
}

impl Scope {
    /// Whether the clause could stand on the sentence's main level.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Main | Self::Chained | Self::Conjoined | Self::Adverbial)
    }

    /// Whether the clause is part of a phrase of another.
    pub fn is_embedded(self) -> bool {
        matches!(self, Self::Relative | Self::Nominalised | Self::Framed | Self::Quoted)
    }
}

pub(super) fn assign(bunsetsu: &mut [Bunsetsu]) {
    let Some(mut following) = bunsetsu.len().checked_sub(1) else { return };
    let last = &mut bunsetsu[following];
    (last.role, last.scope, last.next_predicate) = (Role::Final, Scope::Main, following);
    for i in (0..following).rev() {
        // 警察に + よると is one source.
        if bunsetsu[i + 1].role == Role::Source && bunsetsu[i + 1].kind == Kind::Verb {
            bunsetsu[i].role = Role::Source;
        }
        if i > 0 && is_compound_particle(&bunsetsu[i - 1], &bunsetsu[i]) {
            bunsetsu[i].role = Role::Case;
        }
        if is_quoting(&bunsetsu[i], &bunsetsu[following]) {
            bunsetsu[i].role = Role::Quoted;
        }
        let scope = scope(&bunsetsu[i], &bunsetsu[i + 1], i.checked_sub(1).map(|i| &bunsetsu[i]));
        (bunsetsu[i].scope, bunsetsu[i].next_predicate) = (scope, following);
        if scope != Scope::None {
            following = i;
        } else if bunsetsu[i].class != Class::Time {
            let role = bunsetsu[i].role;
            bunsetsu[following].cases.add(role);
        }
    }
}

/// IPADIC often takes the と of 続けていると原告は主張した for the と of a condition.
fn is_quoting(b: &Bunsetsu, following: &Bunsetsu) -> bool {
    let leads_to_speech = following.tags.intersects(Tags::REPORT | Tags::SUPPOSE) && !b.comma;
    b.role == Role::Conditional && b.grammar.contains(Tags::TO) && (b.grammar.contains(Tags::PAST) || leads_to_speech)
}

fn is_compound_particle(before: &Bunsetsu, verb: &Bunsetsu) -> bool {
    let follows = |role, tags| before.role == role && verb.tags.contains(tags);
    matches!(verb.role, Role::Continuative | Role::Te)
        && !verb.grammar.intersects(Tags::ONGOING | Tags::VOICE | Tags::NEGATIVE)
        && (follows(Role::Ni, Tags::AFTER_NI) || follows(Role::Object, Tags::AFTER_WO))
}

fn scope(this: &Bunsetsu, next: &Bunsetsu, before: Option<&Bunsetsu>) -> Scope {
    let has_argument = before.is_some_and(|b| {
        !b.comma && matches!(b.role, Role::Subject | Role::Also | Role::Object | Role::Ni | Role::To | Role::Case)
    });
    match (this.kind, this.role) {
        // 男を逮捕、 is a predicate.
        (Kind::Noun, Role::Bare) if this.comma && this.class == Class::Action && has_argument => Scope::Chained,
        (Kind::Noun | Kind::Other, _) | (_, Role::Source | Role::Case) => Scope::None,
        // 新しい and 重要な on their own are modifiers, not clauses.
        (Kind::Adjective | Kind::Copula, Role::Adnominal | Role::Continuative)
            if !this.comma
                && !this.grammar.contains(Tags::PAST)
                && !before.is_some_and(|b| b.role == Role::Subject && !b.comma)
                && next.class != Class::Formal
                && !next.tags.intersects(Tags::FRAME_NOUN) =>
        {
            Scope::None
        }
        (_, Role::Continuative | Role::Te) if this.comma => Scope::Chained,
        (_, Role::Continuative | Role::Te) => Scope::Joined,
        (_, Role::Conjunctive) => Scope::Conjoined,
        (_, Role::Conditional) => Scope::Conditional,
        (_, Role::Quoted) => Scope::Quoted,
        (_, Role::Adnominal) if next.tags.intersects(Tags::FRAME_NOUN) => Scope::Framed,
        (_, Role::Adnominal) if matches!(next.class, Class::Formal | Class::Time) && !this.comma => match next.role {
            Role::Bare => Scope::Adverbial,
            Role::Genitive if next.head == const { word_key("もの") } => Scope::Conjoined,
            Role::De | Role::Ni | Role::Case | Role::Continuative if next.comma => Scope::Adverbial,
            _ if next.class == Class::Formal => Scope::Nominalised,
            _ => Scope::Relative,
        },
        (_, Role::Adnominal) => Scope::Relative,
        _ => Scope::Subordinate,
    }
}
