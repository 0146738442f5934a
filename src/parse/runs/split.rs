//! Guessing where runs can start. A wrong guess costs only another thread's time.

use std::ops::Range;

use memchr::{memchr_iter, memmem, memrchr};

use crate::syntax::{parallel, scan};

/// Functions that divide the ops from `first_op` on about evenly among the threads.
pub(in crate::parse) fn starts(text: &[u8], first_op: usize) -> Vec<usize> {
    let length = memrchr(b'}', &text[first_op..]).unwrap_or(0);
    // Each run has a copy of what the aliases made, which must not outweigh its own work.
    let runs = parallel::threads_for(length).min(1 + 2 * length / first_op.max(1));
    let shares = equal_shares(&text[first_op..first_op + length], runs);
    let search =
        |share: usize| first_op + share..(first_op + share + length / runs / 2).min(text.len());
    let mut starts: Vec<_> =
        shares.filter_map(|share| first_function(text, search(share))).collect();
    starts.dedup();
    starts
}

/// The offsets that divide `ops` into so many parts of about equal work. That goes more by lines than by
/// bytes, and a sample of each stretch tells how long its lines are.
fn equal_shares(ops: &[u8], parts: usize) -> impl Iterator<Item = usize> {
    const STRETCHES: usize = 256;
    const SAMPLE_BYTES: usize = 4096;
    const LINE_IN_BYTES: usize = 256;
    let (stretch, mut total) = (ops.len().div_ceil(STRETCHES).max(1), 0);
    let work_so_far = |stretch: &[u8]| {
        let sample = &stretch[..stretch.len().min(SAMPLE_BYTES)];
        total += sample.len() + LINE_IN_BYTES * memchr_iter(b'\n', sample).count();
        total
    };
    // One part needs no sample, and small inputs are the commonest.
    let sums: Vec<_> = ops.chunks(stretch).take_while(|_| parts > 1).map(work_so_far).collect();
    (1..parts).map(move |part| stretch * sums.partition_point(|&sum| sum <= total / parts * part))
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
    fn a_share_of_short_lines_has_fewer_bytes() {
        let lines =
            |length: usize| ["x".repeat(length - 1), "\n".into()].concat().repeat(65536 / length);
        let share = |text: String| equal_shares(text.as_bytes(), 2).collect::<Vec<_>>();
        assert_eq!(share(lines(64).repeat(2)), [65536]);
        assert_eq!(share(lines(64) + &lines(256)), [45568]);
    }

    #[test]
    fn guesses_the_line_of_a_function() {
        let start = |text: &str| first_function(text.as_bytes(), 0..text.len());
        assert_eq!(start("}\r\n\t llvm.func @f()"), Some(5));
        assert_eq!(start("// a func.func @e\n\"tt.func\"()"), Some(18));
        assert_eq!(start("\n%f = my.func @f\nmy.function @g\n!llvm.func<void ()>"), None);
    }
}
