//! Where to cut a sentence, and how to close each clause.

mod close;
mod conjugation;
mod decide;
mod ending;
pub(crate) mod features;
mod frame;
mod mark;
mod site;
pub(crate) mod tense;

pub(crate) use close::{Closing, Tense, close};
pub(crate) use decide::{Cut, Verdict, cuts};
pub(crate) use mark::{Mark, marks};
pub(crate) use site::sites;
