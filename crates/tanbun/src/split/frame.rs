//! Frames at a cut: which are repeated on the earlier clause, and which forbid a plain cut whatever the model says.

use std::sync::LazyLock;

use super::{Closing, Mark, Tense, close};
use crate::morph::Tags;
use crate::syntax::{Bunsetsu, Frame, Kind, Parse, Role, Scope};
use crate::table::rows;

static REPEATABLE: LazyLock<Vec<&str>> = LazyLock::new(|| rows(tanbun_tables::FRAMES).map(|[frame]| frame).collect());

/// The frame that ends the sentence, if it reads well twice, and the tense of the predicate under it.
fn repeatable(parse: &Parse, mark: &Mark) -> Option<(&'static str, Tense)> {
    let text = parse.folded.text.trim_end_matches('。');
    let frame = REPEATABLE.iter().find(|frame| text.ends_with(**frame))?;
    let under = text.chars().count() - frame.chars().count();
    let token = parse.tokens.iter().position(|token| token.chars().end == under)?;
    let predicate = parse.bunsetsu_of(token);
    // Anything else between the two may be a frame of its own: 〜し、〜したと話しているという.
    let is_next = parse.bunsetsu[mark.next..predicate.max(mark.next)]
        .iter()
        .all(|b| matches!(b.scope, Scope::None | Scope::Chained | Scope::Joined));
    let tense = if parse.tokens[token].is(Tags::PAST) { Tense::Past } else { Tense::Present };
    (is_next && predicate >= mark.next && parse.tokens[token].inflects()).then_some((frame, tense))
}

/// The clause closed under the sentence's frame: 侵入し、…盗んだ疑いがある gives 侵入した疑いがある.
pub(super) fn repeated(parse: &Parse, mark: &Mark) -> Option<Closing> {
    let (frame, under) = repeatable(parse, mark)?;
    let predicate = &parse.bunsetsu[mark.predicate];
    // Only an action that simply leads to the next shares its tense, and 〜だ疑い is not Japanese.
    let is_action = predicate.kind == Kind::Verb && !predicate.marks.intersects(Tags::ONGOING | Tags::NEGATIVE);
    let mut closing = close(parse, mark, under, false).filter(|_| is_action && predicate.is_tenseless())?;
    closing.text.push_str(frame);
    Some(closing)
}

/// Whether a plain cut may state as fact what the sentence only alleges, guesses or asks for.
pub(super) fn is_lost(parse: &Parse, mark: &Mark) -> bool {
    is_alleged(parse, mark) || is_guessed(parse, mark) || is_reported(parse, mark) || is_explanation(parse, mark)
}

/// The clause is part of what somebody says: 約束したものの、守っていないと原告は主張している.
fn is_reported(parse: &Parse, mark: &Mark) -> bool {
    let all = &parse.bunsetsu;
    let is_report = |frame: &Frame| frame.kind.contains(Tags::TO | Tags::REPORT);
    let Some(frame) = mark.later_frame(parse).filter(is_report) else { return false };
    let own = &all[mark.predicate];
    let speaker_follows = all[frame.predicate..].iter().any(Bunsetsu::is_subject_like);
    // A judgement before a quotation with no new speaker is its first half: 調査は不十分であり、違法だと認めた.
    let judges = own.is_tenseless()
        && matches!(own.kind, Kind::Copula | Kind::Adjective)
        && !all[mark.next..].iter().any(|b| b.is_topic() && b.may_act());
    speaker_follows && !own.tags.contains(Tags::REPORT) || judges
}

/// All that comes before gives or denies a reason: 首位が敗れたが、2位も負けたためだ.
fn is_explanation(parse: &Parse, mark: &Mark) -> bool {
    parse.bunsetsu[mark.next..].iter().any(|b| {
        let is_predicated = b.kind == Kind::Noun && matches!(b.role, Role::De | Role::Final);
        b.tags.contains(Tags::EXPLAINING) && is_predicated
            || (b.tags | b.marks).contains(Tags::EXPLAINING) && b.marks.contains(Tags::COPULA) && b.is_predicate()
    })
}

/// 店に侵入し、現金を盗んだ疑いが持たれている; 起訴状によると、…; 逮捕容疑は…
fn is_alleged(parse: &Parse, mark: &Mark) -> bool {
    let all = &parse.bunsetsu;
    let alleges = |b: &Bunsetsu| b.tags.contains(Tags::ALLEGATION);
    let is_charge =
        all[..mark.predicate].iter().any(|b| alleges(b) && matches!(b.role, Role::Source | Role::Topic | Role::Locus));
    is_charge
        || (mark.next..all.len() - 1).take_while(|&i| !all[i].is_topic()).any(|i| match all[i].scope {
            Scope::Framed | Scope::Relative => alleges(&all[i + 1]) || alleges(parse.noun_after(i)),
            Scope::Quoted => all[i + 1..].iter().any(|b| b.tags.intersects(Tags::ALLEGATION | Tags::ARREST)),
            _ => false,
        })
}

/// One subject's actions run on to a guess, a wish or a question: 金を引き出し、返済に充てたらしい.
fn is_guessed(parse: &Parse, mark: &Mark) -> bool {
    let Some(frame) = mark.later_frame(parse) else { return false };
    let (own, between) = (&parse.bunsetsu[mark.predicate], &parse.bunsetsu[mark.next..frame.predicate]);
    let is_impersonal = frame.kind.contains(Tags::SUPPOSE) && parse.last().marks.contains(Tags::PASSIVE);
    // 〜するよう呼びかけた guesses nothing.
    !parse.last().tags.contains(Tags::DEMAND)
        && (is_impersonal || frame.kind.intersects(Tags::MODAL | Tags::CONJECTURE))
        && own.is_tenseless()
        && own.kind == Kind::Verb
        && !own.marks.contains(Tags::ONGOING)
        && !between.iter().any(|b| b.is_subject_like() || b.scope == Scope::Conjoined)
}
