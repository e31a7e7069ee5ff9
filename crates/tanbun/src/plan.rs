//! Decides cuts and subjects together, and turns them into edits.

use crate::Options;
use crate::piece::{Candidate, Edit, EditKind, Subject};
use crate::split::{Cut, vary};
use crate::subject::phrase::{Phrase, phrase};
use crate::subject::{Choice, Clause, choose, guard};
use crate::syntax::Parse;

/// The share of the allowed doubt that a cut may use if it leaves a predicate without its subject,
/// since the translator will then invent one.
const STRANDING_DOUBT: f32 = 0.35;

/// One cut as it is written: the end of one piece and the opening of the next.
#[derive(Debug)]
pub(crate) struct Break {
    /// The byte of the line at which the next piece starts.
    pub at: usize,
    pub ending: Edit,
    pub opening: Vec<Edit>,
    pub connective: Option<&'static str>,
    pub subject: Option<Subject>,
    pub candidates: Vec<Candidate>,
}

/// A cut that will be made, with the subject of the piece after it.
struct Kept {
    cut: Cut,
    subject: Option<(Phrase, f32)>,
    choice: Choice,
}

pub(crate) fn breaks(parse: &Parse, cuts: Vec<Cut>, options: &Options) -> Vec<Break> {
    let mut kept: Vec<Kept> = Vec::with_capacity(cuts.len());
    // From the last cut to the first, since a cut that is given up lengthens the piece before it.
    for cut in cuts.into_iter().rev() {
        let clause = Clause::new(parse, cut.mark, kept.last().map(|later| later.cut.mark));
        // A predicate alone is no sentence: …を認めた。謝罪した。
        let Some(clause) = clause.filter(|clause| clause.predicate > clause.bunsetsu.start) else { continue };
        let is_open = !guard::is_complete(parse, &clause);
        let choice = (is_open || options.explain).then(|| choose(parse, &clause, &options.model, options.method));
        let choice = choice.unwrap_or_default();
        let subject = restored(parse, &clause, &choice, options).filter(|_| is_open);
        let strands = is_open && subject.is_none() && choice.missing > 0.5;
        if !strands || 1.0 - cut.possible <= (1.0 - options.min_confidence) * STRANDING_DOUBT {
            kept.push(Kept { cut, subject, choice });
        }
    }
    let mut opening = parse.sentence.text().trim_start();
    let write_next = |mut kept: Kept| {
        kept.cut.connective = kept.cut.connective.map(|word| vary(word, opening));
        opening = kept.cut.connective.unwrap_or(&parse.line()[kept.cut.mark.resume..]);
        write(parse, kept, options)
    };
    kept.into_iter().rev().map(write_next).collect()
}

fn restored(parse: &Parse, clause: &Clause, choice: &Choice, options: &Options) -> Option<(Phrase, f32)> {
    let first = choice.ranked.first().filter(|first| first.confidence >= options.min_confidence)?;
    let phrase = phrase(parse, first.bunsetsu);
    let is_safe = phrase.repeatable && !guard::forbids(parse, clause, first.bunsetsu);
    is_safe.then_some((phrase, first.confidence))
}

fn write(parse: &Parse, Kept { cut, subject, choice }: Kept, options: &Options) -> Break {
    let Cut { mark, mut closing, connective, confidence, .. } = cut;
    closing.text.push(if parse.sentence.text().trim_end().ends_with('．') { '．' } else { '。' });
    let insert = |kind, at, text, confidence| Edit { kind, start: at, end: at, text, confidence, cut_at: mark.resume };
    let mut opening = Vec::new();
    if let Some(word) = connective {
        opening.push(insert(EditKind::Connective, mark.resume, [word, "、"].concat(), confidence));
    }
    if let Some((phrase, confidence)) = &subject {
        // A connective of the piece's own stays first: その後、政府は…
        let own = &parse.bunsetsu[mark.next];
        let after_link = parse.opens_with_link(mark.next) && own.comma && mark.next + 1 < parse.bunsetsu.len();
        let at = if after_link { parse.bytes(own.tokens.clone()).end } else { mark.resume };
        opening.push(insert(EditKind::Subject, at, [&phrase.text, "は"].concat(), *confidence));
    }
    let explained = choice.ranked.iter().filter(|_| options.explain).zip(1..).map(|(ranked, rank)| {
        let Phrase { bytes, text, .. } = phrase(parse, ranked.bunsetsu);
        let (log_p, log_q) = (ranked.point.log_p, ranked.point.log_q);
        Candidate { text, start: bytes.start, end: bytes.end, rank, log_p, log_q, confidence: ranked.confidence }
    });
    Break {
        at: mark.resume,
        ending: Edit {
            kind: EditKind::Ending,
            start: closing.from,
            end: mark.resume,
            text: closing.text,
            confidence,
            cut_at: mark.resume,
        },
        opening,
        connective,
        subject: subject.map(|(Phrase { bytes, text, .. }, confidence)| Subject {
            text,
            start: bytes.start,
            end: bytes.end,
            confidence,
        }),
        candidates: explained.collect(),
    }
}
