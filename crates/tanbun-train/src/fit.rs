//! The paper's densities, and the constants of its evaluation functions.

use tanbun::Method;
use tanbun::training::{Densities, Eight, Evaluation, Line, Point};

use crate::examples::Ranked;
use crate::score::Share;

/// One predicate's candidates in the (log p, log q) plane.
#[derive(Clone)]
pub struct Plane {
    pub points: Vec<Point>,
    pub right: Vec<bool>,
}

impl Ranked {
    pub fn plane(&self, point: impl Fn(usize, &Eight) -> Point) -> Plane {
        let points = self.0.iter().enumerate().map(|(i, (eight, _))| point(i, eight)).collect();
        Plane { points, right: self.0.iter().map(|&(_, right)| right).collect() }
    }
}

pub fn densities(pieces: &[Ranked]) -> Densities {
    let pairs = |wanted| -> Vec<_> {
        pieces.iter().flat_map(|piece| &piece.0).filter(|pair| pair.1 == wanted).map(|pair| pair.0).collect()
    };
    Densities::estimate(&pairs(true), &pairs(false))
}

/// The share of predicates whose subject is among the first `top`.
pub fn accuracy(evaluation: &Evaluation, method: Method, planes: &[Plane], top: usize) -> Share {
    let mut share = Share::default();
    for plane in planes {
        share.count(evaluation.rank(method, &plane.points).iter().take(top).any(|&i| plane.right[i]));
    }
    share
}

/// α is the paper's 0.5. Of equally good values of t_d the lowest wins, which overrules method 1 least.
pub fn evaluation(planes: &[Plane]) -> Evaluation {
    let base = Evaluation { alpha: 0.5, t_d: -40.0, subjects: line(planes, true), others: line(planes, false) };
    let trials = (0..=40).map(|step| Evaluation { t_d: -(step as f32), ..base });
    trials.max_by_key(|trial| accuracy(trial, Method::Hybrid, planes, 1).hits).unwrap_or(base)
}

/// Least squares of log p on log q.
fn line(planes: &[Plane], subjects: bool) -> Line {
    let all = planes.iter().flat_map(|plane| plane.points.iter().zip(&plane.right));
    let points: Vec<&Point> = all.filter(|(_, right)| **right == subjects).map(|(point, _)| point).collect();
    let mean = |of: &dyn Fn(&Point) -> f32| points.iter().map(|p| of(p)).sum::<f32>() / points.len().max(1) as f32;
    let (x, y) = (mean(&|point| point.log_q), mean(&|point| point.log_p));
    let slope = mean(&|p| (p.log_q - x) * (p.log_p - y)) / mean(&|p| (p.log_q - x).powi(2)).max(1e-6);
    Line { slope, intercept: y - slope * x }
}
