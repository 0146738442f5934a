//! `mlir-text log`

mod rows;
mod tally;

use std::path::PathBuf;

use clap::Args;

use super::console::ProgressLine;
use super::diff::CountedDifferences;
use super::{Status, hunks};
use crate::Error;
use crate::config::Configs;
use crate::host::render::Paint;
use crate::host::write::Output;
use crate::host::{DialectFiles, Input, Origin, count, one_file};
use crate::log::{Dump, Log};
use crate::outline::names::symbol_key;
use crate::syntax::InOrder;
use crate::tools::page::Page;
use tally::Tally;

pub(super) const EXAMPLES: &str = "\
Examples:
  my-opt --mlir-print-ir-after-all ... 2> passes.log
  mlir-text log passes.log                     Which passes changed something?
  mlir-text log --find scf.for passes.log      Which pass made this op, and which removed it?
  mlir-text log --diff --pass cse passes.log   What did this one do?
  mlir-text log --show 12 passes.log           Print one dump
  mlir-text log --html log.html passes.log     Look through it all in a browser
  mlir-text log --split dumps/ passes.log      Write each dump to a file

Exit status: 0 if the log was read, 2 for bad input or usage.";

#[derive(Args)]
pub(super) struct Arguments {
    /// The log, or the folder of --mlir-print-ir-tree-dir; `-` or no file reads standard input
    #[arg(default_value = "-", hide_default_value = true)]
    file: PathBuf,

    /// Print one JSON object a line for each dump
    #[arg(long, conflicts_with_all = ["diff", "show", "split"])]
    json: bool,

    /// Show what each pass did; with --show, what that one did
    #[arg(long, conflicts_with = "split")]
    diff: bool,

    /// Print dump number N
    #[arg(long, value_name = "N", conflicts_with_all = ["split", "pass", "find", "symbol", "changed"])]
    show: Option<usize>,

    /// Write each dump to a file in this directory
    #[arg(long, value_name = "DIR")]
    split: Option<PathBuf>,

    /// Write one page that shows the passes and what each did, and needs no other file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "diff", "show", "split"])]
    html: Option<PathBuf>,

    /// Take only the dumps of this pass, by its flag or its class; may be repeated
    #[arg(long, value_name = "NAME")]
    pass: Vec<String>,

    /// Take only the dumps of the op with this symbol, and the passes that changed it; may be repeated
    #[arg(long, value_name = "@NAME")]
    symbol: Vec<String>,

    /// Take only the passes that changed something, or failed
    #[arg(long)]
    changed: bool,

    /// Take only the passes that changed how many statements hold this text, or this op's whole name
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    find: Option<String>,

    /// The compiler's input, so that the first pass is judged too
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,

    #[command(flatten)]
    counted: CountedDifferences,
}

pub(super) fn run(arguments: &Arguments, dialects: &DialectFiles) -> Result<Status, Error> {
    let file = one_file(&arguments.file).ok();
    let name = file.as_ref().map_or_else(|| arguments.file.display().to_string(), Input::name);
    let mut page = arguments
        .html
        .as_deref()
        .map(|path| Page::claim(path, &name, arguments.counted.locations))
        .transpose()?;
    let progress = ProgressLine::of_bytes(file.as_ref().and_then(|file| file.length()));
    let mut dumps = arguments.log(dialects)?.read_unordered(&arguments.file);
    let (mut tally, mut order, mut bytes_read) = (Tally::default(), InOrder::default(), 0);
    let mut heading = arguments.prints_table().then(|| rows::heading(arguments.find.is_some()));
    'log: while let Some(dump) = dumps.next().transpose()? {
        progress.advance(dumps.bytes_read - std::mem::replace(&mut bytes_read, dumps.bytes_read));
        let dump = arguments.narrow(dump);
        let is_taken = tally.count(&dump, arguments.is_named(&dump), arguments.is_wanted(&dump));
        if let Some(page) = &mut page {
            page.add_dump(&dump, is_taken)?;
            continue;
        }
        let text = if is_taken { arguments.present(&dump)? } else { Vec::new() };
        if is_taken && arguments.show.is_some() {
            progress.suspend(|| super::print(&text));
            return Ok(Status::Fine);
        }
        order.insert(dump.index(), text);
        for text in std::iter::from_fn(|| order.pop()).filter(|text| !text.is_empty()) {
            let text = [heading.take().unwrap_or_default().as_bytes(), &text].concat();
            if !progress.suspend(|| super::print(&text)) {
                break 'log;
            }
        }
    }
    drop(progress);
    let summary = tally.summary(arguments).map_err(|error| error.with_file_name(name))?;
    page.map(Page::write).transpose()?;
    super::summarize(&summary);
    let others =
        arguments.split.as_deref().map_or(0, rows::dump_files_in).saturating_sub(tally.taken);
    if others > 0 {
        super::summarize(&format!(
            "The folder also has {} of an earlier run.",
            count(others, "dump")
        ));
    }
    Ok(Status::Fine)
}

impl Arguments {
    fn log(&self, dialects: &DialectFiles) -> Result<Log, Error> {
        let file = Input { path: Some(self.file.clone()), origin: Origin::Named };
        let differ = self.counted.differ().dialects(Configs::dialects_of(&file, dialects)?);
        let log = self.find.iter().fold(Log::new().differ(differ), Log::find);
        let Some(path) = &self.input else { return Ok(log) };
        let input = one_file(path)?;
        let dialects = Configs::dialects_of(&input, dialects)?;
        let started = input.read().and_then(|text| log.input(text, &dialects));
        started.map_err(|error| error.with_file_name(input.name()))
    }

    fn prints_table(&self) -> bool {
        !self.json && !self.diff && self.show.is_none() && self.split.is_none()
    }

    /// A pass on a whole module counts for a symbol that was asked for, if it changed that.
    fn narrow(&self, dump: Dump) -> Dump {
        let narrowed = |wanted: &String| dump.narrowed(&symbol_key(wanted.as_bytes()));
        let is_own = self.is_named(&dump) || self.html.is_some() || self.split.is_some();
        self.symbol.iter().filter(|_| !is_own).find_map(narrowed).unwrap_or(dump)
    }

    /// Whether the dump has the number, pass and symbol that were asked for.
    fn is_named(&self, dump: &Dump) -> bool {
        let class = dump.pass_name().rsplit("::").next().unwrap_or_default();
        let names = [dump.pass(), dump.pass_name(), class, class.trim_end_matches("Pass")];
        let is_its_pass =
            |wanted: &String| names.iter().any(|name| name.eq_ignore_ascii_case(wanted));
        let is_its_symbol = |wanted: &String| {
            dump.symbol().is_some_and(|own| *symbol_key(wanted.as_bytes()) == *own.as_bytes())
        };
        self.show.is_none_or(|index| index == dump.index())
            && (self.pass.is_empty() || self.pass.iter().any(is_its_pass))
            && (self.symbol.is_empty() || self.symbol.iter().any(is_its_symbol))
    }

    /// Whether its pass did what was asked for. A pass with two dumps is listed once.
    fn is_wanted(&self, dump: &Dump) -> bool {
        (!self.changed || dump.failed() || dump.changed() == Some(true) && !dump.has_twin)
            && (self.find.is_none() || dump.found().is_some() && !dump.has_twin)
    }

    /// Does what was asked with one dump, and gives what is to be printed.
    fn present(&self, dump: &Dump) -> Result<Vec<u8>, Error> {
        let whole = || [dump.header(), b"\n", dump.text(), b"\n"].concat();
        let mut out = Vec::new();
        if let Some(folder) = &self.split {
            Output::write_named(&folder.join(rows::file_name(dump)), &whole())?;
        } else if self.diff {
            let is_news = dump.changed() == Some(true) && !dump.has_twin || dump.failed();
            if is_news || self.show.is_some() {
                out.extend(Paint::Title.on(&rows::title(dump)).bytes().chain([b'\n']));
                out.extend(rows::error_line(dump).bytes());
                let explanation =
                    dump.explanation().filter(|_| !dump.failed() && dump.changed().is_none());
                out.extend(explanation.iter().flat_map(|text| text.bytes().chain([b'\n'])));
                hunks::write(&mut out, &dump.diff()?);
            }
        } else if self.show.is_some() {
            out = whole();
        } else if self.json {
            out = rows::record(dump).into_bytes();
        } else {
            out = rows::row(dump, self.find.is_some()).into_bytes();
        }
        Ok(out)
    }
}
