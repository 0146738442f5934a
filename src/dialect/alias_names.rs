//! The name that a value's alias gets: from configuration, or else from a dialect.

use std::borrow::Cow;

use super::Dialects;
use crate::ir::spelling::{self, Numbering, Style};
use crate::ir::store::{Id, Nodes};
use crate::ir::{Attribute, DialectValue, Module, Type};
use crate::syntax::{Error, quote, scan};

/// In each list the latest comes first, and wins.
#[derive(Clone, Default)]
pub(super) struct ConfiguredNames {
    /// Namespace, mnemonic and alias name.
    of_kinds: Vec<[String; 3]>,
    /// A value's spelling and its alias name.
    of_values: Vec<[String; 2]>,
}

impl ConfiguredNames {
    /// `id` is a dialect's value.
    fn of(&self, nodes: &Nodes, id: Id) -> Option<&str> {
        let is_value = |[spelled, _]: &&[String; 2]| {
            let expansion =
                spelling::expand(nodes, Numbering::Serial, id, Style::Full, spelled.len());
            expansion.complete && expansion.text == spelled.as_bytes()
        };
        let is_kind = |[namespace, mnemonic, _]: &&[String; 3]| {
            let value = DialectValue::new(nodes, id);
            value.namespace() == namespace && value.mnemonic() == mnemonic
        };
        let of_value = self.of_values.iter().find(is_value).map(|[_, name]| &**name);
        of_value.or_else(|| self.of_kinds.iter().find(is_kind).map(|[.., name]| &**name))
    }
}

impl Dialects {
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
        let names = &mut self.registry_mut().alias_names;
        match key.split_once('.') {
            _ if key.starts_with(['#', '!']) => {
                names.of_values.insert(0, [key, name].map(String::from))
            }
            Some((namespace, mnemonic))
                if scan::is_word(key.as_bytes()) && !mnemonic.is_empty() =>
            {
                names.of_kinds.insert(0, [namespace, mnemonic, name].map(String::from));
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

    /// Whether generated aliases may stand inside this dialect's bodies.
    pub(crate) fn supplies_alias_names(&self, namespace: &[u8]) -> bool {
        self.registered(namespace).is_some_and(|dialect| dialect.holds_aliases)
            || self.0.alias_names.of_kinds.iter().any(|kind| kind[0].as_bytes() == namespace)
    }

    pub(crate) fn alias_name(&self, module: &Module, id: Id) -> Option<Cow<'_, str>> {
        let (nodes, tag) = (module.nodes(), module.nodes().tag(id));
        if tag.is_dialect()
            && let Some(name) = self.0.alias_names.of(nodes, id)
        {
            return Some(name.into());
        }
        let for_this_value = self.0.namers.iter().find_map(|dialect| match tag.is_type() {
            true => dialect.type_alias(Type(id), module),
            false => dialect.attribute_alias(Attribute(id), module),
        });
        for_this_value.or_else(|| {
            let value = tag.is_dialect().then(|| DialectValue::new(nodes, id))?;
            let (kinds, mnemonic) = (self.get(value.namespace())?.alias_kinds(), value.mnemonic());
            Some(kinds.iter().find(|kind| kind.0 == mnemonic)?.1.into())
        })
    }
}
