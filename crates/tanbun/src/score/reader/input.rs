//! What the reader sees of a sentence, and where it looks to answer a question.

use crate::morph::{Pos, Tags};
use crate::propose::SubjectOption;
use crate::score::Question;
use crate::score::sparse::feature::{bucket, key, put};
use crate::syntax::{Bunsetsu, Parse};

/// How many words of a bunsetsu have a vector.
pub const WORDS: usize = 3;
/// How many of its function words are features, from the last.
const FUNCTION_WORDS: usize = 5;
/// How many standings a phrase can have.
pub const STANDINGS: usize = 14;

/// The tokens whose vectors stand for a bunsetsu: its first, the one before its last content word, and that word.
pub(crate) fn words(b: &Bunsetsu) -> [usize; WORDS] {
    let last = b.content_end - 1;
    [b.tokens.start, last.saturating_sub(1).max(b.tokens.start), last]
}

pub(crate) fn word(parse: &Parse, token: usize) -> u32 {
    key!(Words, "word", parse.tokens[token].key)
}

pub(crate) fn features(parse: &Parse, b: &Bunsetsu, out: &mut Vec<u32>) {
    let tokens = &parse.tokens[b.tokens.clone()];
    let is_word = |pos| !matches!(pos, Pos::Comma | Pos::Stop);
    let last = tokens.iter().rfind(|token| is_word(token.pos)).unwrap_or(&tokens[0]);
    let meaning = Tags::FRAME_NOUN | Tags::FRAME_VERB | Tags::DATING | Tags::LINKING | Tags::INDEFINITE | Tags::VENUE;
    put!(out;
        Form "shape" (b.role, b.comma),
        Form "scope" (b.scope, b.kind),
        Form "length" (bucket(parse.bytes(b.tokens.clone()).len() / 6)),
        Form "head" (parse.tokens[b.content_end - 1].pos, b.named, b.counted),
        Form "last" (last.pos, last.form),
        Form "tail" (b.tail),
        Classes "class" (b.class),
        Classes "suffix" (b.suffix),
        Classes "tags" ((b.tags & meaning).bits()),
    );
    for token in parse.tokens[b.content_end..b.tokens.end].iter().rev().take(FUNCTION_WORDS) {
        put!(out; Words "function" (token.key));
    }
}

/// The bunsetsu whose states answer a question.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Focus {
    /// The two beside the mark, and the predicate that the question is about.
    pub around: [usize; 3],
    /// For a subject, each option's bunsetsu and its standing. Nobody is read from the predicate.
    pub phrases: Vec<(usize, usize)>,
}

impl Focus {
    pub(crate) fn new(parse: &Parse, question: Question) -> Self {
        match question {
            Question::Cut(mark) | Question::Tense(mark) | Question::Link(mark) => {
                Self { around: [mark.next - 1, mark.next, mark.predicate], phrases: Vec::new() }
            }
            Question::Subject(question) => {
                let (next, predicate) = (question.clause.bunsetsu.start, question.clause.predicate);
                let phrase = |option: SubjectOption| (option.bunsetsu().unwrap_or(predicate), standing(option));
                Self { around: [next - 1, next, predicate], phrases: question.options(parse).map(phrase).collect() }
            }
        }
    }
}

/// What lies between a phrase and the piece, which the phrase's own state cannot show.
fn standing(option: SubjectOption) -> usize {
    const NOBODY: usize = 0;
    const OWN: usize = 1;
    const FIRST_CANDIDATE: usize = 2;
    match option {
        SubjectOption::Nobody => NOBODY,
        SubjectOption::Own(_) => OWN,
        SubjectOption::Candidate(it) => {
            let between =
                [(u64::from(it.topics > 0), 2), (u64::from(it.subjects > 0), 2), (it.clauses.min(2).into(), 3)];
            FIRST_CANDIDATE + crate::score::sparse::feature::pack(between) as usize
        }
    }
}
