//! The pipeline's own questions and features, for `tanbun-train`. This is no stable interface.

mod counts;
mod sheet;

pub use self::counts::Counts;
pub use self::sheet::{Answers, Asked, Choice, ReaderInput, Sheet};
pub use crate::decide::evaluation::{Evaluation, Line};
pub use crate::model::file::Stored;
use crate::propose::Proposer;
pub use crate::score::reader::dense::{MAX_WEIGHT, ONE, ZERO};
pub use crate::score::reader::input::Focus;
pub use crate::score::reader::stored::{Blend, Lstm, Matrix, StoredReader, Table};
pub use crate::score::sparse::feature::{Features, Group};
pub use crate::score::sparse::knowledge::Knowledge;
pub use crate::score::sparse::net::{HIDDEN, OUTPUTS, ROW, Weights};
pub use crate::score::{Densities, Eight, Kind, Point, Ranking};
use crate::{Error, Reason, Splitter, UserDictionary};

/// The parts of the built-in model.
pub fn built_in() -> Stored<'static> {
    crate::model::built_in()
}

/// The same splitter with one guard switched off.
pub fn without_guard(mut splitter: Splitter, guard: Reason) -> Splitter {
    splitter.0.settings.lifted = Some(guard);
    splitter
}

/// Every guard against a cut.
pub fn guards() -> impl Iterator<Item = Reason> {
    crate::decide::guards()
}

/// Runs the stages that need no model.
pub struct Analyser(Proposer);

impl Analyser {
    /// With no user dictionary.
    pub fn new() -> Result<Self, Error> {
        Proposer::new(&[], &UserDictionary::default()).map(Self)
    }

    /// Analyses every sentence of a line, also those that the pipeline would skip.
    pub fn analyse(&self, line: &str, mut each: impl FnMut(&Sheet)) {
        self.0.each_sentence(line, |sentence| {
            if let Some(questions) = self.0.questions(&sentence, true) {
                each(&Sheet(questions));
            }
        });
    }
}
