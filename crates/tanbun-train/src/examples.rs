//! Gives each question of a sentence its target: from labels, or from a teacher's answers.

use tanbun::training::{Answers, Asked, Choice, Eight, Kind, Knowledge, Sheet};

use crate::corpus::{Cut, Labelled, Link, Mark};
use crate::labels::View;
use crate::net::Target;

/// A labelled piece may span this many marks that were not cut.
const SKIPPED: usize = 3;
/// What such a piece counts for, and what a sentence of another kind of text does.
const MERGED_WEIGHT: f32 = 0.75;
const EXTRA_WEIGHT: f32 = 0.4;

/// A question with its right answers.
pub struct Example {
    pub asked: Asked,
    pub target: Target,
    pub weight: f32,
    /// For a piece whose subject is among its candidates, which is the paper's task.
    pub ranked: Option<Ranked>,
}

/// Each candidate's eight features, and whether it is the subject.
#[derive(Clone)]
pub struct Ranked(pub Vec<(Eight, bool)>);

/// The questions that a teacher is asked: those of each mark, and of the pieces that it most likely opens.
pub fn questions(sheet: &Sheet, knowledge: &Knowledge) -> Vec<Asked> {
    let (marks, mut asked) = (sheet.marks().len(), Vec::new());
    for from in 0..marks {
        asked.extend(sheet.about_mark(from, knowledge));
        let ends = (from + 1..marks).map(Some).take(2).chain([None]);
        asked.extend(ends.filter_map(|to| sheet.about_piece(from, to, knowledge)));
    }
    asked
}

pub fn labelled(sheet: &Sheet, gold: &Labelled, knowledge: &Knowledge) -> Vec<Example> {
    let (marks, mut examples) = (sheet.marks(), Vec::new());
    let weight = if gold.is_extra { EXTRA_WEIGHT } else { 1.0 };
    for (from, &at) in marks.iter().enumerate() {
        let labels: Vec<&Mark> = gold.marks_at(at).collect();
        for asked in sheet.about_mark(from, knowledge) {
            let target = mark_target(&asked.answers, &labels);
            examples.extend(target.map(|target| Example { asked, target, weight, ranked: None }));
        }
        let ends = (from + 1..marks.len()).map(|to| (Some(to), marks[to])).chain([(None, sheet.bytes().end)]);
        let pieces = ends.map(|(to, end)| (to, gold.views(&(at..end)))).filter(|(_, views)| !views.is_empty());
        for (skipped, (to, views)) in pieces.take(1 + SKIPPED).enumerate() {
            let Some(asked) = sheet.about_piece(from, to, knowledge) else { continue };
            let (target, ranked) = subject_target(&asked.answers, gold, &views);
            let (weight, ranked) = if skipped == 0 { (weight, ranked) } else { (weight * MERGED_WEIGHT, None) };
            examples.push(Example { asked, target, weight, ranked });
        }
    }
    examples
}

fn mark_target(answers: &Answers, labels: &[&Mark]) -> Option<Target> {
    let is_plain = |mark: &&Mark| matches!(mark.cut, Cut::Yes | Cut::Either);
    let worded: Vec<&Mark> = labels.iter().copied().filter(|mark| is_plain(mark) && mark.endings.is_some()).collect();
    match answers {
        Answers::Cut => {
            let has = |cut| labels.iter().any(|mark| mark.cut == cut);
            let plain = labels.iter().any(is_plain);
            // A corpus that lists no endings does not tell frames either.
            let framed = has(Cut::Framed) || plain && worded.is_empty();
            Some(Target::OneOf(vec![plain, framed, labels.is_empty() || has(Cut::No)]))
        }
        Answers::Tense { alone: closed, .. } if !worded.is_empty() => {
            let is_listed = |text: &Option<String>| text.as_ref().is_some_and(|it| worded.iter().any(|m| m.ends(it)));
            Some(Target::Each(closed.iter().map(is_listed).collect()))
        }
        Answers::Tense { framed, .. } => {
            let is_listed = |text: &str| labels.iter().any(|mark| mark.cut == Cut::Framed && mark.frames(text));
            let right: Vec<bool> = framed.iter().map(|text| text.as_deref().is_some_and(is_listed)).collect();
            right.contains(&true).then_some(Target::Each(right))
        }
        Answers::Link(word) if !worded.is_empty() => {
            let keeps = |added| worded.iter().filter_map(|mark| mark.link).any(|link| link.is_kept_by(added));
            Some(Target::Each(vec![keeps(Link::opening(word)), keeps(None)]))
        }
        _ => None,
    }
}

fn subject_target(answers: &Answers, gold: &Labelled, views: &[View]) -> (Target, Option<Ranked>) {
    let Answers::Subject(choices) = answers else { unreachable!("a piece is asked about its subject") };
    let is_due = views.iter().all(|view| !view.needed.is_empty());
    let is_unnamed = is_due || views.iter().all(|view| view.unnamed);
    let (mut right, mut candidates) = (Vec::new(), Vec::new());
    let is_found = |candidates: &[(Eight, bool)]| is_due && candidates.iter().any(|&(_, names)| names);
    for choice in choices {
        right.push(match choice {
            Choice::Candidate(phrase, eight) => {
                let heads = views.iter().map(|view| if is_due { &view.needed } else { &view.acceptable });
                let names = heads.into_iter().any(|heads| gold.names(phrase, heads));
                candidates.push((*eight, names));
                names
            }
            Choice::Own => !is_unnamed,
            Choice::Nobody => !is_found(&candidates),
        });
    }
    (Target::OneOf(right), is_found(&candidates).then_some(Ranked(candidates)))
}

impl Example {
    pub fn is(&self, kind: Kind) -> bool {
        self.asked.kind == kind
    }
}
