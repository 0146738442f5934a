//! `mlir-text diff`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{Status, hunks};
use crate::Error;
use crate::diff::Differ;
use crate::host::render::Paint;
use crate::host::{Input, Origin, printable};

pub(super) const EXAMPLES: &str = "\
Examples:
  mlir-text diff before.mlir after.mlir             What has changed, whatever was renumbered?
  my-opt --cse in.mlir | mlir-text diff in.mlir -   What does this pass do?
  mlir-text diff old/ new/                          Compare two folders, file by file

Exit status: 0 if they are the same, 1 if they differ, 2 for bad input or usage.";

#[derive(Args)]
pub(super) struct Arguments {
    /// A file, a directory to search for *.mlir, or `-` for standard input
    old: PathBuf,

    /// The same
    new: PathBuf,

    #[command(flatten)]
    counted: Counted,

    /// Read `// -----` as an ordinary comment, not as the end of a chunk
    #[arg(long)]
    no_split: bool,
}

/// What counts as a difference.
#[derive(Args)]
pub(super) struct Counted {
    /// Count the locations of ops and arguments as a difference
    #[arg(long)]
    locations: bool,

    /// Count the names of values, blocks and aliases as a difference
    #[arg(long)]
    names: bool,
}

impl Counted {
    pub(super) fn differ(&self) -> Differ {
        Differ::new().locations(self.locations).names(self.names)
    }
}

pub(super) fn run(arguments: &Arguments) -> Result<Status, Error> {
    let differ = arguments.counted.differ().split(!arguments.no_split);
    let mut status = Status::Fine;
    for pair in pairs(&arguments.old, &arguments.new)? {
        status = status.max(compare(&differ, &pair).unwrap_or_else(|error| super::fail(&error)));
    }
    Ok(status)
}

/// Of two folders, the files with the same path in each. One may be missing.
fn pairs(old: &Path, new: &Path) -> Result<Vec<[Option<Input>; 2]>, Error> {
    if old.is_dir() != new.is_dir() || [old, new] == [Path::new("-"); 2] {
        return Err(Error::new(
            "`diff` takes two files, of which one may be `-`, or two directories",
        ));
    }
    let mut pairs = BTreeMap::<PathBuf, [Option<Input>; 2]>::new();
    for (side, root) in [old, new].into_iter().enumerate() {
        for input in crate::host::find_inputs(&[root.to_owned()], None)? {
            let path = input.path.as_deref().filter(|_| !matches!(input.origin, Origin::Named));
            let inside =
                path.and_then(|path| path.strip_prefix(root).ok()).unwrap_or(Path::new(""));
            let inside = inside.to_owned();
            pairs.entry(inside).or_default()[side] = Some(input);
        }
    }
    if pairs.is_empty() {
        super::summarize("no .mlir files found");
    }
    Ok(pairs.into_values().collect())
}

fn compare(differ: &Differ, pair: &[Option<Input>; 2]) -> Result<Status, Error> {
    let names =
        pair.each_ref().map(|input| input.as_ref().map_or("/dev/null".to_owned(), Input::name));
    let named = |side: usize| {
        let name = &names[side];
        move |error: Error| error.with_file_name(name)
    };
    let read = |side: usize| {
        pair[side]
            .as_ref()
            .map_or(Ok(crate::host::Contents::Plain(Vec::new())), Input::read_lines)
            .map_err(named(side))
    };
    let texts = [read(0)?, read(1)?];
    let [old, new] = differ.digests([&texts[0], &texts[1]]);
    let hunks = differ.compare(&old.map_err(named(0))?, &new.map_err(named(1))?)?;
    if hunks.is_empty() && pair.iter().all(Option::is_some) {
        return Ok(Status::Fine);
    }
    let [old, new] = names.each_ref().map(|name| printable(name));
    let mut out = (Paint::Title.on(&format!("--- {old}\n+++ {new}")) + "\n").into_bytes();
    hunks::write(&mut out, &hunks);
    super::print(&out);
    Ok(Status::Differs)
}
