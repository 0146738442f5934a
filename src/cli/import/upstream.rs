//! MLIR's own dialects, as TableGen finds their `.td` files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;

use super::sources::Sources;
use crate::Dialects;

pub(super) struct Upstream {
    sources: Sources,
    /// The file, the TableGen record and the name of each dialect.
    dialects: Vec<(PathBuf, String, String)>,
}

impl Upstream {
    pub(super) fn under(folder: &Path) -> Option<Self> {
        let sources = Sources::find(&[folder.into()]).ok()?;
        let defined = sources.files().filter_map(|file| {
            let text = std::fs::read(file).ok()?;
            dialect_in(&text.to_str_lossy())
                .map(|(record, name)| (file.clone(), record.into(), name.into()))
        });
        Some(Self { dialects: defined.collect(), sources })
    }

    pub(super) fn names(&self) -> BTreeSet<String> {
        self.dialects.iter().map(|dialect| dialect.2.clone()).collect()
    }

    /// The files that may have ops of the wanted dialects that are not built in, and those
    /// dialects' names. `is_wanted` gets a record and a name.
    pub(super) fn select(
        mut self,
        is_wanted: impl Fn(&str, &str) -> bool,
    ) -> (Sources, BTreeSet<String>) {
        let built_in = Dialects::default();
        self.dialects.retain(|(_, record, name)| {
            is_wanted(record, name) && !built_in.has_definitions(name.as_bytes())
        });
        self.sources
            .keep_includers_of(&self.dialects.iter().map(|dialect| dialect.0.clone()).collect());
        let names = self.names();
        (self.sources, names)
    }
}

/// The record and the name in `def Record : Dialect { let name = "name"`.
fn dialect_in(text: &str) -> Option<(&str, &str)> {
    let (before, body) = text.split_once(": Dialect {")?;
    let name = body.split_once("let name = \"")?.1.split_once('"')?.0;
    Some((before.split_whitespace().next_back()?, name))
}
