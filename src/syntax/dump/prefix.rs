//! What a CI system or a launcher puts before each line: `2026-01-02T03:04:05Z `, `12: `, `[rank0]: `.

use crate::syntax::scan;

/// A longer number is a time, and not the number of a test or a process.
const LONGEST_ID: usize = 4;

/// The text before a dump's header, as a pattern for the lines under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Prefix(Vec<u8>);

impl Prefix {
    pub(crate) fn new(text: &[u8]) -> Self {
        Self(text.to_vec())
    }

    /// If the prefix holds just one short number, that tells apart the writers that share a log.
    pub(crate) fn writer_of(text: &[u8]) -> Option<&[u8]> {
        let mut numbers = text.split(|byte| !byte.is_ascii_digit()).filter(|run| !run.is_empty());
        numbers.next().filter(|id| id.len() <= LONGEST_ID && numbers.next().is_none())
    }

    /// The length of this prefix in `line`, if the line has it. Numbers may differ, and so may the
    /// blanks that pad them. A blank line may lack the blanks at the end.
    #[inline]
    pub(crate) fn length_in(&self, line: &[u8]) -> Option<usize> {
        let (pattern, mut from, mut at) = (&self.0[..], 0, 0);
        let after_padding = |text: &[u8], at: usize| scan::run_end(text, at, |byte| byte == b' ');
        while let Some(&wanted) = pattern.get(from) {
            let digits = after_padding(pattern, from);
            if pattern.get(digits).is_some_and(u8::is_ascii_digit) {
                let start = after_padding(line, at);
                (from, at) = (scan::digits_end(pattern, digits), scan::digits_end(line, start));
                if at == start {
                    return None;
                }
            } else if line.get(at) == Some(&wanted) {
                (from, at) = (from + 1, at + 1);
            } else {
                let are_blank = |rest: &[u8]| rest.trim_ascii().is_empty();
                return (are_blank(&pattern[from..]) && are_blank(&line[at..])).then_some(at);
            }
        }
        Some(at)
    }
}

#[cfg(test)]
mod tests {
    use super::Prefix;

    #[test]
    fn numbers_and_their_padding_may_differ() {
        for (header, line, length) in [
            ("#8 9.99 ", "#8 10.01   a.b", Some(9)),
            ("[   9.5] ", "[1000.25] a.b", Some(10)),
            ("12: ", "12:\n", Some(3)),
            ("# | ", "# |   }", Some(4)),
            ("# | ", "#map = 1", None),
            ("loading", "module {", None),
        ] {
            assert_eq!(Prefix::new(header.as_bytes()).length_in(line.as_bytes()), length, "{line}");
        }
    }
}
