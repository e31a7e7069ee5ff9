//! The matches of a user's pattern, in time that grows no faster than the line.
//!
//! Each search is linear, but may read to the line's end before it settles for a short match, as `.*様|[0-9]+` does
//! at every number. So only the first searches of a line see all of it.

use std::ops::Range;

use regex::Regex;

const UNLIMITED_MATCHES: usize = 100;
/// How long a later match may be and still be sure to be found whole.
const MAX_MATCH_BYTES: usize = 1000;

/// The matches that are not empty, in order.
pub(super) fn matches(pattern: &Regex, line: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let (mut from, mut searches) = (0, 0);
    while from < line.len() {
        // A match that starts before `sure` has all the room that it may need.
        let sure =
            if searches < UNLIMITED_MATCHES { line.len() } else { line.ceil_char_boundary(from + MAX_MATCH_BYTES / 4) };
        let window = &line[..line.ceil_char_boundary(sure + MAX_MATCH_BYTES)];
        from = match pattern.find_at(window, from).filter(|found| found.start() < sure) {
            None => sure,
            Some(found) if found.is_empty() => line.ceil_char_boundary(found.end() + 1),
            Some(found) => {
                spans.push(found.range());
                found.end()
            }
        };
        searches += 1;
    }
    spans
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_matches_are_those_of_a_plain_search() {
        let mut random = fastrand::Rng::with_seed(1);
        let shards = ["12", "山田", "様", " ", "。", "ab", "雨が降った"];
        let line: String = (0..3000).map(|_| *random.choice(&shards).unwrap()).collect();
        for pattern in ["[0-9]+", "[^。]*様|[0-9]+", r"\b[a-z]*\b", "^..|[0-9]|..$", "a*", ".*様|[0-9]+"] {
            let pattern = Regex::new(pattern).unwrap();
            let plain: Vec<_> = pattern.find_iter(&line).map(|found| found.range()).filter(|r| !r.is_empty()).collect();
            assert_eq!(matches(&pattern, &line), plain, "{pattern}");
        }
    }

    #[test]
    fn only_the_first_matches_may_be_of_any_length() {
        let pattern = Regex::new("[0-9]|始.*終").unwrap();
        let count = |digits: usize, bytes: usize| {
            matches(&pattern, &format!("{}始{}終", "1".repeat(digits), "a".repeat(bytes - 6))).len() - digits
        };
        assert_eq!(count(UNLIMITED_MATCHES - 1, 100 * MAX_MATCH_BYTES), 1);
        assert_eq!(count(UNLIMITED_MATCHES, MAX_MATCH_BYTES), 1);
        assert_eq!(count(UNLIMITED_MATCHES, 2 * MAX_MATCH_BYTES), 0);
    }
}
