//! The native part of the Python package. It only converts: the work is the library's.
//!
//! The doc comments of this crate are Python's docstrings, and `mlir_text/_native.pyi` has the types.

mod attribute;
mod block;
mod constants;
mod convert;
mod create;
mod dialects;
mod document;
mod handle;
mod log;
mod module;
mod op;
mod statement;
mod tools;
mod types;
mod value;
mod walk;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        attribute::{Attribute, Location},
        block::{Block, Region},
        create::InsertionPoint,
        dialects::Dialects,
        document::Document,
        log::{Dump, read_log},
        module::{Module, parse, parse_chunks},
        op::Op,
        statement::Statement,
        tools::{Diff, Finding, Hunk, diff, extract, format, lint, reduce, run_command},
        types::Type,
        value::{OpOperand, Value},
        walk::Walk,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
