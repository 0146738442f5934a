//! `Module`, and parsing.

use std::sync::{Arc, OnceLock};

use mlir_text::ir::{self, Builder};
use mlir_text::{AliasMode, Error, Parser, PrintPlan, Printer, embedding};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::attribute::Attribute;
use crate::block::Block;
use crate::convert::{OrRaise, Source, bytes, exception, html, refusal, string};
use crate::dialects::Dialects;
use crate::handle::Wrapped;
use crate::op::Op;
use crate::types::Type;
use crate::walk::Walk;

self_cell::self_cell!(
    struct Planned {
        owner: Arc<ir::Module>,
        #[covariant]
        dependent: PrintPlan,
    }
);

/// Exact IR to walk, query and edit. `Module()` is empty, and `parse` reads one.
///
/// `str` gives custom syntax with the source's names, aliases and locations. `==` compares
/// structure and locations, and ignores names.
#[pyclass(module = "mlir_text")]
pub(crate) struct Module {
    /// Only `for_ops` shares it.
    ir: Arc<ir::Module>,
    pub(crate) dialects: mlir_text::Dialects,
    /// Kept until the next edit, since naming the values takes time for the whole module.
    for_ops: OnceLock<Result<Planned, Error>>,
}

impl Module {
    fn holding(ir: ir::Module, dialects: mlir_text::Dialects) -> Self {
        Self { ir: Arc::new(ir), dialects, for_ops: OnceLock::new() }
    }

    pub(crate) fn ir(&self) -> &ir::Module {
        &self.ir
    }

    pub(crate) fn borrow<'py>(module: &Bound<'py, Self>) -> PyResult<PyRef<'py, Self>> {
        module.try_borrow().map_err(|_| refusal("another thread is editing the module"))
    }

    pub(crate) fn edit<T>(
        module: &Bound<'_, Self>,
        edit: impl FnOnce(&mut Builder<'_>, &mlir_text::Dialects) -> Result<T, Error>,
    ) -> PyResult<T> {
        let mut module =
            module.try_borrow_mut().map_err(|_| refusal("another thread is using the module"))?;
        let Self { ir, dialects, for_ops } = &mut *module;
        for_ops.take();
        edit(&mut Builder::new(Arc::make_mut(ir)), dialects).or_raise()
    }

    pub(crate) fn printer(&self) -> Printer {
        Printer::new().dialects(self.dialects.clone()).custom(true).keep_names(true)
    }

    pub(crate) fn print_op(&self, op: ir::Op) -> Result<mlir_text::Text, Error> {
        let printer = self.printer().aliases(AliasMode::Inline).strip_locations(true);
        let planned =
            self.for_ops.get_or_init(|| Planned::try_new(self.ir.clone(), |ir| printer.plan(ir)));
        planned.as_ref().map_err(Error::clone)?.borrow_dependent().op_text(op)
    }
}

#[pymethods]
impl Module {
    #[new]
    #[pyo3(signature = (*, dialects=None))]
    fn new(dialects: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        Ok(Self::holding(ir::Module::new(), Dialects::of(dialects)?))
    }

    /// The `builtin.module` op.
    #[getter]
    fn operation(this: &Bound<'_, Self>) -> PyResult<Op> {
        Ok(Self::borrow(this)?.ir.root().of(this))
    }

    /// The block that holds the top-level ops.
    #[getter]
    fn body(this: &Bound<'_, Self>) -> PyResult<Block> {
        Ok(Self::borrow(this)?.ir.body().of(this))
    }

    /// Every op, or those of one name. See `Op.walk`.
    #[pyo3(signature = (name=None, *, post_order=false))]
    fn walk(this: &Bound<'_, Self>, name: Option<&str>, post_order: bool) -> PyResult<Walk> {
        Self::operation(this)?.walk(this.py(), name, post_order)
    }

    /// The top-level op that defines this symbol, or `None`.
    fn lookup(this: &Bound<'_, Self>, name: &str) -> PyResult<Option<Op>> {
        let first = Self::borrow(this).map(|module| module.ir.body().first_op(&module.ir))?;
        first.map_or(Ok(None), |first| first.of(this).lookup(this.py(), name))
    }

    /// Reads a type, such as `"tensor<4xf32>"`.
    pub(crate) fn parse_type(this: &Bound<'_, Self>, text: &Bound<'_, PyAny>) -> PyResult<Type> {
        let text = bytes(text)?;
        let parse = |b: &mut Builder<'_>, dialects: &_| parser(dialects).parse_type(b, &*text);
        Ok(Self::edit(this, parse)?.of(this))
    }

    /// Reads an attribute, such as `"1 : i32"`.
    pub(crate) fn parse_attribute(
        this: &Bound<'_, Self>,
        text: &Bound<'_, PyAny>,
    ) -> PyResult<Attribute> {
        let text = bytes(text)?;
        let parse = |b: &mut Builder<'_>, dialects: &_| parser(dialects).parse_attribute(b, &*text);
        Ok(Self::edit(this, parse)?.of(this))
    }

    /// Raises `Error` if the IR breaks a rule of MLIR, or an op does not fit its definition.
    /// What a dialect checks in C++, such as whether shapes agree, is not known here.
    fn verify(&self, py: Python<'_>) -> PyResult<()> {
        py.detach(|| embedding::verify_with_definitions(&self.ir, &self.dialects)).or_raise()
    }

    /// The first difference from another module in words, or `None`.
    #[pyo3(signature = (other, *, locations=false))]
    fn compare(&self, py: Python<'_>, other: &Self, locations: bool) -> PyResult<Option<String>> {
        Ok(py.detach(|| embedding::difference([&self.ir, &other.ir], locations)))
    }

    /// The text. The options have the names and defaults of MLIR's own, but for `keep_names`:
    /// without it, values and aliases are named as `mlir-opt` would.
    #[pyo3(signature = (*, print_generic_op_form=false, enable_debug_info=false, large_elements_limit=None, keep_names=true))]
    fn get_asm(
        &self,
        py: Python<'_>,
        print_generic_op_form: bool,
        enable_debug_info: bool,
        large_elements_limit: Option<u64>,
        keep_names: bool,
    ) -> PyResult<Py<PyString>> {
        let printer =
            self.printer().custom(!print_generic_op_form).strip_locations(!enable_debug_info);
        let aliases = if keep_names { AliasMode::Prune } else { AliasMode::Auto };
        let printer = printer.keep_names(keep_names).aliases(aliases);
        let printer = large_elements_limit.into_iter().fold(printer, Printer::elide_constants);
        string(py, py.detach(|| printer.print(&self.ir)).or_raise()?)
    }

    /// A module of its own, equal to this one.
    fn copy(&self, py: Python<'_>) -> Self {
        Self::holding(py.detach(|| ir::Module::clone(&self.ir)), self.dialects.clone())
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        self.copy(py)
    }

    fn __deepcopy__(&self, py: Python<'_>, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy(py)
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> bool {
        py.detach(|| *self.ir == *other.ir)
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        self.get_asm(py, false, true, None, true)
    }

    fn __repr__(&self) -> String {
        format!("<Module of {} ops>", self.ir.walk().count())
    }

    fn _repr_html_(&self, py: Python<'_>) -> PyResult<String> {
        html(self.get_asm(py, false, false, Some(SHOWN_ELEMENTS), true)?.bind(py))
    }
}

/// A notebook shows no larger constant.
const SHOWN_ELEMENTS: u64 = 64;

pub(crate) fn parser(dialects: &mlir_text::Dialects) -> Parser {
    Parser::new().dialects(dialects.clone())
}

/// Reads one module, in generic form or in the custom syntax of ops that have definitions.
///
/// `verify=False` reads broken IR too. `mlir_version` settles a text that releases read differently.
#[pyfunction]
#[pyo3(signature = (source, *, dialects=None, verify=true, mlir_version=None))]
pub(crate) fn parse(
    source: &Bound<'_, PyAny>,
    dialects: Option<&Bound<'_, PyAny>>,
    verify: bool,
    mlir_version: Option<u32>,
) -> PyResult<Module> {
    let dialects = Dialects::of(dialects)?;
    let parser = parser(&dialects).verify(verify).mlir_version(mlir_version);
    let ir = Source::of(source)?.work(source.py(), |text| parser.parse(text))?;
    Ok(Module::holding(ir, dialects))
}

/// Reads each chunk between `// -----` lines. One that cannot be read gives its `Error` in place of
/// a `Module`.
#[pyfunction]
#[pyo3(signature = (source, *, dialects=None, verify=true, mlir_version=None))]
pub(crate) fn parse_chunks(
    py: Python<'_>,
    source: &Bound<'_, PyAny>,
    dialects: Option<&Bound<'_, PyAny>>,
    verify: bool,
    mlir_version: Option<u32>,
) -> PyResult<Vec<Py<PyAny>>> {
    let (source, dialects) = (Source::of(source)?, Dialects::of(dialects)?);
    let parser = parser(&dialects).verify(verify).mlir_version(mlir_version);
    let results: Vec<_> = source.work(py, |text| {
        Ok(mlir_text::split(text)?.iter().map(|chunk| parser.parse_chunk(chunk)).collect())
    })?;
    let object = |result| match result {
        Ok(ir) => Py::new(py, Module::holding(ir, dialects.clone())).map(Py::into_any),
        Err(error) => Ok(exception(&source.named(error)).into_value(py).into_any()),
    };
    results.into_iter().map(object).collect()
}
