//! The text and inline tags between two boundaries, as a unit of prose.

use std::ops::Range;

use super::names::is_ruby;
use super::reading::{Dialect, Reading};
use crate::prose::{MAX_OPEN_TAGS, Role, Spelling, Unit, tag_name};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Text,
    Start,
    End,
    /// An element with no text, such as an image.
    Empty,
    /// An element whose text is not prose, such as code. It stands in the sentence as a noun.
    Opaque,
    /// A ruby reading.
    Ruby,
    Comment,
}

#[derive(Clone)]
pub struct Part {
    pub kind: Kind,
    pub source: Range<usize>,
}

/// Parts that tile a stretch of a document. Each tag has the index of its partner, if that is among them.
struct Paragraph<'a> {
    text: &'a str,
    parts: Vec<Part>,
    partners: Vec<Option<usize>>,
}

/// One unit as a rule, none if there is no text, and one for each link of a menu.
pub fn units(text: &str, parts: &[Part], dialect: Dialect) -> Vec<Unit> {
    if !parts.iter().any(|part| has_words(text, part)) {
        return Vec::new();
    }
    let paragraph = Paragraph::new(text, parts);
    let stretches = paragraph.menu().unwrap_or_else(|| Vec::from_iter(Some(0..paragraph.parts.len())));
    stretches.into_iter().filter_map(|stretch| paragraph.unit(stretch, dialect)).collect()
}

pub fn has_words(text: &str, part: &Part) -> bool {
    part.kind == Kind::Text && !text[part.source.clone()].trim_start().is_empty()
}

impl<'a> Paragraph<'a> {
    fn new(text: &'a str, parts: &[Part]) -> Self {
        let mut paragraph = Self { text, parts: Vec::with_capacity(parts.len()), partners: Vec::new() };
        // The start tags that are open, and the last part that a reader sees as text.
        let (mut open, mut last_seen) = (Vec::new(), None);
        for part in parts {
            let index = paragraph.parts.len();
            paragraph.parts.push(part.clone());
            paragraph.partners.push(None);
            match part.kind {
                Kind::Text | Kind::Opaque => last_seen = Some(index),
                Kind::Start => open.push(index),
                Kind::End => {
                    let is_partner = |&start: &usize| paragraph.name(start).eq_ignore_ascii_case(paragraph.name(index));
                    let Some(inner) = open.iter().rev().take(MAX_OPEN_TAGS).position(is_partner) else { continue };
                    let start = open[open.len() - inner - 1];
                    open.truncate(open.len() - inner - 1);
                    paragraph.pair(start, last_seen > Some(start));
                }
                _ => {}
            }
        }
        paragraph
    }

    /// Pairs the last part with its start tag. A pair around no text, such as an icon, becomes one part.
    fn pair(&mut self, start: usize, holds_text: bool) {
        let end = self.parts.len() - 1;
        if holds_text {
            (self.partners[start], self.partners[end]) = (Some(end), Some(start));
        } else {
            self.parts[start] =
                Part { kind: Kind::Empty, source: self.parts[start].source.start..self.parts[end].source.end };
            self.parts.truncate(start + 1);
            self.partners.truncate(start + 1);
        }
    }

    fn name(&self, index: usize) -> &str {
        tag_name(&self.text[self.parts[index].source.clone()])
    }

    fn is_ruby_tag(&self, index: usize) -> bool {
        is_ruby(&self.name(index).to_ascii_lowercase())
    }

    /// The links, if there are no words outside them. They are no sentence then.
    fn menu(&self) -> Option<Vec<Range<usize>>> {
        let is_of_sentence = |c: char| c.is_alphanumeric() || "。、「」".contains(c);
        let (mut links, mut index) = (Vec::new(), 0);
        while let Some(part) = self.parts.get(index) {
            match self.partners[index] {
                Some(end) if end > index && self.name(index).eq_ignore_ascii_case("a") => {
                    links.push(index..end + 1);
                    index = end;
                }
                _ if part.kind == Kind::Text && self.text[part.source.clone()].contains(is_of_sentence) => {
                    return None;
                }
                _ => {}
            }
            index += 1;
        }
        (!links.is_empty()).then_some(links)
    }

    /// Leaves out what only surrounds the text, so that no translator can lose it.
    fn trim(&self, mut stretch: Range<usize>) -> Range<usize> {
        let is_around = |index: usize| match self.parts[index].kind {
            Kind::Text => self.text[self.parts[index].source.clone()].trim_ascii().is_empty(),
            Kind::Start | Kind::End => self.partners[index].is_none(),
            Kind::Empty | Kind::Comment => true,
            Kind::Opaque | Kind::Ruby => false,
        };
        while !stretch.is_empty() {
            let (first, last) = (stretch.start, stretch.end - 1);
            if is_around(first) {
                stretch.start += 1;
            } else if is_around(last) {
                stretch.end -= 1;
            } else if self.partners[first] == Some(last) && !self.is_ruby_tag(first) {
                stretch = first + 1..last;
            } else {
                break;
            }
        }
        stretch
    }

    fn unit(&self, stretch: Range<usize>, dialect: Dialect) -> Option<Unit> {
        let stretch = self.trim(stretch);
        let parts = Some(&self.parts[stretch.clone()]).filter(|it| it.iter().any(|part| has_words(self.text, part)))?;
        let (start, end) = (parts.first()?.source.start, parts.last()?.source.end);
        let source = self.text[start..end].trim_ascii_start();
        let (start, source) = (end - source.len(), source.trim_ascii_end());

        let mut reading = Reading::new(source, dialect);
        let mut starts = Vec::new();
        for (index, part) in stretch.zip(parts) {
            let range = part.source.start.max(start) - start..(part.source.end - start).min(source.len());
            let opens = part.kind == Kind::Start;
            match part.kind {
                Kind::Text => reading.add_text(range),
                Kind::Opaque => reading.add_noun(range),
                Kind::Empty => reading.add_hidden(range, Role::Whole, false),
                Kind::Ruby => reading.add_hidden(range, Role::Ruby, false),
                Kind::Comment => reading.add_hidden(range, Role::Comment, false),
                // The end tag of an `rb` may be left out.
                _ if self.partners[index].is_none() && !(dialect == Dialect::Html && self.is_ruby_tag(index)) => {
                    reading.add_hidden(range, Role::Unpaired, opens);
                }
                _ if self.is_ruby_tag(index) => reading.add_hidden(range, Role::Ruby, opens),
                Kind::Start => {
                    starts.push(reading.inline.0.len());
                    reading.add_hidden(range, Role::Unpaired, true);
                }
                Kind::End => {
                    reading.inline.0[starts.pop()?].role = Role::Start { end: reading.inline.0.len() };
                    reading.add_hidden(range, Role::End, false);
                }
            }
        }
        let text = (!reading.inline.0.is_empty()).then_some(reading.text);
        Some(Unit { text, ..Unit::new(start..start + source.len(), Spelling::Markup(reading.inline)) })
    }
}
