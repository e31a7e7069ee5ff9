//! Quotations of several sentences: where they can be divided, and how each part keeps its speaker.

mod opening;
mod parts;
mod saying;
mod sequel;
mod words;

use std::ops::Range;

use self::opening::Opening;
pub(crate) use self::parts::{Division, OPENING_BRACKETS, Quotation, find};
use self::saying::{Act, Saying, Sequel, saying, tense};
pub(super) use self::words::closing_hearsay;
use self::words::{WORDS, plain_verb};
use super::Tense;
use crate::morph::{Class, Tags, Token};
use crate::syntax::{Bunsetsu, Parse, Role};

/// What the first part of a divided quotation is closed with.
pub(crate) enum Attribution {
    /// Nothing: the quotation stands alone, or its speaker comes last.
    Unchanged,
    /// The rest of the sentence, from these bytes of the line: と話した。
    Moved(Range<usize>),
    /// A plain verb with its full stop. The sentence's own predicate stays with the last part.
    Added(String),
}

/// The token of the full stop that closes a sentence.
pub(super) fn full_stop(parse: &Parse) -> Option<usize> {
    let last = parse.tokens.len() - 1;
    matches!(parse.folded.slice(parse.tokens[last].chars()), "。" | "．").then_some(last)
}

/// Nothing unless the quotation is speech or writing that the sentence asserts.
pub(crate) fn attribution(parse: &Parse, quotation: &Quotation) -> Option<Attribution> {
    let source = |token: &Token| parse.folded.source(token.chars());
    let opening = Opening::new(parse, parse.tokens.partition_point(|it| source(it).end <= quotation.bytes.start));
    let first = parse.tokens.partition_point(|it| source(it).start < quotation.bytes.end);
    let is_thought = WORDS.inward.iter().any(|words| parse.folded.text.contains(words));
    if opening.names_a_title() || opening.alleges() || is_thought {
        return None;
    }
    let stop = full_stop(parse);
    if first >= stop.unwrap_or(parse.tokens.len()) {
        return opening.ends_with_speaker().then_some(Attribution::Unchanged);
    }
    let reading = Reading { parse, quotation, opening, first, stop: stop? };
    if WORDS.hearsay.contains(&reading.rest()) {
        // 店の名は「…」という。 gives a name.
        return reading.moved().filter(|_| reading.opening.speaker().is_none_or(Bunsetsu::may_act));
    }
    if reading.is_signed() {
        return Some(Attribution::Unchanged);
    }
    reading.attribute(&saying(parse, first, reading.stop)?)
}

/// A quotation in a sentence that goes on after it.
struct Reading<'a> {
    parse: &'a Parse<'a>,
    quotation: &'a Quotation,
    opening: Opening<'a>,
    /// The token after the quotation.
    first: usize,
    /// The token of the full stop.
    stop: usize,
}

impl Reading<'_> {
    /// The words between the quotation and the full stop.
    fn rest(&self) -> &str {
        self.parse.folded.slice(self.parse.chars(self.first..self.stop))
    }

    /// Whether only a name follows: 「…」と青柳監督。
    fn is_signed(&self) -> bool {
        let [to, name @ ..] = &self.parse.tokens[self.first..self.stop] else { return false };
        self.opening.is_empty()
            && to.is(Tags::TO)
            && self.parse.last().class == Class::Person
            && name.iter().all(|token| !token.inflects() && (!token.is_particle() || token.is(Tags::NO)))
    }

    fn is_asserted(&self, saying: &Saying, tense: Tense, speaker: Option<&Bunsetsu>) -> bool {
        let is_supposed = self.opening.has_condition() || saying.sequel == Sequel::Clause("と");
        // After 〜と言われた, a part that stands alone would read as the answer.
        let is_heard = saying.has(self.parse, Tags::PASSIVE) && saying.act != Act::Writes;
        let is_caused = saying.has(self.parse, Tags::CAUSATIVE) && saying.act != Act::Shows;
        let has_topic = speaker.is_some_and(|b| b.role != Role::Subject);
        !(is_supposed && tense == Tense::Present
            || is_heard
            || is_caused
            || sequel::is_in_relative_clause(self.parse, saying)
            || saying.sequel != Sequel::FullStop && sequel::is_covered(self.parse, saying, has_topic))
    }

    fn attribute(&self, saying: &Saying) -> Option<Attribution> {
        let Self { parse, opening, .. } = self;
        let between = sequel::between(parse, saying);
        let later_speaker = sequel::later_speaker(parse, between);
        let speaker = later_speaker.or(opening.speaker());
        let tense = self.tense(saying)?;
        if later_speaker.is_some_and(|b| !b.may_act()) || !self.is_asserted(saying, tense, speaker) {
            return None;
        }
        let hearsay = closing_hearsay(self.rest());
        let is_named_last =
            parse.bunsetsu[parse.bunsetsu_of(saying.head)..].iter().any(|b| b.is_topic() && b.may_act());
        if (later_speaker.is_some() || is_named_last) && opening.is_empty() && hearsay.is_none() {
            return Some(Attribution::Unchanged);
        }
        let is_bare =
            !between.iter().any(|b| b.role == Role::Object || b.role == Role::Also && !b.may_act() || b.is_predicate());
        if saying.sequel == Sequel::FullStop && is_bare && (saying.act != Act::Shows || opening.has_object()) {
            return self.moved();
        }
        // Several pairs of brackets may be several voices: 会場では「…」「…」と声を上げた.
        let is_chorus = speaker.is_none() && self.quotation.divisions.iter().any(|it| it.brackets.is_none());
        // A note may name another speaker than the sentence does: 「…」（田中）と意気込んだ.
        let after = &parse.line()[self.quotation.bytes.end..parse.bytes(self.first..self.first + 1).start];
        let has_note = !after.trim().is_empty();
        let is_passive = saying.has(parse, Tags::PASSIVE);
        if is_passive || is_chorus || has_note || later_speaker.is_some() || opening.needs_own_verb(saying.act) {
            return None;
        }
        let is_written = saying.act == Act::Writes || opening.names_a_medium();
        let verb = plain_verb(is_written, parse.polite && hearsay.is_none(), tense);
        let stop = &parse.line()[parse.bytes(self.stop..self.stop + 1)];
        Some(Attribution::Added([verb, hearsay.unwrap_or_default(), stop].concat()))
    }

    fn moved(&self) -> Option<Attribution> {
        let bytes = self.quotation.bytes.end..self.parse.bytes(self.stop..self.stop + 1).end;
        (!self.parse.sentence.protects(&bytes)).then_some(Attribution::Moved(bytes))
    }

    /// The verb's own tense, or else the sentence's. Nothing if the sentence may tell of what is yet to be said.
    fn tense(&self, saying: &Saying) -> Option<Tense> {
        let tokens = &self.parse.tokens;
        let own = &tokens[saying.head..saying.end];
        let has_own = saying.sequel == Sequel::FullStop
            || saying.sequel == Sequel::Clause("が")
            || saying.has(self.parse, Tags::PAST | Tags::ONGOING);
        if has_own {
            return Some(tense(own));
        }
        let rest = self.rest();
        let mut closers = WORDS.hearsay.iter().chain(&WORDS.assertions);
        let closer = closers.find(|closer| rest.ends_with(**closer)).map_or(0, |closer| closer.chars().count());
        let end = tokens.partition_point(|token| token.chars().end + closer <= tokens[self.stop].chars().start);
        let last = &tokens[self.parse.last().tokens.clone()];
        match tense(&tokens[..end]) {
            Tense::Present if !WORDS.says.has_any(last) && !WORDS.shows.has_any(last) => None,
            tense => Some(tense),
        }
    }
}
