//! What is known of a word by its id. `build.rs` writes these records and the library reads them.

/// A base form, hashed to 40 bits. Trained models hold these values, so the hash must not change.
pub const fn word_key(word: &str) -> u64 {
    let (bytes, mut hash, mut i) = (word.as_bytes(), 0xcbf2_9ce4_8422_2325_u64, 0);
    while i < bytes.len() {
        hash = (hash ^ bytes[i] as u64).wrapping_mul(0x0100_0000_01b3);
        i += 1;
    }
    hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 24
}

/// The size of the bit set behind [`ending_bit`].
pub const ENDING_BITS: usize = 1 << 18;

/// The bit for a word's last two characters; `before` is NUL for a word of one.
pub fn ending_bit(before: char, last: char) -> usize {
    ((u64::from(before) << 21 | u64::from(last)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 46) as usize
}

/// Defines an enum of IPADIC's tags. The first name that begins a tag wins; the last variant is the rest.
macro_rules! tags {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $($prefix:literal)|+,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[doc = $prefix])+ $variant,)+ }

        impl $name {
            const ALL: &[Self] = &[$(Self::$variant,)+];

            /// Reads IPADIC's comma-separated tag.
            pub fn parse(tag: &str) -> Self {
                $(if $(tag.starts_with($prefix))||+ { return Self::$variant; })+
                Self::ALL[Self::ALL.len() - 1]
            }
        }
    };
}

tags! {
    /// Part of speech.
    Pos {
        VerbalNoun = "名詞,サ変接続",
        AdjectivalNoun = "名詞,形容動詞語幹" | "名詞,ナイ形容詞語幹",
        AdverbialNoun = "名詞,副詞可能",
        Pronoun = "名詞,代名詞",
        PersonName = "名詞,固有名詞,人名",
        PlaceName = "名詞,固有名詞,地域",
        OrganisationName = "名詞,固有名詞,組織",
        Name = "名詞,固有名詞" | "記号,アルファベット",
        Number = "名詞,数",
        FormalNoun = "名詞,非自立" | "名詞,特殊",
        Counter = "名詞,接尾,助数詞",
        PersonSuffix = "名詞,接尾,人名",
        PlaceSuffix = "名詞,接尾,地域",
        VerbalSuffix = "名詞,接尾,サ変接続",
        AdverbialSuffix = "名詞,接尾,副詞可能",
        Suffix = "名詞,接尾",
        Noun = "名詞",
        Prefix = "接頭詞",
        Verb = "動詞,自立",
        DependentVerb = "動詞",
        Adjective = "形容詞,自立",
        DependentAdjective = "形容詞",
        Auxiliary = "助動詞",
        CompoundParticle = "助詞,格助詞,連語",
        CaseParticle = "助詞,格助詞",
        ConjunctiveParticle = "助詞,接続助詞",
        ListParticle = "助詞,並立助詞",
        Particle = "助詞",
        Adverb = "副詞",
        Conjunction = "接続詞",
        Determiner = "連体詞",
        Comma = "記号,読点",
        Stop = "記号,句点",
        Symbol = "記号",
        Interjection = "感動詞",
    }
}

tags! {
    /// Conjugation form.
    Form {
        Final = "基本形",
        Attributive = "体言接続",
        Euphonic = "連用タ接続",
        Continuative = "連用",
        Irrealis = "未然",
        Conditional = "仮定",
        Imperative = "命令",
        None = "*",
    }
}

/// A word's attributes.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    /// The hashed base form; 0 for a word that IPADIC lacks.
    pub key: u64,
    /// Part of speech.
    pub pos: Pos,
    /// Conjugation form.
    pub form: Form,
    /// Index of the conjugation type's name.
    pub conjugation: u8,
}

impl Word {
    /// The record that the table stores.
    pub fn pack(self) -> [u8; 8] {
        let tags = u32::from_le_bytes([self.pos as u8, self.form as u8, self.conjugation, 0]);
        (self.key << 24 | u64::from(tags)).to_le_bytes()
    }

    /// The inverse of [`Word::pack`].
    #[inline]
    pub fn unpack(record: [u8; 8]) -> Self {
        Self {
            key: u64::from_le_bytes(record) >> 24,
            pos: Pos::ALL[usize::from(record[0])],
            form: Form::ALL[usize::from(record[1])],
            conjugation: record[2],
        }
    }
}
