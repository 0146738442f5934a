//! `--baseline`: the findings that a team knows of and has accepted.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::finding::Finding;
use crate::host::{Input, Origin, count, find_inputs, folder_of, printable, write};
use crate::syntax::BYTE_ORDER_MARK;
use crate::{Error, Position};

const VERSION: u64 = 2;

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

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u64,
    /// The files and folders that the findings come from, named as in a key. Version 1 has none, and
    /// is then taken to come from its own folder.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    paths: BTreeSet<String>,
    findings: BTreeSet<Key>,
}

pub(crate) struct Baseline {
    path: PathBuf,
    /// The file as it was read, if there was one.
    text: Option<Vec<u8>>,
    stored: Stored,
    /// An update accepts every finding.
    updates: bool,
}

/// What a run looked at, and what it found there.
pub(crate) struct Survey<'a> {
    /// As on the command line.
    pub(crate) paths: &'a [PathBuf],
    /// What those led to, with any file that is excluded.
    pub(crate) inputs: &'a [Input],
    pub(crate) findings: Vec<&'a Finding>,
    /// Why the run says nothing about the tests, if that is so.
    pub(crate) breakdown: Option<&'a str>,
}

impl Baseline {
    pub(crate) fn open(path: &Path, updates: bool) -> Result<Self, Error> {
        let named = |error: Error| error.with_file_name(path.to_string_lossy());
        let text = match std::fs::read(path) {
            Ok(text) => Some(text),
            Err(error) if updates && error.kind() == std::io::ErrorKind::NotFound => None,
            Err(error) => {
                let error = Error::new(format!("cannot read: {error}"));
                return Err(named(error.with_help("`--update-baseline` creates it")));
            }
        };
        // A file that is not a baseline is never overwritten.
        let stored = text.as_deref().map(decode).transpose().map_err(named)?.unwrap_or_default();
        Ok(Self { path: path.to_owned(), text, stored, updates })
    }

    pub(crate) fn accepts(&self, key: &Key) -> bool {
        self.updates || self.stored.findings.contains(key)
    }

    /// The name of a test in a key. It counts from this file, so that any working directory will do.
    pub(crate) fn name_of(&self, test: &str) -> String {
        let (test, base) = (Path::new(test), folder_of(&self.path));
        let real = match test.canonicalize() {
            Ok(folder) if folder.is_dir() => folder,
            _ => folder_of(test).join(test.file_name().unwrap_or_default()),
        };
        let common = real.iter().zip(&base).take_while(|(a, b)| a == b).count();
        let up = base.iter().skip(common).map(|_| "..".into());
        up.chain(real.iter().skip(common).map(|part| part.to_string_lossy()))
            .collect::<Vec<_>>()
            .join("/")
    }

    /// Writes the file if that was asked for, and otherwise names its stale entries. Gives the lines
    /// that say so.
    pub(crate) fn conclude(&self, survey: &Survey<'_>) -> Result<String, Error> {
        let name = printable(&self.path.to_string_lossy());
        if let Some(reason) = survey.breakdown {
            let error = Error::new(format!("{name} was not updated, because {reason}"));
            return if self.updates { Err(error) } else { Ok(String::new()) };
        }
        let found: BTreeSet<&Key> = survey.findings.iter().map(|finding| &finding.key).collect();
        let (stale, unjudged) = self.missing(survey, &found);
        if !self.updates {
            let list: String = stale.iter().map(|key| format!("  {key}\n")).collect();
            let heading = "as this run did not find them; --update-baseline drops them";
            return Ok(if stale.is_empty() {
                list
            } else {
                format!("Stale in {name}, {heading}:\n{list}")
            });
        }
        let findings: BTreeSet<Key> =
            found.iter().chain(&unjudged).map(|&key| key.clone()).collect();
        let mut report = format!("Wrote {} to {name}.\n", count(findings.len(), "finding"));
        if !unjudged.is_empty() {
            let kept = unjudged.len();
            report += &format!("Kept {kept} of them for tests that this run did not judge.\n");
        }
        let knows_all_paths = !self.stored.paths.is_empty() || unjudged.is_empty();
        let paths = if knows_all_paths { self.paths_after(survey) } else { BTreeSet::new() };
        self.write(&Stored { version: VERSION, paths, findings })
            .map_err(|error| Error::new(format!("cannot write {name}: {error}")))?;
        Ok(report)
    }

    /// The entries that a run did not find: those that are gone, and those that it could not have seen.
    fn missing(&self, survey: &Survey<'_>, found: &BTreeSet<&Key>) -> (Vec<&Key>, Vec<&Key>) {
        let checked: BTreeSet<String> =
            survey.inputs.iter().map(|input| self.name_of(&input.name())).collect();
        // A chunk that newly fails as a whole hides whatever was found in it before.
        let hides = |finding: &&Finding| {
            !finding.is_difference && !self.stored.findings.contains(&finding.key)
        };
        let saw_everything = !survey.findings.iter().any(hides) && self.is_covered_by(&checked);
        self.stored.findings.iter().filter(|key| !found.contains(key)).partition(|key| {
            let is_gone = |file: &String| checked.contains(file) || !self.locate(file).exists();
            saw_everything || key.file.as_ref().is_some_and(is_gone)
        })
    }

    /// Whether every test that the findings may come from is among those that were `checked`.
    fn is_covered_by(&self, checked: &BTreeSet<String>) -> bool {
        let own_folder = BTreeSet::from([String::new()]);
        let paths = if self.stored.paths.is_empty() { &own_folder } else { &self.stored.paths };
        let places: Vec<_> = paths.iter().map(|path| self.locate(path)).collect();
        let tests = find_inputs(&places, None).unwrap_or_default();
        let tests: Vec<_> = (tests.iter())
            .filter(|test| test.path.as_deref().is_some_and(Path::exists))
            .map(|test| self.name_of(&test.name()))
            .collect();
        let is_known = !tests.is_empty() || paths.iter().all(|path| checked.contains(path));
        is_known && tests.iter().all(|test| checked.contains(test))
    }

    /// The stored paths and those of this run, without any that lies in another.
    fn paths_after(&self, survey: &Survey<'_>) -> BTreeSet<String> {
        let given = survey.paths.iter().filter(|path| path.as_os_str() != "-");
        let piped = survey.inputs.iter().filter(|input| matches!(input.origin, Origin::Stdin));
        let all: BTreeSet<String> = (given.map(|path| path.to_string_lossy().into_owned()))
            .chain(piped.map(Input::name))
            .map(|path| self.name_of(&path))
            .chain(self.stored.paths.iter().filter(|path| self.locate(path).exists()).cloned())
            .collect();
        let is_inside = |path: &String| {
            let folders = Path::new(path).ancestors().skip(1);
            (folders.take_while(|folder| !path[folder.as_os_str().len()..].contains("..")))
                .any(|folder| all.contains(&*folder.to_string_lossy()))
        };
        all.iter().filter(|path| !is_inside(path)).cloned().collect()
    }

    /// The path that a name in this file stands for.
    fn locate(&self, name: &str) -> PathBuf {
        folder_of(&self.path).join(name)
    }

    fn write(&self, stored: &Stored) -> std::io::Result<()> {
        let text = serde_json::to_string_pretty(stored)? + "\n";
        match &self.text {
            Some(old) => write::replace(&self.path, old, text.as_bytes()),
            None => write::create(&self.path, text.as_bytes()),
        }
    }
}

fn decode(text: &[u8]) -> Result<Stored, Error> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    let malformed = |error: serde_json::Error| {
        let position = Position { line: error.line() as u32, column: error.column() as u32 };
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Error::new(format!("this is not a baseline: {message}")).with_position(position)
    };
    match serde_json::from_slice::<Versioned>(text).map_err(malformed)?.version {
        1..=VERSION => serde_json::from_slice(text).map_err(malformed),
        other => Err(Error::new(format!(
            "this baseline has version {other}, and only those up to {VERSION} are known"
        ))
        .with_help("use the newer mlir-text that wrote it")),
    }
}
