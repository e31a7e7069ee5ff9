//! The pipeline's own analysis and features, for `tanbun-train`. This is no stable interface.

mod counts;

use std::ops::Range;

pub use self::counts::Counts;
pub use crate::model::net::{HIDDEN, OUTPUTS, ROW, Weights, sigmoid, softmax};
pub use crate::model::{Group, Ranking, Stored};
use crate::morph::Tokeniser;
use crate::split::{self, Mark, Tense, Verdict};
use crate::subject::Clause;
use crate::subject::candidate::candidates;
use crate::subject::context::Context;
pub use crate::subject::density::{Densities, Eight, Point};
pub use crate::subject::evaluation::{Evaluation, Line};
pub use crate::subject::knowledge::Knowledge;
use crate::subject::phrase::phrase;
use crate::syntax::Parse;
use crate::text::{Enclosures, Folded, Protector, sentences};
use crate::{Error, MAX_SENTENCE_CHARS, UserDictionary};

/// The cut network's outputs: a plain cut, a cut under a frame, no cut.
pub const VERDICTS: [usize; 3] = [Verdict::Cut as usize, Verdict::Framed as usize, Verdict::Keep as usize];

/// Runs the stages that need no model.
pub struct Analyser {
    protector: Protector,
    tokeniser: Tokeniser,
}

/// One sentence and the places where it could be cut.
pub struct Analysis<'a> {
    parse: Parse<'a>,
    marks: Vec<Mark>,
}

/// The features of one place, for each network.
pub struct Place {
    /// For the cut network.
    pub cut: Vec<u32>,
    /// For the same network: each later predicate that may cover the clause.
    pub covers: Vec<Vec<u32>>,
    /// Where the tense is open: the features, and the sentence up to here as closed in each tense.
    pub tense: Option<(Vec<u32>, [Option<String>; 4])>,
    /// Where the connective is open: the features, and the word.
    pub link: Option<(Vec<u32>, &'static str)>,
}

/// The options for one piece's subject.
pub struct Contest {
    /// The features that all options share.
    pub shared: Vec<u32>,
    /// The features of each candidate, then of the options that insert nothing.
    pub options: Vec<Vec<u32>>,
    /// Each candidate's bytes and eight features.
    pub candidates: Vec<(Range<usize>, Eight)>,
    /// The byte after the piece's predicate, then the byte after each candidate and each of its own phrases.
    pub ends: Vec<usize>,
}

fn collect(features: impl FnOnce(&mut Vec<u32>)) -> Vec<u32> {
    let mut keys = Vec::new();
    features(&mut keys);
    keys
}

impl Knowledge {
    /// The counts of the built-in model.
    pub fn built_in() -> Self {
        crate::Model::news().parts.knowledge.clone()
    }
}

impl Analyser {
    /// With no user dictionary.
    pub fn new() -> Result<Self, Error> {
        Ok(Self { protector: Protector::new(&[])?, tokeniser: Tokeniser::new(&UserDictionary::default())? })
    }

    /// Analyses every sentence of a line, also those that the pipeline would skip.
    pub fn analyse(&self, line: &str, mut each: impl FnMut(&Analysis)) {
        let protected = self.protector.spans(line);
        let enclosures = Enclosures::find(line, &protected);
        for sentence in sentences(line, &enclosures, &protected)
            .filter(|sentence| sentence.text().chars().count() <= MAX_SENTENCE_CHARS)
        {
            let folded = Folded::new(&sentence);
            let (sites, tokens) = (split::sites(&folded), self.tokeniser.tokens(&folded));
            if let Some(parse) = Parse::new(sentence, folded, tokens) {
                each(&Analysis { marks: split::marks(&parse, &sites), parse });
            }
        }
    }
}

impl Analysis<'_> {
    /// The sentence's bytes in its line.
    pub fn bytes(&self) -> Range<usize> {
        self.parse.sentence.bytes.clone()
    }

    /// The byte at which the next clause starts, for each mark.
    pub fn marks(&self) -> Vec<usize> {
        self.marks.iter().map(|mark| mark.resume).collect()
    }

    /// The features of a mark, by its index.
    pub fn place(&self, index: usize, knowledge: &Knowledge) -> Place {
        let (parse, mark) = (&self.parse, &self.marks[index]);
        let closed = |tense| {
            split::close(parse, mark, tense, parse.polite)
                .map(|closing| [&parse.line()[..closing.from], &closing.text].concat())
        };
        let (before, mut covers) = (split::before::Before::new(parse, mark), Vec::new());
        split::cover::covers(parse, mark, &before, knowledge, &mut Vec::new(), |keys| covers.push(keys.to_vec()));
        Place {
            covers,
            cut: collect(|out| split::features::cut(parse, mark, &before, knowledge, out)),
            tense: mark
                .own_tense(parse)
                .is_none()
                .then(|| (collect(|out| split::tense::tense(parse, mark, knowledge, out)), Tense::ALL.map(closed))),
            link: mark
                .ending
                .may_preface
                .then(|| (collect(|out| split::tense::link(parse, mark, out)), mark.ending.connective)),
        }
    }

    /// The options for the piece from one mark to another, or to the end.
    pub fn contest(&self, from: usize, to: Option<usize>, knowledge: &Knowledge) -> Option<Contest> {
        let parse = &self.parse;
        let clause = Clause::new(parse, self.marks[from], to.map(|to| self.marks[to]))?;
        let candidates = candidates(parse, &clause, knowledge);
        let context = Context::new(parse, &clause, knowledge);
        let mut options: Vec<_> =
            candidates.iter().map(|candidate| collect(|out| context.candidate(candidate, out))).collect();
        options.extend(clause.own_phrases(parse).map(|own| collect(|out| context.own_phrase(own, out))));
        options.push(collect(|out| context.nobody(out)));
        let phrases = candidates.iter().map(|candidate| candidate.bunsetsu).chain(clause.own_phrases(parse));
        let end = |i: usize| parse.bytes(parse.bunsetsu[i].tokens.start..parse.bunsetsu[i].content_end).end;
        let ends = [clause.predicate].into_iter().chain(phrases).map(end).collect();
        let candidates =
            candidates.iter().map(|candidate| (phrase(parse, candidate.bunsetsu).bytes, candidate.eight)).collect();
        Some(Contest { shared: collect(|out| context.piece(out)), options, candidates, ends })
    }

    /// The bunsetsu with their roles, classes and scopes, for a person to read.
    pub fn describe(&self) -> String {
        let describe = |b: &crate::syntax::Bunsetsu| {
            let words: Vec<_> = self.parse.tokens[b.tokens.clone()]
                .iter()
                .map(|token| self.parse.folded.slice(token.chars()))
                .collect();
            let detail = if b.is_predicate() { format!("{:?}", b.scope) } else { format!("{:?}", b.class) };
            format!("{}[{:?} {detail}] ", words.join("/"), b.role)
        };
        self.parse.bunsetsu.iter().map(describe).collect()
    }
}
