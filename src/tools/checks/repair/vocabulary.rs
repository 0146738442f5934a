//! Where each word occurs, which tells a renamed op from another op that merely looks like it.

use bstr::ByteSlice;
use hashbrown::HashSet;

use crate::syntax::scan;
use crate::tools::checks::Check;
use crate::tools::checks::pattern::is_word_byte;

/// A check is taken to be about this many lines of code after it, and the one before.
const NEARBY_LINES: usize = 3;

pub(super) struct Vocabulary<'a> {
    test: &'a [u8],
    /// The words of the patterns before any repair.
    checked: HashSet<&'a [u8]>,
    /// The words of the test outside its comments.
    code: HashSet<&'a [u8]>,
    printed: HashSet<&'a [u8]>,
}

pub(super) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| !is_word_byte(byte))
        .filter(|word| word.first().is_some_and(u8::is_ascii_alphabetic))
}

fn code_in(line: &[u8]) -> &[u8] {
    line[..line.find("//").unwrap_or(line.len())].trim_ascii()
}

impl<'a> Vocabulary<'a> {
    pub(super) fn new(test: &'a [u8], original: &[Check<'a>], output: &'a [u8]) -> Self {
        Self {
            test,
            checked: original.iter().flat_map(|check| words(check.pattern.as_bytes())).collect(),
            code: test.lines().map(code_in).flat_map(words).collect(),
            printed: words(output).collect(),
        }
    }

    pub(super) fn is_checked(&self, word: &[u8]) -> bool {
        self.checked.contains(word)
    }

    pub(super) fn is_in_test(&self, word: &[u8]) -> bool {
        self.is_checked(word) || self.code.contains(word)
    }

    /// Whether only checks still have this word.
    pub(super) fn is_obsolete(&self, word: &[u8]) -> bool {
        !self.code.contains(word) && !self.printed.contains(word)
    }

    pub(super) fn is_beside(&self, check: &Check<'_>, word: &[u8]) -> bool {
        let (before, after) = self.test.split_at(scan::line_start(self.test, check.start));
        let has_code = |code: &&[u8]| !code.is_empty();
        let last = before.lines().next_back().map(code_in);
        let next = after.lines().map(code_in).filter(has_code).take(NEARBY_LINES);
        last.into_iter().chain(next).flat_map(words).any(|other| other == word)
    }
}
