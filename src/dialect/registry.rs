//! A set of dialects.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use hashbrown::HashMap;

use super::layers::Layer;
use super::{Dialect, Interpreter, OpRules};
use crate::ir::spelling::{self, Numbering, Style};
use crate::ir::store::Id;
use crate::ir::{Attribute, DialectValue, Module, Type};
use crate::syntax::{Error, quote, scan};

/// The dialects that the parser, the verifier and the printer know. It is cheap to clone.
///
/// The default reads and prints the custom syntax of MLIR's core dialects, StableHLO and Triton.
/// [`with_definitions`](Self::with_definitions) adds any other dialect from data.
#[derive(Clone)]
pub struct Dialects(pub(super) Arc<Registry>);

#[derive(Clone, Default)]
pub(super) struct Registry {
    /// The latest comes first, and wins.
    dialects: Vec<Registered>,
    /// By namespace. The last wins, op by op.
    pub(super) layers: HashMap<Box<[u8]>, Vec<Arc<Layer>>>,
    pub(super) interpreter: Option<&'static dyn Interpreter>,
    /// Namespace, mnemonic and alias name, from configuration.
    kind_names: Vec<[String; 3]>,
    /// A value's spelling and its alias name, from configuration.
    value_names: Vec<[String; 2]>,
    /// Whether a dialect was added that is not built in.
    has_users_code: bool,
}

/// A dialect, with the answers that every one of its values needs.
#[derive(Clone)]
struct Registered {
    namespace: Box<str>,
    /// Whether generated aliases may stand inside its bodies.
    holds_aliases: bool,
    /// Whether it may name single values. Asking every dialect about every value is slow.
    names_values: bool,
    hooks: Arc<dyn Dialect>,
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
        let dialects = &mut self.registry_mut().dialects;
        dialects.retain(|other| *other.namespace != *dialect.namespace());
        let (namespace, holds_aliases) =
            (dialect.namespace().into(), !dialect.alias_kinds().is_empty());
        dialects.insert(
            0,
            Registered { namespace, holds_aliases, names_values, hooks: Arc::new(dialect) },
        );
        self
    }

    /// Lets aliases stand in the bodies of a registered dialect that has no alias names of its own.
    pub(crate) fn with_aliases_inside(mut self, namespace: &str) -> Self {
        for dialect in &mut self.registry_mut().dialects {
            dialect.holds_aliases |= *dialect.namespace == *namespace;
        }
        self
    }

    /// Supplies an alias name without code. It wins over those of dialects.
    ///
    /// `key` is a kind of type or attribute, such as `my.layout`; or one value, with its `#` or `!`,
    /// spelled as it prints when every alias is written out: `#my.layout<rows>`.
    ///
    /// # Errors
    /// If the key is neither, or if the name is not letters, digits and `_`, starting with no digit.
    pub fn with_alias_name(mut self, key: &str, name: &str) -> Result<Self, Error> {
        if !scan::is_word(name.as_bytes()) || name.contains(['.', '$']) {
            return Err(Error::new(format!("{} is not a valid alias name", quote(name)))
                .with_help("use letters, digits and `_`, without `#` or `!`"));
        }
        let registry = self.registry_mut();
        match key.split_once('.') {
            _ if key.starts_with(['#', '!']) => {
                registry.value_names.insert(0, [key, name].map(String::from))
            }
            Some((namespace, mnemonic))
                if scan::is_word(key.as_bytes()) && !mnemonic.is_empty() =>
            {
                registry.kind_names.insert(0, [namespace, mnemonic, name].map(String::from));
            }
            _ => {
                return Err(Error::new(format!("{} is neither a kind nor a value", quote(key)))
                    .with_help(
                        "write a kind as `my.layout`, and one value as `#my.layout<rows>`",
                    ));
            }
        }
        Ok(self)
    }

    #[inline]
    fn registered(&self, namespace: &[u8]) -> Option<&Registered> {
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

    /// Whether generated aliases may stand inside this dialect's bodies.
    pub(crate) fn supplies_alias_names(&self, namespace: &[u8]) -> bool {
        self.registered(namespace).is_some_and(|dialect| dialect.holds_aliases)
            || self.0.kind_names.iter().any(|kind| kind[0].as_bytes() == namespace)
    }

    pub(crate) fn alias_name(&self, module: &Module, id: Id) -> Option<Cow<'_, str>> {
        let nodes = module.nodes();
        let tag = nodes.tag(id);
        let value = tag.is_dialect().then(|| DialectValue::new(nodes, id));
        let kind = value.map(|value| (value.namespace(), value.mnemonic()));
        let configured_value =
            self.0.value_names.iter().filter(|_| value.is_some()).find(|[spelled, _]| {
                let expansion =
                    spelling::expand(nodes, Numbering::Serial, id, Style::Full, spelled.len());
                expansion.complete && expansion.text == spelled.as_bytes()
            });
        let configured_kind = || {
            self.0.kind_names.iter().find(|[namespace, mnemonic, _]| {
                kind.is_some_and(|kind| kind.0 == namespace && kind.1 == mnemonic)
            })
        };
        if let Some(name) =
            configured_value.map(|entry| &entry[1]).or_else(|| Some(&configured_kind()?[2]))
        {
            return Some(name.into());
        }
        let mut dialects = self.0.dialects.iter().filter(|it| it.names_values).map(|it| &it.hooks);
        let for_this_value = dialects.find_map(|dialect| match tag.is_type() {
            true => dialect.type_alias(Type(id), module),
            false => dialect.attribute_alias(Attribute(id), module),
        });
        for_this_value.or_else(|| {
            let (namespace, mnemonic) = kind?;
            Some(
                self.get(namespace)?.alias_kinds().iter().find(|kind| kind.0 == mnemonic)?.1.into(),
            )
        })
    }
}

impl fmt::Debug for Dialects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.0.dialects.iter().map(|dialect| &dialect.namespace)).finish()
    }
}
