//! Constants as nested lists and as NumPy's arrays. NumPy is imported only when an array is asked for.

use mlir_text::ir::{
    self, AttributeKind, AttributeRef, Elements, Float, FloatKind, Signedness, TypeKind,
};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyByteArray, PyComplex, PyList};

use crate::attribute::integer;
use crate::convert::{refusal, string, tuple};
use crate::module::Module;

pub(crate) fn type_of(attribute: AttributeRef<'_>) -> Option<ir::Type> {
    use AttributeKind::{
        Dense, DenseArray, DenseAttributes, DenseResource, Float, Integer, Sparse,
    };
    match attribute.kind() {
        Integer(_, ty)
        | Float(_, ty)
        | Dense(_, ty)
        | DenseArray(_, ty)
        | DenseResource(_, ty)
        | DenseAttributes(_, ty)
        | Sparse { ty, .. } => Some(ty),
        AttributeKind::String(_, ty) => ty,
        AttributeKind::Dialect(value) => value.attribute_type(),
        _ => None,
    }
}

/// The dimensions of a constant, and the kind of its elements.
fn layout(attribute: AttributeRef<'_>) -> Option<(Vec<u64>, TypeKind<'_>)> {
    let ty = attribute.module().get(type_of(attribute)?).ok()?;
    if let AttributeKind::DenseArray(elements, _) = attribute.kind() {
        return Some((vec![elements.len()], ty.kind()));
    }
    Some((ty.shape()?.into_iter().collect::<Option<_>>()?, ty.element_type()?.kind()))
}

/// How many objects [`lists`] makes at its widest level.
pub(crate) fn list_items(attribute: AttributeRef<'_>) -> usize {
    let sizes =
        layout(attribute).into_iter().flat_map(|(shape, _)| shape).take_while(|&size| size > 0);
    sizes.fold(1, u64::saturating_mul).try_into().unwrap_or(usize::MAX)
}

pub(crate) fn lists(
    py: Python<'_>,
    attribute: AttributeRef<'_>,
    elements: Elements<'_>,
) -> PyResult<Py<PyAny>> {
    let (shape, kind) =
        layout(attribute).ok_or_else(|| refusal("the constant has no static shape"))?;
    let is_bool =
        matches!(kind, TypeKind::Integer { width: 1, signedness: Signedness::Signless, .. });
    let mut items: Vec<Py<PyAny>> = if let Some(integers) = elements.integers() {
        let convert = |number: ir::Integer| match is_bool {
            true => (number.to_i64() != Some(0)).into_py_any(py),
            false => integer(py, &number),
        };
        integers.map(convert).collect::<PyResult<_>>()?
    } else if let Some(floats) = elements.floats() {
        floats.map(|number| number.to_f64().into_py_any(py)).collect::<PyResult<_>>()?
    } else {
        let strings = elements.strings().into_iter().flatten();
        strings.map(|text| string(py, text).map(Py::into_any)).collect::<PyResult<_>>()?
    };
    if matches!(kind, TypeKind::Complex(_)) {
        let complex = |parts: &[Py<PyAny>]| {
            PyComplex::from_doubles(py, parts[0].extract(py)?, parts[1].extract(py)?)
                .into_py_any(py)
        };
        items = items.chunks_exact(2).map(complex).collect::<PyResult<_>>()?;
    }
    for (depth, &size) in shape.iter().enumerate().rev() {
        let (rows, mut rest) = (
            shape[..depth].iter().fold(1, |rows, &size| size.saturating_mul(rows)),
            items.into_iter(),
        );
        let row = |_| PyList::new(py, rest.by_ref().take(size as usize))?.into_py_any(py);
        items = (0..rows).map(row).collect::<PyResult<_>>()?;
    }
    Ok(items.swap_remove(0))
}

/// What NumPy needs to make an array.
pub(crate) struct Data {
    bytes: Py<PyByteArray>,
    dtype: String,
    shape: Vec<u64>,
    is_splat: bool,
}

impl Data {
    pub(crate) fn of(py: Python<'_>, attribute: AttributeRef<'_>) -> PyResult<Self> {
        let no_array = || refusal(format!("`{attribute}` cannot be an array"));
        let (shape, kind) = layout(attribute).ok_or_else(no_array)?;
        let (stored, is_splat) = match attribute.kind() {
            AttributeKind::DenseResource(key, _) => {
                let missing =
                    || refusal(format!("the text does not have the data of `{attribute}`"));
                (attribute.module().resource(key).ok_or_else(missing)?, false)
            }
            _ => attribute
                .as_elements()
                .and_then(|all| Some((all.bytes()?, all.is_splat())))
                .ok_or_else(no_array)?,
        };
        let (is_complex, kind) = match kind {
            TypeKind::Complex(part) => (true, part.kind(attribute.module())),
            scalar => (false, scalar),
        };
        let (letter, size, widened) = scalar(&kind, stored, is_complex).ok_or_else(no_array)?;
        let bytes = widened.as_deref().unwrap_or(stored);
        let (letter, size) = if is_complex { ('c', size * 2) } else { (letter, size) };
        let count = if is_splat {
            1
        } else {
            shape.iter().fold(1, |count, &size| size.saturating_mul(count))
        };
        if count.saturating_mul(size as u64) != bytes.len() as u64 {
            return Err(refusal(format!("the data of `{attribute}` does not fit its type")));
        }
        Ok(Self {
            bytes: PyByteArray::new(py, bytes).unbind(),
            dtype: format!("<{letter}{size}"),
            shape,
            is_splat,
        })
    }

    /// A splat takes no memory, and so cannot be written to.
    pub(crate) fn into_array(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        let (numpy, shape) = (py.import("numpy")?, tuple(py, self.shape)?);
        let flat = numpy.call_method1("frombuffer", (self.bytes, self.dtype))?;
        if self.is_splat {
            return numpy.call_method1("broadcast_to", (flat.get_item(0)?, shape));
        }
        flat.call_method1("reshape", (shape,))
    }
}

/// NumPy's letter and size for a number, and the data anew if NumPy has only a wider type.
fn scalar(
    kind: &TypeKind<'_>,
    stored: &[u8],
    is_complex: bool,
) -> Option<(char, usize, Option<Vec<u8>>)> {
    let numbers = |width: u32| {
        let bits =
            |bytes: &[u8]| bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        stored.chunks(width.div_ceil(8) as usize).map(bits)
    };
    match *kind {
        TypeKind::Float(FloatKind::F64) => Some(('f', 8, None)),
        TypeKind::Float(FloatKind::F32) => Some(('f', 4, None)),
        TypeKind::Float(FloatKind::F16) if !is_complex => Some(('f', 2, None)),
        TypeKind::Float(kind) if kind.width() < 32 => {
            let floats = numbers(kind.width()).map(|bits| Float::from_bits(kind, bits.into()));
            let floats = floats.map(|number| Some((number?.to_f64() as f32).to_le_bytes()));
            Some(('f', 4, Some(floats.collect::<Option<Vec<_>>>()?.concat())))
        }
        _ if is_complex => None,
        TypeKind::Index => Some(('i', 8, None)),
        TypeKind::Integer { width: 1, signedness: Signedness::Signless, .. } => {
            Some(('b', 1, Some(stored.iter().map(|&byte| byte & 1).collect())))
        }
        TypeKind::Integer { width: width @ 1..=64, signedness, .. } => {
            let (is_signed, spare) = (signedness != Signedness::Unsigned, 64 - width);
            let size = width.div_ceil(8).next_power_of_two() as usize;
            let extended =
                |bits: u64| if is_signed { ((bits << spare) as i64 >> spare) as u64 } else { bits };
            let widened = || {
                numbers(width)
                    .flat_map(|bits| extended(bits).to_le_bytes().into_iter().take(size))
                    .collect()
            };
            Some((
                if is_signed { 'i' } else { 'u' },
                size,
                (size * 8 != width as usize).then(widened),
            ))
        }
        _ => None,
    }
}

/// A `dense` attribute from one of NumPy's arrays.
pub(crate) fn from_array(
    array: &Bound<'_, PyAny>,
    module: &Bound<'_, Module>,
) -> PyResult<ir::Attribute> {
    let dtype = array.getattr("dtype")?;
    let (letter, size): (char, usize) =
        (dtype.getattr("kind")?.extract()?, dtype.getattr("itemsize")?.extract()?);
    let element = match letter {
        'b' => "i1".to_owned(),
        'i' => format!("i{}", size * 8),
        'u' => format!("ui{}", size * 8),
        'f' if size <= 8 => format!("f{}", size * 8),
        'c' if size <= 16 => format!("complex<f{}>", size * 4),
        _ if dtype.getattr("name")?.eq("bfloat16")? => "bf16".to_owned(),
        _ => {
            return Err(refusal(format!(
                "an array of {} cannot be a constant; convert it with `astype`",
                dtype.str()?
            )));
        }
    };
    let shape: Vec<u64> = array.getattr("shape")?.extract()?;
    let dimensions: String = shape.iter().map(|size| format!("{size}x")).collect();
    let own = Module::parse_type(
        module,
        string(array.py(), format!("tensor<{dimensions}{element}>"))?.bind(array.py()),
    )?
    .0
    .id;
    let is_big_endian = dtype.getattr("str")?.extract::<String>()?.starts_with('>');
    let array = if is_big_endian { &array.call_method0("byteswap")? } else { array };
    let data: PyBackedBytes = array.call_method0("tobytes")?.extract()?;
    Module::edit(module, |b, _| b.dense_bytes_attribute(own, &data))
}
