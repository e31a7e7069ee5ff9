//! Names that IPADIC lacks.

use std::sync::Arc;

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
    /// Each name as it is folded, sorted. A name that is listed twice is kept once, with its last class.
    pub(super) names: Arc<[(String, Class)]>,
}

impl UserDictionary {
    /// Reads one name a line, with an optional class after a tab or a comma.
    ///
    /// Blank lines, `#` lines, a header that names the column `class`, and cells after the class are skipped.
    /// A comma belongs to the name if what follows it reads as a name does (`Foo, Inc.`), or if the name is in double
    /// quotes or a tab follows it.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut names = Vec::new();
        for (index, line) in text.trim_start_matches('\u{FEFF}').lines().enumerate() {
            let error = |cause| Error::UserDictionary { line: index + 1, cause };
            let is_header = names.is_empty()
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
        names.reverse();
        names.sort_by(|(a, _), (b, _)| a.cmp(b));
        names.dedup_by(|(a, _), (b, _)| a == b);
        Ok(Self { names: names.into() })
    }
}

fn row(line: &str) -> Result<Option<(String, Class)>, String> {
    if line.contains('\r') {
        return Err("a carriage return without a line feed; save the file with LF or CRLF line endings".into());
    }
    let has_tab = line.contains('\t');
    let line = line.trim_end_matches(|c: char| c.is_whitespace() || c == ',');
    if line.is_empty() || line.trim_start().starts_with('#') {
        return Ok(None);
    }
    let (name, class) = line.split_once('\t').unwrap_or_else(|| split_at_comma(line, has_tab));
    let (name, class) = (unquote(name), unquote(class.split('\t').next().unwrap_or(class)));
    let class = match class {
        "" => Class::Name,
        known if is_class(known) => known.to_ascii_lowercase().parse().unwrap_or(Class::Name),
        _ if has_tab => return Err(format!("unknown class {class:?}; the classes are {CLASSES}")),
        _ => {
            return Err(format!(
                "unknown class {class:?}; the classes are {CLASSES}. Put a name with a comma in double quotes"
            ));
        }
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

fn unquote(cell: &str) -> &str {
    cell.trim().trim_matches('"')
}

fn is_class(cell: &str) -> bool {
    CLASSES.split(", ").chain(["organization"]).any(|class| class.eq_ignore_ascii_case(unquote(cell)))
}

/// A row's name and class. `is_one_cell` says that a tab ended it.
fn split_at_comma(row: &str, is_one_cell: bool) -> (&str, &str) {
    if let Some(cells) = row.rsplit_once([',', '，', '、']).filter(|(_, last)| is_class(last)) {
        return cells;
    }
    let Some((name, last)) = row.rsplit_once(',') else { return (row, "") };
    if let Some(quoted) = row.trim_start().strip_prefix('"')
        && let Some((name, rest)) = quoted.split_once("\",").or(quoted.strip_suffix('"').map(|name| (name, "")))
    {
        return (name, rest.split(',').next().unwrap_or(rest));
    }
    // A spreadsheet writes no space after its commas: みらい号,vehicle,新造船
    for (at, _) in row.match_indices(',') {
        let cell = row[at + 1..].split(',').next().unwrap_or_default();
        if !cell.starts_with(' ') && is_class(cell) {
            return (&row[..at], cell);
        }
    }
    if is_one_cell || continues_name(name, last) { (row, "") } else { (name, last) }
}

/// Whether what follows a comma is more of the name, rather than a class that is misspelt.
fn continues_name(before: &str, after: &str) -> bool {
    let word = after.trim_start();
    let start = word.get(..4).unwrap_or(word).to_ascii_lowercase();
    if start.len() == 4 && CLASSES.split(", ").any(|class| class.starts_with(&start)) && !word.contains(' ') {
        return false;
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let in_number = before.ends_with(is_digit) && after.starts_with(is_digit);
    let is_abbreviation = word.ends_with('.') || before.ends_with('.');
    let is_title = word.starts_with(|c: char| c.is_ascii_uppercase()) || word.contains(' ');
    in_number || is_abbreviation || before.ends_with(|c: char| c.is_ascii()) && after.starts_with(' ') && is_title
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_and_remarks_are_skipped() {
        let names = UserDictionary::parse("# ships\nName\tClass\tNote\nみらい号\tvehicle\t新造船\n").unwrap().names;
        assert_eq!(*names, [("みらい号".into(), Class::Vehicle)]);
    }

    #[test]
    fn a_comma_may_belong_to_the_name() {
        let read = |row: &str| UserDictionary::parse(row).unwrap().names.to_vec();
        for name in ["Foo, Inc.", "Foo Co.,Ltd", "ひかり, Inc.", "Salt, Sand & Sea", "Foo, LLC", "海底20,000里"] {
            assert_eq!(read(name), read(&format!("{name}\t\tnote")), "{name}");
            assert_eq!(read(&format!("{name},work")), read(&format!("{name}\twork")), "{name}");
        }
        for row in ["\"晴れ,雨\"", "晴れ,雨\t", "\"晴れ,雨\",,note"] {
            assert_eq!(read(row), [("晴れ、雨".into(), Class::Name)], "{row}");
        }
        for row in ["みらい号,vehicle,新造船", "みらい号，vehicle"] {
            assert_eq!(read(row), [("みらい号".into(), Class::Vehicle)], "{row}");
        }
    }

    #[test]
    fn the_last_class_of_a_name_holds() {
        let names = UserDictionary::parse("みらい号,person\nみらい号,vehicle").unwrap().names;
        assert_eq!(*names, [("みらい号".into(), Class::Vehicle)]);
    }

    #[test]
    fn only_the_first_row_is_a_header() {
        assert!(matches!(UserDictionary::parse("みらい号\nname\tclass"), Err(Error::UserDictionary { line: 2, .. })));
    }
}
