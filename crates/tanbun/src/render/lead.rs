//! A lead as it is written: a sentence of its own, and a connective that points back to it.

use std::ops::Range;

use super::{Break, Rewrite};
use crate::propose::lead::Lead;
use crate::{Edit, EditKind};

/// Adds the cut, unless there is an earlier one: then the lead does not reach back to the sentence's start.
pub(crate) fn lead(rewrite: &mut Rewrite, line: &str, lead: Lead, confidence: f32) {
    let Lead { closing, resume, connective, source, topic } = lead;
    if rewrite.touches(0..resume + 1) {
        return;
    }
    let edit = |kind, Range { start, end }, text| Edit { kind, start, end, text, confidence, cut_at: resume };
    let mut opening = format!("{connective}、");
    if let Some(source) = source {
        opening.extend([source, "、"]);
    }
    let mut ending = Vec::new();
    if let Some(topic) = topic {
        // The connective carries it, since a subject's edit could be undone without this one.
        opening.push_str(&line[topic.clone()]);
        ending.push(edit(EditKind::Connective, topic, String::new()));
    }
    ending.push(edit(EditKind::Ending, closing.from..resume, closing.text));
    rewrite.insert(vec![Break {
        at: resume,
        closing: ending,
        opening: vec![edit(EditKind::Connective, resume..resume, opening)],
        connective: Some(connective),
        ..Break::default()
    }]);
}
