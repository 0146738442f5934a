//! `read_log`

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use mlir_text::Error;
use mlir_text::diff::Differ;
use mlir_text::log::{self, Log, When};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::convert::{OrRaise, Source, html, string};
use crate::dialects::Dialects;
use crate::tools::Diff;

/// The IR that was printed before or after one pass.
#[pyclass(frozen, module = "mlir_text")]
pub(crate) struct Dump(log::Dump);

#[pyclass(frozen, module = "mlir_text")]
pub(crate) struct Dumps(Mutex<Box<dyn Iterator<Item = Result<log::Dump, Error>> + Send>>);

/// The dumps of a `--mlir-print-ir-after-all` log, or of a folder that `--mlir-print-ir-tree-dir` wrote.
///
/// They are read as they are asked for. `find` is the text that `Dump.found` counts. `input` is the
/// compiler's input, with which the first pass is judged too.
#[pyfunction]
#[pyo3(signature = (path, *, find=None, input=None, dialects=None))]
pub(crate) fn read_log(
    py: Python<'_>,
    path: PathBuf,
    find: Option<&str>,
    input: Option<&Bound<'_, PyAny>>,
    dialects: Option<&Bound<'_, PyAny>>,
) -> PyResult<Dumps> {
    // For the usual `OSError`, and now rather than at the first dump.
    py.import("os")?.call_method1("stat", (&path,))?;
    let dialects = Dialects::of(dialects)?;
    let log = Log::new().differ(Differ::new().dialects(dialects.clone()));
    let mut log = find.into_iter().fold(log, Log::find);
    if let Some(input) = input {
        log = Source::of(input)?.work(py, |text| log.input(text, &dialects))?;
    }
    Ok(Dumps(Mutex::new(Box::new(log.read(&path)))))
}

#[pymethods]
impl Dumps {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Dump>> {
        let next = py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).next());
        Ok(next.transpose().or_raise()?.map(Dump))
    }
}

#[pymethods]
impl Dump {
    /// Its number in the log, as `mlir-text log` shows it.
    #[getter]
    fn index(&self) -> usize {
        self.0.index()
    }

    /// The line of the log on which its header stands.
    #[getter]
    fn line(&self) -> u64 {
        self.0.line()
    }

    /// The pass as a pipeline names it, such as `cse`.
    #[getter]
    fn pass_argument(&self) -> &str {
        self.0.pass()
    }

    /// The name of the pass's class, such as `CSE`.
    #[getter]
    fn pass_name(&self) -> &str {
        self.0.pass_name()
    }

    /// `before` or `after`.
    #[getter]
    fn when(&self) -> &'static str {
        if self.0.when() == When::Before { "before" } else { "after" }
    }

    /// The symbol that the pass ran on, without the `@`, or `None`.
    #[getter]
    fn symbol(&self) -> Option<String> {
        self.0.symbol().map(|symbol| symbol.trim_start_matches('@').to_owned())
    }

    /// The IR.
    #[getter]
    fn text(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        string(py, self.0.text())
    }

    /// Whether the pass changed the IR. `None` if the log cannot tell.
    #[getter]
    fn changed(&self) -> Option<bool> {
        self.0.changed()
    }

    /// Whether the pass failed.
    #[getter]
    fn failed(&self) -> bool {
        self.0.failed()
    }

    /// The error that the compiler printed for it, or `None`.
    #[getter]
    fn error(&self) -> Option<&str> {
        self.0.error()
    }

    /// How many ops it has.
    #[getter]
    fn ops(&self) -> usize {
        self.0.ops()
    }

    /// How many ops the pass added, less those that it removed.
    #[getter]
    fn op_change(&self) -> isize {
        self.0.op_change()
    }

    /// How many statements held the text of `find` before and after the pass, or `None`.
    #[getter]
    fn found(&self) -> Option<(usize, usize)> {
        self.0.found().map(Into::into)
    }

    /// What the pass changed.
    fn diff(&self, py: Python<'_>) -> PyResult<Diff> {
        py.detach(|| self.0.diff()).map(Diff).or_raise()
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        self.text(py)
    }

    fn __repr__(&self) -> String {
        format!("<Dump {} {} {}>", self.index(), self.when(), self.pass_argument())
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        html(this)
    }
}
