//! `Document`

use std::path::PathBuf;

use mlir_text::navigate::{Editor, StatementId};
use mlir_text::{Error, embedding};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::convert::{Source, exception, html, refusal, string, tuple};
use crate::dialects::Dialects;
use crate::statement::{Statement, StatementWalk};

/// Text in any dialect, to search and edit. An edit leaves every other byte alone.
///
/// It needs no definitions, and reads damaged text too. `str` gives the text.
#[pyclass(module = "mlir_text")]
pub(crate) struct Document {
    editor: Editor,
    /// The file that it came from, with what that held when it was last read or saved.
    file: Option<(PathBuf, Vec<u8>)>,
}

impl Document {
    pub(crate) fn with<T>(
        this: &Bound<'_, Self>,
        work: impl FnOnce(&mut Editor) -> Result<T, Error>,
    ) -> PyResult<T> {
        let mut document =
            this.try_borrow_mut().map_err(|_| refusal("another thread is using the document"))?;
        work(&mut document.editor).map_err(|error| match &document.file {
            Some((path, _)) => exception(&error.with_file_name(path.to_string_lossy())),
            None => exception(&error),
        })
    }

    pub(crate) fn statements_of(
        this: &Bound<'_, Self>,
        ids: Vec<StatementId>,
    ) -> PyResult<Py<PyTuple>> {
        tuple(this.py(), ids.into_iter().map(|id| Statement::new(this, id)))
    }

    fn detached<T: Send>(
        this: &Bound<'_, Self>,
        work: impl FnOnce(&mut Editor) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        Self::with(this, |editor| this.py().detach(|| work(editor)))
    }
}

#[pymethods]
impl Document {
    #[new]
    #[pyo3(signature = (source, *, dialects=None))]
    fn new(
        py: Python<'_>,
        source: &Bound<'_, PyAny>,
        dialects: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let (source, dialects) = (Source::of(source)?, Dialects::of(dialects)?);
        let editor = source.work(py, |text| Editor::new(text, &dialects))?;
        // The working folder may change before it is saved.
        let path = source.path.map(std::path::absolute).transpose()?;
        Ok(Self { editor, file: path.map(|path| (path, source.text.to_vec())) })
    }

    /// The statements that stand in no region.
    #[getter]
    fn statements(this: &Bound<'_, Self>) -> PyResult<Py<PyTuple>> {
        Self::statements_of(this, Self::detached(this, Editor::statements)?)
    }

    /// Every statement in the order of the text, or the ops with this full name. The document may be
    /// edited on the way: new statements are not visited, nor are those that are gone.
    #[pyo3(signature = (name=None))]
    fn walk(this: &Bound<'_, Self>, name: Option<String>) -> PyResult<StatementWalk> {
        Ok(StatementWalk::new(this, Self::detached(this, |editor| editor.walk(None))?, name))
    }

    /// Renames every op with this full name. Returns the number of places changed.
    ///
    /// With `checks`, FileCheck lines and `expected-error` comments follow.
    #[pyo3(signature = (old, new, *, checks=false))]
    fn rename_op(this: &Bound<'_, Self>, old: &str, new: &str, checks: bool) -> PyResult<usize> {
        Self::detached(this, |editor| editor.rename_op(old, new, checks))
    }

    /// As `rename_op`, for a key of every dictionary. A keyword of an op's custom syntax is no key.
    #[pyo3(signature = (old, new, *, checks=false))]
    fn rename_attribute(
        this: &Bound<'_, Self>,
        old: &str,
        new: &str,
        checks: bool,
    ) -> PyResult<usize> {
        Self::detached(this, |editor| editor.rename_attribute(old, new, checks))
    }

    /// As `rename_op`, for each `%value`, `^block`, `@symbol` or alias of this name with its uses,
    /// or for a dialect's `!my.type` or `#my.attribute`. Checks follow only symbols and the latter.
    #[pyo3(signature = (old, new, *, checks=false))]
    fn rename(this: &Bound<'_, Self>, old: &str, new: &str, checks: bool) -> PyResult<usize> {
        Self::detached(this, |editor| editor.rename(old, new, checks))
    }

    /// Writes it back to its file in one step, and returns whether that changed anything. It refuses
    /// if the file has changed since it was read.
    ///
    /// Another `path` must be new, or hold what `save` put there.
    #[pyo3(signature = (path=None))]
    fn save(&mut self, py: Python<'_>, path: Option<PathBuf>) -> PyResult<bool> {
        let Self { editor, file } = self;
        let saved = py.detach(|| {
            let text = editor.text()?;
            let is_own = |own: &PathBuf| {
                path.as_ref().is_none_or(|path| {
                    path.canonicalize()
                        .is_ok_and(|path| own.canonicalize().is_ok_and(|own| own == path))
                })
            };
            match (file.as_mut().filter(|(own, _)| is_own(own)), &path) {
                (Some((_, old)), _) if old == text => Ok(false),
                (Some((own, old)), _) => embedding::replace_file(own, old, text)
                    .map(|()| *old = text.to_vec())
                    .map(|()| true),
                (None, Some(path)) => embedding::write_output(path, text).map(|()| true),
                (None, None) => {
                    Err(Error::new("the document was not read from a file, so `save` needs a path"))
                }
            }
        });
        saved.map_err(|error| exception(&error))
    }

    fn __str__(this: &Bound<'_, Self>) -> PyResult<Py<PyString>> {
        Self::with(this, |editor| Ok(string(this.py(), editor.text()?)))?
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        Ok(format!(
            "<Document of {} statements>",
            Self::with(this, |editor| editor.walk(None))?.len()
        ))
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        html(this)
    }
}
