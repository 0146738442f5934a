//! Making one type or attribute from the text of others, for dialects whose values are only text.

use crate::syntax::body;

/// A pattern, and the template for what matches it. In both, `$1` to `$9` are holes.
pub(crate) struct Respelling {
    pub(crate) pattern: Box<str>,
    pub(crate) template: Box<str>,
}

impl Respelling {
    /// The template filled in, if the text of `count` sources matches the pattern.
    pub(crate) fn apply(&self, text: &str, count: usize) -> Option<String> {
        let holes = self.holes(text)?;
        let hole = |piece: &str| {
            holes.get(piece.bytes().next()?.checked_sub(b'0')? as usize).copied().flatten()
        };
        let mut pieces = self.template.split('$');
        let mut made = pieces.next()?.to_owned();
        for piece in pieces {
            let (filling, rest) = match (piece.strip_prefix("log"), piece.strip_prefix('#')) {
                (Some(piece), _) => (
                    hole(piece)?
                        .parse::<u64>()
                        .ok()?
                        .checked_next_power_of_two()?
                        .ilog2()
                        .to_string(),
                    &piece[1..],
                ),
                (_, Some(rest)) => (count.to_string(), rest),
                _ => (hole(piece)?.to_owned(), &piece[1..]),
            };
            made.extend([&filling, rest]);
        }
        Some(made)
    }

    /// A hole ends where the text after it is first found outside brackets and strings.
    fn holes<'t>(&self, text: &'t str) -> Option<[Option<&'t str>; 10]> {
        let (mut holes, mut pieces) = ([None; 10], self.pattern.split('$').peekable());
        let mut rest = after(text, pieces.next()?)?;
        while let Some(piece) = pieces.next() {
            let (digit, literal) = piece.split_at_checked(1)?;
            let is_last = pieces.peek().is_none();
            let mut end = 0;
            let left = loop {
                match rest.get(end..).and_then(|from| after(from, literal)) {
                    Some(left) if !is_last || left.is_empty() => break left,
                    _ => end = body::unit_end(rest.as_bytes(), end)?,
                }
            };
            (holes[digit.parse::<usize>().ok()?], rest) = (Some(rest[..end].trim()), left);
        }
        rest.is_empty().then_some(holes)
    }
}

/// What follows `literal` at the start of the text. White space does not count.
fn after<'t>(text: &'t str, literal: &str) -> Option<&'t str> {
    let mut wanted = literal.chars().filter(|it| !it.is_whitespace());
    wanted.try_fold(text, |rest, next| rest.trim_start().strip_prefix(next)).map(str::trim_start)
}
