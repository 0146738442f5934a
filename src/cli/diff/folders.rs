//! Which files of two folders are compared. "The same" must hold for all that may be MLIR, so here
//! links are followed, nothing is ignored, and any name will do.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::FilePair;
use crate::cli::summarize;
use crate::host::language::{is_plainly_mlir, refuse_other_language};
use crate::host::{Input, count, printable, walk_all};

/// The files with one path in both folders, unless their bytes are the same or they are not MLIR.
pub(super) fn pairs(roots: [&Path; 2]) -> Vec<FilePair> {
    let mut pairs = BTreeMap::<PathBuf, FilePair>::new();
    for (side, root) in roots.into_iter().enumerate() {
        for input in walk_all(root) {
            let inside = input.path.as_deref().and_then(|path| path.strip_prefix(root).ok());
            let inside = inside.unwrap_or(root).to_owned();
            pairs.entry(inside).or_default()[side] = Some(input);
        }
    }
    if pairs.is_empty() {
        summarize("no files found");
    }
    let mut others = Vec::new();
    pairs.retain(|path, pair| {
        // A file that cannot be read stays, so that its error is reported.
        let read = |input: &Option<Input>| input.as_ref().map(Input::read).transpose();
        let (Ok(old), Ok(new)) = (read(&pair[0]), read(&pair[1])) else { return true };
        if old.as_deref() == new.as_deref() {
            return false;
        }
        let is_binary = old.iter().chain(&new).any(|bytes| bytes.contains(&0));
        let is_other = refuse_other_language(path).is_err() || is_binary && !is_plainly_mlir(path);
        others.extend(is_other.then(|| printable(&path.to_string_lossy())));
        !is_other
    });
    if let Some(first) = others.first() {
        summarize(&format!(
            "Not compared, as they are not MLIR: {} with other bytes, such as {first}",
            count(others.len(), "file")
        ));
    }
    pairs.into_values().collect()
}
