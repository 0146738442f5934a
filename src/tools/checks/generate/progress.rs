//! How far the checks so far have come in an output, and so where FileCheck will look for the next.

use bstr::ByteSlice;

use super::lines::Line;
use crate::syntax::lines::offset_in;
use crate::syntax::lit::directive::Placement;
use crate::tools::checks::pattern::{Bindings, Pattern, Regexes};

/// Each text that it is given is a slice of the output.
pub(super) struct CheckedSoFar<'a> {
    output: &'a [u8],
    after_check: usize,
    after_label: usize,
    regexes: Regexes,
}

impl<'a> CheckedSoFar<'a> {
    pub(super) fn start_of(output: &'a [u8]) -> Self {
        Self { output, after_check: 0, after_label: 0, regexes: Regexes::default() }
    }

    /// FileCheck finds the labels first, so a text that an earlier line holds cannot be one.
    pub(super) fn takes_as_label(&mut self, text: &[u8]) -> bool {
        let start = offset_in(self.output, text);
        let is_first = !self.output[self.after_label..start].contains_str(text.trim_ascii());
        if is_first {
            self.after_label = start + text.len();
        }
        is_first
    }

    /// Moves past `text`, which `check` is for. Markers and the like have no check, but those that
    /// this one would match must get one. It gives their lines.
    pub(super) fn pass(&mut self, text: &[u8], check: &Line) -> Vec<&'a [u8]> {
        let start = offset_in(self.output, text);
        let after_check = std::mem::replace(&mut self.after_check, start + text.len());
        let skipped = self.output[after_check..start].trim_ascii();
        if skipped.is_empty() || check.placement == Placement::Label {
            return Vec::new();
        }
        let words = skipped.split(|byte| b" \t".contains(byte)).filter(|word| !word.is_empty());
        let (spaced, pattern) =
            (bstr::join(" ", words), Pattern::parse(&check.anonymous, check.is_literal, false));
        let found = pattern.find(&spaced, 0..spaced.len(), &Bindings::new(), &self.regexes);
        let lines = skipped.lines().map(<[u8]>::trim_ascii);
        lines.filter(|line| found.is_some() && !line.is_empty()).collect()
    }

    /// A separator may start in the middle of a line, which has its check already.
    pub(super) fn starts_its_line(&self, text: &[u8]) -> bool {
        self.output[..offset_in(self.output, text)].last().is_none_or(|&it| it == b'\n')
    }

    /// A separator may follow a chunk's last op on its line.
    pub(super) fn ends_its_line(&self, text: &[u8]) -> bool {
        let after = &self.output[offset_in(self.output, text) + text.len()..];
        after.lines().next().is_none_or(|rest| rest.iter().all(|byte| b" \t".contains(byte)))
    }
}
