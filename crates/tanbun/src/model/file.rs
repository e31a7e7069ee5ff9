//! The model file: a line with its format's number, a body in postcard's encoding, and a CRC-32.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::Error;
use crate::decide::evaluation::Evaluation;
use crate::score::reader::stored::StoredReader;
use crate::score::sparse::knowledge::Knowledge;
use crate::score::sparse::net::Weights;
use crate::score::{Densities, Ranking};

const MAGIC: &[u8] = b"tanbun model ";

/// What a model file holds. Format 1 is these fields in order, without the reader. Format 2 maps each field's name to
/// its bytes, and a part with an unknown name is passed over.
#[derive(Clone, Debug, Deserialize)]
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
    /// The reader, if the model has one.
    #[serde(skip)]
    pub reader: Option<StoredReader<'a>>,
}

type Parts<'a> = BTreeMap<&'a str, &'a [u8]>;

impl<'a> Stored<'a> {
    /// Does not look at the checksum, which the built-in model can do without.
    pub fn read(bytes: &'a [u8]) -> Result<Self, Error> {
        let rest = bytes.strip_prefix(MAGIC).ok_or_else(|| Error::Model("not a tanbun model file".into()))?;
        let end = rest.iter().take(10).position(|&byte| byte == b'\n').ok_or_else(damaged)?;
        let body = &rest[end + 1..];
        match &rest[..end] {
            b"1" => decode(body),
            b"2" => Self::from_parts(&decode(body)?),
            version => Err(Error::Model(format!(
                "format version {} is unknown; this tanbun reads versions 1 and 2",
                version.escape_ascii()
            ))),
        }
    }

    fn from_parts(parts: &Parts<'a>) -> Result<Self, Error> {
        let part = |name| parts.get(name).copied().ok_or_else(|| Error::Model(format!("the part {name:?} is missing")));
        Ok(Self {
            ranking: decode(part("ranking")?)?,
            cut: decode(part("cut")?)?,
            tense: decode(part("tense")?)?,
            link: decode(part("link")?)?,
            subject: decode(part("subject")?)?,
            knowledge: decode(part("knowledge")?)?,
            densities: decode(part("densities")?)?,
            paper: decode(part("paper")?)?,
            news: decode(part("news")?)?,
            reader: parts.get("reader").copied().map(decode).transpose()?,
        })
    }

    /// The bytes of the model file, in format 2.
    #[cfg(feature = "training")]
    pub fn to_bytes(&self) -> Vec<u8> {
        fn encode(part: &impl serde::Serialize) -> Vec<u8> {
            postcard::to_vec(part).expect("a model has nothing that postcard refuses")
        }
        let mut parts = BTreeMap::from([
            ("ranking", encode(&self.ranking)),
            ("cut", encode(&self.cut)),
            ("tense", encode(&self.tense)),
            ("link", encode(&self.link)),
            ("subject", encode(&self.subject)),
            ("knowledge", encode(&self.knowledge)),
            ("densities", encode(&self.densities)),
            ("paper", encode(&self.paper)),
            ("news", encode(&self.news)),
        ]);
        parts.extend(self.reader.as_ref().map(|reader| ("reader", encode(reader))));
        let mut bytes = [MAGIC, b"2\n", &encode(&parts)].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}

fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Error> {
    postcard::from_bytes(bytes).map_err(|_| damaged())
}

pub(super) fn check_sum(bytes: &[u8]) -> Result<(), Error> {
    match bytes.split_last_chunk() {
        Some((content, &checksum)) if crc32fast::hash(content) == u32::from_le_bytes(checksum) => Ok(()),
        _ => Err(damaged()),
    }
}

pub(super) fn damaged() -> Error {
    Error::Model("the file is damaged or cut short".into())
}
