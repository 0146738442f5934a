//! What both paths share: chunks, tokens, the extent of a dialect body, limits and diagnostics.

pub(crate) mod body;
mod chunk;
pub(crate) mod conflict;
pub(crate) mod dump;
pub(crate) mod elision;
mod error;
mod excerpt;
pub(crate) mod foreign;
mod in_order;
pub(crate) mod limits;
pub(crate) mod lines;
pub(crate) mod lit;
pub(crate) mod marker;
mod message;
pub(crate) mod name_map;
mod options;
mod order;
pub(crate) mod parallel;
pub(crate) mod scan;
pub(crate) mod search;
mod separator;
mod text;
pub(crate) mod text_map;
pub(crate) mod token;

#[cfg(feature = "cli")]
pub(crate) use chunk::is_bytecode;
pub(crate) use chunk::{BYTE_ORDER_MARK, check_line_ends, chunks_of, is_readable, possible_chunks};
pub use chunk::{Chunk, split};
pub(crate) use dump::{dump_header, hides_header, starts_dump};
pub(crate) use error::TypeMismatch;
pub use error::{Error, ErrorKind, Position};
pub(crate) use in_order::InOrder;
pub(crate) use lines::Lines;
pub(crate) use marker::diagnostic_markers;
pub(crate) use message::{count, printable, quote, without_colours};
pub use options::AliasMode;
pub(crate) use order::Order;
pub(crate) use separator::{is_marker, starts_chunk_in_column_0};
pub use text::Text;
