//! The formatter: it moves white space between the tokens of any dialect.

mod check;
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
mod spacing;
mod structure;
mod trivia;
mod wrap;
mod writer;

pub use formatter::{Formatted, Formatter, format};
