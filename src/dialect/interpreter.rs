//! What definitions need of the layers above them: an interpreter, and the Rust that they may name.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::infer::Transform;

use super::{Definition, Dialects, Reader, Writer};
use crate::ir::spelling::{self, Numbering, Style};
use crate::ir::store::Id;
use crate::ir::{Module, Op, OpName, Value};
use crate::syntax::Error;

/// Follows definitions. It runs the parser's rules, and the parser runs it, so it is reached
/// through this trait. `custom` has the one implementation.
pub(crate) trait Interpreter: Sync {
    /// Reads from just after the op's name, and makes an op that is in no block yet.
    fn read_op(
        &self,
        definition: &Definition,
        reader: &mut Reader<'_>,
        name: OpName,
    ) -> Result<Op, Error>;

    /// Writes from just after the name. `None` says that it would not read back as the same op.
    fn write_op(&self, definition: &Definition, op: Op, writer: &mut Writer<'_>) -> Option<()>;

    /// Makes the value of a constant in a module.
    fn make(
        &self,
        constant: &Constant,
        module: &mut Module,
        dialects: &Dialects,
    ) -> Result<Id, Error>;

    /// The forms in Rust that have this name.
    fn forms(&self, name: &str) -> Vec<NativeForm>;

    fn transforms(&self) -> &'static [&'static Transform];

    fn namers(&self) -> &'static [&'static Namer];
}

/// Suggests names that depend on more than the op's name, such as `%c42`.
pub(crate) struct Namer {
    pub(crate) name: &'static str,
    pub(crate) name_values: NameValues,
}

/// Passes each value that it has a name for to the callback.
type NameValues = fn(Op, &Module, &mut dyn FnMut(Value, &str));

/// A type or attribute that a definition spells out, such as a default value.
#[derive(Clone, Debug)]
pub(crate) struct Constant {
    text: Box<str>,
    is_type: bool,
    key: usize,
}

impl Constant {
    pub(crate) fn ty(text: &str) -> Self {
        Self::new(text, true)
    }

    pub(crate) fn attribute(text: &str) -> Self {
        Self::new(text, false)
    }

    fn new(text: &str, is_type: bool) -> Self {
        static KEYS: AtomicUsize = AtomicUsize::new(0);
        Self { text: text.into(), is_type, key: KEYS.fetch_add(1, Ordering::Relaxed) }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn is_type(&self) -> bool {
        self.is_type
    }

    /// Whether `id` is the value that it spells.
    pub(crate) fn spells(&self, id: Id, module: &Module) -> bool {
        let (nodes, text) = (module.nodes(), self.text.as_bytes());
        let spelled = spelling::expand(nodes, Numbering::Serial, id, Style::Full, text.len());
        spelled.complete && spelled.text == text && nodes.tag(id).is_type() == self.is_type
    }

    /// Tells it from every other constant, so that what it is in a module can be remembered.
    pub(crate) fn key(&self) -> usize {
        self.key
    }
}

pub(crate) struct NativeForm {
    pub(crate) number: usize,
    pub(crate) takes: &'static [Takes],
}

/// What one argument of a form or a transform is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Takes {
    Operands,
    /// `type(...)` of operands or results.
    Types,
    /// Operands, whose types the form gives too.
    TypedOperands,
    Results,
    Property,
    Regions,
    Successors,
    Text,
}
