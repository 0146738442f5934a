//! `Region` and `Block`

use mlir_text::ir;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{each, refusal, tuple};
use crate::handle::Handle;
use crate::op::Op;
use crate::types::Type;
use crate::value::Value;

/// A list of blocks that belongs to an op.
#[pyclass(frozen, eq, hash, module = "mlir_text")]
#[derive(PartialEq, Hash)]
pub(crate) struct Region(pub(crate) Handle<ir::Region>);

/// A list of ops, with arguments.
#[pyclass(frozen, eq, hash, module = "mlir_text")]
#[derive(PartialEq, Hash)]
pub(crate) struct Block(pub(crate) Handle<ir::Block>);

fn held<T>(owner: Option<T>) -> PyResult<T> {
    owner.ok_or_else(|| refusal("nothing holds this"))
}

#[pymethods]
impl Region {
    /// Its blocks, of which the first is the entry.
    #[getter]
    fn blocks(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        self.0
            .read(py, |region| tuple(py, region.blocks().map(|block| self.0.to(py, block.id()))))?
    }

    /// The op that holds it.
    #[getter]
    fn owner(&self, py: Python<'_>) -> PyResult<Op> {
        held(self.0.read(py, |region| region.parent_op().map(|op| self.0.to(py, op.id())))?)
    }

    /// Adds a block at its end, with an argument of each type.
    #[pyo3(signature = (*types))]
    fn append_block(&self, py: Python<'_>, types: &Bound<'_, PyTuple>) -> PyResult<Block> {
        let types = each(Some(types), |ty| Type::id_of(ty, self.0.module.bind(py)))?;
        Ok(self.0.to(py, self.0.edit(py, |b, _| b.append_block(self.0.id, &types))?))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(self.blocks(py)?.bind(py).try_iter()?.into_any())
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let described = self
            .0
            .read(py, |region| region.parent_op().map(|op| format!("<Region of {}>", op.name())));
        described.ok().flatten().unwrap_or_else(|| "<Region, erased>".to_owned())
    }
}

#[pymethods]
impl Block {
    /// The values that it defines.
    #[getter]
    fn arguments(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        self.0
            .read(py, |block| tuple(py, block.arguments().map(|value| self.0.to(py, value.id()))))?
    }

    /// The ops directly inside it.
    #[getter]
    fn operations(&self, py: Python<'_>) -> PyResult<Py<PyTuple>> {
        self.0.read(py, |block| tuple(py, block.ops().map(|op| self.0.to(py, op.id()))))?
    }

    /// The op that holds it.
    #[getter]
    fn owner(&self, py: Python<'_>) -> PyResult<Op> {
        held(self.0.read(py, |block| block.parent_op().map(|op| self.0.to(py, op.id())))?)
    }

    /// The region that holds it.
    #[getter]
    fn region(&self, py: Python<'_>) -> PyResult<Region> {
        held(
            self.0
                .read(py, |block| block.parent_region().map(|region| self.0.to(py, region.id())))?,
        )
    }

    /// Adds an argument. Branches to the block, and a function's type, are yours to change.
    fn add_argument(&self, py: Python<'_>, r#type: &Bound<'_, PyAny>) -> PyResult<Value> {
        let ty = Type::id_of(r#type, self.0.module.bind(py))?;
        Ok(self.0.to(py, self.0.edit(py, |b, _| b.add_argument(self.0.id, ty, None))?))
    }

    /// Removes an argument that nothing uses.
    fn erase_argument(&self, py: Python<'_>, index: usize) -> PyResult<()> {
        let argument =
            self.0.read(py, |block| block.arguments().nth(index).map(|value| value.id()))?;
        let argument =
            argument.ok_or_else(|| refusal(format!("the block has no argument {index}")))?;
        self.0.edit(py, |b, _| b.erase_argument(argument))
    }

    /// Removes it with its ops. Nothing outside it may branch to it or use its values.
    fn erase(&self, py: Python<'_>) -> PyResult<()> {
        self.0.edit(py, |b, _| b.erase_block(self.0.id))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(self.operations(py)?.bind(py).try_iter()?.into_any())
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        let described = self
            .0
            .read(py, |block| block.parent_op().map(|op| format!("<Block of {}>", op.name())));
        described.ok().flatten().unwrap_or_else(|| "<Block, erased>".to_owned())
    }
}
