//! Checks that formatting moved nothing but the white space between tokens.
//!
//! It shares only the lexer with the layout code. Equal bytes make equal tokens, so it lexes only
//! around the places where the two texts differ.

use memchr::memchr3;

use crate::syntax::token::{Kind, Lexer, Token};
use crate::syntax::{Error, ErrorKind, scan};

/// Compares the tokens and comments of two texts. Blanks at the end of a comment do not count.
/// An error points into `before`.
pub(super) fn same_tokens(before: &[u8], after: &[u8]) -> Result<(), Error> {
    // Both offsets are between tokens, and the tokens up to them are the same.
    let (mut old, mut new) = (0, 0);
    loop {
        let difference = old + common_length(&before[old..], &after[new..]);
        let skipped = last_boundary(before, old, difference) - old;
        let mut old_tokens = Lexer::starting_at(before, old + skipped);
        let mut new_tokens = Lexer::starting_at(after, new + skipped);
        loop {
            match (old_tokens.next(), new_tokens.next()) {
                (None, None) => return Ok(()),
                (Some(Ok(a)), Some(Ok(b))) if spelling(before, a) == spelling(after, b) => {
                    (old, new) = (a.span().end, b.span().end);
                }
                (token, _) => return Err(changed(token.and_then(Result::ok), before.len())),
            }
            if old > difference {
                break;
            }
        }
    }
}

fn spelling(text: &[u8], token: Token) -> &[u8] {
    let spelling = &text[token.span()];
    if token.kind == Kind::Comment { spelling.trim_ascii_end() } else { spelling }
}

fn common_length(a: &[u8], b: &[u8]) -> usize {
    const STEP: usize = 16;
    let blocks = a.chunks_exact(STEP).zip(b.chunks_exact(STEP)).take_while(|(a, b)| a == b);
    let length = blocks.count() * STEP;
    length + a[length..].iter().zip(&b[length..]).take_while(|(a, b)| a == b).count()
}

/// An offset in `from..=limit` where tokens divide whatever comes after `limit`. `from` is one.
fn last_boundary(text: &[u8], mut from: usize, limit: usize) -> usize {
    // A blank divides tokens unless it is in a string, a comment or a dialect body, and each of
    // those has one of three bytes before its first blank.
    let after_blank = |from: usize, to: usize| {
        text[from..to]
            .iter()
            .rposition(|&byte| scan::is_blank(byte))
            .map_or(from, |at| from + at + 1)
    };
    let mut searched = from;
    while let Some(length) = memchr3(b'"', b'/', b'<', &text[searched..limit]) {
        let found = searched + length;
        searched = found + 1;
        let before_name = text[from..found].iter().rfind(|&&byte| !scan::is_name_byte(byte));
        if text[found] == b'<' && !matches!(before_name, Some(b'#' | b'!')) {
            continue;
        }
        let start = after_blank(from, found);
        let holder = Lexer::starting_at(text, start)
            .map_while(Result::ok)
            .find(|token| token.span().end > found);
        match holder.map(|token| token.span().end) {
            Some(end) if end < limit => (from, searched) = (end, end),
            _ => return start,
        }
    }
    after_blank(from, limit)
}

#[cold]
fn changed(token: Option<Token>, length: usize) -> Error {
    Error::new("formatting would change a token or a comment")
        .with_kind(ErrorKind::Difference)
        .with_label(token.map_or(length..length, Token::span), "the result differs from here")
        .with_help("this is a bug in the formatter; `// ir-fmt: skip` leaves a statement alone")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn same(before: &str, after: &str) -> bool {
        same_tokens(before.as_bytes(), after.as_bytes()).is_ok()
    }

    #[test]
    fn white_space_between_tokens_may_move() {
        assert!(same("a.b(%x,%y):i1  // c \n", "  a.b(\n%x, %y\n) : i1 // c\n"));
    }

    #[test]
    fn any_other_change_is_a_difference() {
        for (before, after) in [
            ("a b", "a"),
            ("a", "a b"),
            ("a b", "ab"),
            ("x -> y", "x - > y"),
            ("a \"b c\"", "a \"b  c\""),
            ("a #d.b<c, d> e", "a #d.b<c,  d> e"),
            ("a !d.b<c,\n  d>", "a !d.b<c,\nd>"),
            ("#a <b>", "#a<b>"),
            ("a // b c\n", "a // b  c\n"),
            ("a // b\nc", "a // b c"),
            ("a // b\n", "a\n"),
        ] {
            let error = same_tokens(before.as_bytes(), after.as_bytes()).expect_err(before);
            assert_eq!(error.kind(), ErrorKind::Difference);
        }
    }

    fn all_tokens(text: &str) -> Option<Vec<&[u8]>> {
        let text = text.as_bytes();
        Lexer::new(text).map(|token| Some(spelling(text, token.ok()?))).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 4000,
            failure_persistence: None,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn agrees_with_lexing_both_texts(
            head in r##"(a|1|\.|e|-|#|!a<|<|>|"| |\n|//|\{){0,8}"##,
            gaps in ("[ \n]{0,2}", "[ \n]{0,2}"),
            tail in r##"(a|1|-|#|<|>|"| |\n|/|\}){0,6}"##,
        ) {
            let (before, after) = (format!("{head}{}{tail}", gaps.0), format!("{head}{}{tail}", gaps.1));
            if let Some(tokens) = all_tokens(&before) {
                prop_assert_eq!(same(&before, &after), Some(tokens) == all_tokens(&after));
            }
        }
    }
}
