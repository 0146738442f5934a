//! The machine that we run on: files, processes and the terminal.

pub(crate) mod dialect_files;
pub(crate) mod git;
pub(crate) mod input;
pub(crate) mod language;
pub(crate) mod process;
pub(crate) mod render;
pub(crate) mod shell;
pub(crate) mod streams;
pub(crate) mod tool;
mod walk;
pub(crate) mod write;

pub(crate) use dialect_files::DialectFiles;
pub(crate) use input::{Input, Origin, drop_repeats, find_inputs, folder_of, one_file};
pub(crate) use render::{count, json_line, printable, safe_file_name};
pub(crate) use walk::walk_all;
