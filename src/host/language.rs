//! Telling by its name that a file is plainly not MLIR.
//!
//! MLIR goes by many extensions, such as `.ttir` and `.log`, so it is the others that are listed.

use std::path::Path;

use crate::Error;

/// Each language with its extensions, or with whole file names, in lower case.
const LANGUAGES: &[(&str, &[&str])] = &[
    ("TableGen", &["td"]),
    ("PDLL", &["pdll"]),
    ("LLVM IR", &["ll", "mir", "llir"]),
    ("assembly", &["s", "asm", "ptx", "amdgcn", "sass"]),
    ("C or C++", &["c", "h", "cc", "hh", "cpp", "hpp", "cxx", "hxx", "cu", "cuh", "cl", "hip"]),
    ("Python", &["py", "pyi", "ipynb"]),
    ("Rust", &["rs"]),
    ("Go", &["go"]),
    ("Java", &["java"]),
    ("Julia", &["jl"]),
    ("Fortran", &["f", "f90", "f95"]),
    ("JavaScript or TypeScript", &["js", "ts"]),
    ("Verilog", &["v", "sv"]),
    ("a shell script", &["sh", "bash", "bat", "ps1"]),
    ("a build file", &["cmake", "cmakelists.txt", "makefile", "bazel", "bzl"]),
    ("Markdown", &["md"]),
    ("reStructuredText", &["rst"]),
    ("TeX", &["tex"]),
    ("HTML or XML", &["html", "xml"]),
    ("JSON", &["json"]),
    ("TOML", &["toml"]),
    ("YAML", &["yaml", "yml"]),
    ("a patch", &["patch", "diff"]),
];

/// Whether the name is that of MLIR's text or bytecode.
pub(crate) fn is_plainly_mlir(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| ["mlir", "mlirbc", "ttir", "ttgir"].iter().any(|known| end == *known))
}

pub(crate) fn refuse_other_language(path: &Path) -> Result<(), Error> {
    let parts = [path.extension(), path.file_name()];
    let is_named = |name: &&str| parts.iter().flatten().any(|it| it.eq_ignore_ascii_case(name));
    match LANGUAGES.iter().find(|(_, names)| names.iter().any(is_named)) {
        Some((language, _)) => Err(Error::new(format!("by its name this is {language}, not MLIR"))
            .with_help("if it does hold MLIR, give it on standard input")),
        None => Ok(()),
    }
}
