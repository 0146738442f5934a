//! `Type`

use mlir_text::dialect::Parameter;
use mlir_text::embedding;
use mlir_text::ir::{self, TypeKind};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::attribute::{Attribute, parameters, same_text};
use crate::convert::{OrRaise, bytes, string, tuple, wrong_type};
use crate::handle::Handle;
use crate::module::{Module, parser};

/// A type. It is equal to its text, and to the same type of any module.
///
/// A part that its kind does not have is `None`.
#[pyclass(frozen, module = "mlir_text")]
pub(crate) struct Type(pub(crate) Handle<ir::Type>);

impl Type {
    /// A string is read as a type.
    pub(crate) fn id_of(ty: &Bound<'_, PyAny>, module: &Bound<'_, Module>) -> PyResult<ir::Type> {
        if ty.is_instance_of::<PyString>() {
            return Ok(Module::parse_type(module, ty)?.0.id);
        }
        ty.cast::<Self>()
            .map_err(|_| wrong_type("a Type or its text", ty))?
            .get()
            .0
            .id_in(module.as_unbound())
    }

    /// The tensor that a dialect's type is shaped as, and otherwise the type itself.
    fn shaped(&self, py: Python<'_>) -> PyResult<Handle<ir::Type>> {
        let own = || self.0.to(py, self.0.id).0;
        if !self.0.read(py, |ty| matches!(ty.kind(), TypeKind::Dialect(_)))? {
            return Ok(own());
        }
        let Some(text) = embedding::tensor_shaped_like(&bytes(self.__str__(py)?.bind(py))?) else {
            return Ok(own());
        };
        let tensor =
            self.0.edit(py, |b, dialects| Ok(parser(dialects).parse_type(b, text).ok()))?;
        Ok(tensor.map_or_else(own, |tensor| self.0.to(py, tensor).0))
    }

    fn list(
        &self,
        py: Python<'_>,
        pick: fn(TypeKind<'_>) -> Option<Vec<ir::Type>>,
    ) -> PyResult<Option<Py<PyTuple>>> {
        let types = self.0.read(py, |ty| pick(ty.kind()))?;
        types.map(|types| tuple(py, types.into_iter().map(|ty| self.0.to(py, ty)))).transpose()
    }

    /// What `pick` finds in a builtin type, or the parameter of a dialect's that has this name.
    fn part(
        &self,
        py: Python<'_>,
        name: &str,
        pick: fn(TypeKind<'_>) -> Option<ir::Attribute>,
    ) -> PyResult<Option<Attribute>> {
        let dialects = self.0.dialects(py)?;
        let part = self.0.read(py, |ty| match ty.id().parameter(ty.module(), &dialects, name) {
            Some(Parameter::Attribute(part)) => Some(part),
            _ => pick(ty.kind()),
        });
        Ok(part?.map(|attribute| self.0.to(py, attribute)))
    }
}

#[pymethods]
impl Type {
    /// `integer`, `index`, `float`, `complex`, `tensor`, `memref`, `vector`, `tuple`, `function`,
    /// `none`, `token`, or a dialect's name for it, such as `tt.ptr`.
    #[getter]
    fn kind(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, |ty| {
            let kind = match ty.kind() {
                TypeKind::Integer { .. } => "integer",
                TypeKind::Float(_) => "float",
                TypeKind::Complex(_) => "complex",
                TypeKind::Tuple(_) => "tuple",
                TypeKind::Function { .. } => "function",
                TypeKind::Tensor { .. } => "tensor",
                TypeKind::MemRef { .. } => "memref",
                TypeKind::Vector { .. } => "vector",
                TypeKind::Dialect(value) => {
                    return format!("{}.{}", value.namespace(), value.mnemonic());
                }
                // The others are one word.
                _ => return ty.to_string(),
            };
            kind.to_owned()
        })
    }

    /// The dimensions of a vector, of a ranked tensor or memref, or of a dialect's type that starts
    /// with a shape. A dynamic one is `None`.
    #[getter]
    fn shape(&self, py: Python<'_>) -> PyResult<Option<Py<PyTuple>>> {
        self.shaped(py)?.read(py, |ty| ty.shape())?.map(|shape| tuple(py, shape)).transpose()
    }

    /// The number of dimensions.
    #[getter]
    fn rank(&self, py: Python<'_>) -> PyResult<Option<usize>> {
        self.shaped(py)?.read(py, |ty| ty.shape().map(|shape| shape.len()))
    }

    /// The type of the elements of a tensor, a memref or a vector, or of the parts of a complex number.
    #[getter]
    fn element_type(&self, py: Python<'_>) -> PyResult<Option<Self>> {
        let element = self.shaped(py)?.read(py, |ty| match ty.kind() {
            TypeKind::Complex(part) => Some(part),
            _ => ty.element_type().map(|element| element.id()),
        });
        Ok(element?.map(|element| self.0.to(py, element)))
    }

    /// The bits of an integer or a float.
    #[getter]
    fn width(&self, py: Python<'_>) -> PyResult<Option<u32>> {
        self.0.read(py, |ty| match ty.kind() {
            TypeKind::Integer { width, .. } => Some(width),
            TypeKind::Float(kind) => Some(kind.width()),
            _ => None,
        })
    }

    /// What a function takes.
    #[getter]
    fn inputs(&self, py: Python<'_>) -> PyResult<Option<Py<PyTuple>>> {
        self.list(py, |kind| {
            if let TypeKind::Function { inputs, .. } = kind { Some(inputs) } else { None }
        })
    }

    /// What a function gives.
    #[getter]
    fn results(&self, py: Python<'_>) -> PyResult<Option<Py<PyTuple>>> {
        self.list(py, |kind| {
            if let TypeKind::Function { results, .. } = kind { Some(results) } else { None }
        })
    }

    /// The members of a tuple, or the types that stand in a dialect's type.
    #[getter]
    fn types(&self, py: Python<'_>) -> PyResult<Option<Py<PyTuple>>> {
        self.list(py, |kind| match kind {
            TypeKind::Tuple(members) => Some(members),
            TypeKind::Dialect(value) => Some(value.types().collect()),
            _ => None,
        })
    }

    /// The attribute after the element type of a tensor, or of Triton's `!ttg.memdesc`.
    #[getter]
    fn encoding(&self, py: Python<'_>) -> PyResult<Option<Attribute>> {
        self.part(py, "encoding", |kind| {
            if let TypeKind::Tensor { encoding, .. } = kind { encoding } else { None }
        })
    }

    /// A memref's layout, unless that is the identity.
    #[getter]
    fn layout(&self, py: Python<'_>) -> PyResult<Option<Attribute>> {
        self.part(py, "layout", |kind| {
            if let TypeKind::MemRef { layout, .. } = kind { layout } else { None }
        })
    }

    /// The memory space of a memref or a `!ttg.memdesc`, unless that is the default.
    #[getter]
    fn memory_space(&self, py: Python<'_>) -> PyResult<Option<Attribute>> {
        self.part(py, "memorySpace", |kind| {
            if let TypeKind::MemRef { memory_space, .. } = kind { memory_space } else { None }
        })
    }

    /// The parameters of a dialect's type by name. Raises `Error` if no definition names them.
    #[getter]
    fn parameters(this: &Bound<'_, Self>) -> PyResult<Py<PyDict>> {
        let (py, handle) = (this.py(), &this.get().0);
        let dialects = handle.dialects(py)?;
        let named = handle.read(py, |own| own.id().parameters(own.module(), &dialects))?;
        parameters(handle.module.bind(py), named, this)
    }

    fn __eq__(this: &Bound<'_, Self>, other: &Bound<'_, PyAny>) -> PyResult<bool> {
        match other.cast::<Self>() {
            Ok(other) if this.get().0.module.is(&other.get().0.module) => {
                Ok(this.get().0 == other.get().0)
            }
            _ => same_text(this, other),
        }
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.__str__(py)?.bind(py).hash()
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        string(py, self.0.read(py, |ty| ty.id().to_text(ty.module()))?.or_raise()?)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, |ty| format!("<Type {ty}>"))
    }
}
