//! Tags, and the line breaks of subtitles.

use super::cues::CUES;

/// How subtitles write a line break within a line.
pub(crate) const SUBTITLE_BREAKS: [&str; 2] = [r"\N", r"\n"];

pub(super) struct Tag {
    /// In lower case.
    pub name: String,
    pub closes: bool,
}

impl Tag {
    /// Nothing unless the text is one tag.
    pub fn parse(text: &str) -> Option<Self> {
        let inside = text.strip_prefix('<')?.strip_suffix('>').filter(|inside| !inside.contains('>'))?;
        let name = inside.trim_start_matches('/').split([' ', '\t', '/']).next()?;
        Some(Self { name: name.to_ascii_lowercase(), closes: inside.starts_with('/') })
    }

    pub fn is_block(&self) -> bool {
        CUES.blocks.contains(&self.name.as_str())
    }

    /// The one block tag that may stand within brackets or a pair of inline tags.
    pub fn is_line_break(&self) -> bool {
        self.name == "br"
    }
}
