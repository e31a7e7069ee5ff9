//! A CDATA section: lines of text, or the HTML that a feed carries in it.

use std::mem;
use std::ops::Range;

use super::html::Html;
use super::names;
use crate::input::scan::{Fault, Found, Scanner, Window};
use crate::prose::{Spelling, Unit, tag_name};

pub fn scan(text: &str, section: Range<usize>, units: &mut Vec<Unit>) -> Result<(), Fault> {
    let inside = section.start + "<![CDATA[".len()..section.end - "]]>".len();
    let (content, offset) = (&text[inside.clone()], inside.start);
    if is_html(content) {
        let mut found = Found::default();
        let scanned = Html::new().scan(Window { text: content, ended: true, newline: b'\n' }, &mut found);
        scanned.map_err(|fault| Fault { at: offset + fault.at, ..fault })?;
        let moved = |unit: Unit| Unit { source: offset + unit.source.start..offset + unit.source.end, ..unit };
        units.extend(found.units.into_iter().map(moved));
        return Ok(());
    }
    for line in lines(text, inside) {
        let words = text[line.clone()].trim_ascii_start();
        let start = line.end - words.len();
        if !words.is_empty() {
            units.push(Unit::new(start..start + words.trim_ascii_end().len(), Spelling::CData));
        }
    }
    Ok(())
}

fn is_html(content: &str) -> bool {
    let mut tags = content.split('<').skip(1).filter(|rest| rest.contains('>')).map(tag_name);
    tags.any(|name| names::is_block(name) || names::is_inline(name) || names::is_void(name))
}

/// The ranges of a text's lines, each without its last line feed or carriage return.
pub fn lines(text: &str, source: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut start = source.start;
    let breaks = memchr::memchr2_iter(b'\n', b'\r', text[source.clone()].as_bytes()).map(move |at| source.start + at);
    breaks.chain([source.end]).map(move |end| mem::replace(&mut start, end + 1)..end)
}
