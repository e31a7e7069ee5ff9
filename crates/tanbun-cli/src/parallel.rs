//! Work on many threads that keeps the order of its input.

use std::sync::{Arc, mpsc};
use std::thread;

use anyhow::{Context, Result};

/// Maps `items` on `threads` threads, or on one for each core if that is 0.
///
/// rayon's own iterators either lose the order or wait for the end of their input.
pub fn map<T: Send + 'static, U: Send + 'static>(
    items: impl Iterator<Item = T> + Send + 'static,
    threads: usize,
    work: impl Fn(T) -> U + Send + Sync + 'static,
) -> Result<Box<dyn Iterator<Item = U> + Send>> {
    let threads = if threads == 0 { thread::available_parallelism().map_or(1, usize::from) } else { threads };
    if threads == 1 {
        return Ok(Box::new(items.map(work)));
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().context("cannot start the threads")?;
    let work = Arc::new(work);
    // The bound keeps memory flat behind a slow reader of the output.
    let (queue, results) = mpsc::sync_channel(4 * threads);
    // Never joined: when the output has failed, it may still be waiting for input.
    thread::spawn(move || {
        for item in items {
            let (done, result) = mpsc::sync_channel(1);
            if queue.send(result).is_err() {
                break;
            }
            let work = Arc::clone(&work);
            pool.spawn(move || drop(done.send(work(item))));
        }
    });
    Ok(Box::new(results.into_iter().map(|result| result.recv().expect("rayon aborts if a job panics"))))
}
