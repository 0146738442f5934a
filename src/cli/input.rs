//! From the paths on the command line to the texts to work on.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use ignore::{DirEntry, WalkBuilder, WalkState};

use crate::Error;

pub(crate) struct Input {
    /// For standard input, the file that it stands for, if any.
    pub(crate) path: Option<PathBuf>,
    pub(crate) origin: Origin,
}

pub(crate) enum Origin {
    Stdin,
    Named,
    Walked,
    /// The walk could not read this place.
    Unreadable(String),
}

impl Input {
    pub(crate) fn name(&self) -> String {
        self.path.as_ref().map_or_else(|| "<stdin>".to_owned(), |path| path.display().to_string())
    }

    pub(crate) fn read(&self) -> Result<Vec<u8>, Error> {
        let bytes = match (&self.origin, &self.path) {
            (Origin::Unreadable(cause), _) => Err(io::Error::other(cause.as_str())),
            (Origin::Named | Origin::Walked, Some(path)) => read_file(path),
            _ => {
                let mut bytes = Vec::new();
                io::stdin().read_to_end(&mut bytes).map(|_| bytes)
            }
        };
        bytes.map_err(|error| Error::new(format!("cannot read: {error}")))
    }
}

/// Most of a large read is the kernel finding fresh memory, which two cores do side by side.
fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    #[cfg(unix)]
    if let length @ 4_000_000..1_000_000_000 = fs::metadata(path)?.len() {
        use std::os::unix::fs::FileExt;
        let (file, mut bytes) = (fs::File::open(path)?, vec![0; length as usize]);
        let (front, back) = bytes.split_at_mut(length as usize / 2);
        let (front, back) =
            super::both(|| file.read_exact_at(front, 0), || file.read_exact_at(back, length / 2));
        // A file that has changed meanwhile is read again.
        if front.and(back).is_ok() && file.metadata()?.len() == length {
            return Ok(bytes);
        }
    }
    fs::read(path)
}

/// Keeps the order of `paths`; the files of a directory come sorted. No path means standard input.
pub(crate) fn find_inputs(
    paths: &[PathBuf],
    stdin_name: Option<&Path>,
) -> Result<Vec<Input>, Error> {
    let stdin = || Input { path: stdin_name.map(Path::to_owned), origin: Origin::Stdin };
    let expand = |path: &PathBuf| match path {
        _ if path.as_os_str() == "-" => vec![stdin()],
        _ if path.is_dir() => walk(path),
        _ => vec![Input { path: Some(path.clone()), origin: Origin::Named }],
    };
    if paths.is_empty() {
        return Ok(vec![stdin()]);
    }
    if stdin_name.is_some() && paths.iter().all(|path| path.as_os_str() != "-") {
        return Err(Error::new("`--stdin-filename` is given, but standard input is not read")
            .with_help("give `-` as a path, or no path at all"));
    }
    Ok(paths.iter().flat_map(expand).collect())
}

/// Keeps the first mention of each file, whatever names it goes by.
pub(crate) fn drop_repeats(inputs: &mut Vec<Input>) {
    let mut seen = HashSet::new();
    inputs.retain(|input| {
        let file = input.path.as_ref().filter(|_| !matches!(input.origin, Origin::Stdin));
        file.and_then(|path| path.canonicalize().ok()).is_none_or(|target| seen.insert(target))
    });
}

fn walk(root: &Path) -> Vec<Input> {
    // Inside a repository, a `.gitignore` above its top must not count.
    let in_repository =
        root.canonicalize().is_ok_and(|root| root.ancestors().any(|up| up.join(".git").exists()));
    let (sender, found) = mpsc::channel();
    WalkBuilder::new(root).ignore(false).require_git(in_repository).build_parallel().run(|| {
        Box::new(|entry| {
            let input = match entry {
                Ok(entry) if !is_mlir_file(&entry) => return WalkState::Continue,
                Ok(entry) => Input { path: Some(entry.into_path()), origin: Origin::Walked },
                // A pattern that Git would pass over too.
                Err(error) if !error.is_io() => return WalkState::Continue,
                Err(error) => unreadable(root, error),
            };
            sender.send(input).map_or(WalkState::Quit, |()| WalkState::Continue)
        })
    });
    let mut inputs: Vec<Input> = found.try_iter().collect();
    inputs.sort_by(|a, b| a.path.cmp(&b.path));
    inputs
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
