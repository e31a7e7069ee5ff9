//! The options that say what in a file is prose.

use std::path::Path;

use clap::ValueEnum;

use super::kind::Kind;
use super::table::Column;

#[derive(Clone, Debug, clap::Args)]
pub struct Selection {
    /// Work on this column of a table, by its number from 1 or its name in the header; may be repeated
    #[arg(long = "column", value_name = "N|NAME")]
    pub columns: Vec<Column>,
    /// Work on this field of JSON records, with dots for a nested one; may be repeated
    #[arg(long = "field", value_name = "NAME")]
    pub fields: Vec<String>,
    /// Work only on the text in this element of XML; may be repeated
    #[arg(long = "element", value_name = "NAME")]
    pub elements: Vec<String>,
}

impl Selection {
    pub fn append(&mut self, other: &mut Self) {
        self.columns.append(&mut other.columns);
        self.fields.append(&mut other.fields);
        self.elements.append(&mut other.elements);
    }

    /// The options that are given, each with the formats that it is for.
    fn given(&self) -> impl Iterator<Item = (&'static str, &'static [Kind])> {
        let options: [(usize, &str, &[Kind]); 3] = [
            (self.columns.len(), "--column", &[Kind::Tsv, Kind::Csv]),
            (self.fields.len(), "--field", &[Kind::Jsonl]),
            (self.elements.len(), "--element", &[Kind::Xml]),
        ];
        options.into_iter().filter(|(count, ..)| *count > 0).map(|(_, option, kinds)| (option, kinds))
    }

    /// A file's format, where `--input` does not name it.
    pub fn kind_of(&self, path: &Path) -> Kind {
        Kind::of(path).or(self.given().next().map(|(_, kinds)| kinds[0])).unwrap_or(Kind::Text)
    }

    /// The message for an option that none of these formats heeds.
    pub fn misfit(&self, kinds: &[Kind]) -> Option<String> {
        let name = |kind: &Kind| kind.to_possible_value().map(|value| value.get_name().to_owned());
        let (option, fitting) = self.given().find(|(_, fitting)| !fitting.iter().any(|kind| kinds.contains(kind)))?;
        let fitting = fitting.iter().filter_map(name).collect::<Vec<_>>().join(" or ");
        Some(format!("{option} is for --input {fitting}, but the input is {}", name(&kinds[0])?))
    }

    /// Excel needs the mark to read UTF-8, and a page may have no other sign of it. In a corpus it does harm.
    pub fn keeps_byte_order_mark(&self, kind: Kind) -> bool {
        match kind {
            Kind::Text | Kind::Wrapped => false,
            Kind::Tsv => self.columns.iter().any(|column| matches!(column, Column::Name(_))),
            Kind::Csv | Kind::Jsonl | Kind::Html | Kind::Xml => true,
        }
    }
}
