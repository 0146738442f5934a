//! The prefixes that a test's commands give FileCheck.

use std::collections::BTreeSet;

use bstr::ByteSlice;

use crate::syntax::lines::{lines_with, offset_in};
use crate::syntax::lit::Script;
use crate::syntax::lit::directive::{Head, heads, placement};
use crate::syntax::lit::programs::Program;

#[derive(Default)]
pub(super) struct Prefixes {
    pub(super) checks: BTreeSet<String>,
    pub(super) comments: BTreeSet<String>,
    /// A substitution or a script may enable more prefixes than these.
    pub(super) are_incomplete: bool,
}

impl Prefixes {
    pub(super) fn of(source: &[u8], script: &Script) -> Self {
        let mut prefixes = Self::default();
        prefixes.comments.extend(["COM", "RUN", "DEFINE", "REDEFINE"].map(String::from));
        for run in &script.runs {
            prefixes.read(&run.command);
        }
        if script.runs.is_empty() {
            return prefixes;
        }
        // A command that was turned off, as with `RUN-DISABLED:`, leaves its checks in place.
        let is_run = |line: &[u8]| {
            let end = offset_in(source, line) + line.len();
            let earlier = &script.runs[..script.runs.partition_point(|run| run.span.start < end)];
            earlier.last().is_some_and(|run| run.span.end > end - line.len())
        };
        for line in lines_with(source, b"FileCheck") {
            if line.contains_str("%s") && !line.contains_str("DEFINE:") && !is_run(line) {
                let command = line.to_str_lossy();
                // What stands before the command is not the name of a program.
                let start = command.find("FileCheck").unwrap_or(0);
                prefixes.read(&command[start..]);
            }
        }
        prefixes
    }

    /// Whether FileCheck takes this word for a check.
    pub(super) fn enable(&self, word: &str) -> bool {
        placement(word, |prefix| self.checks.contains(prefix)).is_some()
    }

    /// The word by which FileCheck takes a line for a check or for a comment.
    pub(super) fn directive_in<'a>(&self, line: &'a str) -> Option<Head<'a>> {
        heads(line).find(|head| self.enable(head.word) || self.comments.contains(head.word))
    }

    fn read(&mut self, command: &str) {
        for program in Program::all_in(command) {
            if !program.is_file_check() {
                self.are_incomplete |= program.is_opaque() || program.mentions("-check-prefix");
                continue;
            }
            let checks = program.check_prefixes();
            // A project may define `%FileCheck` with prefixes of its own.
            self.are_incomplete |=
                program.hides_options() || checks.iter().any(|name| name.contains(['%', '$']));
            self.checks.extend(checks.into_iter().map(String::from));
            self.comments.extend(program.comment_prefixes().into_iter().map(String::from));
        }
    }
}
