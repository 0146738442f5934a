//! From the paths on the command line to the texts to work on.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::walk::walk;
use crate::Error;
use crate::syntax::{Chunk, check_line_ends, limits};

#[derive(Clone)]
pub(crate) struct Input {
    /// For standard input, the file that it stands for, if any.
    pub(crate) path: Option<PathBuf>,
    pub(crate) origin: Origin,
}

#[derive(Clone)]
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

    /// The whole text. One that is past the size limit is refused without being read to its end.
    pub(crate) fn read(&self) -> Result<Vec<u8>, Error> {
        let length = self.length().unwrap_or(0);
        limits::check_input_size(length)?;
        #[cfg(unix)]
        if let Some(bytes) = self.path.as_ref().and_then(|it| read_in_pieces(it, length as usize)) {
            return Ok(bytes);
        }
        let mut bytes = Vec::with_capacity(length as usize);
        self.open()?
            .take(limits::INPUT_BYTES as u64)
            .read_to_end(&mut bytes)
            .map_err(unreadable)?;
        limits::check_input_size(bytes.len() as u64)?;
        Ok(bytes)
    }

    /// As [`read`](Self::read), for a command that reports line numbers.
    pub(crate) fn read_lines(&self) -> Result<Vec<u8>, Error> {
        let text = self.read()?;
        // What is not text at all has a message of its own.
        Chunk::whole(&text).and_then(|_| check_line_ends(&text))?;
        Ok(text)
    }

    /// The text as a stream, which has no limit.
    pub(crate) fn open(&self) -> Result<Box<dyn Read + Send>, Error> {
        match (&self.origin, &self.path) {
            (Origin::Unreadable(cause), _) => Err(unreadable(io::Error::other(cause.as_str()))),
            (Origin::Named | Origin::Walked, Some(path)) => {
                Ok(Box::new(File::open(path).map_err(unreadable)?))
            }
            _ => Ok(Box::new(io::stdin())),
        }
    }

    /// The size in bytes, if the input is a regular file.
    pub(crate) fn length(&self) -> Option<u64> {
        let path = self.path.as_ref().filter(|_| !matches!(self.origin, Origin::Stdin))?;
        path.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len())
    }
}

/// Most of a large read is the kernel finding fresh memory, which goes faster on several cores.
///
/// Gives `None` for a small file, and for one that changes meanwhile.
#[cfg(unix)]
fn read_in_pieces(path: &Path, length: usize) -> Option<Vec<u8>> {
    use std::os::unix::fs::FileExt;

    use crate::syntax::parallel;
    if parallel::threads_for(length) == 1 {
        return None;
    }
    let (file, mut bytes) = (std::fs::File::open(path).ok()?, vec![0; length]);
    let piece_length = length.div_ceil(2 * parallel::threads_for(length));
    let pieces = bytes.chunks_mut(piece_length).zip((0..).step_by(piece_length));
    let read = |(piece, offset)| file.read_exact_at(piece, offset);
    parallel::in_order(length, pieces, read, |result| result).ok()?;
    (file.metadata().ok()?.len() == length as u64).then_some(bytes)
}

pub(crate) fn unreadable(error: io::Error) -> Error {
    Error::new(format!("cannot read: {error}"))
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

/// For a command that takes no directory.
pub(crate) fn one_file(path: &Path) -> Result<Input, Error> {
    match path {
        _ if path.as_os_str() == "-" => Ok(Input { path: None, origin: Origin::Stdin }),
        _ if path.is_dir() => Err(Error::new("this is a directory, and one file is needed")
            .with_file_name(path.to_string_lossy())),
        _ => Ok(Input { path: Some(path.to_owned()), origin: Origin::Named }),
    }
}

/// The absolute folder of a file that need not exist.
pub(crate) fn folder_of(file: &Path) -> PathBuf {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let folder = file.parent().unwrap_or(&file);
    let resolve = |up: &Path| Some(up.canonicalize().ok()?.join(folder.strip_prefix(up).ok()?));
    folder.ancestors().find_map(resolve).unwrap_or_else(|| folder.to_owned())
}

/// Keeps the first mention of each file, whatever names it goes by.
pub(crate) fn drop_repeats(inputs: &mut Vec<Input>) {
    let (mut seen, mut folders) = (HashSet::new(), HashMap::new());
    let mut real_path = |input: &Input| match (&input.origin, input.path.as_ref()?) {
        (Origin::Stdin, _) => None,
        // Resolving a path takes a system call for each folder in it, and a tree has few folders.
        (Origin::Walked, path) if !path.is_symlink() => {
            let folder =
                folders.entry(path.parent()?.to_owned()).or_insert_with(|| folder_of(path));
            Some(folder.join(path.file_name()?))
        }
        (_, path) => path.canonicalize().ok(),
    };
    inputs.retain(|input| real_path(input).is_none_or(|path| seen.insert(path.into_os_string())));
}
