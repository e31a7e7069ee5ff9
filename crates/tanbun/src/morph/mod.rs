//! Tokens. This is the only module that names lindera.

mod lexicon;
mod names;
mod user;

use std::cell::RefCell;
use std::ops::Range;

use lindera::dictionary::viterbi::{LatticeOptions, TokenOffset};
use lindera::dictionary::{Dictionary, Lattice, LexType, WordId};
use lindera::mode::Mode;
use rustc_hash::FxHashMap;
use tanbun_ipadic::Word;
pub(crate) use tanbun_ipadic::{Form, Pos, conjugation_types, may_end_predicate, word_key};

pub(crate) use self::lexicon::{Class, Tags, entry};
use self::names::Names;
pub use self::user::UserDictionary;
use crate::Error;
use crate::text::Folded;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub key: u64,
    pub tags: Tags,
    /// Its first folded character, and the one after its last.
    pub start: u16,
    pub end: u16,
    pub pos: Pos,
    pub form: Form,
    pub conjugation: u8,
    pub class: Class,
    /// Whether IPADIC has it.
    pub known: bool,
}

impl Token {
    pub fn chars(&self) -> Range<usize> {
        self.start.into()..self.end.into()
    }

    pub fn is(&self, tags: Tags) -> bool {
        self.tags.intersects(tags)
    }

    pub fn is_noun(&self) -> bool {
        self.pos as u8 <= Pos::Noun as u8
    }

    pub fn is_suffix(&self) -> bool {
        (Pos::Counter as u8..=Pos::Suffix as u8).contains(&(self.pos as u8))
    }

    pub fn is_name(&self) -> bool {
        (Pos::PersonName as u8..=Pos::Name as u8).contains(&(self.pos as u8))
    }

    pub fn is_verb(&self) -> bool {
        matches!(self.pos, Pos::Verb | Pos::DependentVerb)
    }

    pub fn is_adjective(&self) -> bool {
        matches!(self.pos, Pos::Adjective | Pos::DependentAdjective)
    }

    pub fn inflects(&self) -> bool {
        (Pos::Verb as u8..=Pos::Auxiliary as u8).contains(&(self.pos as u8))
    }

    pub fn is_particle(&self) -> bool {
        (Pos::CompoundParticle as u8..=Pos::Particle as u8).contains(&(self.pos as u8))
    }
}

thread_local! {
    /// Reused from sentence to sentence; it holds nothing of any one dictionary.
    static WORKER: RefCell<(Lattice, Vec<TokenOffset>)> = RefCell::default();
}

pub(crate) struct Tokeniser {
    dictionary: Dictionary,
    names: Names,
    user_classes: FxHashMap<u64, Class>,
}

impl Tokeniser {
    pub fn new(user: &UserDictionary) -> Result<Self, Error> {
        let failed = |error: lindera::error::LinderaError| Error::Dictionary(error.to_string());
        let dictionary = tanbun_ipadic::load().map_err(failed)?;
        let names = Names::new(user, &dictionary).map_err(failed)?;
        let user_classes = user.names.iter().map(|(name, class)| (word_key(name), *class)).collect();
        Ok(Self { dictionary, names, user_classes })
    }

    pub fn tokens(&self, folded: &Folded) -> Vec<Token> {
        WORKER.with_borrow_mut(|(lattice, offsets)| {
            let dictionary = &self.dictionary;
            let user = self.names.for_text(folded, dictionary);
            let mut options = LatticeOptions::new(&Mode::Normal);
            // An unknown word is taken whole, which suits names and halves the guesses.
            options.unknown_word_ladder = false;
            lattice.set_text_with_options(
                &dictionary.prefix_dictionary,
                &user.as_deref().map(|user| &user.dict),
                &dictionary.character_definition,
                &dictionary.unknown_dictionary,
                &dictionary.connection_cost_matrix,
                &folded.text,
                &options,
            );
            lattice.tokens_offset_into(offsets);
            // Fetching all words before using any lets their cache misses overlap.
            let words: Vec<Word> = offsets.iter().map(|&(_, _, id)| word(id)).collect();
            offsets.iter().zip(words).map(|(&(start, end, _), word)| self.token(folded, start..end, word)).collect()
        })
    }

    fn token(&self, folded: &Folded, bytes: Range<usize>, word: Word) -> Token {
        let Word { mut key, mut pos, form, conjugation } = word;
        if key == 0 {
            let surface = &folded.text[bytes.clone()];
            key = self::word_key(surface);
            // IPADIC guesses that an unknown symbol is a verbal noun.
            if pos == Pos::VerbalNoun {
                pos = if surface.starts_with(char::is_alphabetic) { Pos::Noun } else { Pos::Symbol };
            } else if pos == Pos::Interjection {
                pos = Pos::Name;
            }
        }
        let lexicon::Entry { tags, mut class } = entry(key);
        if let Some(&named) = self.user_classes.get(&key) {
            (class, pos) = (named, Pos::Name);
        }
        let chars = Folded::char_range(bytes);
        Token {
            key,
            tags,
            start: chars.start as u16,
            end: chars.end as u16,
            pos,
            form,
            conjugation,
            class,
            known: word.key != 0,
        }
    }
}

fn word(id: WordId) -> Word {
    match id.lex_type() {
        LexType::User => Word { key: 0, pos: Pos::Name, form: Form::None, conjugation: 0 },
        _ => tanbun_ipadic::word(id),
    }
}
