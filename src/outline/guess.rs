//! Where statements start and what braces hold, judged from the tokens alone.
//!
//! Formatting must not change a judgement, or a second pass would differ from the first. So none
//! reads a gap that spacing or wrapping may alter.

use super::token::{Class, Gap, Role, Tokens};

/// Ops and clauses that are written without a dialect's name and line up with other statements.
fn is_statement_word(word: &[u8]) -> bool {
    matches!(
        word,
        b"return"
            | b"call"
            | b"call_indirect"
            | b"module"
            | b"func"
            | b"case"
            | b"default"
            | b"else"
            | b"rewrite"
    )
}

/// Words that always continue the op before them.
fn is_clause_word(word: &[u8]) -> bool {
    matches!(
        word,
        b"ins" | b"outs" | b"iter_args" | b"attributes" | b"to" | b"into" | b"loc" | b"at"
    )
}

fn is_dotted(word: &[u8]) -> bool {
    word.contains(&b'.')
}

impl Tokens<'_> {
    /// If `%a, %b:2 =` starts at `at`, the index after the `=`.
    pub(crate) fn results_end(self, mut at: usize) -> Option<usize> {
        while self.class(at) == Class::Value {
            at += 1 + usize::from(self.is_misspelt_name(at));
            if self.class(at) == Class::Colon && self.class(at + 1) == Class::Number {
                at += 2;
            }
            match self.class(at) {
                Class::Equals => return Some(at + 1),
                Class::Comma => at += 1,
                _ => break,
            }
        }
        None
    }

    /// Whether `at` starts a name such as `%2nd`, which MLIR reads as `%2` and then `nd`.
    #[inline]
    pub(crate) fn is_misspelt_name(self, at: usize) -> bool {
        self.class(at + 1) == Class::Word
            && self.class(at) == Class::Value
            && self.written_tight(at + 1)
    }

    pub(crate) fn is_label(self, at: usize) -> bool {
        self.class(at) == Class::Block
            && match self.class(at + 1) {
                Class::OpenParen => {
                    let closer = self.list[at + 1].partner();
                    self.class(closer.saturating_add(1)) == Class::Colon
                }
                next => next == Class::Colon,
            }
    }

    pub(crate) fn is_alias_definition(self, at: usize) -> bool {
        self.class(at) == Class::Reference && self.class(at + 1) == Class::Equals
    }

    pub(crate) fn is_generic_name(self, at: usize) -> bool {
        // `"name"(net.py:3:9)` is a location.
        self.class(at) == Class::String
            && self.class(at + 1) == Class::OpenParen
            && self.class(at + 2) != Class::Path
    }

    /// Whether the word at `at` names a parameter, as in `tile_sizes = [4]`.
    fn is_key(self, at: usize) -> bool {
        self.class(at + 1) == Class::Equals && self.list[at + 1].written != Gap::Break
    }

    /// Whether `at` is a statement word, but not the clause `module(@kernels)` of `gpu.launch`.
    fn is_bare_op(self, at: usize) -> bool {
        let word = self.word(at);
        is_statement_word(word) && (word != b"module" || self.class(at + 1) != Class::OpenParen)
    }

    fn is_op_name(self, at: usize) -> bool {
        self.is_generic_name(at) || is_dotted(self.word(at)) && !self.is_key(at)
    }

    /// Whether an op or a definition starts at `at`, whatever came before it.
    pub(super) fn plainly_starts_statement(self, at: usize) -> bool {
        match self.results_end(at) {
            Some(name) => matches!(self.class(name), Class::Word | Class::String),
            None => {
                self.is_op_name(at)
                    || self.is_alias_definition(at)
                    || self.is_bare_op(at) && !self.is_key(at)
            }
        }
    }

    /// Whether a line that opens with this token, at a region's own level, starts a statement.
    /// `deeper` says whether the line is indented more than the statement before it.
    pub(crate) fn starts_line_statement(self, at: usize, deeper: impl Fn() -> bool) -> bool {
        if self.class(at - 1).joins() {
            return false;
        }
        match self.class(at) {
            Class::Value => self.results_end(at).is_some(),
            Class::Block => self.is_label(at),
            Class::Reference => self.is_alias_definition(at),
            Class::String => self.is_generic_name(at),
            Class::OpenMetadata => true,
            Class::Word if self.is_key(at) => false,
            Class::Word => {
                let word = self.word(at);
                let continues = || is_clause_word(word) || self.is_awaited(at) || deeper();
                is_dotted(word) || self.is_bare_op(at) || !continues()
            }
            _ => false,
        }
    }

    /// Whether the line before `at` ends in a word that something must follow.
    fn is_awaited(self, at: usize) -> bool {
        matches!(self.word(at - 1), b"to" | b"into")
    }

    /// Whether the word at `at`, which is laid out like a statement, is really a clause of the op
    /// above it, as `cond {`, `partition0(%a: i8) {`, `case 1 {` and `offset: [0]` are.
    ///
    /// An op that is written without its dialect goes on with an operand, a symbol or a word.
    pub(super) fn is_level_clause(self, at: usize) -> bool {
        match self.class(at + 1) {
            _ if matches!(self.word(at), b"case" | b"default" | b"else") => true,
            _ if !self.is_keyword(at) => false,
            Class::OpenParen => true,
            Class::OpenBrace => self.brace_role(at + 1, true) != Role::Dictionary,
            Class::Colon => {
                matches!(self.class(at + 2), Class::OpenSquare | Class::Value | Class::Number)
            }
            _ => false,
        }
    }

    /// Whether `at` is a bare word that is not known to be an op or a clause.
    pub(super) fn is_keyword(self, at: usize) -> bool {
        let word = self.word(at);
        !(word.is_empty() || is_dotted(word) || is_statement_word(word) || is_clause_word(word))
    }

    /// Whether `at` could start the next row of a list in braces, as in `{ro %a, ro %b}`.
    pub(super) fn starts_row(self, at: usize) -> bool {
        self.class(at - 1) == Class::Comma && self.is_keyword(at)
    }

    /// Whether a statement starts here even in the middle of a line. `may_end` says that the one
    /// before has come to its types or to the end of a region.
    #[inline]
    pub(crate) fn starts_statement(self, at: usize, may_end: bool) -> bool {
        let before = self.class(at - 1);
        if before.joins() {
            return false;
        }
        match self.class(at) {
            Class::Value => self.results_end(at).is_some_and(|name| self.is_op_name(name)),
            Class::Reference => may_end && self.is_alias_definition(at),
            Class::OpenMetadata => true,
            Class::Block => may_end && self.is_label(at),
            Class::String => may_end && self.is_generic_name(at),
            Class::Word if may_end && !(before == Class::Number && self.written_tight(at)) => {
                self.is_op_name(at)
                    || matches!(self.word(at), b"return" | b"module") && self.is_bare_op(at)
            }
            _ => false,
        }
    }

    /// What the `{` at `at` opens. Braces with the plain role hold a list, as in `{%size}`.
    pub(crate) fn brace_role(self, at: usize, may_be_region: bool) -> Role {
        let (first, second) = (at + 1, at + 2);
        let region_or = |other| if may_be_region { Role::Region } else { other };
        match (self.class(first), self.class(second)) {
            (Class::CloseBrace, _) if self.list[first].written == Gap::Break => {
                region_or(Role::Dictionary)
            }
            (Class::CloseBrace, _) => Role::Dictionary,
            (Class::Word, Class::Equals) if self.class(at + 3) == Class::Value => Role::Plain,
            (Class::Word | Class::String, Class::Equals | Class::Comma) => Role::Dictionary,
            (Class::Word | Class::String, next @ (Class::CloseBrace | Class::Colon)) => {
                // Spaces tell the ops in `{ gpu.terminator }` and `{ scf.yield : i1 }` from the
                // keys in `{llvm.noalias}` and `{a.b: 1}`.
                let word = self.word(first);
                let tight = self.written_tight(if next == Class::Colon { second } else { first });
                let is_op = if tight {
                    word == b"return"
                } else {
                    is_dotted(word) || is_statement_word(word)
                };
                if is_op { region_or(Role::Dictionary) } else { Role::Dictionary }
            }
            (Class::Word | Class::Block, _) | (Class::String, Class::OpenParen) => {
                region_or(Role::Plain)
            }
            (Class::Value, _) => match self.results_end(first).map(|name| self.class(name)) {
                Some(Class::Word | Class::String) => region_or(Role::Plain),
                _ => Role::Plain,
            },
            _ => Role::Plain,
        }
    }
}
