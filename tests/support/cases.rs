//! Reading the files of `tests/cases`, in which each chunk is a case.

use std::fs;
use std::path::Path;

pub struct Case {
    pub name: String,
    pub source: String,
    /// The chunk of the same name in the `.expected` file, without its header.
    pub expected: Option<String>,
}

impl Case {
    /// The value of a `// key: value` line.
    pub fn header(&self, key: &str) -> Option<&str> {
        header(&self.source, key)
    }
}

fn header<'a>(chunk: &'a str, key: &str) -> Option<&'a str> {
    chunk.lines().find_map(|line| line.strip_prefix(&format!("// {key}: ")))
}

pub fn cases(folder: &str) -> Vec<Case> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(folder);
    let mut files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "mlir"));
    files.sort();
    let mut cases = Vec::new();
    for file in files {
        let expected = fs::read_to_string(file.with_extension("expected")).unwrap_or_default();
        for source in fs::read_to_string(&file).unwrap().split("// -----\n") {
            let name = header(source, "name").unwrap();
            let expected =
                expected.split("// -----\n").find(|chunk| header(chunk, "name") == Some(name));
            cases.push(Case {
                name: format!("{}/{name}", file.file_stem().unwrap().display()),
                source: source.to_owned(),
                expected: expected
                    .map(|chunk| format!("{}\n", chunk.split_once('\n').unwrap().1.trim_end())),
            });
        }
    }
    assert!(!cases.is_empty());
    cases
}

/// Runs `check` on each case, and reports every failure at once.
pub fn check_all(cases: Vec<Case>, check: impl Fn(&Case) -> Result<(), String>) {
    let failures: Vec<_> = cases
        .iter()
        .filter_map(|case| Some(format!("{}: {}", case.name, check(case).err()?)))
        .collect();
    assert!(failures.is_empty(), "{} cases fail:\n{}", failures.len(), failures.join("\n"));
}
