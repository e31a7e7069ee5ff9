//! JSON records. serde_json checks each and measures its values; nothing is built from them, so nothing is lost.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use memchr::{memchr_iter, memrchr};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::scan::{Fault, Found, MAX_DEPTH, MAX_RECORD_BYTES, Scanner, Window};
use super::wanted::Wanted;
use crate::prose::{Spelling, Unit, json};

pub struct Records {
    pub fields: Arc<Wanted>,
}

impl Scanner for Records {
    fn scan(&mut self, window: Window, found: &mut Found) -> Result<(), Fault> {
        // No value goes on over a line's end, so a record that is cut there is never taken for a malformed one.
        let whole = memrchr(window.newline, window.text.as_bytes()).map_or(0, |last| last + 1);
        let text = if window.ended { window.text } else { &window.text[..whole] };
        loop {
            let start = text.len() - text[found.done..].trim_ascii_start().len();
            found.done = start;
            if start == text.len() {
                return Ok(());
            }
            let end = match read::<IgnoredAny>(text, start) {
                Ok((_, end)) => end,
                Err(error) if error.is_eof() && !window.ended => return Ok(()),
                Err(error) => return Err(malformed(start, &error)),
            };
            self.fields.note(None);
            let lists = self.fields.is_empty() || self.fields.missing().is_some();
            Walk { text, at: start, path: String::new(), fields: &self.fields, lists, found }.value(0)?;
            if self.fields.is_empty() {
                let present = self.fields.present().unwrap_or_default();
                return Err(Fault::new(
                    start,
                    format!("name the field with the prose by --field; there are {present}"),
                ));
            }
            found.done = end;
        }
    }

    fn limit(&self) -> (usize, &'static str) {
        (MAX_RECORD_BYTES, ", in one record")
    }
}

/// The value that starts at `at`, and where it ends.
fn read<'a, T: Deserialize<'a>>(text: &'a str, at: usize) -> serde_json::Result<(T, usize)> {
    let mut values = Deserializer::from_str(&text[at..]).into_iter();
    let value = values.next().expect("it is called only where a value starts")?;
    Ok((value, at + values.byte_offset()))
}

fn malformed(at: usize, error: &serde_json::Error) -> Fault {
    // serde_json counts its lines from the record's.
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    let place = if error.line() > 1 { format!(", on line {} of this record", error.line()) } else { String::new() };
    Fault::new(at, format!("not valid JSON: {cause}{place}"))
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

/// A walk through a record that is known to be valid.
struct Walk<'a> {
    text: &'a str,
    at: usize,
    /// The keys that lead here, each followed by a dot.
    path: String,
    fields: &'a Wanted,
    /// Whether a message may need the names of all the fields.
    lists: bool,
    found: &'a mut Found,
}

impl<'a> Walk<'a> {
    /// Passes white space and separators, and returns the first byte of what follows.
    fn peek(&mut self) -> u8 {
        let rest = self.text[self.at..].trim_start_matches([' ', '\t', '\r', '\n', ',', ':']);
        self.at = self.text.len() - rest.len();
        rest.as_bytes()[0]
    }

    fn take<T: Deserialize<'a>>(&mut self) -> Result<T, Fault> {
        let (value, end) = read(self.text, self.at).map_err(|error| malformed(self.at, &error))?;
        self.at = end;
        Ok(value)
    }

    fn value(&mut self, depth: usize) -> Result<(), Fault> {
        let first = self.peek();
        let name = self.path.strip_suffix('.');
        let field = self.fields.names().find(|field| Some(&***field) == name);
        let leads_on = self.lists || self.fields.names().any(|field| field.starts_with(&self.path));
        if first == b'[' && (leads_on || field.is_some()) || first == b'{' && leads_on {
            return self.members(depth + 1);
        }
        if self.lists && matches!(first, b'"' | b'n') {
            self.fields.note(name);
        }
        let start = self.at;
        self.take::<IgnoredAny>()?;
        match (field, first) {
            (Some(field), b'"') => self.string(start + 1..self.at - 1, field)?,
            (Some(field), b'n') => self.fields.set_found(field),
            _ => {}
        }
        Ok(())
    }

    /// An object or an array. A path goes through an array to each of its items.
    fn members(&mut self, depth: usize) -> Result<(), Fault> {
        if depth > MAX_DEPTH {
            return Err(Fault::too_deep(self.at));
        }
        let (has_keys, outer) = (self.peek() == b'{', self.path.len());
        self.at += 1;
        while !matches!(self.peek(), b'}' | b']') {
            if has_keys {
                let Key(key) = self.take()?;
                self.path.extend([&key, "."]);
            }
            self.value(depth)?;
            self.path.truncate(outer);
        }
        self.at += 1;
        Ok(())
    }

    /// One unit for each line of a string.
    fn string(&mut self, inside: Range<usize>, field: &Arc<str>) -> Result<(), Fault> {
        self.fields.set_found(field);
        let mut add = |source: Range<usize>| {
            let spelled = &self.text[source.clone()];
            let text = spelled.contains('\\').then(|| json::unescape(spelled)).transpose();
            let text = text.map_err(|error| malformed(source.start, &error))?;
            let (follows_on, field) = (source.start > inside.start, Some(field.clone()));
            self.found.units.push(Unit { source, text, spelling: Spelling::Json, follows_on, field });
            Ok(())
        };
        let (mut start, mut passed) = (inside.start, inside.start);
        for at in memchr_iter(b'\\', self.text[inside.clone()].as_bytes()).map(|at| inside.start + at) {
            if at < passed {
                continue;
            }
            passed = at + r"\\".len();
            if let Some(ending) = [r"\n", r"\r\n"].iter().find(|ending| self.text[at..].starts_with(**ending)) {
                add(start..at)?;
                start = at + ending.len();
                passed = start;
            }
        }
        add(start..inside.end)
    }
}
