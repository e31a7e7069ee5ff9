//! The names given to `--field` or `--element`, and whether the input has them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};

/// A message lists no more names than this, and no more characters of each.
const MAX_LISTED: usize = 40;

/// One for all the files of a run, since a name need not be in each.
pub struct Wanted {
    names: Vec<(Arc<str>, AtomicBool)>,
    /// Some of the names that the input has, once any of it has been read.
    present: Mutex<Option<Vec<String>>>,
}

impl Wanted {
    pub fn new(names: &[String]) -> Arc<Self> {
        let names = names.iter().map(|name| (name.as_str().into(), AtomicBool::new(false))).collect();
        Arc::new(Self { names, present: Mutex::default() })
    }

    pub fn names(&self) -> impl Iterator<Item = &Arc<str>> {
        self.names.iter().map(|(name, _)| name)
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn set_found(&self, found: &str) {
        for (_, is_found) in self.names.iter().filter(|(name, _)| **name == *found) {
            is_found.store(true, Ordering::Relaxed);
        }
    }

    pub fn missing(&self) -> Option<&str> {
        self.names.iter().find(|(_, is_found)| !is_found.load(Ordering::Relaxed)).map(|(name, _)| &**name)
    }

    /// Notes that the input has a record, and in it this name.
    pub fn note(&self, name: Option<&str>) {
        let mut present = self.present.lock().expect("nothing panics under the lock");
        let present = present.get_or_insert_default();
        if let Some(name) = name.filter(|name| present.len() <= MAX_LISTED && !present.iter().any(|it| it == name)) {
            present.push(name.into());
        }
    }

    pub fn present(&self) -> Option<String> {
        self.present.lock().expect("nothing panics under the lock").as_deref().map(list)
    }

    /// A mistyped name must not pass for a run with nothing to change.
    pub fn ensure_found(&self, option: &str) -> Result<()> {
        match (self.missing(), self.present()) {
            (Some(name), Some(present)) => bail!("{option} {name:?} names no text in the input, which has {present}"),
            _ => Ok(()),
        }
    }
}

/// Names for a message of one line.
pub fn list(names: &[String]) -> String {
    let quoted = |name: &String| format!("{:?}", name.chars().take(MAX_LISTED).collect::<String>());
    let listed = names.iter().take(MAX_LISTED).map(quoted).collect::<Vec<_>>().join(", ");
    match names.len() {
        0 => "none".into(),
        1..=MAX_LISTED => listed,
        _ => listed + " and more",
    }
}
