//! Printing the hunks of a diff: exact in a pipe, and with the changed words marked on a terminal.

use std::io::{self, IsTerminal};

use crate::diff::words::{Marked, marked_lines};
use crate::diff::{Change, Hunk};
use crate::host::render::{Paint, printable, printable_source};

pub(super) fn write(out: &mut Vec<u8>, hunks: &[Hunk]) {
    let is_terminal = io::stdout().is_terminal();
    for hunk in hunks {
        out.extend(Paint::Heading.on(&printable(&hunk.heading())).bytes().chain([b'\n']));
        if is_terminal {
            marked_lines(hunk).iter().for_each(|line| write_marked(out, line.change, &line.parts));
        } else {
            for (change, text) in hunk.lines() {
                out.extend([&[change.sign() as u8], text.as_bytes(), b"\n"].concat());
            }
        }
    }
}

fn write_marked(out: &mut Vec<u8>, change: Change, parts: &Marked) {
    let (plain, marked) = match change {
        Change::Unchanged => (Paint::Plain, Paint::Plain),
        Change::Removed => (Paint::Removed, Paint::RemovedWord),
        Change::Added => (Paint::Added, Paint::AddedWord),
    };
    out.extend(plain.on(&change.sign().to_string()).bytes());
    for (is_changed, part) in parts {
        out.extend(if *is_changed { marked } else { plain }.on(&printable_source(part)).bytes());
    }
    out.push(b'\n');
}
