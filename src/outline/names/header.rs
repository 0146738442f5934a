//! Guessing which values an op's own syntax defines for its regions.

use super::Resolving;
use crate::outline::{Class, Form, Role, Segment, Zone};

/// How a value in the header of an op looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    /// `%n` in `scf.for %i = %n`.
    Use,
    /// A definition if no value of the name is known: `%x` in `my.each %x in %list`.
    Unclear,
    /// The same, but with a type, which makes a definition likelier: `reducer(%a: f32)`.
    Typed,
    /// `%i` in `scf.for %i = ...`, or an argument of a function.
    Definition,
}

/// Whether a segment may define values. A declaration does, though no region is there to use them.
pub(super) fn may_define(source: Resolving<'_>, segment: &Segment) -> bool {
    let (tokens, statement) = (source.tokens, &source.outline.statements[segment.statement]);
    match statement.form {
        Form::Function => true,
        Form::Custom if segment.opens.is_some() => true,
        Form::Custom => {
            let after_name = statement.name() + 1;
            let mut symbol = (after_name..segment.tokens.end).map(|at| tokens.class(at));
            let is_declaration = statement.results().is_empty()
                && symbol.find(|&class| class != Class::Word) == Some(Class::Symbol)
                && !source.roles(segment.statement).is_call();
            // `{}` is read as a dictionary, and a region inside a list as more of that list.
            let hints_at_region = |at: usize| match tokens.class(at) {
                Class::OpenBrace => tokens.class(at + 1) == Class::CloseBrace,
                Class::Value => tokens.class(at + 1) == Class::Equals,
                _ => false,
            };
            is_declaration
                || (after_name.max(segment.tokens.start)..segment.tokens.end).any(hints_at_region)
        }
        _ => false,
    }
}

/// Whether the op's header certainly defines what [`Look::Definition`] says, and MLIR certainly
/// refuses to shadow a name in its regions. Some ops of other dialects allow that.
pub(super) fn is_well_known(source: Resolving<'_>, statement: usize) -> bool {
    matches!(source.outline.statements[statement].form, Form::Generic)
        || matches!(
            source.roles(statement).name,
            b"scf.for" | b"scf.if" | b"affine.for" | b"affine.if"
        )
}

/// Walks through the header of an op, and tells how each of its values looks.
pub(super) struct HeaderWalk<'a> {
    source: Resolving<'a>,
    form: Form,
    /// If the region names its arguments in a label, the header need not.
    is_labelled: bool,
    /// Without one, `my.assign %a = %b` is likelier to use `%a` than to define it.
    has_region: bool,
    name: usize,
    at: usize,
    open: Vec<usize>,
}

impl<'a> HeaderWalk<'a> {
    pub(super) fn new(source: Resolving<'a>, segment: &Segment) -> Self {
        let (tokens, statement) = (source.tokens, &source.outline.statements[segment.statement]);
        let inside = segment.tokens.end;
        let is_labelled = segment.opens.is_some()
            && tokens.class(inside) == Class::Block
            && tokens.class(inside + 1) == Class::OpenParen;
        let (form, name) = (statement.form, statement.name());
        let has_region = segment.opens.is_some() || !segment.is_first;
        Self {
            source,
            form,
            is_labelled,
            has_region,
            name,
            at: segment.tokens.start,
            open: Vec::new(),
        }
    }

    /// Values must be asked about in order.
    pub(super) fn look(&mut self, at: usize) -> Look {
        let tokens = self.source.tokens;
        for passed in std::mem::replace(&mut self.at, at)..at {
            match tokens.class(passed) {
                class if class.opens() => self.open.push(passed),
                class if class.closes() => _ = self.open.pop(),
                _ => {}
            }
        }
        let list = self.open.last().copied().filter(|&it| tokens.class(it) == Class::OpenParen);
        let is_typed = tokens.class(at + 1) == Class::Colon;
        let after = if tokens.word(at + 1) == b"loc" { tokens.after(at + 2) } else { at + 1 };
        let is_named_argument = is_typed
            && tokens.class(at - 1) == Class::Equals
            && tokens.class(at - 2) == Class::Word;
        let is_assigned = tokens.class(after) == Class::Equals;
        // In `(f32) -> %a = (%x: f32) {`, a result is tied to an operand, and the `=` starts the region.
        let starts_results = |at: usize| {
            tokens.class(at - 1) == Class::Arrow && tokens.class(at - 2) == Class::CloseParen
        };
        let is_tied = is_assigned && starts_results(at)
            || list.is_some_and(|list| {
                starts_results(list) && tokens.class(tokens.after(list)) == Class::Equals
            });
        if is_tied && !is_typed {
            Look::Use
        } else if is_assigned && !self.has_region && self.form != Form::Function {
            Look::Unclear
        } else if is_assigned
            || tokens.word(at - 1) == b"as"
            || list.is_some_and(|list| self.is_signature(list, is_typed))
        {
            Look::Definition
        } else if self.is_labelled || self.is_operand(at, list) && !is_named_argument {
            Look::Use
        } else if is_typed && tokens.list[at].zone == Zone::Nested {
            Look::Typed
        } else {
            Look::Unclear
        }
    }

    /// Whether the parentheses that open at `list` hold the arguments of a region.
    fn is_signature(&self, list: usize, is_typed: bool) -> bool {
        let tokens = self.source.tokens;
        let (before, after) = (tokens.class(list - 1), tokens.after(list));
        let starts_region = tokens.list.get(after).is_some_and(|it| it.role == Role::Region);
        // `(%i, %j) = (...)`, `func @f(%a: i8)` and `my.op ... = (%a: i8) {`.
        tokens.class(after) == Class::Equals
            && tokens.class(after + 1) == Class::OpenParen
            && !is_typed
            || is_typed && self.form == Form::Function
            || is_typed && before == Class::Equals && starts_region
    }

    fn is_operand(&self, at: usize, list: Option<usize>) -> bool {
        let tokens = self.source.tokens;
        let is_all_before_region =
            at == self.name + 1 && matches!(tokens.class(at + 1), Class::OpenBrace | Class::Arrow);
        is_all_before_region
            || tokens.class(at - 1) == Class::Equals
            || tokens.result_number(at).is_some()
            || matches!(tokens.word(at - 1), b"to" | b"step")
            || list.is_some_and(|list| matches!(tokens.word(list - 1), b"ins" | b"outs" | b"step"))
    }
}
