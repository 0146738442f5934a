//! The formatter: it moves white space between the tokens of any dialect.
//!
//! `formatter` holds the options, and `file` takes each chunk through these stages, a statement at
//! a time:
//!
//! 1. `gaps` reads the outline's tokens as pieces, and settles the gaps that no width affects.
//! 2. `lines` indents each line and writes it, with the comments before it.
//! 3. `wrap` is asked by `lines` to break those that are too long.
//! 4. `check` compares the tokens of the result with those of the source. For a large chunk,
//!    `relay` has it do so on a second thread.

mod check;
mod checked;
mod file;
mod formatter;
mod gaps;
mod lines;
mod piece;
pub(crate) mod rewrite;
mod wrap;

pub use formatter::{Formatted, Formatter, format};
