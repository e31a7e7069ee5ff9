//! Files and standard input, as one stream of batches of lines.

mod decode;
mod line;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use flate2::bufread::MultiGzDecoder;
use indicatif::ProgressBar;
use same_file::Handle;

pub use self::decode::{Batch, Decoded};
pub use self::line::{Line, split_ending};

const STDIN: &str = "-";
const GZIP_MAGIC: &[u8] = b"\x1F\x8B";
const HINT: &str = "name its encoding with --encoding, such as shift_jis, euc-jp or utf-16le";

/// Whoever reads it stops at the first error.
pub type Batches = Box<dyn Iterator<Item = Result<Batch>> + Send>;

pub struct Inputs {
    paths: Vec<PathBuf>,
    size: Option<u64>,
}

impl Inputs {
    /// Looks at every file first, so that a mistyped name does not end a run that is hours old.
    pub fn new(paths: &[PathBuf]) -> Result<Self> {
        let paths = if paths.is_empty() { vec![STDIN.into()] } else { paths.to_vec() };
        let sizes = paths.iter().map(|path| size(path).with_context(|| name(path))).collect::<Result<Vec<_>>>()?;
        Ok(Self { paths, size: sizes.into_iter().sum() })
    }

    /// The bytes to read, unless some come from a pipe.
    pub fn size(&self) -> Option<u64> {
        self.size
    }

    pub fn batches(self, encoding: &'static Encoding) -> Batches {
        let (last, counter) = (self.paths.len() - 1, ProgressBar::hidden());
        Box::new(self.paths.into_iter().enumerate().flat_map(move |(index, path)| -> Batches {
            let counter = counter.clone();
            let bytes = match open(&path, &counter).with_context(|| name(&path)) {
                Ok(bytes) => bytes,
                Err(error) => return Box::new([Err(error)].into_iter()),
            };
            Box::new(Decoded::new(&name(&path), bytes, encoding, HINT).map(move |batch| {
                let mut batch = Batch { position: counter.position(), ..batch? };
                // Or this file's last line and the next one's first would become one.
                if index < last && !batch.text.ends_with(batch.newline) {
                    batch.text.push(batch.newline);
                }
                Ok(batch)
            }))
        }))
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
