//! Frames that forbid a plain cut, which would state as fact what the sentence only alleges, guesses or asks for.

use crate::morph::{Class, Tags, Token, word_key};
use crate::propose::{After, Cue, Mark};
use crate::syntax::{Bunsetsu, Frame, Kind, Parse, Role, Scope};

/// The clause is part of what somebody says: 約束したものの、守っていないと原告は主張している.
pub(super) fn is_reported(parse: &Parse, mark: &Mark) -> bool {
    let all = &parse.bunsetsu;
    let is_report = |frame: &Frame| frame.kind.contains(Tags::TO | Tags::REPORT);
    let Some(frame) = mark.later_frame(parse).filter(is_report) else { return false };
    let own = &all[mark.predicate];
    let speaker_follows = all[frame.predicate..].iter().any(Bunsetsu::is_subject_like);
    // A judgement before a quotation with no new speaker is its first half: 調査は不十分であり、違法だと認めた.
    let judges = own.is_tenseless()
        && matches!(own.kind, Kind::Copula | Kind::Adjective)
        && !all[mark.next..].iter().any(|b| b.is_topic() && b.may_act());
    speaker_follows && (!own.tags.contains(Tags::REPORT) || own.grammar.contains(Tags::PASSIVE)) || judges
}

/// All that comes before gives or denies a reason: 首位が敗れたが、2位も負けたためだ.
pub(super) fn is_explanation(parse: &Parse, mark: &Mark) -> bool {
    parse.bunsetsu[mark.next..].iter().any(|b| {
        let is_predicated = b.kind == Kind::Noun && matches!(b.role, Role::De | Role::Final);
        b.tags.contains(Tags::EXPLAINING) && is_predicated
            || (b.tags | b.grammar).contains(Tags::EXPLAINING) && b.grammar.contains(Tags::COPULA) && b.is_predicate()
    })
}

/// 店に侵入し、現金を盗んだ疑いが持たれている; 起訴状によると、…; 逮捕容疑は…
pub(super) fn is_alleged(parse: &Parse, mark: &Mark) -> bool {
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
pub(super) fn is_guessed(parse: &Parse, mark: &Mark) -> bool {
    let Some(frame) = mark.later_frame(parse) else { return false };
    let (own, between) = (&parse.bunsetsu[mark.predicate], &parse.bunsetsu[mark.next..frame.predicate]);
    let is_impersonal = frame.kind.contains(Tags::SUPPOSE) && parse.last().grammar.contains(Tags::PASSIVE);
    // 〜するよう申し入れた guesses nothing.
    let is_request = parse
        .bunsetsu
        .get(frame.predicate + 1)
        .is_some_and(|b| b.head == const { word_key("よう") } && b.role == Role::Bare);
    !is_request
        && !parse.last().tags.contains(Tags::DEMAND)
        && (is_impersonal || frame.kind.intersects(Tags::MODAL | Tags::CONJECTURE))
        && own.is_tenseless()
        && own.kind == Kind::Verb
        && !own.grammar.contains(Tags::ONGOING)
        && !between.iter().any(|b| b.is_subject_like() || b.scope == Scope::Conjoined)
}

/// The act was only due, planned, denied or asked about: 製品を検査し、記録を残さなければならなかった.
pub(super) fn is_unreal(parse: &Parse, mark: &Mark) -> bool {
    let (all, own) = (&parse.bunsetsu, &parse.bunsetsu[mark.predicate]);
    if !own.is_tenseless()
        || own.grammar.intersects(Tags::ONGOING | Tags::NEGATIVE)
        || own.kind != Kind::Verb && own.kind != Kind::Noun
    {
        return false;
    }
    // What covers the act comes before another topic, and no later than the next clause with a tense.
    let ends_reach =
        |b: &Bunsetsu| b.is_topic() && b.class != Class::Formal || matches!(b.scope, Scope::Conjoined | Scope::Main);
    let end = (mark.next..all.len()).find(|&i| ends_reach(&all[i])).unwrap_or(all.len() - 1);
    let reach = &all[mark.next..=end];
    let asks = |b: &Bunsetsu| {
        let is_particle = |token: &Token| token.key == const { word_key("か") };
        b.is_predicate()
            && (b.comma || b.scope == Scope::Main)
            && parse.tokens[b.tokens.clone()].iter().any(is_particle)
    };
    let is_awaited = || {
        let is_denied = all[end].grammar.contains(Tags::NEGATIVE)
            || all[end].tags.contains(Tags::NEGATIVE)
            || reach.iter().any(asks);
        is_denied && Cue::Awaiting.is_in(parse.text(0..mark.next))
    };
    let has_new_subject = reach.iter().take_while(|b| !b.is_predicate()).any(|b| b.role == Role::Subject);
    let is_act = own.has(Role::Object) || !own.has(Role::Subject);
    is_act && !has_new_subject && (reach.iter().any(asks) || Cue::Unreal.is_in(parse.text(mark.next..end + 1)))
        || is_awaited()
}

/// The past form only puts one future act before another: 調査を行ったうえで、結論を出す.
pub(super) fn is_still_ahead(parse: &Parse, mark: &Mark) -> bool {
    let next = match mark.later_frame(parse) {
        Some(frame) => Some(&parse.bunsetsu[frame.predicate]),
        None => parse.bunsetsu[mark.next..].iter().find(|b| matches!(b.scope, Scope::Main | Scope::Conjoined)),
    };
    let is_ahead = |b: &Bunsetsu| {
        b.kind == Kind::Verb
            && !b.grammar.intersects(Tags::PAST | Tags::ONGOING)
            && !b.tags.intersects(Tags::EXIST | Tags::REPORT)
    };
    mark.ending.after == After::Past && Cue::Then.starts(mark.ending.connective) && next.is_some_and(is_ahead)
}
