//! The entry points of the three commands, and the subcommands of `mlir-text`.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use super::{
    Status, checks, diff, extract, fmt, graph, import, lint, log, reduce, roundtrip, server, stats,
};
use crate::Error;
use crate::host::{DialectFiles, printable};

const EXAMPLES: &str = "\
Examples:
  mlir-text fmt -w test/                Format every .mlir file under test/ in place
  mlir-text lint test/                  Find mistakes in them
  mlir-text log passes.log              See which passes changed something
  mlir-text diff a.mlir b.mlir          See what changed
  mlir-text roundtrip dump.mlir         Check that the IR survives printing and parsing

`mlir-text help COMMAND` has the options of each command.
Exit status: 0 if all is well, 1 for a finding or a difference, 2 for bad input or usage.";

/// Tools for MLIR as text, in any dialect, with no compiler to build.
#[derive(Parser)]
#[command(name = "mlir-text", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(arg_required_else_help = true)]
struct MlirText {
    #[command(subcommand)]
    command: Option<Command>,

    /// Print a completion script
    #[arg(long, value_name = "SHELL")]
    completions: Option<Shell>,

    #[command(flatten)]
    dialects: DialectFiles,
}

#[derive(Subcommand)]
enum Command {
    /// Format files; the same as ir-fmt
    #[command(after_help = fmt::EXAMPLES.replace("ir-fmt", "mlir-text fmt"))]
    Fmt(fmt::Arguments),
    /// Check that IR survives printing and parsing; the same as ir-roundtrip
    #[command(after_help = roundtrip::EXAMPLES.replace("ir-roundtrip", "mlir-text roundtrip"))]
    Roundtrip(roundtrip::Arguments),
    /// Find undefined names, wrong types, misspelt ops, and FileCheck lines that never run
    #[command(after_help = lint::EXAMPLES)]
    Lint(lint::Arguments),
    /// Run tests, write their FileCheck lines, and repair those that fail
    #[command(after_help = checks::EXAMPLES)]
    Checks(checks::Arguments),
    /// Make a dialect file from a project's TableGen files, to read its custom syntax
    #[command(after_help = import::EXAMPLES)]
    Import(import::Arguments),
    /// Show the statements that differ, whatever was renamed or laid out anew
    #[command(after_help = diff::EXAMPLES)]
    Diff(diff::Arguments),
    /// See what each pass did, from a --mlir-print-ir-after-all log
    #[command(after_help = log::EXAMPLES)]
    Log(log::Arguments),
    /// Cut out symbols, with all that they need
    #[command(after_help = extract::EXAMPLES)]
    Extract(extract::Arguments),
    /// Draw the flow of values, as DOT for Graphviz
    #[command(after_help = graph::EXAMPLES)]
    Graph(graph::Arguments),
    /// Shrink an input for as long as it still makes a tool fail
    #[command(after_help = reduce::EXAMPLES)]
    Reduce(reduce::Arguments),
    /// Count ops, and find what makes a file large
    #[command(after_help = stats::EXAMPLES)]
    Stats(stats::Arguments),
    /// Run the language server, for an editor
    #[command(after_help = server::EXAMPLES)]
    Server(server::Arguments),
}

impl Command {
    fn run(&self, dialects: &DialectFiles) -> Result<Status, Error> {
        match self {
            Self::Fmt(arguments) => fmt::run(arguments, dialects),
            Self::Roundtrip(arguments) => roundtrip::run(arguments, dialects),
            Self::Import(arguments) => import::run(arguments),
            Self::Lint(arguments) => lint::run(arguments, dialects),
            Self::Checks(arguments) => checks::run(arguments),
            Self::Diff(arguments) => diff::run(arguments, dialects),
            Self::Log(arguments) => log::run(arguments, dialects),
            Self::Extract(arguments) => extract::run(arguments, dialects),
            Self::Graph(arguments) => graph::run(arguments, dialects),
            Self::Reduce(arguments) => reduce::run(arguments, dialects),
            Self::Stats(arguments) => stats::run(arguments, dialects),
            Self::Server(_) => Ok(server::run(dialects)),
        }
    }
}

/// Format MLIR text in any dialect. Names, spellings and comments stay as they are.
#[derive(Parser)]
#[command(name = "ir-fmt", version, after_help = fmt::EXAMPLES, max_term_width = 100)]
struct IrFmt {
    /// Print a completion script
    #[arg(long, value_name = "SHELL", exclusive = true, display_order = 100)]
    completions: Option<Shell>,

    #[command(flatten)]
    arguments: fmt::Arguments,

    #[command(flatten)]
    dialects: DialectFiles,
}

/// Check that MLIR text survives being parsed, printed and parsed again.
#[derive(Parser)]
#[command(name = "ir-roundtrip", version, after_help = roundtrip::EXAMPLES, max_term_width = 100)]
struct IrRoundtrip {
    /// Print a completion script
    #[arg(long, value_name = "SHELL", exclusive = true, display_order = 100)]
    completions: Option<Shell>,

    #[command(flatten)]
    arguments: roundtrip::Arguments,

    #[command(flatten)]
    dialects: DialectFiles,
}

/// Runs `mlir-text` on the arguments of this process.
pub fn mlir_text() -> ExitCode {
    run_mlir_text(std::env::args_os().collect()).into()
}

/// Runs `ir-fmt` on the arguments of this process.
pub fn ir_fmt() -> ExitCode {
    run_ir_fmt(std::env::args_os().collect()).into()
}

/// Runs `ir-roundtrip` on the arguments of this process.
pub fn ir_roundtrip() -> ExitCode {
    run_ir_roundtrip(std::env::args_os().collect()).into()
}

/// Runs the command that the first word names, and gives its exit status.
pub fn run_named(words: Vec<OsString>) -> u8 {
    let status = match words.first().and_then(|name| name.to_str()) {
        Some("ir-fmt") => run_ir_fmt(words),
        Some("ir-roundtrip") => run_ir_roundtrip(words),
        _ => run_mlir_text(words),
    };
    status as u8
}

fn run_mlir_text(words: Vec<OsString>) -> Status {
    let MlirText { command, completions, dialects } = parse(&words);
    if command.is_some() && completions.is_some() {
        return super::fail(&Error::new("`--completions` takes no command"));
    }
    let missing = || Error::new("a command is needed").with_help("see `mlir-text --help`");
    start::<MlirText>(completions, || command.ok_or_else(missing)?.run(&dialects))
}

fn run_ir_fmt(words: Vec<OsString>) -> Status {
    let IrFmt { arguments, completions, dialects } = parse(&words);
    start::<IrFmt>(completions, || fmt::run(&arguments, &dialects))
}

fn run_ir_roundtrip(words: Vec<OsString>) -> Status {
    let IrRoundtrip { arguments, completions, dialects } = parse(&words);
    start::<IrRoundtrip>(completions, || roundtrip::run(&arguments, &dialects))
}

/// `clap` repeats a bad argument as it is, and that may be a file name with control characters.
fn parse<Arguments: Parser>(words: &[OsString]) -> Arguments {
    Arguments::try_parse_from(words).unwrap_or_else(|error| {
        let words = || words.iter().map(|word| word.to_string_lossy().into_owned());
        if words().all(|word| printable(&word) == word) {
            error.exit();
        }
        let harmless = Arguments::try_parse_from(words().map(|word| printable(&word)));
        harmless.err().unwrap_or_else(|| clap::Error::new(error.kind())).exit()
    })
}

fn start<Arguments: CommandFactory>(
    completions: Option<Shell>,
    run: impl FnOnce() -> Result<Status, Error>,
) -> Status {
    let Some(shell) = completions else {
        return run().unwrap_or_else(|error| super::fail(&error));
    };
    let mut command = Arguments::command();
    let name = command.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, name, &mut script);
    super::print(&script);
    Status::Fine
}
