//! Types, and how to read them.

use std::fmt;

use super::store::{DYNAMIC, Id, Node, Nodes, Tag};
use super::{Attribute, DialectValue, FloatKind, Module, spelling};
use crate::syntax::{Error, Text};

/// A type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(pub(crate) Id);

/// Whether an integer type is `i8`, `si8` or `ui8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Signedness {
    /// `i8`
    Signless,
    /// `si8`
    Signed,
    /// `ui8`
    Unsigned,
}

/// What a [`Type`] is. In a shape, `None` is `?`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum TypeKind<'m> {
    /// `i32`, `si8`, `ui1`
    #[non_exhaustive]
    Integer {
        /// The number of bits.
        width: u32,
        /// How the bits are read.
        signedness: Signedness,
    },
    /// `index`
    Index,
    /// `f32`, `bf16`, `f8E4M3FN`
    Float(FloatKind),
    /// `none`
    None,
    /// `token`
    Token,
    /// `complex<f32>`
    Complex(Type),
    /// `tuple<i8, f32>`
    Tuple(Vec<Type>),
    /// `(i8, i8) -> i1`
    #[non_exhaustive]
    Function {
        /// The types before the arrow.
        inputs: Vec<Type>,
        /// The types after it.
        results: Vec<Type>,
    },
    /// `tensor<4x?xf32>`, `tensor<*xf32>`
    #[non_exhaustive]
    Tensor {
        /// The dimensions, unless it is unranked.
        shape: Option<Vec<Option<u64>>>,
        /// The type of each element.
        element: Type,
        /// The attribute after the element type.
        encoding: Option<Attribute>,
    },
    /// `memref<4xf32, strided<[2]>, 1>`, `memref<*xf32>`
    #[non_exhaustive]
    MemRef {
        /// The dimensions, unless it is unranked.
        shape: Option<Vec<Option<u64>>>,
        /// The type of each element.
        element: Type,
        /// The layout, unless it is the identity.
        layout: Option<Attribute>,
        /// The memory space, unless it is the default.
        memory_space: Option<Attribute>,
    },
    /// `vector<2x[4]xf32>`
    #[non_exhaustive]
    Vector {
        /// The dimensions.
        shape: Vec<u64>,
        /// For each dimension, whether it is in square brackets.
        scalable: Vec<bool>,
        /// The type of each element.
        element: Type,
    },
    /// `!dialect.name<...>`
    Dialect(DialectValue<'m>),
}

impl Type {
    /// What it is, with its parts.
    pub fn kind(self, module: &Module) -> TypeKind<'_> {
        let nodes = module.having(self.0).nodes();
        let node = nodes.get(self.0);
        let types = |ids: &[Id]| ids.iter().copied().map(Type).collect();
        let ranked = matches!(node.tag, Tag::TensorType | Tag::MemRefType);
        let shape = || {
            ranked.then(|| {
                node.words.iter().map(|&size| (size != DYNAMIC).then_some(size as u64)).collect()
            })
        };
        let attribute = |id: Option<&Id>| id.copied().map(Attribute);
        match node.tag {
            Tag::IntegerType => {
                let (width, signedness) = integer_type(node);
                TypeKind::Integer { width, signedness }
            }
            Tag::IndexType => TypeKind::Index,
            Tag::FloatType => TypeKind::Float(FloatKind::of(node)),
            Tag::NoneType => TypeKind::None,
            Tag::TokenType => TypeKind::Token,
            Tag::ComplexType => TypeKind::Complex(Type(node.element())),
            Tag::TupleType => TypeKind::Tuple(types(node.parts)),
            Tag::FunctionType => {
                let (inputs, results) = node.function_parts();
                TypeKind::Function { inputs: types(inputs), results: types(results) }
            }
            Tag::TensorType | Tag::UnrankedTensorType => TypeKind::Tensor {
                shape: shape(),
                element: Type(node.element()),
                encoding: attribute(node.parts.get(1)),
            },
            Tag::MemRefType | Tag::UnrankedMemRefType => {
                let (layout, space) = memref_attributes(nodes, node);
                let (layout, memory_space) = (layout.map(Attribute), space.map(Attribute));
                TypeKind::MemRef {
                    shape: shape(),
                    element: Type(node.element()),
                    layout,
                    memory_space,
                }
            }
            Tag::VectorType => TypeKind::Vector {
                shape: node.words.iter().map(|&size| size as u64).collect(),
                scalable: node.bytes.iter().map(|&flag| flag != 0).collect(),
                element: Type(node.element()),
            },
            Tag::DialectType => TypeKind::Dialect(DialectValue::new(nodes, self.0)),
            _ => panic!("{self:?} is not a type of this module"),
        }
    }

    /// The dimensions of a vector, or of a tensor or memref that is ranked. `None` is `?`.
    pub fn shape(self, module: &Module) -> Option<Vec<Option<u64>>> {
        match self.kind(module) {
            TypeKind::Tensor { shape, .. } | TypeKind::MemRef { shape, .. } => shape,
            TypeKind::Vector { shape, .. } => Some(shape.into_iter().map(Some).collect()),
            _ => None,
        }
    }

    /// The type of the elements of a tensor, a memref or a vector.
    pub fn element_type(self, module: &Module) -> Option<Type> {
        match self.kind(module) {
            TypeKind::Tensor { element, .. }
            | TypeKind::MemRef { element, .. }
            | TypeKind::Vector { element, .. } => Some(element),
            _ => None,
        }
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

pub(crate) fn integer_type(node: Node<'_>) -> (u32, Signedness) {
    let signedness =
        [Signedness::Signless, Signedness::Signed, Signedness::Unsigned][node.words[1] as usize];
    (node.words[0] as u32, signedness)
}

/// The layout and the memory space of a memref.
pub(crate) fn memref_attributes(nodes: &Nodes, node: Node<'_>) -> (Option<Id>, Option<Id>) {
    match *node.parts {
        [_, layout, space] => (Some(layout), Some(space)),
        [_, layout] if is_builtin_layout(nodes.tag(layout)) => (Some(layout), None),
        [_, space] => (None, Some(space)),
        _ => (None, None),
    }
}

pub(crate) fn is_builtin_layout(tag: Tag) -> bool {
    matches!(tag, Tag::AffineMap | Tag::Strided)
}
