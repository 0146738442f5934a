//! `--dialects` and the `dialects` key: op definitions from files.

use std::path::{Path, PathBuf};

use clap::Args;

use super::write::Seal;
use super::{Input, Origin};
use crate::{Dialects, Error};

/// It tells a file that an import wrote from one that was edited.
pub(crate) const SEAL: Seal = Seal::LastLine("//", "");

#[derive(Args, Clone, Default)]
pub(crate) struct DialectFiles {
    /// Read op definitions from this file, as `mlir-text import` writes it; may be repeated
    #[arg(
        id = "dialects",
        long = "dialects",
        value_name = "FILE",
        global = true,
        display_order = 99
    )]
    paths: Vec<PathBuf>,
}

impl DialectFiles {
    /// A later file wins over an earlier one, and over `dialects`.
    pub(crate) fn add_to(&self, dialects: Dialects) -> Result<Dialects, Error> {
        self.paths.iter().try_fold(dialects, |dialects, path| add(dialects, path))
    }
}

pub(crate) fn add(dialects: Dialects, path: &Path) -> Result<Dialects, Error> {
    let file = Input { path: Some(path.to_owned()), origin: Origin::Named };
    let added = file.read().and_then(|text| match SEAL.is_unbroken(path, &text) {
        Some(true) => dialects.with_imported_file(&text),
        _ => dialects.with_definitions(text),
    });
    added.map_err(|error| error.with_file_name(file.name()))
}
