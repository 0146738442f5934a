//! `mlir-text checks`

mod edits;
mod file_check;
mod runner;
mod substitutions;
mod update;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::Status;
use super::fmt::{Destination, apply_change};
use crate::Error;
use crate::host::tool::seconds;
use crate::host::{Origin, count};
use edits::EditTally;
use runner::Trouble;
use substitutions::Substitution;
use update::{TestOutcome, Update};

pub(super) const EXAMPLES: &str = "\
Examples:
  mlir-text checks --diff test/                      See what would be written and repaired
  mlir-text checks -w test/                          Do it
  mlir-text checks -w --regenerate test/fold.mlir    Replace a test's checks with new ones
  mlir-text checks -w -D my-opt=build/bin/my-opt .   Use a tool that is not on the path

This command RUNS the RUN lines of each test, as lit would. Use it only on tests that you trust.
Exit status: 0 if all is well, 1 if a test needs a person or --check or --diff found a change,
2 if a RUN line fails or for bad usage.";

#[derive(Args)]
pub(super) struct Arguments {
    /// Tests, or directories to search for *.mlir
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Replace the files that change
    #[arg(short, long, conflicts_with_all = ["check", "diff"])]
    write: bool,

    /// List the files that would change
    #[arg(long)]
    check: bool,

    /// Show what would change, as a unified diff
    #[arg(long)]
    diff: bool,

    /// Write all checks afresh, in place of those that a test has
    #[arg(long)]
    regenerate: bool,

    /// A substitution of the project's lit configuration, or the path of a tool
    #[arg(short = 'D', value_name = "NAME=VALUE")]
    definitions: Vec<Substitution>,

    /// The time limit for each RUN line
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
}

pub(super) fn run(arguments: &Arguments) -> Result<Status, Error> {
    let mut inputs = crate::host::find_inputs(&arguments.paths, None)?;
    if inputs.iter().any(|input| matches!(input.origin, Origin::Stdin)) {
        return Err(
            Error::new("a test cannot be run from standard input").with_help("name its file")
        );
    }
    crate::host::drop_repeats(&mut inputs);
    let destination = Destination::of(arguments.write, arguments.check, arguments.diff);
    let (status, outcomes) = super::run(&inputs, |input, report| {
        let source = input.read_lines()?;
        let Update { outcome, text: new, edits } =
            match update::update(arguments, input, &source, report) {
                Ok(updated) => updated,
                Err(Trouble(error, details)) => {
                    report.raise(Status::BadInput);
                    report.explain(&error.with_file_name(input.name()), &details);
                    return Ok(None);
                }
            };
        match (destination, new) {
            (None, new) => report.stdout().extend_from_slice(new.as_deref().unwrap_or(&source)),
            (Some(destination), Some(new)) => {
                crate::host::process::uninterrupted(|| {
                    apply_change(destination, input, &source, &new, report)
                })
                .map_err(|error| Error::new(format!("cannot write: {error}")))?;
            }
            (Some(_), None) => {}
        }
        Ok(Some((outcome, edits)))
    });
    let (outcomes, edits): (Vec<_>, Vec<_>) =
        outcomes.into_iter().map(|done| done.flatten().unzip()).unzip();
    let edits = edits.into_iter().flatten().fold(EditTally::default(), EditTally::merge);
    edits.lines().iter().for_each(|line| super::summarize(line));
    super::summarize(&if inputs.is_empty() {
        "no .mlir files found".to_owned()
    } else {
        summary(arguments, &outcomes)
    });
    Ok(status)
}

fn summary(arguments: &Arguments, outcomes: &[Option<TestOutcome>]) -> String {
    let total = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
    let would = if arguments.write { "" } else { "to be " };
    let mut line = format!(
        "{} passed, {} {would}written, {} {would}repaired, {} for a person",
        count(total(Some(TestOutcome::Passed)), "test"),
        total(Some(TestOutcome::Written)),
        total(Some(TestOutcome::Repaired)),
        total(Some(TestOutcome::NeedsPerson)),
    );
    for (outcome, words) in
        [(None, "left alone after an error"), (Some(TestOutcome::Skipped), "skipped")]
    {
        if total(outcome) > 0 {
            line += &format!(", {} {words}", total(outcome));
        }
    }
    line
}
