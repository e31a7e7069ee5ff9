//! The reader as a model file holds it. `reader.py` of the trainer defines the same network for learning.

use serde::{Deserialize, Serialize};

use crate::score::Kind;

/// A linear layer: one row of weights from -64 to 64 for each output, what a unit of that row is worth, and its bias.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Matrix<'a> {
    pub weights: &'a [u8],
    pub scales: Vec<f32>,
    pub biases: Vec<f32>,
}

/// A row of bytes for each key. A key is four little-endian bytes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Table<'a> {
    pub keys: &'a [u8],
    pub rows: &'a [u8],
}

/// One direction of one LSTM layer. The outputs are its input, forget, cell and output gates.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Lstm<'a> {
    #[serde(borrow)]
    pub from_input: Matrix<'a>,
    #[serde(borrow)]
    pub from_state: Matrix<'a>,
}

/// How the reader's logits and a sparse network's are added.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Blend {
    /// The weight of the sparse network.
    pub sparse: f32,
    /// The weight of the reader.
    pub reader: f32,
    /// The reader is not asked if the sparse network gives some answer this probability.
    pub sure: f32,
}

/// The reader's weights.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredReader<'a> {
    /// Word vectors, as a layer's inputs are held. The first stands for every unknown word.
    #[serde(borrow)]
    pub words: Table<'a>,
    /// From a bunsetsu's words to its vector.
    #[serde(borrow)]
    pub from_words: Matrix<'a>,
    /// What each feature adds to that vector, in signed bytes.
    #[serde(borrow)]
    pub features: Table<'a>,
    /// What one unit of those is worth.
    pub feature_scale: f32,
    /// Each layer, forwards and backwards.
    #[serde(borrow)]
    pub layers: Vec<[Lstm<'a>; 2]>,
    /// From the states around a mark to a hidden layer.
    #[serde(borrow)]
    pub mark: Matrix<'a>,
    /// From there to the outputs for a cut, a tense and a link: rows of weights, each with its bias last.
    pub outputs: [Vec<f32>; 3],
    /// From the states around a piece to what it seeks in a subject.
    #[serde(borrow)]
    pub piece: Matrix<'a>,
    /// From a phrase's state to what it offers.
    #[serde(borrow)]
    pub phrase: Matrix<'a>,
    /// What each standing of a phrase adds to that.
    pub standings: Vec<f32>,
    /// From the sum of the two, and then from their product, to the logit.
    pub matching: Vec<f32>,
    /// In the order of [`Kind::ALL`].
    pub blends: [Blend; Kind::ALL.len()],
}
