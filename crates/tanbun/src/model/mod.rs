//! A trained model and its file.

pub(crate) mod feature;
pub(crate) mod net;

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

pub use self::feature::Group;
use self::net::{Net, Weights};
use crate::Error;
use crate::subject::density::Densities;
use crate::subject::evaluation::Evaluation;
use crate::subject::knowledge::Knowledge;

const MAGIC: &[u8] = b"tanbun model ";
const VERSION: &str = "1";

/// Where a model's p and q come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ranking {
    /// The paper's eight features.
    Paper,
    /// The subject network.
    News,
}

/// What a model file holds after its first line, in postcard's encoding and before a checksum.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stored<'a> {
    /// Which densities rank the candidates.
    pub ranking: Ranking,
    /// Whether to cut: yes, only with the frame, no.
    #[serde(borrow)]
    pub cut: Weights<'a>,
    /// The tense of a closed clause.
    #[serde(borrow)]
    pub tense: Weights<'a>,
    /// Whether a connective is due: yes, no.
    #[serde(borrow)]
    pub link: Weights<'a>,
    /// Which candidate is the subject, if any.
    #[serde(borrow)]
    pub subject: Weights<'a>,
    /// Counts from unlabelled text.
    pub knowledge: Knowledge,
    /// The densities of the eight features.
    pub densities: Densities,
    /// The constants of the evaluation functions under [`Ranking::Paper`].
    pub paper: Evaluation,
    /// The same under [`Ranking::News`].
    pub news: Evaluation,
}

#[cfg(feature = "training")]
impl Stored<'_> {
    /// The bytes of the model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = [MAGIC, VERSION.as_bytes(), b"\n"].concat();
        let mut bytes = postcard::to_extend(self, header).expect("a model has nothing that postcard refuses");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}

#[derive(Debug)]
pub(crate) struct Parts {
    pub cut: Net,
    pub tense: Net,
    pub link: Net,
    pub subject: Net,
    pub knowledge: Knowledge,
    pub densities: Densities,
    paper: Evaluation,
    news: Evaluation,
}

/// What was learned from labelled sentences. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) parts: Arc<Parts>,
    pub(crate) ranking: Ranking,
}

static BUILT_IN: LazyLock<Model> =
    LazyLock::new(|| Model::read(tanbun_tables::NEWS_MODEL, |rows| rows).expect("the built-in model is sound"));

impl Model {
    /// The largest model file that is read, in bytes.
    pub const MAX_BYTES: usize = 1 << 28;

    /// The default model.
    pub fn news() -> Self {
        BUILT_IN.clone()
    }

    /// The baseline: it ranks subjects by the paper's eight features and nothing else.
    pub fn paper() -> Self {
        Self { ranking: Ranking::Paper, ..Self::news() }
    }

    /// The built-in model of this name: `news` or `paper`.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "news" => Some(Self::news()),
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
        let model = Self::read(bytes, |rows| Cow::Owned(rows.into_owned()))?;
        match bytes.split_last_chunk() {
            Some((content, &checksum)) if crc32fast::hash(content) == u32::from_le_bytes(checksum) => Ok(model),
            _ => Err(damaged()),
        }
    }

    fn read<'a>(bytes: &'a [u8], keep: fn(Cow<'a, [u8]>) -> Cow<'static, [u8]>) -> Result<Self, Error> {
        let rest = bytes.strip_prefix(MAGIC).ok_or_else(|| Error::Model("not a tanbun model file".into()))?;
        let (version, body) = rest.split_at(rest.iter().take(10).position(|&byte| byte == b'\n').ok_or_else(damaged)?);
        if version != VERSION.as_bytes() {
            let version = version.escape_ascii();
            return Err(Error::Model(format!(
                "format version {version} is unknown; this tanbun reads version {VERSION}"
            )));
        }
        let stored: Stored = postcard::from_bytes(&body[1..]).map_err(|_| damaged())?;
        let net = |weights| Net::new(weights, keep).ok_or_else(damaged);
        let parts = Parts {
            cut: net(stored.cut)?,
            tense: net(stored.tense)?,
            link: net(stored.link)?,
            subject: net(stored.subject)?,
            knowledge: stored.knowledge,
            densities: stored.densities,
            paper: stored.paper,
            news: stored.news,
        };
        Ok(Self { parts: Arc::new(parts), ranking: stored.ranking })
    }

    pub(crate) fn evaluation(&self) -> &Evaluation {
        match self.ranking {
            Ranking::Paper => &self.parts.paper,
            Ranking::News => &self.parts.news,
        }
    }
}

fn damaged() -> Error {
    Error::Model("the file is damaged or cut short".into())
}
