//! Text as a pattern that matches just that text, and that no other reader of the test mistakes.

use std::collections::BTreeSet;
use std::ops::Range;

use bstr::ByteSlice;

use super::Captures;
use crate::syntax::scan;

/// What `lit`, `--verify-diagnostics`, `--split-input-file` and our own tools look for in any comment.
const TRIGGERS: [&str; 14] = [
    "RUN:",
    "DEFINE:",
    "XFAIL:",
    "UNSUPPORTED:",
    "REQUIRES:",
    "ALLOW_RETRIES:",
    "END.",
    "COM:",
    "expected-",
    "// -----",
    "IR Dump",
    "@LINE",
    "mlir-text:",
    "ir-fmt:",
];

pub(super) struct Style<'a> {
    pub(super) unstable: &'a [String],
    pub(super) prefixes: &'a [&'a str],
    pub(super) captures: Captures,
    /// Whether FileCheck wants each pattern to match a whole line.
    pub(super) is_whole_lines: bool,
}

impl Style<'_> {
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

/// Whether `{LITERAL}` is all that this text needs.
pub(super) fn is_best_literal(text: &[u8]) -> bool {
    let is_plain = text.iter().all(|byte| (b' '..=b'~').contains(byte));
    (text.contains_str("[[") || text.contains_str("{{"))
        && is_plain
        && !TRIGGERS.iter().any(|trigger| text.contains_str(trigger))
}

pub(crate) fn escape(text: &[u8]) -> String {
    let (mut pattern, mut at) = (String::new(), 0);
    while let Some(&byte) = text.get(at) {
        let (rest, (character, length)) = (&text[at..], bstr::decode_utf8(&text[at..]));
        let run = rest
            .iter()
            .take_while(|&&other| other == byte)
            .take(if b"[{".contains(&byte) { usize::MAX } else { 1 })
            .count();
        let trigger = TRIGGERS.iter().find(|trigger| rest.starts_with(trigger.as_bytes()));
        if run > 1 {
            pattern += &format!("{{{{{}}}}}", format!("\\{}", char::from(byte)).repeat(run));
            at += run;
        } else if let Some(trigger) = trigger {
            let (start, last) = trigger.split_at(trigger.len() - 1);
            pattern += &format!("{start}{{{{[{last}]}}}}");
            at += trigger.len();
        } else {
            match character.filter(|&character| character == '\t' || !character.is_control()) {
                Some(character) => pattern.push(character),
                None => pattern += "{{.*}}",
            }
            at += length;
        }
    }
    pattern
}

/// Adds a `{{...}}` or a `[[...]]`. A bracket just before it would be read as part of it.
pub(super) fn push_block(pattern: &mut String, block: &str) {
    if let Some(bracket) = block.chars().next().filter(|&bracket| pattern.ends_with(bracket)) {
        pattern.pop();
        *pattern += &format!("{{{{\\{bracket}}}}}");
    }
    *pattern += block;
}
