//! Running a test's commands, and then FileCheck on what they printed.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::Arguments;
use super::file_check::{failed_checks, own_call};
use super::substitutions::{Paths, expand};
use crate::Error;
use crate::host::process::{Ending, ScratchFolder};
use crate::host::shell::{Finished, Sequence, Shell};
use crate::host::tool::shown_complaint;
use crate::syntax::lit::Script;
use crate::syntax::lit::shell::Token;
use crate::syntax::{BYTE_ORDER_MARK, Lines, quote};
use crate::tools::checks::Call;

/// What a test's commands printed for FileCheck.
pub(super) struct Outputs {
    pub(super) calls: Vec<Call>,
    /// The paths that the commands were given, the longest first.
    pub(super) paths: Vec<String>,
    /// The bytes of the `RUN` lines of each call.
    origins: Vec<Range<usize>>,
    test: String,
    scratch: ScratchFolder,
}

/// How a test fared with a new text.
pub(super) struct Rerun {
    pub(super) calls: Vec<Call>,
    pub(super) objections: Vec<Trouble>,
}

/// An error, with any lines that a tool said about it.
pub(super) struct Trouble(pub(super) Error, pub(super) String);

impl From<Error> for Trouble {
    fn from(error: Error) -> Self {
        Self(error, String::new())
    }
}

pub(super) struct Runner<'a> {
    arguments: &'a Arguments,
    path: PathBuf,
}

impl<'a> Runner<'a> {
    pub(super) fn new(arguments: &'a Arguments, path: &Path) -> Result<Self, Error> {
        Ok(Self { arguments, path: std::path::absolute(path).map_err(failed)? })
    }

    /// Runs the commands of the test, whose file holds `text`, but not its FileCheck.
    pub(super) fn run_in_place(&self, text: &[u8]) -> Result<Outputs, Trouble> {
        self.run(text, &self.path, ScratchFolder::new().map_err(failed)?)
    }

    fn run(&self, text: &[u8], test: &Path, scratch: ScratchFolder) -> Result<Outputs, Trouble> {
        let paths = Paths {
            test: spelt(test)?,
            folder: spelt(self.path.parent().unwrap_or(&self.path))?,
            scratch: spelt(scratch.path())?,
        };
        let runs = Script::read(text).runs;
        let at = |error: Error, span: &Range<usize>| placed(error, text, span);
        let commands = runs.iter().map(|run| {
            expand(&run.command, &self.arguments.definitions, &paths)
                .map_err(|error| at(error, &run.span))
        });
        let commands: Vec<_> = commands.collect::<Result<_, _>>()?;

        let (calls, mut origins) = (std::cell::RefCell::new(Vec::new()), Vec::new());
        let mut intercept = |words: &[String], folder: &Path, stdin: &File| {
            let call = own_call(words, paths.test, folder, stdin)?;
            Ok(call.map(|call| calls.borrow_mut().push(call)).is_some())
        };
        let mut shell =
            Shell::new(scratch.path().to_owned(), self.arguments.timeout).for_test(&mut intercept);
        for (run, command) in runs.iter().zip(&commands) {
            let finished = shell.run(command).map_err(|error| at(with_advice(error), &run.span))?;
            if finished.ending != Ending::SUCCESS {
                return Err(tool_failure(&finished, text, &run.span));
            }
            origins.resize(calls.borrow().len(), run.span.clone());
        }
        let test = paths.test.to_owned();
        let paths = [paths.test, paths.scratch, paths.folder]
            .into_iter()
            .flat_map(|path| [path.to_owned(), as_in_a_string(path)])
            .filter(|path| path.len() > 1)
            .collect();
        Ok(Outputs { calls: calls.take(), paths, origins, test, scratch })
    }

    /// Runs the whole test on a copy that holds `text`. The tools must run again, since they read
    /// the comments too, and may print their line numbers.
    pub(super) fn rerun(&self, text: &[u8]) -> Result<Rerun, Trouble> {
        let scratch = ScratchFolder::new().map_err(failed)?;
        let copy = scratch.add(self.path.file_name().unwrap_or_default(), text).map_err(failed)?;
        Ok(match self.run(text, &copy, scratch) {
            Ok(outputs) => Rerun { objections: self.judge(&outputs, text)?, calls: outputs.calls },
            Err(Trouble(error, details)) => Rerun {
                calls: Vec::new(),
                objections: vec![Trouble(error.about("on a copy of the test,"), details)],
            },
        })
    }

    /// What the real FileCheck has against the test, whose file holds `text`.
    pub(super) fn judge(&self, outputs: &Outputs, text: &[u8]) -> Result<Vec<Trouble>, Trouble> {
        let mut objections = Vec::new();
        for (call, origin) in outputs.calls.iter().zip(&outputs.origins) {
            let at = |error: Error| placed(error, text, origin);
            let input = outputs.scratch.add("FileCheck-input", &call.output).map_err(failed)?;
            let tokens = call.words.iter().cloned().map(Token::Word);
            let tokens =
                tokens.chain([Token::Redirection("<"), Token::Word(spelt(&input)?.to_owned())]);
            let mut shell = Shell::new(outputs.scratch.path().to_owned(), self.arguments.timeout);
            let finished = shell
                .run(&Sequence::parse(tokens.collect())?)
                .map_err(|error| at(with_advice(error)))?;
            let found = failed_checks(&finished.stderr, &outputs.test, text);
            match finished.ending {
                Ending::SUCCESS => {}
                Ending::Exited(_) if !found.is_empty() => {
                    objections.extend(found.into_iter().map(Trouble::from))
                }
                Ending::Exited(_) => objections.push(tool_failure(&finished, text, origin)),
                _ => return Err(tool_failure(&finished, text, origin)),
            }
        }
        Ok(objections)
    }
}

fn tool_failure(
    Finished { ending, program, stderr, .. }: &Finished,
    text: &[u8],
    span: &Range<usize>,
) -> Trouble {
    let mut error = Error::new(format!("{} {ending}", quote(program)));
    if *ending == Ending::OutOfTime {
        error = error.with_help("`--timeout` gives it longer");
    }
    Trouble(placed(error, text, span), shown_complaint(stderr))
}

pub(super) fn placed(error: Error, text: &[u8], span: &Range<usize>) -> Error {
    let marked = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    let start = span.start.saturating_sub(text.len() - marked.len());
    error
        .with_label(start..start + span.len(), "here")
        .with_position(Lines::of(marked).position(start))
        .with_source(text)
}

/// How MLIR prints a path in a location.
fn as_in_a_string(path: &str) -> String {
    let spelt = |byte: u8| match byte {
        b'\\' => r"\\".to_owned(),
        b' '..=b'~' if byte != b'"' => char::from(byte).to_string(),
        _ => format!("\\{byte:02X}"),
    };
    path.bytes().map(spelt).collect()
}

fn with_advice(error: Error) -> Error {
    error.with_help(
        "put the test's tools on the path, or name them as in `-D FileCheck=FileCheck-22`",
    )
}

fn failed(error: io::Error) -> Error {
    Error::new(error.to_string())
}

fn spelt(path: &Path) -> Result<&str, Error> {
    path.to_str().ok_or_else(|| Error::new(format!("the path {} is not UTF-8", path.display())))
}
