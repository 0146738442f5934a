//! The iterator of `walk`.

use mlir_text::ir::{self, OpRef};
use pyo3::prelude::*;

use crate::convert::refusal;
use crate::handle::{Handle, Wrapped};
use crate::module::Module;
use crate::op::Op;

/// The ops that were there when the walk began. Those erased since then are left out.
#[pyclass(module = "mlir_text")]
pub(crate) struct Walk {
    module: Py<Module>,
    ops: Vec<ir::Op>,
    done: usize,
    is_post_order: bool,
}

impl Walk {
    pub(crate) fn new(
        py: Python<'_>,
        root: &Handle<ir::Op>,
        name: Option<&str>,
        is_post_order: bool,
    ) -> PyResult<Self> {
        let wanted = |op: OpRef<'_>| name.is_none_or(|name| op.name() == name).then(|| op.id());
        let ops = root.read(py, |root| match is_post_order {
            true => root.walk_post_order().filter_map(wanted).collect(),
            false => root.walk().filter_map(wanted).collect(),
        })?;
        Ok(Self { module: root.module.clone_ref(py), ops, done: 0, is_post_order })
    }
}

#[pymethods]
impl Walk {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Op>> {
        let module = Module::borrow(self.module.bind(py))?;
        while let Some(&op) = self.ops.get(self.done) {
            self.done += 1;
            if module.ir().get(op).is_ok() {
                return Ok(Some(op.of(self.module.bind(py))));
            }
        }
        Ok(None)
    }

    /// Leaves out the ops inside the one that came last.
    fn skip_regions(&mut self, py: Python<'_>) -> PyResult<()> {
        if self.is_post_order {
            return Err(refusal("a walk in post-order has already been through the op's regions"));
        }
        let Some(&last) = self.ops[..self.done].last() else { return Ok(()) };
        let module = Module::borrow(self.module.bind(py))?;
        let is_inside = |&op: &ir::Op| {
            let Ok(op) = module.ir().get(op) else { return true };
            std::iter::successors(op.parent_op(), |op| op.parent_op())
                .any(|outer| outer.id() == last)
        };
        let skipped = self.ops[self.done..].iter().take_while(|op| is_inside(op)).count();
        // It stays the last, so that a second call skips no more.
        self.done += skipped;
        self.ops[self.done - 1] = last;
        Ok(())
    }
}
