//! What the parser and the printer ask of op definitions, which `ods` answers from data.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Reader, Writer};
use crate::ir::{Module, Op, OpName, Value};
use crate::syntax::Error;

/// Definitions for some or all of the ops of one dialect.
pub(crate) trait Layer: Send + Sync {
    /// `name` lacks the namespace.
    fn op(&self, name: &str) -> Option<Arc<dyn OpSyntax>>;

    fn op_names(&self) -> Vec<&str>;

    /// The definitions themselves, which a later file may refer to.
    fn data(&self) -> &dyn Any;
}

/// How well a definition knows its op's custom syntax.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Support {
    #[default]
    Full,
    /// It is the syntax that ops of its sort nearly always have.
    Assumed,
    /// It is not known, for this reason.
    Unreadable(String),
}

impl Support {
    pub(crate) fn is_readable(&self) -> bool {
        !matches!(self, Self::Unreadable(_))
    }
}

/// The custom syntax of an op.
pub(crate) trait OpSyntax: Any + Send + Sync {
    fn support(&self) -> &Support;

    /// The namespace that ops in its regions leave out.
    fn default_dialect(&self) -> &Option<Arc<str>>;

    /// Reads from just after the name, and makes an op that is in no block yet.
    fn read(&self, reader: &mut Reader<'_>, name: OpName) -> Result<Op, Error>;

    /// Writes from just after the name. `None` says that it would not read back as the same op.
    fn write(&self, op: Op, writer: &mut Writer<'_>) -> Option<()>;

    /// Whether [`name_values`](Self::name_values) may name anything.
    fn has_hints(&self) -> bool;

    /// Suggests names for the op's results, and for the arguments of its regions.
    fn name_values(&self, op: Op, module: &Module, name: &mut dyn FnMut(Value, &str));

    fn describe(&self) -> String;
}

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

    /// Tells it from every other constant, so that what it is in a module can be remembered.
    pub(crate) fn key(&self) -> usize {
        self.key
    }
}
