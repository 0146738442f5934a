//! Unified diffs: exact for `patch` and `git apply` in a pipe, coloured and harmless on a terminal.

use std::io::{self, IsTerminal, Write};
use std::ops::Range;
use std::path::{Component, Path};
use std::time::{Duration, Instant};

use similar::{ChangeTag, DiffOp};

use crate::host::render::{Paint, printable, printable_source};

/// After this long the search settles for a diff that is right but not the shortest.
const SEARCH_TIME: Duration = Duration::from_secs(2);
const CONTEXT_LINES: usize = 3;

/// The steps that turn the lines `old` into `new`.
pub(super) fn steps(old: &[&[u8]], new: &[&[u8]]) -> Vec<DiffOp> {
    crate::tools::diff::steps::steps(old, new, Some(Instant::now() + SEARCH_TIME))
}

pub(super) fn write(out: &mut Vec<u8>, path: &Path, old: &[u8], new: &[u8]) -> io::Result<()> {
    let lines = |text| <[u8]>::split_inclusive(text, |&byte| byte == b'\n').collect::<Vec<_>>();
    let (old, new) = (lines(old), lines(new));
    let (name, is_terminal) = (header_name(path), io::stdout().is_terminal());
    writeln!(out, "--- {name}\n+++ {name}")?;
    for hunk in similar::group_diff_ops(steps(&old, &new), CONTEXT_LINES) {
        writeln!(out, "{}", Paint::Heading.on(&hunk_header(&hunk)))?;
        for change in hunk.iter().flat_map(|step| step.iter_changes(&old, &new)) {
            let (sign, paint) = match change.tag() {
                ChangeTag::Equal => (b' ', Paint::Plain),
                ChangeTag::Delete => (b'-', Paint::Removed),
                ChangeTag::Insert => (b'+', Paint::Added),
            };
            let unended = change.value().strip_suffix(b"\n");
            let line = [&[sign], unended.unwrap_or(change.value())].concat();
            match is_terminal {
                true => out.extend(paint.on(&printable_source(&line)).bytes()),
                false => out.extend(line),
            }
            out.push(b'\n');
            if unended.is_none() {
                writeln!(out, "\\ No newline at end of file")?;
            }
        }
    }
    Ok(())
}

fn hunk_header(hunk: &[DiffOp]) -> String {
    let side = |range: fn(&DiffOp) -> Range<usize>| {
        let start = hunk.first().map_or(0, |step| range(step).start);
        // An empty side is placed by the line before it.
        match hunk.iter().map(|step| range(step).len()).sum::<usize>() {
            0 => format!("{start},0"),
            1 => format!("{}", start + 1),
            length => format!("{},{length}", start + 1),
        }
    };
    format!("@@ -{} +{} @@", side(DiffOp::old_range), side(DiffOp::new_range))
}

/// The path as both tools read it. Git refuses `./`, and an absolute path.
fn header_name(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let parts = path.strip_prefix(here).unwrap_or(path).components();
    let parts = parts.filter(|part| *part != Component::CurDir).map(|part| match part {
        Component::RootDir => &[][..],
        _ => part.as_os_str().as_encoded_bytes(),
    });
    let name = parts.collect::<Vec<_>>().join(&b'/');
    match str::from_utf8(&name) {
        Ok(name) if printable(name) == name && !name.starts_with(['"', ' ']) => {
            // `patch` ends a name at its first space, unless a tab follows.
            name.to_owned() + if name.contains(' ') { "\t" } else { "" }
        }
        _ => format!("\"{}\"", name.iter().map(|&byte| escaped(byte)).collect::<String>()),
    }
}

/// A byte as it stands in a C string.
fn escaped(byte: u8) -> String {
    match byte {
        b' '..=b'~' if !matches!(byte, b'"' | b'\\') => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    }
}
