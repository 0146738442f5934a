//! Tells the location of an op or an argument from a `loc(...)` that is a value.

use std::cell::OnceCell;
use std::ops::Range;

use super::{Class, Form, Outline, Role, Statement, Token, Tokens, Zone};

impl Outline {
    /// The tokens of each `loc(...)` that ends an op or an argument, in order.
    pub(crate) fn trailing_locations(&self, text: &[u8]) -> Vec<Range<usize>> {
        let tokens = self.tokens(text);
        let statements = self.children(0).map(|index| &self.statements[index]);
        let (mut found, are_located) = (Vec::new(), OnceCell::new());
        let is_group = |it: &Token| {
            matches!(it.class, Class::OpenParen | Class::OpenAngle) || it.role == Role::Dictionary
        };
        for Range { start: mut at, end } in
            statements.filter(|it| it.form != Form::Alias).map(Statement::tokens)
        {
            while let Some(passed) = tokens.list[at.min(end)..end].iter().position(is_group) {
                let opener = at + passed;
                at = tokens.after(opener);
                if tokens.class(opener) != Class::OpenParen {
                    continue;
                } else if tokens.word(opener - 1) != b"loc" {
                    at = opener + 1;
                } else if stands_as_a_location(tokens, opener - 1..at)
                    && (!might_be_an_operand(tokens, opener - 1)
                        || *are_located.get_or_init(|| self.ops_are_located(tokens)))
                {
                    found.push(opener - 1..at);
                }
            }
        }
        found
    }

    /// Whether the text looks printed with debug info, which gives every op a location. An op with
    /// clauses on lines of their own has it after the last, so nine ops in ten are enough.
    fn ops_are_located(&self, tokens: Tokens<'_>) -> bool {
        let (mut count, mut located) = (0, 0);
        for op in
            self.statements.iter().filter(|it| matches!(it.form, Form::Generic | Form::Custom))
        {
            count += 1;
            located += usize::from(tokens.word(tokens.partner(op.tokens().end - 1) - 1) == b"loc");
        }
        count > 1 && count - located <= count / 10
    }
}

fn stands_as_a_location(tokens: Tokens<'_>, Range { start, end }: Range<usize>) -> bool {
    let holds_a_location = match tokens.class(start + 2) {
        Class::String | Class::Reference | Class::Dialect => true,
        _ => matches!(tokens.word(start + 2), b"unknown" | b"callsite" | b"fused"),
    };
    let before = tokens.class(start - 1);
    let op_goes_on = match tokens.class(end) {
        Class::Comma => tokens.list[start].zone != Zone::Nested,
        Class::Value => tokens.results_end(end).is_none(),
        next => matches!(next, Class::Colon | Class::OpenBrace | Class::Arrow),
    };
    // In `loc(a) loc(b)` the first is an attribute. Without the second it would be read as the op's
    // location, so both stay.
    let previous = tokens.partner(start - 1).wrapping_sub(1);
    let is_paired = tokens.word(end) == b"loc" || tokens.word(previous) == b"loc";
    let is_a_value = before.joins() || before.opens() || before == Class::Edge;
    holds_a_location && !is_a_value && !op_goes_on && !is_paired
}

/// Whether the `loc` at `at` is all that follows the name of an op with results, as in
/// `%0 = irdl.is loc("a")`. Only the op's dialect knows whether that is its location or its value.
fn might_be_an_operand(tokens: Tokens<'_>, at: usize) -> bool {
    let name = &tokens.list[at - 1];
    name.class == Class::Word && name.zone == Zone::Name && tokens.class(at - 2) == Class::Equals
}
