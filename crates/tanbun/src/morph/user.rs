//! Names that IPADIC lacks.

use super::Class;
use crate::Error;
use crate::text::{Enclosures, Folded, PLACEHOLDER, Sentence};

const MAX_NAME_CHARS: usize = 100;
const MAX_NAMES: usize = 1_000_000;
const CLASSES: &str = "person, organisation, place, facility, vehicle, product, work, event, animal";

/// Names that are analysed as one noun each.
///
/// ```
/// let names = tanbun::UserDictionary::parse("# name, class\nみらい号\tvehicle\nはるかぜ,organisation\n")?;
/// let options = tanbun::Options { user_dictionary: names, ..Default::default() };
/// # Ok::<(), tanbun::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct UserDictionary {
    /// Each name as it is folded.
    pub(super) names: Vec<(String, Class)>,
}

impl UserDictionary {
    /// Reads one name a line, with an optional class after a tab or a comma.
    ///
    /// Blank lines, `#` lines, a header that names the column `class`, and cells after a second tab are skipped.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut names = Vec::new();
        for (index, line) in text.trim_start_matches('\u{FEFF}').lines().enumerate() {
            let error = |cause| Error::UserDictionary { line: index + 1, cause };
            let is_header = index == 0
                && line
                    .to_ascii_lowercase()
                    .split(['\t', ','])
                    .nth(1)
                    .is_some_and(|cell| cell.trim().trim_matches('"') == "class");
            if !is_header {
                names.extend(row(line).map_err(error)?);
            }
            if names.len() > MAX_NAMES {
                return Err(error(format!("more than {MAX_NAMES} names")));
            }
        }
        Ok(Self { names })
    }
}

fn row(line: &str) -> Result<Option<(String, Class)>, String> {
    if line.contains('\r') {
        return Err("a carriage return without a line feed; save the file with LF or CRLF line endings".into());
    }
    let line = line.trim_end_matches(|c: char| c.is_whitespace() || c == ',');
    if line.is_empty() || line.trim_start().starts_with('#') {
        return Ok(None);
    }
    let (name, class) = line.split_once('\t').or_else(|| line.rsplit_once(',')).unwrap_or((line, ""));
    let class = class.split('\t').next().unwrap_or(class);
    let [name, class] = [name, class].map(|cell| cell.trim().trim_matches('"'));
    let class = match class.to_ascii_lowercase().as_str() {
        "" => Class::Name,
        known if CLASSES.split(", ").chain(["organization"]).any(|name| name == known) => {
            known.parse().unwrap_or(Class::Name)
        }
        _ => return Err(format!("unknown class {class:?}; the classes are {CLASSES}")),
    };
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(format!("the name is longer than {MAX_NAME_CHARS} characters"));
    }
    if name.contains(';')
        || name.rsplit_once(char::is_whitespace).is_some_and(|(_, last)| last.parse::<Class>().is_ok())
    {
        return Err("put a tab or a comma between the name and its class".into());
    }
    let enclosures = Enclosures::find(name, &[]);
    let sentence = Sentence { line: name, bytes: 0..name.len(), enclosures: &enclosures.spans, protected: &[] };
    let folded = Folded::new(&sentence);
    if folded.chars.iter().all(|&c| c == PLACEHOLDER || !c.is_alphabetic()) {
        return Err("the name has no letter outside brackets".into());
    }
    Ok(Some((folded.text, class)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_and_remarks_are_skipped() {
        let names = UserDictionary::parse("Name\tClass\tNote\nみらい号\tvehicle\t新造船\n").unwrap().names;
        assert_eq!(names, [("みらい号".into(), Class::Vehicle)]);
    }

    #[test]
    fn only_the_first_row_is_a_header() {
        assert!(matches!(UserDictionary::parse("みらい号\nname\tclass"), Err(Error::UserDictionary { line: 2, .. })));
    }
}
