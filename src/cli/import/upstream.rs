//! The dialects of MLIR itself that a project uses, and that are not built in.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;

use super::sources::Sources;
use crate::Dialects;

/// The files under `folder` that may have ops of the wanted dialects, and those dialects' names.
/// `is_wanted` gets the TableGen record and the name of each dialect.
pub(super) fn find(
    folder: &Path,
    is_wanted: impl Fn(&str, &str) -> bool,
) -> Option<(Sources, BTreeSet<String>)> {
    let (mut sources, built_in) = (Sources::find(&[folder.into()]).ok()?, Dialects::default());
    let (mut definers, mut names) = (BTreeSet::<PathBuf>::new(), BTreeSet::new());
    for file in sources.files() {
        let text = std::fs::read(file).ok()?;
        if let Some((record, name)) = dialect_in(&text.to_str_lossy())
            && is_wanted(record, name)
            && !built_in.has_definitions(name.as_bytes())
        {
            definers.insert(file.clone());
            names.insert(name.to_owned());
        }
    }
    sources.keep_includers_of(&definers);
    Some((sources, names))
}

/// The record and the name in `def Record : Dialect { let name = "name"`.
fn dialect_in(text: &str) -> Option<(&str, &str)> {
    let (before, body) = text.split_once(": Dialect {")?;
    let name = body.split_once("let name = \"")?.1.split_once('"')?.0;
    Some((before.split_whitespace().next_back()?, name))
}
