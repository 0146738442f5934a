//! The tools, a folder for each. The crate's root exports those that have a library form.

pub mod diff;
pub mod extract;
pub mod lint;
pub mod log;
pub mod reduce;
pub mod roundtrip;
pub mod stats;
