//! How each kind of place in a document spells its prose.

use std::ops::Range;

use tanbun::{Edit, Piece};

use super::{Cell, Inline, json, restore};

pub enum Spelling {
    /// As it is.
    Plain,
    Cell(Cell),
    /// A line of a JSON string.
    Json,
    /// A paragraph of HTML or XML.
    Markup(Inline),
    /// A line of a CDATA section.
    CData,
    /// No prose, but a row such as a table's header.
    CopiedRow,
    /// No prose, and this is written in its place, such as the name of the encoding.
    Replaced(&'static str),
}

/// Text that replaces a range of the source, as the source spells it.
pub struct Splice {
    pub source: Range<usize>,
    pub text: String,
}

impl Spelling {
    pub fn is_prose(&self) -> bool {
        !matches!(self, Self::CopiedRow | Self::Replaced(_))
    }

    /// One for each edit, in order and apart.
    pub fn splices(&self, text: &str, source: &str, pieces: &[Piece]) -> Vec<Splice> {
        let edits = pieces.iter().flat_map(|piece| &piece.edits);
        let escaped = |text: &str| self.escape(text, source);
        if let Self::Markup(inline) = self {
            return inline.splices(text, source, edits, escaped);
        }
        let (mut in_text, mut in_source) = (0, 0);
        let mut locate = |at: usize| {
            in_source += self.spelled_length(&text[in_text..at], &source[in_source..]);
            in_text = at;
            in_source
        };
        edits
            .map(|edit: &Edit| Splice { source: locate(edit.start)..locate(edit.end), text: escaped(&edit.text) })
            .collect()
    }

    /// How many bytes at the start of `source` spell `text`.
    fn spelled_length(&self, text: &str, source: &str) -> usize {
        match self {
            Self::Cell(cell) if cell.quoted => text.len() + text.matches('"').count(),
            Self::Json => json::spelled_length(text, source),
            _ => text.len(),
        }
    }

    fn escape(&self, text: &str, source: &str) -> String {
        match self {
            Self::Cell(cell) if cell.quoted => text.replace('"', "\"\""),
            Self::Json => json::escape(text, source),
            Self::Markup(_) => restore::escape(text),
            Self::CData => restore::legal(text).replace("]]>", "]]]]><![CDATA[>"),
            _ => text.into(),
        }
    }

    pub fn write_translation(&self, text: &str, source: &str, translation: &str, out: &mut String) {
        match self {
            Self::Markup(inline) => restore::write(inline, text, source, translation, out),
            _ if translation == text || !self.is_prose() => *out += source,
            Self::Cell(cell) => cell.write_line(text, translation, out),
            _ => *out += &self.escape(translation, source),
        }
    }

    /// Puts a paragraph's inline tags into the texts of its pieces, for a translator to place.
    pub fn show_tags(&self, text: &str, source: &str, pieces: &mut [Piece]) {
        let Self::Markup(inline) = self else { return };
        let (tagged, inline) = inline.for_translator(text, source);
        if tagged == text {
            return;
        }
        let splices = inline.splices(text, &tagged, pieces.iter().flat_map(|piece| &piece.edits), str::to_owned);
        let (mut start, mut rest) = (0, splices.as_slice());
        for piece in pieces {
            let (own, later) = rest.split_at(piece.edits.len());
            let end = if piece.end == text.len() { tagged.len() } else { inline.insertion_point(piece.end) };
            let end = end.max(own.last().map_or(start, |splice| splice.source.end));
            piece.text.clear();
            apply(&tagged, start..end, own, &mut piece.text);
            (start, rest) = (end, later);
        }
    }
}

/// Appends a range of the source with the splices in it applied.
pub fn apply(source: &str, range: Range<usize>, splices: &[Splice], out: &mut String) {
    let mut from = range.start;
    for splice in splices {
        *out += &source[from..splice.source.start];
        *out += &splice.text;
        from = splice.source.end;
    }
    *out += &source[from..range.end];
}
