//! The subject of each new piece: candidates, their densities, their ranking, and the phrase to insert.

pub(crate) mod candidate;
mod choose;
pub(crate) mod context;
pub(crate) mod density;
pub(crate) mod evaluation;
mod features;
pub(crate) mod guard;
pub(crate) mod knowledge;
pub(crate) mod phrase;

pub(crate) use candidate::Clause;
pub(crate) use choose::{Choice, choose};
