//! The definitions in a set of dialects. Each file adds a layer over those before it.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use bstr::BStr;
use hashbrown::HashMap;

use super::definition::Arity;
use super::enumeration::Enumeration;
use super::format::USUAL_RELEASE;
use super::value::ValueDefinition;
use super::{Definition, Dialects, Interpreter, OpRole, OpRoles, Support, file};
use crate::ir::store::Tag;
use crate::syntax::{Error, Order};

/// What one file says about one dialect.
#[derive(Default)]
pub(super) struct DialectEntries {
    pub(super) ops: HashMap<Box<str>, Arc<Definition>>,
    pub(super) enums: HashMap<Box<str>, Arc<Enumeration>>,
    /// The attributes and the types, by their mnemonics.
    pub(super) values: [HashMap<Box<str>, Arc<ValueDefinition>>; 2],
    pub(super) forms: Vec<Arc<file::NamedForm>>,
    /// The dialects whose forms its ops may use too.
    pub(super) uses: Vec<Box<str>>,
    /// The roles that every op of the dialect has, with a definition or without.
    pub(super) roles: OpRoles,
    /// Whether it is another dialect than the one that earlier files have under its name.
    pub(super) replaces: bool,
    /// Its namespace in C++, which tells it from another dialect of the same name.
    pub(super) cpp_namespace: Option<Box<str>>,
}

pub(super) struct Layer {
    namespace: Box<str>,
    definitions: OnceLock<DialectEntries>,
    /// A file that is known to load, and the dialects that it may refer to. It is loaded when its
    /// dialect is first met, so that a small input starts fast.
    waiting: Option<(Cow<'static, str>, Dialects)>,
}

impl Layer {
    fn is_built_in(&self) -> bool {
        matches!(self.waiting, Some((Cow::Borrowed(_), _)))
    }

    fn definitions(&self) -> &DialectEntries {
        self.definitions.get_or_init(|| {
            let (text, earlier) = self.waiting.as_ref().expect("any other layer is loaded");
            let loaded = file::load(text.as_bytes(), earlier);
            debug_assert!(loaded.is_ok() || matches!(text, Cow::Owned(_)), "{:?}", loaded.err());
            let mut loaded = loaded.unwrap_or_default().into_iter();
            loaded.find(|dialect| dialect.0 == self.namespace).unwrap_or_default().1
        })
    }
}

impl Dialects {
    /// Adds a built-in file's definitions for one dialect.
    pub(crate) fn with_built_in_file(self, namespace: &str, text: &'static str) -> Self {
        self.clone().with_waiting_layer(namespace, text.into(), self)
    }

    /// Drops the built-in definitions of some dialects, unless a later file adds to them.
    #[cfg(feature = "cli")]
    pub(crate) fn without_built_in(mut self, is_dropped: impl Fn(&str) -> bool) -> Self {
        self.registry_mut().layers.retain(|_, layers| match &layers[..] {
            [only] if only.is_built_in() => !is_dropped(&only.namespace),
            _ => true,
        });
        self
    }

    pub(super) fn with_waiting_layer(
        mut self,
        namespace: &str,
        text: Cow<'static, str>,
        earlier: Self,
    ) -> Self {
        let layer = Layer {
            namespace: namespace.into(),
            definitions: OnceLock::new(),
            waiting: Some((text, earlier)),
        };
        self.registry_mut()
            .layers
            .entry_ref(namespace.as_bytes())
            .or_default()
            .push(Arc::new(layer));
        self
    }

    pub(crate) fn with_file(mut self, text: &[u8]) -> Result<Self, Error> {
        for (namespace, definitions) in file::load(text, &self)? {
            let layers = self.registry_mut().layers.entry_ref(namespace.as_bytes()).or_default();
            if definitions.replaces {
                layers.clear();
            }
            let definitions = OnceLock::from(definitions);
            layers.push(Arc::new(Layer { namespace, definitions, waiting: None }));
        }
        Ok(self)
    }

    pub(crate) fn with_interpreter(mut self, interpreter: &'static dyn Interpreter) -> Self {
        self.registry_mut().interpreter = Some(interpreter);
        self
    }

    pub(crate) fn interpreter(&self) -> &'static dyn Interpreter {
        self.0.interpreter.expect("it is set before any definition is added")
    }

    /// What each file says about a dialect, the latest first.
    pub(super) fn layers<'s, 'n>(
        &'s self,
        namespace: &'n [u8],
    ) -> impl Iterator<Item = &'s DialectEntries> + use<'s, 'n> {
        self.0.layers.get(namespace).into_iter().flatten().rev().map(|layer| layer.definitions())
    }

    /// Every definition of an op, the latest first.
    pub(crate) fn definitions<'s, 'n>(
        &'s self,
        full_name: &'n [u8],
    ) -> impl Iterator<Item = &'s Arc<Definition>> + use<'s, 'n> {
        let (namespace, name) = split_name(full_name);
        self.layers(namespace.as_bytes()).filter_map(move |layer| layer.ops.get(name))
    }

    /// The definition that counts: the latest that can read the op, or else the latest.
    pub(super) fn newest_definition(&self, full_name: &[u8]) -> Option<&Arc<Definition>> {
        self.definitions(full_name).min_by_key(|definition| definition.support != Support::Full)
    }

    /// The definition of an op in the release of MLIR that is taken where none is named.
    pub(crate) fn definition(&self, full_name: &[u8]) -> Option<&Arc<Definition>> {
        self.definition_in(full_name, USUAL_RELEASE)
    }

    pub(crate) fn definition_in(&self, full_name: &[u8], release: u32) -> Option<&Arc<Definition>> {
        let mut found = self.newest_definition(full_name)?;
        while let Some((_, earlier)) = found.earlier.as_ref().filter(|(first, _)| release < *first)
        {
            found = earlier;
        }
        Some(found)
    }

    /// The roles that definitions give an op. A stored file may predate roles, so an op that has
    /// none here may still have some.
    pub(crate) fn roles(&self, full_name: &[u8]) -> OpRoles {
        let (namespace, name) = split_name(full_name);
        self.layers(namespace.as_bytes()).fold(OpRoles::default(), |roles, layer| {
            let own = layer.ops.get(name).map(|definition| definition.roles);
            roles.union(layer.roles).union(own.unwrap_or_default())
        })
    }

    /// Only a built-in definition is sure to name all of its op's roles.
    pub(super) fn is_built_in(&self, full_name: &[u8]) -> bool {
        let (namespace, name) = split_name(full_name);
        let mut layers = self.0.layers.get(namespace.as_bytes()).into_iter().flatten();
        layers.any(|it| it.is_built_in() && it.definitions().ops.contains_key(name))
    }

    /// Whether no symbol can be found in an op's regions.
    pub(super) fn holds_no_symbols(&self, full_name: &[u8]) -> bool {
        let is_known = self.op_rules(full_name).is_some() || self.is_built_in(full_name);
        is_known && !self.roles(full_name).has(OpRole::SymbolTable)
    }

    /// How many regions, each one empty block, a terminator has that the text leaves out.
    pub(crate) fn implied_regions(&self, terminator: &[u8]) -> usize {
        let regions = self
            .definition(terminator)
            .filter(|found| found.single_block)
            .map_or(&[][..], |found| &found.regions);
        regions.iter().filter(|group| group.arity == Arity::One).count()
    }

    /// Whether any op of a dialect has a definition.
    #[cfg(feature = "cli")]
    pub(crate) fn has_definitions(&self, namespace: &[u8]) -> bool {
        self.layers(namespace).any(|layer| !layer.ops.is_empty())
    }

    /// The ops of a dialect that have a definition, without the namespace, sorted.
    pub(crate) fn op_names_of(&self, namespace: &[u8]) -> Vec<&str> {
        let names = self.layers(namespace).flat_map(|layer| layer.ops.keys());
        let mut names: Vec<&str> = names.map(|name| &**name).collect();
        names.order_by(Ord::cmp);
        names.dedup();
        names
    }

    /// The full names of the ops that have a definition, sorted.
    pub fn op_names(&self) -> Vec<String> {
        let each = self.0.layers.keys().flat_map(|namespace| {
            self.op_names_of(namespace)
                .into_iter()
                .map(move |name| format!("{}.{name}", BStr::new(namespace)))
        });
        let mut names: Vec<String> = each.collect();
        names.order_by(Ord::cmp);
        names
    }

    pub(crate) fn value_definition(
        &self,
        tag: Tag,
        namespace: &[u8],
        mnemonic: &str,
    ) -> Option<&Arc<ValueDefinition>> {
        // An import says less about a value than a built-in file, so one with a spelling wins.
        let mut all = self
            .layers(namespace)
            .filter_map(|layer| layer.values[usize::from(tag.is_type())].get(mnemonic));
        all.find(|definition| definition.layout.is_some())
    }

    /// An op's operands, results and properties, as plain text for a person to read.
    pub fn describe_op(&self, full_name: &str) -> Option<String> {
        self.definition(full_name.as_bytes()).map(|definition| definition.describe())
    }
}

fn split_name(full_name: &[u8]) -> (&str, &str) {
    std::str::from_utf8(full_name).ok().and_then(|name| name.split_once('.')).unwrap_or_default()
}
