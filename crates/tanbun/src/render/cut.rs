//! A cut as it is written: the end of one piece and the opening of the next.

use super::{Break, Rewrite};
use crate::decide::{Cut, Decision};
use crate::propose::{Phrase, phrase, vary};
use crate::syntax::{Parse, Role};
use crate::{Candidate, Edit, EditKind, Outcome, Subject};

pub(crate) fn cuts(parse: &Parse, decision: Decision, explain: bool) -> Rewrite {
    let mut rewrite = Rewrite::default();
    for (mark, confidence) in decision.refused {
        let reason = Some(confidence.limit);
        rewrite.outcomes.push(Outcome { at: mark.resume, cut: false, confidence: confidence.shown(), reason });
    }
    let mut opening = parse.sentence.text().trim_start();
    for mut cut in decision.cuts {
        let at = cut.mark.resume;
        rewrite.outcomes.push(Outcome { at, cut: true, confidence: cut.confidence.shown(), reason: None });
        cut.closed.connective = cut.closed.connective.map(|word| vary(word, opening));
        opening = cut.closed.connective.unwrap_or(&parse.line()[at..]);
        let candidates = if explain { candidates(parse, &cut) } else { Vec::new() };
        rewrite.breaks.push(Break { candidates, ..write(parse, cut) });
    }
    rewrite.outcomes.sort_by_key(|outcome| outcome.at);
    rewrite
}

fn write(parse: &Parse, Cut { mark, closed, opened, confidence }: Cut) -> Break {
    let (at, confidence) = (mark.resume, confidence.shown());
    let edit = move |kind, start, end, text| Edit { kind, start, end, text, confidence, cut_at: at };
    let mut ending = closed.closing.text;
    ending.push(if parse.sentence.text().trim_end().ends_with('．') { '．' } else { '。' });
    let closing = vec![edit(EditKind::Ending, closed.closing.from, at, ending)];
    let mut made = Break { at, closing, connective: closed.connective, ..Break::default() };
    if let Some(word) = closed.connective {
        made.opening.push(edit(EditKind::Connective, at, at, [word, "、"].concat()));
    }
    // A connective of the piece's own stays first: その後、政府は…
    let own = &parse.bunsetsu[mark.next];
    let after_link = parse.opens_with_link(mark.next)
        && (own.comma || own.role == Role::Conjunction)
        && mark.next + 1 < parse.bunsetsu.len();
    let at = if after_link { parse.bytes(own.tokens.clone()).end } else { at };
    if let Some(source) = opened.source {
        let source = parse.line()[source].trim_end_matches(|c: char| "、，,".contains(c) || c.is_whitespace());
        made.opening.push(edit(EditKind::Source, at, at, [source, "、"].concat()));
    }
    if let Some((Phrase { bytes, text, .. }, confidence)) = opened.subject {
        made.opening.push(Edit {
            confidence,
            ..edit(EditKind::Subject, at, at, [text.as_str(), if opened.has_topic { "は、" } else { "は" }].concat())
        });
        made.subject = Some(Subject { text, start: bytes.start, end: bytes.end, confidence });
    }
    made
}

fn candidates(parse: &Parse, cut: &Cut) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (ranked, rank) in cut.opened.ranked.iter().zip(1..) {
        let Phrase { bytes, text, .. } = phrase(parse, ranked.bunsetsu);
        let (log_p, log_q, confidence) = (ranked.score.point.log_p, ranked.score.point.log_q, ranked.score.probability);
        candidates.push(Candidate { text, start: bytes.start, end: bytes.end, rank, log_p, log_q, confidence });
    }
    candidates
}
