//! A set of dialects.

use std::fmt;
use std::sync::Arc;

use hashbrown::HashMap;

use super::alias_names::ConfiguredNames;
use super::layers::Layer;
use super::{Dialect, Interpreter, OpRules};

/// The dialects that the parser, the verifier and the printer know. It is cheap to clone.
///
/// The default reads and prints the custom syntax of MLIR's core dialects, StableHLO and Triton.
/// [`with_definitions`](Self::with_definitions) adds any other dialect from data.
#[derive(Clone)]
pub struct Dialects(pub(super) Arc<Registry>);

#[derive(Clone, Default)]
pub(super) struct Registry {
    /// The latest comes first, and wins.
    pub(super) dialects: Vec<Registered>,
    /// Those that may name single values. Asking every dialect about every value is slow.
    pub(super) namers: Vec<Arc<dyn Dialect>>,
    /// By namespace. The last wins, op by op.
    pub(super) layers: HashMap<Box<[u8]>, Vec<Arc<Layer>>>,
    pub(super) interpreter: Option<&'static dyn Interpreter>,
    pub(super) alias_names: ConfiguredNames,
    /// Whether a dialect was added that is not built in.
    has_users_code: bool,
}

/// A dialect, with the answers that every one of its values needs.
#[derive(Clone)]
pub(super) struct Registered {
    namespace: Box<str>,
    /// Whether generated aliases may stand inside its bodies.
    pub(super) holds_aliases: bool,
    pub(super) hooks: Arc<dyn Dialect>,
}

impl Dialects {
    /// No dialects at all: every dialect's value stays text, and no alias names are generated.
    pub fn none() -> Self {
        Self(Arc::default())
    }

    /// Adds a dialect, in place of any that has the same namespace.
    #[must_use]
    pub fn with(mut self, dialect: impl Dialect) -> Self {
        let registry = self.registry_mut();
        registry.layers.remove(dialect.namespace().as_bytes());
        registry.has_users_code = true;
        self.register(dialect, true)
    }

    pub(super) fn registry_mut(&mut self) -> &mut Registry {
        Arc::make_mut(&mut self.0)
    }

    pub(crate) fn has_users_code(&self) -> bool {
        self.0.has_users_code
    }

    pub(crate) fn register(mut self, dialect: impl Dialect, names_values: bool) -> Self {
        let Registry { dialects, namers, .. } = self.registry_mut();
        let hooks: Arc<dyn Dialect> = Arc::new(dialect);
        dialects.retain(|other| *other.namespace != *hooks.namespace());
        namers.retain(|other| other.namespace() != hooks.namespace());
        if names_values {
            namers.insert(0, Arc::clone(&hooks));
        }
        let (namespace, holds_aliases) =
            (hooks.namespace().into(), !hooks.alias_kinds().is_empty());
        dialects.insert(0, Registered { namespace, holds_aliases, hooks });
        self
    }

    /// Lets aliases stand in the bodies of a registered dialect that has no alias names of its own.
    pub(crate) fn with_aliases_inside(mut self, namespace: &str) -> Self {
        for dialect in &mut self.registry_mut().dialects {
            dialect.holds_aliases |= *dialect.namespace == *namespace;
        }
        self
    }

    #[inline]
    pub(super) fn registered(&self, namespace: &[u8]) -> Option<&Registered> {
        // Comparing in place is faster than a call to `memcmp`, for names this short.
        let is_it = |known: &[u8]| known.len() == namespace.len() && known.iter().eq(namespace);
        self.0.dialects.iter().find(|dialect| is_it(dialect.namespace.as_bytes()))
    }

    pub(crate) fn get(&self, namespace: &[u8]) -> Option<&dyn Dialect> {
        self.registered(namespace).map(|dialect| &*dialect.hooks)
    }

    /// The dialect of an op, and the op's name within it.
    pub(crate) fn of_op<'n>(&self, full_name: &'n [u8]) -> Option<(&dyn Dialect, &'n str)> {
        let (namespace, name) = std::str::from_utf8(full_name).ok()?.split_once('.')?;
        Some((self.get(namespace.as_bytes())?, name))
    }

    /// The properties that an op has by its rules in Rust, rather than by a definition.
    pub(crate) fn listed_properties(&self, full_name: &[u8]) -> &'static [&'static str] {
        match full_name == crate::ir::MODULE_OP.as_bytes() {
            true => crate::ir::MODULE_PROPERTIES,
            false => self.op_rules(full_name).map_or(&[], |rules| rules.properties),
        }
    }

    pub(crate) fn op_rules(&self, full_name: &[u8]) -> Option<OpRules> {
        self.of_op(full_name).and_then(|(dialect, name)| dialect.op_rules(name))
    }
}

impl fmt::Debug for Dialects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.0.dialects.iter().map(|dialect| &dialect.namespace)).finish()
    }
}
