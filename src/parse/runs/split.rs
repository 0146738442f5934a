//! Guessing where runs can start. A wrong guess costs only another thread's time.

use std::ops::Range;

use memchr::{memchr_iter, memmem, memrchr_iter};

use crate::syntax::{parallel, scan};

const SHORTEST_USUAL_LINE: usize = 64;

/// Functions that divide the ops from `first_op` on about evenly among the threads.
pub(in crate::parse) fn starts(text: &[u8], first_op: usize) -> Vec<usize> {
    let length = ops_length(&text[first_op..]);
    // Each run has a copy of what the aliases made, which must not outweigh its own work.
    let runs = parallel::threads_for(length).min(1 + 2 * length / first_op.max(1));
    let near = |run: usize| first_op + length / runs * run;
    (1..runs)
        .filter_map(|run| first_function(text, near(run)..near(run) + length / runs / 2))
        .collect()
}

/// How many lines of ops the main reader and each run will come to hold. It gives none unless the
/// aliases before them take long enough to read for this to be done meanwhile.
pub(super) fn lines_ahead(text: &[u8]) -> Vec<usize> {
    let mut line_starts = memchr_iter(b'\n', text).map(|at| at + 1);
    let first_op = line_starts.find(|&at| !matches!(text.get(at), Some(b'#' | b'!')));
    let Some(first_op) = first_op.filter(|&at| at > text.len() / 8) else { return Vec::new() };
    let (runs, ops) = (starts(text, first_op).len(), &text[first_op..]);
    let ops = if runs > 0 { &ops[..ops_length(ops)] } else { return Vec::new() };
    // Blank lines must not count for more than ops could.
    let lines = memchr_iter(b'\n', ops).count().min(ops.len() / SHORTEST_USUAL_LINE);
    std::iter::once(lines).chain(vec![lines / (runs + 1); runs]).collect()
}

/// Up to the last `}` at the margin. The aliases after it may have more in their strings.
fn ops_length(text: &[u8]) -> usize {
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
        assert_eq!(ops_length(b"module {\r\n}\r\n#a = loc(\"{closure}\")"), 10);
    }

    #[test]
    fn guesses_the_line_of_a_function() {
        let start = |text: &str| first_function(text.as_bytes(), 0..text.len());
        assert_eq!(start("}\r\n\t llvm.func @f()"), Some(5));
        assert_eq!(start("// a func.func @e\n\"tt.func\"()"), Some(18));
        assert_eq!(start("\n%f = my.func @f\nmy.function @g\n!llvm.func<void ()>"), None);
    }
}
