//! How a type, attribute or location is laid out: a tag and three slices, which hold nested values,
//! numbers and bytes. Nested values are in the order in which they print.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::id::Id;

/// The kind of a value. Each comment gives its `parts; words; bytes`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Tag {
    /// `; width, signedness;`
    IntegerType,
    IndexType,
    /// `; kind;`
    FloatType,
    NoneType,
    TokenType,
    /// `element;;`
    ComplexType,
    /// `members;;`
    TupleType,
    /// `inputs, results; number of inputs;`
    FunctionType,
    /// `element, encoding?; dimensions;`
    TensorType,
    /// `element;;`
    UnrankedTensorType,
    /// `element, layout?, memory space?; dimensions;`
    MemRefType,
    /// `element, memory space?;;`
    UnrankedMemRefType,
    /// `element; dimensions; 1 for each that is scalable`
    VectorType,
    /// `nested values; length of the namespace, a slot for each; namespace, text`
    DialectType,
    /// As `DialectType`, perhaps with the attribute's type as one more part.
    DialectAttribute,
    Unit,
    /// `type;; shortest two's complement, low byte first`
    Integer,
    /// `type;; bits, low byte first`
    Float,
    /// `type?;; the string`
    String,
    /// `; where each name ends; the names`
    Symbol,
    /// `type;;`
    Type,
    /// `items;;`
    Array,
    /// `values; where each key ends; the keys, sorted`
    Dictionary,
    /// `type;; every element, or one for a splat`
    Dense,
    /// `type; where each string ends; every string, or one for a splat`
    DenseStrings,
    /// `type, one attribute for a splat or else nested arrays of them;;`
    DenseAttributes,
    /// `element type; length; the elements`
    DenseArray,
    /// `type;; key`
    DenseResource,
    /// `type, values as a dense attribute; 1 if the indices are a flat list, the indices;`
    Sparse,
    /// `; offset, strides;`
    Strided,
    /// `; dimensions, symbols, expressions in postfix;`
    AffineMap,
    /// As `AffineMap`, with a byte for each constraint that is 1 for an equality.
    AffineSet,
    /// `payload; serial number;`
    Distinct,
    UnknownLocation,
    /// `; line, column, end line, end column; file`
    FileLocation,
    /// `child?;; name`
    NameLocation,
    /// `callee, caller;;`
    CallSiteLocation,
    /// `metadata?, members; 1 if there is metadata;`
    FusedLocation,
}

impl Tag {
    pub(crate) fn is_type(self) -> bool {
        self <= Self::DialectType
    }

    pub(crate) fn is_location(self) -> bool {
        self >= Self::UnknownLocation
    }

    /// Whether an attribute of this sort may have a type, which is then its first part.
    pub(crate) fn is_typed(self) -> bool {
        use Tag::*;
        matches!(
            self,
            Integer
                | Float
                | String
                | Dense
                | DenseStrings
                | DenseAttributes
                | DenseResource
                | Sparse
        )
    }

    pub(crate) fn is_dialect(self) -> bool {
        matches!(self, Self::DialectType | Self::DialectAttribute)
    }
}

/// Stands for `?` among dimensions, strides and offsets.
pub(crate) const DYNAMIC: i64 = i64::MIN;

#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Node<'a> {
    pub(crate) tag: Tag,
    pub(crate) parts: &'a [Id],
    pub(crate) words: &'a [i64],
    pub(crate) bytes: &'a [u8],
}

// Most slices are empty or hold a few items, for which the calls in derived code cost the most.
impl PartialEq for Node<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
            && self.parts.iter().eq(other.parts)
            && self.words.iter().eq(other.words)
            && self.bytes.len() == other.bytes.len()
            && (self.bytes.is_empty() || self.bytes == other.bytes)
    }
}

impl Hash for Node<'_> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u8(self.tag as u8);
        self.parts.iter().for_each(|part| part.hash(state));
        self.words.iter().for_each(|word| word.hash(state));
        if !self.bytes.is_empty() {
            state.write(self.bytes);
        }
    }
}

impl<'a> Node<'a> {
    pub(crate) fn new(tag: Tag) -> Self {
        Self { tag, parts: &[], words: &[], bytes: &[] }
    }

    pub(crate) fn parts(self, parts: &'a [Id]) -> Self {
        Self { parts, ..self }
    }

    pub(crate) fn words(self, words: &'a [i64]) -> Self {
        Self { words, ..self }
    }

    pub(crate) fn bytes(self, bytes: &'a [u8]) -> Self {
        Self { bytes, ..self }
    }

    /// The inputs and the results of a function type.
    #[inline]
    pub(crate) fn function_parts(self) -> (&'a [Id], &'a [Id]) {
        debug_assert_eq!(self.tag, Tag::FunctionType);
        self.parts.split_at(self.words[0] as usize)
    }

    /// The element type of a complex or shaped type, or of an `array<...>`.
    #[inline]
    pub(crate) fn element(self) -> Id {
        debug_assert!(
            (Tag::TensorType..=Tag::VectorType).contains(&self.tag)
                || matches!(self.tag, Tag::ComplexType | Tag::DenseArray),
            "{:?}",
            self.tag
        );
        self.parts[0]
    }

    /// The type after the colon of a constant or of a string that has one.
    #[inline]
    pub(crate) fn value_type(self) -> Id {
        debug_assert!(self.tag.is_typed(), "{:?}", self.tag);
        self.parts[0]
    }

    /// What a type attribute or a `distinct` holds.
    #[inline]
    pub(crate) fn payload(self) -> Id {
        debug_assert!(matches!(self.tag, Tag::Type | Tag::Distinct), "{:?}", self.tag);
        self.parts[0]
    }

    /// The attribute that holds the elements of a `sparse` or of a type-first `dense`.
    #[inline]
    pub(crate) fn values(self) -> Id {
        debug_assert!(matches!(self.tag, Tag::Sparse | Tag::DenseAttributes), "{:?}", self.tag);
        self.parts[1]
    }

    /// Whether the indices of a `sparse` are written as one flat list, and the indices.
    #[inline]
    pub(crate) fn sparse_indices(self) -> (bool, &'a [i64]) {
        debug_assert!(matches!(self.tag, Tag::Sparse), "{:?}", self.tag);
        (self.words[0] == 1, &self.words[1..])
    }

    /// How many elements an `array<...>` has.
    #[inline]
    pub(crate) fn array_length(self) -> u64 {
        debug_assert!(matches!(self.tag, Tag::DenseArray), "{:?}", self.tag);
        self.words[0] as u64
    }

    /// The offset and the strides of a `strided<...>`.
    #[inline]
    pub(crate) fn offset_and_strides(self) -> (i64, &'a [i64]) {
        debug_assert!(matches!(self.tag, Tag::Strided), "{:?}", self.tag);
        (self.words[0], &self.words[1..])
    }

    /// How many dimensions and how many symbols a map or a set has.
    #[inline]
    pub(crate) fn affine_inputs(self) -> (usize, usize) {
        debug_assert!(matches!(self.tag, Tag::AffineMap | Tag::AffineSet), "{:?}", self.tag);
        (self.words[0] as usize, self.words[1] as usize)
    }

    /// How many `distinct` attributes the module had made before this one.
    #[inline]
    pub(crate) fn serial_number(self) -> i64 {
        debug_assert!(matches!(self.tag, Tag::Distinct), "{:?}", self.tag);
        self.words[0]
    }

    /// The callee and the caller of a `callsite` location.
    #[inline]
    pub(crate) fn call_site(self) -> (Id, Id) {
        debug_assert!(matches!(self.tag, Tag::CallSiteLocation), "{:?}", self.tag);
        (self.parts[0], self.parts[1])
    }

    /// The metadata of a `fused` location, which is one value or none, and its members.
    #[inline]
    pub(crate) fn fused_parts(self) -> (&'a [Id], &'a [Id]) {
        debug_assert!(matches!(self.tag, Tag::FusedLocation), "{:?}", self.tag);
        self.parts.split_at(self.words[0] as usize)
    }

    /// The namespace of a dialect's value, and all the text of its body.
    #[inline]
    pub(crate) fn namespace_and_text(self) -> (&'a [u8], &'a [u8]) {
        debug_assert!(self.tag.is_dialect(), "{:?}", self.tag);
        self.bytes.split_at(self.words[0] as usize)
    }

    /// The type of an integer or a float.
    pub(crate) fn number_type(self) -> Option<Id> {
        matches!(self.tag, Tag::Integer | Tag::Float).then(|| self.parts[0])
    }

    /// One of the strings whose ends are the words.
    #[inline]
    pub(crate) fn string(self, index: usize) -> &'a [u8] {
        let start = index.checked_sub(1).map_or(0, |before| self.words[before]);
        &self.bytes[start as usize..self.words[index] as usize]
    }

    pub(crate) fn strings(self) -> impl ExactSizeIterator<Item = &'a [u8]> + Clone {
        (0..self.words.len()).map(move |index| self.string(index))
    }
}

/// The words and bytes that [`Node::strings`] reads.
pub(crate) fn join_strings<S: AsRef<[u8]>>(
    strings: impl IntoIterator<Item = S>,
) -> (SmallVec<[i64; 16]>, SmallVec<[u8; 256]>) {
    let (mut ends, mut bytes) = (SmallVec::new(), SmallVec::new());
    for string in strings {
        bytes.extend_from_slice(string.as_ref());
        ends.push(bytes.len() as i64);
    }
    (ends, bytes)
}
