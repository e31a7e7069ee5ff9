//! Whether labels fit their text. They do not once it is edited or saved as NFD, or if they count something else.

use anyhow::{Result, bail};
use unicode_normalization::char::is_combining_mark;

use crate::corpus::{Cut, Labelled};

/// A file may have this share of its cuts in odd places.
const MAX_ODD_SHARE: f64 = 0.3;
/// The last characters of the clause endings that need no comma, and of continuative forms.
const CLAUSE_ENDS: &str = "がでのどもりしてず";

/// The code point of each cut that follows neither a comma nor a clause ending.
fn odd_cuts(sentence: &Labelled) -> Vec<usize> {
    let ends_clause = |c: char| "、，,".contains(c) || c.is_whitespace() || CLAUSE_ENDS.contains(c);
    let odd = cuts(sentence).filter(|&at| !sentence.text[..at].ends_with(ends_clause));
    odd.map(|at| sentence.text[..at].chars().count()).collect()
}

fn cuts(sentence: &Labelled) -> impl Iterator<Item = usize> {
    let marks = sentence.labellings.iter().flat_map(|labelling| &labelling.marks);
    marks.filter(|mark| mark.cut != Cut::No).map(|mark| mark.at)
}

/// Takes each sentence with its line's number.
pub fn check(sentences: &[(Labelled, usize)]) -> Result<()> {
    let (mut first, mut odd, mut all) = (None, 0, 0);
    for (sentence, line) in sentences {
        all += cuts(sentence).count();
        for at in odd_cuts(sentence) {
            let before = || sentence.text.chars().take(at);
            let misfit = format!("line {line}: the offsets do not fit the text, as no clause ends at {at}");
            if before().any(is_combining_mark) {
                bail!("{misfit}; it has combining marks, so save it in the form that was labelled, probably NFC");
            } else if before().any(|c| c.len_utf16() > 1) {
                bail!("{misfit}; offsets count code points, not UTF-16 units");
            }
            first.get_or_insert(misfit);
            odd += 1;
        }
    }
    match first {
        Some(misfit) if odd > 1 && odd as f64 > MAX_ODD_SHARE * all as f64 => {
            bail!("{misfit}, nor at {} more of the file's {all} cuts; offsets count code points from 0", odd - 1)
        }
        _ => Ok(()),
    }
}
