//! The elements of a constant, which are held as bytes.

use bstr::BStr;

use super::store::{DYNAMIC, Id, Node, Nodes, Tag};
use super::types::integer_type;
use super::{Float, FloatKind, Integer, Signedness};

/// How a number of some type is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scalar {
    Integer(u32, Signedness),
    Float(FloatKind),
}

impl Scalar {
    pub(crate) fn of(nodes: &Nodes, ty: Id) -> Option<Self> {
        let node = nodes.get(ty);
        match node.tag {
            Tag::IntegerType => {
                Some(integer_type(node)).map(|(width, signedness)| Self::Integer(width, signedness))
            }
            Tag::IndexType => Some(Self::Integer(64, Signedness::Signed)),
            Tag::FloatType => Some(Self::Float(FloatKind::of(node))),
            _ => None,
        }
    }

    pub(crate) fn width(self) -> u32 {
        match self {
            Self::Integer(width, _) => width,
            Self::Float(kind) => kind.width(),
        }
    }

    pub(crate) fn size(self) -> usize {
        self.width().div_ceil(8) as usize
    }
}

/// How an element is held: one number, or two if it is complex. Any other type holds strings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) scalar: Scalar,
    pub(crate) complex: bool,
}

impl Layout {
    pub(crate) fn of(nodes: &Nodes, element: Id) -> Option<Self> {
        let node = nodes.get(element);
        let complex = node.tag == Tag::ComplexType;
        Some(Self {
            scalar: Scalar::of(nodes, if complex { node.element() } else { element })?,
            complex,
        })
    }

    pub(crate) fn size(self) -> usize {
        self.scalar.size() << usize::from(self.complex)
    }

    /// Whether hexadecimal text holds eight elements to a byte. Here each has its own.
    pub(crate) fn is_packed_in_hex(self) -> bool {
        !self.complex && self.scalar.width() == 1
    }
}

/// A ranked type whose dimensions are all known.
#[derive(Clone, Copy)]
pub(crate) struct StaticShape<'a> {
    pub(crate) dimensions: &'a [i64],
    pub(crate) element: Id,
}

impl<'a> StaticShape<'a> {
    pub(crate) fn of(nodes: &'a Nodes, ty: Id) -> Option<Self> {
        let node = nodes.get(ty);
        let ranked = matches!(node.tag, Tag::TensorType | Tag::MemRefType | Tag::VectorType);
        (ranked && !node.words.contains(&DYNAMIC))
            .then(|| Self { dimensions: node.words, element: node.element() })
    }

    /// The number of elements, or `u64::MAX` if there are more.
    pub(crate) fn count(self) -> u64 {
        self.dimensions.iter().fold(1, |count: u64, &size| count.saturating_mul(size as u64))
    }
}

/// The elements of a `dense`, `sparse` or `array` attribute, in row-major order.
///
/// A complex element reads as two numbers, the real part first.
#[derive(Clone, Copy, Debug)]
pub struct Elements<'m> {
    pub(crate) node: Node<'m>,
    pub(crate) layout: Option<Layout>,
    count: u64,
}

impl<'m> Elements<'m> {
    pub(crate) fn of(nodes: &'m Nodes, id: Id) -> Self {
        let node = nodes.get(id);
        let (element, count) = match node.tag {
            Tag::DenseArray => (node.element(), node.array_length()),
            _ => {
                let shape = StaticShape::of(nodes, node.value_type());
                shape.map(|it| (it.element, it.count())).expect("a constant's shape is static")
            }
        };
        Self { node, layout: Layout::of(nodes, element), count }
    }

    /// How many elements the type has.
    pub fn len(self) -> u64 {
        self.count
    }

    /// Whether the type has no elements.
    pub fn is_empty(self) -> bool {
        self.count == 0
    }

    /// Whether one stored element stands for all.
    pub fn is_splat(self) -> bool {
        match self.layout {
            _ if self.node.tag == Tag::DenseArray => false,
            Some(layout) => layout.size() > 0 && self.node.bytes.len() == layout.size(),
            None => self.node.words.len() == 1,
        }
    }

    /// The stored numbers: each takes whole bytes, lowest first. A splat stores one element.
    pub fn bytes(self) -> Option<&'m [u8]> {
        self.layout.map(|_| self.node.bytes)
    }

    /// Every element, if they are integers.
    pub fn integers(self) -> Option<impl Iterator<Item = Integer>> {
        let Scalar::Integer(width, signedness) = self.layout?.scalar else { return None };
        Some(self.numbers()?.map(move |bytes| Integer::from_element(bytes, width, signedness)))
    }

    /// Every element, if they are floats.
    pub fn floats(self) -> Option<impl Iterator<Item = Float>> {
        let Scalar::Float(kind) = self.layout?.scalar else { return None };
        Some(self.numbers()?.map(move |bytes| Float::from_element(kind, bytes)))
    }

    /// Every element, if they are strings.
    pub fn strings(self) -> Option<impl Iterator<Item = &'m BStr>> {
        self.layout
            .is_none()
            .then(|| self.stored_indices().map(move |index| BStr::new(self.node.string(index))))
    }

    fn stored_indices(self) -> impl Iterator<Item = usize> {
        let splat = self.is_splat();
        (0..self.count).map(move |index| if splat { 0 } else { index as usize })
    }

    fn numbers(self) -> Option<impl Iterator<Item = &'m [u8]>> {
        let layout = self.layout?;
        let (parts, size) = (1 + usize::from(layout.complex), layout.scalar.size());
        let numbers =
            self.stored_indices().flat_map(move |index| index * parts..(index + 1) * parts);
        Some(numbers.map(move |number| &self.node.bytes[number * size..][..size]))
    }
}
