//! Leads: a whole story as the modifier of one noun, as in バスが横転した事故で、県警は….

mod story;

use std::ops::Range;
use std::sync::LazyLock;

use self::story::Story;
use super::ending::{After, ENDINGS};
use super::quotation::full_stop;
use super::{Closing, Mark, Tense, close};
use crate::morph::{Class, Form, Tags};
use crate::syntax::{Bunsetsu, Parse, Role};
use crate::table::rows;
use crate::text::{Sentence, is_grapheme_boundary};

/// With a longer source or topic, the sentence stays whole.
const MAX_PORTABLE_CHARS: usize = 40;
const COMMAS: [char; 4] = ['、', '，', '､', ','];

pub(crate) struct Lead<'a> {
    /// With its full stop.
    pub closing: Closing,
    /// The byte of the line at which the rest of the sentence starts.
    pub resume: usize,
    pub connective: &'static str,
    /// An opening source, which covers the rest too: 警察によると.
    pub source: Option<&'a str>,
    /// The bytes of a topic before the lead, with its comma. It belongs to the rest: 県は12日、
    pub topic: Option<Range<usize>>,
}

/// What the noun after a lead names.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Noun {
    /// 事件, 問題
    Case,
    /// こと
    Fact,
}

/// A row of `leads.tsv`.
struct Hinge {
    words: &'static str,
    connective: &'static str,
    noun: Noun,
}

static HINGES: LazyLock<Vec<Hinge>> = LazyLock::new(|| {
    let hinge = |[words, connective, noun]: [&'static str; 3]| Hinge {
        words,
        connective,
        noun: noun.parse().expect("the table names known kinds of noun"),
    };
    rows(tanbun_tables::LEADS).map(hinge).collect()
});

/// The row that ends a text, after the last letter of a verb.
fn closing_hinge(text: &str) -> Option<&'static Hinge> {
    // Most commas are settled by one letter, without the table.
    if !text.ends_with(['で', 'て', 'け', 'り']) {
        return None;
    }
    HINGES.iter().find(|it| text.strip_suffix(it.words).is_some_and(|lead| lead.ends_with(['た', 'だ', 'る'])))
}

/// Whether the characters allow a lead.
pub(crate) fn is_possible(sentence: &Sentence) -> bool {
    sentence.text().split(COMMAS).any(|clause| closing_hinge(clause.trim_end()).is_some())
}

/// The sentence's first lead, if it can stand alone.
pub(crate) fn find<'a>(parse: &Parse<'a>) -> Option<Lead<'a>> {
    let Parse { folded, tokens, sentence, .. } = parse;
    let stop = full_stop(parse).filter(|_| sentence.unquoted() == sentence.bytes)?;
    let mut commas = (0..folded.chars.len()).filter(|&at| folded.chars[at] == '、');
    let (comma, hinge) = commas.find_map(|at| Some((at, closing_hinge(folded.slice(0..at))?)))?;
    let token = tokens.binary_search_by_key(&(comma - hinge.words.chars().count()), |it| it.chars().end).ok()?;
    let predicate = parse.bunsetsu_of(token);
    let next = parse.bunsetsu.partition_point(|b| tokens[b.tokens.start].chars().start <= comma);
    let body = parse.body(predicate);
    let start = after_topic(&parse.bunsetsu[..predicate], body);
    let story = Story { parse, start, predicate, next, noun: hinge.noun, has_topic: start > body };
    if tokens[token].form != Form::Final || !story.is_whole() {
        return None;
    }
    let after_comma = folded.source(comma..comma + 1).end;
    let resume = sentence.bytes.end - sentence.line[after_comma..sentence.bytes.end].trim_start().len();
    let ending = ENDINGS.iter().find(|ending| ending.after == After::Final)?;
    let tense = if tokens[token].is(Tags::PAST) { Tense::Past } else { Tense::Present };
    let mut closing = close(parse, &Mark { ending, token, predicate, next, resume, comma: true }, tense, parse.polite)?;
    closing.text.push_str(&sentence.line[parse.bytes(stop..stop + 1)]);
    let drops_text = sentence.enclosures.iter().any(|span| (closing.from..resume).contains(&span.bytes.start));
    if drops_text || !is_grapheme_boundary(sentence.line, resume) {
        return None;
    }
    let source = if body > 0 { Some(portable(parse, 0..body)?) } else { None };
    let source = source.map(|bytes| sentence.line[bytes].trim_end_matches(COMMAS));
    let topic = if start > body { Some(portable(parse, body..start)?) } else { None };
    Some(Lead { closing, resume, connective: hinge.connective, source, topic })
}

/// The bunsetsu after somebody's name with は, any date and a comma, if these open the body.
fn after_topic(all: &[Bunsetsu], body: usize) -> usize {
    let Some(topic) = (body..all.len()).find(|&i| all[i].is_topic() || all[i].is_predicate()) else { return body };
    let is_date = |i: &usize| all[*i].class == Class::Time && matches!(all[*i].role, Role::Bare | Role::Ni);
    let dates = (topic + 1..all.len()).take_while(is_date);
    let last = [topic].into_iter().chain(dates).find(|&i| all[i].comma);
    let is_name = all[body..topic].iter().all(|b| matches!(b.role, Role::Genitive | Role::To | Role::Listed));
    last.filter(|_| all[topic].is_topic() && all[topic].may_act() && is_name).map_or(body, |last| last + 1)
}

/// The bytes of some bunsetsu, if they may be written in another place.
fn portable(parse: &Parse, bunsetsu: Range<usize>) -> Option<Range<usize>> {
    let bytes = parse.bytes(parse.bunsetsu[bunsetsu.start].tokens.start..parse.bunsetsu[bunsetsu.end].tokens.start);
    let is_short = parse.line()[bytes.clone()].chars().count() <= MAX_PORTABLE_CHARS;
    (is_short && !parse.sentence.protects(&bytes)).then_some(bytes)
}
