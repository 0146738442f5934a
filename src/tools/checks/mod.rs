//! Writing a test's FileCheck lines, and repairing those that fail. Only comments change.
//!
//! Nothing here runs a tool or has the last word: the real FileCheck judges each result.

#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod generate;
mod pattern;
mod repair;

use std::ops::Range;

use bstr::ByteSlice;

use crate::syntax::lines::offset_in;
use crate::syntax::lit::directive::{Placement, heads, placement};
use crate::syntax::lit::programs::Program;
pub(crate) use generate::{Captures, generate, unstable_words};
pub(crate) use repair::repair;

/// One call of FileCheck on the test's own lines.
pub(crate) struct Call {
    /// The program and its arguments.
    pub(crate) words: Vec<String>,
    /// What it checks.
    pub(crate) output: Vec<u8>,
}

/// A line that a call reads.
struct Check<'a> {
    placement: Placement,
    is_literal: bool,
    /// Where the directive starts in the test.
    start: usize,
    pattern: &'a str,
    /// The bytes of the pattern in the test.
    span: Range<usize>,
}

impl Call {
    fn program(&self) -> Program<'_> {
        Program::new(&self.words)
    }

    fn has_flag(&self, name: &str) -> bool {
        self.words.iter().any(|word| word.starts_with('-') && word.trim_start_matches('-') == name)
    }

    fn checks<'a>(&self, test: &'a [u8]) -> Vec<Check<'a>> {
        let program = self.program();
        let (prefixes, comments) = (program.check_prefixes(), program.comment_prefixes());
        let check = |line: &'a str| {
            let is_enabled = |prefix: &str| prefixes.contains(&prefix);
            let head = heads(line).find(|head| {
                comments.contains(&head.word) || placement(head.word, is_enabled).is_some()
            })?;
            let placement = placement(head.word, is_enabled)?;
            let pattern = line[head.span.end..].trim_matches([' ', '\t']);
            let (start, at) = (
                offset_in(test, line.as_bytes()) + head.span.start,
                offset_in(test, pattern.as_bytes()),
            );
            Some(Check {
                placement,
                is_literal: head.is_literal,
                start,
                pattern,
                span: at..at + pattern.len(),
            })
        };
        test.lines().filter_map(|line| check(line.to_str().ok()?)).collect()
    }

    pub(crate) fn has_checks(&self, test: &[u8]) -> bool {
        !self.checks(test).is_empty()
    }

    /// The output as FileCheck compares it: without CR, and with one space for each run of blanks.
    fn compared_output(&self) -> Vec<u8> {
        let mut text = self.output.replace("\r\n", "\n");
        if !self.has_flag("strict-whitespace") {
            text.iter_mut().filter(|byte| **byte == b'\t').for_each(|byte| *byte = b' ');
            text.dedup_by(|right, left| *left == b' ' && *right == b' ');
        }
        text
    }
}
