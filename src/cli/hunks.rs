//! Printing the hunks of a diff: exact in a pipe, and with the changed words marked on a terminal.

use std::io::{self, IsTerminal};

use similar::{Algorithm, DiffTag};

use crate::diff::{Change, Hunk};
use crate::host::render::{Paint, printable, printable_source};
use crate::syntax::scan::is_name_byte;

/// Longer lines are not searched for their changed words, which takes quadratic time at worst.
const LONGEST_MARKED_LINE: usize = 2000;

pub(super) fn write(out: &mut Vec<u8>, hunks: &[Hunk]) {
    let is_terminal = io::stdout().is_terminal();
    for hunk in hunks {
        out.extend(Paint::Heading.on(&printable(&hunk.heading())).bytes().chain([b'\n']));
        let lines: Vec<_> = hunk.lines().map(|(change, text)| (change, text.as_bytes())).collect();
        if !is_terminal {
            lines.iter().for_each(|(change, text)| {
                out.extend([&[change.sign() as u8], *text, b"\n"].concat())
            });
            continue;
        }
        for run in lines.chunk_by(|a, b| (a.0 == Change::Unchanged) == (b.0 == Change::Unchanged)) {
            write_run(out, run);
        }
    }
}

/// Words are marked where as many lines are added as removed, so that each has a counterpart.
fn write_run(out: &mut Vec<u8>, run: &[(Change, &[u8])]) {
    let removed = run.iter().filter(|line| line.0 == Change::Removed).count();
    for (index, &(change, text)) in run.iter().enumerate() {
        let (plain, marked) = match change {
            Change::Unchanged => (Paint::Plain, Paint::Plain),
            Change::Removed => (Paint::Removed, Paint::RemovedWord),
            Change::Added => (Paint::Added, Paint::AddedWord),
        };
        let other = (2 * removed == run.len()).then(|| run[(index + removed) % run.len()].1);
        out.extend(plain.on(&change.sign().to_string()).bytes());
        for (is_changed, part) in parts(text, other) {
            out.extend(
                if is_changed { marked } else { plain }.on(&printable_source(&part)).bytes(),
            );
        }
        out.push(b'\n');
    }
}

/// The stretches of a line, and whether each differs from `other`. A new name for a value or a block
/// is marked only if nothing else differs.
fn parts(line: &[u8], other: Option<&[u8]>) -> Vec<(bool, Vec<u8>)> {
    let Some(other) = other.filter(|other| line.len().max(other.len()) <= LONGEST_MARKED_LINE)
    else {
        return vec![(false, line.to_vec())];
    };
    let is_name = |byte: u8| is_name_byte(byte) || !byte.is_ascii();
    let continues =
        |a: &u8, b: &u8| (is_name(*a) || b"%^".contains(a)) && is_name(*b) || [*a, *b] == *b"  ";
    let [ours, theirs] = [line, other].map(|line| line.chunk_by(continues).collect::<Vec<_>>());
    let unnamed = [&ours, &theirs].map(|words| {
        Vec::from_iter(
            words.iter().map(|word| if b"%^ ".contains(&word[0]) { &word[..1] } else { word }),
        )
    });
    let compared = if unnamed[0] == unnamed[1] { [&ours, &theirs] } else { unnamed.each_ref() };
    let steps =
        similar::capture_diff_slices(Algorithm::Myers, compared[0], compared[1]).into_iter();
    let steps = steps.filter(|step| step.tag() != DiffTag::Insert);
    steps.map(|step| (step.tag() != DiffTag::Equal, ours[step.old_range()].concat())).collect()
}

#[cfg(test)]
mod tests {
    use super::parts;

    fn marked(line: &str, other: &str) -> Vec<String> {
        let changed =
            parts(line.as_bytes(), Some(other.as_bytes())).into_iter().filter(|part| part.0);
        changed.map(|part| String::from_utf8(part.1).unwrap()).collect()
    }

    #[test]
    fn names_are_marked_only_if_nothing_else_differs() {
        assert_eq!(marked("%1 = my.add %0 : i8", "%7 = my.sub %6 : i8"), ["my.add"]);
        assert_eq!(marked("my.add %a, %b", "my.add %a, %c"), ["%b"]);
    }
}
