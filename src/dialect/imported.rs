//! Adding what an import wrote, and telling it what is known already.

use super::layers::DialectEntries;
use super::{Dialects, file};
use crate::syntax::Error;

impl Dialects {
    /// As [`with_file`](Self::with_file), for a file just as an import wrote it. Each of its ops
    /// has been loaded once, so they can wait.
    pub(crate) fn with_imported_file(self, text: &[u8]) -> Result<Self, Error> {
        let Some((preamble, dialects)) = file::split_import(text) else {
            return self.with_file(text);
        };
        let earlier = self.with_file(preamble.as_bytes())?;
        Ok(dialects.into_iter().fold(earlier.clone(), |all, (namespace, ops)| {
            all.with_waiting_layer(namespace, ops.into(), earlier.clone())
        }))
    }

    /// Finds any fault that adding the file would.
    pub(crate) fn check_file(&self, text: &[u8]) -> Result<(), Error> {
        file::load(text, self).map(drop)
    }

    /// Whether each op of a file is known already with the same parts, and with more of its syntax.
    pub(crate) fn knows_better(&self, text: &[u8]) -> bool {
        let is_known = |(namespace, dialect): (Box<str>, DialectEntries)| {
            dialect.ops.iter().all(|(name, new)| {
                let name = format!("{namespace}.{name}");
                let has_releases = self
                    .newest_definition(name.as_bytes())
                    .is_some_and(|own| own.earlier.is_some());
                self.definition(name.as_bytes()).is_some_and(|own| {
                    own.has_parts_of(new) && (has_releases || own.reads_more_than(new))
                })
            })
        };
        file::load(text, self).is_ok_and(|dialects| dialects.into_iter().all(is_known))
    }

    pub(crate) fn cpp_namespace(&self, namespace: &str) -> Option<&str> {
        self.layers(namespace.as_bytes()).find_map(|layer| layer.cpp_namespace.as_deref())
    }
}
