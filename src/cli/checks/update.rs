//! What becomes of one test.

use super::Arguments;
use super::runner::{Outputs, Rerun, Runner, Trouble, placed};
use crate::Error;
use crate::cli::{Report, Status};
use crate::host::Input;
use crate::syntax::lit::Script;
use crate::tools::checks::{Call, Captures, generate, repair, unstable_words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Passed,
    Written,
    Repaired,
    NeedsPerson,
    /// It has no `RUN` line, or is marked as failing everywhere.
    Skipped,
}

/// Gives a new text only if the whole test has passed with it.
pub(super) fn update(
    arguments: &Arguments,
    input: &Input,
    source: &[u8],
    report: &mut Report<'_>,
) -> Result<(Outcome, Option<Vec<u8>>), Trouble> {
    crate::Chunk::whole(source)?;
    let script = Script::read(source);
    let Some(path) =
        input.path.as_deref().filter(|_| !script.runs.is_empty() && !script.is_turned_off)
    else {
        return Ok((Outcome::Skipped, None));
    };
    let runner = Runner::new(arguments, path)?;
    let outputs = runner.run(source, false)?;
    let is_unchecked = |call: &&Call| arguments.regenerate || !call.has_checks(source);
    let unchecked: Vec<_> = outputs.calls.iter().filter(is_unchecked).collect();
    let mut objections = Vec::new();
    if unchecked.is_empty() {
        objections = runner.judge(&outputs, source)?;
        if objections.is_empty() {
            return Ok((Outcome::Passed, None));
        }
    }

    // Repairs come first, as they move no line.
    let repaired = repair(source, if arguments.regenerate { &[] } else { &outputs.calls });
    let (outcome, subject, attempt) = if !unchecked.is_empty() {
        let attempt = write_checks(&runner, &repaired.text, &unchecked, &outputs, report)?;
        (Outcome::Written, "new checks would not pass:", attempt)
    } else if repaired.text == source {
        (Outcome::Repaired, "cannot repair this:", Err(objections))
    } else {
        let objections = runner.rerun(&repaired.text)?.objections;
        let attempt =
            if objections.is_empty() { Ok(repaired.text.clone()) } else { Err(objections) };
        (Outcome::Repaired, "cannot repair this:", attempt)
    };
    match attempt {
        Ok(text) => {
            for span in &repaired.stale {
                let warning =
                    Error::new("this names an op that was renamed, so it can no longer fail");
                report.warning(placed(warning, &repaired.text, span));
            }
            Ok(if text == source { (Outcome::Passed, None) } else { (outcome, Some(text)) })
        }
        Err(objections) => {
            report.raise(Status::Differs);
            for Trouble(objection, details) in objections {
                report.explain(&objection.about(subject).with_file_name(input.name()), &details);
            }
            Ok((Outcome::NeedsPerson, None))
        }
    }
}

/// `test` with checks for these calls, or what FileCheck has against them.
fn write_checks(
    runner: &Runner<'_>,
    test: &[u8],
    calls: &[&Call],
    outputs: &Outputs,
    report: &mut Report<'_>,
) -> Result<Result<Vec<u8>, Vec<Trouble>>, Trouble> {
    let (mut unstable, mut captures) = (outputs.paths.clone(), Captures::Named);
    let mut has_compared_runs = false;
    loop {
        let text = generate(test, calls, &unstable, captures)?;
        let Rerun { calls: again, objections } = runner.rerun(&text)?;
        if objections.is_empty() {
            if captures == Captures::None {
                report.warning(
                    Error::new("runs that share a prefix print different code, so its values are not followed")
                        .with_help("give each run a prefix of its own too, and use `--regenerate`"),
                );
            }
            return Ok(Ok(text));
        }
        let known = unstable.len();
        if !std::mem::replace(&mut has_compared_runs, true) {
            let pairs = outputs.calls.iter().zip(&again);
            unstable.extend(
                pairs.flat_map(|(first, second)| unstable_words(&first.output, &second.output)),
            );
        }
        if unstable.len() > known {
            continue;
        }
        if captures == Captures::None || calls.len() == 1 {
            if outputs.calls.iter().zip(&again).any(|(first, second)| first.output != second.output)
            {
                report.warning(Error::new("the tool printed something else when it was run again"));
            }
            return Ok(Err(objections));
        }
        captures = Captures::None;
    }
}
