//! `mlir-text import`: makes a dialect file from a project's `.td` files.

mod report;
mod sources;
mod tblgen;
mod upstream;

use std::path::PathBuf;

use clap::Args;
use miette::Severity;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use sources::Sources;
use tblgen::TableGen;
use upstream::Upstream;

use super::Status;
use super::console::ProgressLine;
use crate::Error;
use crate::dialect::format::USUAL_RELEASE;

use crate::host::streams::write_stderr;
use crate::host::{Input, Origin, dialect_files, render, write};
use crate::import::{Import, Overlays};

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
    /// The project's tests, to rank the unreadable ops by, and to find the upstream dialects that it needs
    #[arg(long, value_name = "PATH")]
    tests: Vec<PathBuf>,
    /// The program to run [default: the newest llvm-tblgen or llvm-tblgen-N on the path]
    #[arg(long, value_name = "PROGRAM")]
    tblgen: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> Result<Status, Error> {
    let output = write::Output::claim_with(&arguments.output, dialect_files::SEAL)?;
    let overlays = arguments.overlay.iter().try_fold(Overlays::default(), |overlays, path| {
        let file = Input { path: Some(path.clone()), origin: Origin::Named };
        file.read()
            .and_then(|text| overlays.with(&text))
            .map_err(|error| error.with_file_name(file.name()))
    })?;
    let mut sources = Sources::find(&arguments.paths)?;
    let includes: Vec<PathBuf> = arguments.include.iter().chain(&sources.roots).cloned().collect();
    let tblgen = TableGen::find(arguments.tblgen.as_deref(), &includes)?;
    let usage = report::Usage::of(&arguments.tests)?;
    let (mut import, mut failures, mut lost) = (Import::default(), Vec::new(), Vec::new());
    for (file, result) in read_all(&mut sources, &tblgen, &overlays) {
        match result {
            Ok(found) => import = import.merge_peer(found),
            Err(error) if arguments.paths.contains(&file) && !sources.is_included(&file) => {
                return Err(error);
            }
            Err(error) if tblgen::lacks_include(&error) && Sources::defines_ops(&file) => {
                return Err(error);
            }
            Err(error) => {
                lost.extend(Sources::defines_ops(&file).then_some(file));
                failures.push(error);
            }
        }
    }
    if import.is_empty() {
        return Err(failures
            .into_iter()
            .next()
            .unwrap_or_else(|| Error::new("the `.td` files define no op")));
    }
    if let Some(folder) = tblgen.upstream_dialects()
        && let Some(upstream) = Upstream::under(&folder)
    {
        if tblgen.release_of(&folder) == Some(USUAL_RELEASE) {
            import.leave_to_built_in(upstream.names());
        }
        if !sources.has_all_under(&folder) {
            let (mut sources, names) = upstream
                .select(|record, name| import.uses_dialect(record) || usage.has_dialect(name));
            let found = read_all(&mut sources, &tblgen, &overlays)
                .into_iter()
                .filter_map(|(_, result)| result.ok());
            import = import.merge(found.fold(Import::default(), Import::merge).only(&names));
        }
    }
    let (text, coverage) = import.finish(&overlays)?;
    output.write(text.as_bytes())?;
    failures
        .iter()
        .for_each(|failure| write_stderr(&render::diagnostic(failure, Severity::Warning)));
    super::print(report::text(&coverage, &usage, failures.len(), &lost).as_bytes());
    Ok(Status::Fine)
}

/// What each file defines that no other one brings along.
fn read_all(
    sources: &mut Sources,
    tblgen: &TableGen,
    overlays: &Overlays,
) -> Vec<(PathBuf, Result<Import, Error>)> {
    let mut all = Vec::new();
    // A file that fails may include others that work, so those get their turn next.
    while let files @ [_, ..] = &sources.take_outermost()[..] {
        let progress = ProgressLine::new(Some(files.len() as u64));
        let read = |file: &PathBuf| {
            let result = tblgen.dump(file).and_then(|json| Import::of_json(&json, overlays));
            progress.advance(1);
            (file.clone(), result.map_err(|error| error.with_file_name(file.to_string_lossy())))
        };
        let results: Vec<_> = files.par_iter().map(read).collect();
        results
            .iter()
            .filter(|result| result.1.is_ok())
            .for_each(|result| sources.cover(&result.0));
        all.extend(results);
    }
    all
}
