//! `mlir-text diff`

mod folders;
mod stat;

use std::path::{Path, PathBuf};

use clap::Args;

use super::{Status, hunks};
use crate::Error;
use crate::config::Configs;
use crate::diff::{Differ, Hunk};
use crate::host::render::Paint;
use crate::host::{DialectFiles, Input, one_file, printable};
use crate::tools::page::Page;
use stat::Stat;

pub(super) const EXAMPLES: &str = "\
Examples:
  mlir-text diff before.mlir after.mlir             What has changed, whatever was renumbered?
  my-opt --cse in.mlir | mlir-text diff in.mlir -   What does this pass do?
  mlir-text diff old/ new/                          Compare two folders, file by file

Exit status: 0 if they are the same, 1 if they differ, 2 for bad input or usage.";

#[derive(Args)]
pub(super) struct Arguments {
    /// A file, a directory, or `-` for standard input
    old: PathBuf,

    /// The same
    new: PathBuf,

    /// Print only how many lines of each symbol changed
    #[arg(long)]
    stat: bool,

    /// Write the differences as one page, side by side, that needs no other file
    #[arg(long, value_name = "FILE", conflicts_with = "stat")]
    html: Option<PathBuf>,

    #[command(flatten)]
    counted: CountedDifferences,

    /// Read `// -----` as an ordinary comment, not as the end of a chunk
    #[arg(long)]
    no_split: bool,
}

/// What counts as a difference.
#[derive(Args)]
pub(super) struct CountedDifferences {
    /// Count the locations of ops and arguments as a difference
    #[arg(long)]
    pub(super) locations: bool,

    /// Count the names of values, blocks and aliases as a difference
    #[arg(long)]
    names: bool,
}

impl CountedDifferences {
    pub(super) fn differ(&self) -> Differ {
        Differ::new().locations(self.locations).names(self.names)
    }
}

/// A file of each side. In two folders, one may be missing.
type FilePair = [Option<Input>; 2];

pub(super) fn run(arguments: &Arguments, dialects: &DialectFiles) -> Result<Status, Error> {
    let (mut status, mut stat) = (Status::Fine, Stat::default());
    let title = format!("{} → {}", arguments.old.display(), arguments.new.display());
    let mut page = arguments
        .html
        .as_deref()
        .map(|path| Page::claim(path, &title, arguments.counted.locations))
        .transpose()?;
    let pairs = pairs(&arguments.old, &arguments.new)?;
    let newest = |pair: &FilePair| pair.iter().flatten().last().cloned();
    let deciding: Vec<_> = pairs.iter().filter_map(newest).collect();
    let configs = Configs::load(&deciding, None, dialects, |_| false)?;
    for (pair, deciding) in pairs.into_iter().zip(&deciding) {
        let dialects = configs.of(deciding).expect("nothing is excluded").dialects.clone();
        let differ = arguments.counted.differ().split(!arguments.no_split).dialects(dialects);
        let names =
            pair.each_ref().map(|input| input.as_ref().map_or("/dev/null".into(), Input::name));
        let name = &names[usize::from(pair[1].is_some())];
        match (compare(&differ, &pair), &mut page) {
            (Ok((_, hunks)), _) if hunks.is_empty() && pair.iter().all(Option::is_some) => continue,
            (Ok(([old, new], hunks)), Some(page)) => {
                page.add_files(name, [&old, &new], &hunks, !arguments.no_split);
            }
            (Ok((_, hunks)), _) if arguments.stat => stat.add(name, &hunks),
            (Ok((_, hunks)), _) => print(&names, &hunks),
            (Err(error), page) => {
                page.iter_mut().for_each(|page| page.add_failure(name, &error));
                status = super::fail(&error);
            }
        }
        status = status.max(Status::Differs);
    }
    page.map(Page::write).transpose()?;
    super::print(stat.text().as_bytes());
    Ok(status)
}

fn pairs(old: &Path, new: &Path) -> Result<Vec<FilePair>, Error> {
    match (old.is_dir(), new.is_dir()) {
        (true, true) => Ok(folders::pairs([old, new])),
        (false, false) if [old, new] != [Path::new("-"); 2] => {
            Ok(vec![[Some(one_file(old)?), Some(one_file(new)?)]])
        }
        _ => Err(Error::new("`diff` takes two files, of which one may be `-`, or two directories")),
    }
}

fn compare(differ: &Differ, pair: &FilePair) -> Result<([Vec<u8>; 2], Vec<Hunk>), Error> {
    let named = |side: usize| {
        move |error: Error| {
            error.with_file_name(pair[side].as_ref().map(Input::name).unwrap_or_default())
        }
    };
    let read = |side: usize| {
        pair[side].as_ref().map_or(Ok(Vec::new()), Input::read_lines).map_err(named(side))
    };
    let texts = [read(0)?, read(1)?];
    let [old, new] = differ.digests([&texts[0], &texts[1]]);
    let hunks = differ.compare(&old.map_err(named(0))?, &new.map_err(named(1))?)?;
    Ok((texts, hunks))
}

fn print(names: &[String; 2], hunks: &[Hunk]) {
    let [old, new] = names.each_ref().map(|name| printable(name));
    let mut out = (Paint::Title.on(&format!("--- {old}\n+++ {new}")) + "\n").into_bytes();
    hunks::write(&mut out, hunks);
    super::print(&out);
}
