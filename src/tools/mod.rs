//! The tools, a folder for each. The crate's root exports those that have a library form.

#[cfg(feature = "cli")]
pub(crate) mod checks;
pub mod diff;
pub mod extract;
#[cfg(feature = "cli")]
pub(crate) mod graph;
pub mod lint;
pub mod log;
#[cfg(feature = "cli")]
pub(crate) mod page;
pub mod reduce;
pub mod roundtrip;
pub mod stats;
mod type_aliases;
#[cfg(feature = "cli")]
pub(crate) mod value_types;
