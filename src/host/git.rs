//! Asking Git about the files of a work tree.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use bstr::ByteSlice;

use crate::Error;

/// The top of the work tree that holds the absolute `path`, if one does.
pub(crate) fn work_tree_of(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| is_work_tree(folder))
}

pub(crate) fn is_work_tree(folder: &Path) -> bool {
    folder.join(".git").exists()
}

/// Whether this is an old version of a file, which Git has put in a folder of its own for a `textconv`
/// command. That command runs in the work tree, whose configuration must hold for both versions.
pub(crate) fn is_temporary_copy(path: &Path) -> bool {
    let folder = path.parent().and_then(Path::file_name);
    folder.is_some_and(|name| name.as_encoded_bytes().starts_with(b"git-blob-"))
}

/// A Git command that runs in `folder`, and finds its repository from there.
pub(crate) fn command(folder: &Path) -> Command {
    let mut git = Command::new("git");
    // A file monitor is a program that the repository's own configuration names.
    git.current_dir(folder).args(["-c", "core.fsmonitor=false", "--no-optional-locks"]);
    // A hook is given these for the top of one repository, and they mislead anywhere else.
    for variable in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"] {
        git.env_remove(variable);
    }
    git
}

/// What the command prints, or else the first line of its complaint.
pub(crate) fn output(command: &mut Command) -> Result<Vec<u8>, Error> {
    let output = command.stdin(Stdio::null()).output();
    let output = output.map_err(|error| Error::new(format!("cannot run `git`: {error}")))?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    let complaint = output.stderr.lines().next().unwrap_or_default();
    Err(Error::new(format!("`git` failed: {}", complaint.as_bstr())))
}

/// The entries of a listing that was made with `-z`.
pub(crate) fn entries(listing: &[u8]) -> impl Iterator<Item = &[u8]> {
    listing.split(|&byte| byte == 0).filter(|entry| !entry.is_empty())
}

pub(crate) fn path(entry: &[u8]) -> PathBuf {
    entry.to_path_lossy().into_owned()
}
