//! XML, such as NewsML and RSS. No entity is fetched or expanded.

use std::mem;
use std::ops::Range;
use std::sync::Arc;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader};

use super::cdata::{self, lines};
use super::outline::Outline;
use super::paragraph::Kind as Part;
use super::reading::Dialect;
use super::{charset, names};
use crate::input::scan::{Fault, Found, MAX_RECORD_BYTES, Scanner, Window};
use crate::input::wanted::Wanted;
use crate::prose::Unit;

pub struct Xml {
    outline: Outline,
    elements: Arc<Wanted>,
    has_root: bool,
    /// The depth of the `p` that is open. In it a line break is only white space; elsewhere it ends a line.
    paragraph: Option<usize>,
    /// Whether an element has just ended. Its sentence goes on only if words follow: `<org>政府</org>は…`.
    may_go_on: bool,
}

impl Scanner for Xml {
    fn scan(&mut self, window: Window, found: &mut Found) -> Result<(), Fault> {
        let result = self.read(window, &mut found.units);
        if self.elements.is_empty() {
            found.units.retain(|unit| {
                !unit.spelling.is_prose()
                    || is_japanese(unit.text.as_deref().unwrap_or(&window.text[unit.source.clone()]))
            });
        }
        self.outline.settle(found);
        result
    }

    fn limit(&self) -> (usize, &'static str) {
        (MAX_RECORD_BYTES, ", in one text or tag")
    }
}

/// Dates, codes and addresses are text to XML, but a translator would spoil them.
fn is_japanese(text: &str) -> bool {
    let is_address = text.starts_with("http") && text.contains("://") && !text.contains([' ', '。']);
    !is_address
        && text.contains(
            |c| matches!(c, 'ぁ'..='ヺ' | '㐀'..='鿿' | '\u{F900}'..='\u{FAFF}' | 'ｦ'..='ﾝ' | '𠀀'..='\u{3FFFF}'),
        )
}

fn malformed(at: usize, cause: impl ToString) -> Fault {
    Fault::new(at, format!("not valid XML: {}", cause.to_string().replace(char::is_control, " ")))
}

fn local(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

impl Xml {
    pub fn new(elements: Arc<Wanted>) -> Self {
        let outline = Outline::new(Dialect::Xml, elements.is_empty());
        Self { outline, elements, has_root: false, paragraph: None, may_go_on: false }
    }

    fn read(&mut self, window: Window, units: &mut Vec<Unit>) -> Result<(), Fault> {
        let text = window.text;
        // quick-xml would drop these uncounted.
        let base = text.len() - text[self.outline.read..].trim_start_matches('\u{FEFF}').len();
        // Up to the last `>`, so that only a tag, a comment or a CDATA section can be cut short.
        let end = if window.ended { text.len() } else { base + text[base..].rfind('>').map_or(0, |last| last + 1) };
        let mut reader = Reader::from_str(&text[base..end]);
        // It knows nothing of the elements that earlier windows opened.
        reader.config_mut().check_end_names = false;
        reader.config_mut().allow_unmatched_ends = true;
        loop {
            let event = reader.read_event();
            let source = self.outline.read..base + reader.buffer_position() as usize;
            match event {
                Ok(Event::Eof) => break,
                Ok(Event::Text(_)) if source.end == end && !window.ended => break,
                Ok(event) => self.event(text, event, source.clone(), units)?,
                Err(Error::Syntax(_)) if !window.ended => break,
                Err(error) => return Err(malformed(base + reader.error_position() as usize, error)),
            }
            self.outline.read = source.end;
        }
        if window.ended {
            if let Some(element) = self.outline.open.last() {
                return Err(malformed(
                    text.len().saturating_sub(1),
                    format!("the file ends inside <{}>", element.name),
                ));
            }
            self.outline.end_paragraph(text, units);
        }
        Ok(())
    }

    fn event(&mut self, text: &str, event: Event, source: Range<usize>, units: &mut Vec<Unit>) -> Result<(), Fault> {
        let is_text = matches!(event, Event::Text(_) | Event::GeneralRef(_));
        let has_words = is_text && !text[source.clone()].trim_ascii_start().is_empty();
        if self.outline.open.is_empty() && (has_words || matches!(event, Event::CData(_))) {
            let at = source.end - text[source].trim_ascii_start().len();
            return Err(malformed(at, "there is text outside the root element"));
        }
        if mem::take(&mut self.may_go_on) && !has_words {
            self.outline.end_paragraph(text, units);
            self.outline.follows_on = false;
        }
        match event {
            Event::Start(tag) => self.start(text, &tag, source, units)?,
            Event::Empty(tag) => {
                self.start(text, &tag, source.clone(), units)?;
                self.end(text, tag.name().0, source.end..source.end, units)?;
            }
            Event::End(tag) => self.end(text, tag.name().0, source, units)?,
            Event::Text(_) if self.paragraph.is_none() && !self.outline.is_hidden() => {
                for (index, line) in lines(text, source).enumerate() {
                    if index > 0 {
                        self.outline.end_paragraph(text, units);
                    }
                    self.outline.add(text, Part::Text, line);
                }
            }
            Event::GeneralRef(name) if name.resolve_char_ref().is_err() || name.contains(char::is_whitespace) => {
                return Err(malformed(source.start, "an `&` starts no entity; write it as `&amp;`"));
            }
            Event::Text(_) | Event::GeneralRef(_) => self.outline.add(text, Part::Text, source),
            Event::CData(_) if self.outline.is_prose() => {
                self.outline.end_paragraph(text, units);
                let first = units.len();
                cdata::scan(text, source, units)?;
                for unit in &mut units[first..] {
                    unit.follows_on = mem::replace(&mut self.outline.follows_on, true);
                }
            }
            Event::Decl(_) if !self.has_root => {
                self.outline.end_paragraph(text, units);
                units.extend(charset::correction(text, source));
            }
            _ => self.outline.add(text, Part::Comment, source),
        }
        Ok(())
    }

    fn start(
        &mut self,
        text: &str,
        tag: &BytesStart,
        source: Range<usize>,
        units: &mut Vec<Unit>,
    ) -> Result<(), Fault> {
        let (name, depth) = (tag.name().0, self.outline.open.len());
        if depth == 0 && mem::replace(&mut self.has_root, true) {
            return Err(malformed(source.start, format!("<{name}> is a second root element")));
        }
        if !name.starts_with(|c: char| c.is_alphabetic() || c == '_') {
            return Err(malformed(source.start, "a `<` starts no tag; write it as `&lt;`"));
        }
        let mut is_prose = self.outline.is_prose() && !names::is_never_prose(local(name));
        for wanted in self.elements.names().filter(|wanted| ***wanted == *name || ***wanted == *local(name)) {
            self.elements.set_found(wanted);
            is_prose = true;
        }
        if self.elements.missing().is_some() {
            self.elements.note(Some(name));
        }
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(|error| malformed(source.start, format!("in <{name}>, {error}")))?;
            is_prose &= local(attribute.key.0) != "translate" || attribute.value != "no";
        }
        let is_block = local(name) == "br" || names::is_block(local(name));
        let is_in_sentence =
            self.paragraph.is_some() || self.outline.has_words || names::is_ruby(name) || names::is_reading(name);
        let is_inline = !is_block && is_in_sentence && self.outline.is_prose();
        if !is_inline {
            self.outline.end_paragraph(text, units);
            self.outline.follows_on &= is_block;
        }
        self.paragraph = self.paragraph.or((local(name) == "p").then_some(depth));
        self.outline.start(text, name.into(), is_prose, is_inline, source.clone())?;
        // It may yet turn out to start a sentence.
        if !is_inline && !is_block && is_prose {
            self.outline.add(text, Part::Start, source);
        }
        Ok(())
    }

    /// The tag of an empty element is its start tag, so its end tag has no width.
    fn end(&mut self, text: &str, name: &str, source: Range<usize>, units: &mut Vec<Unit>) -> Result<(), Fault> {
        let outline = &mut self.outline;
        let element = outline.open.last().ok_or_else(|| malformed(source.start, format!("</{name}> ends nothing")))?;
        if element.name != name {
            return Err(malformed(source.start, format!("</{name}> stands where </{}> is due", element.name)));
        }
        let depth = outline.open.len() - 1;
        let is_in_prose = depth > 0 && outline.open[depth - 1].is_prose;
        let may_go_on = element.is_prose && is_in_prose && local(name) != "br" && !names::is_block(local(name));
        self.paragraph = self.paragraph.filter(|&paragraph| paragraph < depth);
        if source.is_empty() {
            outline.mark_empty();
        }
        if !outline.end(text, depth, source.clone()) {
            self.may_go_on = may_go_on;
            match may_go_on {
                true => outline.add(text, Part::End, source),
                false => outline.end_paragraph(text, units),
            }
        }
        Ok(())
    }
}
