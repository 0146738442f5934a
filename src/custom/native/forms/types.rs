//! Ways in which one type follows from another, for the `type` field of a definition.

use crate::custom::Takes;
use crate::custom::{Given, Inferred, Maker, Transform};
use crate::ir::store::{Node, Tag};
use crate::ir::{Attribute, Module, Signedness, Type, TypeKind};
use crate::parse::Parser;
use crate::syntax::body;

/// An op may have a result for each element of a vector, but not of one that fills the memory.
const MOST_RESULTS: i64 = 1 << 16;

pub(super) const TRANSFORMS: &[Transform] = &[
    Transform {
        name: "same",
        takes: &[Takes::Types],
        apply: |_, given| given.ty(0).map(Inferred::Each),
    },
    Transform {
        name: "list",
        takes: &[Takes::Types],
        apply: |_, given| Some(Inferred::List(given.types[0].to_vec())),
    },
    Transform { name: "type-of", takes: &[Takes::Property], apply: type_of_attribute },
    Transform {
        name: "element",
        takes: &[Takes::Types],
        apply: |maker, given| element(maker, given.ty(0)?).map(Inferred::Each),
    },
    Transform {
        name: "element-or-self",
        takes: &[Takes::Types],
        apply: |maker, given| {
            let ty = given.ty(0).filter(|&ty| !may_be_shaped(ty, maker.module()))?;
            Some(Inferred::Each(ty.element_type(maker.module()).unwrap_or(ty)))
        },
    },
    Transform { name: "first-parameter", takes: &[Takes::Types], apply: first_parameter },
    Transform { name: "every-element", takes: &[Takes::Types], apply: every_element },
    Transform {
        name: "i1-shaped",
        takes: &[Takes::Types],
        apply: |maker, given| integers_shaped_like(maker, given.ty(0)?, 1),
    },
    Transform {
        name: "i32-shaped",
        takes: &[Takes::Types],
        apply: |maker, given| integers_shaped_like(maker, given.ty(0)?, 32),
    },
    Transform { name: "i1-for-each", takes: &[Takes::Types], apply: i1_for_each },
    Transform { name: "summed-width", takes: &[Takes::Types], apply: summed_width },
    Transform { name: "tensor-of", takes: &[Takes::Types], apply: tensor_of },
    Transform {
        name: "members",
        takes: &[Takes::Types],
        apply: |maker, given| match given.ty(0)?.kind(maker.module()) {
            TypeKind::Tuple(members) => Some(Inferred::List(members)),
            _ => None,
        },
    },
    Transform { name: "tensors", takes: &[Takes::Types], apply: tensors },
    Transform { name: "shuffled", takes: &[Takes::Types, Takes::Property], apply: shuffled },
    Transform {
        name: "inputs",
        takes: &[Takes::Types],
        apply: |maker, given| Some(Inferred::List(function(maker, given)?.0)),
    },
    Transform {
        name: "results",
        takes: &[Takes::Types],
        apply: |maker, given| Some(Inferred::List(function(maker, given)?.1)),
    },
];

pub(in crate::custom::native) fn integer(maker: &mut Maker<'_>, width: i64) -> Option<Type> {
    maker.make(Node::new(Tag::IntegerType).words(&[width, Signedness::Signless as i64])).map(Type)
}

/// A vector with each dimension as its size and whether it is scalable. `element` is a vector's.
pub(in crate::custom::native) fn vector(
    maker: &mut Maker<'_>,
    dimensions: &[(i64, u8)],
    element: Type,
) -> Option<Type> {
    let (sizes, flags): (Vec<i64>, Vec<u8>) = dimensions.iter().copied().unzip();
    sizes.iter().all(|&size| size > 0).then_some(())?;
    maker.make(Node::new(Tag::VectorType).parts(&[element.0]).words(&sizes).bytes(&flags)).map(Type)
}

/// What [`vector`] takes, if `ty` is one.
pub(in crate::custom::native) fn vector_parts(
    maker: &Maker<'_>,
    ty: Type,
) -> Option<(Vec<(i64, u8)>, Type)> {
    let node = maker.module().nodes().get(ty.0);
    (node.tag == Tag::VectorType).then(|| {
        (node.words.iter().copied().zip(node.bytes.iter().copied()).collect(), Type(node.element()))
    })
}

/// A tensor or vector of the same shape as `like`, or `element` itself if `like` has no shape.
pub(in crate::custom::native) fn shaped_like(
    maker: &mut Maker<'_>,
    like: Type,
    element: Type,
) -> Option<Type> {
    let node = maker.module().nodes().get(like.0);
    if !matches!(node.tag, Tag::TensorType | Tag::UnrankedTensorType | Tag::VectorType) {
        return Some(element);
    }
    let (tag, mut parts, words, bytes) =
        (node.tag, node.parts.to_vec(), node.words.to_vec(), node.bytes.to_vec());
    parts[0] = element.0;
    maker.make(Node { tag, parts: &parts, words: &words, bytes: &bytes }).map(Type)
}

fn integers_shaped_like(maker: &mut Maker<'_>, like: Type, width: i64) -> Option<Inferred> {
    if may_be_shaped(like, maker.module()) {
        return None;
    }
    let element = integer(maker, width)?;
    shaped_like(maker, like, element).map(Inferred::Each)
}

fn element(maker: &Maker<'_>, ty: Type) -> Option<Type> {
    let node = maker.module().nodes().get(ty.0);
    (node.tag == Tag::ComplexType || (Tag::TensorType..=Tag::VectorType).contains(&node.tag))
        .then(|| Type(node.element()))
}

/// `f32` for `!my.box<f32, 4>`. An unknown dialect's body is text, so that text is read.
fn first_parameter(maker: &mut Maker<'_>, given: &Given) -> Option<Inferred> {
    let outer = given.ty(0).filter(|ty| maker.module().nodes().tag(ty.0) == Tag::DialectType)?;
    let spelled = outer.to_text(maker.module()).ok()?;
    let parameter = body::first_parameter(spelled.as_bytes())?;
    let ty = match maker {
        Maker::Adds(module) => Parser::new().parse_type(module, parameter).ok(),
        Maker::Finds(module, actual) => {
            actual.filter(|ty| ty.to_text(module).is_ok_and(|it| it.as_bytes() == parameter))
        }
    };
    ty.map(Inferred::Each)
}

fn every_element(maker: &mut Maker<'_>, given: &Given) -> Option<Inferred> {
    let (dimensions, element) = vector_parts(maker, given.ty(0)?)?;
    let count = dimensions
        .iter()
        .try_fold(1i64, |count, it| count.checked_mul(it.0))
        .filter(|&it| it <= MOST_RESULTS)?;
    Some(Inferred::List(vec![element; count as usize]))
}

fn type_of_attribute(maker: &mut Maker<'_>, given: &Given) -> Option<Inferred> {
    type_of(given.properties[0]?, maker.module()).map(Inferred::Each)
}

pub(in crate::custom::native) fn type_of(value: Attribute, module: &Module) -> Option<Type> {
    let nodes = module.nodes();
    match nodes.tag(value.0) {
        Tag::DialectAttribute => crate::ir::DialectValue::new(nodes, value.0).attribute_type(),
        tag if tag.is_typed() => nodes.get(value.0).parts.first().copied().map(Type),
        _ => None,
    }
}

fn i1_for_each(maker: &mut Maker<'_>, given: &Given) -> Option<Inferred> {
    given.types[0].iter().map(|_| integer(maker, 1)).collect::<Option<_>>().map(Inferred::List)
}

fn summed_width(maker: &mut Maker<'_>, given: &Given) -> Option<Inferred> {
    /// MLIR's limit on the width of an integer.
    const WIDEST: i64 = (1 << 24) - 1;
    let width = |ty: &Type| {
        if let TypeKind::Integer { width, .. } = ty.kind(maker.module()) {
            Some(i64::from(width))
        } else {
            None
        }
    };
    let sum = given.types[0].iter().map(width).sum::<Option<i64>>().filter(|&sum| sum <= WIDEST)?;
    integer(maker, sum).map(Inferred::Each)
}

/// The tensor with the shape and the elements of a memref.
fn tensor_of(maker: &mut Maker<'_>, given: &Given) -> Option<Inferred> {
    let node = maker.module().nodes().get(given.ty(0)?.0);
    let tag = match node.tag {
        Tag::MemRefType => Tag::TensorType,
        Tag::UnrankedMemRefType => Tag::UnrankedTensorType,
        _ => return None,
    };
    let (element, sizes) = (node.element(), node.words.to_vec());
    maker.make(Node::new(tag).parts(&[element]).words(&sizes)).map(Type).map(Inferred::Each)
}

/// An op that writes to a tensor returns it, and one that writes to a buffer does not.
fn tensors(maker: &mut Maker<'_>, given: &Given) -> Option<Inferred> {
    let is_tensor = |ty: &Type| maker.module().nodes().tag(ty.0) == Tag::TensorType;
    Some(Inferred::List(given.types[0].iter().copied().filter(is_tensor).collect()))
}

/// The vector, with the length of the mask as its first dimension.
fn shuffled(maker: &mut Maker<'_>, given: &Given) -> Option<Inferred> {
    let (mut dimensions, element) = vector_parts(maker, given.ty(0)?)?;
    let length = i64::try_from(given.properties[0]?.as_elements(maker.module())?.len()).ok()?;
    match dimensions.first_mut() {
        Some(first) => first.0 = length,
        None => dimensions.push((length, 0)),
    }
    vector(maker, &dimensions, element).map(Inferred::Each)
}

fn function(maker: &Maker<'_>, given: &Given) -> Option<(Vec<Type>, Vec<Type>)> {
    match given.ty(0)?.kind(maker.module()) {
        TypeKind::Function { inputs, results } => Some((inputs, results)),
        _ => None,
    }
}

/// Whether it is a dialect's type that may have a shape and elements, which only its C++ knows.
fn may_be_shaped(ty: Type, module: &Module) -> bool {
    let TypeKind::Dialect(value) = ty.kind(module) else { return false };
    let is_scalar =
        value.mnemonic() == "ptr" || value.namespace() == "llvm" && value.mnemonic() != "vec";
    !is_scalar && value.text().contains(&b'<')
}
