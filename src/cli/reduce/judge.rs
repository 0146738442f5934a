//! Running the user's command on a candidate, and deciding whether that is interesting.

use std::path::Path;
use std::str::FromStr;
use std::time::{Duration, Instant};

use bstr::ByteSlice;

use super::Arguments;
use crate::Error;
use crate::host::process::{Ending, ScratchFolder};
use crate::host::shell::{Finished, Sequence, Shell};
use crate::host::streams::write_stderr;
use crate::host::tool::{shown_complaint, shown_line};
use crate::reduce::Complaint;
use crate::syntax::lit::shell::{Token, tokens};
use crate::syntax::quote;

const PLACEHOLDER: &str = "{}";
/// A candidate may take this many times as long as the input did, and at least the floor.
const TIME_FACTOR: u32 = 10;
const TIME_FLOOR: Duration = Duration::from_secs(2);

/// A command with a place for a path.
#[derive(Clone)]
pub(super) struct Template(Vec<Token>);

impl FromStr for Template {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if !cfg!(windows) && shlex::split(text).is_none() {
            return Err("a quote is not closed".to_owned());
        }
        let mut tokens = tokens(text);
        Sequence::parse(tokens.clone()).map_err(|error| error.message().to_owned())?;
        if !text.contains(PLACEHOLDER) {
            let end = tokens
                .iter()
                .position(|token| matches!(token, Token::Joint(joint) if *joint != "("));
            tokens.insert(end.unwrap_or(tokens.len()), Token::Word(PLACEHOLDER.to_owned()));
        }
        Ok(Self(tokens))
    }
}

impl Template {
    fn tokens_for(&self, path: &Path) -> Vec<Token> {
        let filled = |token: &Token| match token {
            Token::Word(word) => Token::Word(fill(word, &path.to_string_lossy())),
            other => other.clone(),
        };
        self.0.iter().map(filled).collect()
    }
}

/// The empty options of a pass, as in `--pass-pipeline=builtin.module(cse{})`, are no placeholder.
fn fill(word: &str, path: &str) -> String {
    let mut parts = word.split(PLACEHOLDER);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |done, part| {
        let is_options = done.ends_with(|c: char| c.is_alphanumeric());
        [done.as_str(), if is_options { PLACEHOLDER } else { path }, part].concat()
    })
}

/// What the command must say, besides ending in the right way.
enum Message {
    Anything,
    Holding(String),
    Like(Complaint),
}

pub(super) struct CandidateJudge<'a> {
    command: &'a Template,
    file_name: String,
    time_limit: Duration,
    ending: Ending,
    message: Message,
}

impl<'a> CandidateJudge<'a> {
    /// Runs the command on the input, and makes sure that there is something to reduce.
    pub(super) fn learn(arguments: &'a Arguments, source: &[u8]) -> Result<Self, Error> {
        let mut judge = Self {
            command: arguments.run.as_ref().or(arguments.test.as_ref()).expect("clap asks for one"),
            file_name: format!("candidate.{}", extension(&arguments.file)),
            time_limit: arguments.timeout.unwrap_or(Duration::MAX),
            ending: Ending::SUCCESS,
            message: Message::Anything,
        };
        let started = Instant::now();
        let first = judge.run(source)?;
        let usual_limit = (started.elapsed() * TIME_FACTOR).max(TIME_FLOOR);
        judge.time_limit = arguments.timeout.unwrap_or(usual_limit);
        if arguments.run.is_some() {
            judge.learn_failure(arguments, source, &first)?;
        } else if first.ending != Ending::SUCCESS {
            let help =
                "`--test` must exit with 0 for what is interesting; to keep a failure, use `--run`";
            return Err(not_interesting(&format!("the test {}", first.ending), &first, help));
        }
        if judge.accepts(b"")? {
            write_stderr(&shown_complaint(&first.stderr));
            return Err(Error::new(
                "even an empty file is interesting, so the command does not depend on the input",
            )
            .with_help(
                "check its options, and that it reads the file `{}`; `$NAME` and `*` need a script",
            ));
        }
        Ok(judge)
    }

    fn learn_failure(
        &mut self,
        arguments: &Arguments,
        source: &[u8],
        first: &Finished,
    ) -> Result<(), Error> {
        if first.ending == Ending::SUCCESS {
            let help = "`--run` takes a command that fails; for one that looks for something, use `--test`";
            return Err(not_interesting("the command succeeds", first, help));
        }
        self.ending = first.ending;
        let complaint = complaint_of(first);
        self.message = match &arguments.stderr {
            Some(text) if !prints(first, text) => {
                let reason = format!("the command does not print {}", quote(text));
                return Err(not_interesting(
                    &reason,
                    first,
                    "`--stderr` takes plain text, not a pattern",
                ));
            }
            Some(text) => Message::Holding(text.clone()),
            None if first.ending == Ending::OutOfTime => Message::Anything,
            None if complaint.is_frame() && complaint_of(&self.run(source)?) != complaint => {
                Message::Anything
            }
            None => Message::Like(complaint),
        };
        Ok(())
    }

    pub(super) fn accepts(&self, text: &[u8]) -> Result<bool, Error> {
        let run = self.run(text)?;
        Ok(run.ending == self.ending
            && match &self.message {
                Message::Anything => true,
                Message::Holding(text) => prints(&run, text),
                Message::Like(complaint) => complaint_of(&run) == *complaint,
            })
    }

    /// Each run has a folder of its own, so a command may write `{}.out`.
    fn run(&self, text: &[u8]) -> Result<Finished, Error> {
        let failed = |error: std::io::Error| Error::new(error.to_string());
        let folder = ScratchFolder::new().map_err(failed)?;
        let path = folder.add(&self.file_name, text).map_err(failed)?;
        Shell::new(".".into(), self.time_limit)
            .run(&Sequence::parse(self.command.tokens_for(&path))?)
    }

    /// The failure that `--run` keeps.
    pub(super) fn describe(&self) -> Option<String> {
        let message = match &self.message {
            Message::Anything => String::new(),
            Message::Holding(text) => text.clone(),
            Message::Like(complaint) => shown_line(&complaint.to_string()),
        };
        let separator = match message.is_empty() {
            true if self.ending != Ending::OutOfTime => {
                ", with no message to tell it from another failure"
            }
            true => "",
            false => ": ",
        };
        (self.ending != Ending::SUCCESS)
            .then(|| format!("the command {}{separator}{message}", self.ending))
    }

    /// The command as it can be typed into a shell.
    pub(super) fn command_for(&self, path: &Path) -> String {
        let is_plain = |c: char| c.is_alphanumeric() || "-_=./:,+@".contains(c);
        let spelt = self.command.tokens_for(path).into_iter().map(|token| match token {
            Token::Word(word) if word == "!" || !word.is_empty() && word.chars().all(is_plain) => {
                word
            }
            Token::Word(word) => shlex::try_quote(&word).map_or_else(|_| word.clone(), Into::into),
            Token::Joint(text) | Token::Redirection(text) => text.to_owned(),
        });
        spelt.collect::<Vec<_>>().join(" ")
    }
}

fn complaint_of(run: &Finished) -> Complaint {
    Complaint::of_streams(&run.stderr, &run.stdout)
}

fn prints(run: &Finished, text: &str) -> bool {
    run.stderr.contains_str(text) || run.stdout.contains_str(text)
}

/// Some tools choose their reader by it.
pub(super) fn extension(file: &Path) -> &str {
    let extension = file.extension().and_then(|extension| extension.to_str());
    extension.filter(|extension| extension.chars().all(char::is_alphanumeric)).unwrap_or("mlir")
}

/// Shows what the command said, too.
fn not_interesting(reason: &str, run: &Finished, help: &str) -> Error {
    write_stderr(&shown_complaint(&run.stderr));
    Error::new(format!("the input is not interesting: {reason}")).with_help(help)
}
