//! Where the characters allow a clause to end. A sentence with no such place is never tokenised.

use super::ending::{After, ENDINGS};
use crate::morph::may_end_predicate;
use crate::text::Folded;

/// The last characters of final forms, and the な of なので.
pub(super) const FINAL: &str = "うくぐすつぬぶむるいただなん";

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::UserDictionary;
    use crate::morph::Tokeniser;
    use crate::propose::mark::marks;
    use crate::syntax::Parse;
    use crate::text::Sentence;

    #[test]
    fn looking_everywhere_finds_no_other_mark() {
        let words = "決定 逮捕 発表し 開き 行っ 読ん 設け され でき 高く 高い なく 静か 会社 する した だった です ます ない \
                     あり おり ず て で だ な の が ので ものの ため ほか あと も し と を に 、 、 、 、";
        let words: Vec<&str> = words.split_whitespace().collect();
        let tokeniser = Tokeniser::new(&UserDictionary::default()).unwrap();
        let (mut random, mut total) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..5000 {
            let middle: String = (0..6).map(|_| *random.choice(&words).unwrap()).collect();
            let line = format!("県は計画を{middle}市に伝えた。");
            let sentence = Sentence { line: &line, bytes: 0..line.len(), enclosures: &[], protected: &[] };
            let folded = Folded::new(&sentence);
            let is_set_phrase =
                |at| ENDINGS.iter().any(|end| end.after == After::Never && folded.slice(0..at).ends_with(end.tail));
            let everywhere: Vec<usize> = (2..folded.chars.len() - 1).filter(|&at| !is_set_phrase(at)).collect();
            let (sites, tokens) = (sites(&folded), tokeniser.tokens(&folded));
            let parse = Parse::new(sentence, folded, tokens).unwrap();
            let found = |sites| marks(&parse, sites).iter().map(|mark| mark.resume).collect::<Vec<_>>();
            assert_eq!(found(&sites), found(&everywhere), "{line}");
            total += found(&sites).len();
        }
        assert!(total > 500);
    }
}
