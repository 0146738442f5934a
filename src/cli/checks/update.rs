//! What becomes of one test.

use super::Arguments;
use super::edits::EditTally;
use super::runner::{Outputs, Rerun, Runner, Trouble, placed};
use crate::Error;
use crate::cli::{Report, Status};
use crate::host::Input;
use crate::syntax::lit::Script;
use crate::tools::checks::{Call, Captures, generate, repair, unstable_words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TestOutcome {
    Passed,
    Written,
    Repaired,
    NeedsPerson,
    /// It has no `RUN` line, or is marked as failing everywhere.
    Skipped,
}

pub(super) struct Update {
    pub(super) outcome: TestOutcome,
    /// The whole test has passed with this text.
    pub(super) text: Option<Vec<u8>>,
    pub(super) edits: EditTally,
}

impl From<TestOutcome> for Update {
    fn from(outcome: TestOutcome) -> Self {
        Self { outcome, text: None, edits: EditTally::default() }
    }
}

pub(super) fn update(
    arguments: &Arguments,
    input: &Input,
    source: &[u8],
    report: &mut Report<'_>,
) -> Result<Update, Trouble> {
    crate::Chunk::whole(source)?;
    let script = Script::read(source);
    let Some(path) =
        input.path.as_deref().filter(|_| !script.runs.is_empty() && !script.is_turned_off)
    else {
        return Ok(TestOutcome::Skipped.into());
    };
    let runner = Runner::new(arguments, path)?;
    let outputs = runner.run_in_place(source)?;
    let is_unchecked = |call: &&Call| arguments.regenerate || !call.has_checks(source);
    let unchecked: Vec<_> = outputs.calls.iter().filter(is_unchecked).collect();
    let failures = if unchecked.is_empty() { runner.judge(&outputs, source)? } else { Vec::new() };
    if unchecked.is_empty() && failures.is_empty() {
        return Ok(TestOutcome::Passed.into());
    }

    // Repairs come first, as they move no line.
    let repaired = repair(source, if arguments.regenerate { &[] } else { &outputs.calls });
    let stale = repaired.stale.iter().map(|span| {
        let error = Error::new("this forbids a spelling that is gone, so it could no longer fail");
        placed(error.with_help("bring it up to date, and run this again"), &repaired.text, span)
            .into()
    });
    let (text, objections) = if !repaired.stale.is_empty() {
        (Vec::new(), stale.collect())
    } else if !unchecked.is_empty() {
        write_checks(&runner, &repaired.text, &unchecked, &outputs, report)?
    } else if repaired.text == source {
        (Vec::new(), failures)
    } else {
        (repaired.text.clone(), runner.rerun(&repaired.text)?.objections)
    };
    if !objections.is_empty() {
        let subject =
            if unchecked.is_empty() { "cannot repair this:" } else { "new checks would not pass:" };
        report.raise(Status::Differs);
        for Trouble(objection, details) in objections {
            report.explain(&objection.about(subject).with_file_name(input.name()), &details);
        }
        return Ok(TestOutcome::NeedsPerson.into());
    }
    if text == source {
        return Ok(TestOutcome::Passed.into());
    }
    let outcome = if unchecked.is_empty() { TestOutcome::Repaired } else { TestOutcome::Written };
    Ok(Update {
        outcome,
        text: Some(text),
        edits: EditTally::between(&input.name(), source, &repaired.text),
    })
}

/// `test` with checks for these calls, and what FileCheck has against it. If the first attempt
/// fails, the next leave out what differs between two runs, and then the captures.
fn write_checks(
    runner: &Runner<'_>,
    test: &[u8],
    calls: &[&Call],
    outputs: &Outputs,
    report: &mut Report<'_>,
) -> Result<(Vec<u8>, Vec<Trouble>), Trouble> {
    let attempt = |unstable: &[String], captures| -> Result<_, Trouble> {
        let text = generate(test, calls, unstable, captures)?;
        runner.rerun(&text).map(|rerun| (text, rerun))
    };
    let (mut text, Rerun { calls: again, mut objections }) =
        attempt(&outputs.paths, Captures::Named)?;
    let pairs =
        || outputs.calls.iter().zip(&again).map(|(first, second)| (&first.output, &second.output));
    let mut unstable = outputs.paths.clone();
    if !objections.is_empty() {
        unstable.extend(pairs().flat_map(|(first, second)| unstable_words(first, second)));
    }
    if unstable.len() > outputs.paths.len() {
        (text, Rerun { objections, .. }) = attempt(&unstable, Captures::Named)?;
    }
    if !objections.is_empty() && calls.len() > 1 {
        (text, Rerun { objections, .. }) = attempt(&unstable, Captures::None)?;
        if objections.is_empty() {
            report.warning(
                Error::new(
                    "runs that share a prefix print different code, so its values are not followed",
                )
                .with_help("give each run a prefix of its own too, and use `--regenerate`"),
            );
        }
    }
    if !objections.is_empty() && pairs().any(|(first, second)| first != second) {
        report.warning(Error::new(
            "the tool printed something else when it was run again, on a copy of the test",
        ));
    }
    Ok((text, objections))
}
