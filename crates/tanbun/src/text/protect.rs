//! Spans that are never cut, changed or repeated: addresses, tags and placeholders.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashMap;

use crate::Error;

static BUILT_IN: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        r"</?[A-Za-z0-9_][^<>]*>|<!--.*?-->",
        // A path may be Japanese, but a URL that is not yet in its path ends with its ASCII.
        r"(?:[A-Za-z]+://|www\.)[!#-;=?-~]+(?:/[^\x00-\x7F、。，（）「」『』　][^ <>、。（）「」『』　]*)?",
        r"[A-Za-z0-9._%+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+",
        r"\$?\{\{[^{}]*\}\}|[$%]?\{[^{}]*\}|｟[^｟｠]*｠",
        r"%(?:[0-9]+\$|\([A-Za-z0-9_]+\))?[-+#0-9.]*l*[sdifugx@]",
        r"&#?[A-Za-z0-9]+;",
    ];
    Regex::new(&patterns.join("|")).expect("the built-in patterns are valid")
});

/// Whether a built-in pattern could match. Most news has none, and never pays for compiling them.
fn may_match(line: &str) -> bool {
    let bytes = line.as_bytes();
    bytes.iter().enumerate().any(|(i, byte)| match byte {
        b'<' | b'{' | b'@' | b';' => true,
        b':' => bytes[i..].starts_with(b"://"),
        b'w' => bytes[i..].starts_with(b"www."),
        b'%' => bytes.get(i + 1).is_some_and(u8::is_ascii),
        0xEF => bytes[i..].starts_with("｟".as_bytes()),
        _ => false,
    })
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

    /// The line's protected spans, in order and apart. A pair of tags is one span with all between them.
    pub fn spans(&self, line: &str) -> Vec<Range<usize>> {
        let mut spans: Vec<Range<usize>> = Vec::new();
        if may_match(line) {
            let mut open: FxHashMap<String, Vec<usize>> = FxHashMap::default();
            for found in BUILT_IN.find_iter(line) {
                let mut start = found.start();
                match tag(found.as_str()) {
                    Some((name, false)) => open.entry(name).or_default().push(start),
                    Some((name, true)) => start = open.get_mut(&name).and_then(Vec::pop).unwrap_or(start),
                    None => {}
                }
                spans.push(start..found.end());
            }
        }
        let matches = self.extra.iter().flat_map(|pattern| pattern.find_iter(line));
        spans.extend(matches.filter(|found| !found.is_empty()).map(|found| found.range()));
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

/// A tag's name, and whether it closes.
fn tag(text: &str) -> Option<(String, bool)> {
    let inside = text.strip_prefix('<').filter(|inside| !inside.ends_with("/>"))?;
    let name = inside.trim_start_matches('/').split([' ', '\t', '>']).next()?;
    Some((name.to_ascii_lowercase(), inside.starts_with('/')))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_check_misses_nothing_that_the_patterns_find() {
        let shards: Vec<&str> =
            "< > / b { } $ % s 1 @ . : // www. http & # ; ｟ ｠ ( ) - あ ５ 、".split(' ').collect();
        let mut random = fastrand::Rng::with_seed(1);
        let lines = (0..20_000).map(|_| (0..5).map(|_| *random.choice(&shards).unwrap()).collect::<String>());
        let found: Vec<String> = lines.filter(|line| BUILT_IN.is_match(line)).collect();
        assert!(found.len() > 1000);
        assert_eq!(found.iter().find(|line| !may_match(line)), None);
    }
}
