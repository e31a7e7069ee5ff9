//! The quality figures of a splitter on labelled sentences. `docs/quality.md` defines each.

use std::fmt;

use tanbun::{Analysis, Piece, Splitter};

use crate::corpus::{Cut, Labelled, Link, clause_start};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray, strum::EnumCount)]
#[strum(serialize_all = "snake_case")]
pub enum Figure {
    FramesLost,
    CutPrecision,
    SubjectPrecision,
    Ending,
    Link,
    Clean,
    CutRecall,
    SubjectRecall,
    Top1,
    Top2,
    FrameRecall,
    Done,
    StillLong,
}

/// A sentence of so many characters is long.
const LONG: usize = 80;

/// So many of so many.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
#[serde(into = "[usize; 2]")]
pub struct Share {
    pub hits: usize,
    pub total: usize,
}

impl From<Share> for [usize; 2] {
    fn from(share: Share) -> Self {
        [share.hits, share.total]
    }
}

impl Share {
    pub fn count(&mut self, hit: bool) {
        *self += Self { hits: hit.into(), total: 1 };
    }
}

impl std::ops::AddAssign for Share {
    fn add_assign(&mut self, other: Self) {
        *self = Self { hits: self.hits + other.hits, total: self.total + other.total };
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { total: 0, .. } => write!(f, "–"),
            Self { hits, total } => write!(f, "{:.1} ({hits}/{total})", 100.0 * hits as f64 / total as f64),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Score {
    pub shares: [Share; <Figure as strum::EnumCount>::COUNT],
    /// Each sentence with a fault or an omission, for a person to read.
    pub errors: Vec<String>,
    wrong: Vec<Figure>,
}

impl Score {
    pub fn of(splitter: &Splitter, sentences: &[Labelled]) -> Self {
        let mut score = Self::default();
        sentences.iter().for_each(|sentence| score.add(splitter, sentence));
        score
    }

    pub fn share(&self, figure: Figure) -> Share {
        self.shares[figure as usize]
    }

    /// The splitter must explain, or no candidate is ranked.
    pub fn add(&mut self, splitter: &Splitter, gold: &Labelled) {
        let analysis = splitter.analyse(&gold.text);
        if gold.text.chars().count() >= LONG {
            let is_long = |piece: &Piece| piece.text.trim().chars().count() >= LONG;
            self.shares[Figure::StillLong as usize].count(analysis.pieces.iter().any(is_long));
        }
        let mut pieces = clauses(analysis, gold);
        let bounds: Vec<usize> = pieces.iter().skip(1).map(|piece| clause_start(&gold.text, piece.start)).collect();
        for (i, &at) in bounds.iter().enumerate() {
            (pieces[i].end, pieces[i + 1].start) = (at, at);
        }
        pieces.array_windows().for_each(|[closed, next]| self.cut(gold, closed, next));
        pieces.iter().for_each(|piece| self.subject(gold, piece));
        if pieces.len() > 1 {
            let is_fault = |figure: &Figure| (*figure as usize) < Figure::Clean as usize;
            self.shares[Figure::Clean as usize].count(!self.wrong.iter().any(is_fault));
        }
        let mut places: Vec<usize> = gold.labellings.iter().flat_map(|l| &l.marks).map(|mark| mark.at).collect();
        places.sort_unstable();
        places.dedup();
        let all_are = |cut| places.iter().filter(move |&&at| gold.marks_at(at).all(|mark| mark.cut == cut));
        for at in all_are(Cut::Framed) {
            let is_repeated = |piece: &Piece| piece.end == *at && gold.marks_at(*at).any(|mark| mark.ends(&piece.text));
            self.shares[Figure::FrameRecall as usize].count(pieces.iter().any(is_repeated));
        }
        all_are(Cut::Yes).for_each(|at| self.judge(Figure::CutRecall, bounds.contains(at)));
        if all_are(Cut::Yes).next().is_some() {
            let is_done = self.wrong.iter().all(|figure| matches!(figure, Figure::Top1 | Figure::Top2));
            self.shares[Figure::Done as usize].count(is_done);
        }
        if !self.wrong.is_empty() {
            let wrong: Vec<String> = self.wrong.drain(..).map(|figure| figure.to_string()).collect();
            let texts: Vec<&str> = pieces.iter().map(|piece| piece.text.as_str()).collect();
            self.errors.push(format!("{} {}\n  {}\n  {}", gold.id, wrong.join(", "), gold.text, texts.join(" / ")));
        }
    }

    fn judge(&mut self, figure: Figure, right: bool) {
        self.shares[figure as usize].count(right != (figure == Figure::FramesLost));
        self.wrong.extend((!right).then_some(figure));
    }

    fn cut(&mut self, gold: &Labelled, before: &Piece, after: &Piece) {
        let marks = || gold.marks_at(after.start);
        let allowing: Vec<_> = marks()
            .filter(|mark| mark.cut != Cut::No && (mark.cut != Cut::Framed || mark.ends(&before.text)))
            .collect();
        self.judge(Figure::FramesLost, !allowing.is_empty() || marks().all(|mark| mark.cut != Cut::Framed));
        self.judge(Figure::CutPrecision, !allowing.is_empty());
        if allowing.first().is_some_and(|mark| mark.endings.is_some()) {
            self.judge(Figure::Ending, allowing.iter().any(|mark| mark.ends(&before.text)));
            let added = after.connective.as_deref().and_then(Link::opening);
            let own = Link::opening(&gold.text[after.start..]);
            let kept = allowing.iter().filter_map(|mark| mark.link).any(|link| link.is_kept_by(added));
            self.judge(Figure::Link, added.is_none() && own.is_some() || kept && (added.is_none() || added != own));
        }
    }

    fn subject(&mut self, gold: &Labelled, piece: &Piece) {
        let views = gold.views(&(piece.start..piece.end));
        if views.is_empty() {
            return;
        }
        let inserted = piece.subject.as_ref().map(|subject| subject.start..subject.end);
        let right = inserted.map(|phrase| views.iter().any(|view| gold.names(&phrase, &view.acceptable)));
        if let Some(right) = right {
            self.judge(Figure::SubjectPrecision, right);
        }
        if piece.start > 0 && views.iter().all(|view| !view.needed.is_empty()) {
            let is_needed =
                |c: &tanbun::Candidate| views.iter().any(|view| gold.names(&(c.start..c.end), &view.needed));
            let rank = piece.candidates.iter().position(is_needed);
            self.judge(Figure::SubjectRecall, right == Some(true));
            self.judge(Figure::Top1, rank == Some(0));
            self.judge(Figure::Top2, matches!(rank, Some(0 | 1)));
        }
    }
}

/// The pieces, joined again at the boundaries of which labels say nothing: those of sentences, quotations and leads.
fn clauses(analysis: Analysis, gold: &Labelled) -> Vec<Piece> {
    let mut joined: Vec<Piece> = Vec::new();
    for piece in analysis.pieces {
        let is_labelled = analysis.marks.iter().any(|mark| mark.cut && mark.at == piece.start)
            && !piece.edits.iter().any(|edit| edit.kind == tanbun::EditKind::Quotation && edit.cut_at == piece.start)
            || gold.marks_at(clause_start(&gold.text, piece.start)).any(|mark| mark.cut != Cut::No);
        match joined.last_mut() {
            Some(last) if !is_labelled => {
                last.text += &piece.text;
                last.end = piece.end;
            }
            _ => joined.push(piece),
        }
    }
    joined
}
