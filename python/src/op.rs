//! `Op`

use std::collections::HashMap;

use mlir_text::dialect::Symbols;
use mlir_text::ir::{self, InsertionPoint};
use mlir_text::{AliasMode, embedding};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::attribute::{Attribute, Location};
use crate::block::Block;
use crate::convert::{OrRaise, bytes, each, html, refusal, string, tuple};
use crate::create;
use crate::handle::{Handle, Wrapped};
use crate::module::Module;
use crate::value::Value;
use crate::walk::Walk;

/// An operation. It keeps its module alive, and raises `Error` once it has been erased.
#[pyclass(frozen, eq, hash, module = "mlir_text")]
#[derive(PartialEq, Hash)]
pub(crate) struct Op(pub(crate) Handle<ir::Op>);

#[pymethods]
impl Op {
    /// Makes an op at `ip`: before an `Op`, at the end of a `Block`, or at an `InsertionPoint`.
    ///
    /// A definition supplies result types and default attributes. Where an op has several groups
    /// of operands that vary in size, `operands` is a dict from their names to lists. `regions` is
    /// a number of empty regions.
    #[staticmethod]
    #[pyo3(signature = (name, *, ip, operands=None, results=None, attributes=None, successors=None, regions=0, loc=None))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn create<'py>(
        name: &str,
        ip: &Bound<'py, PyAny>,
        operands: Option<&Bound<'py, PyAny>>,
        results: Option<&Bound<'py, PyAny>>,
        attributes: Option<&Bound<'py, PyAny>>,
        successors: Option<&Bound<'py, PyAny>>,
        regions: u16,
        loc: Option<&Location>,
    ) -> PyResult<Self> {
        create::op(
            name,
            ip,
            create::Parts { operands, results, attributes, successors, regions, loc },
        )
    }

    /// The module that it is in.
    #[getter]
    fn module(&self, py: Python<'_>) -> Py<Module> {
        self.0.module.clone_ref(py)
    }

    /// The full name, such as `func.call`.
    #[getter]
    fn name(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        self.0.read(py, |op| string(py, op.name()))?
    }

    /// The values that it uses. Assign a list to change them.
    #[getter]
    fn operands(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        self.0.read(py, |op| tuple(py, op.operands().map(|value| self.0.to(py, value.id()))))?
    }

    #[setter]
    fn set_operands(&self, values: &Bound<'_, PyAny>) -> PyResult<()> {
        let ids = each(Some(values), |value| Value::id_of(value, &self.0.module))?;
        self.0.edit(values.py(), |b, _| b.set_operands(self.0.id, &ids))
    }

    /// Changes one operand.
    fn set_operand(&self, index: usize, value: &Bound<'_, PyAny>) -> PyResult<()> {
        let id = Value::id_of(value, &self.0.module)?;
        self.0.edit(value.py(), |b, _| b.set_operand(self.0.id, index, id))
    }

    /// The values that it defines.
    #[getter]
    fn results(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        self.0.read(py, |op| tuple(py, op.results().map(|value| self.0.to(py, value.id()))))?
    }

    /// Its only result.
    #[getter]
    pub(crate) fn result(&self, py: Python<'_>) -> PyResult<Value> {
        let only = self.0.read(py, |op| match (op.result(0), op.results().len()) {
            (Some(value), 1) => Ok(self.0.to(py, value.id())),
            (_, count) => Err(op.error(format!("`{}` has {count} results, not one", op.name()))),
        });
        only?.or_raise()
    }

    /// The operands or results that its definition gives this name, such as `indices`.
    fn values_named(&self, py: Python<'_>, name: &str) -> PyResult<Py<PyTuple>> {
        let dialects = self.0.dialects(py)?;
        let values = self.0.read(py, |op| {
            let missing =
                || op.error(format!("no definition gives `{}` values named `{name}`", op.name()));
            op.id().values_named(op.module(), &dialects, name).ok_or_else(missing)
        });
        tuple(py, values?.or_raise()?.into_iter().map(|value| self.0.to(py, value)))
    }

    /// The regions that it holds.
    #[getter]
    fn regions(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        self.0.read(py, |op| tuple(py, op.regions().map(|region| self.0.to(py, region.id()))))?
    }

    /// The blocks that it may branch to.
    #[getter]
    fn successors(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        self.0.read(py, |op| tuple(py, op.successors().map(|block| self.0.to(py, block.id()))))?
    }

    /// Its properties and other attributes, as a mapping that can be changed.
    #[getter]
    fn attributes<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        this.get().0.read(this.py(), |_| ())?;
        this.py().import("mlir_text._attributes")?.call_method1("OpAttributeMap", (this,))
    }

    fn _attribute_names(&self, py: Python<'_>) -> PyResult<Vec<Py<PyString>>> {
        self.0.read(py, |op| op.attributes().map(|(name, _)| string(py, name)).collect())?
    }

    fn _attribute(&self, name: &Bound<'_, PyAny>) -> PyResult<Option<Attribute>> {
        let (py, name) = (name.py(), bytes(name)?);
        self.0.read(py, |op| op.attribute(&*name).map(|found| self.0.to(py, found.id())))
    }

    /// `None` removes it.
    fn _set_attribute(
        &self,
        name: &Bound<'_, PyAny>,
        value: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<()> {
        let (py, name) = (name.py(), bytes(name)?);
        let old = self.0.read(py, |op| op.attribute(&*name).map(|old| old.id()))?;
        let value =
            value.map(|value| create::attribute(value, self.0.module.bind(py), old)).transpose()?;
        self.0
            .edit(py, |b, dialects| embedding::set_attribute(b, dialects, self.0.id, &name, value))
    }

    /// The op that holds it. The module's op has none.
    #[getter]
    fn parent(&self, py: Python<'_>) -> PyResult<Option<Self>> {
        self.0.read(py, |op| op.parent_op().map(|parent| self.0.to(py, parent.id())))
    }

    /// The block that holds it. The module's op has none.
    #[getter]
    fn block(&self, py: Python<'_>) -> PyResult<Option<Block>> {
        self.0.read(py, |op| op.parent_block().map(|block| self.0.to(py, block.id())))
    }

    /// Its `loc(...)`, or `None`. It can be assigned.
    #[getter]
    fn location(&self, py: Python<'_>) -> PyResult<Option<Location>> {
        self.0.read(py, |op| op.location().map(|location| self.0.to(py, location.id())))
    }

    #[setter]
    fn set_location(&self, py: Python<'_>, location: Option<&Location>) -> PyResult<()> {
        let location = location.map(|location| location.0.id_in(&self.0.module)).transpose()?;
        self.0.edit(py, |b, _| b.set_location(self.0.id, location))
    }

    /// The line of the parsed text on which its name stands. An op that was built has none.
    #[getter]
    fn line(&self, py: Python<'_>) -> PyResult<Option<u32>> {
        self.0.read(py, |op| op.position().map(|position| position.line))
    }

    /// The column of its name, in bytes from 1.
    #[getter]
    fn column(&self, py: Python<'_>) -> PyResult<Option<u32>> {
        self.0.read(py, |op| op.position().map(|position| position.column))
    }

    /// The symbol that it defines, without the `@`, or `None`.
    #[getter]
    fn symbol(&self, py: Python<'_>) -> PyResult<Option<Py<PyString>>> {
        self.0.read(py, |op| Some(string(py, op.attribute("sym_name")?.as_string()?)))?.transpose()
    }

    /// The op that a symbol names, as seen from this op, or `None`. It may be `"outer::inner"`.
    pub(crate) fn lookup(&self, py: Python<'_>, name: &str) -> PyResult<Option<Self>> {
        let dialects = self.0.dialects(py)?;
        self.0.read(py, |op| {
            let (module, symbols) = (op.module(), Symbols::new(op.module(), &dialects));
            let inside = |outer: ir::Op, name: &str| {
                let first =
                    outer.regions(module).first()?.blocks(module).first()?.first_op(module)?;
                symbols.lookup(first, name).filter(|found| found.parent_op(module) == Some(outer))
            };
            let mut path = name.split("::").map(|part| part.trim_start_matches('@'));
            let nested = || {
                path.next().and_then(|first| path.try_fold(symbols.lookup(op.id(), first)?, inside))
            };
            symbols
                .lookup(op.id(), name.trim_start_matches('@'))
                .or_else(nested)
                .map(|found| self.0.to(py, found))
        })
    }

    /// The ops that name the symbol which it defines.
    #[getter]
    fn symbol_users(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        let dialects = self.0.dialects(py)?;
        let users = self.0.read(py, |op| Symbols::new(op.module(), &dialects).uses(op.id()))?;
        tuple(py, users.into_iter().map(|user| self.0.to(py, user)))
    }

    /// Renames the symbol that it defines, with every use.
    fn rename_symbol(&self, py: Python<'_>, name: &str) -> PyResult<()> {
        self.0.edit(py, |b, dialects| {
            b.rename_symbol(self.0.id, name.trim_start_matches('@'), dialects)
        })
    }

    /// This op and all inside it, or those with this name. Each comes before those that it holds,
    /// or with `post_order` after them. The module may be edited on the way.
    #[pyo3(signature = (name=None, *, post_order=false))]
    pub(crate) fn walk(
        &self,
        py: Python<'_>,
        name: Option<&str>,
        post_order: bool,
    ) -> PyResult<Walk> {
        Walk::new(py, &self.0, name, post_order)
    }

    /// Removes it. Its results must have no users.
    fn erase(&self, py: Python<'_>) -> PyResult<()> {
        self.0.edit(py, |b, _| b.erase_op(self.0.id))
    }

    /// Makes the users of its results use a value, a list of values or another op's results, and erases it.
    fn replace(&self, new: &Bound<'_, PyAny>) -> PyResult<()> {
        let values = if new.is_instance_of::<Value>() {
            vec![Value::id_of(new, &self.0.module)?]
        } else {
            let list = if new.is_instance_of::<Self>() { &new.getattr("results")? } else { new };
            each(Some(list), |value| Value::id_of(value, &self.0.module))?
        };
        self.0.edit(new.py(), |b, _| b.replace_op(self.0.id, values))
    }

    /// Moves it to just before another op.
    fn move_before(&self, py: Python<'_>, other: &Self) -> PyResult<()> {
        self.move_to(py, InsertionPoint::Before(other.0.id_in(&self.0.module)?))
    }

    /// Moves it to just after another op.
    fn move_after(&self, py: Python<'_>, other: &Self) -> PyResult<()> {
        self.move_to(py, InsertionPoint::After(other.0.id_in(&self.0.module)?))
    }

    /// Makes a copy at `ip`, which may be in another module, with all that it holds.
    ///
    /// Where it uses a key of the dict `mapping`, the copy uses the value. Its results are added to
    /// that dict, so a run of ops can be cloned one by one.
    #[pyo3(signature = (ip, mapping=None))]
    fn clone(&self, ip: &Bound<'_, PyAny>, mapping: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let (py, (target, point)) = (ip.py(), create::InsertionPoint::of(ip)?);
        let results: Vec<_> =
            self.0.read(py, |op| op.results().map(|value| value.id()).collect())?;
        // Only what it uses is looked up, since the dict grows with each op of a run.
        let used: Vec<_> = self.0.read(py, |op| {
            op.walk().flat_map(|op| op.operands()).map(|value| value.id()).collect()
        })?;
        let mut ids = HashMap::new();
        for old in used {
            if let Some(new) =
                mapping.map(|mapping| mapping.get_item(self.0.to(py, old))).transpose()?.flatten()
            {
                ids.insert(old, Value::id_of(&new, target.as_unbound())?);
            }
        }
        let source = if target.is(&self.0.module) {
            None
        } else {
            Some(Module::borrow(self.0.module.bind(py))?)
        };
        let copy = Module::edit(&target, |b, _| {
            b.set_insertion_point(point)?;
            match &source {
                Some(source) => b.copy_op_from(source.ir(), self.0.id, &mut ids),
                None => b.clone_op(self.0.id, &mut ids),
            }
        })?;
        if let Some(mapping) = mapping {
            for old in results {
                mapping.set_item(self.0.to(py, old), ids[&old].of(&target))?;
            }
        }
        Ok(copy.of(&target))
    }

    /// Its text, with aliases written out. `str(op)` is the same with the defaults.
    #[pyo3(signature = (*, print_generic_op_form=false, enable_debug_info=false))]
    fn get_asm(
        &self,
        py: Python<'_>,
        print_generic_op_form: bool,
        enable_debug_info: bool,
    ) -> PyResult<Py<PyString>> {
        let (module, op) = (&*Module::borrow(self.0.module.bind(py))?, self.0.id);
        let text = py.detach(|| {
            module.ir().get(op)?;
            if !print_generic_op_form && !enable_debug_info {
                return module.print_op(op);
            }
            let printer =
                module.printer().custom(!print_generic_op_form).aliases(AliasMode::Inline);
            printer.strip_locations(!enable_debug_info).print_op(module.ir(), op)
        });
        string(py, text.or_raise()?.as_bytes().trim_ascii_end())
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        self.get_asm(py, false, false)
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let described = self.0.read(py, |op| {
            let symbol = op.attribute("sym_name").and_then(|name| name.as_string());
            let symbol = symbol.map(|name| format!(" @{name}")).unwrap_or_default();
            let line = op.position().map(|at| format!(" at line {}", at.line)).unwrap_or_default();
            format!("<Op {}{symbol}{line}>", op.name())
        });
        described.unwrap_or_else(|_| "<Op, erased>".to_owned())
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        html(this)
    }
}

impl Op {
    fn move_to(&self, py: Python<'_>, point: InsertionPoint) -> PyResult<()> {
        if matches!(point, InsertionPoint::After(other) if other == self.0.id) {
            return Err(refusal("an op cannot be moved after itself"));
        }
        self.0.edit(py, |b, _| b.set_insertion_point(point).and_then(|()| b.move_op(self.0.id)))
    }
}
