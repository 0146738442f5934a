//! Checks that formatting moved nothing but the white space between tokens.
//!
//! It shares only the lexer with the layout code. Equal bytes make equal tokens, so it lexes only
//! around the places where the two texts differ.

use memchr::memchr3;

use crate::syntax::token::{LexemeKind, Lexer, Token};
use crate::syntax::{Error, ErrorKind, scan};

/// As [`same_tokens`], for parts of two texts. Each must end a line, so that no token can run on
/// into the next part.
pub(super) fn same_lines(before: &[u8], start: usize, after: &[u8]) -> Result<(), Error> {
    if before.ends_with(b"\n") && after.ends_with(b"\n") {
        same_tokens(before, start, after)
    } else {
        Err(changed(None, before.len()))
    }
}

/// Compares the tokens and comments of `before`, from `start` on, with those of `after`. Blanks at
/// the end of a comment do not count. An error points into `before`.
pub(super) fn same_tokens(before: &[u8], start: usize, after: &[u8]) -> Result<(), Error> {
    // Both offsets are between tokens, and the tokens up to them are the same.
    let (mut old, mut new) = (start, 0);
    loop {
        let length = scan::common_length(&before[old..], &after[new..]);
        let difference = old + length;
        let skipped = match around(before, old, difference) {
            Around::Text { start } => start - old,
            Around::Code { since } => {
                let ends = (blanks_end(before, difference), blanks_end(after, new + length));
                let blanks = (ends.0 > difference, ends.1 > new + length);
                let boundary = if blanks == (true, true) {
                    difference
                } else {
                    after_last_blank(before, since, difference)
                };
                if boundary == difference && blanks != (false, false) {
                    (old, new) = ends;
                    continue;
                }
                boundary - old
            }
        };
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
    if token.kind == LexemeKind::Comment { spelling.trim_ascii_end() } else { spelling }
}

fn blanks_end(text: &[u8], at: usize) -> usize {
    scan::run_end(text, at, scan::is_blank)
}

fn after_last_blank(text: &[u8], from: usize, to: usize) -> usize {
    text[from..to].iter().rposition(|&byte| scan::is_blank(byte)).map_or(from, |at| from + at + 1)
}

/// What an offset lies in. Each field is an earlier offset that is between tokens.
enum Around {
    /// Perhaps a string, a comment or a dialect body, where a blank is part of the token.
    Text { start: usize },
    /// None of those, so that every blank `since` divides tokens.
    Code { since: usize },
}

/// What `offset` lies in, whatever comes after it. `since` is between tokens.
fn around(text: &[u8], mut since: usize, offset: usize) -> Around {
    // A blank can be inside a token only after the byte that opens a string, a comment or a body.
    let mut searched = since;
    while let Some(length) = memchr3(b'"', b'/', b'<', &text[searched..offset]) {
        let found = searched + length;
        searched = found + 1;
        let sigil = || text[since..found].iter().rfind(|&&byte| !scan::is_name_byte(byte));
        if text[found] == b'<' && !matches!(sigil(), Some(b'#' | b'!')) {
            continue;
        }
        let start = after_last_blank(text, since, found);
        let tokens = Lexer::starting_at(text, start).map_while(Result::ok);
        match tokens.map(|token| token.span().end).find(|&end| end > found) {
            Some(end) if end < offset => (since, searched) = (end, end),
            _ => return Around::Text { start },
        }
    }
    Around::Code { since }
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
        same_tokens(before.as_bytes(), 0, after.as_bytes()).is_ok()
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
            let error = same_tokens(before.as_bytes(), 0, after.as_bytes()).expect_err(before);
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
