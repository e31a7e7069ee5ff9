//! Whether the subject may change without a word, from the one who acted to the one who was acted on.

use crate::morph::{Class, Tags};
use crate::propose::{Clause, Cue};
use crate::syntax::{Bunsetsu, Parse, Role, Scope};

pub(crate) fn may_switch(parse: &Parse, clause: &Clause) -> bool {
    let first = clause.bunsetsu.clone().find(|&i| parse.bunsetsu[i].scope.is_open()).unwrap_or(clause.predicate);
    let turn = Turn { parse, clause, first };
    !turn.act().grammar.contains(Tags::PASSIVE)
        && (turn.is_answered() || !turn.reaction().has(Role::Subject) && turn.is_reaction())
}

/// An act before a cut, and the first predicate after it.
struct Turn<'a> {
    parse: &'a Parse<'a>,
    clause: &'a Clause,
    first: usize,
}

impl Turn<'_> {
    fn act(&self) -> &Bunsetsu {
        &self.parse.bunsetsu[self.clause.opened_by.predicate]
    }

    fn act_is(&self, cue: Cue) -> bool {
        cue.starts(self.parse.text(self.clause.opened_by.predicate..self.clause.opened_by.next))
    }

    fn before_act(&self) -> &[Bunsetsu] {
        let act = self.clause.opened_by.predicate;
        &self.parse.bunsetsu[self.parse.clause_start(act)..act]
    }

    fn reaction(&self) -> &Bunsetsu {
        &self.parse.bunsetsu[self.first]
    }

    fn before_reaction(&self) -> &[Bunsetsu] {
        &self.parse.bunsetsu[self.clause.bunsetsu.start..self.first]
    }

    fn is_contrast(&self) -> bool {
        Cue::Contrast.starts(self.clause.opened_by.ending.connective)
    }

    /// Whether a person or a body is acted on.
    fn has_person(&self) -> bool {
        let is_acted_on = |b: &Bunsetsu| match b.role {
            Role::Object => b.may_act(),
            Role::Ni | Role::Case | Role::To => b.class.is_agent(),
            _ => false,
        };
        self.before_act().iter().any(is_acted_on)
    }

    fn has_thing(&self) -> bool {
        let is_thing = |class| matches!(class, Class::Vehicle | Class::Artefact | Class::Animal | Class::Work);
        self.before_act().iter().any(|b| b.role == Role::Object && is_thing(b.class))
    }

    /// Whoever was spoken to may be the one who answers: 記者は知事に尋ねたが、「知らない」と述べた.
    fn is_answered(&self) -> bool {
        let quotes = self.before_reaction().iter().any(|b| b.class == Class::Quoted && b.role == Role::To);
        let is_addressed =
            |b: &Bunsetsu| b.may_act() && !b.is_subject_like() && !matches!(b.role, Role::Object | Role::Genitive);
        quotes && self.before_act().iter().any(is_addressed) && self.is_contrast()
    }

    fn is_reaction(&self) -> bool {
        let has_person = self.has_person();
        self.is_resisted(has_person)
            || self.was_found()
            || self.is_delegated(has_person)
            || has_person && self.is_suffered()
            || (has_person || self.has_thing()) && self.is_cause_or_failure()
    }

    /// 客に代金を請求したが、支払わずに店を出た. What is done to the actor, or is beyond them, stays theirs.
    fn is_resisted(&self, has_person: bool) -> bool {
        let calls_on_somebody = || self.act().tags.contains(Tags::DEMAND) || self.act_is(Cue::Asking);
        self.is_contrast() && !self.befalls_actor() && (has_person || calls_on_somebody())
    }

    fn befalls_actor(&self) -> bool {
        (self.reaction().grammar | self.reaction().tags).intersects(Tags::ABLE | Tags::PASSIVE)
    }

    /// What had already happened is what the actor found: 自宅を捜索したが、すでに出国していた.
    fn was_found(&self) -> bool {
        self.reaction().grammar.contains(Tags::PAST | Tags::ONGOING)
            && self.before_reaction().iter().any(|b| b.tags.contains(Tags::ALREADY))
            && self.before_act().iter().any(|b| matches!(b.role, Role::Object | Role::Ni))
            && self.is_contrast()
    }

    /// 新人を先発に起用し、7回を無失点に抑えた
    fn is_delegated(&self, has_person: bool) -> bool {
        has_person && self.act().grammar.contains(Tags::CAUSATIVE) || self.act_is(Cue::Delegating)
    }

    /// 男は女性を刺し、重傷を負った
    fn is_suffered(&self) -> bool {
        !self.reaction().grammar.contains(Tags::CAUSATIVE)
            && Cue::Bodily.is_in(self.parse.text(self.first - 1..self.first + 1))
    }

    /// It gives the cause of the actor's next act, or fails to come about: 車を追跡したが、走り去ったため、 発売したが、売れず、
    fn is_cause_or_failure(&self) -> bool {
        let reaction = self.reaction();
        let end = self.first + 1 + usize::from(reaction.scope == Scope::Adverbial);
        let is_cause = matches!(reaction.scope, Scope::Adverbial | Scope::Conjoined)
            && reaction.grammar.intersects(Tags::PAST | Tags::NEGATIVE)
            && Cue::Cause.is_in(self.parse.text(self.first..end));
        let fails = reaction.grammar.contains(Tags::NEGATIVE) && !reaction.has(Role::Object) && !self.befalls_actor();
        is_cause || fails && self.is_contrast()
    }
}
