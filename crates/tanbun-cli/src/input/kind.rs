//! Which format a file is in.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Kind {
    /// Plain lines
    Text,
    /// Paragraphs that are wrapped over several lines
    Wrapped,
    /// A table with tabs; needs --column
    Tsv,
    /// A table with commas or semicolons; needs --column
    Csv,
    /// JSON records; needs --field
    Jsonl,
    /// A web page
    Html,
    /// XML, such as NewsML or RSS
    Xml,
}

impl Kind {
    /// By the file's extension, before any `.gz`. A `.tsv` is text unless a column is chosen, so it says nothing.
    pub fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_ascii_lowercase();
        match name.trim_end_matches(".gz").rsplit_once('.')?.1 {
            "csv" => Some(Self::Csv),
            "jsonl" | "ndjson" | "json" => Some(Self::Jsonl),
            "html" | "htm" | "xhtml" => Some(Self::Html),
            "xml" | "rss" | "rdf" | "atom" | "newsml" => Some(Self::Xml),
            _ => None,
        }
    }
}
