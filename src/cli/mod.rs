//! The commands: arguments, files, processes and reports.
//!
//! Each subcommand has a file or folder of its name. The rest is what they share: reporting in path order.

mod checks;
mod command;
mod diff;
mod extract;
mod fmt;
mod graph;
mod import;
mod lint;
mod log;
mod reduce;
mod roundtrip;
mod server;
mod stats;

mod console;
mod hunks;
mod report;

use std::borrow::Cow;
use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::process::ExitCode;

use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::Error;
use crate::host::{Input, render, streams};
pub use command::{ir_fmt, ir_roundtrip, mlir_text, run_named};
use console::Console;
pub(crate) use report::Report;

/// The exit status. Of several, the greatest wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    #[default]
    Fine,
    Differs,
    BadInput,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Does `job` for every input, in parallel, and shows the reports in the inputs' order.
///
/// A job that fails or panics gives `None`, and the others go on.
pub(crate) fn run<T: Send>(
    inputs: &[Input],
    job: impl Fn(&Input, &mut Report<'_>) -> Result<T, Error> + Sync,
) -> (Status, Vec<Option<T>>) {
    let console = Console::new(inputs.len());
    let attempt = |(turn, input): (usize, &Input)| {
        let mut report = Report::new(&console, turn, input.name());
        let result = catch_unwind(AssertUnwindSafe(|| job(input, &mut report)))
            .unwrap_or_else(|_| Err(Error::new("internal error").with_help("please report this")));
        let result = result.map_err(|error| report.error(error)).ok();
        report.finish();
        result
    };
    let results = match inputs {
        [only] => vec![attempt((0, only))],
        // The bridge starts jobs in order, so one that waits for its turn cannot starve an earlier one.
        _ => inputs.iter().enumerate().par_bridge().map(attempt).collect(),
    };
    (console.finish(), results)
}

/// The arguments that name a symbol, and the others.
fn symbols_and_files(words: &[OsString]) -> (Vec<Cow<'_, str>>, Vec<&Path>) {
    let is_symbol = |word: &&OsString| word.as_encoded_bytes().starts_with(b"@");
    let symbols = words.iter().filter(is_symbol).map(|word| word.to_string_lossy());
    (symbols.collect(), words.iter().filter(|word| !is_symbol(word)).map(Path::new).collect())
}

/// Prints a result of the whole run. Tells whether anyone still reads standard output.
pub(crate) fn print(text: &[u8]) -> bool {
    streams::write_stdout(|out| out.write_all(text))
}

/// Reports a problem that stops the whole command.
pub(crate) fn fail(error: &Error) -> Status {
    streams::write_stderr(&render::diagnostic(error, miette::Severity::Error));
    Status::BadInput
}

/// Prints the last line of a run.
pub(crate) fn summarize(line: &str) {
    streams::write_stderr(&format!("{line}\n"));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::find_inputs;

    #[test]
    fn a_panic_on_one_file_does_not_stop_the_others() {
        let inputs = find_inputs(&["a".into(), "b".into(), "c".into()], None).unwrap();
        let (status, results) = run(&inputs, |input, _| {
            assert_ne!(input.name(), "b");
            Ok(input.name())
        });
        let mut done: Vec<_> = results.into_iter().flatten().collect();
        done.sort();
        assert_eq!((status, done), (Status::BadInput, vec!["a".to_owned(), "c".to_owned()]));
    }
}
