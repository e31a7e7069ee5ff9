//! The paper's experiments on labelled data: its Table 2, accuracy over α, and the (log p, log q) plane.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::Serialize;
use strum::VariantArray;
use tanbun::Method;
use tanbun::training::Evaluation;

use crate::corpus::Labelled;
use crate::examples::Ranked;
use crate::fit::{self, Plane, accuracy};
use crate::score::Share;
use crate::train::Trainer;
use crate::validate::fold;

const FOLDS: usize = 4;
const ALPHA_STEPS: usize = 20;

#[derive(Default, Serialize)]
pub struct Report {
    /// By method: top-1 and top-2 on the training folds, then on the held-out fold.
    table: BTreeMap<String, [Share; 4]>,
    /// Top-1 of method 1, for α from 0 to 1 in equal steps.
    alpha: Vec<Share>,
    /// The constants of each fold.
    fitted: Vec<Evaluation>,
    /// The held-out predicates that only `hybrid` gets right, and those that only `ratio` does.
    discordant: [usize; 2],
    /// Every held-out candidate: log p, log q, and whether it is the subject.
    points: Vec<(f32, f32, bool)>,
}

pub fn experiments(trainer: &Trainer, sentences: &[Labelled]) -> Result<Report> {
    let pieces = |wanted| {
        let sentences = sentences.iter().filter(|sentence| fold(sentence, FOLDS) == wanted);
        trainer.examples(sentences).into_iter().filter_map(|example| example.ranked).collect()
    };
    let folds: Vec<Vec<Ranked>> = (0..FOLDS).map(pieces).collect();
    ensure!(folds.iter().all(|fold| !fold.is_empty()), "too few subjects to restore for {FOLDS} folds");
    let mut report = Report { alpha: vec![Share::default(); ALPHA_STEPS + 1], ..Report::default() };
    for held in 0..FOLDS {
        let seen = [&folds[..held], &folds[held + 1..]].concat().concat();
        let densities = fit::densities(&seen);
        let planes = |pieces: &[Ranked]| -> Vec<Plane> {
            pieces.iter().map(|piece| piece.plane(|_, eight| densities.paper(eight))).collect()
        };
        report.add(&planes(&seen), &planes(&folds[held]));
    }
    Ok(report)
}

impl Report {
    fn add(&mut self, seen: &[Plane], held: &[Plane]) {
        let fitted = fit::evaluation(seen);
        for &method in Method::VARIANTS {
            let row = self.table.entry(method.to_string()).or_default();
            for (share, (planes, top)) in row.iter_mut().zip([(seen, 1), (seen, 2), (held, 1), (held, 2)]) {
                *share += accuracy(&fitted, method, planes, top);
            }
        }
        for (step, share) in self.alpha.iter_mut().enumerate() {
            let alpha = step as f32 / ALPHA_STEPS as f32;
            *share += accuracy(&Evaluation { alpha, ..fitted }, Method::Ratio, held, 1);
        }
        for plane in held {
            let [hybrid, ratio] =
                [Method::Hybrid, Method::Ratio].map(|m| plane.right[fitted.rank(m, &plane.points)[0]]);
            self.discordant[usize::from(ratio)] += usize::from(hybrid != ratio);
            self.points.extend(plane.points.iter().zip(&plane.right).map(|(at, &right)| (at.log_p, at.log_q, right)));
        }
        self.fitted.push(fitted);
    }
}
