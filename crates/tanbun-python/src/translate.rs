//! Texts to sentences for a translator, and its answers back to texts.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyList, PyString};
use tanbun::Splitter;

pub struct Line {
    sentences: Vec<String>,
    /// What is copied after their translations: the line's ending, or all of a blank line.
    tail: String,
}

pub fn lines(splitter: &Splitter, text: &str) -> Vec<Line> {
    let line = |line: &str| {
        let pieces = splitter.split(line).into_iter();
        let sentences = Vec::from_iter(pieces.map(|it| it.text.trim().to_owned()).filter(|text| !text.is_empty()));
        let body = if sentences.is_empty() { "" } else { line.trim_end_matches(['\r', '\n']) };
        Line { sentences, tail: line[body.len()..].into() }
    };
    text.split_inclusive('\n').map(line).collect()
}

pub fn translate(texts: &[Vec<Line>], translator: &Bound<PyAny>, joiner: &str) -> PyResult<Vec<String>> {
    let sentences: Vec<&String> = texts.iter().flatten().flat_map(|line| &line.sentences).collect();
    let answers = if sentences.is_empty() { Vec::new() } else { ask(translator, &sentences)? };
    let mut answers = answers.iter().map(|answer| &**answer);
    let mut join = |line: &Line| {
        let parts: Vec<&str> = answers.by_ref().take(line.sentences.len()).filter(|it| !it.is_empty()).collect();
        parts.join(joiner) + &line.tail
    };
    Ok(texts.iter().map(|lines| lines.iter().map(&mut join).collect()).collect())
}

fn ask(translator: &Bound<PyAny>, sentences: &[&String]) -> PyResult<Vec<PyBackedStr>> {
    let returned = translator.call1((PyList::new(translator.py(), sentences)?,))?;
    let wrong_type = || PyTypeError::new_err("the translator must return a list of str");
    if returned.is_instance_of::<PyString>() {
        return Err(wrong_type());
    }
    let answer = |item: PyResult<Bound<PyAny>>| item?.cast_into::<PyString>().map_err(|_| wrong_type())?.try_into();
    let answers: Vec<_> = returned.try_iter().map_err(|_| wrong_type())?.map(answer).collect::<PyResult<_>>()?;
    let (got, given) = (answers.len(), sentences.len());
    if got != given {
        let message = format!("the translator returned {got} sentences for the {given} that it was given");
        return Err(PyValueError::new_err(message));
    }
    Ok(answers)
}
