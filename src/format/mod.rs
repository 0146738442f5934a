//! The formatter: it moves white space between the tokens of any dialect.
//!
//! `layout` takes each chunk through `reader` (tokens and brackets), `structure` (statements and
//! spacing) and `writer` (indentation, comments and wrapping), a statement at a time. `check` then
//! compares the result with the source.

mod check;
mod document;
mod formatter;
mod frame;
mod guess;
mod indent;
mod layout;
mod memo;
mod piece;
mod points;
mod protect;
mod reader;
mod relay;
mod rewrite;
mod ruler;
mod spacing;
mod structure;
mod trivia;
mod unclosed;
mod wrap;
mod writer;

pub use formatter::{Formatted, Formatter, format};
