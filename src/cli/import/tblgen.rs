//! Finding and running `llvm-tblgen`.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use bstr::ByteSlice;

use crate::Error;

const NAME: &str = "llvm-tblgen";

pub(super) struct TableGen {
    program: PathBuf,
    includes: Vec<PathBuf>,
    /// The `include` folder that was installed with it.
    own: Option<PathBuf>,
}

impl TableGen {
    pub(super) fn find(chosen: Option<&Path>, includes: &[PathBuf]) -> Result<Self, Error> {
        let program = chosen.map(Path::to_owned).or_else(newest_on_path).ok_or_else(|| {
            Error::new(format!("cannot find `{NAME}`"))
                .with_help("install LLVM (on Debian, `apt-get install llvm-22 libmlir-22-dev`), or name the program with `--tblgen`")
        })?;
        // An installed LLVM has `bin` and `include` side by side.
        let installed = folders_on_path()
            .map(|folder| folder.join(&program))
            .chain([program.clone()])
            .find_map(|it| it.canonicalize().ok());
        let own = installed
            .and_then(|it| Some(it.parent()?.parent()?.join("include")))
            .filter(|it| it.join("mlir").is_dir());
        Ok(Self { program, includes: includes.iter().cloned().chain(own.clone()).collect(), own })
    }

    /// The folder of the `.td` files of MLIR's own dialects.
    pub(super) fn upstream_dialects(&self) -> Option<PathBuf> {
        self.includes
            .iter()
            .map(|folder| folder.join("mlir/Dialect"))
            .find(|folder| folder.is_dir())
    }

    /// The release of MLIR that a folder is of, which is known if it came with the program.
    pub(super) fn release_of(&self, folder: &Path) -> Option<u32> {
        let is_own =
            folder.canonicalize().ok()?.starts_with(self.own.as_ref()?.canonicalize().ok()?);
        is_own.then(|| reported_version(&self.program))?
    }

    /// Every record of a file, as JSON.
    pub(super) fn dump(&self, file: &Path) -> Result<Vec<u8>, Error> {
        // An absolute path cannot be taken for an option, or with `@` for a file of options.
        let whole = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.into());
        let (file, mut command) = (whole(file), Command::new(&self.program));
        for folder in self.includes.iter().map(|it| whole(it)).chain(file.parent().map(Into::into))
        {
            command.arg("-I").arg(folder);
        }
        let output = command.arg("--dump-json").arg(file).stdin(Stdio::null()).output().map_err(
            |error| {
                Error::new(format!("cannot run `{}`: {error}", self.program.display()))
                    .with_help(format!("name a working `{NAME}` with `--tblgen`"))
            },
        )?;
        if output.status.success() {
            return Ok(output.stdout);
        }
        let mut lines = output.stderr.lines();
        let complaint = lines
            .clone()
            .find(|line| line.contains_str("error:"))
            .or_else(|| lines.next())
            .unwrap_or_default();
        let help = match is_about_include(complaint) {
            true if complaint.contains_str("'mlir/") => {
                "install MLIR's `.td` files (on Debian, `libmlir-22-dev`), or pass their `include` folder with `-I`"
            }
            true => "pass the folder that the include is relative to with `-I`",
            false => {
                "if it needs another release of MLIR, pass that one's `include` folder with `-I`"
            }
        };
        Err(Error::new(format!("TableGen failed: {}", complaint.as_bstr())).with_help(help))
    }
}

fn is_about_include(complaint: &[u8]) -> bool {
    complaint.to_ascii_lowercase().contains_str("include file")
}

/// Whether [`TableGen::dump`] failed for a file that it could not find.
pub(super) fn lacks_include(error: &Error) -> bool {
    is_about_include(error.message().as_bytes())
}

fn folders_on_path() -> impl Iterator<Item = PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .collect::<Vec<_>>()
        .into_iter()
}

fn newest_on_path() -> Option<PathBuf> {
    let files = folders_on_path().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    let versions = files.filter_map(|file| {
        let version =
            match file.file_name().to_str()?.strip_suffix(EXE_SUFFIX)?.strip_prefix(NAME)? {
                "" => reported_version(&file.path()).unwrap_or(0),
                suffix => suffix.strip_prefix('-')?.parse().ok()?,
            };
        Some((version, file.path()))
    });
    // Of equal versions, the first on the path wins.
    versions.min_by_key(|found| std::cmp::Reverse(found.0)).map(|found| found.1)
}

fn reported_version(program: &Path) -> Option<u32> {
    let text = Command::new(program).arg("--version").stdin(Stdio::null()).output().ok()?.stdout;
    text.split_once_str("version ")?.1.split_once_str(".")?.0.to_str().ok()?.parse().ok()
}
