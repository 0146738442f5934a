//! One HTML page for a pass log or a diff, which needs no other file.
//!
//! The page's script only shows what is worked out here: verdicts, hunks, colours and names.

// `annotated` and `changes` make a `listing` of a whole text and of some hunks. `totals` has the plot's
// numbers, and `html` packs it all with the files of `assets/`.
mod annotated;
mod changes;
#[cfg(fuzzing)]
pub(crate) mod fuzzing;
mod html;
mod listing;
mod totals;

use std::collections::BTreeSet;
use std::path::Path;

use serde::Serialize;

use crate::Error;
use crate::diff::Hunk;
use crate::host::write::{Output, Seal};
use crate::host::{printable, streams};
use crate::log::{Dump, When};
use crate::syntax::Order;
use annotated::Annotated;
use listing::{Listing, Strings};
use totals::Totals;

pub(crate) struct Page {
    /// `None` for standard output.
    output: Option<Output>,
    title: String,
    counts_locations: bool,
    strings: Strings,
    entries: Vec<PageEntry>,
    totals: Totals,
    /// Most dumps repeat the one before, and so its listing.
    last_dump: Option<(Vec<u8>, usize)>,
}

/// A run of a pass, or a pair of files.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct PageEntry {
    index: usize,
    name: String,
    symbol: Option<String>,
    /// The symbols that its hunks are in.
    touched: BTreeSet<String>,
    result: &'static str,
    explanation: Option<&'static str>,
    error: Option<String>,
    /// For a pass: where its dump is in the log.
    place: Option<String>,
    op_change: isize,
    total_ops: usize,
    /// The listings of the hunks, and of the whole text before and after.
    diff: Option<usize>,
    old: Option<usize>,
    new: Option<usize>,
}

impl Page {
    /// An empty page. `path` is refused now if it could not be written.
    pub(crate) fn claim(path: &Path, title: &str, counts_locations: bool) -> Result<Self, Error> {
        Ok(Self {
            output: (path != Path::new("-"))
                .then(|| Output::claim_with(path, Seal::LastLine("<!--", " -->")))
                .transpose()?,
            title: printable(title),
            counts_locations,
            strings: Strings::default(),
            entries: Vec::new(),
            totals: Totals::default(),
            last_dump: None,
        })
    }

    /// Takes the dumps in any order. One that is not listed still counts in the plot.
    pub(crate) fn add_dump(&mut self, dump: &Dump, is_listed: bool) -> Result<(), Error> {
        self.totals.add(dump);
        if !is_listed || dump.has_twin {
            return Ok(());
        }
        let (own_side, mut diff) = (usize::from(dump.when() == When::After), Listing::default());
        let own = std::cell::LazyCell::new(|| Annotated::read(dump.text(), false));
        let mut touched = BTreeSet::new();
        for compared in dump.compared() {
            let (texts, hunks) = compared?;
            touched.extend(hunks.iter().filter_map(Hunk::symbol).map(printable));
            let mut sources = texts.map(|text| Annotated::read(text, false));
            sources[own_side].borrow_aliases(&own);
            changes::add(&mut diff, &mut self.strings, &sources, &hunks);
        }
        let whole = match self.last_dump.take().filter(|(text, _)| text == dump.text()) {
            Some(known) => known,
            None => (dump.text().to_vec(), own.listing(&mut self.strings)),
        };
        let (shown, file) =
            (self.last_dump.insert(whole).1, dump.file().map(|it| format!(" of {it}")));
        self.entries.push(PageEntry {
            index: dump.index(),
            name: printable(dump.pass()),
            symbol: dump.symbol().map(|symbol| printable(&format!("@{symbol}"))),
            touched,
            result: dump.outcome(),
            explanation: dump.explanation(),
            error: dump.error().map(printable),
            place: Some(printable(&format!("line {}{}", dump.line(), file.unwrap_or_default()))),
            op_change: dump.op_change(),
            diff: (!diff.is_empty()).then(|| diff.finish(&mut self.strings)),
            old: (own_side == 0).then_some(shown),
            new: (own_side == 1).then_some(shown),
            total_ops: 0,
        });
        Ok(())
    }

    pub(crate) fn add_files(
        &mut self,
        name: &str,
        texts: [&[u8]; 2],
        hunks: &[Hunk],
        splits: bool,
    ) {
        let (sources, mut diff) =
            (texts.map(|text| Annotated::read(text, splits)), Listing::default());
        changes::add(&mut diff, &mut self.strings, &sources, hunks);
        let [old, new] = sources.map(|source| Some(source.listing(&mut self.strings)));
        let diff = Some(diff.finish(&mut self.strings));
        self.entries.push(PageEntry { result: "changed", diff, old, new, ..self.next_file(name) });
    }

    pub(crate) fn add_failure(&mut self, name: &str, error: &Error) {
        let error = Some(error.message().to_owned());
        self.entries.push(PageEntry { result: "FAILED", error, ..self.next_file(name) });
    }

    fn next_file(&self, name: &str) -> PageEntry {
        PageEntry { index: self.entries.len() + 1, name: printable(name), ..PageEntry::default() }
    }

    pub(crate) fn write(mut self) -> Result<(), Error> {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Data<'a> {
            title: &'a str,
            is_log: bool,
            counts_locations: bool,
            entries: &'a [PageEntry],
            strings: Vec<&'a str>,
        }
        let totals = self.totals.after_each_pass();
        self.entries.order_by_key(|entry| entry.index);
        for entry in &mut self.entries {
            entry.total_ops = totals.get(entry.index - 1).copied().unwrap_or_default();
        }
        let data = Data {
            title: &self.title,
            is_log: !totals.is_empty(),
            counts_locations: self.counts_locations,
            entries: &self.entries,
            strings: self.strings.iter().map(String::as_str).collect(),
        };
        let page = html::with_data(&data);
        let Some(output) = &self.output else {
            streams::write_stdout(|out| out.write_all(page.as_bytes()));
            return Ok(());
        };
        output.write(page.as_bytes())
    }
}
