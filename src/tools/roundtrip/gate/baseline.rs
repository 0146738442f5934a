//! `--baseline`: the findings that a team knows of and has accepted.

use std::collections::BTreeSet;
use std::fmt;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::host::{folder_of, printable};
use crate::{Error, Position};

const VERSION: u64 = 1;

/// What makes two findings the same. It has no line, name or value, so editing a test keeps it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Key {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) op: Option<String>,
    /// Only for a finding without an op, or accepting one crash would accept them all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) file: Option<String>,
    /// Such as "attribute `x` is lost".
    pub(crate) fault: String,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = self.op.as_deref().or(self.file.as_deref()).unwrap_or_default();
        f.write_str(&printable(&format!("{subject}: {}", self.fault)))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u64,
    findings: BTreeSet<Key>,
}

pub(crate) struct Baseline {
    path: PathBuf,
    /// `None` while the file is being written anew, which accepts everything.
    known: Option<BTreeSet<Key>>,
}

impl Baseline {
    pub(crate) fn open(path: &Path, updates: bool) -> Result<Self, Error> {
        // A file that is not a baseline is never overwritten.
        let known = (!updates || path.exists()).then(|| read(path)).transpose();
        let known = known.map_err(|error| error.with_file_name(path.to_string_lossy()))?;
        Ok(Self { path: path.to_owned(), known: known.filter(|_| !updates) })
    }

    pub(crate) fn accepts(&self, key: &Key) -> bool {
        self.known.as_ref().is_none_or(|known| known.contains(key))
    }

    /// The name of a test in a key. It counts from this file, so that any working directory will do.
    pub(crate) fn name_of(&self, test: &str) -> String {
        let (test, base) = (Path::new(test), folder_of(&self.path));
        let real = folder_of(test).join(test.file_name().unwrap_or_default());
        let common = real.iter().zip(&base).take_while(|(a, b)| a == b).count();
        let up = base.iter().skip(common).map(|_| "..".into());
        up.chain(real.iter().skip(common).map(|part| part.to_string_lossy()))
            .collect::<Vec<_>>()
            .join("/")
    }

    /// Writes the file if that was asked for, and otherwise names its stale entries. Gives the lines
    /// that say so.
    pub(crate) fn conclude(&self, found: BTreeSet<Key>) -> Result<String, Error> {
        let name = printable(&self.path.to_string_lossy());
        let Some(known) = &self.known else {
            let count = crate::host::count(found.len(), "finding");
            self.write(found)
                .map_err(|error| Error::new(format!("cannot write {name}: {error}")))?;
            return Ok(format!("Wrote {count} to {name}.\n"));
        };
        let stale: String = known.difference(&found).map(|key| format!("  {key}\n")).collect();
        Ok(match stale.is_empty() {
            true => stale,
            false => format!(
                "Stale in {name}, as this run did not find them; --update-baseline drops them:\n{stale}"
            ),
        })
    }

    fn write(&self, findings: BTreeSet<Key>) -> std::io::Result<()> {
        let text = serde_json::to_string_pretty(&Stored { version: VERSION, findings })? + "\n";
        match std::fs::read(&self.path) {
            Ok(old) => crate::host::write::replace(&self.path, &old, text.as_bytes()),
            Err(_) => std::fs::File::create_new(&self.path)?.write_all(text.as_bytes()),
        }
    }
}

fn read(path: &Path) -> Result<BTreeSet<Key>, Error> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let text = std::fs::read_to_string(path).map_err(|error| {
        Error::new(format!("cannot read: {error}")).with_help("`--update-baseline` creates it")
    })?;
    let text = text.trim_start_matches('\u{feff}');
    let malformed = |error: serde_json::Error| {
        let position = Position { line: error.line() as u32, column: error.column() as u32 };
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |it| it.0);
        Error::new(format!("this is not a baseline: {message}")).with_position(position)
    };
    match serde_json::from_str::<Versioned>(text).map_err(malformed)?.version {
        VERSION => Ok(serde_json::from_str::<Stored>(text).map_err(malformed)?.findings),
        other => Err(Error::new(format!(
            "this baseline has version {other}, and only {VERSION} is known"
        ))
        .with_help("use the newer mlir-text that wrote it")),
    }
}
