//! `mlir-text import`: makes a dialect file from a project's `.td` files.

mod sources;
mod tblgen;

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::path::PathBuf;

use clap::Args;
use miette::Severity;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use sources::Sources;
use tblgen::TableGen;

use super::Status;
use super::console::Progress;
use crate::Error;

use crate::host::streams::write_stderr;
use crate::host::{Input, Origin, count, printable, render, write};
use crate::import::{Coverage, Import, Overlays};

pub(super) const EXAMPLES: &str = "\
Examples:
  mlir-text import lib/ -o my.dialects               Import every .td file under lib/
  mlir-text roundtrip --dialects my.dialects test/   Use the result

It runs llvm-tblgen, and looks for MLIR's own .td files in the `include` folder beside it.
Exit status: 0 if the file was written, 2 if not.";

#[derive(Args)]
pub(super) struct Arguments {
    /// TableGen files, or directories to search for *.td
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Look for included files here too; may be repeated
    #[arg(short = 'I', value_name = "DIR")]
    include: Vec<PathBuf>,

    /// The dialect file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// Entries for ops whose parsers are C++, on top of the built-in overlays; may be repeated
    #[arg(long, value_name = "FILE")]
    overlay: Vec<PathBuf>,
    /// The program to run [default: the newest llvm-tblgen or llvm-tblgen-N on the path]
    #[arg(long, value_name = "PROGRAM")]
    tblgen: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> Result<Status, Error> {
    let output = write::Output::claim_with(&arguments.output, write::Seal::LastLine("//", ""))?;
    let overlays = arguments.overlay.iter().try_fold(Overlays::default(), |overlays, path| {
        let file = Input { path: Some(path.clone()), origin: Origin::Named };
        file.read()
            .and_then(|text| overlays.with(&text))
            .map_err(|error| error.with_file_name(file.name()))
    })?;
    let mut sources = Sources::find(&arguments.paths)?;
    let includes: Vec<PathBuf> = arguments.include.iter().chain(&sources.roots).cloned().collect();
    let tblgen = TableGen::find(arguments.tblgen.as_deref(), &includes)?;
    let (mut import, mut failures) = (Import::default(), Vec::new());
    // A file that fails may include others that work, so those get their turn next.
    while let files @ [_, ..] = &sources.take_outermost()[..] {
        let progress = Progress::new(Some(files.len() as u64));
        let read = |file: &PathBuf| {
            let result = tblgen.dump(file).and_then(|json| Import::of_json(&json));
            progress.advance(1);
            result.map_err(|error| error.with_file_name(file.to_string_lossy()))
        };
        for (file, result) in files.iter().zip(files.par_iter().map(read).collect::<Vec<_>>()) {
            match result {
                Ok(found) => {
                    sources.cover(file);
                    import = import.merge(found);
                }
                Err(error) if arguments.paths.contains(file) && !sources.is_included(file) => {
                    return Err(error);
                }
                Err(error) => failures.push(error),
            }
        }
    }
    if import.is_empty() {
        return Err(failures
            .into_iter()
            .next()
            .unwrap_or_else(|| Error::new("the `.td` files define no op")));
    }
    let (text, coverage) = import.finish(&overlays)?;
    output.write(text.as_bytes())?;
    failures
        .iter()
        .for_each(|failure| write_stderr(&render::diagnostic(failure, Severity::Warning)));
    super::print(report(&coverage, failures.len()).as_bytes());
    Ok(Status::Fine)
}

fn report(coverage: &BTreeMap<String, Coverage>, failed_files: usize) -> String {
    let (mut lines, mut totals) = (Vec::new(), [0; 2]);
    for (namespace, ops) in coverage {
        let readable = ops.readable;
        let with_syntax = readable + ops.unreadable.len();
        totals = [totals[0] + readable, totals[1] + with_syntax];
        let mut line =
            format!("{namespace}: {readable} of {} can be read", count(with_syntax, "op"));
        if ops.generic_only > 0 {
            _ = write!(line, "; {} more with only the generic form", ops.generic_only);
        }
        lines.push(line);

        lines.extend(
            ops.unreadable.iter().map(|(name, reason)| format!("  {namespace}.{name}: {reason}")),
        );
    }
    let skipped = if failed_files > 0 {
        format!("; TableGen refused {}", count(failed_files, "file"))
    } else {
        String::new()
    };
    lines.push(format!(
        "{} of {} in {} can be read{skipped}",
        totals[0],
        count(totals[1], "op"),
        count(coverage.len(), "dialect")
    ));
    lines.iter().map(|line| printable(line) + "\n").collect()
}
