//! Parse, print, build and format MLIR text.

mod format;
mod syntax;

pub use format::{Formatted, Formatter, format};
pub use syntax::{AliasMode, Chunk, Error, ErrorKind, Position, Text, split};
