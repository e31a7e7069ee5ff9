//! The sparse networks: one for each kind of question, over features that were written by hand.

mod context;
mod cover;
mod cut;
pub(crate) mod feature;
pub(crate) mod knowledge;
pub(crate) mod net;
mod subject;
mod tense;

use self::context::Context;
use self::feature::Features;
use self::knowledge::Knowledge;
use self::net::Net;
use super::Question;
use crate::propose::{Before, SubjectOption};
use crate::syntax::Parse;

#[derive(Debug)]
pub(crate) struct Sparse {
    pub cut: Net,
    pub tense: Net,
    pub link: Net,
    pub subject: Net,
    pub knowledge: Knowledge,
}

impl Sparse {
    pub fn logits(&self, parse: &Parse, question: Question) -> Vec<f32> {
        let net = match question {
            Question::Cut(_) => &self.cut,
            Question::Tense(_) => &self.tense,
            Question::Link(_) => &self.link,
            Question::Subject(_) => &self.subject,
        };
        net.logits(&features(parse, question, &self.knowledge), question.kind().outputs())
    }
}

/// A cut has an option for each later predicate that may cover its clause. Each of them means "no cut".
pub(crate) fn features(parse: &Parse, question: Question, knowledge: &Knowledge) -> Features {
    match question {
        Question::Cut(mark) => {
            let before = Before::new(parse, mark);
            let mut features = Features::new(|out| cut::cut(parse, mark, &before, knowledge, out));
            cover::covers(parse, mark, &before, knowledge, &mut features);
            features
        }
        Question::Tense(mark) => Features::new(|out| tense::tense(parse, mark, knowledge, out)),
        Question::Link(mark) => Features::new(|out| tense::link(parse, mark, out)),
        Question::Subject(question) => {
            let context = Context::new(parse, &question.clause, knowledge);
            let mut features = Features::new(|out| context.piece(out));
            for option in question.options(parse) {
                match option {
                    SubjectOption::Candidate(candidate) => context.candidate(candidate, features.option()),
                    SubjectOption::Own(index) => context.own_phrase(index, features.option()),
                    SubjectOption::Nobody => context.nobody(features.option()),
                }
            }
            features
        }
    }
}
