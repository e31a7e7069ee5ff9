//! From the library's pieces to the classes of `tanbun._pieces`.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString, PyTuple, PyType};
use tanbun::{Analysis, Candidate, Edit, Outcome, Piece, Reason, Subject};

/// Calls a class that is looked up once.
macro_rules! new {
    ($py:expr, $class:literal, $fields:expr) => {{
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        CLASS.import($py, "tanbun._pieces", $class)?.call1($fields)
    }};
}

pub fn analysis<'py>(py: Python<'py>, source: &PyBackedStr, analysis: Analysis) -> PyResult<Bound<'py, PyAny>> {
    let marks = analysis.marks.into_iter().map(|it| mark(py, it)).collect::<PyResult<Vec<_>>>()?;
    new!(py, "Analysis", (pieces(py, source, analysis.pieces)?, marks))
}

pub fn pieces<'py>(py: Python<'py>, source: &PyBackedStr, pieces: Vec<Piece>) -> PyResult<Bound<'py, PyList>> {
    PyList::new(py, pieces.into_iter().map(|it| piece(py, source, it)).collect::<PyResult<Vec<_>>>()?)
}

fn mark(py: Python, Outcome { at, cut, confidence, reason, .. }: Outcome) -> PyResult<Bound<PyAny>> {
    new!(py, "Mark", (at, cut, confidence, reason.map(Reason::name)))
}

fn piece<'py>(py: Python<'py>, source: &PyBackedStr, piece: Piece) -> PyResult<Bound<'py, PyAny>> {
    let Piece { text, start, end, connective, .. } = piece;
    // Most texts are one unchanged piece, and their objects can be handed back.
    let text = if text == **source { source.as_py_str().bind(py).clone() } else { PyString::new(py, &text) };
    let subject = piece.subject.map(|it| subject(py, it)).transpose()?;
    let (edits, candidates) = (tuple(py, piece.edits, edit)?, tuple(py, piece.candidates, candidate)?);
    new!(py, "Piece", (text, start, end, connective, subject, edits, candidates))
}

fn subject(py: Python, Subject { text, start, end, confidence, .. }: Subject) -> PyResult<Bound<PyAny>> {
    new!(py, "Subject", (text, start, end, confidence))
}

fn edit(py: Python, Edit { kind, start, end, text, confidence, cut_at, .. }: Edit) -> PyResult<Bound<PyAny>> {
    let kind: &str = kind.into();
    new!(py, "Edit", (kind, start, end, text, confidence, cut_at))
}

fn candidate(py: Python, candidate: Candidate) -> PyResult<Bound<PyAny>> {
    let Candidate { text, start, end, rank, log_p, log_q, confidence, .. } = candidate;
    new!(py, "Candidate", (text, start, end, rank, log_p, log_q, confidence))
}

fn tuple<'py, T>(
    py: Python<'py>,
    items: Vec<T>,
    convert: fn(Python<'py>, T) -> PyResult<Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, items.into_iter().map(|item| convert(py, item)).collect::<PyResult<Vec<_>>>()?)
}
