//! What both paths share: chunks, tokens, the extent of a dialect body, limits and diagnostics.

#[allow(dead_code)]
pub(crate) mod body;
mod chunk;
mod error;
mod excerpt;
pub(crate) mod limits;
pub(crate) mod lines;
mod marker;
mod options;
pub(crate) mod scan;
pub(crate) mod search;
mod text;
pub(crate) mod token;

pub(crate) use chunk::{BYTE_ORDER_MARK, is_separator, split_whole, splittable};
pub use chunk::{Chunk, split};
pub use error::{Error, ErrorKind, Position};
pub(crate) use excerpt::quote;
pub(crate) use lines::Lines;
pub(crate) use marker::diagnostic_markers;
pub use options::AliasMode;
pub use text::Text;
