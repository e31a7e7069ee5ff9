//! What the source of a paragraph of HTML or XML holds besides its prose: tags, entities and line breaks.
//!
//! The splitter sees the prose alone, so a page is cut as its plain text would be.

use std::borrow::Cow;
use std::ops::Range;

use tanbun::Edit;

use super::Splice;

/// A longer start tag reaches a translator without its attributes.
const MAX_SHOWN_BYTES: usize = 200;

/// An end tag is looked for among so many of the innermost open tags, which keeps the time linear.
pub const MAX_OPEN_TAGS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// An entity, or a line break in the source.
    Spelled,
    /// Ruby, which means nothing in a translation.
    Ruby,
    Comment,
    /// A start tag, with the index of its end tag.
    Start {
        end: usize,
    },
    End,
    /// A tag whose partner is outside the paragraph, or missing.
    Unpaired,
    /// A whole element that is not prose, such as an image or code.
    Whole,
}

/// A stretch where the prose and its source differ.
#[derive(Clone)]
pub struct Inset {
    pub text: Range<usize>,
    pub source: Range<usize>,
    pub role: Role,
    /// Whether it belongs with what follows, as a start tag does.
    pub opens: bool,
}

/// A paragraph's insets, in order.
#[derive(Default)]
pub struct Inline(pub Vec<Inset>);

pub fn tag_name(tag: &str) -> &str {
    let name = tag.trim_start_matches(['<', '/']);
    name.split(|c: char| c.is_ascii_whitespace() || "/<>".contains(c)).next().unwrap_or_default()
}

/// The empty tag that stands for a whole element, or an unknown entity, wherever that must not be seen.
pub fn stand_in(source: &str, index: usize) -> String {
    let name = if source.starts_with('<') { tag_name(source) } else { "entity" };
    format!("<{name} id=\"{}\"/>", index + 1)
}

impl Inline {
    /// Where `at` of the prose is in the source, counted from the last of the first `passed` insets.
    fn locate(&self, at: usize, passed: usize) -> usize {
        let located = self.0[..passed].last().map_or(at, |last| last.source.end + at.saturating_sub(last.text.end));
        self.0.get(passed).map_or(located, |next| located.min(next.source.start))
    }

    /// New words go after what ends at `at`, and before what starts there: `</a>政府は<b>`.
    pub fn insertion_point(&self, at: usize) -> usize {
        let before = self.0.partition_point(|inset| inset.text.start < at);
        let ending = self.0[before..].iter().take_while(|inset| inset.text.end == at && !inset.opens).count();
        self.locate(at, before + ending)
    }

    pub fn splices<'a>(
        &self,
        text: &str,
        source: &str,
        edits: impl Iterator<Item = &'a Edit>,
        escape: impl Fn(&str) -> String,
    ) -> Vec<Splice> {
        let splice = |edit: &Edit| {
            // What an edit writes again stays where it is: 述 under its ruby, when 述べ、 becomes 述べた。
            let same = text[edit.start..edit.end].chars().zip(edit.text.chars()).take_while(|(old, new)| old == new);
            let same: usize = same.map(|(c, _)| c.len_utf8()).sum();
            let (start, mut new) = (edit.start + same, escape(&edit.text[same..]));
            if start == edit.end {
                let at = self.insertion_point(start);
                return Splice { source: at..at, text: new };
            }
            let first = self.0.partition_point(|inset| inset.text.end <= start);
            let last = self.0.partition_point(|inset| inset.text.start < edit.end);
            let kept = self.0[first..last].iter().filter(|inset| inset.role != Role::Spelled);
            new.extend(kept.map(|inset| &source[inset.source.clone()]));
            Splice { source: self.locate(start, first)..self.locate(edit.end, last), text: new }
        };
        edits.map(splice).collect()
    }

    /// Whether the prose itself could be taken for one of its tags. A translator then sees `&lt;` and `&amp;`.
    pub fn is_ambiguous(&self, text: &str) -> bool {
        self.0.iter().any(|inset| inset.role == Role::Spelled && &text[inset.text.clone()] == "<")
            && self.0.iter().any(|inset| !matches!(inset.role, Role::Spelled | Role::Ruby | Role::Comment))
    }

    /// How a translator sees an inset, if it is a tag.
    pub fn shown_tag<'a>(&self, index: usize, source: &'a str) -> Option<Cow<'a, str>> {
        let inset = &self.0[index];
        let tag = &source[inset.source.clone()];
        let is_odd = || tag.len() > MAX_SHOWN_BYTES || tag.matches(['<', '>']).count() > 2 || tag.contains(is_break);
        Some(match inset.role {
            Role::Spelled | Role::Ruby | Role::Comment => return None,
            Role::Whole => stand_in(tag, index).into(),
            _ if !inset.opens => format!("</{}>", tag_name(tag)).into(),
            _ if is_odd() => stand_in(tag, index).replace("/>", ">").into(),
            _ => tag.into(),
        })
    }

    /// The prose with its tags as a translator sees them, and the insets of that as a source.
    pub fn for_translator(&self, text: &str, source: &str) -> (String, Self) {
        let is_ambiguous = self.is_ambiguous(text);
        let (mut tagged, mut insets, mut from) = (String::new(), Vec::new(), 0);
        for (index, inset) in self.0.iter().enumerate() {
            tagged += &text[from..inset.text.start];
            let start = tagged.len();
            match (self.shown_tag(index, source), &text[inset.text.clone()]) {
                (Some(tag), _) => tagged += &tag,
                (None, "<") if is_ambiguous => tagged += "&lt;",
                (None, "&") if is_ambiguous => tagged += "&amp;",
                (None, prose) => tagged += prose,
            }
            insets.push(Inset { source: start..tagged.len(), ..inset.clone() });
            from = inset.text.end;
        }
        (tagged + &text[from..], Self(insets))
    }
}

/// What would not come back from a translator as it went.
fn is_break(c: char) -> bool {
    c.is_control() || c.is_whitespace() && c != ' '
}
