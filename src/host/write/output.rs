//! A file that a command makes.

use std::fs::{self, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Seal;
use super::replace::{create_and, replace_and};
use crate::Error;

pub(crate) struct Output {
    path: PathBuf,
    seal: Seal,
}

/// What stands at the path of an output.
enum ExistingFile {
    Nothing,
    /// Such as `/dev/stdout` or a pipe. It holds nothing that could be lost.
    Stream,
    /// A file that may be replaced: its path without links, and its text.
    Replaceable(PathBuf, Vec<u8>),
}

impl Output {
    /// For a path that the user gave. It is refused now, before any work, if it could not be written.
    pub(crate) fn claim(path: &Path) -> Result<Self, Error> {
        Self::claim_with(path, Seal::Outside)
    }

    /// As [`Self::claim`], with another place for the checksum.
    pub(crate) fn claim_with(path: &Path, seal: Seal) -> Result<Self, Error> {
        let output = Self { path: path.to_owned(), seal };
        output.inspect(None).map(|_| output)
    }

    /// Writes a file whose name we chose. No user meant a link or a device of that name for it.
    pub(crate) fn write_named(path: &Path, text: &[u8]) -> Result<(), Error> {
        let output = Self { path: path.to_owned(), seal: Seal::Outside };
        if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
            return Err(output.refusal("it is not a regular file"));
        }
        output.write(text)
    }

    /// Gives the file this text, in one step. It may be called again with a better one.
    pub(crate) fn write(&self, text: &[u8]) -> Result<(), Error> {
        let (seal, text) = (self.seal, &*self.seal.add_to(text));
        let written = match self.inspect(Some(text))? {
            ExistingFile::Nothing => {
                create_and(&self.path, text, |file| seal.record(file, &self.path, text))
            }
            ExistingFile::Stream => fs::OpenOptions::new()
                .write(true)
                .open(&self.path)
                .and_then(|mut to| to.write_all(text)),
            ExistingFile::Replaceable(_, old) if old == text => Ok(()),
            ExistingFile::Replaceable(real, old) => {
                replace_and(&real, &old, text, |file| seal.record(file, &real, text))
            }
        };
        written.map_err(|error| self.failure(&error))
    }

    /// A file that already holds the `new` text is in nobody's way.
    fn inspect(&self, new: Option<&[u8]>) -> Result<ExistingFile, Error> {
        let metadata = match self.path.metadata() {
            Ok(metadata) => metadata,
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                return Err(self.failure(&error));
            }
            Err(_) if self.path.is_symlink() => return Err(self.refusal("it is a link to nothing")),
            Err(_) => return Ok(ExistingFile::Nothing),
        };
        if is_stream(&metadata) {
            return Ok(ExistingFile::Stream);
        }
        if !metadata.is_file() {
            return Err(self.refusal("it is not a regular file"));
        }
        let real = self.path.canonicalize().map_err(|error| self.failure(&error))?;
        let old = fs::read(&real).map_err(|error| self.failure(&error))?;
        if old.is_empty() || new == Some(&old) {
            return Ok(ExistingFile::Replaceable(real, old));
        }
        match self.seal.is_unbroken(&real, &old) {
            Some(true) => Ok(ExistingFile::Replaceable(real, old)),
            Some(false) => Err(self.refusal("it was edited since mlir-text wrote it")),
            None => Err(self.refusal("nothing shows that mlir-text wrote it")),
        }
    }

    fn refusal(&self, reason: &str) -> Error {
        Error::new(format!("will not replace {}: {reason}", self.path.display()))
            .with_help("choose another name, or remove it if it is not needed")
    }

    fn failure(&self, error: &io::Error) -> Error {
        Error::new(format!("cannot write {}: {error}", self.path.display()))
    }
}

#[cfg(unix)]
fn is_stream(metadata: &Metadata) -> bool {
    use std::os::unix::fs::FileTypeExt;
    metadata.file_type().is_char_device() || metadata.file_type().is_fifo()
}

#[cfg(not(unix))]
fn is_stream(_: &Metadata) -> bool {
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_unedited_file_is_replaced() {
        for seal in [Seal::Outside, Seal::LastLine("//", "")] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("made/out");
            let write = |text: &str| Output::claim_with(&path, seal)?.write(text.as_bytes());
            write("one\n").unwrap();
            write("two\n").unwrap();
            let text = fs::read_to_string(&path).unwrap();
            assert!(text.starts_with("two\n"), "{text}");

            fs::write(&path, text.replace('\n', "\r\n")).unwrap();
            write("two\n").unwrap();
            for edited in [format!("mine\n{text}"), format!("{text}mine\n")] {
                fs::write(&path, &edited).unwrap();
                assert!(write("three\n").unwrap_err().message().contains("was edited"));
                assert_eq!(fs::read_to_string(&path).unwrap(), edited);
            }

            let other = folder.path().join("source");
            fs::write(&other, "mine").unwrap();
            assert!(Output::claim_with(&other, seal).is_err());
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_and_is_followed_only_if_the_user_named_it() {
        let folder = tempfile::tempdir().unwrap();
        let [real, link] = ["real", "link"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink(&real, &link).unwrap();
        assert!(Output::claim(&link).is_err());
        Output::write_named(&real, b"one").unwrap();
        assert!(Output::write_named(&link, b"two").is_err());
        Output::claim(&link).unwrap().write(b"three").unwrap();
        assert_eq!((link.is_symlink(), fs::read(&real).unwrap()), (true, b"three".to_vec()));
        Output::claim(Path::new("/dev/null")).unwrap().write(b"four").unwrap();
    }
}
