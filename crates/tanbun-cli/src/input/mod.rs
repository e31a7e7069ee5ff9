//! Files and standard input, as one stream of batches.

mod args;
mod decode;
mod json;
mod kind;
mod markup;
mod scan;
mod stream;
mod table;
mod text;
mod wanted;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use flate2::bufread::MultiGzDecoder;
use indicatif::ProgressBar;
use same_file::Handle;

pub use self::args::Selection;
use self::decode::Decoder;
pub use self::decode::{Decoded, encoding_named};
pub use self::kind::Kind;
use self::scan::Scanner;
use self::stream::Stream;
use self::table::Table;
use self::wanted::Wanted;
pub use crate::prose::{Batch, Line, split_ending};

const STDIN: &str = "-";
const GZIP_MAGIC: &[u8] = b"\x1F\x8B";
const HINT: &str = "name its encoding with --encoding, such as shift_jis, euc-jp, iso-2022-jp or utf-16le";

/// Whoever reads it stops at the first error.
pub type Batches = Box<dyn Iterator<Item = Result<Batch>> + Send>;

pub struct Inputs {
    files: Vec<(PathBuf, Kind)>,
    selection: Selection,
    fields: Arc<Wanted>,
    elements: Arc<Wanted>,
    encoding: Option<&'static Encoding>,
    /// Counts the bytes that have been read of all the files.
    counter: ProgressBar,
}

impl Inputs {
    pub fn new(
        paths: &[PathBuf],
        kind: Option<Kind>,
        selection: &Selection,
        encoding: Option<&'static Encoding>,
    ) -> Self {
        let paths = if paths.is_empty() { &[STDIN.into()] } else { paths };
        Self {
            files: paths.iter().map(|path| (path.clone(), kind.unwrap_or(selection.kind_of(path)))).collect(),
            selection: selection.clone(),
            fields: Wanted::new(&selection.fields),
            elements: Wanted::new(&selection.elements),
            encoding,
            counter: ProgressBar::hidden(),
        }
    }

    /// The message for an option that no file's format heeds.
    pub fn misfit(&self) -> Option<String> {
        self.selection.misfit(&self.files.iter().map(|(_, kind)| *kind).collect::<Vec<_>>())
    }

    /// The bytes to read, unless some come from a pipe.
    ///
    /// It looks at every file first, so that a mistyped name does not end a run that is hours old.
    pub fn size(&self) -> Result<Option<u64>> {
        let sizes = self.files.iter().map(|(path, _)| size(path).with_context(|| name(path)));
        Ok(sizes.collect::<Result<Vec<_>>>()?.into_iter().sum())
    }

    pub fn batches(self) -> Batches {
        let (fields, elements) = (self.fields.clone(), self.elements.clone());
        let all_found = move || fields.ensure_found("--field").and(elements.ensure_found("--element")).err();
        let batches = (0..self.files.len()).flat_map(move |index| {
            self.stream(index)
                .unwrap_or_else(|error| Box::new(iter::once(Err(error.context(name(&self.files[index].0))))))
        });
        Box::new(batches.chain(iter::once_with(all_found).flatten().map(Err)))
    }

    fn stream(&self, index: usize) -> Result<Batches> {
        let (path, kind) = &self.files[index];
        let (mut bytes, mut head) = (open(path, &self.counter)?, Vec::new());
        let mut encoding = self.encoding;
        if encoding.is_none() && matches!(kind, Kind::Html | Kind::Xml) {
            bytes.by_ref().take(markup::HEAD_BYTES).read_to_end(&mut head)?;
            encoding = markup::declared_encoding(&head, *kind == Kind::Html)?;
        }
        let decoder = Decoder::new(Cursor::new(head).chain(bytes), encoding.unwrap_or(UTF_8), HINT);
        let mut stream = Stream::new(&name(path), decoder, self.scanner(*kind));
        stream.keeps_byte_order_mark = index == 0 && self.selection.keeps_byte_order_mark(*kind);
        stream.is_followed = index + 1 < self.files.len();
        let counter = self.counter.clone();
        Ok(Box::new(stream.map(move |batch| Ok(Batch { position: counter.position(), ..batch? }))))
    }

    fn scanner(&self, kind: Kind) -> Box<dyn Scanner> {
        match kind {
            Kind::Text => Box::new(text::Lines::default()),
            Kind::Wrapped => Box::new(text::Wrapped::default()),
            Kind::Tsv => Box::new(Table::tsv(&self.selection.columns)),
            Kind::Csv => Box::new(Table::csv(&self.selection.columns)),
            Kind::Jsonl => Box::new(json::Records { fields: self.fields.clone() }),
            Kind::Html => Box::new(markup::Html::new()),
            Kind::Xml => Box::new(markup::Xml::new(self.elements.clone())),
        }
    }
}

fn name(path: &Path) -> String {
    if path == Path::new(STDIN) { "standard input".into() } else { path.display().to_string() }
}

fn size(path: &Path) -> Result<Option<u64>> {
    let handle = if path == Path::new(STDIN) {
        Handle::stdin()?
    } else {
        let metadata = fs::metadata(path)?;
        ensure!(!metadata.is_dir(), "is a directory");
        // Opening a named pipe to look at it would end its writer.
        if !metadata.is_file() {
            return Ok(None);
        }
        Handle::from_path(path)?
    };
    let size = handle.as_file().metadata().ok().filter(fs::Metadata::is_file).map(|metadata| metadata.len());
    // `tanbun *.txt > out.txt` would read its own output until the disk is full.
    ensure!(size.is_none() || Handle::stdout().ok() != Some(handle), "is also the output file");
    Ok(size)
}

fn open(path: &Path, counter: &ProgressBar) -> io::Result<Box<dyn Read + Send>> {
    let file: Box<dyn Read + Send> =
        if path == Path::new(STDIN) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = BufReader::new(counter.wrap_read(file));
    Ok(match bytes.fill_buf()? {
        // A terminal would be asked for its end of input twice.
        [] => Box::new(io::empty()),
        start if start.starts_with(GZIP_MAGIC) => Box::new(MultiGzDecoder::new(bytes)),
        _ => Box::new(bytes),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The prose that each format finds, with `+` before a line that follows on, when a file arrives byte by byte.
    fn prose(kind: Kind, document: &str) -> String {
        let (columns, fields) = (vec!["a".parse().unwrap()], vec!["a".into()]);
        let inputs = Inputs::new(&[], Some(kind), &Selection { columns, fields, elements: Vec::new() }, None);
        let mut found = Vec::new();
        for batch in Stream::new("file", Decoder::new(Trickle(document.as_bytes()), UTF_8, HINT), inputs.scanner(kind))
        {
            batch.unwrap().each_line(|line| {
                if !line.text.is_empty() {
                    found.push(format!("{}{}", if line.follows_on() { "+" } else { "" }, line.text));
                }
            });
        }
        found.join(" ")
    }

    struct Trickle<R>(R);

    impl<R: Read> Read for Trickle<R> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    #[test]
    fn context_ends_with_a_record_wherever_the_reads_end() {
        for (kind, document) in [
            (Kind::Csv, "題\r\nb;a\r\n1;\"雨だ\r\n風\"\r\n2;雪\r\n"),
            (Kind::Tsv, "b\ta\n\"1\t2\"\t\"雨だ\n風\"\n\"3\t雪\n"),
            (Kind::Jsonl, "{\"a\":\n\"雨だ\\n風\", \"b\": 1.5e3}\n{\"a\": \"雪\"}"),
            (
                Kind::Xml,
                "<!DOCTYPE r [\n<!ENTITY e '>'>]><r><i><p><b>雨</b>&#x3060;</p><!-- > --><p>風</p></i><i><![CDATA[雪]]></i></r>",
            ),
        ] {
            assert_eq!(prose(kind, document), "雨だ +風 雪", "{kind:?}");
        }
        for (kind, document) in [
            (Kind::Text, "雨だ\n風"),
            (Kind::Wrapped, "雨\r\nだ\r\n\r\n風"),
            (Kind::Html, "<!doctype html>\r\n<p a='>'>雨<!-- > -->&#x3060;<script>'<p>雪'</script><p>風"),
        ] {
            assert_eq!(prose(kind, document), "雨だ +風", "{kind:?}");
        }
    }
}
