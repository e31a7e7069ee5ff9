//! Whether a lead means the same as a sentence of its own.

use std::sync::LazyLock;

use super::Noun;
use crate::morph::{Class, Tags, Token};
use crate::propose::quotation::closing_hearsay;
use crate::propose::word_list::BaseForms;
use crate::syntax::{Bunsetsu, Kind, Parse, Role, Scope};

/// `lead-words.tsv` explains each list.
struct Words {
    intransitive: BaseForms,
    happenings: BaseForms,
    handlings: BaseForms,
    tellings: BaseForms,
    disputes: BaseForms,
    pointers: BaseForms,
    suppositions: BaseForms,
}

static WORDS: LazyLock<Words> = LazyLock::new(|| {
    let base_forms = |function| BaseForms::new(tanbun_tables::LEAD_WORDS, function);
    Words {
        intransitive: base_forms("is whole"),
        happenings: base_forms("may happen"),
        handlings: base_forms("handles"),
        tellings: base_forms("tells"),
        disputes: base_forms("disputes"),
        suppositions: base_forms("supposes"),
        pointers: base_forms("points back"),
    }
});

pub(super) struct Story<'a> {
    pub parse: &'a Parse<'a>,
    /// The lead's first bunsetsu, after any source and topic.
    pub start: usize,
    /// Its last.
    pub predicate: usize,
    /// The first bunsetsu of the rest of the sentence.
    pub next: usize,
    pub noun: Noun,
    /// Whether a topic before the lead goes with the rest.
    pub has_topic: bool,
}

impl Story<'_> {
    pub fn is_whole(&self) -> bool {
        self.has_happened()
            && self.has_subject()
            && !self.lacks_its_noun()
            && !self.has_second_modifier()
            && !self.holds_a_later_phrase()
            && self.rest_stands_alone()
    }

    fn lead(&self) -> &[Bunsetsu] {
        &self.parse.bunsetsu[self.start..self.predicate]
    }

    fn rest(&self) -> &[Bunsetsu] {
        &self.parse.bunsetsu[self.next..]
    }

    fn verb(&self) -> &Bunsetsu {
        &self.parse.bunsetsu[self.predicate]
    }

    fn tokens(&self, b: &Bunsetsu) -> &[Token] {
        &self.parse.tokens[b.tokens.clone()]
    }

    /// Whether the verb follows a quoted clause: 〜したとされる, 「…」と述べた.
    fn quotes(&self) -> bool {
        self.lead().last().is_some_and(|b| b.scope == Scope::Quoted || b.role == Role::To && b.class == Class::Quoted)
    }

    /// 〜したとされる, 〜したとみられる
    fn is_alleged(&self) -> bool {
        self.quotes() && self.verb().grammar.contains(Tags::PASSIVE)
    }

    /// 税率を上げることについて tells of no event, and 〜したとした問題 does not say whose claim it is.
    fn has_happened(&self) -> bool {
        let verb = self.verb();
        let is_bare_claim = self.quotes() && self.tokens(verb)[0].is(Tags::DO);
        let is_supposed = self.lead().iter().any(|b| WORDS.suppositions.has_any(self.tokens(b)));
        !is_supposed && (self.is_alleged() || verb.grammar.intersects(Tags::PAST | Tags::ONGOING) && !is_bare_claim)
    }

    /// Whether a subject stands on the lead's own level, not within one of its relative clauses.
    fn has_subject(&self) -> bool {
        let all = &self.parse.bunsetsu;
        let reaches_verb = |subject: &Bunsetsu| {
            let passes = |b: &Bunsetsu| match b.scope {
                Scope::Chained | Scope::Joined | Scope::Adverbial => true,
                Scope::Quoted | Scope::Subordinate => subject.may_act() && !self.has_topic,
                // 男が客をだました金で…: a relative clause that lacks nothing else may share the subject.
                Scope::Relative if b.has(Role::Object) => subject.may_act() && !self.has_topic,
                // 物質が高い濃度で検出された
                _ => b.kind != Kind::Verb && b.scope == Scope::Relative && !self.has_topic,
            };
            let mut predicate = subject.next_predicate;
            while predicate < self.predicate && passes(&all[predicate]) {
                predicate = all[predicate].next_predicate;
            }
            predicate >= self.predicate - usize::from(self.is_alleged())
        };
        self.lead().iter().any(|b| b.role == Role::Subject && (b.comma || reaches_verb(b)))
    }

    /// Whether the noun may be the verb's own subject or object: 昨年起きた事故, 男が起こした事故, 首相が述べたこと.
    fn lacks_its_noun(&self) -> bool {
        let (verb, words) = (self.verb(), self.tokens(self.verb()));
        // 履歴を隠して販売した shares its object.
        let ends_chain =
            self.lead().iter().rfind(|b| b.is_predicate()).is_some_and(|b| b.is_tenseless() && b.has(Role::Object));
        let is_filled = verb.has(Role::Object) || ends_chain || verb.grammar.contains(Tags::PASSIVE) || self.quotes();
        match self.noun {
            Noun::Fact => !is_filled && WORDS.tellings.has_any(words),
            Noun::Case => {
                WORDS.handlings.has_any(words)
                    || WORDS.happenings.has_any(words) && !verb.has(Role::Subject) && !self.quotes()
                    || verb.kind == Kind::Verb && !is_filled && !WORDS.intransitive.has_any(words)
            }
        }
    }

    /// Whether an earlier clause modifies the noun too: 昨年起きた、男性が死亡した事故.
    fn has_second_modifier(&self) -> bool {
        let happens = |b: &Bunsetsu| b.scope == Scope::Relative && WORDS.happenings.has_any(self.tokens(b));
        self.noun == Noun::Case && self.lead().iter().any(|b| happens(b) && !b.has(Role::Subject))
    }

    /// Whether a topic, a subject, a date or a clause before the noun may belong to the rest of the sentence.
    fn holds_a_later_phrase(&self) -> bool {
        let lead = self.lead();
        let stands_apart = |b: &Bunsetsu| {
            matches!(b.role, Role::Topic | Role::Locus | Role::CaseTopic | Role::Source)
                || b.role == Role::Also && b.comma
                || b.class == Class::Formal && matches!(b.role, Role::Listed | Role::To) && self.noun == Noun::Fact
                || b.scope == Scope::Conjoined
                || b.scope == Scope::Conditional && b.comma
        };
        // 住民が、道路が閉鎖されたことについて、…
        let is_overtaken = |(i, b): (usize, &Bunsetsu)| {
            let shares_verb = |other: &Bunsetsu| other.role == b.role && other.next_predicate == b.next_predicate;
            b.role == Role::Subject && b.comma && lead[i + 1..].iter().any(shares_verb)
        };
        let names_day = |b: &Bunsetsu| self.parse.folded.slice(self.parse.chars(b.tokens.clone())).contains('日');
        let is_dated = self.rest().iter().any(|b| b.class == Class::Time && b.role != Role::Genitive && names_day(b));
        let may_be_later = |b: &Bunsetsu| match b.class {
            Class::Time => !is_dated,
            _ => self.noun == Noun::Fact,
        };
        let mut before_subject = lead.iter().take_while(|b| b.role != Role::Subject);
        let opens_with_link = lead.first().is_some_and(|b| b.role == Role::Conjunction);
        opens_with_link
            || self.parse.opens_with_link(self.start)
            || lead.iter().any(stands_apart)
            || lead.iter().enumerate().any(is_overtaken)
            || self.has_topic && lead.iter().any(|b| WORDS.pointers.has_any(self.tokens(b)))
            || before_subject.any(|b| b.comma && may_be_later(b))
    }

    /// The rest has one topic or a subject, so it needs none from the lead, and it casts no doubt on the lead.
    fn rest_stands_alone(&self) -> bool {
        let rest = self.rest();
        let has_subject = rest
            .iter()
            .any(|b| matches!(b.role, Role::Topic | Role::Subject) && !matches!(b.class, Class::Time | Class::Formal));
        let disputes = !self.is_alleged() && rest.iter().any(|b| WORDS.disputes.has_any(self.tokens(b)));
        let is_hearsay = closing_hearsay(self.parse.folded.text.trim_end_matches(['。', '．'])).is_some();
        let is_led = if self.has_topic { !rest.iter().any(Bunsetsu::is_topic) } else { has_subject };
        is_led && !disputes && !(self.noun == Noun::Fact && is_hearsay)
    }
}
