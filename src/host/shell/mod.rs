//! A small shell like `lit`'s own: pipes, redirections, `&&`, `||`, `;`, `not`, `cd` and `export`.
//!
//! It is the same on every system, it learns which signal ended a tool, and no file name is ever
//! read as a command. The stages of a pipeline run one after another, with files between them.

mod parse;

use std::fs::{File, OpenOptions};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use super::process::{Ending, Process, contents, scratch_file};
use crate::Error;
use crate::syntax::{limits, quote};
use parse::PipeStage;
pub(crate) use parse::Sequence;

const COMPLAINT_BYTES: u64 = 4 << 20;

/// Is shown the words of each program, its folder and its input. If it says `true`, the program is
/// not run, and counts as a success.
pub(crate) type Intercept<'a> = dyn FnMut(&[String], &Path, &File) -> io::Result<bool> + 'a;

pub(crate) struct Shell<'a> {
    folder: PathBuf,
    variables: Vec<(String, String)>,
    time_limit: Duration,
    /// With one, a pipeline also stops at the first stage that fails, as in `lit`.
    intercept: Option<&'a mut Intercept<'a>>,
    started: Instant,
    last_program: String,
}

pub(crate) struct Finished {
    pub(crate) ending: Ending,
    /// The program that ran last.
    pub(crate) program: String,
    pub(crate) stderr: Vec<u8>,
    /// The start of it, and only after a failure.
    pub(crate) stdout: Vec<u8>,
}

/// Standard input, output and error.
type Streams = [File; 3];

impl<'a> Shell<'a> {
    /// `time_limit` is for each command as a whole.
    pub(crate) fn new(folder: PathBuf, time_limit: Duration) -> Self {
        let (variables, last_program) = Default::default();
        Self {
            folder,
            variables,
            time_limit,
            intercept: None,
            started: Instant::now(),
            last_program,
        }
    }

    pub(crate) fn for_test(self, intercept: &'a mut Intercept<'a>) -> Self {
        Self { intercept: Some(intercept), ..self }
    }

    /// An error means that a program could not be started, or a file could not be opened.
    pub(crate) fn run(&mut self, sequence: &Sequence) -> Result<Finished, Error> {
        self.started = Instant::now();
        let mut run = || -> io::Result<_> {
            let streams = [scratch_file(b"")?, scratch_file(b"")?, scratch_file(b"")?];
            let ending = self.sequence(sequence, &streams)?;
            let stdout =
                contents(&streams[1], if ending == Ending::SUCCESS { 0 } else { COMPLAINT_BYTES })?;
            let stderr = contents(&streams[2], COMPLAINT_BYTES)?;
            Ok(Finished { ending, program: self.last_program.clone(), stderr, stdout })
        };
        run().map_err(|error| Error::new(error.to_string()))
    }

    fn sequence(&mut self, sequence: &Sequence, streams: &Streams) -> io::Result<Ending> {
        let mut ending = Ending::SUCCESS;
        for (joint, stages) in &sequence.0 {
            let is_skipped =
                if ending == Ending::SUCCESS { *joint == "||" } else { *joint == "&&" };
            if !is_skipped && !is_stopped(ending) {
                ending = self.pipeline(stages, streams)?;
            }
        }
        Ok(ending)
    }

    fn pipeline(
        &mut self,
        stages: &[PipeStage],
        [stdin, stdout, stderr]: &Streams,
    ) -> io::Result<Ending> {
        let (mut input, mut ending) = (stdin.try_clone()?, Ending::SUCCESS);
        for (index, stage) in stages.iter().enumerate() {
            let is_last = index + 1 == stages.len();
            let mut output = if is_last { stdout.try_clone()? } else { scratch_file(b"")? };
            let streams =
                self.redirect(stage, [input, output.try_clone()?, stderr.try_clone()?])?;
            ending = match &stage.group {
                Some(group) => self.sequence(group, &streams)?,
                None => self.program(&stage.words, &streams)?,
            };
            if is_last || is_stopped(ending) {
                break;
            }
            output.rewind()?;
            if self.intercept.is_some() && ending != Ending::SUCCESS {
                // After `2>&1`, this is where the tool said why.
                let is_merged = stage.redirections.iter().any(|(operator, _)| *operator == "2>&1");
                if is_merged {
                    io::copy(&mut output, &mut stderr.try_clone()?)?;
                }
                break;
            }
            input = output;
        }
        Ok(ending)
    }

    fn redirect(&self, stage: &PipeStage, mut streams: Streams) -> io::Result<Streams> {
        for (operator, name) in &stage.redirections {
            let open = || {
                if name == "/dev/null" {
                    return scratch_file(b"");
                }
                let (reads, appends) = (*operator == "<", operator.ends_with(">>"));
                let mut options = OpenOptions::new();
                options
                    .read(reads)
                    .write(!reads)
                    .create(!reads)
                    .append(appends)
                    .truncate(!reads && !appends);
                let opened = options.open(self.folder.join(name));
                opened.map_err(|error| {
                    io::Error::other(format!("cannot open {}: {error}", quote(name)))
                })
            };
            match *operator {
                "<" => streams[0] = open()?,
                "2>&1" => streams[2] = streams[1].try_clone()?,
                "1>&2" | ">&2" => streams[1] = streams[2].try_clone()?,
                "2>" | "2>>" => streams[2] = open()?,
                ">" | "1>" | ">>" => streams[1] = open()?,
                _ => {
                    streams[1] = open()?;
                    streams[2] = streams[1].try_clone()?;
                }
            }
        }
        Ok(streams)
    }

    fn program(&mut self, words: &[String], streams: &Streams) -> io::Result<Ending> {
        let negations =
            words.iter().take_while(|word| matches!(word.as_str(), "not" | "!" | "--crash"));
        let (negations, words) = words.split_at(negations.count());
        let mut ending = Ending::SUCCESS;
        match words {
            [] => {}
            [name, ..] if name == ":" => {}
            [name, folder] if name == "cd" => self.folder.push(folder),
            [name, settings @ ..] if name == "export" => {
                self.variables.extend(settings.iter().filter_map(|word| setting(word)));
            }
            _ => {
                let intercept = self.intercept.as_mut().filter(|_| negations.is_empty());
                if !intercept
                    .map_or(Ok(false), |intercept| intercept(words, &self.folder, &streams[0]))?
                {
                    ending = self.start(words, streams)?;
                }
            }
        }
        let mut negations = negations.iter().rev();
        while let Some(word) = negations.next().filter(|_| !is_stopped(ending)) {
            let has_crashed = matches!(ending, Ending::Crashed(_));
            ending = match word.as_str() {
                "--crash" => Ending::Exited(i32::from(negations.next().is_none() || !has_crashed)),
                "not" if has_crashed => ending,
                _ => Ending::Exited(i32::from(ending == Ending::SUCCESS)),
            };
        }
        Ok(ending)
    }

    fn start(&mut self, words: &[String], [stdin, stdout, stderr]: &Streams) -> io::Result<Ending> {
        let settings: Vec<_> = words.iter().map_while(|word| setting(word)).collect();
        let Some((program, arguments)) = words[settings.len()..].split_first() else {
            return Ok(Ending::SUCCESS);
        };
        self.last_program.clone_from(program);
        let is_path = program.contains(std::path::is_separator);
        let mut command =
            Command::new(if is_path { self.folder.join(program) } else { program.into() });
        command
            .args(arguments)
            .current_dir(&self.folder)
            .envs(self.variables.iter().cloned().chain(settings));
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let process = Process::start(&mut command)
            .map_err(|error| io::Error::other(format!("cannot run {}: {error}", quote(program))))?;
        let time_left = self.time_limit.saturating_sub(self.started.elapsed());
        process.wait(time_left, [stdout, stderr], limits::INPUT_BYTES as u64)
    }
}

/// Whether we ended the tool, so that nothing more should run.
fn is_stopped(ending: Ending) -> bool {
    matches!(ending, Ending::OutOfTime | Ending::TooMuchOutput)
}

/// The parts of `NAME=value`.
fn setting(word: &str) -> Option<(String, String)> {
    let (name, value) = word.split_once('=')?;
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name.then(|| (name.to_owned(), value.to_owned()))
}
