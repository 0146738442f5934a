//! The results and diagnostics of one input.

use std::io::{self, Write};

use miette::Severity;

use super::Status;
use super::console::{Console, HeldOutput};
use crate::host::{count, printable, render};
use crate::{Error, ErrorKind};

const MOST_DIAGNOSTICS: usize = 10;
const MOST_DIAGNOSTIC_BYTES: usize = 6000;

pub(crate) struct Report<'a> {
    console: &'a Console,
    turn: usize,
    name: String,
    output: HeldOutput,
    shown: usize,
    left_out: usize,
}

impl<'a> Report<'a> {
    pub(super) fn new(console: &'a Console, turn: usize, name: String) -> Self {
        Self { console, turn, name, output: HeldOutput::default(), shown: 0, left_out: 0 }
    }

    /// Standard output, held back until the earlier inputs are done.
    pub(crate) fn stdout(&mut self) -> &mut Vec<u8> {
        &mut self.output.stdout
    }

    /// Standard output itself, for text too large to hold back. Waits for the earlier inputs.
    pub(crate) fn stream(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        self.console.stream(self.turn, write);
    }

    pub(crate) fn raise(&mut self, status: Status) {
        self.output.status = self.output.status.max(status);
    }

    pub(crate) fn error(&mut self, error: Error) {
        self.raise(match error.kind() {
            ErrorKind::Difference => Status::Differs,
            _ => Status::BadInput,
        });
        self.explain(&error.with_file_name(&self.name), "");
    }

    /// Shows an error that names its own file, and some printable lines under it.
    pub(crate) fn explain(&mut self, error: &Error, details: &str) {
        self.show(error, Severity::Error, details);
    }

    pub(crate) fn warning(&mut self, warning: Error) {
        self.show(&warning.with_file_name(&self.name), Severity::Warning, "");
    }

    fn show(&mut self, problem: &Error, severity: Severity, details: &str) {
        let stderr = &mut self.output.stderr;
        if self.shown < MOST_DIAGNOSTICS && stderr.len() < MOST_DIAGNOSTIC_BYTES {
            stderr.push_str(&render::diagnostic(problem, severity));
            stderr.push_str(details);
            self.shown += 1;
        } else {
            self.left_out += 1;
        }
    }

    pub(super) fn finish(mut self) {
        if self.left_out > 0 {
            let (name, more) = (printable(&self.name), count(self.left_out, "more problem"));
            self.output.stderr.push_str(&format!("{name}: {more} not shown\n"));
        }
        self.console.deliver(self.turn, self.output);
    }
}
