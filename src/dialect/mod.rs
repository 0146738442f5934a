//! Teaching the parser, the verifier and the printer about a dialect.
//!
//! No dialect is needed to read generic MLIR: an unknown dialect's types and attributes are kept as
//! text. A [`Dialect`] adds checks, one spelling for each value, alias names and custom op syntax.

mod alias_names;
pub(crate) mod definition;
pub(crate) mod enumeration;
pub(crate) mod file;
mod fit;
pub(crate) mod format;
#[cfg(feature = "cli")]
mod imported;
pub(crate) mod infer;
pub(crate) mod interpreter;
mod layers;
pub(crate) mod opening;
mod registry;
pub(crate) mod respelling;
mod roles;
mod rules;
mod symbol_uses;
mod symbols;
pub(crate) mod value;
mod writer;

use std::borrow::Cow;

pub(crate) use definition::{Definition, PropertyKind, Support};
pub(crate) use infer::Transform;
pub(crate) use interpreter::{Constant, Interpreter, Namer};
pub use registry::Dialects;
pub(crate) use roles::{OpRole, OpRoles};
pub use rules::OpRules;
pub use symbols::Symbols;
pub(crate) use symbols::symbol_name;
pub use value::Parameter;
pub use writer::Writer;
pub(crate) use writer::{Piece, Recording, RegionStyle, Upcoming, ValueNaming};

// The reader runs the parser's own rules, so it is defined beside them.
pub(crate) use crate::parse::AffineOperands;
pub use crate::parse::{Argument, Mark, Reader, ValueName};
// The built-in dialects sit above this interface, but this is the path that users know.
pub use crate::custom::native::llvm;

use crate::ir::{Attribute, Module, Op, OpSpec, Type};
use crate::syntax::Error;

/// What a dialect knows. Only [`namespace`](Self::namespace) is required.
///
/// Names passed to these methods lack the namespace: `ptr` for `!tt.ptr`, `call` for `func.call`.
#[allow(unused_variables)]
pub trait Dialect: Send + Sync + 'static {
    /// The name before the dot, such as `func`.
    fn namespace(&self) -> &str;

    /// Reads a type, and makes it with [`Module::dialect_type`] in its canonical spelling.
    ///
    /// `mnemonic` is the word that starts the body, or empty if there is none, and the reader is
    /// just past it. `Ok(None)` keeps the type as it was written.
    fn parse_type(&self, mnemonic: &str, reader: &mut Reader<'_>) -> Result<Option<Type>, Error> {
        Ok(None)
    }

    /// As [`parse_type`](Self::parse_type), for an attribute. A `: type` after it is read for you.
    fn parse_attribute(
        &self,
        mnemonic: &str,
        reader: &mut Reader<'_>,
    ) -> Result<Option<Attribute>, Error> {
        Ok(None)
    }

    /// Reads an op's custom syntax, from just after its name up to its `loc(...)`.
    ///
    /// `Ok(None)` says that the dialect has no custom syntax for this op.
    fn parse_op(&self, name: &str, reader: &mut Reader<'_>) -> Result<Option<OpSpec>, Error> {
        Ok(None)
    }

    /// Writes an op's custom syntax, from just after its name up to its `loc(...)`, for
    /// [`Printer::custom`](crate::Printer::custom).
    ///
    /// Return `true` only if [`parse_op`](Self::parse_op) would read the text back as this same op.
    /// With `false`, whatever was written is dropped, and the op prints in generic form.
    fn print_op(&self, name: &str, op: Op, writer: &mut Writer<'_>) -> bool {
        false
    }

    /// The structure of an op, or `None` for an op that the dialect does not know.
    fn op_rules(&self, name: &str) -> Option<OpRules> {
        None
    }

    /// Checks an op of this dialect. It has passed its [`OpRules`], as have the ops inside it.
    ///
    /// The op's name is put before your message, so write it like `needs a constant shape`. The
    /// error points at the op, unless it was made by [`Op::error`] on another.
    fn verify_op(
        &self,
        name: &str,
        op: Op,
        module: &Module,
        symbols: &Symbols<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }

    /// Alias names by kind, as pairs of a mnemonic and a name. With `("layout", "tile")`, the
    /// dialect's layouts print as `#tile`, `#tile1` and so on.
    ///
    /// A dialect that has any also gets alias references inside its bodies.
    fn alias_kinds(&self) -> &[(&str, &str)] {
        &[]
    }

    /// An alias name for one attribute, of any dialect. It wins over a name by kind.
    ///
    /// Values given the same name get suffixes. A name is adjusted so that it cannot collide with
    /// those: `tile4` becomes `tile4_`.
    fn attribute_alias(&self, attribute: Attribute, module: &Module) -> Option<Cow<'_, str>> {
        None
    }

    /// As [`attribute_alias`](Self::attribute_alias), for a type.
    fn type_alias(&self, ty: Type, module: &Module) -> Option<Cow<'_, str>> {
        None
    }
}
