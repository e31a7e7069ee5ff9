//! Puts a clause's predicate into final form.

use super::conjugation::Conjugation;
use super::ending::After;
use super::{Cue, Mark};
use crate::morph::{Class, Form, Pos, Tags, Token, word_key};
use crate::syntax::{Parse, Role};

/// The classes of the tense model, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tense {
    Past,
    Present,
    /// 〜ている, for a predicate that does not have it yet.
    Ongoing,
    PastOngoing,
}

impl Tense {
    pub const ALL: [Self; 4] = [Self::Past, Self::Present, Self::Ongoing, Self::PastOngoing];

    pub fn is_past(self) -> bool {
        matches!(self, Self::Past | Self::PastOngoing)
    }
}

/// Text that replaces the line from the byte `from` to the mark.
#[derive(Clone, Debug)]
pub(crate) struct Closing {
    pub from: usize,
    pub text: String,
}

/// The word that is conjugated anew, and what was stripped from it.
struct Stem {
    token: usize,
    negative: bool,
}

impl Mark {
    /// The tense that the clause has of itself: 設けたが, 設けるが.
    pub fn own_tense(&self, parse: &Parse) -> Option<Tense> {
        let token = &parse.tokens[self.token];
        match self.ending.after {
            After::Final | After::Past if token.is(Tags::PAST) => Some(Tense::Past),
            After::Final if self.ending.own_tense || token.is(Tags::POLITE | Tags::MODAL) => Some(Tense::Present),
            _ => None,
        }
    }
}

/// Nothing where the predicate has no such form, or where we cannot be sure of it.
pub(crate) fn close(parse: &Parse, mark: &Mark, tense: Tense, polite: bool) -> Option<Closing> {
    let tokens = &parse.tokens;
    let after = |token: usize, text: &str| Closing { from: parse.bytes(token..token + 1).end, text: text.into() };
    let stem = match mark.ending.after {
        After::Noun => return copula(parse, mark.token + 1, tense, polite, false),
        After::Verbal => {
            return Some(after(mark.token, &conjugate(Conjugation::named("サ変・スル")?, false, tense, polite)?));
        }
        After::Never => return None,
        After::Negative => Stem { token: mark.token, negative: true },
        After::Stem | After::Te => strip(tokens, mark.token)?,
        After::Final | After::Past => {
            let token = &tokens[mark.token];
            let is_polite = parse.bunsetsu[mark.predicate].grammar.contains(Tags::POLITE);
            let same_tense = tense == if token.is(Tags::PAST) { Tense::Past } else { Tense::Present };
            if same_tense && token.form == Form::Final && (is_polite || !polite || token.is(Tags::MODAL)) {
                return Some(after(mark.token, ""));
            }
            strip(tokens, mark.token.checked_sub(token.is(Tags::PAST).into())?)?
        }
    };
    let token = &tokens[stem.token];
    let before = stem.token.checked_sub(1).map(|i| &tokens[i]);
    if token.is(Tags::COPULA) {
        copula(parse, stem.token, tense, polite, false).filter(|_| !stem.negative)
    } else if token.is(Tags::EXIST) && before.is_some_and(|t| t.is(Tags::COPULA)) && !stem.negative {
        copula(parse, stem.token - 1, tense, polite, true)
    } else if token.is_adjective() || token.pos == Pos::Auxiliary && token.is(Tags::NEGATIVE | Tags::MODAL) {
        adjective(parse, token, tense, polite).filter(|_| !stem.negative)
    } else {
        verb(parse, mark, &stem, tense, polite)
    }
}

/// Goes back over a ない or ます that follows a verb.
fn strip(tokens: &[Token], token: usize) -> Option<Stem> {
    let last = &tokens[token];
    if last.pos == Pos::Auxiliary
        && last.is(Tags::NEGATIVE | Tags::POLITE)
        && !last.is(Tags::COPULA)
        && tokens[token.checked_sub(1)?].is_verb()
    {
        return Some(Stem { token: token - 1, negative: last.is(Tags::NEGATIVE) });
    }
    Some(Stem { token, negative: false })
}

/// Replaces the tokens from `first` on with だ, or with である where the source has that.
fn copula(parse: &Parse, first: usize, tense: Tense, polite: bool, formal: bool) -> Option<Closing> {
    let text = match (tense, polite, formal) {
        (Tense::Present, true, _) => "です",
        (Tense::Past, true, _) => "でした",
        (Tense::Present, false, true) => "である",
        (Tense::Past, false, true) => "であった",
        (Tense::Present, false, false) => "だ",
        (Tense::Past, false, false) => "だった",
        _ => return None,
    };
    Some(Closing { from: parse.bytes(first..first + 1).start, text: text.into() })
}

fn adjective(parse: &Parse, token: &Token, tense: Tense, polite: bool) -> Option<Closing> {
    let surface = parse.folded.slice(token.chars());
    let ending = ["かっ", "く", "い"].into_iter().find(|ending| surface.ends_with(ending))?;
    let stem_end = token.chars().end - ending.chars().count();
    let text = match (tense, polite) {
        (Tense::Present, false) => "い",
        (Tense::Present, true) => "いです",
        (Tense::Past, false) => "かった",
        (Tense::Past, true) => "かったです",
        _ => return None,
    };
    // なく is more politely ありません than ないです.
    if polite && token.is(Tags::NEGATIVE) {
        let text = if tense.is_past() { "ありませんでした" } else { "ありません" };
        return Some(Closing { from: parse.folded.source(token.chars()).start, text: text.into() });
    }
    Some(Closing { from: parse.folded.source(stem_end..stem_end + 1).start, text: text.into() })
}

fn verb(parse: &Parse, mark: &Mark, stem: &Stem, tense: Tense, polite: bool) -> Option<Closing> {
    let token = &parse.tokens[stem.token];
    let source = parse.folded.source(token.chars());
    // 「…」といい、 may be hearsay or an act of speech, and their tenses differ.
    let after_quotation = || mark.predicate > 0 && parse.bunsetsu[mark.predicate - 1].class == Class::Quoted;
    if token.key == const { word_key("いう") } && token.form == Form::Continuative && after_quotation() {
        return None;
    }
    let is_state = token.is(Tags::ONGOING | Tags::EXIST);
    if is_state && matches!(tense, Tense::Ongoing | Tense::PastOngoing) {
        return None;
    }
    if token.is(Tags::HUMBLE) {
        let text = conjugate(Conjugation::named("一段")?, stem.negative, tense, polite)?;
        return Some(Closing { from: source.start, text: format!("い{text}") });
    }
    if token.is(Tags::EXIST) && stem.negative && !polite {
        return Some(Closing {
            from: source.start, text: if tense.is_past() { "なかった" } else { "ない" }.into()
        });
    }
    // Only the weather tells 雨が降り from 客が降り.
    let is_weather = || {
        let subject = parse.bunsetsu[..mark.predicate].iter().rfind(|b| b.is_subject_like());
        token.key == const { word_key("降る") } && subject.is_some_and(|b| "雨雪".contains(b.suffix))
    };
    let is_twin = token.is(Tags::TWIN) && token.form == Form::Continuative && !is_weather();
    let conjugation = Conjugation::of(token).filter(|_| !is_twin)?;
    // The dictionary has 達す beside 達する, but news does not.
    let is_suru =
        conjugation.last == "す" && token.form != Form::Irrealis && Cue::Suru.ends(parse.folded.slice(token.chars()));
    let conjugation = if is_suru { Conjugation { last: "する", ..conjugation } } else { conjugation };
    if token.form == Form::Euphonic && token.is(Tags::HOMOGRAPH) && (polite || tense == Tense::Present) {
        // Only an object tells 会見を行った from 現地に行った.
        let has_object = mark.predicate.checked_sub(1).is_some_and(|i| parse.bunsetsu[i].role == Role::Object);
        if !(has_object && conjugation.last == "う") {
            return None;
        }
    }
    let ending_chars = conjugation.ending_chars(parse.folded.slice(token.chars()), token.form)?;
    let stem_end = token.chars().end - ending_chars;
    let from = if ending_chars == 0 { source.end } else { parse.folded.source(stem_end..stem_end + 1).start };
    Some(Closing { from, text: conjugate(conjugation, stem.negative, tense, polite)? })
}

/// What follows the stem.
fn conjugate(verb: Conjugation, negative: bool, tense: Tense, polite: bool) -> Option<String> {
    if matches!(tense, Tense::Ongoing | Tense::PastOngoing) {
        let tense = if tense.is_past() { Tense::Past } else { Tense::Present };
        let (stem, te) = verb.euphonic();
        return Some([stem, te, "い", &conjugate(Conjugation::named("一段")?, negative, tense, polite)?].concat());
    }
    let parts = match (polite, negative, tense.is_past()) {
        (false, false, false) => [verb.last, ""],
        (false, false, true) => [verb.past, ""],
        (false, true, false) => [verb.before_nai, "ない"],
        (false, true, true) => [verb.before_nai, "なかった"],
        (true, false, false) => [verb.before_masu, "ます"],
        (true, false, true) => [verb.before_masu, "ました"],
        (true, true, false) => [verb.before_masu, "ません"],
        (true, true, true) => [verb.before_masu, "ませんでした"],
    };
    Some(parts.concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::UserDictionary;
    use crate::propose::Proposer;

    #[test]
    fn each_conjugation_closes_as_the_table_says() {
        let table =
            std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/closings.tsv")).unwrap();
        let proposer = Proposer::new(&[], &UserDictionary::default()).unwrap();
        let forms = [(Tense::Past, false), (Tense::Present, false), (Tense::Ongoing, false), (Tense::Past, true)];
        for row in table.lines().filter(|row| !row.starts_with('#')) {
            let (clause, endings) = row.split_once('\t').unwrap();
            let line = format!("{clause}、市に伝えた。");
            proposer.each_sentence(&line, |sentence| {
                let questions = proposer.questions(&sentence, true).unwrap();
                for ((tense, polite), ending) in forms.into_iter().zip(endings.split('\t')) {
                    let closing = close(&questions.parse, &questions.marks[0], tense, polite);
                    let closed = closing.map_or(String::new(), |it| [&line[..it.from], &it.text].concat());
                    assert!(closed.ends_with(ending) && closed.is_empty() == ending.is_empty(), "{clause}: {closed}");
                }
            });
        }
    }
}
