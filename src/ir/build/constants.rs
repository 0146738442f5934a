//! Constructors for `dense`, `sparse`, `array` and `dense_resource` attributes.

use smallvec::SmallVec;

use crate::ir::elements::{Layout, Scalar, StaticShape};
use crate::ir::integer::clear_padding;
use crate::ir::store::{Node, Tag, join_strings};
use crate::ir::{Attribute, Elements, Float, FloatKind, Integer, Module, Type};
use crate::syntax::{Error, limits};

/// # Constants
///
/// A `dense` constructor takes a shaped type whose dimensions are known, and either every element
/// in row-major order or one, as a splat. A complex element is two numbers.
impl Module {
    /// `dense<[1, 2]> : tensor<2xi8>`
    pub fn dense_integers_attribute<I: Into<Integer>>(
        &mut self,
        ty: Type,
        values: impl IntoIterator<Item = I>,
    ) -> Result<Attribute, Error> {
        let (data, count) = encode_integers(self.number_layout(ty)?.scalar, values)?;
        self.make_dense_of_numbers(ty, count, &data)
    }

    /// `dense<[1.0, 2.5]> : tensor<2xf32>`. Each value is rounded to the element type.
    pub fn dense_floats_attribute(
        &mut self,
        ty: Type,
        values: impl IntoIterator<Item = f64>,
    ) -> Result<Attribute, Error> {
        let (data, count) = encode_floats(self.number_layout(ty)?.scalar, values)?;
        self.make_dense_of_numbers(ty, count, &data)
    }

    /// A `dense` attribute from numbers laid out as [`Elements::bytes`] describes.
    pub fn dense_bytes_attribute(&mut self, ty: Type, data: &[u8]) -> Result<Attribute, Error> {
        let scalar = self.number_layout(ty)?.scalar;
        if scalar.width() % 8 == 0 && scalar != Scalar::Float(FloatKind::F80) {
            return self.make_dense(ty, data);
        }
        // Bits that do not print must not tell values apart.
        let mut clean = Vec::with_capacity(data.len());
        for number in data.chunks(scalar.size()) {
            if let (Scalar::Float(kind), true) = (scalar, number.len() == scalar.size()) {
                Float::from_element(kind, number).append_element(&mut clean);
            } else {
                clean.extend_from_slice(number);
                clear_padding(&mut clean, scalar.width());
            }
        }
        self.make_dense(ty, &clean)
    }

    /// `dense<["a", "b"]> : tensor<2x!my.string>`, for an element type that is not a number.
    pub fn dense_strings_attribute(
        &mut self,
        ty: Type,
        strings: &[impl AsRef<[u8]>],
    ) -> Result<Attribute, Error> {
        let shape = self.static_shape(ty)?;
        if Layout::of(self.nodes(), shape.element).is_some() {
            return Err(Error::new(format!(
                "the elements of `{}` are numbers, not strings",
                ty.display(self)
            )));
        }
        if strings.len() != 1 && strings.len() as u64 != shape.count() {
            return Err(Error::new(format!(
                "`{}` has {} elements, not {}",
                ty.display(self),
                shape.count(),
                strings.len()
            )));
        }
        let splat = strings.windows(2).all(|pair| pair[0].as_ref() == pair[1].as_ref());
        let (ends, bytes) = join_strings(strings.iter().take(if splat { 1 } else { usize::MAX }));
        Ok(self
            .make_attribute(Node::new(Tag::DenseStrings).parts(&[ty.0]).words(&ends).bytes(&bytes)))
    }

    /// `array<i32: 1, 2>`
    pub fn integer_array_attribute<I: Into<Integer>>(
        &mut self,
        element: Type,
        values: impl IntoIterator<Item = I>,
    ) -> Result<Attribute, Error> {
        let (data, count) = encode_integers(self.array_scalar(element)?, values)?;
        Ok(self.make_dense_array(element, count, &data))
    }

    /// `array<f32: 1.0, 2.5>`
    pub fn float_array_attribute(
        &mut self,
        element: Type,
        values: impl IntoIterator<Item = f64>,
    ) -> Result<Attribute, Error> {
        let (data, count) = encode_floats(self.array_scalar(element)?, values)?;
        Ok(self.make_dense_array(element, count, &data))
    }

    /// `dense_resource<key> : type`. [`Module::set_resource`] gives it data.
    pub fn dense_resource_attribute(
        &mut self,
        ty: Type,
        key: impl AsRef<[u8]>,
    ) -> Result<Attribute, Error> {
        if !(Tag::TensorType..=Tag::DialectType).contains(&self.own_type(ty)?) {
            return Err(Error::new(format!("`{}` is not a shaped type", ty.display(self))));
        }
        Ok(self.make_attribute(Node::new(Tag::DenseResource).parts(&[ty.0]).bytes(key.as_ref())))
    }

    /// `sparse<indices, values> : type`
    ///
    /// `values` is a `dense` attribute whose type is `tensor<Nxelement>`, and `indices` has the
    /// coordinates of each of them, one after another.
    pub fn sparse_attribute(
        &mut self,
        ty: Type,
        indices: &[i64],
        values: Attribute,
    ) -> Result<Attribute, Error> {
        self.make_sparse(ty, indices, false, values)
    }

    pub(crate) fn make_sparse(
        &mut self,
        ty: Type,
        indices: &[i64],
        flat: bool,
        mut values: Attribute,
    ) -> Result<Attribute, Error> {
        let element = Type(self.static_shape(ty)?.element);
        let is_dense = matches!(self.own_attribute(values)?, Tag::Dense | Tag::DenseStrings);
        let count = if is_dense { Elements::of(self.nodes(), values.0).len() } else { 0 };
        let list_type = self.sparse_values_type(element, count)?;
        if !is_dense || self.nodes().get(values.0).value_type() != list_type.0 {
            return Err(Error::new(format!(
                "the values of a sparse attribute must be a dense list of `{}`",
                element.display(self)
            )));
        }
        let dimensions = self.static_shape(ty)?.dimensions;
        if indices.len() as u64 != count.saturating_mul(dimensions.len() as u64)
            || dimensions.is_empty() && count > 1
        {
            return Err(Error::new(format!(
                "{count} values do not match the indices, which must have rank {}",
                dimensions.len()
            )));
        }
        if indices
            .iter()
            .zip(dimensions.iter().cycle())
            .any(|(index, &size)| !(0..size).contains(index))
        {
            return Err(Error::new(format!("a sparse index is outside `{}`", ty.display(self))));
        }
        if count == 0 {
            // It prints as `sparse<>`, with no room for a splat.
            values =
                self.make_attribute(Node::new(self.nodes().tag(values.0)).parts(&[list_type.0]));
        }
        let words = [&[i64::from(flat && count > 1)], indices].concat();
        Ok(self.make_attribute(Node::new(Tag::Sparse).parts(&[ty.0, values.0]).words(&words)))
    }

    /// Unlike `tensor_type`, this takes any element of a shaped type.
    pub(crate) fn sparse_values_type(&mut self, element: Type, count: u64) -> Result<Type, Error> {
        let count =
            i64::try_from(count).map_err(|_| Error::new("a dimension must be below 2^63"))?;
        Ok(Type(self.store.intern(Node::new(Tag::TensorType).parts(&[element.0]).words(&[count]))))
    }

    pub(crate) fn static_shape(&self, ty: Type) -> Result<StaticShape<'_>, Error> {
        self.own_type(ty)?;
        let shape = StaticShape::of(self.nodes(), ty.0).ok_or_else(|| {
            Error::new(format!(
                "a constant needs a shaped type with known dimensions, not `{}`",
                ty.display(self)
            ))
        })?;
        if shape.dimensions.len() > limits::NESTING {
            return Err(limits::too_deep());
        }
        Ok(shape)
    }

    pub(crate) fn number_layout(&self, ty: Type) -> Result<Layout, Error> {
        let layout = Layout::of(self.nodes(), self.static_shape(ty)?.element).ok_or_else(|| {
            Error::new(format!("the elements of `{}` are strings, not numbers", ty.display(self)))
        })?;
        check_width(layout.scalar).map(|_| layout)
    }

    pub(crate) fn array_scalar(&self, element: Type) -> Result<Scalar, Error> {
        let is_index = self.own_type(element)? == Tag::IndexType;
        match Scalar::of(self.nodes(), element.0) {
            Some(scalar) if !is_index && (scalar.width() == 1 || scalar.width() % 8 == 0) => {
                check_width(scalar)
            }
            _ => Err(Error::new(
                "`array` needs an integer or float type whose width is 1 or a multiple of 8",
            )),
        }
    }

    /// `array<i32: ...>`, in which an op says how many operands or results each of its groups has.
    pub(crate) fn make_sizes(&mut self, sizes: &[u32]) -> Result<Attribute, Error> {
        let element = self.integer_type(32)?;
        let data: SmallVec<[u8; 32]> = sizes.iter().flat_map(|size| size.to_le_bytes()).collect();
        Ok(self.make_dense_array(element, sizes.len(), &data))
    }

    pub(crate) fn make_dense_array(
        &mut self,
        element: Type,
        count: usize,
        data: &[u8],
    ) -> Attribute {
        self.make_attribute(
            Node::new(Tag::DenseArray).parts(&[element.0]).words(&[count as i64]).bytes(data),
        )
    }

    fn make_dense_of_numbers(
        &mut self,
        ty: Type,
        given: usize,
        data: &[u8],
    ) -> Result<Attribute, Error> {
        let each = if self.number_layout(ty)?.complex { 2 } else { 1 };
        let all = self.static_shape(ty)?.count().saturating_mul(each);
        if ![each, all].contains(&(given as u64)) {
            let ty = ty.display(self);
            return Err(Error::new(format!(
                "`{ty}` needs {all} numbers, or {each} for a splat, but has {given}"
            )));
        }
        self.make_dense(ty, data)
    }

    pub(crate) fn make_dense(&mut self, ty: Type, data: &[u8]) -> Result<Attribute, Error> {
        let (size, count) = (self.number_layout(ty)?.size(), self.static_shape(ty)?.count());
        if data.len() != size && data.len() as u64 != count.saturating_mul(size as u64) {
            let (ty, length) = (ty.display(self), data.len());
            return Err(Error::new(format!(
                "`{ty}` has {count} elements of {size} bytes, but the data has {length} bytes"
            )));
        }
        let splat = data.len() > size && data[size..] == data[..data.len() - size];
        Ok(self.make_attribute(Node::new(Tag::Dense).parts(&[ty.0]).bytes(if splat {
            &data[..size]
        } else {
            data
        })))
    }
}

fn check_width(scalar: Scalar) -> Result<Scalar, Error> {
    if u64::from(scalar.width()) > limits::INTEGER_VALUE_BITS {
        let limit = limits::INTEGER_VALUE_BITS;
        return Err(limits::exceeded(format!(
            "the elements of a constant are past the limit of {limit} bits"
        )));
    }
    Ok(scalar)
}

/// The bytes of the numbers, and how many there were.
fn encode_integers<I: Into<Integer>>(
    scalar: Scalar,
    values: impl IntoIterator<Item = I>,
) -> Result<(Vec<u8>, usize), Error> {
    let Scalar::Integer(width, signedness) = scalar else {
        return Err(Error::new("the elements are floats, not integers"));
    };
    let (mut data, mut count) = (Vec::new(), 0);
    for value in values {
        value.into().fitted(width, signedness)?.append_element(width, &mut data);
        count += 1;
    }
    Ok((data, count))
}

fn encode_floats(
    scalar: Scalar,
    values: impl IntoIterator<Item = f64>,
) -> Result<(Vec<u8>, usize), Error> {
    let Scalar::Float(kind) = scalar else {
        return Err(Error::new("the elements are integers, not floats"));
    };
    let mut data = Vec::new();
    values.into_iter().for_each(|value| Float::from_f64(kind, value).append_element(&mut data));
    let count = data.len() / scalar.size();
    Ok((data, count))
}
