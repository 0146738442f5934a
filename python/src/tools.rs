//! The commands' work as functions.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::sync::OnceLock;

use mlir_text::diff::{self as differences, Change, Differ};
use mlir_text::extract::Extractor;
use mlir_text::lint::{Linter, Rule};
use mlir_text::reduce::Reducer;
use mlir_text::{AliasMode, Error, Formatter};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::convert::{OrRaise, Source, each, string, tuple};
use crate::dialects::Dialects;

/// Formats text of any dialect, as `ir-fmt` does with these options. No `ir-fmt.toml` is read.
#[pyfunction]
#[pyo3(signature = (source, *, width=None, reflow=false, aliases="keep", strip_locations=false, elide_constants=None))]
pub(crate) fn format(
    source: &Bound<'_, PyAny>,
    width: Option<usize>,
    reflow: bool,
    aliases: &str,
    strip_locations: bool,
    elide_constants: Option<u64>,
) -> PyResult<Py<PyString>> {
    let modes = [AliasMode::Keep, AliasMode::Prune, AliasMode::Inline, AliasMode::Auto];
    let mode = modes.into_iter().find(|mode| mode.to_string() == aliases);
    let mode = mode.ok_or_else(|| {
        PyValueError::new_err("aliases must be 'keep', 'prune', 'inline' or 'auto'")
    })?;
    let formatter = Formatter::new().reflow(reflow).aliases(mode).strip_locations(strip_locations);
    let formatter = width.into_iter().fold(formatter, Formatter::width);
    let formatter = elide_constants.into_iter().fold(formatter, Formatter::elide_constants);
    let formatted = Source::of(source)?.work(source.py(), |text| formatter.format(text))?;
    for warning in formatted.warnings() {
        source.py().import("warnings")?.call_method1("warn", (warning.to_string(),))?;
    }
    string(source.py(), formatted.text())
}

/// A mistake that `lint` found.
#[pyclass(frozen, eq, hash, get_all, module = "mlir_text")]
#[derive(PartialEq, Hash)]
pub(crate) struct Finding {
    /// The name of the rule, such as `undefined-value`.
    rule: &'static str,
    /// Its line, from 1.
    line: u32,
    /// Its column, in bytes from 1.
    column: u32,
    /// What is wrong.
    message: String,
    /// What to do about it.
    help: String,
}

#[pymethods]
impl Finding {
    fn __str__(&self) -> String {
        format!("{}:{}: {} [{}]", self.line, self.column, self.message, self.rule)
    }

    fn __repr__(&self) -> String {
        format!("<Finding {}>", self.__str__())
    }
}

/// Finds mistakes in text of any dialect. `select` and `ignore` are lists of the names of rules.
#[pyfunction]
#[pyo3(signature = (source, *, select=None, ignore=None, dialects=None))]
pub(crate) fn lint(
    source: &Bound<'_, PyAny>,
    select: Option<&Bound<'_, PyAny>>,
    ignore: Option<&Bound<'_, PyAny>>,
    dialects: Option<&Bound<'_, PyAny>>,
) -> PyResult<Vec<Finding>> {
    let rules = |names| each(names, |name| name.extract::<String>()?.parse::<Rule>().or_raise());
    let linter =
        Linter::new().dialects(Dialects::of(dialects)?).choose(&rules(select)?, &rules(ignore)?);
    let findings = Source::of(source)?.work(source.py(), |text| linter.check(text))?;
    let convert = |finding: mlir_text::lint::Finding| Finding {
        rule: finding.rule().name(),
        line: finding.position().line,
        column: finding.position().column,
        message: finding.message().to_owned(),
        help: finding.help(),
    };
    Ok(findings.into_iter().map(convert).collect())
}

/// What differs between two texts. It is false if nothing does, and `str` gives the unified form.
#[pyclass(frozen, module = "mlir_text")]
pub(crate) struct Diff(pub(crate) Vec<differences::Hunk>);

/// Some changed statements of one symbol, and those around them.
#[pyclass(frozen, module = "mlir_text")]
pub(crate) struct Hunk(differences::Hunk);

#[pymethods]
impl Diff {
    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(tuple(py, self.0.iter().cloned().map(Hunk))?.bind(py).try_iter()?.into_any())
    }

    fn __str__(&self) -> String {
        self.0.iter().map(ToString::to_string).collect()
    }

    fn __repr__(&self) -> String {
        let count = |change| self.0.iter().map(|hunk| hunk.count(change)).sum::<usize>();
        format!("<Diff +{} -{}>", count(Change::Added), count(Change::Removed))
    }
}

impl Hunk {
    fn lines(&self, py: Python<'_>, wanted: Change) -> PyResult<Vec<Py<PyString>>> {
        self.0
            .lines()
            .filter(|&(change, _)| change == wanted)
            .map(|(_, text)| string(py, text))
            .collect()
    }
}

#[pymethods]
impl Hunk {
    /// The symbol that the statements are part of, without the `@`, or `None`.
    #[getter]
    fn symbol(&self) -> Option<&str> {
        self.0.symbol().map(|symbol| symbol.trim_start_matches('@'))
    }

    /// The line of the old text on which it starts.
    #[getter]
    fn old_line(&self) -> u32 {
        self.0.old_line()
    }

    /// The line of the new text on which it starts.
    #[getter]
    fn new_line(&self) -> u32 {
        self.0.new_line()
    }

    /// The lines that only the old text has.
    #[getter]
    fn removed(&self, py: Python<'_>) -> PyResult<Vec<Py<PyString>>> {
        self.lines(py, Change::Removed)
    }

    /// The lines that only the new text has.
    #[getter]
    fn added(&self, py: Python<'_>) -> PyResult<Vec<Py<PyString>>> {
        self.lines(py, Change::Added)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!(
            "<Hunk +{} -{} at line {}>",
            self.0.count(Change::Added),
            self.0.count(Change::Removed),
            self.new_line()
        )
    }
}

/// The statements that differ. Layout and comments never count, and `locations` and `names` only
/// if they are asked for.
#[pyfunction]
#[pyo3(signature = (old, new, *, locations=false, names=false, dialects=None))]
pub(crate) fn diff(
    old: &Bound<'_, PyAny>,
    new: &Bound<'_, PyAny>,
    locations: bool,
    names: bool,
    dialects: Option<&Bound<'_, PyAny>>,
) -> PyResult<Diff> {
    let differ = Differ::new().locations(locations).names(names).dialects(Dialects::of(dialects)?);
    let (py, old, new) = (old.py(), Source::of(old)?, Source::of(new)?);
    py.detach(|| differ.diff(&old.text, &new.text)).map(Diff).or_raise()
}

/// The text of these symbols, with the symbols, aliases and resources that they need. `shallow`
/// leaves other symbols out.
#[pyfunction]
#[pyo3(signature = (source, *symbols, shallow=false, dialects=None))]
pub(crate) fn extract(
    source: &Bound<'_, PyAny>,
    symbols: &Bound<'_, PyTuple>,
    shallow: bool,
    dialects: Option<&Bound<'_, PyAny>>,
) -> PyResult<Py<PyString>> {
    let names: Vec<String> = symbols.extract()?;
    if names.is_empty() {
        return Err(PyValueError::new_err("name at least one symbol"));
    }
    let names = names.iter().map(|name| format!("@{}", name.trim_start_matches('@')));
    let extractor = Extractor::new().shallow(shallow).dialects(Dialects::of(dialects)?);
    string(
        source.py(),
        Source::of(source)?.work(source.py(), |text| extractor.extract(text, names))?,
    )
}

/// Shrinks a text for as long as `test(text)` is true. An exception in `test` ends it.
///
/// With more `jobs`, `test` is called on that many threads at once.
#[pyfunction]
#[pyo3(signature = (source, test, *, jobs=1, dialects=None))]
pub(crate) fn reduce(
    source: &Bound<'_, PyAny>,
    test: Py<PyAny>,
    jobs: usize,
    dialects: Option<&Bound<'_, PyAny>>,
) -> PyResult<Py<PyString>> {
    let jobs =
        NonZeroUsize::new(jobs).ok_or_else(|| PyValueError::new_err("jobs must be at least 1"))?;
    let reducer = Reducer::new().dialects(Dialects::of(dialects)?).jobs(jobs);
    let raised = OnceLock::new();
    let stop = |error: PyErr| {
        raised.get_or_init(|| error);
        Error::new("the test raised an exception")
    };
    let ask = |text: &[u8]| {
        Python::attach(|py| test.call1(py, (string(py, text)?,))?.is_truthy(py)).map_err(stop)
    };
    let watch =
        |_: mlir_text::reduce::Progress<'_>| Python::attach(|py| py.check_signals()).map_err(stop);
    let reduced =
        Source::of(source)?.work(source.py(), |text| reducer.reduce_watched(text, ask, watch));
    match raised.into_inner() {
        Some(error) => Err(error),
        None => string(source.py(), reduced?),
    }
}

/// Runs the command that the first word names, and returns its exit status. It may end the process.
#[pyfunction(name = "_run_command")]
pub(crate) fn run_command(py: Python<'_>, words: Vec<OsString>) -> u8 {
    py.detach(|| mlir_text::cli::run_named(words))
}
