//! Which marks become cuts, and with what ending and connective.

use super::{Closing, Mark, Tense, close, features, frame, tense};
use crate::model::Parts;
use crate::model::net::sigmoid;
use crate::morph::Tags;
use crate::syntax::Parse;

/// The classes of the cut model, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Cut,
    /// Right only if the sentence's frame is repeated.
    Framed,
    #[cfg_attr(not(feature = "training"), expect(dead_code, reason = "only the trainer names it"))]
    Keep,
}

#[derive(Clone, Debug)]
pub(crate) struct Cut {
    pub mark: Mark,
    pub closing: Closing,
    pub connective: Option<&'static str>,
    /// That the cut, the ending and the connective are all right.
    pub confidence: f32,
}

pub(crate) fn cuts(parse: &Parse, marks: &[Mark], model: &Parts, min_confidence: f32) -> Vec<Cut> {
    let mut keys = Vec::with_capacity(160);
    marks.iter().filter_map(|mark| cut(parse, mark, model, min_confidence, &mut keys)).collect()
}

fn cut(parse: &Parse, mark: &Mark, model: &Parts, min_confidence: f32, keys: &mut Vec<u32>) -> Option<Cut> {
    keys.clear();
    features::cut(parse, mark, &model.knowledge, keys);
    let verdicts: [f32; 3] = model.cut.classify(keys);
    let (plain, framed) = (verdicts[Verdict::Cut as usize], verdicts[Verdict::Framed as usize]);
    if plain.max(framed) < min_confidence {
        return None;
    }
    let (closing, closed) = if plain >= framed && !frame::is_alleged(parse, mark) {
        let (closing, sure) = plain_closing(parse, mark, model, keys)?;
        (closing, plain * sure)
    } else {
        (framed_closing(parse, mark)?, framed)
    };
    let (connective, linked) = connective(parse, mark, model, keys);
    let confidence = closed * linked;
    (confidence >= min_confidence).then_some(Cut { mark: *mark, closing, connective, confidence })
}

fn plain_closing(parse: &Parse, mark: &Mark, model: &Parts, keys: &mut Vec<u32>) -> Option<(Closing, f32)> {
    if let Some(own) = mark.own_tense(parse) {
        return Some((close(parse, mark, own, parse.polite)?, 1.0));
    }
    keys.clear();
    tense::tense(parse, mark, keys);
    // Several tenses may be right, so each has a probability of its own.
    let scores: [f32; 4] = model.tense.logits(keys);
    let (tense, sure) = Tense::ALL.into_iter().zip(scores).max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some((close(parse, mark, tense, parse.polite)?, sigmoid(sure)))
}

fn framed_closing(parse: &Parse, mark: &Mark) -> Option<Closing> {
    let (frame, under) = frame::repeatable(parse, mark)?;
    let predicate = &parse.bunsetsu[mark.predicate];
    // Only an action that simply leads to the next shares its tense, and 〜だ疑い is not Japanese.
    if !(predicate.is_tenseless() && predicate.kind == crate::syntax::Kind::Verb)
        || predicate.marks.intersects(Tags::ONGOING | Tags::NEGATIVE)
    {
        return None;
    }
    let mut closing = close(parse, mark, under, false)?;
    closing.text.push_str(frame);
    Some(closing)
}

fn connective(parse: &Parse, mark: &Mark, model: &Parts, keys: &mut Vec<u32>) -> (Option<&'static str>, f32) {
    let word = mark.ending.connective;
    if word.is_empty() || parse.opens_with_link(mark.next) {
        return (None, 1.0);
    }
    if !mark.ending.may_preface {
        return (Some(word), 1.0);
    }
    keys.clear();
    tense::link(parse, mark, keys);
    let [due, not_due] = model.link.logits(keys).map(sigmoid);
    if due >= not_due { (Some(word), due) } else { (None, not_due) }
}
