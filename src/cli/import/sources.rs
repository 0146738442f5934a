//! The `.td` files to import, and which of them include which.
//!
//! A file that another includes is not run by itself: it may be a fragment that only works there,
//! and its definitions come with the other's anyway.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use bstr::ByteSlice;
use ignore::WalkBuilder;

use crate::Error;
use crate::host::input::unreadable;

pub(super) struct Sources {
    /// For each file, the others that it includes.
    includes: BTreeMap<PathBuf, Vec<PathBuf>>,
    waiting: BTreeSet<PathBuf>,
    /// The paths that were asked for, in full.
    given: Vec<PathBuf>,
    /// The folders from which the files name one another.
    pub(super) roots: BTreeSet<PathBuf>,
}

impl Sources {
    pub(super) fn find(paths: &[PathBuf]) -> Result<Self, Error> {
        let mut waiting = BTreeSet::new();
        for path in paths {
            path.metadata()
                .map_err(|error| unreadable(error).with_file_name(path.to_string_lossy()))?;
            // Generated `.td` files sit in build folders, which Git ignores, so nothing is skipped.
            let entries = WalkBuilder::new(path).standard_filters(false).build().flatten();
            let is_source = |file: &PathBuf| {
                file.is_file() && (file == path || file.extension().is_some_and(|it| it == "td"))
            };
            waiting.extend(entries.map(ignore::DirEntry::into_path).filter(is_source));
        }
        if waiting.is_empty() {
            return Err(Error::new("no .td files found"));
        }
        let whole: Vec<(PathBuf, &PathBuf)> = waiting
            .iter()
            .map(|file| (std::path::absolute(file).unwrap_or_default(), file))
            .collect();
        let (mut includes, mut roots) = (BTreeMap::new(), BTreeSet::new());
        for file in &waiting {
            let text = std::fs::read(file)
                .map_err(|error| unreadable(error).with_file_name(file.to_string_lossy()))?;
            let resolve = |name: PathBuf| {
                let beside = file.with_file_name(&name);
                // Where several files could be meant, none is taken to be included.
                let by_suffix = || {
                    let found =
                        crate::custom::only(whole.iter().filter(|it| it.0.ends_with(&name)))?;
                    roots.extend(found.0.ancestors().nth(name.iter().count()).map(Path::to_owned));
                    Some(found.1.clone())
                };
                waiting
                    .contains(&beside)
                    .then_some(beside)
                    .or_else(by_suffix)
                    .filter(|found| found != file)
            };
            includes.insert(file.clone(), included_names(&text).filter_map(resolve).collect());
        }
        let given = paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
        Ok(Self { includes, waiting, given, roots })
    }

    /// Takes the waiting files that no other waiting file includes, or all if they form a circle.
    pub(super) fn take_outermost(&mut self) -> Vec<PathBuf> {
        let inner: BTreeSet<&PathBuf> =
            self.waiting.iter().flat_map(|file| &self.includes[file]).collect();
        let mut outermost: Vec<PathBuf> =
            self.waiting.iter().filter(|file| !inner.contains(file)).cloned().collect();
        if outermost.is_empty() {
            outermost.extend(self.waiting.iter().cloned());
        }
        outermost.iter().for_each(|file| _ = self.waiting.remove(file));
        outermost
    }

    /// Notes that a file was read, with all that it includes.
    pub(super) fn cover(&mut self, file: &Path) {
        let (mut pending, mut seen) = (vec![file], BTreeSet::new());
        while let Some(file) = pending.pop() {
            self.waiting.remove(file);
            pending.extend(
                self.includes[file].iter().map(PathBuf::as_path).filter(|&it| seen.insert(it)),
            );
        }
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.includes.keys()
    }

    /// Whether every `.td` file of a folder is among them.
    pub(super) fn has_all_under(&self, folder: &Path) -> bool {
        self.given
            .iter()
            .any(|path| folder.canonicalize().is_ok_and(|folder| folder.starts_with(path)))
    }

    /// Leaves waiting only these files, and those that include one of them, however indirectly.
    pub(super) fn keep_includers_of(&mut self, files: &BTreeSet<PathBuf>) {
        self.waiting = files.clone();
        let next = |kept: &BTreeSet<PathBuf>| {
            let mut others = self.includes.iter().filter(|(file, _)| !kept.contains(*file));
            others
                .find(|(_, included)| included.iter().any(|it| kept.contains(it)))
                .map(|(file, _)| file.clone())
        };
        while let Some(file) = next(&self.waiting) {
            self.waiting.insert(file);
        }
    }

    /// Whether a file's text looks as if it defined ops, and not only patterns or passes.
    pub(super) fn defines_ops(file: &Path) -> bool {
        let text = std::fs::read(file).unwrap_or_default();
        let is_op = |line: &[u8]| {
            line.starts_with(b"def ")
                && line.split_once_str(":").is_some_and(|(_, class)| class.contains_str("Op<"))
        };
        text.lines()
            .any(|line| is_op(line) || line.trim_ascii_start().starts_with(b"let arguments"))
    }

    pub(super) fn is_included(&self, file: &PathBuf) -> bool {
        self.includes.values().any(|included| included.contains(file))
    }
}

fn included_names(text: &[u8]) -> impl Iterator<Item = PathBuf> {
    text.lines().filter_map(|line| {
        let name = line
            .trim_ascii_start()
            .strip_prefix(b"include")?
            .trim_ascii_start()
            .strip_prefix(b"\"")?;
        let name = name.split_once_str(b"\"")?.0.to_path().ok()?;
        Some(name.components().filter(|part| matches!(part, Component::Normal(_))).collect())
    })
}
