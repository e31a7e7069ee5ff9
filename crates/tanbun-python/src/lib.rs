//! The native half of the Python package. `python/tanbun` is its public face.
#![cfg(feature = "python")]

mod batch;
mod collector;
mod pieces;
mod translate;

use std::ffi::OsString;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyList, PyString};
use tanbun::{Model, Options, UserDictionary};

/// A file's name, for messages, and its content.
type File = (String, Vec<u8>);

#[derive(FromPyObject)]
enum ModelSource {
    BuiltIn(String),
    File(File),
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Config {
    min_length: usize,
    min_confidence: f32,
    method: String,
    model: ModelSource,
    protect: Vec<String>,
    user_dict: Option<File>,
    explain: bool,
    threads: usize,
}

#[pyclass(frozen, module = "tanbun._native")]
struct Engine {
    splitter: tanbun::Splitter,
    threads: usize,
}

#[pymethods]
impl Engine {
    #[new]
    fn new(config: Config) -> PyResult<Self> {
        let threads = config.threads;
        Ok(Self { splitter: splitter(config).map_err(PyValueError::new_err)?, threads })
    }

    fn rewrite<'py>(&self, py: Python<'py>, texts: Vec<PyBackedStr>) -> PyResult<Vec<Bound<'py, PyString>>> {
        // Most texts stay as they are, and their objects can be handed back.
        let changed = |text: &str| Some(self.splitter.rewrite(text)).filter(|rewritten| rewritten != text);
        batch::map(py, &texts, self.threads, changed, |text, rewritten| {
            Ok(rewritten.map_or_else(|| text.as_py_str().bind(py).clone(), |text| PyString::new(py, &text)))
        })
    }

    fn split<'py>(&self, py: Python<'py>, texts: Vec<PyBackedStr>) -> PyResult<Vec<Bound<'py, PyList>>> {
        let split = |text: &str| {
            let mut pieces = self.splitter.split(text);
            tanbun::to_code_points(text, &mut pieces);
            pieces
        };
        batch::map(py, &texts, self.threads, split, |source, split| pieces::pieces(py, source, split))
    }

    fn analyse<'py>(&self, py: Python<'py>, texts: Vec<PyBackedStr>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let analyse = |text: &str| {
            let mut analysis = self.splitter.analyse(text);
            analysis.to_code_points(text);
            analysis
        };
        batch::map(py, &texts, self.threads, analyse, |source, analysis| pieces::analysis(py, source, analysis))
    }

    fn translate(&self, texts: Vec<PyBackedStr>, translator: &Bound<PyAny>, joiner: &str) -> PyResult<Vec<String>> {
        let segments = |text: &str| self.splitter.segments(text);
        let texts = batch::map(translator.py(), &texts, self.threads, segments, |_, segments| Ok(segments))?;
        translate::translate(&texts, translator, joiner)
    }
}

#[pyfunction]
fn is_built_in_model(name: &str) -> bool {
    Model::named(name).is_some()
}

#[pyfunction]
fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
    py.detach(|| tanbun_cli::main(arguments))
}

fn splitter(config: Config) -> Result<tanbun::Splitter, String> {
    let model = match config.model {
        ModelSource::BuiltIn(name) => Model::named(&name).ok_or_else(|| format!("unknown model {name:?}"))?,
        ModelSource::File((name, bytes)) => Model::from_bytes(&bytes).map_err(|error| format!("{name}: {error}"))?,
    };
    let options = Options {
        min_length: config.min_length,
        min_confidence: config.min_confidence,
        method: config.method.parse().map_err(|_| format!("unknown method {:?}", config.method))?,
        protect: config.protect,
        user_dictionary: config.user_dict.map(user_dictionary).transpose()?.unwrap_or_default(),
        explain: config.explain,
        ..Options::with_model(model)
    };
    tanbun::Splitter::new(options).map_err(|error| error.to_string())
}

fn user_dictionary((name, bytes): File) -> Result<UserDictionary, String> {
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => UserDictionary::parse(&text).map_err(|error| format!("{name}: {error}")),
        (text, encoding, true) => {
            let line = 1 + text.lines().take_while(|line| !line.contains('\u{FFFD}')).count();
            Err(format!("{name}: line {line}: not valid {}; save it as UTF-8", encoding.name()))
        }
    }
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Engine>()?;
    module.add_function(wrap_pyfunction!(is_built_in_model, module)?)?;
    module.add_function(wrap_pyfunction!(run_command, module)?)?;
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("MIN_LENGTH", Options::MIN_LENGTH)?;
    module.add("MIN_CONFIDENCE", Options::MIN_CONFIDENCE)?;
    module.add("MAX_FILE_BYTES", Model::MAX_BYTES)
}
