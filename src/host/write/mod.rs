//! Every file that we write goes through here. A file is always whole, old or new.
//!
//! [`replace`] edits a user's file, from the text that was read. An [`Output`] is a file that a command
//! makes, and replaces only what such a command wrote and nobody has edited since.

mod output;
mod replace;
mod seal;

pub(crate) use output::Output;
pub(crate) use replace::{create, replace};
pub(crate) use seal::Seal;
