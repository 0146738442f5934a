//! Making ops and attributes from Python's values.

use mlir_text::embedding;
use mlir_text::ir::{self, AttributeKind, Float, FloatKind, OpSpec, TypeKind};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple};

use crate::attribute::{Attribute, Location};
use crate::block::Block;
use crate::constants;
use crate::convert::{bytes, each, refusal, wrong_type};
use crate::handle::Wrapped;
use crate::module::Module;
use crate::op::Op;
use crate::types::Type;
use crate::value::Value;

/// A list may hold itself.
const DEEPEST: usize = 200;

/// Where new ops go: before an op, or at the end of a block. Those made one after another end up
/// in that order.
#[pyclass(frozen, module = "mlir_text")]
pub(crate) struct InsertionPoint {
    module: Py<Module>,
    point: ir::InsertionPoint,
}

impl InsertionPoint {
    pub(crate) fn of<'py>(
        ip: &Bound<'py, PyAny>,
    ) -> PyResult<(Bound<'py, Module>, ir::InsertionPoint)> {
        let (module, point) = if let Ok(op) = ip.cast::<Op>() {
            (&op.get().0.module, ir::InsertionPoint::Before(op.get().0.id))
        } else if let Ok(block) = ip.cast::<Block>() {
            (&block.get().0.module, ir::InsertionPoint::End(block.get().0.id))
        } else {
            let own = ip
                .cast::<Self>()
                .map_err(|_| wrong_type("an Op, a Block or an InsertionPoint", ip))?
                .get();
            (&own.module, own.point)
        };
        Ok((module.bind(ip.py()).clone(), point))
    }

    fn resolved(module: &Bound<'_, Module>, point: ir::InsertionPoint) -> PyResult<Self> {
        let point = Module::edit(module, |b, _| {
            b.set_insertion_point(point).map(|()| b.insertion_point())
        })?;
        Ok(Self { module: module.clone().unbind(), point })
    }
}

#[pymethods]
impl InsertionPoint {
    #[new]
    fn new(place: &Bound<'_, PyAny>) -> PyResult<Self> {
        Self::of(place).and_then(|(module, point)| Self::resolved(&module, point))
    }

    /// Between an op and the one that now follows it.
    #[staticmethod]
    fn after(py: Python<'_>, op: &Op) -> PyResult<Self> {
        Self::resolved(op.0.module.bind(py), ir::InsertionPoint::After(op.0.id))
    }

    /// Before the ops that a block has now.
    #[staticmethod]
    fn at_block_begin(py: Python<'_>, block: &Block) -> PyResult<Self> {
        Self::resolved(block.0.module.bind(py), ir::InsertionPoint::Start(block.0.id))
    }
}

/// The arguments of `Op.create`.
pub(crate) struct Parts<'a, 'py> {
    pub(crate) operands: Option<&'a Bound<'py, PyAny>>,
    pub(crate) results: Option<&'a Bound<'py, PyAny>>,
    pub(crate) attributes: Option<&'a Bound<'py, PyAny>>,
    pub(crate) successors: Option<&'a Bound<'py, PyAny>>,
    pub(crate) regions: u16,
    pub(crate) loc: Option<&'a Location>,
}

pub(crate) fn op(name: &str, ip: &Bound<'_, PyAny>, parts: Parts<'_, '_>) -> PyResult<Op> {
    let (module, point) = InsertionPoint::of(ip)?;
    let own = module.as_unbound();
    let values = |list: Option<&Bound<'_, PyAny>>| each(list, |value| Value::id_of(value, own));
    let mut spec = OpSpec::new(name)
        .results(each(parts.results, |ty| Type::id_of(ty, &module))?)
        .successors(each(parts.successors, |block| block.cast::<Block>()?.get().0.id_in(own))?);
    match parts.operands.and_then(|operands| operands.cast::<PyMapping>().ok()) {
        Some(groups) => {
            for (name, group) in entries(groups)? {
                spec = spec.operand_group(&name.extract::<String>()?, values(Some(&group))?);
            }
        }
        None => spec = spec.operands(values(parts.operands)?),
    }
    if let Some(attributes) = parts.attributes {
        for (name, value) in entries(attributes.cast()?)? {
            spec = spec.attribute(&*bytes(&name)?, attribute(&value, &module, None)?);
        }
    }
    if let Some(location) = parts.loc {
        spec = spec.location(location.0.id_in(own)?);
    }
    let op = Module::edit(&module, |b, dialects| {
        b.set_insertion_point(point)?;
        let spec = spec.regions((0..parts.regions).map(|_| b.create_region()));
        if embedding::has_definition(dialects, name) {
            spec.build(b, dialects)
        } else {
            spec.insert(b)
        }
    });
    Ok(op?.of(&module))
}

fn entries<'py>(
    mapping: &Bound<'py, PyMapping>,
) -> PyResult<Vec<(Bound<'py, PyAny>, Bound<'py, PyAny>)>> {
    mapping.items()?.extract()
}

/// The attribute for a value. If it replaces `old`, it keeps the type and the kind of that where it can.
pub(crate) fn attribute(
    value: &Bound<'_, PyAny>,
    module: &Bound<'_, Module>,
    old: Option<ir::Attribute>,
) -> PyResult<ir::Attribute> {
    let Some(old) = old else { return fresh(value, module, 0) };
    let (kind, ty) = {
        let module = Module::borrow(module)?;
        (Like::of(old, module.ir()), module.ir().get(old).ok().and_then(constants::type_of))
    };
    let is_integer = value.is_instance_of::<PyInt>() && !value.is_instance_of::<PyBool>();
    let is_list = value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>();
    match kind {
        Like::Integer(ty) if is_integer => {
            let number: i128 = value.extract()?;
            Module::edit(module, |b, _| b.integer_attribute(number, ty))
        }
        Like::Float(kind) if is_integer || value.is_instance_of::<PyFloat>() => {
            let number = Float::from_f64(kind, value.extract()?);
            Module::edit(module, |b, _| Ok(b.float_attribute(number)))
        }
        Like::Integers(element) if is_list => {
            let numbers: Vec<i128> = value.extract()?;
            Module::edit(module, |b, _| b.integer_array_attribute(element, numbers))
        }
        Like::Floats(element) if is_list => {
            let numbers: Vec<f64> = value.extract()?;
            Module::edit(module, |b, _| b.float_array_attribute(element, numbers))
        }
        Like::Symbol if value.is_instance_of::<PyString>() => {
            let name: String = value.extract()?;
            let path: Vec<_> = name.split("::").map(|part| part.trim_start_matches('@')).collect();
            Module::edit(module, |b, _| b.nested_symbol_attribute(&path))
        }
        Like::Unit if value.is(PyBool::new(value.py(), true)) => Ok(old),
        Like::Unit if value.is_instance_of::<PyBool>() => {
            Err(refusal("a flag is turned off with `del`"))
        }
        Like::Spelt if value.is_instance_of::<PyString>() => {
            Ok(Module::parse_attribute(module, value)?.0.id)
        }
        Like::Spelt if is_list => {
            Err(refusal("a constant is replaced by one of NumPy's arrays, or by its text"))
        }
        _ if is_array(value)? => constants::from_array(value, module, ty),
        _ => fresh(value, module, 0),
    }
}

/// The sorts of attribute that a plain value would not become by itself.
enum Like {
    Integer(ir::Type),
    Float(FloatKind),
    Integers(ir::Type),
    Floats(ir::Type),
    Symbol,
    Unit,
    /// One for which a string can only be meant as its text.
    Spelt,
    Other,
}

impl Like {
    fn of(attribute: ir::Attribute, module: &ir::Module) -> Self {
        match attribute.kind(module) {
            AttributeKind::Integer(_, ty) => Self::Integer(ty),
            AttributeKind::Float(number, _) => Self::Float(number.kind()),
            AttributeKind::DenseArray(_, ty) if matches!(ty.kind(module), TypeKind::Float(_)) => {
                Self::Floats(ty)
            }
            AttributeKind::DenseArray(_, ty) => Self::Integers(ty),
            AttributeKind::Symbol(_) => Self::Symbol,
            AttributeKind::Unit => Self::Unit,
            AttributeKind::Bool(_)
            | AttributeKind::String(..)
            | AttributeKind::Array(_)
            | AttributeKind::Dictionary(_) => Self::Other,
            _ => Self::Spelt,
        }
    }
}

fn is_array(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(value.hasattr("__array_interface__")? && !is_numpy_scalar(value)?)
}

fn is_numpy_scalar(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(value.hasattr("__array_interface__")?
        && value.is_instance(&value.py().import("numpy")?.getattr("generic")?)?)
}

fn fresh(
    value: &Bound<'_, PyAny>,
    module: &Bound<'_, Module>,
    depth: usize,
) -> PyResult<ir::Attribute> {
    let (own, inner) =
        (module.as_unbound(), |item: &Bound<'_, PyAny>| fresh(item, module, depth + 1));
    if depth > DEEPEST {
        Err(refusal("the value is nested too deeply"))
    } else if let Ok(attribute) = value.cast::<Attribute>() {
        attribute.get().0.id_in(own)
    } else if let Ok(location) = value.cast::<Location>() {
        location.get().0.id_in(own).map(Into::into)
    } else if let Ok(ty) = value.cast::<Type>() {
        let ty = ty.get().0.id_in(own)?;
        Module::edit(module, |b, _| b.type_attribute(ty))
    } else if let Ok(flag) = value.cast::<PyBool>() {
        Module::edit(module, |b, _| Ok(b.bool_attribute(flag.is_true())))
    } else if value.is_instance_of::<PyInt>() {
        let number: i64 = value.extract()?;
        Module::edit(module, |b, _| {
            b.integer_type(64).and_then(|ty| b.integer_attribute(number, ty))
        })
    } else if let Ok(number) = value.cast::<PyFloat>() {
        Module::edit(module, |b, _| Ok(b.float_attribute(number.value())))
    } else if value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>() {
        let text = bytes(value)?;
        Module::edit(module, |b, _| Ok(b.string_attribute(&*text)))
    } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        let items = each(Some(value), inner)?;
        Module::edit(module, |b, _| b.array_attribute(&items))
    } else if let Ok(mapping) = value.cast::<PyMapping>() {
        let entries =
            entries(mapping)?.into_iter().map(|(name, value)| Ok((bytes(&name)?, inner(&value)?)));
        let entries = entries.collect::<PyResult<Vec<_>>>()?;
        Module::edit(module, |b, _| b.dictionary_attribute(entries))
    } else if is_numpy_scalar(value)? {
        inner(&value.call_method0("item")?)
    } else if is_array(value)? {
        constants::from_array(value, module, None)
    } else {
        Err(wrong_type("an Attribute, a Type, or a plain value", value))
    }
}
