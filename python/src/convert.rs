//! Texts and errors, between Python and the library.

use std::path::PathBuf;

use mlir_text::embedding;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyString, PyTuple};

use crate::document::Document;
use crate::module::Module;

/// How Python holds bytes that are not UTF-8 in a string, and gives them back.
const ERRORS: &str = "surrogateescape";

pyo3::import_exception!(mlir_text._error, Error);

/// The library's error as `mlir_text.Error`.
pub(crate) fn exception(error: &mlir_text::Error) -> PyErr {
    let (line, column) = error.position().map(|at| (at.line, at.column)).unzip();
    // This form has the help too.
    Error::new_err((format!("{error:?}"), error.message().to_owned(), line, column))
}

pub(crate) fn refusal(message: impl Into<String>) -> PyErr {
    exception(&mlir_text::Error::new(message))
}

pub(crate) fn wrong_type(wanted: &str, given: &Bound<'_, PyAny>) -> PyErr {
    let name = given.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("expected {wanted}, not {name}"))
}

pub(crate) trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, mlir_text::Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(&error))
    }
}

pub(crate) fn string(py: Python<'_>, bytes: impl AsRef<[u8]>) -> PyResult<Py<PyString>> {
    let bytes = bytes.as_ref();
    Ok(match str::from_utf8(bytes) {
        Ok(text) => PyString::new(py, text).unbind(),
        Err(_) => {
            PyBytes::new(py, bytes).call_method1("decode", ("utf-8", ERRORS))?.cast_into()?.unbind()
        }
    })
}

/// The bytes of a `str` or of `bytes`.
pub(crate) fn bytes(text: &Bound<'_, PyAny>) -> PyResult<PyBackedBytes> {
    if text.is_instance_of::<PyString>() {
        return Ok(text.call_method1("encode", ("utf-8", ERRORS))?.extract()?);
    }
    text.extract().map_err(|_| wrong_type("str or bytes", text))
}

pub(crate) fn tuple<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl IntoIterator<Item = T>,
) -> PyResult<Py<PyTuple>> {
    Ok(PyTuple::new(py, items.into_iter().collect::<Vec<_>>())?.unbind())
}

/// Converts each item of any iterable but a string, whose characters nobody means.
pub(crate) fn each<T>(
    items: Option<&Bound<'_, PyAny>>,
    convert: impl Fn(&Bound<'_, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let Some(items) = items else { return Ok(Vec::new()) };
    if items.is_instance_of::<PyString>() {
        return Err(wrong_type("a list", items));
    }
    items.try_iter()?.map(|item| convert(&item?)).collect()
}

pub(crate) fn html(text: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(embedding::highlighted(&bytes(text.str()?.as_any())?))
}

/// A text to work on, and the file that it was read from.
pub(crate) struct Source {
    pub(crate) text: PyBackedBytes,
    pub(crate) path: Option<PathBuf>,
}

impl Source {
    pub(crate) fn of(source: &Bound<'_, PyAny>) -> PyResult<Self> {
        if source.hasattr("__fspath__")? {
            return Self::read(source);
        }
        let is_ours = source.is_instance_of::<Module>() || source.is_instance_of::<Document>();
        let text = if is_ours { bytes(source.str()?.as_any()) } else { bytes(source) };
        let text =
            text.map_err(|error| match error.is_instance_of::<PyTypeError>(source.py()) {
                true => wrong_type("text or a pathlib.Path", source),
                false => error,
            })?;
        // It would be read as an op.
        if text.ends_with(b".mlir") && !text.iter().any(u8::is_ascii_whitespace) {
            let error =
                mlir_text::Error::new("a string is taken as text, and this is the name of a file");
            return Err(exception(&error.with_help("give a `pathlib.Path`")));
        }
        Ok(Self { text, path: None })
    }

    /// Python reads the file, so that a failure is the usual `OSError`.
    pub(crate) fn read(path: &Bound<'_, PyAny>) -> PyResult<Self> {
        let path = path.py().import("pathlib")?.call_method1("Path", (path,))?;
        Ok(Self { text: path.call_method0("read_bytes")?.extract()?, path: Some(path.extract()?) })
    }

    pub(crate) fn named(&self, error: mlir_text::Error) -> mlir_text::Error {
        match &self.path {
            Some(path) => error.with_file_name(path.to_string_lossy()),
            None => error,
        }
    }

    /// Works on the text while other threads run.
    pub(crate) fn work<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&[u8]) -> Result<T, mlir_text::Error> + Send,
    ) -> PyResult<T> {
        py.detach(|| work(&self.text)).map_err(|error| exception(&self.named(error)))
    }
}
