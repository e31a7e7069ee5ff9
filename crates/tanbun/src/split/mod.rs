//! Where to cut a sentence, and how to close each clause.

pub(crate) mod before;
mod close;
mod conjugation;
pub(crate) mod cover;
mod decide;
mod ending;
pub(crate) mod features;
mod frame;
mod guard;
mod mark;
mod site;
pub(crate) mod tense;

pub(crate) use close::{Closing, Tense, close};
#[cfg(feature = "training")]
pub(crate) use decide::Verdict;
pub(crate) use decide::{Cut, cuts};
pub(crate) use ending::vary;
pub(crate) use mark::{Mark, marks};
pub(crate) use site::sites;
