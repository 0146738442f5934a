//! What in an output cannot be checked as it stands.

use std::collections::BTreeSet;
use std::ops::Range;

use bstr::ByteSlice;

use super::Captures;
use crate::syntax::scan;

pub(super) struct PatternStyle<'a> {
    pub(super) unstable: &'a [String],
    pub(super) prefixes: &'a [&'a str],
    pub(super) captures: Captures,
    /// Whether FileCheck wants each pattern to match a whole line.
    pub(super) is_whole_lines: bool,
}

impl PatternStyle<'_> {
    /// The bytes of a line that change from one run to the next, each with a pattern for it. They
    /// may overlap.
    pub(super) fn varying(&self, line: &[u8]) -> Vec<(Range<usize>, String)> {
        let mut found = Vec::new();
        for text in self.unstable {
            found.extend(line.find_iter(text).map(|at| (at..at + text.len(), "{{.*}}".to_owned())));
        }
        // The checks themselves move the lines of the test.
        if !found.is_empty() || line.contains_str("<stdin>") || line.contains_str("\"-\":") {
            let numbers =
                line.find_iter(":").map(|colon| colon + 1..scan::digits_end(line, colon + 1));
            found.extend(
                numbers
                    .filter(|digits| !digits.is_empty())
                    .map(|digits| (digits, "{{[0-9]+}}".to_owned())),
            );
        }
        // MLIR writes its own hexadecimal numbers in capitals, and never with 12 digits.
        for digits in line.find_iter("0x").map(|at| at + 2..scan::hex_digits_end(line, at + 2)) {
            if digits.len() == 12 && !line[digits.clone()].iter().any(u8::is_ascii_uppercase) {
                found.push((digits, "{{[0-9a-f]+}}".to_owned()));
            }
        }
        // Another prefix's FileCheck would take these for its own directives.
        for prefix in self.prefixes {
            let colons =
                line.find_iter(prefix).filter_map(|at| Some(at + line[at..].find_byte(b':')?));
            found.extend(colons.map(|colon| (colon..colon + 1, "{{:}}".to_owned())));
        }
        found
    }
}

/// The long numbers and hashes that one run of a tool printed, and another did not.
pub(crate) fn unstable_words(output: &[u8], other: &[u8]) -> Vec<String> {
    const SHORTEST: usize = 8;
    /// Each is searched for in every line. With more, the output is not worth checking.
    const MOST: usize = 256;
    let words = |text| -> BTreeSet<&[u8]> {
        let all = <[u8]>::split(text, |byte| !byte.is_ascii_alphanumeric());
        all.filter(|word| word.len() >= SHORTEST && word.iter().any(u8::is_ascii_digit)).collect()
    };
    let spelt = |word: &&[u8]| word.to_str_lossy().into_owned();
    let is_hash =
        |word: &&&[u8]| word.strip_prefix(b"0x").unwrap_or(word).iter().all(u8::is_ascii_hexdigit);
    words(output).difference(&words(other)).filter(is_hash).take(MOST).map(spelt).collect()
}
