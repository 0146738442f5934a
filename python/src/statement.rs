//! `Statement`

use std::hash::{Hash, Hasher};

use mlir_text::Error;
use mlir_text::navigate::{Editor, StatementId, StatementKind};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::convert::{bytes, html, string, tuple};
use crate::document::Document;

/// An op, a block label, an alias definition, or the resources of a file.
///
/// It stays valid while others are edited, and raises `Error` once it is gone.
#[pyclass(frozen, eq, hash, module = "mlir_text")]
pub(crate) struct Statement {
    document: Py<Document>,
    id: StatementId,
}

type Query<T> = fn(&mut Editor, StatementId) -> Result<T, Error>;

impl Statement {
    pub(crate) fn new(document: &Bound<'_, Document>, id: StatementId) -> Self {
        Self { document: document.clone().unbind(), id }
    }

    fn with<T>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Editor, StatementId) -> Result<T, Error>,
    ) -> PyResult<T> {
        Document::with(self.document.bind(py), |editor| work(editor, self.id))
    }

    fn strings<T: AsRef<[u8]>>(
        &self,
        py: Python<'_>,
        query: Query<Vec<T>>,
    ) -> PyResult<Py<PyTuple>> {
        let strings = self.with(py, query)?.into_iter().map(|text| string(py, text));
        tuple(py, strings.collect::<PyResult<Vec<_>>>()?)
    }

    fn others(&self, py: Python<'_>, query: Query<Vec<StatementId>>) -> PyResult<Py<PyTuple>> {
        Document::statements_of(self.document.bind(py), self.with(py, query)?)
    }
}

impl PartialEq for Statement {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Hash for Statement {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

#[pymethods]
impl Statement {
    /// The op's name with its dialect: `func.return` for `return`. It is empty if this is no op.
    #[getter]
    fn name(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        string(py, self.with(py, Editor::op_name)?.unwrap_or_default())
    }

    /// `op`, `label`, `alias` or `resources`.
    #[getter]
    fn kind(&self, py: Python<'_>) -> PyResult<&'static str> {
        Ok(match self.with(py, Editor::kind)? {
            StatementKind::Op => "op",
            StatementKind::Label => "label",
            StatementKind::Alias => "alias",
            StatementKind::Resources => "resources",
        })
    }

    /// Its text, with that of its regions.
    #[getter]
    fn text(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        self.with(py, |editor, id| Ok(string(py, editor.text_of(id)?)))?
    }

    /// The line on which it now starts.
    #[getter]
    fn line(&self, py: Python<'_>) -> PyResult<usize> {
        self.with(py, Editor::line)
    }

    /// The symbol that it defines, without the `@`, or `None`.
    #[getter]
    fn symbol(&self, py: Python<'_>) -> PyResult<Option<Py<PyString>>> {
        self.with(py, Editor::symbol)?.map(|name| string(py, name)).transpose()
    }

    /// The names before its `=`, with their `%`.
    #[getter]
    fn results(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        self.strings(py, Editor::results)
    }

    /// The names of the values that it uses outside its regions.
    #[getter]
    fn operands(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        self.strings(py, Editor::operands)
    }

    /// The ops whose results it uses, each once.
    #[getter]
    fn producers(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        self.others(py, Editor::producers)
    }

    /// The statements that use its results, each once.
    #[getter]
    fn users(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        self.others(py, Editor::users)
    }

    /// The comments directly above it and on its own lines, each with its `//`.
    #[getter]
    fn comments(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        self.strings(py, Editor::comments)
    }

    /// The statement in whose region it stands, or `None`.
    #[getter]
    fn parent(&self, py: Python<'_>) -> PyResult<Option<Self>> {
        Ok(self.with(py, Editor::parent)?.map(|id| Self::new(self.document.bind(py), id)))
    }

    /// For each of its regions, the statements directly in it.
    #[getter]
    fn regions(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        let regions = self.with(py, Editor::regions)?.into_iter();
        let regions = regions.map(|ids| Document::statements_of(self.document.bind(py), ids));
        tuple(py, regions.collect::<PyResult<Vec<_>>>()?)
    }

    /// As `Document.walk`, for this statement and all inside it.
    #[pyo3(signature = (name=None))]
    fn walk(&self, py: Python<'_>, name: Option<String>) -> PyResult<StatementWalk> {
        let ids = self.with(py, |editor, id| editor.walk(Some(id)))?;
        Ok(StatementWalk::new(self.document.bind(py), ids, name))
    }

    /// Puts `text` in its place, and then stands for the first statement of that. The statements
    /// of a region stay valid if the region is unchanged.
    fn replace(&self, text: &Bound<'_, PyAny>) -> PyResult<()> {
        let new = bytes(text)?;
        self.with(text.py(), |editor, id| editor.replace(id, new))
    }

    /// Adds lines before it, indented as it is.
    fn insert_before(&self, text: &Bound<'_, PyAny>) -> PyResult<()> {
        let new = bytes(text)?;
        self.with(text.py(), |editor, id| editor.insert_before(id, new))
    }

    /// Adds lines after it, indented as it is.
    fn insert_after(&self, text: &Bound<'_, PyAny>) -> PyResult<()> {
        let new = bytes(text)?;
        self.with(text.py(), |editor, id| editor.insert_after(id, new))
    }

    /// Removes it. Its users and the comments around it stay.
    fn erase(&self, py: Python<'_>) -> PyResult<()> {
        self.with(py, Editor::erase)
    }

    /// Renames a name that it defines or uses, such as `%x`, wherever that means the same.
    /// Returns the number of places changed.
    fn rename(&self, py: Python<'_>, old: &str, new: &str) -> PyResult<usize> {
        self.with(py, |editor, id| editor.rename_in(id, old, new))
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        self.text(py)
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let described = || -> PyResult<_> {
            let name = self
                .with(py, Editor::op_name)?
                .map_or(self.kind(py)?.to_owned(), |name| name.to_string());
            Ok(format!("<Statement {name} at line {}>", self.line(py)?))
        };
        described().unwrap_or_else(|_| "<Statement, erased>".to_owned())
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        html(this)
    }
}

/// The iterator of `Document.walk`.
#[pyclass(module = "mlir_text")]
pub(crate) struct StatementWalk {
    document: Py<Document>,
    ids: std::vec::IntoIter<StatementId>,
    name: Option<String>,
}

impl StatementWalk {
    pub(crate) fn new(
        document: &Bound<'_, Document>,
        ids: Vec<StatementId>,
        name: Option<String>,
    ) -> Self {
        Self { document: document.clone().unbind(), ids: ids.into_iter(), name }
    }
}

#[pymethods]
impl StatementWalk {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Statement>> {
        let Self { document, ids, name } = self;
        let next = Document::with(document.bind(py), |editor| {
            Ok(ids.find(|&id| match name {
                Some(name) => {
                    editor.op_name(id).is_ok_and(|own| own.is_some_and(|own| own == name.as_str()))
                }
                None => editor.has(id),
            }))
        });
        Ok(next?.map(|id| Statement::new(document.bind(py), id)))
    }
}
