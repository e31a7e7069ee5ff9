//! The hard rules: where the tokens show a predicate and an ending from the table.

use super::ending::{After, ENDINGS, Ending};
use super::site::FINAL;
use crate::morph::{Form, Pos, Tags, Token};
use crate::syntax::{Frame, Kind, Parse, Role};
use crate::text::{Enclosure, is_grapheme_boundary, is_hiragana};

/// A place where a cut is possible.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub ending: &'static Ending,
    /// The predicate's last token, before the ending's tail.
    pub token: usize,
    /// The predicate's bunsetsu.
    pub predicate: usize,
    /// The first bunsetsu of the next clause.
    pub next: usize,
    /// The byte of the line at which the next clause starts.
    pub resume: usize,
    pub comma: bool,
}

impl Mark {
    /// The sentence's frame, if the predicate under it comes after the mark.
    pub fn later_frame(&self, parse: &Parse) -> Option<Frame> {
        parse.frame().filter(|frame| frame.predicate >= self.next)
    }
}

pub(crate) fn marks(parse: &Parse, sites: &[usize]) -> Vec<Mark> {
    let unquoted = parse.sentence.unquoted();
    sites.iter().filter_map(|&site| mark_at(parse, site)).filter(|mark| unquoted.contains(&mark.resume)).collect()
}

fn mark_at(parse: &Parse, site: usize) -> Option<Mark> {
    let Parse { tokens, folded, sentence, .. } = parse;
    let ending_at = |chars| tokens.binary_search_by_key(&chars, |token| token.chars().end).ok();
    let last = ending_at(site)?;
    let comma = folded.chars[site] == '、';
    let next = parse.bunsetsu_of(last) + 1;
    if parse.bunsetsu.get(next)?.tokens.start != last + 1 + usize::from(comma)
        || parse.bunsetsu[next - 1].role == Role::Source
    {
        return None;
    }
    let (ending, token) = ENDINGS.iter().find_map(|ending| {
        let fits = (comma || !ending.needs_comma) && folded.slice(0..site).ends_with(ending.tail);
        let token = ending_at(fits.then(|| site - ending.tail_chars)?)?;
        follows(ending.after, &tokens[token], &tokens[token + 1]).then_some((ending, token))
    })?;
    let clause_end = folded.source(0..site + usize::from(comma)).end;
    let resume = sentence.bytes.end - sentence.line[clause_end..sentence.bytes.end].trim_start().len();
    let predicate = parse.bunsetsu_of(token);
    if !is_clause(parse, ending, predicate, &tokens[token]) {
        return None;
    }
    // The closing rewrites the predicate's last words, and must not drop a note among them: 発表し(注1)、
    let rewritten = parse.bytes(parse.bunsetsu[predicate].content_end.min(token + 1) - 1..token + 1).end..resume;
    let drops_text = sentence.enclosures.iter().any(|span| {
        rewritten.contains(&span.bytes.start)
            && !(span.kind == Enclosure::Aside
                && ending.after == After::Noun
                && span.bytes.end <= parse.bytes(last..last + 1).start)
    });
    (!drops_text && is_grapheme_boundary(sentence.line, resume)).then_some(Mark {
        ending,
        token,
        predicate,
        next,
        resume,
        comma,
    })
}

/// False for what only looks like a clause.
fn is_clause(parse: &Parse, ending: &Ending, predicate: usize, last: &Token) -> bool {
    let b = &parse.bunsetsu[predicate];
    match ending.after {
        // 値上がりに伴い、 is a compound particle.
        After::Stem | After::Te => b.kind != Kind::Verb || b.is_predicate(),
        // 請け負い、 is a verb, though IPADIC has it as a noun.
        After::Verbal => !is_hiragana(parse.folded.chars[last.chars().end - 1]),
        // 良かったところ、 is a noun.
        After::Past if b.kind == Kind::Adjective && ending.tail == "ところ" => false,
        // A literary form is left as it is: ありものの.
        After::Final | After::Past if !FINAL.contains(parse.folded.chars[last.chars().end - 1]) => false,
        // An action that is yet to come is a purpose, not a cause: 事故を減らすため、 起こさないため、
        After::Final if ending.may_intend && b.kind == Kind::Verb => {
            b.grammar.intersects(Tags::PAST | Tags::ONGOING | Tags::PASSIVE | Tags::COPULA)
                || b.tags.intersects(Tags::EXIST | Tags::BECOME | Tags::ONGOING)
                || b.grammar.contains(Tags::NEGATIVE) && !b.has(Role::Object)
        }
        _ => true,
    }
}

fn follows(after: After, token: &Token, next: &Token) -> bool {
    match after {
        After::Final => {
            token.inflects() && (token.form == Form::Final || token.form == Form::Attributive && token.is(Tags::COPULA))
        }
        After::Past => token.pos == Pos::Auxiliary && token.is(Tags::PAST),
        After::Stem => token.inflects() && token.form == Form::Continuative && !token.is(Tags::COPULA),
        After::Te => {
            token.inflects() && matches!(token.form, Form::Continuative | Form::Euphonic) && next.is_particle()
        }
        After::Negative => token.is_verb() && token.form == Form::Irrealis,
        After::Noun => token.is_noun(),
        After::Verbal => matches!(token.pos, Pos::VerbalNoun | Pos::VerbalSuffix),
        After::Never => false,
    }
}
