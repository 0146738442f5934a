//! Constructors for builtin attributes, other than shaped constants.

use smallvec::SmallVec;

use crate::ir::elements::Scalar;
use crate::ir::store::{DYNAMIC, Id, Node, Tag, join_strings};
use crate::ir::{
    AffineExpr, Attribute, Constraint, Float, Integer, Module, Signedness, Type, affine,
};
use crate::syntax::{Error, Order, limits, quote};

/// # Attributes
///
/// A constructor that returns a `Result` refuses what MLIR would refuse.
impl Module {
    /// `unit`
    pub fn unit_attribute(&mut self) -> Attribute {
        Attribute(self.store.unit())
    }

    /// `true` or `false`
    pub fn bool_attribute(&mut self, value: bool) -> Attribute {
        let ty = self.make_integer_type(1, Signedness::Signless);
        self.make_attribute(Node::new(Tag::Integer).parts(&[ty.0]).bytes(&[if value {
            0xFF
        } else {
            0
        }]))
    }

    /// `7 : i32`. A signless type takes both signed and unsigned values.
    pub fn integer_attribute(
        &mut self,
        value: impl Into<Integer>,
        ty: Type,
    ) -> Result<Attribute, Error> {
        self.own_type(ty)?;
        let Some(Scalar::Integer(width, signedness)) = Scalar::of(self.nodes(), ty.0) else {
            return Err(Error::new(format!(
                "an integer cannot have the type `{}`",
                ty.display(self)
            )));
        };
        let bytes = value.into().fitted(width, signedness)?.signed_bytes();
        Ok(self.make_attribute(Node::new(Tag::Integer).parts(&[ty.0]).bytes(&bytes)))
    }

    /// `1.5 : f32`, whose type is the value's kind. It takes an `f32`, an `f64` or any [`Float`].
    pub fn float_attribute(&mut self, value: impl Into<Float>) -> Attribute {
        let value = value.into();
        let ty = self.float_type(value.kind());
        self.make_attribute(Node::new(Tag::Float).parts(&[ty.0]).bytes(&value.bits().to_le_bytes()))
    }

    /// `"text"`
    pub fn string_attribute(&mut self, text: impl AsRef<[u8]>) -> Attribute {
        self.make_attribute(Node::new(Tag::String).bytes(text.as_ref()))
    }

    /// `"text" : type`
    pub fn typed_string_attribute(
        &mut self,
        text: impl AsRef<[u8]>,
        ty: Type,
    ) -> Result<Attribute, Error> {
        let parts: &[Id] = if self.own_type(ty)? == Tag::NoneType { &[] } else { &[ty.0] };
        Ok(self.make_attribute(Node::new(Tag::String).parts(parts).bytes(text.as_ref())))
    }

    /// `@name`
    pub fn symbol_attribute(&mut self, name: impl AsRef<[u8]>) -> Attribute {
        self.make_attribute(
            Node::new(Tag::Symbol).words(&[name.as_ref().len() as i64]).bytes(name.as_ref()),
        )
    }

    /// `@outer::@inner`
    pub fn nested_symbol_attribute(
        &mut self,
        path: &[impl AsRef<[u8]>],
    ) -> Result<Attribute, Error> {
        if path.is_empty() {
            return Err(Error::new("a symbol needs at least one name"));
        }
        let (ends, names) = join_strings(path);
        Ok(self.make_attribute(Node::new(Tag::Symbol).words(&ends).bytes(&names)))
    }

    /// A type as an attribute.
    pub fn type_attribute(&mut self, ty: Type) -> Result<Attribute, Error> {
        self.own_type(ty)?;
        Ok(self.make_attribute(Node::new(Tag::Type).parts(&[ty.0])))
    }

    /// `[items]`
    pub fn array_attribute(&mut self, items: &[Attribute]) -> Result<Attribute, Error> {
        let parts = self.own_attributes(items.iter().copied())?;
        Ok(self.make_attribute(Node::new(Tag::Array).parts(&parts)))
    }

    /// `{key = value}`. The keys must be distinct and not empty.
    pub fn dictionary_attribute<K: AsRef<[u8]>>(
        &mut self,
        entries: impl IntoIterator<Item = (K, Attribute)>,
    ) -> Result<Attribute, Error> {
        let mut sorted = SmallVec::<[(K, Attribute); 16]>::new();
        sorted.extend(entries);
        let entries = &mut sorted[..];
        // Keys mostly differ in their first bytes, so comparing in place beats a call to `memcmp`.
        if !entries.is_sorted_by(|left, right| left.0.as_ref().iter().lt(right.0.as_ref())) {
            entries.order_by(|left, right| left.0.as_ref().cmp(right.0.as_ref()));
            if let Some(pair) =
                entries.windows(2).find(|pair| pair[0].0.as_ref() == pair[1].0.as_ref())
            {
                return Err(Error::new(format!("duplicate key {}", quote(&pair[0].0))));
            }
        }
        if entries.first().is_some_and(|entry| entry.0.as_ref().is_empty()) {
            return Err(Error::new("a key cannot be empty"));
        }
        let parts = self.own_attributes(entries.iter().map(|entry| entry.1))?;
        let (ends, keys) = join_strings(entries.iter().map(|entry| &entry.0));
        Ok(self.make_attribute(Node::new(Tag::Dictionary).parts(&parts).words(&ends).bytes(&keys)))
    }

    /// `strided<[strides], offset: offset>`, in which `None` is `?`.
    pub fn strided_attribute(
        &mut self,
        strides: &[Option<i64>],
        offset: Option<i64>,
    ) -> Result<Attribute, Error> {
        let numbers = std::iter::once(&offset).chain(strides);
        if numbers.clone().any(|&number| number == Some(DYNAMIC)) {
            return Err(Error::new("a stride or offset must be above -2^63"));
        }
        let words: Vec<i64> = numbers.map(|number| number.unwrap_or(DYNAMIC)).collect();
        Ok(self.make_attribute(Node::new(Tag::Strided).words(&words)))
    }

    /// `affine_map<(d0, ...)[s0, ...] -> (results)>`
    pub fn affine_map_attribute(
        &mut self,
        dimensions: u32,
        symbols: u32,
        results: &[AffineExpr],
    ) -> Result<Attribute, Error> {
        let words = affine::encode(affine_inputs(dimensions, symbols)?, results.iter())?;
        Ok(self.make_attribute(Node::new(Tag::AffineMap).words(&words)))
    }

    /// `affine_set<(d0, ...)[s0, ...] : (constraints)>`. No constraints become `0 == 0`.
    pub fn affine_set_attribute(
        &mut self,
        dimensions: u32,
        symbols: u32,
        constraints: &[Constraint],
    ) -> Result<Attribute, Error> {
        if constraints.is_empty() {
            return self.affine_set_attribute(dimensions, symbols, &[Constraint::Zero(0.into())]);
        }
        let expressions = constraints
            .iter()
            .map(|(Constraint::Zero(expression) | Constraint::NonNegative(expression))| expression);
        let words = affine::encode(affine_inputs(dimensions, symbols)?, expressions)?;
        let equalities: Vec<u8> = constraints
            .iter()
            .map(|constraint| u8::from(matches!(constraint, Constraint::Zero(_))))
            .collect();
        Ok(self.make_attribute(Node::new(Tag::AffineSet).words(&words).bytes(&equalities)))
    }

    /// A new `distinct[N]<payload>`, which is equal to no other.
    pub fn distinct_attribute(&mut self, payload: Attribute) -> Result<Attribute, Error> {
        self.own_attribute(payload)?;
        let serial = self.distinct_count;
        self.distinct_count += 1;
        let (parts, words) = ([payload.0], [serial]);
        let node = Node::new(Tag::Distinct).parts(&parts).words(&words);
        Ok(Attribute(self.store.add_unique(node, self.nodes().inherited(&parts))))
    }

    pub(super) fn make_attribute(&mut self, node: Node<'_>) -> Attribute {
        Attribute(self.store.intern(node))
    }

    fn own_attributes(
        &self,
        attributes: impl Iterator<Item = Attribute>,
    ) -> Result<SmallVec<[Id; 8]>, Error> {
        let mut ids = SmallVec::new();
        for attribute in attributes {
            self.own_attribute(attribute)?;
            ids.push(attribute.0);
        }
        Ok(ids)
    }
}

fn affine_inputs(dimensions: u32, symbols: u32) -> Result<[u32; 2], Error> {
    if dimensions.max(symbols) > limits::AFFINE_INPUTS {
        return Err(limits::exceeded(format!(
            "a map or set is past the limit of {} dimensions or symbols",
            limits::AFFINE_INPUTS
        )));
    }
    Ok([dimensions, symbols])
}
