//! A dump as a row of the table, a line of JSON, a title or the name of a file.

use serde::Serialize;

use crate::host::render::Paint;
use crate::host::{json_line, printable, safe_file_name};
use crate::log::{Dump, When};

/// Of a pass's or a symbol's name, this many characters go into the name of a file.
const NAME_LENGTH: usize = 60;

pub(super) fn when(dump: &Dump) -> &'static str {
    if dump.when() == When::Before { "before" } else { "after" }
}

fn subject(dump: &Dump) -> String {
    let symbol = dump.symbol().map(|symbol| format!(" @{symbol}")).unwrap_or_default();
    printable(&format!("{} {}{symbol}", when(dump), dump.pass()))
}

pub(super) fn title(dump: &Dump) -> String {
    format!("=== {}: {} ({})", dump.index(), subject(dump), dump.outcome())
}

pub(super) fn error_line(dump: &Dump) -> String {
    dump.error().map(|error| format!("       {}\n", printable(error))).unwrap_or_default()
}

pub(super) fn heading(has_found: bool) -> String {
    format!(
        " DUMP      LINE  RESULT         OPS   CHANGE  {}PASS\n",
        if has_found { "FOUND         " } else { "" }
    )
}

pub(super) fn row(dump: &Dump, has_found: bool) -> String {
    let (index, line, ops, outcome) = (dump.index(), dump.line(), dump.ops(), dump.outcome());
    let growth =
        if dump.op_change() == 0 { String::new() } else { format!("{:+}", dump.op_change()) };
    let found =
        dump.found().map(|[before, after]| format!("{before} -> {after}")).unwrap_or_default();
    let found = if has_found { format!("{found:<12}  ") } else { found };
    let row = format!(
        "{index:>5} {line:>9}  {outcome:<9} {ops:>8} {growth:>8}  {found}{}",
        subject(dump)
    );
    let paint = match dump.changed() {
        _ if dump.failed() => Paint::Removed,
        Some(true) => Paint::Title,
        _ => Paint::Plain,
    };
    paint.on(&row) + "\n" + &error_line(dump)
}

pub(super) fn record(dump: &Dump) -> String {
    #[derive(Serialize)]
    struct Found {
        before: usize,
        after: usize,
    }
    #[derive(Serialize)]
    struct Record<'a> {
        index: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        file: Option<&'a str>,
        line: u64,
        pass: &'a str,
        pass_name: &'a str,
        when: &'a str,
        symbol: Option<String>,
        failed: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<&'a str>,
        complete: bool,
        changed: Option<bool>,
        ops: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        found: Option<Found>,
    }
    json_line(&Record {
        index: dump.index(),
        file: dump.file(),
        line: dump.line(),
        pass: dump.pass(),
        pass_name: dump.pass_name(),
        when: when(dump),
        symbol: dump.symbol(),
        failed: dump.failed(),
        error: dump.error(),
        complete: dump.is_complete(),
        changed: dump.changed(),
        ops: dump.ops(),
        found: dump.found().map(|[before, after]| Found { before, after }),
    })
}

pub(super) fn file_name(dump: &Dump) -> String {
    let names = [Some(dump.pass().to_owned()), dump.symbol()].into_iter().flatten();
    let names: Vec<_> = names.map(|name| safe_file_name(&name, NAME_LENGTH)).collect();
    format!("{:05}-{}-{}.mlir", dump.index(), when(dump), names.join("-"))
}

/// How many files in a folder have a name like those of [`file_name`].
pub(super) fn dump_files_in(folder: &std::path::Path) -> usize {
    let is_dump = |name: &str| {
        let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
        name.ends_with(".mlir") && (rest.starts_with("-after-") || rest.starts_with("-before-"))
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.filter(|entry| is_dump(&entry.file_name().to_string_lossy())).count()
}
