//! Attributes, and how to read them.

use std::fmt;

use bstr::BStr;

use super::store::{DYNAMIC, Id, Node, Nodes, Tag};
use super::{
    AffineMap, AffineSet, DialectValue, Elements, Float, Integer, Location, Module, Type, spelling,
};
use crate::syntax::{Error, Text};

/// An attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attribute(pub(crate) Id);

/// What an [`Attribute`] is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum AttributeKind<'m> {
    /// `unit`
    Unit,
    /// `true` or `false`: an integer of type `i1`.
    Bool(bool),
    /// `7 : i32`
    Integer(Integer, Type),
    /// `1.5 : f32`
    Float(Float, Type),
    /// `"text"`, or `"text" : !my.string`
    String(&'m BStr, Option<Type>),
    /// `@outer::@inner`
    Symbol(Vec<&'m BStr>),
    /// A type used as an attribute.
    Type(Type),
    /// `[1, "two"]`
    Array(Vec<Attribute>),
    /// `{key = 1}`
    Dictionary(Dictionary<'m>),
    /// `dense<[1, 2]> : tensor<2xi8>`, with that shaped type.
    Dense(Elements<'m>, Type),
    /// `array<i32: 1, 2>`, with the type of its elements.
    DenseArray(Elements<'m>, Type),
    /// `dense_resource<key> : tensor<2xi8>`. [`Module::resource`] has the data.
    DenseResource(&'m BStr, Type),
    /// `sparse<[[0, 1]], [7]> : tensor<2x2xi8>`
    #[non_exhaustive]
    Sparse {
        /// The coordinates of each value, one after another.
        indices: &'m [i64],
        /// The values.
        values: Elements<'m>,
        /// The shaped type.
        ty: Type,
    },
    /// `strided<[?, 1], offset: 4>`, in which `None` is `?`.
    #[non_exhaustive]
    Strided {
        /// One stride for each dimension.
        strides: Vec<Option<i64>>,
        /// The offset.
        offset: Option<i64>,
    },
    /// `affine_map<(d0) -> (d0 + 1)>`
    AffineMap(AffineMap),
    /// `affine_set<(d0) : (d0 >= 0)>`
    AffineSet(AffineSet),
    /// `distinct[0]<payload>`, which is equal only to itself.
    Distinct(Attribute),
    /// `loc(...)`
    Location(Location),
    /// `#dialect.name<...>`
    Dialect(DialectValue<'m>),
    /// `dense<tensor<2x!my.t> : [1 : i32, 2 : i32]>`, of releases after 22. The elements are one
    /// attribute for a splat, or else arrays that nest as the shaped type does.
    DenseAttributes(Attribute, Type),
}

impl Attribute {
    /// What it is, with its parts.
    pub fn kind(self, module: &Module) -> AttributeKind<'_> {
        let nodes = module.having(self.0).nodes();
        let node = nodes.get(self.0);
        let ty = || Type(node.value_type());
        let unless_dynamic = |&word: &i64| (word != DYNAMIC).then_some(word);
        match node.tag {
            Tag::Unit => AttributeKind::Unit,
            Tag::Integer if spelling::is_bool(nodes, node) => {
                AttributeKind::Bool(node.bytes != [0])
            }
            Tag::Integer => AttributeKind::Integer(Integer::from_signed_bytes(node.bytes), ty()),
            Tag::Float => AttributeKind::Float(Float::of(nodes, node), ty()),
            Tag::String => {
                AttributeKind::String(BStr::new(node.bytes), node.parts.first().copied().map(Type))
            }
            Tag::Symbol => AttributeKind::Symbol(node.strings().map(BStr::new).collect()),
            Tag::Type => AttributeKind::Type(Type(node.payload())),
            Tag::Array => AttributeKind::Array(node.parts.iter().copied().map(Attribute).collect()),
            Tag::Dictionary => AttributeKind::Dictionary(Dictionary(node)),
            Tag::Dense | Tag::DenseStrings => {
                AttributeKind::Dense(Elements::of(nodes, self.0), ty())
            }
            Tag::DenseAttributes => AttributeKind::DenseAttributes(Attribute(node.values()), ty()),
            Tag::DenseArray => {
                AttributeKind::DenseArray(Elements::of(nodes, self.0), Type(node.element()))
            }
            Tag::DenseResource => AttributeKind::DenseResource(BStr::new(node.bytes), ty()),
            Tag::Sparse => AttributeKind::Sparse {
                indices: node.sparse_indices().1,
                values: Elements::of(nodes, node.values()),
                ty: ty(),
            },
            Tag::Strided => AttributeKind::Strided {
                strides: node.offset_and_strides().1.iter().map(unless_dynamic).collect(),
                offset: unless_dynamic(&node.offset_and_strides().0),
            },
            Tag::AffineMap => AttributeKind::AffineMap(AffineMap::of(node)),
            Tag::AffineSet => AttributeKind::AffineSet(AffineSet::of(node)),
            Tag::Distinct => AttributeKind::Distinct(Attribute(node.payload())),
            Tag::DialectAttribute => AttributeKind::Dialect(DialectValue::new(nodes, self.0)),
            tag if tag.is_location() => AttributeKind::Location(Location(self.0)),
            _ => panic!("{self:?} is not an attribute of this module"),
        }
    }

    /// Its text, if it is a string.
    pub fn as_string(self, module: &Module) -> Option<&BStr> {
        let node = module.having(self.0).nodes().get(self.0);
        (node.tag == Tag::String).then(|| BStr::new(node.bytes))
    }

    /// The name without its `@`, if it is a symbol that is not nested.
    pub fn as_symbol(self, module: &Module) -> Option<&BStr> {
        let node = module.having(self.0).nodes().get(self.0);
        (node.tag == Tag::Symbol && node.words.len() == 1).then(|| BStr::new(node.bytes))
    }

    /// Its value, if it is `true` or `false`.
    pub fn as_bool(self, module: &Module) -> Option<bool> {
        match self.kind(module) {
            AttributeKind::Bool(value) => Some(value),
            _ => None,
        }
    }

    /// Its value, if it is an integer that fits. `true` and `false` are not integers here.
    pub fn as_i64(self, module: &Module) -> Option<i64> {
        match self.kind(module) {
            AttributeKind::Integer(value, _) => value.to_i64(),
            _ => None,
        }
    }

    /// The nearest `f64`, if it is a float.
    pub fn as_f64(self, module: &Module) -> Option<f64> {
        match self.kind(module) {
            AttributeKind::Float(value, _) => Some(value.to_f64()),
            _ => None,
        }
    }

    /// Its items, if it is an array in square brackets.
    pub fn as_array(self, module: &Module) -> Option<Vec<Attribute>> {
        match self.kind(module) {
            AttributeKind::Array(items) => Some(items),
            _ => None,
        }
    }

    /// Its entries, if it is a dictionary.
    pub fn as_dictionary(self, module: &Module) -> Option<Dictionary<'_>> {
        let node = module.having(self.0).nodes().get(self.0);
        (node.tag == Tag::Dictionary).then_some(Dictionary(node))
    }

    /// Its elements, if it is `dense<...>` or `array<...>`.
    pub fn as_elements(self, module: &Module) -> Option<Elements<'_>> {
        match self.kind(module) {
            AttributeKind::Dense(elements, _) | AttributeKind::DenseArray(elements, _) => {
                Some(elements)
            }
            _ => None,
        }
    }

    /// The type that it holds, if it is a type attribute.
    pub fn as_type(self, module: &Module) -> Option<Type> {
        let node = module.having(self.0).nodes().get(self.0);
        (node.tag == Tag::Type).then(|| Type(node.payload()))
    }

    /// Its whole spelling, without aliases.
    ///
    /// # Errors
    /// If that would pass the limit on size or on nesting.
    pub fn to_text(self, module: &Module) -> Result<Text, Error> {
        module.spell_out(self.0)
    }

    /// Its spelling without aliases, for a message. A very long one is cut short.
    pub fn display(self, module: &Module) -> impl fmt::Display + use<> {
        spelling::describe(module.having(self.0).nodes(), self.0)
    }
}

impl From<Location> for Attribute {
    fn from(location: Location) -> Self {
        Self(location.0)
    }
}

/// Named attributes, sorted by name.
#[derive(Clone, Copy)]
pub struct Dictionary<'m>(Node<'m>);

impl<'m> Dictionary<'m> {
    #[inline]
    pub(crate) fn new(nodes: &'m Nodes, id: Option<Id>) -> Self {
        Self(id.map_or(Node::new(Tag::Dictionary), |id| nodes.get(id)))
    }

    /// The number of entries.
    pub fn len(self) -> usize {
        self.0.parts.len()
    }

    /// Whether it has no entries.
    pub fn is_empty(self) -> bool {
        self.0.parts.is_empty()
    }

    /// The attribute of this name.
    pub fn get(self, name: impl AsRef<[u8]>) -> Option<Attribute> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.0.string(middle).cmp(name.as_ref()) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Greater => high = middle,
                std::cmp::Ordering::Equal => return Some(Attribute(self.0.parts[middle])),
            }
        }
        None
    }

    /// The names and their attributes.
    pub fn iter(self) -> impl ExactSizeIterator<Item = (&'m BStr, Attribute)> {
        self.0.strings().map(BStr::new).zip(self.0.parts.iter().copied().map(Attribute))
    }

    pub(crate) fn values(self) -> &'m [Id] {
        self.0.parts
    }
}

impl fmt::Debug for Dictionary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
