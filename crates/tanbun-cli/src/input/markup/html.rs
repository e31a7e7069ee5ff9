//! Web pages as they really are, with end tags left out.

use std::ops::Range;

use super::outline::Outline;
use super::paragraph::Kind as Part;
use super::reading::Dialect;
use super::tokens::{Kind, Tag, Token, tokens};
use super::{charset, names};
use crate::input::scan::{Fault, Found, MAX_RECORD_BYTES, Scanner, Window};
use crate::prose::Unit;

pub struct Html(Outline);

impl Scanner for Html {
    fn scan(&mut self, window: Window, found: &mut Found) -> Result<(), Fault> {
        let text = window.text;
        // A token that reaches the end of the window may go on in the next.
        let mut whole = tokens(text, self.0.read).take_while(|token| window.ended || token.source.end < text.len());
        let result = whole.try_for_each(|token| self.token(text, token, &mut found.units));
        if window.ended && result.is_ok() {
            self.0.add(text, Part::Text, self.0.read..text.len());
            self.0.open.clear();
            self.0.end_paragraph(text, &mut found.units);
            self.0.read = text.len();
        }
        self.0.settle(found);
        result
    }

    fn limit(&self) -> (usize, &'static str) {
        (MAX_RECORD_BYTES, ", in one paragraph, script or tag")
    }
}

impl Html {
    pub fn new() -> Self {
        Self(Outline::new(Dialect::Html, true))
    }

    fn token(&mut self, text: &str, token: Token, units: &mut Vec<Unit>) -> Result<(), Fault> {
        let (source, outline) = (token.source.clone(), &mut self.0);
        outline.add(text, Part::Text, outline.read..source.start);
        outline.read = source.end;
        if charset::declares(text, &token) && !outline.is_hidden() {
            outline.end_paragraph(text, units);
            units.extend(charset::correction(text, source));
            return Ok(());
        }
        match token.kind {
            Kind::Start(tag) => self.start(text, tag, source, units)?,
            Kind::End(name) => self.end(text, &name, source, units),
            Kind::Comment => outline.add(text, Part::Comment, source),
            Kind::Raw { tag, content } if tag.name == "title" && tag.translate != Some(false) && outline.is_prose() => {
                outline.end_paragraph(text, units);
                outline.add(text, Part::Text, content);
                outline.end_paragraph(text, units);
            }
            Kind::Raw { .. } | Kind::Unfinished => self.boundary(text, source, units),
        }
        Ok(())
    }

    fn boundary(&mut self, text: &str, source: Range<usize>, units: &mut Vec<Unit>) {
        if self.0.is_hidden() {
            self.0.add(text, Part::Comment, source);
        }
        self.0.end_paragraph(text, units);
    }

    fn start(&mut self, text: &str, tag: Tag, source: Range<usize>, units: &mut Vec<Unit>) -> Result<(), Fault> {
        self.end_implied(&tag.name);
        let outline = &mut self.0;
        let is_prose = !names::is_never_prose(&tag.name) && tag.translate.unwrap_or(outline.is_prose());
        // Prose that starts again inside `translate="no"` is a paragraph of its own.
        let is_inline = names::is_inline(&tag.name) && (outline.is_prose() || !is_prose);
        if tag.closes_itself || names::is_void(&tag.name) {
            match is_inline {
                true => outline.add(text, if tag.name == "wbr" { Part::Ruby } else { Part::Empty }, source),
                false => self.boundary(text, source, units),
            }
            return Ok(());
        }
        let is_in_inline =
            outline.open.last().is_some_and(|element| element.is_inline || names::is_inline(&element.name));
        let is_ruby = names::is_ruby(&tag.name) || names::is_reading(&tag.name);
        // Old pages leave thousands of `font` tags open, and such a tag changes nothing.
        if is_inline && is_prose == outline.is_prose() && !is_in_inline && !is_ruby {
            outline.add(text, Part::Start, source);
            return Ok(());
        }
        if !is_inline {
            outline.end_paragraph(text, units);
        }
        outline.start(text, tag.name, is_prose, is_inline, source)
    }

    /// Closes what the start of this element ends: a `p` before a `div`, an `li` before the next.
    fn end_implied(&mut self, name: &str) {
        for depth in (0..self.0.open.len()).rev() {
            let open = self.0.open[depth].name.as_str();
            if names::ends(name, open) {
                self.0.open.truncate(depth);
            } else if open == "ruby" && names::is_inline(name) || !names::is_inline(open) && open != "p" {
                break;
            }
        }
    }

    fn end(&mut self, text: &str, name: &str, source: Range<usize>, units: &mut Vec<Unit>) {
        match self.0.open.iter().rposition(|element| element.name == name) {
            Some(depth) if self.0.end(text, depth, source.clone()) => {}
            None if names::is_inline(name) => self.0.add(text, Part::End, source),
            _ => self.boundary(text, source, units),
        }
    }
}
