//! `mlir-text log`

use std::io::{ErrorKind, Read};
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::console::Progress;
use super::diff::Counted;
use super::{Status, hunks};
use crate::Error;
use crate::host::input::unreadable;
use crate::host::render::Paint;
use crate::host::{Input, count, json_line, printable};
use crate::log::{Dump, Log, When};

const BLOCK_BYTES: usize = 1 << 18;
/// Of a pass's or a symbol's name, this many characters go into the name of a file.
const NAME_LENGTH: usize = 60;

pub(super) const EXAMPLES: &str = "\
Examples:
  my-opt --mlir-print-ir-after-all ... 2> passes.log
  mlir-text log passes.log                     Which passes changed something?
  mlir-text log --diff --pass cse passes.log   What did this one do?
  mlir-text log --show 12 passes.log           Print one dump
  mlir-text log --split dumps/ passes.log      Write each dump to a file

Exit status: 0 if the log was read, 2 for bad input or usage.";

#[derive(Args)]
pub(super) struct Arguments {
    /// The log; `-` or no file reads standard input
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,

    /// Print one JSON object a line for each dump
    #[arg(long, conflicts_with_all = ["diff", "show", "split"])]
    json: bool,

    /// Show what each pass did; with --show, what that one did
    #[arg(long, conflicts_with = "split")]
    diff: bool,

    /// Print dump number N
    #[arg(long, value_name = "N", conflicts_with_all = ["split", "pass"])]
    show: Option<usize>,

    /// Write each dump to a file in this directory
    #[arg(long, value_name = "DIR")]
    split: Option<PathBuf>,

    /// Take only the dumps of this pass, by its flag or its class; may be repeated
    #[arg(long, value_name = "NAME")]
    pass: Vec<String>,

    #[command(flatten)]
    counted: Counted,
}

#[derive(Default)]
struct Tally {
    dumps: usize,
    taken: usize,
    changed: usize,
    failed: usize,
}

pub(super) fn run(arguments: &Arguments) -> Result<Status, Error> {
    let input = crate::host::one_file(&arguments.file)?;
    let Tally { dumps, taken, changed, failed } =
        read(arguments, &input).map_err(|error| error.with_file_name(input.name()))?;
    let fault = |message: String, help: &str| {
        Err(Error::new(message).with_help(help).with_file_name(input.name()))
    };
    match arguments.show {
        _ if dumps == 0 => fault(
            "this has no `IR Dump` header".into(),
            "run the tool with `--mlir-print-ir-after-all`, and keep its standard error",
        ),
        Some(index) if taken == 0 => {
            fault(format!("there is no dump {index}: the log has {dumps}"), "dumps count from 1")
        }
        None if taken == 0 => fault(
            format!("no dump is of the pass `{}`", arguments.pass.join("` or `")),
            "without `--pass`, the table lists every pass",
        ),
        Some(_) => Ok(Status::Fine),
        None => {
            let failed = if failed > 0 { format!(", {failed} failed") } else { String::new() };
            super::summarize(&format!("{}, {changed} changed{failed}", count(taken, "dump")));
            Ok(Status::Fine)
        }
    }
}

fn read(arguments: &Arguments, input: &Input) -> Result<Tally, Error> {
    let (mut reader, mut block, mut tally) =
        (input.open()?, vec![0; BLOCK_BYTES], Tally::default());
    let (mut log, progress) =
        (Log::new().differ(arguments.counted.differ()), Progress::of_bytes(input.length()));
    loop {
        let length = match reader.read(&mut block) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            length => length.map_err(unreadable)?,
        };
        progress.advance(length as u64);
        let dumps = if length == 0 {
            std::mem::take(&mut log).finish()?
        } else {
            log.push(&block[..length])?
        };
        for dump in dumps {
            tally.dumps += 1;
            if is_taken(arguments, &dump) {
                let text = present(arguments, &dump, &mut tally)?;
                if !progress.suspend(|| super::print(&text)) || arguments.show.is_some() {
                    return Ok(tally);
                }
            }
        }
        if length == 0 {
            return Ok(tally);
        }
    }
}

fn is_taken(arguments: &Arguments, dump: &Dump) -> bool {
    let class = dump.pass_name().rsplit("::").next().unwrap_or_default();
    let names = [dump.pass(), dump.pass_name(), class, class.trim_end_matches("Pass")];
    let is_named = |wanted: &String| names.iter().any(|name| name.eq_ignore_ascii_case(wanted));
    arguments.show.is_none_or(|index| index == dump.index())
        && (arguments.pass.is_empty() || arguments.pass.iter().any(is_named))
}

/// Does what was asked with one dump, and gives what is to be printed.
fn present(arguments: &Arguments, dump: &Dump, tally: &mut Tally) -> Result<Vec<u8>, Error> {
    let changed = dump.changed();
    tally.taken += 1;
    tally.changed += usize::from(changed == Some(true));
    tally.failed += usize::from(dump.failed());
    let whole = || [dump.header(), b"\n", dump.text(), b"\n"].concat();
    Ok(if let Some(folder) = &arguments.split {
        crate::host::write::Output::write_named(&folder.join(file_name(dump)), &whole())?;
        Vec::new()
    } else if arguments.diff {
        let mut out = Vec::new();
        if changed == Some(true) || dump.failed() || arguments.show.is_some() {
            let title =
                format!("=== {}: {} ({})", dump.index(), subject(dump), outcome(dump, changed));
            out.extend(Paint::Title.on(&title).bytes().chain([b'\n']));
            hunks::write(&mut out, &dump.diff()?);
        }
        out
    } else if arguments.show.is_some() {
        whole()
    } else if arguments.json {
        record(dump, changed).into_bytes()
    } else {
        let heading = if tally.taken == 1 {
            " DUMP      LINE  RESULT         OPS   CHANGE  PASS\n"
        } else {
            ""
        };
        (heading.to_owned() + &row(dump, changed)).into_bytes()
    })
}

fn when(dump: &Dump) -> &'static str {
    if dump.when() == When::Before { "before" } else { "after" }
}

fn subject(dump: &Dump) -> String {
    let symbol = dump.symbol().map(|symbol| format!(" @{symbol}")).unwrap_or_default();
    printable(&format!("{} {}{symbol}", when(dump), dump.pass()))
}

fn outcome(dump: &Dump, changed: Option<bool>) -> &'static str {
    match changed {
        _ if dump.failed() => "FAILED",
        Some(true) => "changed",
        Some(false) => "same",
        None if dump.is_complete() => "first",
        None => "cut short",
    }
}

fn row(dump: &Dump, changed: Option<bool>) -> String {
    let (index, line, ops) = (dump.index(), dump.line(), dump.ops());
    let growth = dump
        .previous_ops()
        .filter(|&it| it != ops)
        .map(|it| format!("{:+}", ops as i64 - it as i64));
    let (outcome, growth) = (outcome(dump, changed), growth.unwrap_or_default());
    let row = format!("{index:>5} {line:>9}  {outcome:<9} {ops:>8} {growth:>8}  {}", subject(dump));
    let paint = match changed {
        _ if dump.failed() => Paint::Removed,
        Some(true) => Paint::Title,
        _ => Paint::Plain,
    };
    paint.on(&row) + "\n"
}

fn record(dump: &Dump, changed: Option<bool>) -> String {
    #[derive(Serialize)]
    struct Record<'a> {
        index: usize,
        line: u64,
        pass: &'a str,
        pass_name: &'a str,
        when: &'a str,
        symbol: Option<String>,
        failed: bool,
        complete: bool,
        changed: Option<bool>,
        ops: usize,
    }
    json_line(&Record {
        index: dump.index(),
        line: dump.line(),
        pass: dump.pass(),
        pass_name: dump.pass_name(),
        when: when(dump),
        symbol: dump.symbol(),
        failed: dump.failed(),
        complete: dump.is_complete(),
        changed,
        ops: dump.ops(),
    })
}

fn file_name(dump: &Dump) -> String {
    let names = [Some(dump.pass().to_owned()), dump.symbol()].into_iter().flatten();
    let names: Vec<_> = names.map(|name| crate::host::safe_file_name(&name, NAME_LENGTH)).collect();
    format!("{:05}-{}-{}.mlir", dump.index(), when(dump), names.join("-"))
}
