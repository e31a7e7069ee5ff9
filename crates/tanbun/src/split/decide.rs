//! Which marks become cuts, and with what ending and connective.

use super::before::Before;
use super::ending::After;
use super::{Closing, Mark, Tense, close, cover, features, frame, guard, tense};
use crate::model::Parts;
use crate::model::net::{ROW, sigmoid, softmax};
use crate::morph::Class;
use crate::syntax::Parse;

/// The shares of the allowed doubt that a cut may use, that its tense or connective may, and that a lost frame may.
/// The graver the fault, the smaller its share.
const CUT_DOUBT: f32 = 0.55;
const WORDING_DOUBT: f32 = 0.65;
const FRAME_DOUBT: f32 = 0.2;

/// The outputs of the cut network, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Cut,
    /// Right only if the sentence's frame is repeated.
    Framed,
    /// No clause ends here.
    Keep,
}

/// After these outputs comes one for each later predicate that may cover the clause.
const VERDICTS: usize = Verdict::Keep as usize + 1;

#[derive(Clone, Debug)]
pub(crate) struct Cut {
    pub mark: Mark,
    pub closing: Closing,
    pub connective: Option<&'static str>,
    /// That the sentence may be cut here.
    pub possible: f32,
    /// The least of that, the ending's probability and the connective's.
    pub confidence: f32,
}

pub(crate) fn cuts(parse: &Parse, marks: &[Mark], model: &Parts, min_confidence: f32) -> Vec<Cut> {
    let mut keys = Vec::with_capacity(96);
    marks.iter().filter_map(|mark| cut(parse, mark, model, min_confidence, &mut keys)).collect()
}

fn cut(parse: &Parse, mark: &Mark, model: &Parts, min_confidence: f32, keys: &mut Vec<u32>) -> Option<Cut> {
    let doubt = 1.0 - min_confidence;
    let before = Before::new(parse, mark);
    let (plain, framed) = verdicts(parse, mark, &before, model, keys);
    let possible = plain.max(framed);
    if 1.0 - possible > doubt * CUT_DOUBT || guard::forbids(parse, mark, &before) {
        return None;
    }
    let (closing, closed) = if plain < framed {
        (frame::repeated(parse, mark)?, 1.0)
    } else if framed > doubt * FRAME_DOUBT || frame::is_lost(parse, mark) {
        return None;
    } else {
        plain_closing(parse, mark, model, keys)?
    };
    let (connective, linked) = connective(parse, mark, model, keys);
    let confidence = possible.min(closed).min(linked);
    (1.0 - closed.min(linked) <= doubt * WORDING_DOUBT).then_some(Cut {
        mark: *mark,
        closing,
        connective,
        possible,
        confidence,
    })
}

/// The probabilities of a plain cut, and of one under a frame.
fn verdicts(parse: &Parse, mark: &Mark, before: &Before, model: &Parts, keys: &mut Vec<u32>) -> (f32, f32) {
    keys.clear();
    features::cut(parse, mark, before, &model.knowledge, keys);
    let shared = model.cut.add([0; ROW], keys);
    let mut scores = Vec::with_capacity(12);
    scores.extend((0..VERDICTS).map(|verdict| model.cut.logit(&shared, verdict)));
    cover::covers(parse, mark, before, &model.knowledge, keys, |keys| {
        scores.push(model.cut.logit(&model.cut.add(shared, keys), VERDICTS));
    });
    softmax(&mut scores);
    let (plain, framed) = (scores[Verdict::Cut as usize], scores[Verdict::Framed as usize]);
    if cover::is_out_of_frame(parse, mark, before) { (plain + framed, 0.0) } else { (plain, framed) }
}

fn plain_closing(parse: &Parse, mark: &Mark, model: &Parts, keys: &mut Vec<u32>) -> Option<(Closing, f32)> {
    if let Some(own) = mark.own_tense(parse) {
        return Some((close(parse, mark, own, parse.polite)?, 1.0));
    }
    keys.clear();
    tense::tense(parse, mark, &model.knowledge, keys);
    // Several tenses may be right, so each has a probability of its own.
    let scores: [f32; 4] = model.tense.logits(keys);
    let (tense, sure) = Tense::ALL.into_iter().zip(scores).max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some((close(parse, mark, tense, parse.polite)?, sigmoid(sure)))
}

fn connective(parse: &Parse, mark: &Mark, model: &Parts, keys: &mut Vec<u32>) -> (Option<&'static str>, f32) {
    let word = mark.ending.connective;
    // その後 tells only the time, so しかし or このため still stands before it.
    let only_dates = parse.bunsetsu[mark.next].class == Class::Time && mark.ending.after != After::Past;
    if word.is_empty() || parse.opens_with_link(mark.next) && !only_dates {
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
