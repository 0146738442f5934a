//! Which words of a changed line differ from its counterpart.

use similar::{Algorithm, DiffTag};

use super::{Change, Hunk};
use crate::syntax::scan::is_name_byte;

/// Longer lines are not searched for their changed words, which takes quadratic time at worst.
const LONGEST_MARKED_LINE: usize = 2000;

/// The stretches of a line, and whether each is marked.
pub(crate) type Marked = Vec<(bool, Vec<u8>)>;

/// Words are marked where as many lines are added as removed, so that each has a counterpart.
pub(crate) fn marked_lines(hunk: &Hunk) -> Vec<(Change, Marked)> {
    let lines: Vec<_> = hunk.lines().map(|(change, text)| (change, text.as_bytes())).collect();
    let mut marked = Vec::new();
    for run in lines.chunk_by(|a, b| (a.0 == Change::Unchanged) == (b.0 == Change::Unchanged)) {
        let removed = run.iter().filter(|line| line.0 == Change::Removed).count();
        for (index, &(change, text)) in run.iter().enumerate() {
            let other = (2 * removed == run.len()).then(|| run[(index + removed) % run.len()].1);
            marked.push((change, parts(text, other)));
        }
    }
    marked
}

/// The stretches of a line, and whether each differs from `other`. A new name for a value or a block
/// is marked only if nothing else differs.
fn parts(line: &[u8], other: Option<&[u8]>) -> Marked {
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
