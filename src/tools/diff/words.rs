//! Which words of a changed line differ from its counterpart.

use similar::DiffTag;

use super::digest::first_word;
use super::steps::steps;
use super::{Change, Hunk};
use crate::syntax::scan::is_name_byte;

/// Longer lines are not searched for their changed words, which takes quadratic time at worst.
const LONGEST_MARKED_LINE: usize = 2000;

/// More changed lines in a row are not searched for counterparts, for the same reason.
const LONGEST_PAIRED_RUN: usize = 2000;

/// The stretches of a line, and whether each is marked.
pub(crate) type Marked = Vec<(bool, Vec<u8>)>;

pub(crate) struct MarkedLine {
    pub(crate) change: Change,
    /// The nth removed line that has one goes with the nth such added line.
    pub(crate) has_counterpart: bool,
    pub(crate) parts: Marked,
}

pub(crate) fn marked_lines(hunk: &Hunk) -> Vec<MarkedLine> {
    let lines: Vec<_> = hunk.lines().map(|(change, text)| (change, text.as_bytes())).collect();
    let mut marked = Vec::new();
    for run in lines.chunk_by(|a, b| (a.0 == Change::Unchanged) == (b.0 == Change::Unchanged)) {
        let texts: Vec<_> = run.iter().map(|line| line.1).collect();
        let removed = run.iter().filter(|line| line.0 == Change::Removed).count();
        let mut others = vec![None; run.len()];
        for (old, new) in counterparts(&texts[..removed], &texts[removed..]) {
            (others[old], others[removed + new]) = (Some(texts[removed + new]), Some(texts[old]));
        }
        marked.extend(run.iter().zip(others).map(|(&(change, text), other)| MarkedLine {
            change,
            has_counterpart: other.is_some(),
            parts: parts(text, other),
        }));
    }
    marked
}

/// Lines of the same op go together, and so do those between them if both sides have as many.
fn counterparts(removed: &[&[u8]], added: &[&[u8]]) -> Vec<(usize, usize)> {
    if removed.len() + added.len() > LONGEST_PAIRED_RUN {
        return Vec::new();
    }
    let [old, new] =
        [removed, added].map(|lines| Vec::from_iter(lines.iter().map(|it| first_word(it))));
    let steps = steps(&old, &new, None).into_iter();
    let even = steps.filter(|step| step.old_range().len() == step.new_range().len());
    even.flat_map(|step| step.old_range().zip(step.new_range())).collect()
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
    let steps = steps(compared[0], compared[1], None).into_iter();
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
    fn a_line_goes_with_one_of_the_same_op() {
        let removed: [&[u8]; 2] = [b"%0 = my.add %a : i8", b"my.print %0"];
        let added: [&[u8]; 3] = [b"%0 = my.cast %a", b"%1, %2 = my.add %0 : i16", b"my.show %1"];
        assert_eq!(super::counterparts(&removed, &added), [(0, 1), (1, 2)]);
    }

    #[test]
    fn names_are_marked_only_if_nothing_else_differs() {
        assert_eq!(marked("%1 = my.add %0 : i8", "%7 = my.sub %6 : i8"), ["my.add"]);
        assert_eq!(marked("my.add %a, %b", "my.add %a, %c"), ["%b"]);
    }
}
