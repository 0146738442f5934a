//! From the differences between two chunks to a verdict: the first new one in full, and the rest as
//! a line each.

use super::baseline::Key;
use super::checks::{Checks, NamedChunk};
use super::finding::Finding;
use super::trace::{Address, Located, Written};
use super::verdict::{Grade, Verdict};
use crate::Error;
use crate::host::tool::Tool;
use crate::host::{printable, render};
use crate::roundtrip::{Comparison, Side};

/// Finding an op's line in what a tool read takes a pass over that text.
const MOST_TRACED: usize = 200;

impl Checks<'_> {
    /// If a tool printed the two chunks, `origins` has it and what it read.
    pub(crate) fn compare_sources(
        &self,
        sources: [NamedChunk<'_>; 2],
        origins: Option<(&Tool<'_>, [NamedChunk<'_>; 2])>,
    ) -> Result<Verdict, Error> {
        let modules = [self.parse(sources[0])?, self.parse(sources[1])?];
        let sides = [0, 1].map(|it| Side::new(sources[it].name, &sources[it].chunk, &modules[it]));
        let mismatches = Comparison::new().locations(self.settings.locations).mismatches(sides);
        let op = |index: usize| mismatches[index].difference.ops[0];
        let finding = |index: usize| {
            let key = Key::of_mismatch(op(index).name(&modules[0]).to_string(), &mismatches[index]);
            let position = op(index).position(&modules[0]).filter(|_| origins.is_none());
            Finding {
                position,
                is_difference: true,
                ..self.finding(key, &mismatches[index].message)
            }
        };
        let mut findings: Vec<_> = (0..mismatches.len()).map(finding).collect();
        let new: Vec<_> = (0..findings.len()).filter(|&index| !findings[index].is_known).collect();
        let Some(&first) = new.first() else {
            let grade = if findings.is_empty() { Grade::Verified } else { Grade::Accepted };
            return Ok(Verdict::new(grade).with_findings(findings));
        };
        let error = mismatches[first].explain(sides).with_file_name(sources[0].name);
        let verdict = match origins {
            None => Verdict::of_error(error),
            Some((tool, origins)) => {
                let located = origins.map(|origin| Located::of(tool, &self.parser(), origin.chunk));
                let written = |index: usize, side: usize| {
                    Address::of(&modules[0], op(index))?.trace(located[side].as_ref()?)
                };
                for &index in new.iter().take(MOST_TRACED) {
                    findings[index].position = written(index, 0).map(|it| it.position);
                }
                restated(&error, origins, [written(first, 0), written(first, 1)])
            }
        };
        let line = |&index: &usize| match &findings[index] {
            Finding { position: Some(at), message, .. } => {
                format!("  also on line {}: {message}\n", at.line)
            }
            Finding { message, .. } => format!("  also: {message}\n"),
        };
        let others = new[1..].iter().map(line).collect();
        Ok(verdict.with_details(others).with_findings(findings))
    }
}

/// Restates a difference between two generic forms at the op that the tool read.
fn restated(error: &Error, origins: [NamedChunk<'_>; 2], written: [Option<Written>; 2]) -> Verdict {
    let mut details = String::new();
    for (origin, written) in origins.iter().zip(&written) {
        if let Some(written) = written {
            let (name, number) = (printable(origin.name), written.position.line);
            details += &format!("  ↳ {name}, line {number}:\n      {}\n", written.line);
        }
    }
    let restated = Error::new(error.message());
    let verdict = match &written[0] {
        Some(written) => {
            let placed = restated.with_file_name(origins[0].name).with_position(written.position);
            Verdict::fault(Grade::Failed, placed).in_input()
        }
        None => Verdict::fault(Grade::Failed, restated.with_file_name(origins[0].place())),
    };
    verdict.with_details(details + &render::notes(error))
}
