//! `RUN` lines that `lit` passes over.

use bstr::ByteSlice;

use super::candidate::{Candidate, Punctuation};
use crate::syntax::lines::{lines_with, offset_in};
use crate::syntax::lit::Script;
use crate::tools::lint::{Finding, Rule};

pub(super) fn check(source: &[u8], script: &Script) -> Vec<Finding> {
    let after_end = script.runs_after_end.iter().map(|span| {
        let message = "`lit` stops at `END.`, so this is never run";
        Finding::new(Rule::DeadCheck, span.clone(), message.into(), "move it before `END.`".into())
    });
    // A command is told from a sentence by the `%s` that names the test.
    let misspelt = lines_with(source, b"%s").filter_map(|line| {
        let candidate = Candidate::of(line.to_str().ok()?)?;
        let message = match candidate.mark {
            _ if !candidate.word.eq_ignore_ascii_case("RUN") || !candidate.is_command() => None,
            Punctuation::Colon if candidate.word == "RUN" => None,
            Punctuation::Colon => Some("`RUN:` is misspelt, so this is never run"),
            _ if candidate.word == "RUN" => {
                Some("`RUN` is not followed by a colon, so this is never run")
            }
            _ => None,
        }?;
        let head = candidate.head;
        let finding =
            Finding::new(Rule::DeadCheck, head.clone(), message.into(), "write `RUN:`".into());
        Some(finding.with_fix(head, "RUN:".into()).moved(offset_in(source, line)))
    });
    after_end.chain(misspelt).collect()
}
