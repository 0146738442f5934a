//! `Value`, and its uses.

use mlir_text::ir::{self, ValueRef};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{each, refusal, tuple, wrong_type};
use crate::handle::Handle;
use crate::module::Module;
use crate::op::Op;
use crate::types::Type;

/// A result of an op, or an argument of a block.
#[pyclass(frozen, eq, hash, module = "mlir_text")]
#[derive(PartialEq, Hash)]
pub(crate) struct Value(pub(crate) Handle<ir::Value>);

/// One use of a value.
#[pyclass(frozen, eq, hash, module = "mlir_text")]
#[derive(PartialEq, Hash)]
pub(crate) struct OpOperand {
    user: Handle<ir::Op>,
    /// Which operand of its owner it is.
    #[pyo3(get)]
    operand_number: usize,
}

impl Value {
    /// An op with one result stands for that.
    pub(crate) fn id_of(value: &Bound<'_, PyAny>, module: &Py<Module>) -> PyResult<ir::Value> {
        if let Ok(op) = value.cast::<Op>() {
            return op.get().result(value.py())?.0.id_in(module);
        }
        value.cast::<Self>().map_err(|_| wrong_type("a Value", value))?.get().0.id_in(module)
    }
}

/// `%x`, or `%x#1` for one of a group.
fn written_name(value: ValueRef<'_>) -> Option<String> {
    let name = value.name()?;
    let results = value.defining_op().into_iter().flat_map(|op| op.results());
    let group: Vec<_> = results.filter(|other| other.name() == Some(name)).collect();
    Some(match group.iter().position(|&other| other == value) {
        Some(number) if group.len() > 1 => format!("%{name}#{number}"),
        _ => format!("%{name}"),
    })
}

#[pymethods]
impl Value {
    /// Its type.
    #[getter]
    fn r#type(&self, py: Python<'_>) -> PyResult<Type> {
        self.0.read(py, |value| self.0.to(py, value.ty().id()))
    }

    /// Changes its type, for its users too.
    fn set_type(&self, py: Python<'_>, r#type: &Bound<'_, PyAny>) -> PyResult<()> {
        let ty = Type::id_of(r#type, self.0.module.bind(py))?;
        self.0.edit(py, |b, _| b.set_type(self.0.id, ty))
    }

    /// The op whose result it is, or the block whose argument it is.
    #[getter]
    fn owner(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        self.0.read(py, |value| match (value.defining_op(), value.parent_block()) {
            (Some(op), _) => self.0.to(py, op.id()).into_py_any(py),
            (None, Some(block)) => self.0.to(py, block.id()).into_py_any(py),
            (None, None) => Err(refusal("nothing holds this")),
        })?
    }

    /// The op whose result it is, or `None` for an argument.
    #[getter]
    fn defining_op(&self, py: Python<'_>) -> PyResult<Option<Op>> {
        self.0.read(py, |value| value.defining_op().map(|op| self.0.to(py, op.id())))
    }

    /// Its position among the results of its op, or `None` for an argument.
    #[getter]
    fn result_number(&self, py: Python<'_>) -> PyResult<Option<usize>> {
        self.0.read(py, |value| value.defining_op()?.results().position(|other| other == value))
    }

    /// Its position among the arguments of its block, or `None` for a result.
    #[getter]
    fn arg_number(&self, py: Python<'_>) -> PyResult<Option<usize>> {
        self.0.read(py, |value| value.parent_block()?.arguments().position(|other| other == value))
    }

    /// The name that the source gave it, with the `%`. A value that was built or moved has none.
    #[getter]
    fn name(&self, py: Python<'_>) -> PyResult<Option<String>> {
        self.0.read(py, written_name)
    }

    /// Each operand that it is.
    #[getter]
    fn uses(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        let used = |(op, operand_number): (ir::OpRef<'_>, _)| OpOperand {
            user: self.0.to(py, op.id()).0,
            operand_number,
        };
        self.0.read(py, |value| tuple(py, value.uses().map(used)))?
    }

    /// The ops that use it, each once.
    #[getter]
    fn users(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        let mut users: Vec<_> =
            self.0.read(py, |value| value.uses().map(|(op, _)| op.id()).collect())?;
        users.dedup();
        tuple(py, users.into_iter().map(|op| self.0.to(py, op)))
    }

    /// Makes every user use `other`, which must have the same type.
    fn replace_all_uses_with(&self, other: &Bound<'_, PyAny>) -> PyResult<()> {
        let new = Self::id_of(other, &self.0.module)?;
        self.0.edit(other.py(), |b, _| b.replace_uses(self.0.id, new))
    }

    /// As `replace_all_uses_with`, but for one op or a list of them.
    fn replace_all_uses_except(
        &self,
        other: &Bound<'_, PyAny>,
        exceptions: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let id = |op: &Bound<'_, PyAny>| op.cast::<Op>()?.get().0.id_in(&self.0.module);
        let spared = if exceptions.is_instance_of::<Op>() {
            vec![id(exceptions)?]
        } else {
            each(Some(exceptions), id)?
        };
        let new = Self::id_of(other, &self.0.module)?;
        self.0.edit(other.py(), |b, _| {
            b.replace_uses_if(self.0.id, new, |user, _| !spared.contains(&user))
        })
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let described = self.0.read(py, |value| {
            let name = written_name(value).map(|name| name + ": ").unwrap_or_default();
            format!("<Value {name}{}>", value.ty())
        });
        described.unwrap_or_else(|_| "<Value, erased>".to_owned())
    }
}

#[pymethods]
impl OpOperand {
    /// The op that uses the value.
    #[getter]
    fn owner(&self, py: Python<'_>) -> Op {
        self.user.to(py, self.user.id)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!(
            "<OpOperand {} of {}>",
            self.operand_number,
            Bound::new(py, self.owner(py))?.repr()?
        ))
    }
}
