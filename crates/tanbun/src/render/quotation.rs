//! A divided quotation as it is written: each part within brackets of its own.

use std::ops::Range;

use super::{Break, Rewrite};
use crate::propose::quotation::{Attribution, Division, Quotation};
use crate::{Edit, EditKind};

/// Adds the divisions, unless a cut is in their way. No edit depends on a cut, so either can be undone alone.
pub(crate) fn quotation(
    rewrite: &mut Rewrite,
    line: &str,
    quotation: &Quotation,
    attribution: &Attribution,
    confidence: f32,
) {
    let (mut verb, end) = match attribution {
        Attribution::Unchanged => ("", quotation.bytes.end),
        Attribution::Moved(bytes) => (line[bytes.clone()].trim_start(), bytes.end),
        Attribution::Added(verb) => (verb.as_str(), quotation.bytes.end),
    };
    if rewrite.touches(quotation.bytes.start..end) {
        return;
    }
    let cut_at = quotation.divisions[0].gap.end;
    let edit = |Range { start, end }, text| Edit { kind: EditKind::Quotation, start, end, text, confidence, cut_at };
    let mut breaks = Vec::new();
    for Division { gap, brackets } in &quotation.divisions {
        let mut made = Break { at: gap.end, ..Break::default() };
        if let Some((opening, closing)) = brackets {
            let start = if verb.is_empty() { gap.start } else { before_full_stop(&line[..gap.start]) };
            made.closing.push(edit(start..gap.start, format!("{closing}{verb}")));
            made.opening.push(edit(gap.end..gap.end, opening.to_string()));
        } else {
            let comma = gap.start..gap.start + line[gap.clone()].trim_end().len();
            if !comma.is_empty() || !verb.is_empty() {
                made.closing.push(edit(comma, verb.into()));
            }
        }
        breaks.push(made);
        verb = "";
    }
    if let (Attribution::Moved(bytes), Some(last)) = (attribution, breaks.last_mut()) {
        last.opening.push(edit(bytes.clone(), String::new()));
    }
    rewrite.insert(breaks);
}

/// A quoted sentence drops its full stop before と, but keeps ！, ？ and a run of stops.
fn before_full_stop(text: &str) -> usize {
    const FULL_STOPS: [char; 3] = ['。', '｡', '．'];
    text.strip_suffix(FULL_STOPS).filter(|words| !words.ends_with(FULL_STOPS)).unwrap_or(text).len()
}
