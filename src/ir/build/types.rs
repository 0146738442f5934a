//! Constructors for builtin types.

use smallvec::SmallVec;

use crate::ir::store::{DYNAMIC, Id, Node, Tag};
use crate::ir::types::is_builtin_layout;
use crate::ir::{AffineMap, Attribute, FloatKind, Module, Signedness, Type};
use crate::syntax::{Error, limits};

type Parts = SmallVec<[Id; 8]>;
type Dimensions = SmallVec<[i64; 8]>;

/// # Types
///
/// A constructor that returns a `Result` refuses what MLIR would refuse. In a shape, `None` is `?`.
impl Module {
    /// `i32` and the like.
    pub fn integer_type(&mut self, width: u32) -> Result<Type, Error> {
        self.integer_type_with(width, Signedness::Signless)
    }

    /// `i32`, `si32` or `ui32`.
    pub fn integer_type_with(&mut self, width: u32, signedness: Signedness) -> Result<Type, Error> {
        if width > limits::INTEGER_WIDTH {
            return Err(limits::exceeded(format!(
                "integer width is past the limit of {} bits",
                limits::INTEGER_WIDTH
            )));
        }
        Ok(self.make_integer_type(width, signedness))
    }

    pub(crate) fn make_integer_type(&mut self, width: u32, signedness: Signedness) -> Type {
        self.make_type(Node::new(Tag::IntegerType).words(&[width.into(), signedness as i64]))
    }

    /// `index`
    pub fn index_type(&mut self) -> Type {
        self.make_type(Node::new(Tag::IndexType))
    }

    /// `f32` and the like.
    pub fn float_type(&mut self, kind: FloatKind) -> Type {
        self.make_type(Node::new(Tag::FloatType).words(&[kind as i64]))
    }

    /// `none`
    pub fn none_type(&mut self) -> Type {
        self.make_type(Node::new(Tag::NoneType))
    }

    /// `token`, which releases after MLIR 22 have.
    pub fn token_type(&mut self) -> Type {
        self.make_type(Node::new(Tag::TokenType))
    }

    /// `complex<element>`
    pub fn complex_type(&mut self, element: Type) -> Result<Type, Error> {
        self.check_element("complex", element, |tag| {
            matches!(tag, Tag::IntegerType | Tag::FloatType)
        })?;
        Ok(self.make_type(Node::new(Tag::ComplexType).parts(&[element.0])))
    }

    /// `tuple<members>`
    pub fn tuple_type(&mut self, members: &[Type]) -> Result<Type, Error> {
        let parts = self.own_types(members.iter())?;
        Ok(self.make_type(Node::new(Tag::TupleType).parts(&parts)))
    }

    /// `(inputs) -> results`
    pub fn function_type(&mut self, inputs: &[Type], results: &[Type]) -> Result<Type, Error> {
        let parts = self.own_types(inputs.iter().chain(results))?;
        Ok(self.make_type(Node::new(Tag::FunctionType).parts(&parts).words(&[inputs.len() as i64])))
    }

    /// `tensor<4x?xelement, encoding>`
    pub fn tensor_type(
        &mut self,
        shape: &[Option<u64>],
        element: Type,
        encoding: Option<Attribute>,
    ) -> Result<Type, Error> {
        self.check_element("tensor", element, is_tensor_element)?;
        let mut parts = Parts::from_slice(&[element.0]);
        if let Some(encoding) = encoding {
            self.own_attribute(encoding)?;
            parts.push(encoding.0);
        }
        Ok(self.make_type(
            Node::new(Tag::TensorType).parts(&parts).words(&dimensions(shape.iter().copied())?),
        ))
    }

    /// `tensor<*xelement>`
    pub fn unranked_tensor_type(&mut self, element: Type) -> Result<Type, Error> {
        self.check_element("tensor", element, is_tensor_element)?;
        Ok(self.make_type(Node::new(Tag::UnrankedTensorType).parts(&[element.0])))
    }

    /// `memref<4x?xelement, layout, memory_space>`
    ///
    /// An identity layout and a memory space of zero are dropped. A dialect's attribute that stands
    /// alone counts as the memory space, since the text could not tell them apart.
    pub fn memref_type(
        &mut self,
        shape: &[Option<u64>],
        element: Type,
        layout: Option<Attribute>,
        memory_space: Option<Attribute>,
    ) -> Result<Type, Error> {
        let mut parts = self.memref_parts(element, memory_space)?;
        if let Some(layout) = layout
            && self.is_significant_layout(layout, shape.len())?
        {
            parts.insert(1, layout.0);
        }
        Ok(self.make_type(
            Node::new(Tag::MemRefType).parts(&parts).words(&dimensions(shape.iter().copied())?),
        ))
    }

    /// `memref<*xelement, memory_space>`
    pub fn unranked_memref_type(
        &mut self,
        element: Type,
        memory_space: Option<Attribute>,
    ) -> Result<Type, Error> {
        let parts = self.memref_parts(element, memory_space)?;
        Ok(self.make_type(Node::new(Tag::UnrankedMemRefType).parts(&parts)))
    }

    /// `vector<2x[4]xelement>`. `scalable` has a flag for each dimension, or is empty.
    pub fn vector_type(
        &mut self,
        shape: &[u64],
        scalable: &[bool],
        element: Type,
    ) -> Result<Type, Error> {
        self.check_element("vector", element, |tag| {
            matches!(tag, Tag::IntegerType | Tag::IndexType | Tag::FloatType | Tag::DialectType)
        })?;
        if shape.contains(&0) {
            return Err(Error::new("the dimensions of a vector must be positive"));
        }
        if !scalable.is_empty() && scalable.len() != shape.len() {
            return Err(Error::new("a vector needs one scalable flag for each dimension, or none"));
        }
        let flags: SmallVec<[u8; 8]> =
            (0..shape.len()).map(|index| u8::from(scalable.get(index) == Some(&true))).collect();
        let words = dimensions(shape.iter().copied().map(Some))?;
        Ok(self
            .make_type(Node::new(Tag::VectorType).parts(&[element.0]).words(&words).bytes(&flags)))
    }

    fn make_type(&mut self, node: Node<'_>) -> Type {
        Type(self.store.intern(node))
    }

    pub(super) fn own_types<'t>(
        &self,
        types: impl Iterator<Item = &'t Type>,
    ) -> Result<Parts, Error> {
        types.map(|&ty| self.own_type(ty).map(|_| ty.0)).collect()
    }

    fn check_element(
        &self,
        container: &str,
        element: Type,
        allowed: impl Fn(Tag) -> bool,
    ) -> Result<(), Error> {
        if allowed(self.own_type(element)?) {
            return Ok(());
        }
        Err(Error::new(format!(
            "`{}` cannot be the element type of a {container}",
            element.display(self)
        )))
    }

    fn memref_parts(&self, element: Type, memory_space: Option<Attribute>) -> Result<Parts, Error> {
        self.check_element("memref", element, |tag| {
            is_tensor_element(tag) || matches!(tag, Tag::MemRefType | Tag::UnrankedMemRefType)
        })?;
        let mut parts = Parts::from_slice(&[element.0]);
        if let Some(space) = memory_space {
            match self.own_attribute(space)? {
                Tag::Integer
                    if space.as_i64(self) == Some(0) || space.as_bool(self) == Some(false) => {}
                Tag::Integer | Tag::String | Tag::Dictionary | Tag::DialectAttribute => {
                    parts.push(space.0)
                }
                _ => {
                    return Err(Error::new(
                        "a memory space must be an integer, a string, a dictionary or a dialect's attribute",
                    ));
                }
            }
        }
        Ok(parts)
    }

    fn is_significant_layout(&self, layout: Attribute, rank: usize) -> Result<bool, Error> {
        let tag = self.own_attribute(layout)?;
        let node = self.nodes().get(layout.0);
        let layout_rank = match tag {
            Tag::DialectAttribute => rank,
            _ if !is_builtin_layout(tag) => {
                return Err(Error::new("a layout must be a map, strides or a dialect's attribute"));
            }
            Tag::AffineMap => node.affine_inputs().0,
            _ => node.words.len() - 1,
        };
        if layout_rank != rank {
            return Err(Error::new(format!(
                "the layout has rank {layout_rank}, but the memref has rank {rank}"
            )));
        }
        Ok(tag != Tag::AffineMap || !AffineMap::of(node).is_identity())
    }
}

fn is_tensor_element(tag: Tag) -> bool {
    matches!(
        tag,
        Tag::IntegerType
            | Tag::IndexType
            | Tag::FloatType
            | Tag::ComplexType
            | Tag::VectorType
            | Tag::DialectType
    )
}

fn dimensions(shape: impl Iterator<Item = Option<u64>>) -> Result<Dimensions, Error> {
    shape
        .map(|size| {
            size.map_or(Ok(DYNAMIC), i64::try_from)
                .map_err(|_| Error::new("a dimension must be below 2^63"))
        })
        .collect()
}
