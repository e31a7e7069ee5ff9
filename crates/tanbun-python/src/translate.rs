//! The segments of many texts, through one call of a translator.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyList, PyString};
use tanbun::Segments;

pub fn translate(texts: &[Segments], translator: &Bound<PyAny>, joiner: &str) -> PyResult<Vec<String>> {
    let sentences: Vec<&str> = texts.iter().flat_map(Segments::iter).collect();
    let answers = if sentences.is_empty() { Vec::new() } else { ask(translator, &sentences)? };
    let (mut translations, mut start) = (Vec::with_capacity(texts.len()), 0);
    for (index, segments) in texts.iter().enumerate() {
        let end = start + segments.len();
        let translation =
            segments.join(&answers[start..end], joiner).map_err(|error| PyValueError::new_err(error.to_string()))?;
        if let Some(unanswered) = translation.unanswered.first() {
            let sentence = sentences[start + unanswered];
            let message = format!("the translator answered nothing for {sentence:?}, in the text at index {index}");
            return Err(PyValueError::new_err(message));
        }
        translations.push(translation.text);
        start = end;
    }
    Ok(translations)
}

fn ask(translator: &Bound<PyAny>, sentences: &[&str]) -> PyResult<Vec<PyBackedStr>> {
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
