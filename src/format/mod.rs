//! The formatter: it moves white space between the tokens of any dialect.

mod check;
mod formatter;
mod layout;
mod protect;

pub use formatter::{Formatted, Formatter, format};
