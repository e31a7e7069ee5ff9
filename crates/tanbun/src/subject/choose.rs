//! Ranks a piece's candidates, and says how sure the first is.

use super::candidate::{Clause, candidates};
use super::context::Context;
use super::density::Point;
use super::evaluation::Method;
use crate::Model;
use crate::model::Ranking;
use crate::model::net::{ROW, softmax};
use crate::syntax::Parse;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ranked {
    pub bunsetsu: usize,
    pub point: Point,
    /// That this is the subject, and that the piece lacks it.
    pub confidence: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Choice {
    /// Best first.
    pub ranked: Vec<Ranked>,
    /// That the subject is among the candidates, whichever it is.
    pub missing: f32,
}

pub(crate) fn choose(parse: &Parse, clause: &Clause, model: &Model, method: Method) -> Choice {
    let parts = &*model.parts;
    let candidates = candidates(parse, clause, &parts.knowledge);
    let context = Context::new(parse, clause, &parts.knowledge);
    let mut keys = Vec::with_capacity(32);
    context.piece(&mut keys);
    let shared = parts.subject.add([0; ROW], &keys);
    let mut logit = |features: &dyn Fn(&mut Vec<u32>)| {
        keys.clear();
        features(&mut keys);
        parts.subject.logit(&parts.subject.add(shared, &keys), 0)
    };
    let mut scores = Vec::with_capacity(candidates.len() + 4);
    scores.extend(candidates.iter().map(|candidate| logit(&|out| context.candidate(candidate, out))));
    scores.extend(clause.own_phrases(parse).map(|phrase| logit(&|out| context.own_phrase(phrase, out))));
    scores.push(logit(&|out| context.nobody(out)));
    softmax(&mut scores);

    let missing = scores[..candidates.len()].iter().sum();
    let point = |i: usize| match model.ranking {
        Ranking::Paper => parts.densities.paper(&candidates[i].eight),
        Ranking::News => parts.densities.news(&candidates[i].eight, &scores[..candidates.len()], i),
    };
    let points: Vec<Point> = (0..candidates.len()).map(point).collect();
    let ranked = |i: usize| Ranked { bunsetsu: candidates[i].bunsetsu, point: points[i], confidence: scores[i] };
    Choice { ranked: model.evaluation().rank(method, &points).into_iter().map(ranked).collect(), missing }
}
