//! Sentences, and clauses, that are not what they seem.

use crate::morph::{Class, Pos, Tags};
use crate::propose::{After, Before, Cue, Mark};
use crate::syntax::{Kind, Parse, Scope};
use crate::text::{PLACEHOLDER, is_hiragana};

/// A headline, or a wrapped line whose 疑いが持たれている comes next, or that began in the line before: と話した。
pub(super) fn has_no_stop(parse: &Parse, _: &Mark) -> bool {
    !parse.folded.text.ends_with(['。', '．', '！', '？'])
        || parse.tokens[0].is(Tags::TO | Tags::WO | Tags::WA) && parse.tokens[0].pos != Pos::Conjunction
}

/// ご利用いただき、厚く御礼申し上げます
pub(super) fn is_greeting(parse: &Parse, mark: &Mark) -> bool {
    let end = parse.bunsetsu.len();
    parse.bunsetsu[mark.predicate].is_tenseless() && Cue::Greeting.is_in(parse.text(end - 2..end))
}

/// The clause only introduces what follows: 週末の天気ですが、 知らない人も多いと思うが、
pub(super) fn is_preface(parse: &Parse, mark: &Mark) -> bool {
    let own = &parse.bunsetsu[mark.predicate];
    let names_a_theme = || {
        let is_noun = own.kind == Kind::Copula && parse.tokens[own.content_end - 1].pos != Pos::AdjectivalNoun;
        // チャンスを得た山田だが、 brings him on stage.
        let before = Before::new(parse, mark);
        let is_introduced = (own.named || own.class == Class::Person || !before.has_subject())
            && !before.topic_place.is_in_clause()
            && parse.bunsetsu[..mark.predicate].last().is_some_and(|b| b.scope == Scope::Relative);
        is_noun && (is_introduced || !own.grammar.intersects(Tags::PAST | Tags::NEGATIVE) && !before.has_subject())
    };
    let end = parse.bunsetsu.len();
    let goes_on = || {
        Cue::Sequel.starts(parse.text(mark.next..end.min(mark.next + 3)))
            || Cue::Invitation.ends(parse.text(end - 1..end))
    };
    mark.ending.may_preface
        && (names_a_theme() || goes_on() || Cue::Preface.is_in(parse.text(mark.predicate.saturating_sub(2)..mark.next)))
}

/// In しかし、走者を出せたものの、得点できなかった, the しかし belongs to the last clause.
pub(super) fn doubles_contrast(parse: &Parse, mark: &Mark) -> bool {
    let is_link = parse.tokens[0].pos == Pos::Conjunction || parse.bunsetsu[0].comma;
    is_link && Cue::Contrast.starts(mark.ending.connective) && Cue::Contrast.starts(parse.text(0..1))
}

/// The kana that would be conjugated belong to a word that the dictionary did not see: 行《おこな》い, 摑み.
pub(super) fn has_unknown_verb(parse: &Parse, mark: &Mark) -> bool {
    let (tokens, chars) = (&parse.tokens[..=mark.token], &parse.folded.chars);
    let Some(last) = tokens.iter().rposition(|token| !chars[token.chars()].iter().all(|&c| is_hiragana(c))) else {
        return false;
    };
    let (stem, Some(kana)) = (&tokens[last], tokens.get(last + 1)) else { return false };
    let is_conjugated = !matches!(mark.ending.after, After::Noun | After::Verbal);
    if !is_conjugated || stem.inflects() || stem.is_particle() || matches!(stem.pos, Pos::Comma | Pos::Adverb) {
        return false;
    }
    let is_unseen = stem.chars().len() == 1 && (!stem.known || chars[stem.chars().start] == PLACEHOLDER);
    // 問題あり、 and 関係なく、 do without a particle, and 剝がし has none.
    let follows_nouns = kana.is(Tags::DO | Tags::EXIST | Tags::ONGOING | Tags::BECOME | Tags::NEGATIVE | Tags::POLITE);
    match kana.pos {
        Pos::Verb | Pos::DependentVerb | Pos::Adjective => is_unseen || !follows_nouns && stem.chars().len() == 1,
        _ => is_unseen && !stem.known && (!kana.is_particle() || kana.is(Tags::GA)),
    }
}
