//! `ir-fmt.toml`: finding the nearest one, and reading it.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use mlir_text::{Dialects, Error};
use serde::Deserialize;

use super::Input;

const FILE_NAME: &str = "ir-fmt.toml";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Keys {
    width: Option<usize>,
    exclude: Vec<String>,
    alias_names: BTreeMap<String, String>,
}

#[derive(Default)]
pub(crate) struct Config {
    pub(crate) width: Option<usize>,
    pub(crate) dialects: Dialects,
    exclude: Option<Gitignore>,
}

impl Config {
    fn read(file: &Path) -> Result<Self, Error> {
        let fault = |message: String| Error::new(message).with_file_name(file.to_string_lossy());
        let unreadable = |error| fault(format!("cannot read: {error}"));
        let text = std::fs::read_to_string(file).map_err(unreadable)?;
        let keys: Keys =
            toml::from_str(&text).map_err(|error| syntax_error(file, &text, &error))?;
        let exclude = matcher(&folder_of(file), &keys.exclude)
            .map_err(|error| fault(format!("in `exclude`: {error}")))?;
        let mut dialects = Dialects::default();
        for (key, name) in &keys.alias_names {
            dialects = dialects.with_alias_name(key, name).map_err(|error| {
                fault(format!("in `[alias-names]`, {key:?}: {}", error.message()))
            })?;
        }
        Ok(Self { width: keys.width, dialects, exclude })
    }

    pub(crate) fn excludes(&self, input: &Input) -> bool {
        let (Some(patterns), Some(path)) = (&self.exclude, &input.path) else { return false };
        let path = folder_of(path).join(path.file_name().unwrap_or_default());
        path.strip_prefix(patterns.path())
            .is_ok_and(|inside| patterns.matched_path_or_any_parents(inside, false).is_ignore())
    }
}

/// The configuration of every input.
pub(crate) struct Configs(HashMap<Option<PathBuf>, Arc<Config>>);

impl Configs {
    /// Reads all that `inputs` need, so that a faulty one stops the run before any file is written.
    pub(crate) fn load(inputs: &[Input], chosen: Option<&Path>) -> Result<Self, Error> {
        let mut by_file = HashMap::from([(None, Arc::default())]);
        let mut by_folder = HashMap::new();
        for input in inputs {
            if by_folder.contains_key(&key(input)) {
                continue;
            }
            let file = chosen.map(Path::to_owned).or_else(|| nearest(input));
            if let Some(path) = file.as_ref().filter(|_| !by_file.contains_key(&file)) {
                by_file.insert(file.clone(), Arc::new(Config::read(path)?));
            }
            by_folder.insert(key(input), Arc::clone(&by_file[&file]));
        }
        Ok(Self(by_folder))
    }

    pub(crate) fn of(&self, input: &Input) -> &Config {
        &self.0[&key(input)]
    }
}

fn key(input: &Input) -> Option<PathBuf> {
    Some(input.path.as_ref()?.parent()?.to_owned())
}

fn nearest(input: &Input) -> Option<PathBuf> {
    let folder = folder_of(input.path.as_deref().unwrap_or(Path::new("-")));
    folder.ancestors().map(|folder| folder.join(FILE_NAME)).find(|file| file.is_file())
}

/// The absolute folder of a file that need not exist.
fn folder_of(file: &Path) -> PathBuf {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let folder = file.parent().unwrap_or(&file);
    let resolve = |up: &Path| Some(up.canonicalize().ok()?.join(folder.strip_prefix(up).ok()?));
    folder.ancestors().find_map(resolve).unwrap_or_else(|| folder.to_owned())
}

fn matcher(root: &Path, patterns: &[String]) -> Result<Option<Gitignore>, ignore::Error> {
    if patterns.is_empty() {
        return Ok(None);
    }
    let mut builder = GitignoreBuilder::new(root);
    for pattern in patterns {
        builder.add_line(None, pattern)?;
    }
    builder.build().map(Some)
}

fn syntax_error(file: &Path, text: &str, error: &toml::de::Error) -> Error {
    let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
    let mut lines = before.split(|&byte| byte == b'\n');
    let (line, column) = (lines.clone().count(), lines.next_back().map_or(0, <[u8]>::len) + 1);
    Error::new(error.message()).with_file_name(format!("{}:{line}:{column}", file.display()))
}
