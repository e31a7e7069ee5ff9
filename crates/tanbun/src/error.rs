/// Why a [`Splitter`](crate::Splitter), a model or a user dictionary could not be made. Splitting itself never fails.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A model file cannot be read.
    #[error("bad model: {0}")]
    Model(String),
    /// A row of a user dictionary is wrong.
    #[error("line {line}: {cause}")]
    UserDictionary {
        /// The row's number, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// A pattern to protect is no regular expression.
    #[error("bad pattern {pattern:?}: {cause}")]
    Pattern {
        /// The pattern as given.
        pattern: String,
        /// What is wrong with it.
        cause: String,
    },
    /// The least confidence is no probability.
    #[error("the minimum confidence must be from 0 to 1, not {0}")]
    Confidence(f32),
    /// The tokeniser refused a dictionary.
    #[error("cannot load the dictionary: {0}")]
    Dictionary(String),
}
