//! One sentence's questions, with all that a trainer needs to label them and to learn from them.

use std::ops::Range;

use crate::propose::{Questions, SubjectOption, Tense, close, phrase};
use crate::score::reader::input::{self, Focus};
use crate::score::sparse::feature::Features;
use crate::score::sparse::knowledge::Knowledge;
use crate::score::{Eight, Kind, Question, sparse};
use crate::syntax::Bunsetsu;

/// The questions of one sentence.
pub struct Sheet<'a>(pub(super) Questions<'a>);

/// One question, as each kind of model sees it.
pub struct Asked {
    /// Which network answers it.
    pub kind: Kind,
    /// For a sparse network.
    pub features: Features,
    /// For the reader.
    pub focus: Focus,
    /// For a teacher: the byte of its mark, and for a subject those after the predicate and after each phrase.
    pub places: Vec<usize>,
    /// For the labels.
    pub answers: Answers,
}

/// What each answer to a question would mean.
pub enum Answers {
    /// See [`Kind::Cut`].
    Cut,
    /// The line up to the mark, as it closes in each tense.
    Tense {
        /// As a sentence.
        alone: [Option<String>; Tense::ALL.len()],
        /// Before a frame, where it is never polite.
        framed: [Option<String>; Tense::ALL.len()],
    },
    /// The connective.
    Link(&'static str),
    /// Each option.
    Subject(Vec<Choice>),
}

/// One option for a subject.
pub enum Choice {
    /// A phrase before the piece: its bytes, and the paper's features.
    Candidate(Range<usize>, Eight),
    /// A phrase of the piece's own.
    Own,
    /// The sentence names no subject.
    Nobody,
}

/// What the reader sees of one bunsetsu.
pub struct ReaderInput<'a> {
    /// Each word's key and spelling.
    pub words: [(u32, &'a str); input::WORDS],
    /// The keys of its features.
    pub features: Vec<u32>,
}

impl Sheet<'_> {
    /// The sentence's bytes in its line.
    pub fn bytes(&self) -> Range<usize> {
        self.0.parse.sentence.bytes.clone()
    }

    /// The byte at which the next clause starts, for each mark.
    pub fn marks(&self) -> Vec<usize> {
        self.0.marks.iter().map(|mark| mark.resume).collect()
    }

    /// Whether to cut at a mark, and its tense and connective where they are open.
    pub fn about_mark(&self, index: usize, knowledge: &Knowledge) -> Vec<Asked> {
        let (parse, mark) = (&self.0.parse, &self.0.marks[index]);
        let ask = |question, answers| self.ask(question, vec![mark.resume], answers, knowledge);
        let closed = |tense, polite| {
            close(parse, mark, tense, polite).map(|closing| [&parse.line()[..closing.from], &closing.text].concat())
        };
        let mut asked = vec![ask(Question::Cut(mark), Answers::Cut)];
        if mark.own_tense(parse).is_none() {
            let [alone, framed] = [parse.polite, false].map(|polite| Tense::ALL.map(|tense| closed(tense, polite)));
            asked.push(ask(Question::Tense(mark), Answers::Tense { alone, framed }));
        }
        if mark.ending.may_preface {
            asked.push(ask(Question::Link(mark), Answers::Link(mark.ending.connective)));
        }
        asked
    }

    /// The subject of the piece from one mark to another, or to the end.
    pub fn about_piece(&self, from: usize, to: Option<usize>, knowledge: &Knowledge) -> Option<Asked> {
        let Questions { parse, marks } = &self.0;
        let question = self.0.subject(&marks[from], to.map(|to| &marks[to]))?;
        let end = |i: usize| parse.bytes(parse.bunsetsu[i].tokens.start..parse.bunsetsu[i].content_end).end;
        let (mut places, mut choices) = (vec![marks[from].resume, end(question.clause.predicate)], Vec::new());
        for option in question.options(parse) {
            places.extend(option.bunsetsu().map(end));
            choices.push(match option {
                SubjectOption::Candidate(it) => {
                    Choice::Candidate(phrase(parse, it.bunsetsu).bytes, knowledge.eight(parse, &question.clause, it))
                }
                SubjectOption::Own(_) => Choice::Own,
                SubjectOption::Nobody => Choice::Nobody,
            });
        }
        Some(self.ask(Question::Subject(&question), places, Answers::Subject(choices), knowledge))
    }

    fn ask(&self, question: Question, places: Vec<usize>, answers: Answers, knowledge: &Knowledge) -> Asked {
        let (features, focus) =
            (sparse::features(&self.0.parse, question, knowledge), Focus::new(&self.0.parse, question));
        Asked { kind: question.kind(), features, focus, places, answers }
    }

    /// One for each bunsetsu.
    pub fn reader_input(&self) -> Vec<ReaderInput<'_>> {
        let parse = &self.0.parse;
        let word = |token: usize| (input::word(parse, token), parse.folded.slice(parse.tokens[token].chars()));
        let mut all = Vec::new();
        for b in &parse.bunsetsu {
            let mut features = Vec::new();
            input::features(parse, b, &mut features);
            all.push(ReaderInput { words: input::words(b).map(word), features });
        }
        all
    }

    /// The bunsetsu with their roles, classes and scopes, for a person to read.
    pub fn describe(&self) -> String {
        let parse = &self.0.parse;
        let describe = |b: &Bunsetsu| {
            let words: Vec<_> =
                parse.tokens[b.tokens.clone()].iter().map(|it| parse.folded.slice(it.chars())).collect();
            let detail = if b.is_predicate() { format!("{:?}", b.scope) } else { format!("{:?}", b.class) };
            format!("{}[{:?} {detail}] ", words.join("/"), b.role)
        };
        parse.bunsetsu.iter().map(describe).collect()
    }
}
