//! Guessing where runs can start. A wrong guess costs only another thread's time.

use std::ops::Range;

use memchr::{memmem, memrchr_iter};

use crate::syntax::{parallel, scan};

/// Short enough that no thread waits long for another at the end.
const RUN_BYTES: usize = 256 << 10;

/// How the reading of a chunk is shared among threads.
#[derive(Clone, Default)]
pub(in crate::parse) struct Division {
    /// The bytes in which the ops of each run start, in order.
    pub(super) runs: Vec<Range<usize>>,
    pub(super) helpers: usize,
    /// How many runs the main reader is to have for itself, before one that a helper takes.
    pub(super) lead: usize,
    /// The aliases after the ops, which the main reader reads while the helpers get ahead.
    pub(in crate::parse) last_aliases: Option<usize>,
}

impl Division {
    pub(in crate::parse) fn of(text: &[u8]) -> Self {
        if parallel::threads_for(text.len()) == 1 {
            return Self::default();
        }
        let end = ops_end(text);
        let first_op = ops_start(&text[..end]);
        let length = end - first_op;
        // Each helper has its own table of aliases, which must not outweigh its work.
        let helpers = (parallel::threads_for(length) - 1).min(2 * length / first_op.max(1));
        let places = (first_op..end).step_by(RUN_BYTES).filter(|_| helpers > 0);
        let near = |place: usize| first_function(text, place..end.min(place + RUN_BYTES / 4));
        let starts: Vec<usize> = places.filter_map(near).collect();
        let ends = starts.iter().copied().skip(1).chain([usize::MAX]);
        let runs: Vec<_> = starts.iter().zip(ends).map(|(&start, end)| start..end).collect();
        let lead = (runs.len() / 2).min(2);
        let last_aliases = Some(scan::next_line(text, end)).filter(|&at| {
            let is_worth = !runs.is_empty() && text.len() - at > length / 16;
            is_worth && matches!(text.get(at), Some(b'#' | b'!'))
        });
        Self { runs, helpers, lead, last_aliases }
    }
}

/// The first line that defines no alias, by bisection.
fn ops_start(text: &[u8]) -> usize {
    let (mut start, mut end) = (0, text.len());
    while start < end {
        let line = scan::line_start(text, start.midpoint(end));
        match text[line] {
            b'#' | b'!' => start = scan::next_line(text, line),
            _ => end = line,
        }
    }
    start
}

/// The last `}` at the margin. The aliases after it may have more in their strings.
fn ops_end(text: &[u8]) -> usize {
    memrchr_iter(b'}', text).find(|&at| text[..at].ends_with(b"\n")).unwrap_or(0)
}

fn first_function(text: &[u8], within: Range<usize>) -> Option<usize> {
    const ENDING: &str = ".func";
    memmem::find_iter(&text[within.clone()], ENDING).find_map(|found| {
        let dot = within.start + found;
        let is_quoted = match text.get(dot + ENDING.len())? {
            b' ' => false,
            b'"' => true,
            _ => return None,
        };
        let before_name = text[..dot].iter().rposition(|&byte| !scan::is_word_byte(byte))?;
        let start = before_name + usize::from(!is_quoted);
        let is_indentation = |byte: &&u8| b" \t".contains(byte);
        (text[..start].iter().rfind(|byte| !is_indentation(byte)) == Some(&b'\n')).then_some(start)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ops_end_before_the_last_aliases() {
        assert_eq!(ops_end(b"module {\r\n}\r\n#a = loc(\"{closure}\")"), 10);
    }

    #[test]
    fn the_ops_start_after_the_first_aliases() {
        assert_eq!(ops_start(b"#a = 1\n!b = i8\n#c = 2\nmodule {\n  my.op\n"), 22);
        assert_eq!(ops_start(b"module {\n"), 0);
    }

    #[test]
    fn guesses_the_line_of_a_function() {
        let start = |text: &str| first_function(text.as_bytes(), 0..text.len());
        assert_eq!(start("}\r\n\t llvm.func @f()"), Some(5));
        assert_eq!(start("// a func.func @e\n\"tt.func\"()"), Some(18));
        assert_eq!(start("\n%f = my.func @f\nmy.function @g\n!llvm.func<void ()>"), None);
    }
}
