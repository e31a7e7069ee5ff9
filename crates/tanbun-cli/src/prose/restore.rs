//! From a translation back to HTML or XML. Only the paragraph's own tags become tags again, and they always nest.

use std::borrow::Cow;
use std::collections::{HashMap, VecDeque};

use super::{Inline, MAX_OPEN_TAGS, Role};

/// The text with a space for each character that XML cannot hold.
pub fn legal(text: &str) -> String {
    text.replace(|c| matches!(c, '\0'..='\x08' | '\x0B' | '\x0C' | '\x0E'..='\x1F' | '\u{FFFE}' | '\u{FFFF}'), " ")
}

pub fn escape(text: &str) -> String {
    quick_xml::escape::partial_escape(legal(text)).into_owned()
}

pub fn write(inline: &Inline, text: &str, source: &str, translation: &str, out: &mut String) {
    if translation == inline.for_translator(text, source).0 {
        return *out += source;
    }
    let is_ambiguous = inline.is_ambiguous(text);
    let prose = |text: &str| match is_ambiguous {
        true => escape(&text.replace("&lt;", "<").replace("&amp;", "&")),
        false => escape(text),
    };
    let mut tags = Tags::new(inline, source);
    let mut from = 0;
    for (start, _) in translation.match_indices('<') {
        let Some(length) = translation[start + 1..].find(['<', '>']) else { break };
        let tag = &translation[start..start + length + "<>".len()];
        if tags.unplaced.contains_key(tag) {
            *out += &prose(&translation[from..start]);
            tags.place(tag, out);
            from = start + tag.len();
        }
    }
    *out += &prose(&translation[from..]);
    tags.finish(out);
}

/// A paragraph's tags while its translation is written. Each is known by the index of its inset.
struct Tags<'a> {
    inline: &'a Inline,
    source: &'a str,
    shown: Vec<Option<Cow<'a, str>>>,
    /// For every tag that was shown, the start tags and whole elements that look so and are still to be placed.
    unplaced: HashMap<Cow<'a, str>, VecDeque<usize>>,
    /// These keep their order, since what they pair with is outside.
    unpaired: VecDeque<usize>,
    /// The end tags that are due, the innermost last.
    due: Vec<usize>,
}

impl<'a> Tags<'a> {
    fn new(inline: &'a Inline, source: &'a str) -> Self {
        let shown: Vec<_> = (0..inline.0.len()).map(|index| inline.shown_tag(index, source)).collect();
        let (mut unplaced, mut unpaired) = (HashMap::<_, VecDeque<usize>>::new(), VecDeque::new());
        for (index, tag) in shown.iter().enumerate() {
            let Some(tag) = tag else { continue };
            let alike = unplaced.entry(tag.clone()).or_default();
            match inline.0[index].role {
                Role::Start { .. } | Role::Whole => alike.push_back(index),
                Role::Unpaired => unpaired.push_back(index),
                _ => {}
            }
        }
        Self { inline, source, shown, unplaced, unpaired, due: Vec::new() }
    }

    /// A tag that fits nowhere, such as a second copy, is dropped.
    fn place(&mut self, tag: &str, out: &mut String) {
        let looks_so = |index: &usize| self.shown[*index].as_deref() == Some(tag);
        if let Some(index) = self.unplaced.get_mut(tag).and_then(VecDeque::pop_front) {
            self.write(index, out);
            if let Role::Start { end } = self.inline.0[index].role {
                self.due.push(end);
            }
        } else if let Some(inner) = self.due.iter().rev().take(MAX_OPEN_TAGS).position(looks_so) {
            self.close(self.due.len() - inner - 1, out);
        } else if let Some(index) = self.unpaired.front().copied().filter(looks_so) {
            self.unpaired.pop_front();
            self.close(0, out);
            self.write(index, out);
        }
    }

    /// A lost pair of tags stays lost. Anything else that the translator lost, or never saw, goes at the end.
    fn finish(mut self, out: &mut String) {
        self.close(0, out);
        let insets = &self.inline.0;
        let mut rest: Vec<usize> = self.unplaced.values().flatten().copied().collect();
        rest.retain(|&index| insets[index].role == Role::Whole);
        rest.extend((0..insets.len()).filter(|&index| insets[index].role == Role::Comment));
        rest.extend(&self.unpaired);
        rest.sort_unstable();
        for index in rest {
            self.write(index, out);
        }
    }

    fn close(&mut self, depth: usize, out: &mut String) {
        for index in self.due.split_off(depth).into_iter().rev() {
            self.write(index, out);
        }
    }

    fn write(&self, index: usize, out: &mut String) {
        *out += &self.source[self.inline.0[index].source.clone()];
    }
}
