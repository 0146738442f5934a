//! `mlir-text server`

use clap::Args;

use super::Status;
use crate::host::DialectFiles;

pub(super) const EXAMPLES: &str = "\
An editor starts this command, and speaks the Language Server Protocol with it on standard input
and output. docs/editors.md has the set-up for each editor.";

#[derive(Args)]
pub(super) struct Arguments {
    /// Has no effect; some editors pass it
    #[arg(long, hide = true)]
    stdio: bool,
}

pub(super) fn run(dialects: &DialectFiles) -> Status {
    // The protocol asks for status 1 after an exit without a shutdown.
    if crate::server::serve(dialects) { Status::Fine } else { Status::Differs }
}
