//! Splits long Japanese sentences at their clause boundaries and restores their subjects, for machine translation.
//!
//! ```
//! let splitter = tanbun::Splitter::default();
//! assert_eq!(
//!     splitter.rewrite("政府は12日、物価高に対応するための新たな総合経済対策を臨時の閣議で決定し、年内の成立を目指して今年度の補正予算案を国会に提出した。"),
//!     "政府は12日、物価高に対応するための新たな総合経済対策を臨時の閣議で決定した。政府は年内の成立を目指して今年度の補正予算案を国会に提出した。",
//! );
//! ```
#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod decide;
mod error;
mod model;
mod morph;
mod options;
mod outcome;
mod piece;
mod pipeline;
mod propose;
mod render;
mod score;
mod segments;
mod splitter;
mod syntax;
mod table;
mod text;
#[cfg(feature = "training")]
pub mod training;

pub use decide::evaluation::Method;
pub use error::Error;
pub use model::Model;
pub use morph::UserDictionary;
pub use options::Options;
pub use outcome::{Outcome, Reason};
pub use piece::{Analysis, Candidate, Edit, EditKind, Piece, Subject, to_code_points};
pub use segments::{Segments, Translation, WrongCount};
pub use splitter::Splitter;

/// A sentence of more characters is copied unchanged, without analysis.
pub const MAX_SENTENCE_CHARS: usize = 2000;

/// The notices of the embedded dictionary, tables and model, which a program that ships them must carry.
pub const NOTICES: [&str; 2] = [tanbun_ipadic::NOTICE, tanbun_tables::NOTICE];

/// Runs the examples of the manual's page on the library.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
