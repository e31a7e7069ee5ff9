//! The tags and comments of HTML, with their ranges. What lies between them is text.

use std::mem;
use std::ops::Range;

use html5gum::{Emitter, Error, State, Tokenizer};

pub struct Token {
    pub kind: Kind,
    pub source: Range<usize>,
}

pub enum Kind {
    Start(Tag),
    End(String),
    /// A whole element whose content has no tags, such as a script or the title.
    Raw {
        tag: Tag,
        content: Range<usize>,
    },
    /// Also a doctype or a processing instruction.
    Comment,
    /// A tag or a raw element that the text ends in.
    Unfinished,
}

#[derive(Default)]
pub struct Tag {
    /// In lower case.
    pub name: String,
    pub closes_itself: bool,
    /// What its `translate` attribute says.
    pub translate: Option<bool>,
    /// Whether it has an attribute by which a `meta` names the encoding.
    pub names_encoding: bool,
}

pub fn tokens(text: &str, start: usize) -> impl Iterator<Item = Token> {
    Tokenizer::new_with_emitter(&text[start..], Ranges { position: start, ..Ranges::default() }).flatten()
}

/// html5gum's own emitters copy and check all the text, which would cost as much as the rest of the reading.
#[derive(Default)]
struct Ranges {
    position: usize,
    /// Where the last `<` was.
    start: usize,
    is_in_tag: bool,
    is_end_tag: bool,
    tag: Tag,
    name: Vec<u8>,
    attribute: Vec<u8>,
    value: Vec<u8>,
    /// The start tag of the raw element that is being read, and its range.
    raw: Option<(Tag, Range<usize>)>,
    token: Option<Token>,
}

impl Ranges {
    fn begin_tag(&mut self, is_end_tag: bool) {
        (self.is_in_tag, self.is_end_tag, self.tag) = (true, is_end_tag, Tag::default());
        self.name.clear();
    }

    fn end_attribute(&mut self) {
        match self.attribute.as_slice() {
            b"translate" => self.tag.translate = Some(!self.value.eq_ignore_ascii_case(b"no")),
            b"charset" => self.tag.names_encoding = true,
            b"http-equiv" => self.tag.names_encoding |= self.value.eq_ignore_ascii_case(b"content-type"),
            _ => {}
        }
        self.attribute.clear();
        self.value.clear();
    }

    fn emit(&mut self, kind: Kind, start: usize) {
        self.token = Some(Token { kind, source: start..self.position });
    }
}

/// Methods of `Emitter` whose news is not needed.
macro_rules! ignore {
    ($($method:ident($($argument:ty)?)),* $(,)?) => { $(fn $method(&mut self $(, _: $argument)?) {})* };
}

impl Emitter for Ranges {
    type Token = Token;

    ignore! {
        set_last_start_tag(Option<&[u8]>), emit_error(Error), emit_string(&[u8]), init_comment(), push_comment(&[u8]),
        init_doctype(), set_force_quirks(), push_doctype_name(&[u8]), set_doctype_public_identifier(&[u8]),
        set_doctype_system_identifier(&[u8]), push_doctype_public_identifier(&[u8]),
        push_doctype_system_identifier(&[u8]), init_processing_instruction(), push_processing_instruction_target(&[u8]),
        push_processing_instruction_data(&[u8]),
    }

    fn should_emit_errors(&mut self) -> bool {
        false
    }

    fn pop_token(&mut self) -> Option<Token> {
        self.token.take()
    }

    fn move_position(&mut self, offset: isize) {
        self.position = self.position.saturating_add_signed(offset);
    }

    fn start_open_tag(&mut self) {
        self.start = self.position - 1;
    }

    fn init_start_tag(&mut self) {
        self.begin_tag(false);
    }

    fn init_end_tag(&mut self) {
        self.begin_tag(true);
    }

    fn push_tag_name(&mut self, bytes: &[u8]) {
        self.name.extend(bytes);
    }

    fn set_self_closing(&mut self) {
        self.tag.closes_itself = true;
    }

    fn init_attribute(&mut self) {
        self.end_attribute();
    }

    fn push_attribute_name(&mut self, bytes: &[u8]) {
        self.attribute.extend(bytes);
    }

    fn push_attribute_value(&mut self, bytes: &[u8]) {
        self.value.extend(bytes);
    }

    fn current_is_appropriate_end_tag_token(&mut self) -> bool {
        self.is_end_tag && self.raw.as_ref().is_some_and(|(tag, _)| tag.name.as_bytes() == self.name)
    }

    fn emit_current_tag(&mut self) -> Option<State> {
        self.end_attribute();
        self.is_in_tag = false;
        let tag = Tag { name: String::from_utf8_lossy(&self.name).into(), ..mem::take(&mut self.tag) };
        let state = match tag.name.as_str() {
            _ if self.is_end_tag || tag.closes_itself => None,
            "script" => Some(State::ScriptData),
            "title" | "textarea" | "style" | "iframe" | "xmp" | "noembed" => Some(State::RawText),
            _ => None,
        };
        match self.raw.take() {
            Some((tag, source)) => self.emit(Kind::Raw { tag, content: source.end..self.start }, source.start),
            None if state.is_some() => self.raw = Some((tag, self.start..self.position)),
            None if self.is_end_tag => self.emit(Kind::End(tag.name), self.start),
            None => self.emit(Kind::Start(tag), self.start),
        }
        state
    }

    fn emit_current_comment(&mut self) {
        self.emit(Kind::Comment, self.start);
    }

    fn emit_current_doctype(&mut self) {
        self.emit(Kind::Comment, self.start);
    }

    fn emit_current_processing_instruction(&mut self) {
        self.emit(Kind::Comment, self.start);
    }

    fn emit_eof(&mut self) {
        match self.raw.take() {
            Some((_, source)) => self.emit(Kind::Unfinished, source.start),
            None if self.is_in_tag => self.emit(Kind::Unfinished, self.start),
            None => {}
        }
    }
}
