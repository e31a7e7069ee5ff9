//! IPADIC, compiled for lindera at build time and embedded.
//!
//! The dictionary holds no details: look a word up by id with [`word`].

mod word;

use lindera::dictionary::WordId;
pub use word::{Form, Pos, Word, word_key};

mod embedded {
    #![allow(dead_code, reason = "the macro also defines a loader type")]
    lindera::dictionary::embedded_dictionary!("/ipadic", Loader);
}
pub use embedded::load;

/// The notice that must accompany every copy of the dictionary.
pub const NOTICE: &str = include_str!("../NOTICE");

static KNOWN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/known.bin"));
static UNKNOWN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/unknown.bin"));
static ENDINGS: &[u8; word::ENDING_BITS / 8] = include_bytes!(concat!(env!("OUT_DIR"), "/endings.bin"));

/// The attributes of a word of IPADIC, or of a kind of unknown word.
#[inline]
pub fn word(id: WordId) -> Word {
    let table = if id.is_unknown() { UNKNOWN } else { KNOWN };
    Word::unpack(table.as_chunks().0[id.id() as usize])
}

/// The names of the conjugation types, in the order of [`Word::conjugation`].
pub fn conjugation_types() -> impl Iterator<Item = &'static str> {
    include_str!(concat!(env!("OUT_DIR"), "/conjugations.txt")).lines()
}

/// False only if no continuative form and no verbal noun ends in these two characters.
#[inline]
pub fn may_end_predicate(before: char, last: char) -> bool {
    let is_set = |bit: usize| ENDINGS[bit / 8] >> (bit % 8) & 1 == 1;
    is_set(word::ending_bit(before, last)) || is_set(word::ending_bit('\0', last))
}
