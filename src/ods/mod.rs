//! Op definitions as data: their file format, and the one interpreter that reads and prints by them.
//!
//! Nothing here knows a particular dialect. What the format language cannot say is a [`Form`], a
//! [`Transform`] or a [`Namer`] in Rust, which a definition names and a [`Library`] supplies.

mod build;
mod definition;
mod entries;
mod enumeration;
pub(crate) mod file;
mod format;
#[cfg(feature = "cli")]
pub(crate) mod import;
mod infer;
mod library;
mod read;
mod slots;
mod stripped;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use definition::{Definition, Kind};
pub(crate) use entries::{entries_to_show, sort_entries};
pub(crate) use format::Start;
pub(crate) use infer::{Given, Inferred, Maker, Transform};
pub(crate) use library::{AnyForm, Form, Library, Namer};
pub(crate) use read::Reading;
pub(crate) use write::{Writing, only};
