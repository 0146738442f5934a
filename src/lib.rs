//! Parse, print, build and format MLIR text.

mod syntax;

pub use syntax::{AliasMode, Chunk, Error, ErrorKind, Position, Text, split};
