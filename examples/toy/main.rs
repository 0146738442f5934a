//! A compiler from Toy, the language of MLIR's tutorial, to MLIR text.
//!
//! ```text
//! cargo run --example toy -- examples/toy/programs/structs.toy
//! cargo run --example toy -- --custom examples/toy/programs/structs.toy
//! ```
//!
//! Read it in this order:
//!
//! 1. `dialect/types.rs`: how a type is made, parsed and taken apart again.
//! 2. `dialect/ops.rs`: a function that describes each op.
//! 3. `dialect/mod.rs` and `dialect/verify.rs`: the `Dialect`, and the rules of its ops.
//! 4. `dialect/syntax.rs`: a `Reader` and a `Writer` give the ops their custom syntax.
//! 5. `codegen.rs`: a `Builder` turns the syntax tree into a module.
//!
//! `lexer.rs`, `parser.rs` and `ast.rs` have nothing to do with MLIR.

mod ast;
mod codegen;
mod dialect;
mod lexer;
mod parser;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::process::ExitCode;

use mlir_text::{Dialects, Error, Module, Position, Printer};

type Result<T> = std::result::Result<T, Error>;

fn error(position: Position, message: impl Into<String>) -> Error {
    Error::new(message).with_position(position)
}

fn dialects() -> Dialects {
    Dialects::default().with(dialect::Toy)
}

fn compile(file: &str, source: &str) -> Result<Module> {
    let module = parser::parse(source).and_then(|items| codegen::generate(file, &items));
    // Each op has a location, so the verifier's errors point into the Toy source too.
    let verified =
        module.and_then(|module| mlir_text::verify(&module, &dialects()).map(|()| module));
    verified.map_err(|error| error.with_file_name(file).with_source(source))
}

fn run(file: &str, custom: bool) -> Result<()> {
    let source =
        std::fs::read(file).map_err(|cause| Error::new(cause.to_string()).with_file_name(file))?;
    // A comment may be in any encoding.
    let module = compile(file, &String::from_utf8_lossy(&source))?;
    let text = Printer::new().dialects(dialects()).custom(custom).print(&module)?;
    std::io::stdout()
        .write_all(text.as_bytes())
        .map_err(|cause| Error::new(format!("cannot write the output: {cause}")))
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (file, custom) = match &arguments[..] {
        [flag, file] if flag == "--custom" => (file, true),
        [file] if file != "--custom" => (file, false),
        _ => {
            eprintln!("usage: toy [--custom] FILE.toy");
            return ExitCode::from(2);
        }
    };
    match run(&file.to_string_lossy(), custom) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // An `Error` is a `miette` diagnostic, which draws the line at fault.
            eprint!("{:?}", miette::Report::new(error));
            ExitCode::from(2)
        }
    }
}
