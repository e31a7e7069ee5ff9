//! `--cache`: a header line, then one JSON line for each answer. Lines are only ever appended.

use std::collections::HashMap;
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const FORMAT: u32 = 1;
const MAX_HEADER_BYTES: u64 = 256;

/// A digest, since a command's arguments may hold a secret.
pub type Key = String;

#[derive(Serialize, Deserialize)]
struct Header {
    tanbun_cache: u32,
}

#[derive(Serialize, Deserialize)]
struct Entry<Text> {
    key: Text,
    answer: Text,
}

/// The default one knows nothing and keeps nothing.
#[derive(Clone, Default)]
pub struct Cache(Option<Arc<Store>>);

struct Store {
    name: String,
    /// Has digested the translator's identity.
    translator: Sha256,
    /// The answers of earlier runs, and the length of the file that held them.
    known: HashMap<Key, String>,
    known_bytes: u64,
    file: Mutex<File>,
}

impl Cache {
    pub fn open(path: &Path, identity: &[Vec<u8>]) -> Result<Self> {
        let name = path.display().to_string();
        let file = open(path).context(name.clone())?;
        let (known, known_bytes) = load(&file).context(name.clone())?;
        let mut translator = Sha256::new();
        for part in identity {
            digest(&mut translator, part);
        }
        Ok(Self(Some(Arc::new(Store { name, translator, known, known_bytes, file: Mutex::new(file) }))))
    }

    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    pub fn key(&self, context: &str, text: &str) -> Option<Key> {
        let mut hasher = self.0.as_ref()?.translator.clone();
        digest(&mut hasher, context.as_bytes());
        digest(&mut hasher, text.as_bytes());
        hasher.finalize().first_chunk().map(|&half| format!("{:032x}", u128::from_be_bytes(half)))
    }

    pub fn get(&self, key: &Key) -> Option<String> {
        self.0.as_ref()?.known.get(key).cloned()
    }

    /// A blank answer is not kept, so that the next run asks again.
    pub fn keep<'a>(&self, keys: impl Iterator<Item = &'a Key>, answers: &'a [String]) -> Result<()> {
        let Some(store) = &self.0 else { return Ok(()) };
        let mut lines = Vec::new();
        for (key, answer) in keys.zip(answers).filter(|(_, answer)| !answer.trim().is_empty()) {
            serde_json::to_writer(&mut lines, &Entry { key, answer })?;
            lines.push(b'\n');
        }
        store.file().write_all(&lines).with_context(|| store.name.clone())
    }

    /// Takes back all that this run has kept.
    pub fn retract(&self) -> Result<()> {
        let Some(store) = &self.0 else { return Ok(()) };
        cut(&store.file(), store.known_bytes).with_context(|| store.name.clone())
    }
}

impl Store {
    fn file(&self) -> MutexGuard<'_, File> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The length keeps "ab", "c" apart from "a", "bc".
fn digest(hasher: &mut Sha256, part: &[u8]) {
    hasher.update((part.len() as u64).to_le_bytes());
    hasher.update(part);
}

fn open(path: &Path) -> Result<File> {
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    ensure!(file.metadata()?.is_file(), "the cache must be an ordinary file");
    ensure!(Handle::stdout().ok() != Some(Handle::from_file(file.try_clone()?)?), "the cache is also the output file");
    // Some network file systems have no locks, which is no reason to refuse them.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        bail!("another run is using this cache");
    }
    Ok(file)
}

/// Writing goes on from there. Windows would not shorten a file that was opened for appending.
fn cut(mut file: &File, length: u64) -> io::Result<()> {
    file.set_len(length)?;
    file.seek(SeekFrom::Start(length)).map(drop)
}

/// Reads the answers, and cuts off the unfinished line that a kill may have left.
fn load(mut file: &File) -> Result<(HashMap<Key, String>, u64)> {
    let header = serde_json::to_string(&Header { tanbun_cache: FORMAT })? + "\n";
    let (mut reader, mut line, mut known) = (BufReader::new(file), Vec::new(), HashMap::new());
    let mut length = reader.by_ref().take(MAX_HEADER_BYTES).read_until(b'\n', &mut line)?;
    if length < header.len() && header.as_bytes().starts_with(&line) {
        cut(file, 0)?;
        file.write_all(header.as_bytes())?;
        return Ok((known, header.len() as u64));
    }
    match serde_json::from_slice(&line) {
        Ok(Header { tanbun_cache: FORMAT }) if line.ends_with(b"\n") => {}
        Ok(Header { tanbun_cache: format }) if format != FORMAT => {
            bail!("the cache has format {format}, but this tanbun reads format {FORMAT}")
        }
        _ => bail!("not a cache of tanbun's; name a new file"),
    }
    loop {
        line.clear();
        reader.read_until(b'\n', &mut line)?;
        if !line.ends_with(b"\n") {
            break;
        }
        length += line.len();
        // A damaged line only means that its segment is asked for again.
        if let Ok(Entry { key, answer }) = serde_json::from_slice(&line) {
            known.insert(key, answer);
        }
    }
    cut(file, length as u64)?;
    Ok((known, length as u64))
}
