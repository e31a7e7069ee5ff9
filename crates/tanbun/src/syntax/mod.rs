//! A shallow analysis of one sentence: bunsetsu, what each does, and what each predicate leads to.

mod bunsetsu;
mod chunk;
mod frame;
mod role;
mod scope;

use std::ops::Range;

pub(crate) use bunsetsu::{Bunsetsu, Kind};
pub(crate) use frame::Frame;
pub(crate) use role::{Role, Roles};
pub(crate) use scope::Scope;

use crate::morph::{Tags, Token};
use crate::text::{Folded, Sentence};

pub(crate) struct Parse<'a> {
    pub sentence: Sentence<'a>,
    pub folded: Folded,
    pub tokens: Vec<Token>,
    pub bunsetsu: Vec<Bunsetsu>,
    /// The bunsetsu that names a source at the head of the sentence: 警察によると.
    pub source: Option<usize>,
    pub polite: bool,
    frame: Option<Frame>,
}

impl<'a> Parse<'a> {
    /// Nothing if there are no tokens.
    pub fn new(sentence: Sentence<'a>, folded: Folded, tokens: Vec<Token>) -> Option<Self> {
        let mut bunsetsu = Vec::with_capacity(tokens.len() / 2);
        bunsetsu.extend(chunk::chunks(&tokens).map(|range| Bunsetsu::new(&folded, &tokens, range)));
        scope::assign(&mut bunsetsu);
        let source = bunsetsu.iter().position(|b| b.role == Role::Source);
        let last = bunsetsu.last()?;
        // A sentence that ends in a noun is as polite as its other predicates.
        let deciding = if last.kind == Kind::Noun { &bunsetsu[..] } else { &bunsetsu[bunsetsu.len() - 1..] };
        let polite = deciding.iter().any(|b| b.grammar.contains(Tags::POLITE) && b.role != Role::Source);
        let frame = frame::find(&bunsetsu);
        Some(Self { sentence, folded, tokens, bunsetsu, source, polite, frame })
    }

    /// The first bunsetsu after an opening source, whose own phrases (県警が明らかにしたところによると) end with it.
    pub fn body(&self, before: usize) -> usize {
        let has_topic = |source: usize| self.bunsetsu[..source].iter().any(Bunsetsu::is_topic);
        self.source.filter(|&source| source < before && !has_topic(source)).map_or(0, |source| source + 1)
    }

    pub fn last(&self) -> &Bunsetsu {
        &self.bunsetsu[self.bunsetsu.len() - 1]
    }

    pub fn line(&self) -> &'a str {
        self.sentence.line
    }

    pub fn frame(&self) -> Option<Frame> {
        self.frame
    }

    /// The first bunsetsu after the last clause, or the source, that closes before this one.
    pub fn clause_start(&self, index: usize) -> usize {
        let all = &self.bunsetsu;
        let closes = |i: usize| {
            let after_clause = all[i].scope.is_open() && all[i].scope != Scope::Adverbial
                || i > 0 && all[i - 1].scope == Scope::Adverbial;
            after_clause || all[i].role == Role::Source
        };
        (0..index).rfind(|&i| closes(i)).map_or(0, |i| i + 1)
    }

    /// Whether a bunsetsu is a connective: さらに, その後.
    pub fn opens_with_link(&self, index: usize) -> bool {
        let b = &self.bunsetsu[index];
        b.tags.contains(Tags::LINKING) && matches!(b.role, Role::Bare | Role::Adverb | Role::Conjunction)
    }

    /// The bunsetsu that holds a token.
    pub fn bunsetsu_of(&self, token: usize) -> usize {
        self.bunsetsu.partition_point(|b| b.tokens.end <= token)
    }

    /// The folded characters of one or more tokens.
    pub fn chars(&self, tokens: Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].chars().start..self.tokens[tokens.end - 1].chars().end
    }

    /// The folded text of one or more bunsetsu.
    pub fn text(&self, bunsetsu: Range<usize>) -> &str {
        self.folded
            .slice(self.chars(self.bunsetsu[bunsetsu.start].tokens.start..self.bunsetsu[bunsetsu.end - 1].tokens.end))
    }

    /// The folded text of a bunsetsu's content words.
    pub fn noun(&self, index: usize) -> &str {
        self.folded.slice(self.chars(self.bunsetsu[index].tokens.start..self.bunsetsu[index].content_end))
    }

    /// The bytes of the line behind one or more tokens.
    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.folded.source(self.chars(tokens))
    }

    /// The head of the noun phrase after a relative clause: 作家 in 育てられた地元の作家.
    pub fn noun_after(&self, predicate: usize) -> &Bunsetsu {
        let is_head = |b: &&Bunsetsu| !matches!(b.role, Role::Genitive | Role::Listed | Role::Determiner | Role::Bare);
        self.bunsetsu[predicate + 1..].iter().take(5).find(is_head).unwrap_or(&self.bunsetsu[predicate + 1])
    }

    /// The nearest predicate after a bunsetsu, or the last bunsetsu.
    pub fn next_predicate(&self, index: usize) -> &Bunsetsu {
        &self.bunsetsu[self.bunsetsu[index].next_predicate]
    }
}
