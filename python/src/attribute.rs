//! `Attribute` and `Location`

use mlir_text::dialect::Parameter;
use mlir_text::ir::{self, AttributeKind, AttributeRef, Integer};
use mlir_text::{Dialects, embedding};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyIndexError, PyKeyError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyInt, PyString};

use crate::constants;
use crate::convert::{OrRaise, bytes, exception, refusal, string};
use crate::handle::{Handle, Wrapped};
use crate::module::{Module, parser};
use crate::types::Type;

/// Converting recurses, and aliases can nest a value without end or double it at each level.
const DEEPEST: usize = 200;
const MOST_ITEMS: usize = 1 << 26;

/// An attribute. It is equal to the same attribute of any module, and to its `value`, or if it has no
/// plain value, to its text.
///
/// `numpy.asarray` takes a constant.
#[pyclass(frozen, module = "mlir_text")]
pub(crate) struct Attribute(pub(crate) Handle<ir::Attribute>);

/// Where an op came from: the `loc(...)` of the text.
#[pyclass(frozen, eq, hash, module = "mlir_text")]
#[derive(PartialEq, Hash)]
pub(crate) struct Location(pub(crate) Handle<ir::Location>);

/// Whether `other` is a string or of the same class, and spells the same.
pub(crate) fn same_text(this: &Bound<'_, PyAny>, other: &Bound<'_, PyAny>) -> PyResult<bool> {
    let is_comparable = other.is_instance_of::<PyString>() || other.get_type().is(this.get_type());
    Ok(is_comparable && PyAnyMethods::eq(this.str()?.as_any(), other.str()?)?)
}

pub(crate) fn integer(py: Python<'_>, integer: &Integer) -> PyResult<Py<PyAny>> {
    if let Some(small) = integer.to_i64() {
        return small.into_py_any(py);
    }
    let (bytes, options) = (PyBytes::new(py, &integer.to_signed_bytes()), PyDict::new(py));
    options.set_item("signed", true)?;
    Ok(py
        .get_type::<PyInt>()
        .call_method("from_bytes", (bytes, "little"), Some(&options))?
        .unbind())
}

/// Those that a definition has `named`, or else the entries of a body that is one dictionary.
pub(crate) fn parameters(
    module: &Bound<'_, Module>,
    named: Option<Vec<(&str, Parameter)>>,
    owner: &Bound<'_, PyAny>,
) -> PyResult<Py<PyDict>> {
    let Some(named) = named else {
        let (py, text) = (module.py(), bytes(owner.str()?.as_any())?);
        let read = |body| {
            Module::edit(module, |b, dialects| Ok(parser(dialects).parse_attribute(b, body).ok()))
        };
        let Some(dictionary) = embedding::dictionary_body(&text).map(read).transpose()?.flatten()
        else {
            let error = mlir_text::Error::new(format!(
                "no definition names the parameters of {}",
                owner.repr()?
            ));
            return Err(exception(&error.with_help("give the dialect's file to `dialects=`")));
        };
        return Ok(dictionary.of(module).value(py)?.into_bound(py).cast_into()?.unbind());
    };
    let dict = PyDict::new(module.py());
    for (name, value) in named {
        dict.set_item(name, parameter(module, value)?)?;
    }
    Ok(dict.unbind())
}

fn parameter(module: &Bound<'_, Module>, value: Parameter) -> PyResult<Py<PyAny>> {
    let py = module.py();
    match value {
        Parameter::Integer(number) => number.into_py_any(py),
        Parameter::Float(number) => number.into_py_any(py),
        Parameter::Word(word) => match word.parse::<bool>() {
            Ok(flag) => flag.into_py_any(py),
            Err(_) => word.into_py_any(py),
        },
        Parameter::String(bytes) => string(py, bytes).map(Py::into_any),
        Parameter::Type(ty) => ty.of(module).into_py_any(py),
        Parameter::Attribute(attribute) => attribute.of(module).into_py_any(py),
        Parameter::List(items) => {
            let items = items.into_iter().map(|item| parameter(module, item));
            items.collect::<PyResult<Vec<_>>>()?.into_py_any(py)
        }
        other => Err(refusal(format!("the parameter {other:?} has no Python value"))),
    }
}

struct Converter<'a, 'py> {
    module: &'a Bound<'py, Module>,
    dialects: Dialects,
    items_left: usize,
}

impl Converter<'_, '_> {
    fn plain(&mut self, attribute: AttributeRef<'_>, depth: usize) -> PyResult<Py<PyAny>> {
        let (py, module) = (self.module.py(), self.module);
        self.spend(1, depth)?;
        let mut inner = |id| self.plain(attribute.module().get(id).or_raise()?, depth + 1);
        match attribute.kind() {
            AttributeKind::Unit => true.into_py_any(py),
            AttributeKind::Bool(value) => value.into_py_any(py),
            AttributeKind::Integer(value, _) => integer(py, &value),
            AttributeKind::Float(value, _) => value.to_f64().into_py_any(py),
            AttributeKind::String(text, _) => string(py, text).map(Py::into_any),
            AttributeKind::Symbol(path) => {
                let names: Vec<&[u8]> = path.into_iter().map(|name| &**name).collect();
                string(py, names.join(&b"::"[..])).map(Py::into_any)
            }
            AttributeKind::Type(ty) => ty.of(module).into_py_any(py),
            AttributeKind::Location(location) => location.of(module).into_py_any(py),
            AttributeKind::Array(items) => {
                items.into_iter().map(inner).collect::<PyResult<Vec<_>>>()?.into_py_any(py)
            }
            AttributeKind::Dictionary(entries) => {
                let dict = PyDict::new(py);
                for (name, value) in entries.iter() {
                    dict.set_item(string(py, name)?, inner(value)?)?;
                }
                dict.into_py_any(py)
            }
            AttributeKind::Dense(elements, _) | AttributeKind::DenseArray(elements, _) => {
                self.spend(constants::list_items(attribute), depth)?;
                constants::lists(py, attribute, elements)
            }
            _ => match embedding::enum_case(attribute.id(), attribute.module(), &self.dialects) {
                Some(case) => case.into_py_any(py),
                None => attribute.id().of(module).into_py_any(py),
            },
        }
    }

    fn spend(&mut self, items: usize, depth: usize) -> PyResult<()> {
        let left = self.items_left.checked_sub(items).filter(|_| depth <= DEEPEST);
        self.items_left = left.ok_or_else(|| {
            refusal("the attribute is too large for lists; for a constant, use `numpy.asarray`")
        })?;
        Ok(())
    }
}

impl Attribute {
    fn enum_case(&self, py: Python<'_>) -> PyResult<Option<String>> {
        let dialects = self.0.dialects(py)?;
        self.0.read(py, |own| embedding::enum_case(own.id(), own.module(), &dialects))
    }
}

#[pymethods]
impl Attribute {
    /// It as a Python value: a bool, number, string, list, dict or `Type`.
    ///
    /// `unit` gives `True`, a symbol its name, an enum its case, and a dense constant nested lists.
    /// Anything else, such as an affine map, gives the `Attribute` itself.
    #[getter]
    fn value(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let mut converter = Converter {
            module: self.0.module.bind(py),
            dialects: self.0.dialects(py)?,
            items_left: MOST_ITEMS,
        };
        self.0.read(py, |attribute| converter.plain(attribute, 0))?
    }

    /// `unit`, `bool`, `integer`, `float`, `string`, `symbol`, `type`, `array`, `dictionary`, `dense`,
    /// `dense_array`, `dense_resource`, `sparse`, `strided`, `affine_map`, `affine_set`, `distinct`,
    /// `location`, or a dialect's name for it, such as `stablehlo.dot`.
    #[getter]
    fn kind(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, |attribute| {
            let kind = match attribute.kind() {
                AttributeKind::Unit => "unit",
                AttributeKind::Bool(_) => "bool",
                AttributeKind::Integer(..) => "integer",
                AttributeKind::Float(..) => "float",
                AttributeKind::String(..) => "string",
                AttributeKind::Symbol(_) => "symbol",
                AttributeKind::Type(_) => "type",
                AttributeKind::Array(_) => "array",
                AttributeKind::Dictionary(_) => "dictionary",
                AttributeKind::Dense(..) | AttributeKind::DenseAttributes(..) => "dense",
                AttributeKind::DenseArray(..) => "dense_array",
                AttributeKind::DenseResource(..) => "dense_resource",
                AttributeKind::Sparse { .. } => "sparse",
                AttributeKind::Strided { .. } => "strided",
                AttributeKind::AffineMap(_) => "affine_map",
                AttributeKind::AffineSet(_) => "affine_set",
                AttributeKind::Distinct(_) => "distinct",
                AttributeKind::Location(_) => "location",
                AttributeKind::Dialect(value) => {
                    return format!("{}.{}", value.namespace(), value.mnemonic());
                }
                _ => "other",
            };
            kind.to_owned()
        })
    }

    /// The type after its colon, or of the elements of an `array<...>`. It may have none.
    #[getter]
    fn r#type(&self, py: Python<'_>) -> PyResult<Option<Type>> {
        self.0.read(py, |attribute| constants::type_of(attribute).map(|ty| self.0.to(py, ty)))
    }

    /// The parameters of a dialect's attribute by name, defaults included. Raises `Error` if no
    /// definition names them.
    #[getter]
    fn parameters(this: &Bound<'_, Self>) -> PyResult<Py<PyDict>> {
        let (py, handle) = (this.py(), &this.get().0);
        let dialects = handle.dialects(py)?;
        let named = handle.read(py, |own| own.id().parameters(own.module(), &dialects))?;
        parameters(handle.module.bind(py), named, this)
    }

    /// An item of an array, or an entry of a dictionary, as an `Attribute`.
    fn __getitem__(&self, py: Python<'_>, key: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (index, name) = (key.extract::<isize>().ok(), bytes(key).ok());
        let found = self.0.read(py, |attribute| match (attribute.kind(), index, name) {
            (AttributeKind::Array(items), Some(index), _) => {
                let at = if index < 0 {
                    items.len().checked_add_signed(index)
                } else {
                    Some(index as usize)
                };
                at.and_then(|at| items.get(at).copied()).ok_or_else(|| PyIndexError::new_err(index))
            }
            (AttributeKind::Dictionary(entries), _, Some(name)) => {
                entries.get(&*name).ok_or_else(|| PyKeyError::new_err(key.clone().unbind()))
            }
            _ => Err(PyTypeError::new_err(
                "an array takes an index, and a dictionary a name; for others, use `value`",
            )),
        });
        Ok(self.0.to(py, found??))
    }

    fn __bool__(&self, py: Python<'_>) -> PyResult<bool> {
        self.0.read(py, |attribute| match attribute.kind() {
            AttributeKind::Bool(value) => value,
            AttributeKind::Integer(value, _) => value.to_i64() != Some(0),
            AttributeKind::Float(value, _) => value.to_f64() != 0.0,
            AttributeKind::String(text, _) => !text.is_empty(),
            AttributeKind::Array(items) => !items.is_empty(),
            AttributeKind::Dictionary(entries) => !entries.is_empty(),
            AttributeKind::DenseArray(elements, _) => !elements.is_empty(),
            _ => true,
        })
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<&Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let array =
            self.0.read(py, |attribute| constants::Data::of(py, attribute))??.into_array(py)?;
        match dtype {
            Some(dtype) => array.call_method1("astype", (dtype,)),
            None if copy == Some(true) => array.call_method0("copy"),
            None => Ok(array),
        }
    }

    fn __eq__(this: &Bound<'_, Self>, other: &Bound<'_, PyAny>) -> PyResult<bool> {
        match other.cast::<Self>() {
            Ok(other) if this.get().0.module.is(&other.get().0.module) => {
                Ok(this.get().0 == other.get().0)
            }
            // `attribute == 3` and `attribute == "name"` must not be quietly false.
            Ok(_) => same_text(this, other),
            Err(_) => {
                let value = this.get().value(this.py())?.into_bound(this.py());
                let is_enum = this.get().enum_case(this.py())?.is_some();
                if value.is_instance_of::<Self>() {
                    same_text(this, other)
                } else {
                    Ok(value.eq(other)? || is_enum && same_text(this, other)?)
                }
            }
        }
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        let is_scalar = self.0.read(py, |attribute| {
            use AttributeKind::{Bool, Float, Integer, String, Symbol, Type, Unit};
            matches!(
                attribute.kind(),
                Unit | Bool(_) | Integer(..) | String(..) | Symbol(_) | Type(_)
            ) || matches!(attribute.kind(), Float(number, _) if !number.to_f64().is_nan())
        })?;
        let is_scalar = is_scalar || self.enum_case(py)?.is_some();
        if is_scalar { self.value(py)?.bind(py).hash() } else { self.__str__(py)?.bind(py).hash() }
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        string(
            py,
            self.0.read(py, |attribute| attribute.id().to_text(attribute.module()))?.or_raise()?,
        )
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, |attribute| format!("<Attribute {attribute}>"))
    }
}

#[pymethods]
impl Location {
    /// The first file in it, looking through names, callees and fused members, or `None`.
    #[getter]
    fn filename(&self, py: Python<'_>) -> PyResult<Option<Py<PyString>>> {
        self.0
            .read(py, |location| location.file_position().map(|(file, _)| string(py, file)))?
            .transpose()
    }

    /// The line in that file.
    #[getter]
    fn line(&self, py: Python<'_>) -> PyResult<Option<u32>> {
        self.0.read(py, |location| location.file_position().map(|(_, position)| position.line))
    }

    /// The column in that file.
    #[getter]
    fn column(&self, py: Python<'_>) -> PyResult<Option<u32>> {
        self.0.read(py, |location| location.file_position().map(|(_, position)| position.column))
    }

    /// The name of a `loc("name"(...))`, or `None`.
    #[getter]
    fn name(&self, py: Python<'_>) -> PyResult<Option<Py<PyString>>> {
        let name = self.0.read(py, |location| match location.kind() {
            ir::LocationKind::Name(name, _) => Some(string(py, name)),
            _ => None,
        });
        name?.transpose()
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        string(
            py,
            self.0.read(py, |location| location.id().to_text(location.module()))?.or_raise()?,
        )
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, |location| format!("<Location {location}>"))
    }
}
