//! A trained model.

pub(crate) mod file;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use self::file::{Stored, damaged};
use crate::Error;
use crate::decide::evaluation::Evaluation;
use crate::score::reader::Reader;
use crate::score::sparse::Sparse;
use crate::score::sparse::net::Net;
use crate::score::{Keep, Learned, Networks, Ranking};
use crate::syntax::Parse;

/// What was learned from labelled sentences. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Model {
    networks: Arc<Networks>,
    ranking: Ranking,
    paper: Evaluation,
    news: Evaluation,
}

static NEWS: LazyLock<Model> = LazyLock::new(|| Model::built_in(built_in()));
static FAST: LazyLock<Model> = LazyLock::new(|| Model::built_in(Stored { reader: None, ..built_in() }));

pub(crate) fn built_in() -> Stored<'static> {
    Stored::read(tanbun_tables::NEWS_MODEL).expect("the built-in model is sound")
}

impl Model {
    /// The largest model file that is read, in bytes.
    pub const MAX_BYTES: usize = 1 << 28;

    /// The default model: the sparse networks together with the reader.
    pub fn news() -> Self {
        NEWS.clone()
    }

    /// The sparse networks alone. They are faster, and make fewer of the cuts that are due.
    pub fn fast() -> Self {
        FAST.clone()
    }

    /// The baseline: it ranks subjects by the paper's eight features and nothing else.
    pub fn paper() -> Self {
        Self { ranking: Ranking::Paper, ..Self::news() }
    }

    /// The built-in model of this name: `news`, `fast` or `paper`.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "news" => Some(Self::news()),
            "fast" => Some(Self::fast()),
            "paper" => Some(Self::paper()),
            _ => None,
        }
    }

    /// Reads a file that `tanbun-train` wrote.
    ///
    /// ```
    /// assert!(matches!(tanbun::Model::from_bytes(b"text"), Err(tanbun::Error::Model(_))));
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(Error::Model(format!("larger than {} MiB", Self::MAX_BYTES >> 20)));
        }
        let stored = Stored::read(bytes)?;
        file::check_sum(bytes)?;
        Self::new(stored, |rows| Cow::Owned(rows.to_vec())).ok_or_else(damaged)
    }

    fn built_in(stored: Stored<'static>) -> Self {
        Self::new(stored, Cow::Borrowed).expect("the built-in model is sound")
    }

    fn new<'a>(stored: Stored<'a>, keep: Keep<'a>) -> Option<Self> {
        let Stored { ranking, cut, tense, link, subject, knowledge, densities, paper, news, reader } = stored;
        let [cut, tense, link, subject] = [cut, tense, link, subject].map(|weights| Net::new(weights, keep));
        let sparse = Sparse { cut: cut?, tense: tense?, link: link?, subject: subject?, knowledge };
        let reader = match reader {
            Some(reader) => Some(Reader::new(reader, keep)?),
            None => None,
        };
        Some(Self { networks: Arc::new(Networks { sparse, reader, densities }), ranking, paper, news })
    }

    pub(crate) fn scorer<'a>(&'a self, parse: &'a Parse<'a>) -> Learned<'a> {
        Learned::new(&self.networks, self.ranking, parse)
    }

    pub(crate) fn evaluation(&self) -> Evaluation {
        match self.ranking {
            Ranking::Paper => self.paper,
            Ranking::News => self.news,
        }
    }
}
