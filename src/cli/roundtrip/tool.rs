//! Running the `--with` tool on a text, with no shell and within a time limit.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::time::{Duration, Instant};

use crate::Error;
use crate::cli::printable;

const LONGEST_PAUSE: Duration = Duration::from_millis(10);
const COMPLAINT_LINES: usize = 4;
const SHOWN_LINE_CHARS: usize = 200;
/// A shell exits with this plus the number of the signal that ended its command.
const SIGNAL_BASE: i32 = 128;

#[derive(Clone)]
pub(crate) struct CommandLine {
    program: String,
    arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = shlex::split(text).ok_or("a quote is not closed")?.into_iter();
        Ok(Self {
            program: words.next().ok_or("the command is empty")?,
            arguments: words.collect(),
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Form {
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
    prints_locations: bool,
}

impl<'a> Tool<'a> {
    /// Fails once, and not for every chunk, if the command cannot be started.
    pub(crate) fn new(
        command: &'a CommandLine,
        time_limit: Duration,
        prints_locations: bool,
    ) -> Result<Self, Error> {
        let tool = Self { command, time_limit, prints_locations };
        let mut trial = tool.command(Form::Generic);
        let started =
            trial.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let ended = started.and_then(|mut child| end(&mut child));
        ended.map_err(|error| Error::new(format!("cannot run `{}`: {error}", tool.name())))?;
        Ok(tool)
    }

    pub(crate) fn name(&self) -> &str {
        &self.command.program
    }

    /// What the tool prints for `input`, which it is told starts on `line`.
    pub(crate) fn print(&self, form: Form, input: &[u8], line: u32) -> Result<Vec<u8>, Failure> {
        self.run(form, input, line).unwrap_or_else(|error| {
            let complaint = vec![shown_line(&error.to_string())];
            Err(Failure { is_rejection: false, verb: "could not be run on".to_owned(), complaint })
        })
    }

    /// Files, unlike pipes, cannot fill up or be held open by a process that the tool started.
    fn run(&self, form: Form, input: &[u8], line: u32) -> io::Result<Result<Vec<u8>, Failure>> {
        let [mut stdin, stdout, stderr] =
            [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
        stdin.write_all(&b"\n".repeat(line as usize - 1))?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut command = self.command(form);
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let (is_rejection, verb) = match self.wait(&mut command.spawn()?)? {
            Some(status) if status.success() => return Ok(Ok(contents(stdout)?)),
            Some(status) if status.code().is_some_and(|code| (1..=SIGNAL_BASE).contains(&code)) => {
                (true, "rejects".to_owned())
            }
            Some(status) => (false, format!("crashes ({status}) on")),
            None => (false, format!("takes over {:?} on", self.time_limit)),
        };
        Ok(Err(Failure { is_rejection, verb, complaint: complaint(&contents(stderr)?) }))
    }

    fn command(&self, form: Form) -> Command {
        let mut command = Command::new(&self.command.program);
        command.args(&self.command.arguments);
        command.args((!matches!(form, Form::Custom)).then_some("--mlir-print-op-generic"));
        let prints_locations = self.prints_locations || matches!(form, Form::Located);
        command.args(prints_locations.then_some("--mlir-print-debuginfo"));
        command
    }

    /// `None` if the time ran out.
    fn wait(&self, child: &mut Child) -> io::Result<Option<ExitStatus>> {
        let started = Instant::now();
        while started.elapsed() < self.time_limit {
            if let Some(status) = child.try_wait()? {
                return Ok(Some(status));
            }
            std::thread::sleep((started.elapsed() / 8).min(LONGEST_PAUSE));
        }
        end(child).map(|_| None)
    }
}

/// Only the tool itself: in a process group of its own, which would take in its children, it would
/// no longer get Ctrl-C.
fn end(child: &mut Child) -> io::Result<ExitStatus> {
    child.kill()?;
    child.wait()
}

fn contents(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn complaint(stderr: &[u8]) -> Vec<String> {
    let stderr = String::from_utf8_lossy(stderr);
    let first_error = stderr.lines().position(|line| line.contains("error:")).unwrap_or(0);
    stderr.lines().skip(first_error).take(COMPLAINT_LINES).map(shown_line).collect()
}

/// A line that a tool read or wrote, short and safe to print.
pub(crate) fn shown_line(line: &str) -> String {
    match line.char_indices().nth(SHOWN_LINE_CHARS) {
        Some((end, _)) => printable(&line[..end]) + "…",
        None => printable(line),
    }
}
