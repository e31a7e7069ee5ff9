//! Turns sentences into examples for each network, by the runtime's own features.

use tanbun::training::{Analyser, Analysis, Contest, Eight, Knowledge, Place, VERDICTS};

use crate::corpus::{Cut, Labelled, Link, Mark};
use crate::net::{Example, Target};

/// A piece may span this many marks that were not cut.
const SKIPPED: usize = 3;
/// What such a piece counts for, and what a sentence of another kind of text does.
const MERGED_WEIGHT: f32 = 0.75;
const EXTRA_WEIGHT: f32 = 0.4;

/// A piece whose subject is among its candidates: the paper's task.
#[derive(Clone)]
pub struct Ranked {
    /// Its place among the subject examples.
    pub example: usize,
    /// Each candidate's eight features, and whether it is the subject.
    pub candidates: Vec<(Eight, bool)>,
}

#[derive(Default)]
pub struct Examples {
    pub cut: Vec<Example>,
    pub tense: Vec<Example>,
    pub link: Vec<Example>,
    pub subject: Vec<Example>,
    pub ranked: Vec<Ranked>,
}

impl Examples {
    pub fn labelled<'a>(
        analyser: &Analyser,
        sentences: impl IntoIterator<Item = &'a Labelled>,
        knowledge: &Knowledge,
    ) -> Self {
        let mut examples = Self::default();
        for gold in sentences {
            analyser.analyse(&gold.text, |analysis| {
                let marks = analysis.marks();
                for (index, &at) in marks.iter().enumerate() {
                    examples.place(gold, analysis, index, at, knowledge);
                    examples.pieces(gold, analysis, &marks, index, knowledge);
                }
            });
        }
        examples
    }

    /// A line's examples for a teacher to answer. Each target has the size of its answer, and says nothing yet.
    pub fn unlabelled(analyser: &Analyser, line: &str, knowledge: &Knowledge) -> Self {
        let mut examples = Self::default();
        let open = |size| Target::Taught(vec![0.0; size]);
        analyser.analyse(line, |analysis| {
            let marks = analysis.marks();
            for (from, &at) in marks.iter().enumerate() {
                let Place { cut, covers, tense, link } = analysis.place(from, knowledge);
                examples.cut.push(Example::new(cut, covers, open(VERDICTS.len()), vec![at]));
                examples.tense.extend(tense.map(|(keys, all)| Example::new(keys, vec![], open(all.len()), vec![at])));
                examples.link.extend(link.map(|(keys, _)| Example::new(keys, vec![], open(2), vec![at])));
                let closings = (from + 1..marks.len()).map(Some).take(2).chain([None]);
                for contest in closings.filter_map(|to| analysis.contest(from, to, knowledge)) {
                    let (target, places) = (open(contest.candidates.len() + 1), [&[at], &contest.ends[..]].concat());
                    examples.subject.push(Example::new(contest.shared, contest.options, target, places));
                }
            }
        });
        examples
    }

    /// Each network's examples, by its name.
    pub fn each(&mut self) -> [(&'static str, &mut Vec<Example>); 4] {
        [("cut", &mut self.cut), ("tense", &mut self.tense), ("link", &mut self.link), ("subject", &mut self.subject)]
    }

    fn place(&mut self, gold: &Labelled, analysis: &Analysis, index: usize, at: usize, knowledge: &Knowledge) {
        let place = analysis.place(index, knowledge);
        let marks: Vec<&Mark> = gold.marks_at(at).collect();
        let [cut, framed, keep] = VERDICTS;
        let verdict = |mark: &&Mark| match mark.cut {
            Cut::Yes | Cut::Either => cut,
            Cut::Framed => framed,
            Cut::No => keep,
        };
        let mut right = vec![false; VERDICTS.len()];
        marks.iter().map(verdict).chain(marks.is_empty().then_some(keep)).for_each(|verdict| right[verdict] = true);
        // A corpus that lists no endings does not tell frames either.
        let plain: Vec<_> = marks.iter().filter(|mark| verdict(mark) == cut && mark.endings.is_some()).collect();
        let weight = if gold.is_extra { EXTRA_WEIGHT } else { 1.0 };
        right[framed] |= right[cut] && plain.is_empty();
        right.resize(VERDICTS.len() + place.covers.len(), right[keep]);
        self.cut.push(Example { weight, ..Example::new(place.cut, place.covers, Target::OneOf(right), vec![at]) });

        let each = |features, right: Vec<bool>| {
            (!plain.is_empty()).then(|| Example::new(features, Vec::new(), Target::Each(right), vec![at]))
        };
        if let Some((features, closed)) = place.tense {
            let is_listed =
                |text: &Option<String>| text.as_ref().is_some_and(|text| plain.iter().any(|m| m.ends(text)));
            self.tense.extend(each(features, closed.iter().map(is_listed).collect()));
        }
        if let Some((features, word)) = place.link {
            let keeps = |added| plain.iter().filter_map(|mark| mark.link).any(|link| link.is_kept_by(added));
            self.link.extend(each(features, vec![keeps(Link::opening(word)), keeps(None)]));
        }
    }

    fn pieces(&mut self, gold: &Labelled, analysis: &Analysis, marks: &[usize], from: usize, knowledge: &Knowledge) {
        let ends = (from + 1..marks.len()).map(|to| (Some(to), marks[to])).chain([(None, analysis.bytes().end)]);
        let pieces = ends.map(|(to, end)| (to, gold.views(&(marks[from]..end)))).filter(|(_, views)| !views.is_empty());
        for (skipped, (to, views)) in pieces.take(1 + SKIPPED).enumerate() {
            let Some(Contest { shared, options, candidates, ends }) = analysis.contest(from, to, knowledge) else {
                continue;
            };
            let is_due = views.iter().all(|view| !view.needed.is_empty());
            let names = |phrase| {
                views.iter().any(|view| gold.names(phrase, if is_due { &view.needed } else { &view.acceptable }))
            };
            let mut right: Vec<bool> = candidates.iter().map(|(phrase, _)| names(phrase)).collect();
            let is_found = is_due && right.contains(&true);
            if is_found && skipped == 0 {
                let candidates = candidates.iter().zip(&right).map(|((_, eight), &right)| (*eight, right)).collect();
                self.ranked.push(Ranked { example: self.subject.len(), candidates });
            }
            // The last option is that nobody in the sentence is the subject.
            let unnamed = is_due || views.iter().all(|view| view.unnamed);
            right.resize(options.len() - 1, !unnamed);
            right.push(!is_found);
            let weight = if skipped == 0 { 1.0 } else { MERGED_WEIGHT };
            let weight = weight * if gold.is_extra { EXTRA_WEIGHT } else { 1.0 };
            let places = [&[marks[from]], &ends[..]].concat();
            self.subject.push(Example { weight, ..Example::new(shared, options, Target::OneOf(right), places) });
        }
    }
}
