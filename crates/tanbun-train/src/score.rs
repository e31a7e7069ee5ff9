//! The quality figures of a splitter on labelled sentences. `docs/quality.md` defines each.

use std::fmt;

use tanbun::{Piece, Splitter};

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
}

/// So many of so many.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Share(pub usize, pub usize);

impl Share {
    pub fn count(&mut self, hit: bool) {
        *self = Self(self.0 + usize::from(hit), self.1 + 1);
    }
}

impl std::ops::AddAssign for Share {
    fn add_assign(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1);
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(_, 0) => write!(f, "–"),
            Self(hits, total) => write!(f, "{:.1} ({hits}/{total})", 100.0 * hits as f64 / total as f64),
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
    /// The splitter must explain, or no candidate is ranked.
    pub fn add(&mut self, splitter: &Splitter, gold: &Labelled) {
        let mut pieces: Vec<Piece> = splitter.split(&gold.text);
        let bounds: Vec<usize> = pieces.iter().skip(1).map(|piece| clause_start(&gold.text, piece.start)).collect();
        for (i, &at) in bounds.iter().enumerate() {
            (pieces[i].end, pieces[i + 1].start) = (at, at);
        }
        pieces.windows(2).for_each(|pair| self.cut(gold, &pair[0], &pair[1]));
        pieces.iter().for_each(|piece| self.subject(gold, piece));
        if pieces.len() > 1 {
            let is_fault = |figure: &Figure| (*figure as usize) < Figure::Clean as usize;
            self.shares[Figure::Clean as usize].count(!self.wrong.iter().any(is_fault));
        }
        let mut places: Vec<usize> = gold.labellings.iter().flat_map(|l| &l.marks).map(|mark| mark.at).collect();
        places.sort_unstable();
        places.dedup();
        for at in places.into_iter().filter(|&at| gold.marks_at(at).all(|mark| mark.cut == Cut::Yes)) {
            self.judge(Figure::CutRecall, bounds.contains(&at));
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
