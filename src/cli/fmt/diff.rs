//! Unified diffs: exact for `patch` in a pipe, coloured and harmless on a terminal.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use similar::TextDiff;

use crate::cli::render::{printable, wants_colour};

/// After this long the search settles for a diff that is right but not the shortest.
const SEARCH_TIME: Duration = Duration::from_secs(2);

pub(crate) fn write(out: &mut Vec<u8>, name: &str, old: &[u8], new: &[u8]) -> io::Result<()> {
    let lines = |text| <[u8]>::split_inclusive(text, |&byte| byte == b'\n').collect::<Vec<_>>();
    let (old, new) = (lines(old), lines(new));
    let diff =
        TextDiff::configure().timeout(SEARCH_TIME).newline_terminated(true).diff_slices(&old, &new);
    // `patch` ends a name at its first space, unless a tab follows.
    let name = printable(name) + if name.contains(' ') { "\t" } else { "" };
    let mut unified = diff.unified_diff();
    unified.header(&name, &name);
    if !io::stdout().is_terminal() {
        return unified.to_writer(out);
    }
    let colour = wants_colour(&io::stdout());
    for line in unified.to_string().lines() {
        let line = line.split('\t').map(printable).collect::<Vec<_>>().join("\t");
        match line.as_bytes().first() {
            Some(b'-') if colour => writeln!(out, "\x1b[31m{line}\x1b[0m")?,
            Some(b'+') if colour => writeln!(out, "\x1b[32m{line}\x1b[0m")?,
            Some(b'@') if colour => writeln!(out, "\x1b[36m{line}\x1b[0m")?,
            _ => writeln!(out, "{line}")?,
        }
    }
    Ok(())
}
