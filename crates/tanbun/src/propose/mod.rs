//! What could be done to a sentence, as questions for a model. The runtime, the trainer and the teacher all start here.

mod before;
mod close;
mod conjugation;
mod cover;
mod cue;
mod date;
mod ending;
mod frame;
pub(crate) mod lead;
mod mark;
mod phrase;
pub(crate) mod quotation;
mod site;
mod source;
mod subject;
mod word_list;

pub(crate) use before::{Before, Overtaken, Topic};
pub(crate) use close::{Closing, Tense, close};
pub(crate) use cover::{is_out_of_frame, is_venue, may_cover};
pub(crate) use cue::Cue;
pub(crate) use date::dated;
pub(crate) use ending::{After, vary};
pub(crate) use frame::{FrameKind, Repeatable, Speaker, ends_in_hearsay};
pub(crate) use mark::Mark;
pub(crate) use phrase::{Phrase, phrase};
pub(crate) use source::{names_source, party};
pub(crate) use subject::{Candidate, Clause, SubjectOption, SubjectQuestion};

use crate::morph::Tokeniser;
use crate::syntax::Parse;
use crate::text::{Enclosures, Folded, Protector, Sentence, sentences};
use crate::{Error, MAX_SENTENCE_CHARS, UserDictionary};

/// All that is open about one sentence: whether to cut at each mark, in what tense, with what connective, and who the
/// subject of the next piece is.
pub(crate) struct Questions<'a> {
    pub parse: Parse<'a>,
    pub marks: Vec<Mark>,
}

impl Questions<'_> {
    /// For the piece from one mark to another, or to the sentence's end. There are too many pairs to ask in advance.
    pub fn subject(&self, from: &Mark, to: Option<&Mark>) -> Option<SubjectQuestion> {
        Clause::new(&self.parse, *from, to.copied()).map(|clause| SubjectQuestion::new(&self.parse, clause))
    }
}

/// The stages that need no model.
pub(crate) struct Proposer {
    pub protector: Protector,
    tokeniser: Tokeniser,
}

impl Proposer {
    pub fn new(protect: &[String], names: &UserDictionary) -> Result<Self, Error> {
        Ok(Self { protector: Protector::new(protect)?, tokeniser: Tokeniser::new(names)? })
    }

    /// Hands over the sentences that tile a line.
    pub fn each_sentence(&self, line: &str, each: impl FnMut(Sentence)) {
        let protected = self.protector.spans(line);
        let enclosures = Enclosures::find(line, &protected);
        sentences(line, &enclosures, &protected).for_each(each);
    }

    /// Nothing for a sentence that is empty or too long, nor, unless it is `wanted_anyway`, for one whose characters show
    /// no clause ending. That spares most sentences the tokeniser.
    pub fn questions<'a>(&self, sentence: &Sentence<'a>, wanted_anyway: bool) -> Option<Questions<'a>> {
        let folded = (sentence.text().trim().chars().count() <= MAX_SENTENCE_CHARS).then(|| Folded::new(sentence))?;
        let sites = Some(site::sites(&folded)).filter(|sites| wanted_anyway || !sites.is_empty())?;
        let tokens = self.tokeniser.tokens(&folded);
        let parse = Parse::new(sentence.clone(), folded, tokens)?;
        Some(Questions { marks: mark::marks(&parse, &sites), parse })
    }
}
