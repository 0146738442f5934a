//! A compiler from Toy, the language of MLIR's tutorial, to MLIR text.
//!
//! ```text
//! cargo run --example toy -- examples/toy/programs/structs.toy
//! ```
//!
//! Start with `dialect/`, which defines types and ops, and go on to `codegen.rs`, which builds a
//! module out of them. The lexer and the parser have nothing to do with MLIR.

mod ast;
mod codegen;
mod diagnostic;
mod dialect;
mod lexer;
mod parser;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use diagnostic::Result;
use mlir_text::{Dialects, Module};

fn dialects() -> Dialects {
    Dialects::default().with(dialect::Toy)
}

fn compile(file: &str, source: &str) -> Result<Module> {
    let module = codegen::generate(file, &parser::parse(source)?)?;
    // Each op has a location, so the verifier's errors point into the Toy source too.
    mlir_text::verify(&module, &dialects())?;
    Ok(module)
}

fn run(path: &Path) -> Result<()> {
    let module = compile(&path.to_string_lossy(), &std::fs::read_to_string(path)?)?;
    Ok(std::io::stdout().write_all(mlir_text::print(&module).as_bytes())?)
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [path] = &arguments[..] else {
        eprintln!("usage: toy FILE.toy");
        return ExitCode::from(2);
    };
    match run(Path::new(path)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(diagnostic) => {
            eprintln!("{}", diagnostic.in_file(&path.to_string_lossy()));
            ExitCode::from(2)
        }
    }
}
