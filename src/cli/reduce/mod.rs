//! `mlir-text reduce`

mod judge;

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bstr::ByteSlice;
use clap::{ArgGroup, Args};
use indicatif::{HumanBytes, ProgressBar};

use super::Status;
use crate::Error;
use crate::config::Configs;
use crate::host::process::{forbid_core_dumps, uninterrupted};
use crate::host::tool::{CommandLine, PrintedForm, Tool, seconds};
use crate::host::write::Output;
use crate::host::{DialectFiles, count, printable};
use crate::reduce::Reducer;
use judge::{CandidateJudge, Template};

/// For the tool of `--with`, which only reads and prints.
const READING_TIME: Duration = Duration::from_secs(600);
/// To notice a test whose answer varies, the result is tested again: at least this often, and then
/// until the time is up.
const LAST_CHECKS: RangeInclusive<usize> = 2..=10;
const LAST_CHECKS_TIME: Duration = Duration::from_secs(1);

pub(super) const EXAMPLES: &str = "\
Examples:
  mlir-text reduce crash.mlir --run 'my-opt --my-pass {}'          Keep the same crash or error
  mlir-text reduce big.mlir --test 'my-opt {} | grep -q my.copy'   Keep whatever a command looks for
  mlir-text reduce big.mlir --run 'my-opt {}' --with my-opt        Learn types from the project's tool

`{}` stands for the candidate's path, which otherwise follows the first program's arguments.
A command may have quotes, `|`, `>`, `2>&1`, `&&`, `||` and `!`. For more, call a script.
Exit status: 0 if all is well, 1 if the test turned out flaky, 2 for bad input or usage.";

#[derive(Args)]
#[command(group(ArgGroup::new("command").required(true)))]
pub(super) struct Arguments {
    /// The input, which is never changed; `-` reads standard input
    file: PathBuf,

    /// A candidate is interesting if this command fails as it does on the input
    #[arg(long, value_name = "COMMAND", group = "command")]
    run: Option<Template>,

    /// A candidate is interesting if this command exits with 0
    #[arg(long, value_name = "COMMAND", group = "command")]
    test: Option<Template>,

    /// With --run: the failure must print this text, in place of the input's first error
    #[arg(long, value_name = "TEXT", conflicts_with = "test", allow_hyphen_values = true)]
    stderr: Option<String>,

    /// The file that always holds the best result so far [default: NAME.reduced.mlir]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The project's own mlir-opt, to learn the types in custom syntax that has no definitions
    #[arg(long, value_name = "COMMAND")]
    with: Option<CommandLine>,

    /// How many candidates to test at once [default: the number of cores]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// The time limit of a run. With --run, an input that passes it is reduced as a hang [default:
    /// ten times the first run]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    /// Use this configuration instead of the nearest ir-fmt.toml
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, dialects: &DialectFiles) -> Result<Status, Error> {
    let input = crate::host::one_file(&arguments.file)?;
    let source = input.read_lines().map_err(|error| error.with_file_name(input.name()))?;
    let source = source.as_ref();
    crate::Chunk::whole(source).map_err(|error| error.with_file_name(input.name()))?;
    let configs =
        Configs::load(std::slice::from_ref(&input), arguments.config.as_deref(), dialects, |_| {
            false
        })?;
    let config = configs.of(&input).expect("no input is excluded");
    let path = output_path(arguments)?;
    let output = Output::claim(&path)?;

    let cores = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let mut reducer = Reducer::new()
        .dialects(config.dialects.clone())
        .formatter(config.formatter().width(config.width.unwrap_or(0)))
        .jobs(arguments.jobs.unwrap_or_else(cores));
    if let Some(command) = arguments.with.clone() {
        Tool::new(&command, READING_TIME, true)?;
        reducer = reducer.types_from(move |text| {
            Tool::untried(&command, READING_TIME).print(PrintedForm::Located, text, 1).ok()
        });
    }

    forbid_core_dumps();
    let judge = CandidateJudge::learn(arguments, source)?;
    if let Some(failure) = judge.describe() {
        super::summarize(&format!("keeping this failure: {}", printable(&failure)));
    }
    let progress = ProgressBar::new_spinner();
    progress.enable_steady_tick(Duration::from_millis(200));
    // A device or a pipe cannot take back what it was given.
    let keeps_drafts = path.metadata().map_or(true, |found| found.is_file());
    let (mut runs, mut best_size) = (0, String::new());
    let test = |text: &[u8]| if text == source { Ok(true) } else { judge.accepts(text) };
    let reduced = reducer.reduce_watched(source, test, |now| {
        if now.is_new {
            best_size = size(now.best);
            uninterrupted(|| if keeps_drafts { output.write(now.best) } else { Ok(()) })?;
        }
        runs = now.runs;
        progress.set_message(format!(
            "{best_size} after {}; trying {}",
            count(runs, "run"),
            now.step
        ));
        Ok(())
    });
    progress.finish_and_clear();
    let reduced = reduced?.into_bytes();
    uninterrupted(|| output.write(&reduced))?;

    let name = printable(&path.to_string_lossy());
    super::summarize(&format!(
        "reduced {} to {} in {}: {name}",
        size(source),
        size(&reduced),
        count(runs, "run")
    ));
    super::summarize(&format!("to reproduce: {}", printable(&judge.command_for(&path))));
    let started = Instant::now();
    let goes_on = |done: &usize| done < LAST_CHECKS.start() || started.elapsed() < LAST_CHECKS_TIME;
    for _ in (0..*LAST_CHECKS.end()).take_while(goes_on) {
        if !judge.accepts(&reduced)? {
            super::fail(&Error::new("the test is flaky: it does not always accept the result").with_help(
                "make the command deterministic, as with `--mlir-disable-threading`, or repeat it in a script",
            ));
            return Ok(Status::Differs);
        }
    }
    Ok(Status::Fine)
}

fn output_path(arguments: &Arguments) -> Result<PathBuf, Error> {
    let file = &arguments.file;
    let default = || {
        let stem = file.file_stem().filter(|_| file != Path::new("-"));
        let mut name = stem.map_or("stdin".into(), ToOwned::to_owned);
        name.push(format!(".reduced.{}", judge::extension(file)));
        PathBuf::from(name)
    };
    let path = arguments.output.clone().unwrap_or_else(default);
    if path
        .canonicalize()
        .is_ok_and(|output| file.canonicalize().is_ok_and(|input| input == output))
    {
        return Err(Error::new("the output is the input, which is never changed")
            .with_help("give `-o` another name"));
    }
    Ok(path)
}

fn size(text: &[u8]) -> String {
    format!("{} ({})", count(text.lines().count(), "line"), HumanBytes(text.len() as u64))
}
