//! `ir-fmt.toml`: finding the ones above a file, and reading them.

use std::collections::{BTreeMap, HashMap};
use std::mem::{Discriminant, discriminant};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use serde::Deserialize;

use crate::host::{DialectFiles, Input, Origin, dialect_files, folder_of, git};
use crate::lint::{Linter, Rule};
use crate::syntax::{Lines, Position};
use crate::{Dialects, Error, Formatter};

const FILE_NAME: &str = "ir-fmt.toml";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Keys {
    width: Option<usize>,
    exclude: Vec<String>,
    alias_names: BTreeMap<String, String>,
    dialects: Vec<PathBuf>,
    lint: LintKeys,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LintKeys {
    select: Vec<String>,
    ignore: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Config {
    pub(crate) width: Option<usize>,
    pub(crate) dialects: Dialects,
    pub(crate) linter: Linter,
    exclude: Option<Gitignore>,
}

impl Config {
    fn read(file: &Path, more: &DialectFiles) -> Result<Self, Error> {
        let fault = |message: String| Error::new(message).with_file_name(file.to_string_lossy());
        let unreadable = |error| fault(format!("cannot read: {error}"));
        let text = std::fs::read_to_string(file).map_err(unreadable)?;
        let keys: Keys =
            toml::from_str(&text).map_err(|error| syntax_error(file, &text, &error))?;
        let exclude = matcher(&folder_of(file), &keys.exclude)
            .map_err(|error| fault(format!("in `exclude`: {error}")))?;
        let add =
            |dialects, path: &PathBuf| dialect_files::add(dialects, &folder_of(file).join(path));
        let mut dialects = more.add_to(keys.dialects.iter().try_fold(Dialects::default(), add)?)?;
        for (key, name) in &keys.alias_names {
            dialects = dialects.with_alias_name(key, name).map_err(|error| {
                fault(format!("in `[alias-names]`, {key:?}: {}", error.message()))
            })?;
        }
        let rules = |names: &[String]| {
            let rules: Result<Vec<Rule>, Error> = names.iter().map(|name| name.parse()).collect();
            rules
                .map_err(|error| error.about("in `[lint]`,").with_file_name(file.to_string_lossy()))
        };
        let linter = Linter::new()
            .dialects(dialects.clone())
            .choose(&rules(&keys.lint.select)?, &rules(&keys.lint.ignore)?);
        Ok(Self { linter, width: keys.width, dialects, exclude })
    }

    pub(crate) fn formatter(&self) -> Formatter {
        self.width.into_iter().fold(Formatter::new(), Formatter::width)
    }

    fn excludes(&self, input: &Input) -> bool {
        let (Some(patterns), Some(path)) = (&self.exclude, &input.path) else { return false };
        let path = folder_of(path).join(path.file_name().unwrap_or_default());
        path.strip_prefix(patterns.path())
            .is_ok_and(|inside| patterns.matched_path_or_any_parents(inside, false).is_ignore())
    }
}

/// The configuration of every input that is not excluded.
pub(crate) struct Configs(HashMap<ConfigKey, Arc<Config>>);

type ConfigKey = (Option<PathBuf>, Discriminant<Origin>);

impl Configs {
    /// The definitions for one file, which is read even if it is excluded.
    pub(crate) fn dialects_of(input: &Input, more: &DialectFiles) -> Result<Dialects, Error> {
        let configs = Self::load(std::slice::from_ref(input), None, more, |_| false)?;
        Ok(configs.of(input).expect("nothing is excluded").dialects.clone())
    }

    /// Reads all that `inputs` need, so that a faulty one stops the run before any file is written.
    ///
    /// The nearest file gives the settings, but any file above it may exclude an input whose origin
    /// `may_exclude` allows. Nothing is read below the file that does.
    pub(crate) fn load(
        inputs: &[Input],
        chosen: Option<&Path>,
        more: &DialectFiles,
        may_exclude: impl Fn(&Origin) -> bool,
    ) -> Result<Self, Error> {
        let (mut by_folder, mut by_file) = (HashMap::new(), HashMap::new());
        let (mut by_input, mut default) = (HashMap::new(), None);
        'inputs: for input in inputs {
            let files = by_folder
                .entry(input.path.as_deref().and_then(Path::parent))
                .or_insert_with(|| chosen.map_or_else(|| files_above(input), |it| vec![it.into()]));
            let mut config = None;
            for file in files.iter().rev() {
                if !by_file.contains_key(file) {
                    by_file.insert(file.clone(), Arc::new(Config::read(file, more)?));
                }
                config = Some(Arc::clone(&by_file[file]));
                if may_exclude(&input.origin) && by_file[file].excludes(input) {
                    continue 'inputs;
                }
            }
            if config.is_none() && default.is_none() {
                let dialects = more.add_to(Dialects::default())?;
                let linter = Linter::new().dialects(dialects.clone());
                default = Some(Arc::new(Config { dialects, linter, ..Config::default() }));
            }
            by_input.extend(config.or(default.clone()).map(|config| (key(input), config)));
        }
        Ok(Self(by_input))
    }

    /// `None` if the input is excluded.
    pub(crate) fn of(&self, input: &Input) -> Option<&Config> {
        self.0.get(&key(input)).map(Arc::as_ref)
    }
}

fn key(input: &Input) -> ConfigKey {
    (input.path.clone(), discriminant(&input.origin))
}

/// The nearest comes first.
fn files_above(input: &Input) -> Vec<PathBuf> {
    let path = input.path.as_deref().filter(|path| !git::is_temporary_copy(path));
    let folder = folder_of(path.unwrap_or(Path::new("-")));
    folder.ancestors().map(|folder| folder.join(FILE_NAME)).filter(|file| file.is_file()).collect()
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
    let start = error.span().map_or(0, |span| span.start);
    let Position { line, column } = Lines::of(text.as_bytes()).position(start);
    in_toml_terms(error.message()).with_file_name(format!("{}:{line}:{column}", file.display()))
}

/// `serde` speaks of Rust's types.
fn in_toml_terms(message: &str) -> Error {
    if let Some(rest) = message.strip_prefix("unknown field") {
        return Error::new(format!("unknown key{rest}"));
    }
    let mismatch = ["invalid type: ", "invalid value: "]
        .iter()
        .find_map(|start| message.strip_prefix(start)?.rsplit_once(", expected "));
    let Some((found, expected)) = mismatch else { return Error::new(message) };
    let term = |term| match term {
        "path string" => "a string",
        "usize" => "a number of columns",
        "sequence" => "an array",
        "a sequence" => "an array of strings",
        "map" | "a map" => "a table",
        _ => term,
    };
    let error = Error::new(format!("expected {}, found {}", term(expected), term(found)));
    match (found, expected) {
        ("map", "a string") => {
            error.with_help(r#"quote a key that holds a dot: "my.layout" = "layout""#)
        }
        _ => error,
    }
}
