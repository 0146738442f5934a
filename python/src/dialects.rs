//! The `dialects=` argument.

use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::convert::{Source, each};

/// The built-in definitions, and those of dialect files as `mlir-text import` writes them.
///
/// A `dialects=` argument also takes paths, but then reads the files at each call.
#[pyclass(frozen, module = "mlir_text")]
pub(crate) struct Dialects(mlir_text::Dialects);

#[pymethods]
impl Dialects {
    #[new]
    #[pyo3(signature = (*paths))]
    fn new(paths: &Bound<'_, PyTuple>) -> PyResult<Self> {
        Self::of(Some(paths.as_any())).map(Self)
    }
}

impl Dialects {
    pub(crate) fn of(argument: Option<&Bound<'_, PyAny>>) -> PyResult<mlir_text::Dialects> {
        let Some(argument) = argument else { return Ok(mlir_text::Dialects::default()) };
        if let Ok(dialects) = argument.cast::<Self>() {
            return Ok(dialects.get().0.clone());
        }
        let files = if argument.is_instance_of::<PyString>() || argument.hasattr("__fspath__")? {
            vec![Source::read(argument)?]
        } else {
            each(Some(argument), Source::read)?
        };
        files.iter().try_fold(mlir_text::Dialects::default(), |dialects, file| {
            file.work(argument.py(), |text| dialects.with_definitions(text))
        })
    }
}
