//! The checksum by which we know a file that we wrote, and know that it was not edited.

use std::borrow::Cow;
use std::fs::File;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;

const LINE_TEXT: &str = "mlir-text replaces this file only while it has the checksum";

/// Where a file's checksum is kept.
#[derive(Clone, Copy)]
pub(crate) enum Seal {
    /// In an extended attribute, so that the text is just the result. Where the file system has no
    /// such attributes, it is in a hidden file beside it.
    Outside,
    /// In a comment on the last line, which lasts through Git and any copy. These are the marks that
    /// open and close a comment.
    LastLine(&'static str, &'static str),
}

impl Seal {
    /// The bytes to write for `text`.
    pub(super) fn add_to(self, text: &[u8]) -> Cow<'_, [u8]> {
        match self {
            Self::Outside => Cow::Borrowed(text),
            Self::LastLine(open, close) => {
                let line = format!("{open} {LINE_TEXT} {}{close}\n", checksum(text));
                Cow::Owned([text, line.as_bytes()].concat())
            }
        }
    }

    /// Notes the checksum of `file`, which holds `text` and is about to become `path`. If that fails,
    /// the file only counts as the user's.
    pub(super) fn record(self, file: &File, path: &Path, text: &[u8]) {
        if matches!(self, Self::Outside) && !attribute::set(file, &checksum(text)) {
            let beside = hidden_file(path);
            let _ = std::fs::remove_file(&beside);
            let _ = super::create(&beside, checksum(text).as_bytes());
        }
    }

    /// Whether the file at `path`, which holds `text`, is as we left it. `None` if it is not ours.
    pub(crate) fn is_unbroken(self, path: &Path, text: &[u8]) -> Option<bool> {
        match self {
            Self::Outside => {
                let stored = attribute::get(path).or_else(|| std::fs::read(hidden_file(path)).ok());
                Some(stored? == checksum(text).as_bytes())
            }
            Self::LastLine(..) => {
                let start = crate::syntax::scan::line_start(text, text.rfind(LINE_TEXT)?);
                let (before, line) = text.split_at(start);
                let expected = self.add_to(before);
                Some(expected[start..].trim_ascii_end() == line.trim_ascii_end())
            }
        }
    }
}

/// Line endings do not count, since Git may convert them.
fn checksum(text: &[u8]) -> String {
    let mut hasher = crc32fast::Hasher::new();
    text.split_str("\r").for_each(|part| hasher.update(part));
    format!("{:08x}", hasher.finalize())
}

fn hidden_file(path: &Path) -> PathBuf {
    let mut name = std::ffi::OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), ".mlir-text".as_ref()]);
    path.with_file_name(name)
}

#[cfg(unix)]
mod attribute {
    use xattr::FileExt;

    const NAME: &str = "user.mlir-text.checksum";

    pub(super) fn set(file: &std::fs::File, value: &str) -> bool {
        file.set_xattr(NAME, value.as_bytes()).is_ok()
    }

    pub(super) fn get(path: &std::path::Path) -> Option<Vec<u8>> {
        xattr::get(path, NAME).ok().flatten()
    }
}

#[cfg(not(unix))]
mod attribute {
    pub(super) fn set(_: &std::fs::File, _: &str) -> bool {
        false
    }

    pub(super) fn get(_: &std::path::Path) -> Option<Vec<u8>> {
        None
    }
}
