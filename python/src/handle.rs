//! What every op, value, type and their like is: an id, and the module that it keeps alive.

use std::hash::{Hash, Hasher};

use mlir_text::ir::{self, Builder, Ref};
use mlir_text::{Dialects, Error};
use pyo3::prelude::*;

use crate::convert::{OrRaise, refusal};
use crate::module::Module;

pub(crate) struct Handle<Id> {
    pub(crate) module: Py<Module>,
    pub(crate) id: Id,
}

impl<Id: ir::Handle> Handle<Id> {
    /// Fails if the id has been erased. `read` must not call a user's code, which might edit.
    pub(crate) fn read<T>(
        &self,
        py: Python<'_>,
        read: impl FnOnce(Ref<'_, Id>) -> T,
    ) -> PyResult<T> {
        let module = Module::borrow(self.module.bind(py))?;
        Ok(read(module.ir().get(self.id).or_raise()?))
    }

    pub(crate) fn edit<T>(
        &self,
        py: Python<'_>,
        edit: impl FnOnce(&mut Builder<'_>, &Dialects) -> Result<T, Error>,
    ) -> PyResult<T> {
        self.read(py, |_| ())?;
        Module::edit(self.module.bind(py), edit)
    }

    pub(crate) fn dialects(&self, py: Python<'_>) -> PyResult<Dialects> {
        Ok(Module::borrow(self.module.bind(py))?.dialects.clone())
    }

    /// The Python object for another id of the same module.
    pub(crate) fn to<Other: Wrapped>(&self, py: Python<'_>, id: Other) -> Other::Class {
        id.of(self.module.bind(py))
    }

    /// Its id, for use in `module`. A copy of a module has the same ids, so they alone do not tell.
    pub(crate) fn id_in(&self, module: &Py<Module>) -> PyResult<Id> {
        if !self.module.is(module) {
            return Err(refusal("this belongs to another module"));
        }
        Ok(self.id)
    }
}

impl<Id: PartialEq> PartialEq for Handle<Id> {
    fn eq(&self, other: &Self) -> bool {
        self.module.is(&other.module) && self.id == other.id
    }
}

impl<Id: Hash> Hash for Handle<Id> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.module.as_ptr(), &self.id).hash(state);
    }
}

/// An id that has a Python class.
pub(crate) trait Wrapped {
    type Class;

    fn of(self, module: &Bound<'_, Module>) -> Self::Class;
}

macro_rules! wrapped {
    ($($file:ident::$name:ident),*) => {$(
        impl Wrapped for ir::$name {
            type Class = crate::$file::$name;

            fn of(self, module: &Bound<'_, Module>) -> Self::Class {
                crate::$file::$name(Handle { module: module.clone().unbind(), id: self })
            }
        }
    )*};
}

wrapped!(
    op::Op,
    block::Region,
    block::Block,
    value::Value,
    types::Type,
    attribute::Attribute,
    attribute::Location
);
