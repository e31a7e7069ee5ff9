//! Work on a list of texts, in parallel and without the GIL.

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use rayon::prelude::*;

use crate::collector;

/// Less text is done sooner than threads are started.
const PARALLEL_BYTES: usize = 1 << 15;
/// So many results are converted while they are still in the cache. Then Python gets a chance to see Ctrl-C.
const CHUNK: usize = 1 << 11;

/// Runs `work` on each text without the GIL, and `convert` on its result with it.
pub fn map<T: Send, U>(
    py: Python,
    texts: &[PyBackedStr],
    threads: usize,
    work: impl Fn(&str) -> T + Sync,
    convert: impl Fn(&PyBackedStr, T) -> PyResult<U>,
) -> PyResult<Vec<U>> {
    let is_long = texts.len() > 1 && texts.iter().map(|text| text.len()).sum::<usize>() >= PARALLEL_BYTES;
    // A pool that outlived the call would have no threads after a fork, and hang multiprocessing's workers.
    let pool = (threads != 1 && is_long).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
    let pool = pool.transpose().map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    let mut converted = Vec::with_capacity(texts.len());
    for chunk in texts.chunks(CHUNK) {
        let results: Vec<T> = py.detach(|| match &pool {
            Some(pool) => pool.install(|| chunk.par_iter().map(|text| work(text)).collect()),
            None => chunk.iter().map(|text| work(text)).collect(),
        });
        let paused = collector::pause(py);
        for (text, result) in chunk.iter().zip(results) {
            converted.push(convert(text, result)?);
        }
        drop(paused);
        py.check_signals()?;
    }
    Ok(converted)
}
