//! Whether the clause before a mark can stand alone, and with what ending and connective.

use super::{Confidence, Decider, guard};
use crate::Reason;
use crate::morph::Class;
use crate::propose::{
    After, Before, Closing, FrameKind, Mark, Repeatable, Speaker, Tense, close, dated, ends_in_hearsay,
    is_out_of_frame, is_venue,
};
use crate::score::{CutScores, Scorer};
use crate::syntax::{Bunsetsu, Scope};

/// From this probability of a frame on, the clause is cut under it or not at all.
const FRAME_IN_DOUBT: f32 = 0.2;
/// The same for hearsay, which takes little from a fact.
const HEARSAY_IN_DOUBT: f32 = 0.05;
/// The share of the doubt that remains after a clause that only says where somebody spoke. Labels allow all such cuts.
const AFTER_VENUE: f32 = 0.5;

/// A dated clause may still take another form of the same time, if the model is this sure of it: 昨年就任している.
const SURE_TENSE: f32 = 0.9;

/// The share of the doubt about a tense that remains if the predicate under the frame has it too.
const AGREED_TENSE: f32 = 0.3;

/// A clause as a sentence of its own.
pub(crate) struct Closed {
    pub closing: Closing,
    pub connective: Option<&'static str>,
    /// The bunsetsu that a repeated frame needs as its subject: 同社 in 同社は…すると発表した.
    pub speaker: Option<usize>,
    pub confidence: Confidence,
}

impl<S: Scorer> Decider<'_, S> {
    pub(super) fn close(&self, mark: &Mark) -> Result<Closed, Confidence> {
        let threshold = self.settings.min_confidence;
        let mut scores = self.verdict(mark);
        if is_venue(&self.questions.parse, mark) {
            scores = CutScores { plain: 1.0 - (1.0 - scores.plain - scores.framed) * AFTER_VENUE, framed: 0.0 };
        }
        Confidence::of(Reason::UnsureCut, 1.0 - scores.plain - scores.framed).reaching(threshold)?;
        self.pass(guard::ANY_CUT, mark)?;
        let mut closed = match self.frame(mark, scores.framed)? {
            Some(frame) => self.framed(mark, &frame, scores)?,
            None => self.plain(mark, scores)?,
        };
        let (connective, sure) = self.connective(mark);
        closed.connective = connective;
        closed.confidence =
            closed.confidence.min(Confidence::of(Reason::UnsureLink, 1.0 - sure)).reaching(threshold)?;
        Ok(closed)
    }

    fn pass(&self, guards: &[guard::Guard], mark: &Mark) -> Result<(), Confidence> {
        let objection = guard::objection(guards, &self.questions.parse, mark, self.settings.lifted);
        objection.map_or(Ok(()), |reason| Err(Confidence::refused(reason)))
    }

    fn plain(&self, mark: &Mark, CutScores { plain, framed }: CutScores) -> Result<Closed, Confidence> {
        let parse = &self.questions.parse;
        self.pass(guard::PLAIN_CUT, mark)?;
        let (tense, worded) = self.tense(mark);
        let confidence =
            Confidence::of(Reason::UnsureCut, 1.0 - plain).min(Confidence::of(Reason::UnsureFrame, framed));
        let closing = close(parse, mark, tense, parse.polite).ok_or(Confidence::refused(Reason::NoEnding))?;
        Ok(Closed { closing, connective: None, speaker: None, confidence: confidence.min(worded) })
    }

    /// The frame to repeat, given the probability that the clause is under one.
    fn frame(&self, mark: &Mark, framed: f32) -> Result<Option<Repeatable>, Confidence> {
        let parse = &self.questions.parse;
        if framed > FRAME_IN_DOUBT {
            return Repeatable::find(parse, mark).map(Some).ok_or(Confidence::refused(Reason::Frame));
        }
        // One event runs on into the next, and no source says whose account it is: 停車し、遅れが出たということです.
        let runs_on = || {
            let is_new_story = |b: &Bunsetsu| b.is_topic() && b.may_act() || b.scope == Scope::Conjoined;
            parse.source.is_none()
                && mark.own_tense(parse).is_none()
                && !parse.bunsetsu[mark.next..].iter().any(is_new_story)
        };
        let is_in_doubt = framed > HEARSAY_IN_DOUBT || ends_in_hearsay(parse) && runs_on();
        Ok(is_in_doubt
            .then(|| Repeatable::find(parse, mark))
            .flatten()
            .filter(|frame| frame.kind == FrameKind::Hearsay))
    }

    fn framed(
        &self,
        mark: &Mark,
        frame: &Repeatable,
        CutScores { plain, framed }: CutScores,
    ) -> Result<Closed, Confidence> {
        let (parse, refused) = (&self.questions.parse, Confidence::refused(Reason::Frame));
        let speaker = match frame.speaker(parse, mark) {
            Speaker::Nobody => None,
            Speaker::Named(speaker) => Some(speaker),
            Speaker::Unclear => return Err(refused),
        };
        let (mut tense, mut worded) = self.tense(mark);
        // A wrong time would make a plan a fact, so the model and the predicate under the frame must agree on it.
        if let Some(shared) = frame.shared_tense(parse, mark).filter(|_| mark.own_tense(parse).is_none()) {
            if tense == shared {
                worded = Confidence::of(Reason::UnsureTense, (1.0 - worded.value) * AGREED_TENSE);
            } else if frame.is_wish(parse) {
                (tense, worded) = (shared, Confidence::CERTAIN);
            } else if tense.is_past() != shared.is_past() {
                return Err(Confidence::refused(Reason::Frame));
            }
        }
        let closing = frame.close(parse, mark, tense).ok_or(refused)?;
        // A frame that was not needed makes a fact a plan or a claim, which is less grave than the reverse.
        let needless =
            Confidence::of(Reason::NeedlessFrame, if frame.kind == FrameKind::Hearsay { 0.0 } else { plain });
        let confidence = Confidence::of(Reason::UnsureCut, 1.0 - plain - framed).min(needless);
        Ok(Closed { closing, connective: None, speaker, confidence: confidence.min(worded) })
    }

    /// A frame that cannot reach the clause is no reason to leave it.
    pub(crate) fn verdict(&self, mark: &Mark) -> CutScores {
        let (parse, scores) = (&self.questions.parse, self.scorer.cut(mark));
        if mark.later_frame(parse).is_some() && is_out_of_frame(parse, mark, &Before::new(parse, mark)) {
            CutScores { plain: scores.plain + scores.framed, framed: 0.0 }
        } else {
            scores
        }
    }

    fn tense(&self, mark: &Mark) -> (Tense, Confidence) {
        if let Some(own) = mark.own_tense(&self.questions.parse) {
            return (own, Confidence::CERTAIN);
        }
        let scores = self.scorer.tense(mark);
        if let Some(dated) = dated(&self.questions.parse, mark) {
            let is_as_dated = |tense: &Tense| tense.is_past() == dated.is_past() || *tense == Tense::Ongoing;
            let best = Tense::ALL.into_iter().filter(is_as_dated).find(|&tense| scores.of(tense) > SURE_TENSE);
            return (best.unwrap_or(dated), Confidence::CERTAIN);
        }
        let best =
            Tense::ALL.into_iter().max_by(|&a, &b| scores.of(a).total_cmp(&scores.of(b))).expect("there are tenses");
        (best, Confidence::of(Reason::UnsureTense, 1.0 - scores.of(best)))
    }

    /// With its probability.
    fn connective(&self, mark: &Mark) -> (Option<&'static str>, f32) {
        let (parse, word) = (&self.questions.parse, mark.ending.connective);
        // その後 tells only the time, so しかし or このため still stands before it.
        let only_dates = parse.bunsetsu[mark.next].class == Class::Time && mark.ending.after != After::Past;
        if word.is_empty() || parse.opens_with_link(mark.next) && !only_dates {
            return (None, 1.0);
        }
        if !mark.ending.may_preface {
            return (Some(word), 1.0);
        }
        let scores = self.scorer.link(mark);
        if scores.connective >= scores.nothing { (Some(word), scores.connective) } else { (None, scores.nothing) }
    }
}
