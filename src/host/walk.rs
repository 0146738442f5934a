//! Finding the files under a directory.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use ignore::{DirEntry, WalkBuilder, WalkState};

use super::{Input, Origin, git};
use crate::syntax::Order;

/// The `*.mlir` files under `root` that Git does not ignore, sorted.
pub(super) fn walk(root: &Path) -> Vec<Input> {
    let (mut inputs, mut roots) = (Vec::new(), vec![root.to_owned()]);
    while let Some(root) = roots.pop() {
        for found in search(&root) {
            match found {
                WalkedEntry::Input(input) => inputs.push(input),
                WalkedEntry::Repository(folder) => roots.push(folder),
            }
        }
    }
    inputs.order_by(|a, b| a.path.cmp(&b.path));
    inputs
}

/// Every file under `root` and behind its links, whatever its name and whatever Git ignores, sorted.
pub(crate) fn walk_all(root: &Path) -> Vec<Input> {
    let mut walker = WalkBuilder::new(root);
    walker.standard_filters(false).follow_links(true).sort_by_file_name(Ord::cmp);
    let input = |entry: Result<DirEntry, ignore::Error>| match entry {
        Ok(entry) if !entry.file_type()?.is_file() => None,
        Ok(entry) => Some(Input { path: Some(entry.into_path()), origin: Origin::Walked }),
        Err(error) => Some(unreadable(root, error)),
    };
    walker.filter_entry(|entry| entry.file_name() != ".git").build().filter_map(input).collect()
}

enum WalkedEntry {
    Input(Input),
    /// It ignores files by rules of its own, so it needs a search of its own.
    Repository(PathBuf),
}

fn search(root: &Path) -> Vec<WalkedEntry> {
    let all = Mutex::new(Vec::new());
    walker(root).build_parallel().run(|| {
        Box::new(|entry| {
            let (found, next) = match entry {
                Ok(entry) if is_inner_repository(&entry) => {
                    (WalkedEntry::Repository(entry.into_path()), WalkState::Skip)
                }
                Ok(entry) if is_mlir_file(&entry) => {
                    let input = Input { path: Some(entry.into_path()), origin: Origin::Walked };
                    (WalkedEntry::Input(input), WalkState::Continue)
                }
                Err(error) if error.is_io() => {
                    (WalkedEntry::Input(unreadable(root, error)), WalkState::Continue)
                }
                // Any other error is a faulty pattern, which Git would pass over too.
                _ => return WalkState::Continue,
            };
            all.lock().map(|mut all| all.push(found)).map_or(WalkState::Quit, |()| next)
        })
    });
    all.into_inner().unwrap_or_default()
}

/// Only Git knows which files are tracked, and so not ignored whatever the patterns say. Where it
/// cannot be asked, the `.gitignore` files are read here.
fn walker(root: &Path) -> WalkBuilder {
    let in_repository = root.canonicalize().is_ok_and(|root| git::work_tree_of(&root).is_some());
    let mut walker = WalkBuilder::new(root);
    let ignored = in_repository.then(|| ignored_by_git(root)).flatten();
    match ignored {
        Some(_) => walker.standard_filters(false),
        None => walker.ignore(false).hidden(!in_repository).require_git(in_repository),
    };
    let ignored = ignored.unwrap_or_default();
    walker.filter_entry(move |it| it.file_name() != ".git" && !ignored.contains(it.path()));
    walker
}

fn ignored_by_git(root: &Path) -> Option<HashSet<PathBuf>> {
    let arguments =
        ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
    let listing = git::output(git::command(root).args(arguments)).ok()?;
    Some(git::entries(&listing).map(|entry| root.join(git::path(entry))).collect())
}

fn is_inner_repository(entry: &DirEntry) -> bool {
    entry.depth() > 0
        && entry.file_type().is_some_and(|kind| kind.is_dir())
        && git::is_work_tree(entry.path())
}

fn is_mlir_file(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_file())
        && entry.path().extension().is_some_and(|extension| extension == "mlir")
}

fn unreadable(path: &Path, error: ignore::Error) -> Input {
    match error {
        ignore::Error::WithPath { path, err } => unreadable(&path, *err),
        ignore::Error::WithDepth { err, .. } => unreadable(path, *err),
        _ => Input { path: Some(path.to_owned()), origin: Origin::Unreadable(error.to_string()) },
    }
}
