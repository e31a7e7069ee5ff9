//! The role that its ending gives a bunsetsu.

use super::Kind;
use crate::morph::{Form, Pos, Tags, Token};

/// Trained models hold these values, so add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// は
    Topic,
    /// が
    Subject,
    /// も
    Also,
    /// では
    Locus,
    /// には, からも, については
    CaseTopic,
    Object,
    Ni,
    De,
    To,
    /// から, として, について
    Case,
    /// の, に対する
    Genitive,
    /// や, および
    Listed,
    /// No particle.
    Bare,
    /// によると
    Source,
    Adverb,
    Conjunction,
    Determiner,
    /// A final form with more to follow.
    Adnominal,
    /// と, という, として after a predicate.
    Quoted,
    Conditional,
    Continuative,
    Te,
    /// が, ので, ものの
    Conjunctive,
    /// ながら, たり, など, か
    Subordinate,
    Final,
}

impl Role {
    /// The roles that a subject may have.
    pub const SUBJECTS: [Self; 4] = [Self::Topic, Self::Subject, Self::Also, Self::Locus];
    /// Those, and the roles of objects.
    pub const ARGUMENTS: [Self; 7] =
        [Self::Topic, Self::Subject, Self::Also, Self::Locus, Self::CaseTopic, Self::Object, Self::Ni];
}

/// A set of roles.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Roles(u32);

impl Roles {
    pub fn add(&mut self, role: Role) {
        self.0 |= 1 << role as u32;
    }

    pub fn has(self, role: Role) -> bool {
        self.0 >> role as u32 & 1 == 1
    }

    /// Which of these roles it has, as one value of a feature.
    pub fn among(self, roles: &[Role]) -> u32 {
        self.0 & roles.iter().fold(0, |mask, &role| mask | 1 << role as u32)
    }
}

pub(super) fn role(kind: Kind, tokens: &[Token], particles: &[Token]) -> Role {
    let last = &tokens[tokens.len() - 1];
    let word = &tokens[(tokens.len() - particles.len()).saturating_sub(1)];
    match kind {
        Kind::Other if particles.is_empty() => match last.pos {
            Pos::Conjunction => Role::Conjunction,
            Pos::Determiner => Role::Determiner,
            _ => Role::Adverb,
        },
        Kind::Other if !last.is(Tags::NO) => Role::Adverb,
        Kind::Noun | Kind::Other => nominal_role(particles),
        _ if tokens[0].is(Tags::SOURCE) && (last.is(Tags::CONDITION) || last.is(Tags::TO)) => Role::Source,
        _ => match particles {
            [] if last.form == Form::Conditional => Role::Conditional,
            [] if matches!(last.form, Form::Continuative | Form::Euphonic) => Role::Continuative,
            [] => Role::Adnominal,
            [first, ..] if first.pos == Pos::ConjunctiveParticle && first.is(Tags::CONDITION) => Role::Conditional,
            [first] if first.is(Tags::TE) && word.form != Form::Final => Role::Te,
            [first, _] if first.is(Tags::TE) && last.is(Tags::WA | Tags::MO) => Role::Conditional,
            _ if particles.iter().any(|t| t.is(Tags::QUOTING)) => Role::Quoted,
            [first]
                if word.form == Form::Final
                    && (first.pos == Pos::ConjunctiveParticle || first.is(Tags::GA | Tags::MO)) =>
            {
                Role::Conjunctive
            }
            _ => Role::Subordinate,
        },
    }
}

fn nominal_role(particles: &[Token]) -> Role {
    let Some((last, before)) = particles.split_last() else { return Role::Bare };
    let case = before.last().filter(|t| matches!(t.pos, Pos::CaseParticle | Pos::CompoundParticle) || t.is(Tags::NI));
    if last.is(Tags::WA | Tags::MO) {
        return match case {
            Some(case) if case.is(Tags::DE) => Role::Locus,
            Some(_) => Role::CaseTopic,
            None if last.is(Tags::WA) => Role::Topic,
            None => Role::Also,
        };
    }
    if last.is(Tags::SOURCE) && !last.is(Tags::MODIFYING) {
        return Role::Source;
    }
    let by_tag = [
        (Tags::GA, Role::Subject),
        (Tags::WO, Role::Object),
        (Tags::NI, Role::Ni),
        (Tags::DE, Role::De),
        (Tags::TO, Role::To),
        (Tags::NO | Tags::MODIFYING, Role::Genitive),
        (Tags::LISTING, Role::Listed),
        (Tags::ETCETERA, Role::Bare),
    ];
    by_tag.into_iter().find(|(tags, _)| last.is(*tags)).map_or(Role::Case, |(_, role)| role)
}
