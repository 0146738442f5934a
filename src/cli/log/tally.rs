//! The last line of a run, or why it had nothing to show.

use super::Arguments;
use crate::Error;
use crate::diff::digest::is_like_op_name;
use crate::host::{count, printable};
use crate::log::Dump;

const HOW_TO_MAKE_ONE: &str = "run the compiler with `--mlir-print-ir-after-all 2> passes.log`, \
    or Triton with `MLIR_ENABLE_DUMP=1 TRITON_ALWAYS_COMPILE=1`";

#[derive(Default)]
pub(super) struct Tally {
    dumps: usize,
    /// Those with the number, pass and symbol that were asked for.
    named: usize,
    pub(super) taken: usize,
    changed: usize,
    failed: usize,
    cut_short: usize,
    /// Whether any dump has the text to find, even one of another pass or symbol.
    is_held: bool,
    is_mentioned: bool,
    /// The first dump that holds the text to find, and the first whose pass added some of it.
    first_holder: Option<usize>,
    first_maker: Option<usize>,
}

impl Tally {
    /// Tells whether the dump is taken.
    pub(super) fn count(&mut self, dump: &Dump, is_named: bool, is_wanted: bool) -> bool {
        self.dumps += 1;
        self.cut_short += usize::from(dump.outcome() == "cut short");
        self.is_held |= dump.match_count() > 0;
        self.is_mentioned |= dump.mentions_text();
        self.named += usize::from(is_named);
        let note = |first: &mut Option<usize>| {
            *first = Some(first.unwrap_or(usize::MAX).min(dump.index()))
        };
        if is_named && dump.match_count() > 0 {
            note(&mut self.first_holder);
        }
        if is_named && dump.found().is_some_and(|[before, after]| before < after) {
            note(&mut self.first_maker);
        }
        if is_named && is_wanted {
            self.taken += 1;
            self.changed += usize::from(dump.changed() == Some(true) && !dump.has_twin);
            self.failed += usize::from(dump.failed());
        }
        is_named && is_wanted
    }

    pub(super) fn summary(&self, arguments: &Arguments) -> Result<String, Error> {
        if self.dumps == 0 {
            return Err(Error::new("this is no pass log: it has no `IR Dump` header")
                .with_help(HOW_TO_MAKE_ONE));
        }
        if let Some(index) = arguments.show {
            let message = format!("there is no dump {index}: the log has {}", self.dumps);
            return Err(Error::new(message).with_help("dumps count from 1"));
        }
        if self.named == 0 {
            let wanted = [("the pass", &arguments.pass), ("the symbol", &arguments.symbol)];
            let wanted: Vec<_> = (wanted.iter().filter(|(_, names)| !names.is_empty()))
                .map(|(what, names)| format!("{what} `{}`", names.join("` or `")))
                .collect();
            let error = Error::new(format!("no dump is of {}", wanted.join(" and ")));
            return Err(error.with_help("without a filter, the table lists every pass and symbol"));
        }
        let mut line = format!("{}, {} changed", count(self.taken, "dump"), self.changed);
        if self.failed > 0 {
            line += &format!(", {} failed", self.failed);
        }
        if let Some(text) = arguments.find.as_deref().map(printable) {
            match self.first_holder {
                None if self.first_maker.is_some() || self.taken > 0 => {}
                None if self.is_held => {
                    line += &format!("; only the dumps of other passes or symbols hold `{text}`")
                }
                None if self.is_mentioned => {
                    line += &format!("; no statement holds `{text}`, but --locations may find it")
                }
                None if is_like_op_name(text.as_bytes()) => {
                    line += &format!("; no dump holds `{text}` as a whole name")
                }
                None => line += &format!("; no dump holds `{text}`"),
                Some(holder) if self.first_maker.is_none_or(|maker| holder < maker) => {
                    line += &format!("; `{text}` is already in dump {holder}");
                }
                Some(_) => {}
            }
        }
        if self.cut_short > 0 && self.taken < self.dumps {
            line += &format!("; the log has {} cut short", count(self.cut_short, "dump"));
        }
        Ok(line)
    }
}
