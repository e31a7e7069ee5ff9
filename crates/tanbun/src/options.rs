use crate::decide::Settings;
use crate::{Method, Model, UserDictionary};

/// How a [`Splitter`](crate::Splitter) works.
#[derive(Clone, Debug)]
pub struct Options {
    /// No clause or lead is cut from a sentence of fewer characters. Quotations are divided whatever their length.
    pub min_length: usize,
    /// The least confidence, from 0 to 1, at which a cut is made or a subject is restored.
    pub min_confidence: f32,
    /// The evaluation function that ranks subject candidates.
    pub method: Method,
    /// The trained model.
    pub model: Model,
    /// Regular expressions for spans that are never cut, changed or repeated, besides the built-in ones.
    pub protect: Vec<String>,
    /// Names that IPADIC lacks.
    pub user_dictionary: UserDictionary,
    /// Whether pieces list their subject candidates.
    pub explain: bool,
}

impl Options {
    /// The default of `min_length`.
    pub const MIN_LENGTH: usize = 40;
    /// The default of `min_confidence`.
    pub const MIN_CONFIDENCE: f32 = 0.75;

    /// The defaults, with this model.
    pub fn with_model(model: Model) -> Self {
        Self {
            min_length: Self::MIN_LENGTH,
            min_confidence: Self::MIN_CONFIDENCE,
            method: Method::default(),
            model,
            protect: Vec::new(),
            user_dictionary: UserDictionary::default(),
            explain: false,
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        let &Self { min_confidence, method, explain, .. } = self;
        Settings { min_confidence, method, evaluation: self.model.evaluation(), explain, lifted: None }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::with_model(Model::news())
    }
}
