//! One mistake, with its place and what to do about it.

use std::ops::Range;

use super::Rule;
use crate::syntax::{Chunk, Error, Lines, Position};

/// Cutting an excerpt takes time in proportion to its line, and one line may hold many findings.
const LONGEST_EXCERPTED_LINE: usize = 20_000;

/// A mistake that a [`Linter`](super::Linter) found.
#[derive(Clone, Debug)]
pub struct Finding {
    rule: Rule,
    range: Range<usize>,
    /// Holds the message and the help, and in the end the position and the excerpt.
    error: Error,
    /// Another place that explains the mistake, with what is there.
    pub(crate) related: Option<(Range<usize>, &'static str)>,
    fix: Option<(Range<usize>, String)>,
}

impl Finding {
    pub(super) fn new(rule: Rule, range: Range<usize>, message: String, help: String) -> Self {
        Self { rule, range, error: Error::new(message).with_help(help), related: None, fix: None }
    }

    pub(super) fn with_related(self, range: Range<usize>, what: &'static str) -> Self {
        Self { related: Some((range, what)), ..self }
    }

    pub(super) fn with_fix(self, range: Range<usize>, replacement: String) -> Self {
        Self { fix: Some((range, replacement)), ..self }
    }

    /// For a finding in a part of the source that starts this many bytes in.
    pub(crate) fn moved(mut self, bytes: usize) -> Self {
        let related = self.related.iter_mut().map(|related| &mut related.0);
        let fix = self.fix.iter_mut().map(|fix| &mut fix.0);
        for range in related.chain(fix).chain([&mut self.range]) {
            *range = range.start + bytes..range.end + bytes;
        }
        self
    }

    pub(super) fn located(mut self, source: &[u8], lines: &Lines) -> Self {
        let show = |error: Error, range: &Range<usize>| {
            let position = lines.position(range.start);
            let line = lines.range(source, position.line as usize - 1);
            match Chunk::whole(&source[line.clone()]) {
                Ok(chunk) if line.len() <= LONGEST_EXCERPTED_LINE => {
                    let label = range.start - line.start..range.end - line.start;
                    error.or_at(label).located_in(&chunk).moved_down(position.line - 1, line.start)
                }
                _ => error.with_position(position),
            }
        };
        self.error = show(self.error, &self.range);
        if let Some((range, what)) = &self.related {
            self.error = self.error.with_related(show(Error::new(*what), range));
        }
        self
    }

    /// The rule that found it.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The bytes of the source that are at fault.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// Where those bytes start.
    pub fn position(&self) -> Position {
        self.error.position().unwrap_or(Position { line: 1, column: 1 })
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        self.error.message()
    }

    /// What to do about it.
    pub fn help(&self) -> String {
        miette::Diagnostic::help(&self.error).map(|help| help.to_string()).unwrap_or_default()
    }

    /// The bytes to replace and their replacement, where it is certain what was meant.
    pub fn fix(&self) -> Option<(Range<usize>, &str)> {
        self.fix.as_ref().map(|(range, replacement)| (range.clone(), replacement.as_str()))
    }

    /// The finding as a diagnostic, with an excerpt of the source.
    pub fn to_error(&self) -> Error {
        self.error.clone().about(&format!("{}:", self.rule))
    }
}
