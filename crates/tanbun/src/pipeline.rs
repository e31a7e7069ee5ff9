//! Every stage, in order.

use crate::morph::Tokeniser;
use crate::plan::{self, Break};
use crate::syntax::Parse;
use crate::text::{Enclosures, Folded, Protector, Sentence, sentences};
use crate::{MAX_SENTENCE_CHARS, Options, split};

pub(crate) struct Pipeline {
    pub options: Options,
    pub protector: Protector,
    pub tokeniser: Tokeniser,
}

impl Pipeline {
    /// Hands over each sentence of a line with the breaks to make in it.
    pub fn run(&self, line: &str, mut each: impl FnMut(&Sentence, Vec<Break>)) {
        let protected = self.protector.spans(line);
        let enclosures = Enclosures::find(line, &protected);
        for sentence in sentences(line, &enclosures, &protected) {
            each(&sentence, self.breaks(&sentence).unwrap_or_default());
        }
    }

    /// Nothing as soon as a stage shows that the sentence stays whole.
    fn breaks(&self, sentence: &Sentence) -> Option<Vec<Break>> {
        let options = &self.options;
        let length = sentence.text().trim().chars().count();
        let folded = (options.min_length..=MAX_SENTENCE_CHARS).contains(&length).then(|| Folded::new(sentence))?;
        let sites = Some(split::sites(&folded)).filter(|sites| !sites.is_empty())?;
        let tokens = self.tokeniser.tokens(&folded);
        let parse = Parse::new(sentence.clone(), folded, tokens)?;
        let marks = split::marks(&parse, &sites);
        let cuts = split::cuts(&parse, &marks, &options.model.parts, options.min_confidence);
        Some(plan::breaks(&parse, cuts, options))
    }
}
