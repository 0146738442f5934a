//! `mlir-text stats`

use std::cmp::Reverse;
use std::path::PathBuf;

use clap::Args;
use indicatif::DecimalBytes;
use serde_json::{Map, Value, json};

use super::Status;
use crate::Error;
use crate::config::Configs;
use crate::host::{DialectFiles, Origin, count, json_line, printable};
use crate::stats::{Entry, Sizes, Stats, by_dialect, ranked};
use crate::syntax::Order;

pub(super) const EXAMPLES: &str = "\
Examples:
  mlir-text stats model.mlir      Which ops does it hold, and why is it so large?
  mlir-text stats --top 0 test/   Count every op in a tree

Exit status: 0 if all is well, 2 for bad input or usage.";

#[derive(Args)]
pub(super) struct Arguments {
    /// Files, or directories to search for *.mlir; `-` or no path reads standard input
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Print one JSON object, with the count of every op
    #[arg(long)]
    json: bool,

    /// The most rows in each list; 0 lists all
    #[arg(long, value_name = "N", default_value = "10")]
    top: usize,
}

/// The sums over all files.
struct StatsTotals<'a> {
    files: usize,
    sizes: Vec<(&'static str, usize)>,
    dialects: Vec<(&'a str, usize)>,
    ops: Vec<(&'a str, usize)>,
    /// Each with the name of its file.
    symbols: Vec<(&'a str, &'a Entry)>,
    constants: Vec<(&'a str, &'a Entry)>,
}

pub(super) fn run(arguments: &Arguments, dialects: &DialectFiles) -> Result<Status, Error> {
    let mut inputs = crate::host::find_inputs(&arguments.paths, None)?;
    crate::host::drop_repeats(&mut inputs);
    let configs =
        Configs::load(&inputs, None, dialects, |origin| matches!(origin, Origin::Walked))?;
    let found_none = inputs.is_empty();
    inputs.retain(|input| configs.of(input).is_some());
    let (status, files) = super::run(&inputs, |input, _| {
        let dialects = &configs.of(input).expect("it is not excluded").dialects;
        Ok((input.name(), Stats::with_dialects(&input.read_lines()?, dialects)?))
    });
    let mut files: Vec<_> = files.into_iter().flatten().collect();
    files.order_by(|a, b| a.0.cmp(&b.0));
    let top = if arguments.top == 0 { usize::MAX } else { arguments.top };
    let totals = StatsTotals::of(&files, top);
    if inputs.is_empty() {
        super::summarize(if found_none {
            "no .mlir files found"
        } else {
            "every file is excluded"
        });
    } else if !files.is_empty() {
        super::print(if arguments.json { totals.json() } else { totals.text(top) }.as_bytes());
    }
    Ok(status)
}

impl<'a> StatsTotals<'a> {
    fn of(files: &'a [(String, Stats)], top: usize) -> Self {
        let largest = |list: fn(&Stats) -> &[Entry]| {
            let named = |(name, stats): &'a (String, Stats)| {
                list(stats).iter().take(top).map(|it| (name.as_str(), it))
            };
            let mut entries: Vec<_> = files.iter().flat_map(named).collect();
            entries.order_by_key(|(_, entry)| Reverse(entry.bytes));
            entries.truncate(top);
            entries
        };
        let parts = |Sizes { total, constants, resources, locations, aliases, comments }| {
            let ops = total.saturating_sub(constants + resources + locations + aliases + comments);
            let names = ["ops", "constants", "resources", "locations", "aliases", "comments"];
            names.into_iter().zip([ops, constants, resources, locations, aliases, comments])
        };
        let ops = ranked(files.iter().flat_map(|file| file.1.ops()));
        Self {
            files: files.len(),
            sizes: ranked(files.iter().flat_map(|file| parts(file.1.sizes()))),
            dialects: by_dialect(ops.iter().copied()),
            ops,
            symbols: largest(Stats::symbols),
            constants: largest(Stats::constants),
        }
    }

    fn json(&self) -> String {
        let object = |counts: &[(&str, usize)]| {
            Map::from_iter(counts.iter().map(|it| (it.0.to_owned(), it.1.into())))
        };
        let list = |entries: &[(&str, &Entry)]| {
            Value::from_iter(entries.iter().map(|(file, Entry { name, line, bytes })| {
                json!({"name": name, "file": file, "line": line, "bytes": bytes})
            }))
        };
        json_line(&json!({
            "files": self.files,
            "bytes": sum(&self.sizes),
            "sizes": object(&self.sizes),
            "dialects": object(&self.dialects),
            "ops": object(&self.ops),
            "symbols": list(&self.symbols),
            "constants": list(&self.constants),
        }))
    }

    fn text(&self, top: usize) -> String {
        let (bytes, ops) = (sum(&self.sizes), sum(&self.ops));
        let size = |bytes: usize| DecimalBytes(bytes as u64).to_string();
        let row = |amount: String, part: usize, whole: usize, name: &str| {
            format!(
                "{amount:>11} {:>4.0}%  {}\n",
                100.0 * part as f64 / whole as f64,
                printable(name)
            )
        };
        let counts = |counts: &[(&str, usize)]| -> String {
            let rows = counts.iter().take(top).map(|&(name, n)| {
                row(n.to_string(), n, ops, if name.is_empty() { "(none)" } else { name })
            });
            rows.chain(
                (counts.len() > top).then(|| format!("{:19}and {} more\n", "", counts.len() - top)),
            )
            .collect()
        };
        let entries = |entries: &[(&str, &Entry)]| -> String {
            let place = |file, it: &Entry| format!("{}  ({file}:{})", it.name, it.line);
            entries
                .iter()
                .map(|(file, it)| row(size(it.bytes), it.bytes, bytes, &place(file, it)))
                .collect()
        };
        let sizes =
            self.sizes.iter().filter(|it| it.1 > 0).map(|&(name, n)| row(size(n), n, bytes, name));
        let sections = [
            ("Size", sizes.collect()),
            ("Dialects", counts(&self.dialects)),
            ("Ops", counts(&self.ops)),
            ("Largest symbols", entries(&self.symbols)),
            ("Largest constants", entries(&self.constants)),
        ];
        let heading =
            format!("{}, {}, {}\n", count(self.files, "file"), size(bytes), count(ops, "op"));
        let sections = sections.iter().filter(|it| !it.1.is_empty());
        sections.fold(heading, |text, (title, rows)| text + &format!("\n{title}\n{rows}"))
    }
}

fn sum(counts: &[(&str, usize)]) -> usize {
    counts.iter().map(|(_, count)| count).sum()
}
