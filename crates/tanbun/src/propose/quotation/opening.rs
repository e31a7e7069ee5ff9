//! What the words before a quotation say of it: who speaks, and whether the sentence asserts that they do.

use super::saying::Act;
use super::words::WORDS;
use crate::morph::{Class, Form, Pos, Tags};
use crate::syntax::{Bunsetsu, Parse, Role, Scope};
use crate::text::is_kanji;

/// What stands before a quotation.
pub(super) struct Opening<'a> {
    parse: &'a Parse<'a>,
    /// The number of tokens.
    tokens: usize,
    bunsetsu: &'a [Bunsetsu],
}

impl<'a> Opening<'a> {
    pub fn new(parse: &'a Parse<'a>, tokens: usize) -> Self {
        Self { parse, tokens, bunsetsu: &parse.bunsetsu[..parse.bunsetsu_of(tokens)] }
    }

    pub fn is_empty(&self) -> bool {
        self.parse.tokens[..self.tokens].iter().all(|token| token.pos == Pos::Symbol)
    }

    /// Whether the word before the quotation makes it a title: 映画「…」, 新作の「…」.
    pub fn names_a_title(&self) -> bool {
        let Some(last) = self.parse.tokens[..self.tokens].last() else { return false };
        let is_adverbial = last.class == Class::Time || last.is(Tags::LINKING) || last.pos == Pos::AdverbialNoun;
        last.is_noun() && !is_adverbial && last.class != Class::Formal
            || last.is(Tags::NO | Tags::MODIFYING | Tags::LISTING)
            || last.form == Form::Final
    }

    /// 起訴状によると、…
    pub fn alleges(&self) -> bool {
        let sets_scene = |b: &Bunsetsu| matches!(b.role, Role::Source | Role::Topic | Role::Locus);
        self.bunsetsu.iter().any(|b| b.tags.contains(Tags::ALLEGATION) && sets_scene(b))
    }

    /// 聞かれたら、…
    pub fn has_condition(&self) -> bool {
        let is_condition = |b: &Bunsetsu| b.class == Class::Formal && b.tags.contains(Tags::CONDITION);
        self.bunsetsu.iter().any(|b| b.scope == Scope::Conditional && !b.grammar.contains(Tags::TO) || is_condition(b))
    }

    /// ブログで, ツイッターを更新し
    pub fn names_a_medium(&self) -> bool {
        let is_medium = |b: &Bunsetsu| WORDS.media.has_any(&self.parse.tokens[b.tokens.clone()]);
        let is_used = |b: &Bunsetsu| matches!(b.role, Role::De | Role::Locus | Role::Object | Role::Ni | Role::Topic);
        let since_speaker = self.bunsetsu.iter().rposition(Bunsetsu::is_topic).unwrap_or(0);
        self.bunsetsu[since_speaker..].iter().any(|b| is_used(b) && is_medium(b))
    }

    /// The bunsetsu since the last predicate, which belong to the verb of saying.
    fn clause(&self) -> &[Bunsetsu] {
        &self.bunsetsu[self.bunsetsu.iter().rposition(Bunsetsu::is_predicate).map_or(0, |i| i + 1)..]
    }

    /// Whether an object waits for the sentence's own verb: 新人を「…」と褒めた.
    pub fn has_object(&self) -> bool {
        let clause = self.clause();
        // 開幕を前に and 開幕をめぐり take their own を.
        let is_taken = |i: usize| !clause[i].comma && clause.get(i + 1).is_some_and(|b| b.role != Role::Topic);
        (0..clause.len()).any(|i| clause[i].role == Role::Object && !is_taken(i))
    }

    /// The subject of the quotation's own clause, or else the last topic.
    pub fn speaker(&self) -> Option<&Bunsetsu> {
        let own = self.clause().iter().rfind(|b| b.is_subject_like());
        own.or_else(|| self.bunsetsu.iter().rfind(|b| b.is_topic()))
    }

    /// Whether a plain verb of saying would not fit it, or would leave a topic without its predicate.
    pub fn needs_own_verb(&self, act: Act) -> bool {
        // A name that IPADIC lacks is seldom in kanji, as an abstract noun is.
        let may_be_name = |b: &Bunsetsu| b.named || b.class == Class::Abstract && !is_kanji(b.suffix);
        let is_voice =
            |b: &Bunsetsu| b.class == Class::Work || WORDS.voices.has_any(&self.parse.tokens[b.tokens.clone()]);
        let cannot_speak = |b: &Bunsetsu| act == Act::Shows && !b.may_act() && !may_be_name(b) && !is_voice(b);
        let strands_topic = |b: &Bunsetsu| b.role == Role::Subject && self.bunsetsu.iter().any(Bunsetsu::is_topic);
        self.has_object() || self.speaker().is_some_and(|b| cannot_speak(b) || strands_topic(b))
    }

    /// 監督は「…」。
    pub fn ends_with_speaker(&self) -> bool {
        self.bunsetsu.last().is_some_and(|b| b.is_subject_like() && b.class == Class::Person)
    }
}
