//! `--since`: the lines of each file that differ from a Git revision.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use similar::DiffTag;

use super::diff;
use crate::Error;
use crate::host::{Input, Origin, folder_of, git};

/// The revision, in each repository that a path on the command line lies in.
pub(super) struct Since(HashMap<PathBuf, Repository>);

/// Paths count from the top of the work tree.
struct Repository {
    commit: String,
    tracked: HashSet<PathBuf>,
    /// The path that each changed file had at the commit; `None` for a new file.
    changed: HashMap<PathBuf, Option<PathBuf>>,
}

/// What is to be formatted.
pub(super) enum ChangedLines {
    Nothing,
    Lines(Vec<RangeInclusive<u32>>),
    Whole,
}

impl Since {
    pub(super) fn new(revision: &str, paths: &[&Path]) -> Result<Self, Error> {
        let mut repositories = HashMap::new();
        for path in paths {
            let real = real_path(path);
            let top = git::work_tree_of(&real).ok_or_else(|| {
                Error::new("`--since` needs a Git repository, and this is not in one")
                    .with_file_name(path.to_string_lossy())
            })?;
            if !repositories.contains_key(top) {
                repositories.insert(top.to_owned(), Repository::read(top, revision)?);
            }
        }
        Ok(Self(repositories))
    }

    pub(super) fn extent(&self, input: &Input, source: &[u8]) -> Result<ChangedLines, Error> {
        let real = real_path(input.path.as_deref().unwrap_or(Path::new("-")));
        let found = git::work_tree_of(&real).and_then(|top| self.0.get_key_value(top));
        // A walk has led into a submodule, which the revision is not about.
        let Some((top, repository)) = found else { return Ok(ChangedLines::Nothing) };
        let path = real.strip_prefix(top).unwrap_or(&real);
        let old_path = match repository.changed.get(path) {
            _ if !repository.tracked.contains(path) => return Ok(ChangedLines::Whole),
            Some(None) => return Ok(ChangedLines::Whole),
            Some(Some(old_path)) => old_path,
            // An editor's buffer may differ from a file that has not changed.
            None if matches!(input.origin, Origin::Stdin) => path,
            None => return Ok(ChangedLines::Nothing),
        };
        let mut object = OsString::from(format!("{}:", repository.commit));
        object.push(old_path.iter().collect::<Vec<_>>().join("/".as_ref()));
        // As a checkout would write it, or every line that a filter changes would count as edited.
        let old = git::output(git::command(top).args(["cat-file", "--filters"]).arg(object))?;
        let lines = new_lines(&old, source);
        Ok(if lines.is_empty() { ChangedLines::Nothing } else { ChangedLines::Lines(lines) })
    }
}

impl Repository {
    fn read(top: &Path, revision: &str) -> Result<Self, Error> {
        let git = |arguments: &[&str]| git::output(git::command(top).args(arguments));
        let tracked = git::entries(&git(&["ls-files", "-z"])?).map(git::path).collect();
        let resolve = |name: &str| git(&["rev-parse", "--verify", "--end-of-options", name]);
        let commit = resolve(&format!("{revision}^{{commit}}")).map_err(|_| {
            Error::new(format!("Git knows no revision `{revision}` in {}", top.display()))
                .with_help("a shallow clone, as CI makes, must fetch it first")
        })?;
        let commit = commit.trim_ascii().as_bstr().to_string();
        let listing = git(&["diff-index", "-z", "--name-status", "--find-renames", &commit, "--"])?;
        let (mut entries, mut changed) = (git::entries(&listing), HashMap::new());
        while let (Some(status), Some(path)) = (entries.next(), entries.next().map(git::path)) {
            match status[0] {
                b'R' => changed.extend(entries.next().map(|new| (git::path(new), Some(path)))),
                b'A' => _ = changed.insert(path, None),
                _ => _ = changed.insert(path.clone(), Some(path)),
            }
        }
        Ok(Self { commit, tracked, changed })
    }
}

/// The absolute path without links. The file itself need not exist.
fn real_path(path: &Path) -> PathBuf {
    let unsaved = |_| folder_of(path).join(path.file_name().unwrap_or_default());
    path.canonicalize().unwrap_or_else(unsaved)
}

/// Line endings do not count, since Git may convert them as it checks a file out.
fn new_lines(old: &[u8], new: &[u8]) -> Vec<RangeInclusive<u32>> {
    let (old, new): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
    let steps = diff::steps(&old, &new).into_iter();
    let added = steps.filter(|step| matches!(step.tag(), DiffTag::Insert | DiffTag::Replace));
    added.map(|step| step.new_range()).map(|it| it.start as u32 + 1..=it.end as u32).collect()
}
