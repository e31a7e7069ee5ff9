//! Python's garbage collector, which would walk all the results so far again and again while a long list is built.

use pyo3::{Python, ffi};

/// Keeps the collector off until it is dropped. Its lifetime is that of the GIL.
pub struct Paused<'py> {
    was_on: bool,
    _gil: Python<'py>,
}

pub fn pause(py: Python) -> Paused {
    // SAFETY: this thread holds the GIL.
    Paused { was_on: unsafe { ffi::PyGC_Disable() } != 0, _gil: py }
}

impl Drop for Paused<'_> {
    fn drop(&mut self) {
        if self.was_on {
            // SAFETY: as above.
            unsafe { ffi::PyGC_Enable() };
        }
    }
}
