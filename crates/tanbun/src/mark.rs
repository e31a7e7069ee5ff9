//! What became of each place where a cut was possible.

use serde::{Deserialize, Serialize};
use strum::EnumMessage;

/// A place where a sentence could be cut.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// Where the next clause starts.
    pub at: usize,
    /// Whether it was cut.
    pub cut: bool,
    /// The confidence of the cut, on the scale of [`Options::min_confidence`](crate::Options::min_confidence).
    pub confidence: f32,
    /// Why it was not cut.
    pub reason: Option<Reason>,
}

/// Why a mark was not cut: the name of a guard, or of the probability that fell short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::EnumMessage)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The model is not sure that a main clause ends here.
    UnsureCut,
}

impl Reason {
    /// Its name in JSON, such as `unsure_cut`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// One plain sentence for a person to read.
    pub fn meaning(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }
}
