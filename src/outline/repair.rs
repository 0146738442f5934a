//! Reads a damaged text as tokens whose brackets balance, and records what was wrong.
//!
//! A bracket that was left open gets an empty closer, and a stray closer becomes an ordinary token.
//! Indentation tells where: only here does it decide anything about brackets.

use std::ops::Range;

use super::Damage;
use super::brackets::Brackets;
use super::scanner::Scanner;
use super::token::{Class, Gap, Token, Tokens, indentation};
use crate::syntax::{Order, scan};

/// How many brackets a closer may find left open between itself and its partner.
const REACH: usize = 8;

pub(super) struct Mended {
    pub(super) tokens: Vec<Token>,
    pub(super) comments: Vec<Range<u32>>,
    pub(super) damage: Vec<Damage>,
}

pub(super) fn read(text: &[u8]) -> Mended {
    let Mended { tokens: list, comments, damage } = scan_all(text);
    let count = |class| list.iter().filter(|token| token.class == class).count() as isize;
    let mut repair = Repair {
        tokens: Tokens { text, list: &list },
        brackets: Brackets::new(text, list.len() + 2),
        lines: Vec::new(),
        indent: 0,
        missing_braces: count(Class::OpenBrace) - count(Class::CloseBrace),
        unread: damage.iter().map(|damage| damage.span.clone()).collect(),
        damage,
    };
    (1..list.len()).for_each(|at| repair.push(at));
    while !repair.lines.is_empty() {
        repair.close_innermost();
    }
    repair.brackets.finish();
    repair.damage.order_by_key(|damage| damage.span.start);
    Mended { tokens: repair.brackets.tokens, comments, damage: repair.damage }
}

/// The tokens, with no brackets matched. What cannot be read is one token to the end of its line.
fn scan_all(text: &[u8]) -> Mended {
    let mut scanner = Scanner::starting_at(text, 0);
    let (mut tokens, mut damage) = (Brackets::new(text, 0).tokens, Vec::new());
    loop {
        match scanner.next(&mut tokens) {
            Ok(Some(token)) => tokens.push(token),
            Ok(None) => return Mended { tokens, comments: scanner.comments, damage },
            Err(error) => {
                let start = scanner.next_start();
                let end = match text[start] {
                    b'"' | b'@' | b'#' | b'!' => scan::comment_end(text, start),
                    _ => scan::run_end(text, start + 1, |byte| !byte.is_ascii()),
                };
                tokens.push(scanner.take(start..end, Class::Other));
                damage.push(Damage { span: start..end, error });
            }
        }
    }
}

/// How the lines around an open bracket are indented.
struct OpenerLine {
    /// The indentation of the statement or item that holds the bracket.
    indent: usize,
    /// Whether the bracket ends its line, and the next line is indented deeper.
    starts_block: bool,
}

struct Repair<'a> {
    tokens: Tokens<'a>,
    brackets: Brackets<'a>,
    /// One for each open bracket.
    lines: Vec<OpenerLine>,
    /// The indentation of the current line.
    indent: usize,
    /// The text's surplus of `{` over `}` that no repair has made up for yet. It may be negative.
    missing_braces: isize,
    /// The text that could not be read, in order.
    unread: Vec<Range<usize>>,
    damage: Vec<Damage>,
}

impl Repair<'_> {
    fn push(&mut self, at: usize) {
        let token = self.tokens.list[at];
        if token.written == Gap::Break {
            self.indent = indentation(self.tokens.text, token.start as usize);
            while self.line_ends_innermost(at) {
                self.close_innermost();
            }
        }
        let is_angle = matches!(token.class, Class::OpenAngle | Class::CloseAngle);
        if token.class.closes() && !is_angle {
            return self.close(token);
        }
        if token.class.opens() && !is_angle {
            let next = self.tokens.list.get(at + 1).filter(|next| next.written == Gap::Break);
            let starts_block = next.is_some_and(|next| {
                next.class == Class::Block
                    || indentation(self.tokens.text, next.start as usize) > self.indent
            });
            self.lines.push(OpenerLine { indent: self.indent, starts_block });
        }
        self.add(token);
        self.brackets.ends_batch();
    }

    /// Whether the line that starts at `at` cannot be inside the innermost open bracket.
    fn line_ends_innermost(&self, at: usize) -> bool {
        let Some((opener, line)) = self.brackets.open.last().zip(self.lines.last()) else {
            return false;
        };
        let class = self.tokens.class(at);
        let resumes = self.indent <= line.indent && self.tokens.plainly_starts_statement(at);
        if opener.class != Class::OpenBrace {
            return resumes || class == Class::Block && self.indent < line.indent;
        }
        let is_outside = resumes || class == Class::CloseBrace && self.indent < line.indent;
        let is_inline = !self.ends_line(opener.start as usize + 1);
        self.missing_braces > 0 && is_outside && (line.starts_block || is_inline)
    }

    fn ends_line(&self, offset: usize) -> bool {
        self.tokens.list.get(self.tokens.first_from(offset)).is_none_or(|t| t.written == Gap::Break)
    }

    fn close(&mut self, closer: Token) {
        let mut nearest = self.brackets.open.iter().zip(&self.lines).rev().take(REACH).enumerate();
        // Only a `}` may close what stands outside a block of lines.
        let found = nearest.find(|(_, (opener, line))| {
            opener.class.closer() == closer.class
                || opener.class == Class::OpenBrace
                    && (line.starts_block || self.missing_braces <= 0)
        });
        let is_brace = closer.class == Class::CloseBrace;
        let skipped = found.filter(|(_, (opener, line))| {
            let is_early = line.starts_block && self.indent > line.indent;
            opener.class.closer() == closer.class
                && !(is_brace && self.missing_braces < 0 && is_early)
        });
        let Some((skipped, _)) = skipped else {
            self.missing_braces += isize::from(is_brace);
            let error = self.brackets.unmatched(closer.class, closer.span());
            self.damage.push(Damage { span: closer.span(), error });
            return self.add(closer.with_class(Class::Other));
        };
        (0..skipped).for_each(|_| self.close_innermost());
        if let Some(line) = self.lines.pop() {
            // After a header of several lines, a `{` belongs to the first of them.
            self.indent = self.indent.min(line.indent);
        }
        self.add(closer);
    }

    fn close_innermost(&mut self) {
        let (Some(&opener), Some(last)) = (self.brackets.open.last(), self.brackets.tokens.last())
        else {
            return;
        };
        let (start, end) = (opener.start as usize, last.end());
        // Text that could not be read probably holds the closer, and has been reported.
        let unread = self.unread.partition_point(|span| span.start < start);
        let is_explained = self.unread.get(unread).is_some_and(|it| it.end == end as usize);
        if !is_explained {
            let error = scan::unclosed(&self.tokens.text[..end as usize], start);
            self.damage.push(Damage { span: start..start + 1, error });
        }
        self.missing_braces -= isize::from(opener.class == Class::OpenBrace);
        self.lines.pop();
        self.add(Token::new(opener.class.closer(), end, end, Gap::Missing));
    }

    fn add(&mut self, token: Token) {
        let added = self.brackets.push(token);
        debug_assert!(added.is_ok(), "a closer is added only where it matches");
    }
}
