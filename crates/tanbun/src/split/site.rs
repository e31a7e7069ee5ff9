//! Where the characters allow a clause to end. A sentence with no such place is never tokenised.

use super::ending::{After, ENDINGS};
use crate::morph::may_end_predicate;
use crate::text::Folded;

/// The last characters of final forms, and the な of なので.
const FINAL: &str = "うくぐすつぬぶむるいただなん";

/// The folded character after each clause that may end: a comma, or the first of the next clause.
pub(crate) fn sites(folded: &Folded) -> Vec<usize> {
    let chars = &folded.chars;
    let mut sites = Vec::new();
    for at in 2..chars.len().saturating_sub(1) {
        let (comma, last) = (chars[at] == '、', chars[at - 1]);
        // Only が, ので and ものの do without a comma.
        if !comma && !(matches!(last, 'が' | 'で' | 'の') && (FINAL.contains(chars[at - 2]) || chars[at - 2] == 'の'))
        {
            continue;
        }
        let fitting = ENDINGS.iter().find(|ending| {
            if ending.last_char.is_none() {
                return comma && may_end_predicate(chars[at - 2], last);
            }
            ending.last_char == Some(last)
                && (comma || !ending.needs_comma)
                && ending.tail_chars < at
                && folded.slice(0..at).ends_with(ending.tail)
                && (!matches!(ending.after, After::Final | After::Past)
                    || FINAL.contains(chars[at - ending.tail_chars - 1]))
        });
        if fitting.is_some_and(|ending| ending.after != After::Never) {
            sites.push(at);
        }
    }
    sites
}
