//! The best text so far, and the candidates that are made from it.

use std::cmp::Reverse;
use std::ops::Range;

use super::Reducer;
use super::change::{Change, Edit};
use super::code::Code;
use super::steps::{Step, Target};
use crate::outline::Section;
use crate::syntax::lit::script::keyword_comments;
use crate::syntax::{Error, Order};
use crate::tools::lint::{Linter, Rule};

/// A target of a step, in the chunk of this index.
pub(super) type StepTarget = (usize, Target);

pub(super) struct Draft<'a> {
    text: &'a [u8],
    chunks: Vec<Code<'a>>,
    /// The `RUN` lines and their like, which outlast the code around them.
    kept: Vec<Range<usize>>,
}

impl<'a> Draft<'a> {
    pub(super) fn read(text: &'a [u8], reducer: &'a Reducer) -> Result<Self, Error> {
        let chunks = crate::split(text)?;
        let is_alone = chunks.len() == 1;
        let code = |chunk| {
            Code::new(Section::read_with(text, chunk, &reducer.dialects), is_alone, reducer)
        };
        Ok(Self {
            text,
            chunks: chunks.into_iter().map(code).collect(),
            kept: keyword_comments(text),
        })
    }

    pub(super) fn places(&self, step: &Step) -> Vec<StepTarget> {
        let in_chunk =
            |(index, code)| (step.targets)(code).into_iter().map(move |target| (index, target));
        self.chunks.iter().enumerate().flat_map(in_chunk).collect()
    }

    /// The text after a step was applied at some places, if that makes it shorter.
    pub(super) fn changed(&self, step: &Step, places: &[StepTarget]) -> Option<Vec<u8>> {
        let mut edits = Vec::new();
        for group in places.chunk_by(|left, right| left.0 == right.0) {
            let targets: Vec<_> = group.iter().map(|&(_, target)| target).collect();
            let mut change = Change::new(&self.chunks[group[0].0], step.mending);
            (step.apply)(&mut change, &targets);
            edits.extend(change.finish().unwrap_or_default());
        }
        if edits.is_empty() {
            return None;
        }
        Some(self.edited(edits)).filter(|text| text.len() < self.text.len())
    }

    /// Of two edits that overlap, the one that starts first wins, and then the longer.
    fn edited(&self, mut edits: Vec<Edit>) -> Vec<u8> {
        edits.order_by_key(|(bytes, _)| (bytes.start, !bytes.is_empty(), Reverse(bytes.end)));
        let (mut text, mut done) = (Vec::new(), 0);
        for (bytes, replacement) in edits {
            if bytes.start >= done {
                text.extend_from_slice(&self.text[done..bytes.start]);
                text.extend(replacement);
            } else if bytes.end <= done {
                continue;
            }
            let first = self.kept.partition_point(|line| line.start < bytes.start.max(done));
            for line in self.kept[first..].iter().take_while(|line| line.start < bytes.end) {
                text.extend_from_slice(&self.text[line.start..line.end.min(bytes.end)]);
            }
            done = bytes.end;
        }
        text.extend_from_slice(&self.text[done..]);
        text
    }
}

/// What can be seen to be wrong with a text, without a run of the test.
#[derive(Clone, Copy)]
pub(super) struct Faults {
    findings: usize,
    /// Whether every chunk parses and verifies.
    is_valid: bool,
}

impl Faults {
    pub(super) fn of(text: &[u8], reducer: &Reducer) -> Result<Self, Error> {
        Ok(Self { findings: findings(text, reducer)?, is_valid: is_valid(text, reducer) })
    }

    /// The faults of `candidate`, if they are no worse than these.
    pub(super) fn unless_worse(self, candidate: &[u8], reducer: &Reducer) -> Option<Self> {
        let is_valid = is_valid(candidate, reducer);
        if self.is_valid && !is_valid {
            return None;
        }
        let findings = findings(candidate, reducer).ok().filter(|&count| count <= self.findings)?;
        Some(Self { findings, is_valid })
    }
}

fn findings(text: &[u8], reducer: &Reducer) -> Result<usize, Error> {
    let linter = Linter::new().dialects(reducer.dialects.clone());
    Ok(linter.rule(Rule::DeadCheck, false).rule(Rule::InvalidOp, true).check(text)?.len())
}

fn is_valid(text: &[u8], reducer: &Reducer) -> bool {
    let Ok(chunks) = crate::split(text) else { return false };
    chunks.iter().all(|chunk| reducer.parser.parse_chunk(chunk).is_ok())
}
