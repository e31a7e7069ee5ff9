//! The inside of a JSON string.

use std::fmt::Write;

/// Escapes `text` in the manner of `source`: in ASCII alone, if that is how the source wrote its Japanese.
pub fn escape(text: &str, source: &str) -> String {
    let string = serde_json::to_string(text).expect("a string is always JSON");
    let inside = &string[1..string.len() - 1];
    if !source.is_ascii() {
        return inside.into();
    }
    let mut ascii = String::new();
    for unit in inside.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => ascii.push(byte.into()),
            _ => write!(ascii, "\\u{unit:04x}").expect("a string takes any text"),
        }
    }
    ascii
}

pub fn unescape(source: &str) -> serde_json::Result<String> {
    serde_json::from_str(&["\"", source, "\""].concat())
}

/// How many bytes at the start of `source` spell `text`.
pub fn spelled_length(text: &str, source: &str) -> usize {
    let mut length = 0;
    for c in text.chars() {
        length += match source.as_bytes()[length..] {
            [b'\\', b'u', ..] => r"\u0000".len() * c.len_utf16(),
            [b'\\', ..] => r"\n".len(),
            _ => c.len_utf8(),
        };
    }
    length
}
