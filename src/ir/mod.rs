//! The IR: operations, types, attributes and locations, and how to build them.
//!
//! Everything is a small `Copy` id into the [`Module`] that made it, and is read by passing that
//! module: `op.name(&module)`. Types, attributes and locations are interned, so within one module
//! `==` on ids compares values. Names and strings are bytes, as a [`BStr`], which compares with
//! and displays as a string.
//!
//! An id is valid in the module that made it, and in later clones of that. With any other module,
//! [`Module::get`], the builder and the constructors return an error, and reading it panics.
//! A [`Ref`], such as an [`OpRef`], is an id together with its module: `op.name()`.

pub(crate) mod affine;
mod attribute;
mod body;
mod build;
pub(crate) mod compare;
pub(crate) mod elements;
pub(crate) mod float;
mod id;
mod integer;
mod location;
mod module;
mod node;
mod op;
mod refs;
pub(crate) mod resources;
mod rewrite;
pub(crate) mod spelling;
pub(crate) mod store;
mod stored;
mod types;
mod uses;
pub(crate) mod walk;

pub use affine::{AffineExpr, AffineExprKind, AffineMap, AffineOperator, AffineSet, Constraint};
pub use attribute::{Attribute, AttributeKind, Dictionary};
pub use body::{Body, BodyPart, DialectValue};
pub use bstr::BStr;
pub use build::{Builder, InsertionPoint, OpSpec};
pub use elements::Elements;
pub use float::{Float, FloatKind};
pub use integer::Integer;
pub use location::{Location, LocationKind};
pub use module::Module;
pub use op::{Block, Op, Region, Value};
pub use refs::{
    AttributeRef, BlockRef, Handle, LocationRef, OpRef, Ops, Ref, RegionRef, TypeRef, ValueRef,
};
pub use types::{Signedness, Type, TypeKind};

pub(crate) use body::Recursion;
pub(crate) use build::{Copies, Moves, NewOp, TakenOps, TakenSoFar};
pub(crate) use id::Stamp;
pub(crate) use module::{
    AliasDefinition, MODULE_OP, MODULE_PROPERTIES, OpName, SourcePlace, WrittenName,
};
pub(crate) use op::Owner;
pub(crate) use types::is_builtin_layout;
