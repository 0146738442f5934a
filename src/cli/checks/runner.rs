//! Running a test's commands, and then FileCheck on what they printed.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;

use super::Arguments;
use super::substitutions::{Paths, expand};
use crate::Error;
use crate::host::process::{Ending, ScratchFolder, contents};
use crate::host::shell::{Finished, Sequence, Shell};
use crate::host::tool::{shown_complaint, shown_line};
use crate::syntax::lit::Script;
use crate::syntax::lit::programs::Program;
use crate::syntax::lit::shell::Token;
use crate::syntax::{BYTE_ORDER_MARK, Lines, Position, limits, quote};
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

    /// Runs the commands of the test, but not its FileCheck. With `is_copy`, the file does not hold
    /// `text` yet, so they get a copy.
    pub(super) fn run(&self, text: &[u8], is_copy: bool) -> Result<Outputs, Trouble> {
        let scratch = ScratchFolder::new().map_err(failed)?;
        let name = self.path.file_name().unwrap_or_default();
        let test =
            if is_copy { scratch.add(name, text).map_err(failed)? } else { self.path.clone() };
        let paths = Paths {
            test: spelt(&test)?,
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
            .map(str::to_owned)
            .into_iter()
            .filter(|path| path.len() > 1)
            .collect();
        Ok(Outputs { calls: calls.take(), paths, origins, test, scratch })
    }

    /// Runs the whole test on a copy that holds `text`. The tools must run again, since they read
    /// the comments too, and may print their line numbers.
    pub(super) fn rerun(&self, text: &[u8]) -> Result<Rerun, Trouble> {
        Ok(match self.run(text, true) {
            Ok(outputs) => Rerun { objections: self.judge(&outputs, text)?, calls: outputs.calls },
            Err(trouble) => Rerun { calls: Vec::new(), objections: vec![trouble] },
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

/// The call, if these words give FileCheck the test itself. Its input is kept, since a later
/// command may write the same file.
fn own_call(words: &[String], test: &str, folder: &Path, stdin: &File) -> io::Result<Option<Call>> {
    let program = Program::new(words);
    let inputs = program.values_of("input-file");
    let is_option = |word: &String| word.trim_start_matches('-') == "input-file";
    let is_input = |index: usize| {
        words[index].starts_with('-')
            && words[index].trim_start_matches('-').starts_with("input-file")
            || index > 0 && is_option(&words[index - 1])
    };
    let others: Vec<_> = (0..words.len())
        .filter(|&index| !is_input(index))
        .map(|index| words[index].clone())
        .collect();
    if !program.is_file_check() || !others.iter().any(|word| word == test) {
        return Ok(None);
    }
    let file = inputs
        .last()
        .filter(|&&name| name != "-")
        .map(|name| File::open(folder.join(name)))
        .transpose()?;
    let output = contents(file.as_ref().unwrap_or(stdin), limits::INPUT_BYTES as u64)?;
    Ok(Some(Call { words: others, output }))
}

/// Each `test.mlir:12:4: error: ...` that FileCheck printed, with the line that it thinks was meant.
fn failed_checks(stderr: &[u8], test: &str, text: &[u8]) -> Vec<Error> {
    let (stderr, mut errors) = (stderr.to_str_lossy(), Vec::<Error>::new());
    let mut lines = stderr.lines().take_while(|line| !line.starts_with("Input file:"));
    while let Some(line) = lines.next() {
        let error = line.strip_prefix(test).and_then(|rest| {
            let (place, message) = rest.strip_prefix(':')?.split_once(": error: ")?;
            let (line, column) = place.split_once(':')?;
            let position = Position { line: line.parse().ok()?, column: column.parse().ok()? };
            Some(Error::new(shown_line(message)).with_position(position).with_source(text))
        });
        let note = ["possible intended match here", "found here", "match was here"]
            .iter()
            .any(|note| line.ends_with(note));
        match (error, errors.pop_if(|_| note)) {
            (Some(error), _) => errors.push(error),
            (None, Some(last)) => {
                let printed = shown_line(lines.next().unwrap_or_default().trim());
                errors.push(last.with_help(format!("the output has: {printed}")));
            }
            (None, None) => {}
        }
    }
    errors
}

fn tool_failure(
    Finished { ending, program, stderr }: &Finished,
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
        .with_label(span.clone(), "here")
        .with_position(Lines::of(marked).position(start))
        .with_source(text)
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
