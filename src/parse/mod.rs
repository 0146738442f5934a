//! The parser: `nom` combinators, one function for each rule of `grammar/mlir.ebnf`. Statements are
//! read from a span that knows its line, and their tokens from a cursor into it.
//!
//! Every rule starts at a token and skips the white space and comments after its last one. A rule
//! is chosen by its first byte, and errors get their text only when they are reported.

mod affine;
mod aliases;
mod attributes;
mod constants;
mod context;
mod custom;
mod depth;
mod dialect_values;
mod distincts;
mod file;
mod for_definitions;
mod fragment;
mod input;
mod last_aliases;
mod locations;
mod memo;
mod numbers;
mod operations;
mod properties;
mod reader;
mod regions;
mod repeats;
mod resources;
mod runs;
mod scopes;
mod tokens;
mod types;

pub(crate) use affine::AffineOperands;
pub use reader::{Argument, Mark, Reader, ValueName};
#[cfg(fuzzing)]
pub use runs::parse_in_runs;

use crate::dialect::Dialects;
use crate::ir::Module;
use crate::syntax::{Chunk, Error};

/// Reads and verifies one module, with the built-in dialects.
///
/// Ops may be in generic form, or in the custom syntax of a built-in dialect. Unless the text is exactly
/// one `builtin.module`, its ops are wrapped in one. Here `// -----` is only a comment; to honour
/// it, use [`split`](crate::split) and [`Parser::parse_chunk`].
///
/// # Errors
/// At the first fault in the text.
pub fn parse(source: impl AsRef<[u8]>) -> Result<Module, Error> {
    Parser::new().parse(source)
}

/// [`parse`], with options.
#[derive(Clone, Debug)]
#[must_use]
pub struct Parser {
    dialects: Dialects,
    verify: bool,
    mlir_version: Option<u32>,
}

impl Default for Parser {
    fn default() -> Self {
        Self { dialects: Dialects::default(), verify: true, mlir_version: None }
    }
}

impl Parser {
    /// A parser that knows the built-in dialects, and verifies what it reads.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the dialects that it knows.
    pub fn dialects(self, dialects: Dialects) -> Self {
        Self { dialects, ..self }
    }

    /// Sets whether to verify. Without that it reads dumps of broken IR.
    pub fn verify(self, verify: bool) -> Self {
        Self { verify, ..self }
    }

    /// Sets the release of MLIR that the text is from. Without it, the module prints as in 22, and
    /// text that two releases read differently is an error.
    ///
    /// It settles the one spelling that changed its meaning: from 23 on, hexadecimal one-bit data
    /// has a byte for each element. The module then prints such data in that form.
    pub fn mlir_version(self, mlir_version: impl Into<Option<u32>>) -> Self {
        Self { mlir_version: mlir_version.into(), ..self }
    }

    /// Reads a whole text as one module.
    ///
    /// # Errors
    /// At the first fault in the text.
    pub fn parse(&self, source: impl AsRef<[u8]>) -> Result<Module, Error> {
        self.parse_chunk(&Chunk::whole(&source)?)
    }

    /// Reads one chunk of a file. Positions count from the start of the file.
    ///
    /// # Errors
    /// At the first fault in the chunk.
    pub fn parse_chunk(&self, chunk: &Chunk<'_>) -> Result<Module, Error> {
        let module = depth::with_enough_stack(|depth| file::read(chunk, self, depth))
            .map_err(|error| error.located_in(chunk))?;
        if self.verify {
            crate::verify::verify(&module, &self.dialects)
                .map_err(|error| error.located_in(chunk))?;
        }
        Ok(module)
    }
}
