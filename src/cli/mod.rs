//! What the two commands share: finding inputs, configuration, and reporting in path order.
//!
//! Each binary includes this directory as a module, so it sees only the library's public API.

mod config;
mod console;
mod input;
pub(crate) mod render;
mod report;

use std::panic::{self, AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;
use std::thread;

use mlir_text::{Chunk, Error};
use rayon::iter::{ParallelBridge, ParallelIterator};

pub(crate) use config::{Config, Configs};
use console::Console;
pub(crate) use input::{Input, Origin, drop_repeats, find_inputs};
pub(crate) use render::{count, printable};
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

/// Does one job on this thread and one on another.
#[cfg_attr(not(unix), allow(dead_code, reason = "only `ir-fmt` has other uses for it"))]
pub(crate) fn both<A, B: Send>(
    here: impl FnOnce() -> A,
    aside: impl FnOnce() -> B + Send,
) -> (A, B) {
    thread::scope(|scope| {
        let thread = scope.spawn(aside);
        (here(), thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}

pub(crate) fn chunks(source: &[u8], no_split: bool) -> Result<Vec<Chunk<'_>>, Error> {
    if no_split { Ok(vec![Chunk::whole(source)?]) } else { mlir_text::split(source) }
}

/// Prints the script that completes `Arguments` in `shell`.
pub(crate) fn print_completions<Arguments: clap::CommandFactory>(
    shell: clap_complete::Shell,
) -> Status {
    let mut command = Arguments::command();
    let name = command.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, name, &mut script);
    print(Status::Fine, &script);
    Status::Fine
}

/// Prints a result of the whole run, which has come to `status`.
pub(crate) fn print(status: Status, text: &[u8]) {
    console::write_stdout(status, |out| out.write_all(text));
}

/// Reports a problem that stops the whole command.
pub(crate) fn fail(error: &Error) -> Status {
    console::write_stderr(&render::diagnostic(error, miette::Severity::Error));
    Status::BadInput
}

/// Prints the last line of a run.
pub(crate) fn summarize(line: &str) {
    console::write_stderr(&format!("{line}\n"));
}

#[cfg(test)]
mod tests {
    use super::*;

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
