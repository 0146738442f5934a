//! Running the `--with` tool on a text, with no shell and within limits on time and output.

use std::io;
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::printable;
use super::process::{Ending, Process, contents, scratch_file};
use crate::Error;
use crate::syntax::limits;

const COMPLAINT_BYTES: u64 = 1 << 20;
const COMPLAINT_LINES: usize = 4;
const SHOWN_LINE_CHARS: usize = 200;

#[derive(Clone)]
pub(crate) struct CommandLine {
    program: String,
    arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = words(text, cfg!(windows)).ok_or("a quote is not closed")?.into_iter();
        Ok(Self {
            program: words.next().ok_or("the command is empty")?,
            arguments: words.collect(),
        })
    }
}

/// Reads a time limit from an option.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds")
}

/// Splits by a shell's quoting rules. On Windows a backslash is part of a path, not an escape.
fn words(text: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    // No argument can hold a NUL, so it can stand in while the text is split.
    let stand_in = if keeps_backslashes { "\0" } else { "\\" };
    let words = shlex::split(&text.replace('\\', stand_in))?;
    Some(words.iter().map(|word| word.replace(stand_in, "\\")).collect())
}

#[derive(Clone, Copy)]
pub(crate) enum PrintedForm {
    Generic,
    /// Generic, with the location of every op.
    Located,
    Custom,
}

/// Why a run gave no text.
pub(crate) struct Failure {
    /// Whether the tool worked as it should, and judged its input to be bad.
    pub(crate) is_rejection: bool,
    /// Such as "rejects"; what the tool was given goes after it.
    pub(crate) verb: String,
    /// The start of the tool's diagnostics, safe to print.
    pub(crate) complaint: Vec<String>,
}

pub(crate) struct Tool<'a> {
    command: &'a CommandLine,
    time_limit: Duration,
    pub(crate) prints_locations: bool,
    has_printed: AtomicBool,
}

impl<'a> Tool<'a> {
    /// Fails once, and not for every chunk, if the command cannot be started.
    pub(crate) fn new(
        command: &'a CommandLine,
        time_limit: Duration,
        prints_locations: bool,
    ) -> Result<Self, Error> {
        let tool = Self { prints_locations, ..Self::untried(command, time_limit) };
        scratch_file(b"").map_err(|error| {
            Error::new(error.to_string()).with_help("set `TMPDIR` to a folder that can be written")
        })?;
        let mut trial = tool.command(PrintedForm::Generic);
        trial.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        Process::start(&mut trial)
            .map_err(|error| Error::new(format!("cannot run `{}`: {error}", tool.name())))?;
        Ok(tool)
    }

    pub(crate) fn untried(command: &'a CommandLine, time_limit: Duration) -> Self {
        Self { command, time_limit, prints_locations: false, has_printed: false.into() }
    }

    pub(crate) fn name(&self) -> &str {
        &self.command.program
    }

    /// Whether any run has succeeded with some output. A tool that never does is broken.
    pub(crate) fn has_printed(&self) -> bool {
        self.has_printed.load(Ordering::Relaxed)
    }

    /// What the tool prints for `input`, which it is told starts on `line`.
    pub(crate) fn print(
        &self,
        form: PrintedForm,
        input: &[u8],
        line: u32,
    ) -> Result<Vec<u8>, Failure> {
        self.run(form, input, line).unwrap_or_else(|error| {
            let complaint = vec![shown_line(&error.to_string())];
            Err(Failure { is_rejection: false, verb: "could not be run on".to_owned(), complaint })
        })
    }

    fn run(
        &self,
        form: PrintedForm,
        input: &[u8],
        line: u32,
    ) -> io::Result<Result<Vec<u8>, Failure>> {
        let stdin = scratch_file(&[&b"\n".repeat(line as usize - 1), input].concat())?;
        let [stdout, stderr] = [scratch_file(b"")?, scratch_file(b"")?];
        let mut command = self.command(form);
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let most_bytes = limits::output_bytes(input.len()).min(limits::INPUT_BYTES as u64);
        let ending =
            Process::start(&mut command)?.wait(self.time_limit, [&stdout, &stderr], most_bytes)?;
        let (is_rejection, verb) = match ending {
            Ending::SUCCESS => {
                let text = contents(&stdout, most_bytes)?;
                self.has_printed.fetch_or(!text.trim_ascii().is_empty(), Ordering::Relaxed);
                return Ok(Ok(text));
            }
            Ending::Exited(_) => (true, "rejects".to_owned()),
            Ending::Crashed(status) => (false, format!("crashes ({status}) on")),
            Ending::OutOfTime => (false, format!("takes over {:?} on", self.time_limit)),
            Ending::TooMuchOutput => (false, format!("prints over {} MiB for", most_bytes >> 20)),
        };
        let complaint = complaint(&contents(&stderr, COMPLAINT_BYTES)?);
        Ok(Err(Failure { is_rejection, verb, complaint }))
    }

    fn command(&self, form: PrintedForm) -> Command {
        let mut command = Command::new(self.name());
        command.args(self.words(form).skip(1));
        command
    }

    /// The program and its arguments.
    pub(crate) fn words(&self, form: PrintedForm) -> impl Iterator<Item = &str> {
        let prints_locations = self.prints_locations || matches!(form, PrintedForm::Located);
        ([self.name()].into_iter().chain(self.command.arguments.iter().map(String::as_str)))
            .chain((!matches!(form, PrintedForm::Custom)).then_some("--mlir-print-op-generic"))
            .chain(prints_locations.then_some("--mlir-print-debuginfo"))
    }
}

/// The first error in a tool's diagnostics, with the lines after it.
fn complaint(stderr: &[u8]) -> Vec<String> {
    let stderr = String::from_utf8_lossy(stderr);
    let first_error = stderr.lines().position(|line| line.contains("error:")).unwrap_or(0);
    stderr.lines().skip(first_error).take(COMPLAINT_LINES).map(shown_line).collect()
}

/// The [`complaint`] as lines to show under an error.
pub(crate) fn shown_complaint(stderr: &[u8]) -> String {
    complaint(stderr).into_iter().map(|line| format!("  | {line}\n")).collect()
}

/// A line that a tool read or wrote, short and safe to print.
pub(crate) fn shown_line(line: &str) -> String {
    match line.char_indices().nth(SHOWN_LINE_CHARS) {
        Some((end, _)) => printable(&line[..end]) + "…",
        None => printable(line),
    }
}

#[cfg(test)]
mod tests {
    use super::words;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let command = r#""C:\Program Files\opt.exe" --plugin=..\a.dll 'b\c'"#;
        let expected = [r"C:\Program Files\opt.exe", r"--plugin=..\a.dll", r"b\c"];
        assert_eq!(words(command, true).unwrap(), expected);
        assert_eq!(words(r"my\ opt", false).unwrap(), ["my opt"]);
    }
}
