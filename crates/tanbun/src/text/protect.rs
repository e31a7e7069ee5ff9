//! Spans that are never cut, changed or repeated: addresses, tags and placeholders.

use std::ops::Range;
use std::sync::LazyLock;

use memchr::{memchr_iter, memchr2, memchr3, memchr3_iter};
use regex::Regex;
use rustc_hash::FxHashMap;

use super::is_hiragana;
use super::markup::Tag;
use super::search::matches;
use crate::Error;

/// No pattern may look far past another's match, or a long line would take quadratic time.
static BUILT_IN: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        r"</?[A-Za-z0-9_][^<>]*>|<!--(?:[^<]|<+[^!<]|<+![^-<])*?-->",
        // A path may be Japanese, but a URL that is not yet in its path ends with its ASCII.
        r"(?:[A-Za-z]+://|www\.)[!#-;=?-~]+(?:/[^\x00-\x7F、。，（）「」『』　][^ <>、。（）「」『』　]*)?",
        r"[A-Za-z0-9._%+-]{1,64}@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+",
        r"\$?\{\{[^{}]*\}\}|[$%]?\{[^{}]*\}|｟[^｟｠]*｠",
        r"%(?:[0-9]+\$|\([A-Za-z0-9_]+\))?[-+#0-9.]*l*[sdifugx@]",
        r"&#?[A-Za-z0-9]+;",
        r"\\[Nn]",
    ];
    Regex::new(&patterns.join("|")).expect("the built-in patterns are valid")
});

/// Whether a built-in pattern could match. Most news has none, and never pays for compiling them.
fn may_match(line: &str) -> bool {
    let bytes = line.as_bytes();
    let is_followed = |at: usize| match bytes[at] {
        b':' => bytes[at..].starts_with(b"://"),
        b'w' => bytes[at..].starts_with(b"www."),
        _ => bytes.get(at + 1).is_some_and(u8::is_ascii),
    };
    memchr3(b'<', b'{', b'@', bytes).is_some()
        || memchr2(b';', b'\\', bytes).is_some()
        || memchr3_iter(b':', b'w', b'%', bytes).any(is_followed)
        || memchr_iter(0xEF, bytes).any(|at| bytes[at..].starts_with("｟".as_bytes()))
}

#[derive(Debug)]
pub(crate) struct Protector {
    extra: Vec<Regex>,
}

impl Protector {
    pub fn new(patterns: &[String]) -> Result<Self, Error> {
        let compile = |pattern: &String| {
            Regex::new(pattern).map_err(|error| Error::Pattern {
                pattern: pattern.clone(),
                cause: error.to_string().lines().last().unwrap_or_default().trim_start_matches("error: ").into(),
            })
        };
        Ok(Self { extra: patterns.iter().map(compile).collect::<Result<_, _>>()? })
    }

    /// The line's protected spans, in order and apart. A pair of inline tags is one span with all between them.
    pub fn spans(&self, line: &str) -> Vec<Range<usize>> {
        let mut spans: Vec<Range<usize>> = Vec::new();
        if may_match(line) {
            let mut open: FxHashMap<String, Vec<usize>> = FxHashMap::default();
            for found in BUILT_IN.find_iter(line) {
                let mut start = found.start();
                match Tag::parse(found.as_str()) {
                    Some(tag) if tag.is_line_break() => {}
                    Some(tag) if tag.is_block() => open = FxHashMap::default(),
                    Some(tag) if tag.closes => start = open.get_mut(&tag.name).and_then(Vec::pop).unwrap_or(start),
                    Some(tag) if !found.as_str().ends_with("/>") => open.entry(tag.name).or_default().push(start),
                    _ => {}
                }
                spans.push(start..found.end());
            }
        }
        self.with_extra(line, spans)
    }

    /// What is not text to translate, in order and apart. The words between a pair of tags are text.
    pub fn untranslatable(&self, line: &str) -> Vec<Range<usize>> {
        let mut spans = Vec::new();
        if may_match(line) {
            let found = BUILT_IN.find_iter(line).filter(|found| !may_be_prose(found.as_str()));
            spans.extend(found.map(|found| found.range()));
        }
        self.with_extra(line, spans)
    }

    /// Adds what the user's patterns match, and merges what overlaps.
    fn with_extra(&self, line: &str, mut spans: Vec<Range<usize>>) -> Vec<Range<usize>> {
        for pattern in &self.extra {
            spans.extend(matches(pattern, line));
        }
        spans.sort_by_key(|span| span.start);
        spans.dedup_by(|next, kept| {
            let overlaps = next.start < kept.end;
            if overlaps {
                kept.end = kept.end.max(next.end);
            }
            overlaps
        });
        spans
    }
}

/// Whether a built-in pattern may have caught words: <NHKの調査>, https://example.com/をご覧ください.
fn may_be_prose(found: &str) -> bool {
    if found.starts_with("<!--") || found.starts_with('｟') {
        false
    } else if found.starts_with('<') {
        !found.is_ascii() && !found.contains('=')
    } else {
        found.contains(is_hiragana)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_check_misses_nothing_that_the_patterns_find() {
        let shards: Vec<&str> =
            "< > / b { } $ % s 1 @ . : // www. http & # ; ｟ ｠ ( ) - \\ N あ ５ 、".split(' ').collect();
        let mut random = fastrand::Rng::with_seed(1);
        let lines = (0..20_000).map(|_| (0..5).map(|_| *random.choice(&shards).unwrap()).collect::<String>());
        let found: Vec<String> = lines.filter(|line| BUILT_IN.is_match(line)).collect();
        assert!(found.len() > 1000);
        assert_eq!(found.iter().find(|line| !may_match(line)), None);
    }
}
