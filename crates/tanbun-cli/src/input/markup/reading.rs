//! A paragraph's prose as a person reads it: entities spelled out, and wrapped lines joined.

use std::mem;
use std::ops::Range;

use html5gum::{Token, Tokenizer};
use memchr::memchr3;

use crate::input::text::needs_space;
use crate::prose::{Inline, Inset, Role, stand_in};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Html,
    Xml,
}

pub struct Reading<'a> {
    source: &'a str,
    dialect: Dialect,
    pub text: String,
    pub inline: Inline,
    /// Whether the source has had a line break since the last words.
    is_after_break: bool,
}

impl<'a> Reading<'a> {
    pub fn new(source: &'a str, dialect: Dialect) -> Self {
        Self {
            source,
            dialect,
            text: String::with_capacity(source.len()),
            inline: Inline::default(),
            is_after_break: false,
        }
    }

    pub fn add_text(&mut self, range: Range<usize>) {
        let mut from = range.start;
        while let Some(found) = memchr3(b'&', b'\n', b'\r', &self.source.as_bytes()[from..range.end]) {
            let (before, rest) = self.source[from..range.end].split_at(found);
            if rest.starts_with('&') {
                self.add_words(from, before);
                from = self.add_entity(from + found, rest);
            } else {
                let words = before.trim_ascii_end();
                let end = range.end - rest.trim_ascii_start().len();
                self.add_words(from, words);
                self.add_hidden(from + words.len()..end, Role::Spelled, false);
                (from, self.is_after_break) = (end, true);
            }
        }
        self.add_words(from, &self.source[from..range.end]);
    }

    pub fn add_noun(&mut self, source: Range<usize>) {
        self.is_after_break = false;
        self.add(source.clone(), &stand_in(&self.source[source], self.inline.0.len()), Role::Whole, false);
    }

    pub fn add_hidden(&mut self, source: Range<usize>, role: Role, opens: bool) {
        self.add(source, "", role, opens);
    }

    fn add(&mut self, source: Range<usize>, text: &str, role: Role, opens: bool) {
        let start = self.text.len();
        self.text += text;
        self.inline.0.push(Inset { text: start..self.text.len(), source, role, opens });
    }

    /// Words that stand at `at` of the source just as they are read.
    fn add_words(&mut self, at: usize, words: &str) {
        self.part_from(at, words);
        self.text += words;
    }

    /// Adds the space that a line break before these words stood for.
    fn part_from(&mut self, at: usize, words: &str) {
        if !words.is_empty() && mem::take(&mut self.is_after_break) && needs_space(&self.text, words) {
            self.add(at..at, " ", Role::Spelled, false);
        }
    }

    /// Reads what starts with `&`, and returns where that ends.
    fn add_entity(&mut self, at: usize, rest: &str) -> usize {
        let is_in_name = |c: char| match self.dialect {
            Dialect::Html => c.is_ascii_alphanumeric() || c == '#',
            Dialect::Xml => c != ';',
        };
        let after_name = rest[1..].trim_start_matches(is_in_name);
        let entity = &rest[..rest.len() - after_name.strip_prefix(';').unwrap_or(after_name).len()];
        let source = at..at + entity.len();
        let known = quick_xml::escape::unescape(entity).ok().map(String::from);
        let meaning = match self.dialect {
            Dialect::Html => known.filter(|it| !it.contains(char::is_control)).or_else(|| Some(html_entity(entity))),
            Dialect::Xml => known,
        };
        match meaning {
            Some(meaning) if meaning == entity => self.add_words(at, entity),
            Some(meaning) => {
                self.part_from(at, &meaning);
                self.add(source.clone(), &meaning, Role::Spelled, false);
            }
            // The document's own entities are never expanded.
            None => self.add_noun(source.clone()),
        }
        source.end
    }
}

fn html_entity(entity: &str) -> String {
    match Tokenizer::new(entity).flatten().find(|token| matches!(token, Token::String(_))) {
        Some(Token::String(text)) => String::from_utf8_lossy(&text).into(),
        _ => entity.into(),
    }
}
