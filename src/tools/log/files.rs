//! A log on disk: one file, or the folder that `--mlir-print-ir-tree-dir` writes.

use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Dump;
use super::reader::DumpCutter;
use crate::Error;
use crate::host::input::unreadable;
use crate::host::{Input, one_file, walk_all};

const BLOCK_BYTES: usize = 1 << 18;

/// Gives each dump as soon as it is judged.
pub(crate) struct JudgedDumps {
    /// `None` after the end or an error.
    reader: Option<DumpCutter>,
    /// The files that are still to be read, last first.
    files: Vec<Input>,
    is_folder: bool,
    open: Option<(String, Box<dyn Read + Send>)>,
    block: Vec<u8>,
    judged: std::vec::IntoIter<Dump>,
    pub(crate) bytes_read: u64,
}

impl JudgedDumps {
    pub(super) fn new(reader: DumpCutter, path: &Path) -> Self {
        let (mut files, is_folder) = match one_file(path) {
            Ok(file) => (vec![file], false),
            Err(_) => (dump_files(path), true),
        };
        files.reverse();
        let (reader, block) = (Some(reader), vec![0; BLOCK_BYTES]);
        Self {
            reader,
            files,
            is_folder,
            open: None,
            block,
            judged: Vec::new().into_iter(),
            bytes_read: 0,
        }
    }

    /// Reads a block. Gives `None` once every file is read.
    fn step(&mut self, reader: &mut DumpCutter) -> Result<Option<Vec<Dump>>, Error> {
        let Some((name, file)) = &mut self.open else {
            let Some(input) = self.files.pop() else { return Ok(None) };
            let name = input.name();
            if let Some(next) = self
                .files
                .last()
                .filter(|next| !place(next).is_empty() && place(next) == place(&input))
            {
                let error = Error::new(format!(
                    "{} has the same number, so the folder holds two logs",
                    next.name()
                ));
                return Err(error
                    .with_help("give each run a folder of its own")
                    .with_file_name(name));
            }
            let file = input.open().map_err(|error| error.with_file_name(&name))?;
            reader.file = self.is_folder.then(|| name.as_str().into());
            let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(file);
            self.open = Some((name, Box::new(text)));
            return Ok(Some(Vec::new()));
        };
        let name = name.clone();
        let judged = match file.read(&mut self.block) {
            Ok(0) => {
                self.open = None;
                reader.end_file()
            }
            Ok(length) => {
                self.bytes_read += length as u64;
                reader.push(&self.block[..length])
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(Vec::new()),
            Err(error) => Err(unreadable(error)),
        };
        judged.map(Some).map_err(|error| error.with_file_name(name))
    }
}

impl Iterator for JudgedDumps {
    type Item = Result<Dump, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(dump) = self.judged.next() {
                return Some(Ok(dump));
            }
            let mut reader = self.reader.take()?;
            let judged = match self.step(&mut reader) {
                Ok(Some(judged)) => {
                    self.reader = Some(reader);
                    Ok(judged)
                }
                Ok(None) => reader.finish(),
                Err(error) => Err(error),
            };
            match judged {
                Ok(judged) => self.judged = judged.into_iter(),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}

/// The dumps under `root`, in the order of their passes.
///
/// MLIR gives each op a folder in that of its parent. A file's name starts with how many dumps each op
/// on the way to it has had: `func_func_f/2_0_cse.mlir` is the first of `@f` after `2_inline.mlir`.
fn dump_files(root: &Path) -> Vec<Input> {
    let mut files = walk_all(root);
    files.retain(|file| {
        file.path.as_deref().and_then(Path::extension).is_some_and(|end| end == "mlir")
    });
    files.sort_by_cached_key(place);
    files
}

/// Each folder on the way to a file, with its count in the file's name.
fn place(file: &Input) -> Vec<(PathBuf, u64)> {
    let path = file.path.clone().unwrap_or_default();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let counts: Vec<u64> = name.split(['_', '-']).map_while(|part| part.parse().ok()).collect();
    let folders = path.ancestors().skip(1).map(Path::to_owned);
    let mut steps: Vec<_> = folders.zip(counts.into_iter().rev()).collect();
    steps.reverse();
    steps
}
