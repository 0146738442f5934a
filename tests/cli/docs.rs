//! The `console` examples in the manual, run as written.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::{IR_FMT, LLVM_TOOLS, Project};

/// Each command with the text under it. The first `cat` of a file creates it.
fn run_examples(page: &str) {
    let page = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap();
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(!examples.is_empty());

    let project = Project::with(&[]);
    let commands = Path::new(IR_FMT).parent().unwrap().display();
    let path = format!("{commands}:{}:{LLVM_TOOLS}", env::var("PATH").unwrap());
    for example in examples {
        let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
        let file = command.strip_prefix("cat ").map(|name| project.path(name));
        if let Some(file) = file.filter(|file| !file.exists()) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, format!("{}\n", expected.trim_end())).unwrap();
            continue;
        }
        let script = format!("exec 2>&1; {command}");
        let run = project.run(Command::new("sh").args(["-c", &script]).env("PATH", &path), "");
        assert_eq!(run.stdout.trim_end(), expected.trim_end(), "{command}");
    }
}

#[test]
fn readme() {
    run_examples("README.md");
    assert!(include_str!("../../README.md").contains(include_str!("../../examples/dot.mlir")));
}

#[test]
fn commands() {
    run_examples("docs/commands.md");
}

#[test]
fn roundtrip() {
    run_examples("docs/roundtrip.md");
}

#[test]
fn aliases() {
    run_examples("docs/aliases.md");
}

#[test]
fn lint() {
    run_examples("docs/lint.md");
}

#[test]
fn reducing() {
    run_examples("docs/reducing.md");
}

#[test]
#[ignore = "needs FileCheck and mlir-opt"]
fn checks() {
    run_examples("docs/checks.md");
}

#[test]
fn debugging() {
    run_examples("docs/debugging.md");
}

#[test]
fn dialect_files() {
    run_examples("docs/dialect-files.md");
}

#[test]
#[ignore = "needs llvm-tblgen and MLIR's .td files"]
fn importing() {
    run_examples("docs/importing.md");
}
