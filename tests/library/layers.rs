//! Each folder of `src` uses only what the table in `docs/architecture.md` allows.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

type Table = BTreeMap<&'static str, Vec<&'static str>>;

/// Each layer, and those that its row names.
fn table() -> Table {
    let page = include_str!("../../docs/architecture.md");
    let rows = page.lines().skip_while(|line| !line.starts_with("| `src/`")).skip(2);
    let quoted = |cell: &'static str| cell.split('`').skip(1).step_by(2);
    rows.map_while(|row| {
        let [_, layer, _, uses, _] = row.split('|').collect::<Vec<_>>()[..] else { return None };
        Some((quoted(layer).next()?, quoted(uses).collect()))
    })
    .collect()
}

fn allowed(table: &Table, layer: &'static str) -> BTreeSet<&'static str> {
    table[layer].iter().flat_map(|used| allowed(table, used)).chain([layer]).collect()
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The first word of each path that starts with `crate::`.
fn named_from_root(code: &str) -> Vec<&str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| words(path).next()).collect()
}

/// The layer that `lib.rs` re-exports a name from.
fn origin(name: &str) -> &'static str {
    let mut exports = include_str!("../../src/lib.rs").split("pub use ").skip(1);
    let has_name = |export: &&str| words(export.split(';').next().unwrap()).any(|it| it == name);
    words(exports.find(has_name).unwrap_or_else(|| panic!("what is `{name}`?"))).next().unwrap()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let (table, root) = (table(), Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut faults = Vec::new();
    for file in files(&root) {
        let path = file.strip_prefix(&root).unwrap();
        let top = words(path.to_str().unwrap()).next().unwrap();
        let is_code = path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests.rs");
        if !is_code || path == Path::new("verify/built.rs") || ["lib", "bin"].contains(&top) {
            continue;
        }
        let layer = table.get_key_value(top).unwrap_or_else(|| panic!("`{top}` has no row")).0;
        let (allowed, text) = (allowed(&table, layer), fs::read_to_string(&file).unwrap());
        let is_reexport = |line: &str| {
            path == Path::new("dialect/mod.rs") && line.starts_with("pub") && line.contains(" use ")
        };
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code: String = code
            .filter(|line| !line.trim_start().starts_with("//") && !is_reexport(line))
            .collect();
        for name in named_from_root(&code) {
            let used = if table.contains_key(name) { name } else { origin(name) };
            faults.extend((!allowed.contains(used)).then(|| format!("{path:?} uses `{used}`")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
