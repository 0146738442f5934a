//! Guessing where runs can start. A wrong guess costs only another thread's time.

use std::ops::Range;

use memchr::{memmem, memrchr_iter};

use super::skim::Skippable;
use crate::dialect::Dialects;
use crate::syntax::{parallel, scan};

/// The places at which to start reading before the main reader has come to them.
#[derive(Clone, Default)]
pub(in crate::parse) struct Starts {
    /// For the other threads, in order.
    pub(in crate::parse) runs: Vec<usize>,
    /// The aliases after the ops, which are a part of the main reader's share.
    pub(in crate::parse) last_aliases: Option<usize>,
}

/// Divides the work about evenly among the threads.
pub(in crate::parse) fn starts(text: &[u8], dialects: &Dialects) -> Starts {
    if text.len() < parallel::LARGE_BYTES {
        return Starts::default();
    }
    let end = ops_end(text);
    let first_op = ops_start(&text[..end]);
    let length = end - first_op;
    let last_aliases = Some(scan::next_line(text, end))
        .filter(|&at| text.len() - at > length / 16 && matches!(text.get(at), Some(b'#' | b'!')));
    // What only the main reader does, in bytes of ops that take as long. The weights are measured.
    let ahead = last_aliases.map_or(0, |start| (text.len() - start) / 4 * 5);
    let skipped = skipped_bytes(&text[..first_op], dialects) / 2;
    let is_generic = text[first_op] == b'"';
    let only_main = if is_generic { skipped + ahead } else { (skipped + ahead) / 2 };
    // Each run has its own table of aliases, which must not outweigh its own work.
    let runs = parallel::threads_for(length).min(1 + 2 * length / first_op.max(1));
    let share = ((length + only_main) / runs).min(length / (runs - 1).max(1));
    let near = |later_runs: usize| end - share * later_runs;
    let start = |later: usize| first_function(text, near(later)..near(later) + share / 2);
    Starts { runs: (1..runs).rev().filter_map(start).collect(), last_aliases }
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

/// About how much of these aliases a run need not read.
fn skipped_bytes(aliases: &[u8], dialects: &Dialects) -> usize {
    const SAMPLES: usize = 16;
    let part = aliases.len() / SAMPLES;
    let lines = (0..SAMPLES).map(|index| scan::line_start(aliases, index * part + part / 2));
    part * lines.filter(|&line| Skippable::at(aliases, line, dialects).is_some()).count()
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
