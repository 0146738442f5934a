//! Making ops and attributes from Python's values.

use mlir_text::embedding::{self, Plain};
use mlir_text::ir::{self, OpSpec};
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
            embedding::refuse_misspelt_op(dialects, name).and_then(|()| spec.insert(b))
        }
    });
    Ok(op?.of(&module))
}

fn entries<'py>(
    mapping: &Bound<'py, PyMapping>,
) -> PyResult<Vec<(Bound<'py, PyAny>, Bound<'py, PyAny>)>> {
    mapping.items()?.extract()
}

/// The attribute for a value. If it replaces `old`, it has the kind and the types of that.
pub(crate) fn attribute(
    value: &Bound<'_, PyAny>,
    module: &Bound<'_, Module>,
    old: Option<ir::Attribute>,
) -> PyResult<ir::Attribute> {
    let value = plain(value, module, 0)?;
    Module::edit(module, |b, dialects| value.attribute_for(old, b, dialects))
}

fn plain(value: &Bound<'_, PyAny>, module: &Bound<'_, Module>, depth: usize) -> PyResult<Plain> {
    let (own, inner) =
        (module.as_unbound(), |item: &Bound<'_, PyAny>| plain(item, module, depth + 1));
    if depth > DEEPEST {
        Err(refusal("the value is nested too deeply"))
    } else if let Ok(attribute) = value.cast::<Attribute>() {
        attribute.get().0.id_in(own).map(Plain::Exact)
    } else if let Ok(location) = value.cast::<Location>() {
        Ok(Plain::Exact(location.get().0.id_in(own)?.into()))
    } else if let Ok(ty) = value.cast::<Type>() {
        let ty = ty.get().0.id_in(own)?;
        Module::edit(module, |b, _| b.type_attribute(ty)).map(Plain::Exact)
    } else if let Ok(flag) = value.cast::<PyBool>() {
        Ok(Plain::Bool(flag.is_true()))
    } else if value.is_instance_of::<PyInt>() {
        let number: i128 = value
            .extract()
            .map_err(|_| refusal("an integer of over 128 bits needs `parse_attribute`"))?;
        Ok(Plain::Integer(number.into()))
    } else if let Ok(number) = value.cast::<PyFloat>() {
        Ok(Plain::Float(number.value()))
    } else if value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>() {
        Ok(Plain::Text(bytes(value)?.to_vec()))
    } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        each(Some(value), inner).map(Plain::List)
    } else if let Ok(mapping) = value.cast::<PyMapping>() {
        let entries = entries(mapping)?
            .into_iter()
            .map(|(name, value)| Ok((bytes(&name)?.to_vec(), inner(&value)?)));
        entries.collect::<PyResult<_>>().map(Plain::Map)
    } else if value.hasattr("__array__")? {
        let numpy = value.py().import("numpy")?;
        if value.is_instance(&numpy.getattr("generic")?)? {
            return inner(&value.call_method0("item")?);
        }
        constants::from_array(&numpy.call_method1("asarray", (value,))?, module).map(Plain::Numbers)
    } else {
        Err(wrong_type("an Attribute, a Type, or a plain value", value))
    }
}
