//! Ops in custom syntax, which are handed to their definition or their dialect.

use std::sync::Arc;

use super::context::{expected, fail, fail_at};
use super::input::{Input, Parsed, Span, place};
use super::reader::Reader;
use super::tokens::{advance, peek, peek_word};
use crate::dialect::{Definition, Support};
use crate::ir::{Block, MODULE_OP, Module, Op, OpName};
use crate::syntax::{Error, ErrorKind, quote};

/// The definition of an op whose name the text has used, and that name in the module.
pub(super) type Defined = (Arc<Definition>, OpName);

/// `span` starts with the statement, and is moved past any regions. The op is meant for `block`.
pub(super) fn custom_operation<'a>(
    span: &mut Span<'a>,
    input: Input<'a>,
    block: Block,
) -> Parsed<'a, Op> {
    let word = peek_word(input);
    if word.is_empty() {
        return left_over(*span, input, block)
            .map_or_else(|| not_an_operation(input), |it| Err(fail(it)));
    }
    let place = place(*span, input, word.len());
    let read = match word.contains(&b'.') {
        true => by_full_name(span, input, word),
        false => by_short_name(span, input, word),
    };
    let Some(read) = read else {
        let error = left_over(*span, input, block)
            .unwrap_or_else(|| unreadable(input, word).with_label(place.span(), "custom syntax"));
        return Err(fail(error));
    };
    let (at, op) = read.map_err(|error| fail(error.or_at(place.span())))?;
    input.context.module.borrow_mut().ops[op.0.index()].place = Some(place);
    Ok((input.starting_at(at), op))
}

/// The offset after the op and the op itself, unless nothing knows its syntax.
type Read = Option<Result<(usize, Op), Error>>;

/// A name without a namespace is looked for in the one that the enclosing op lends, then in `builtin`.
fn by_short_name<'a>(span: &mut Span<'a>, input: Input<'a>, word: &[u8]) -> Read {
    let enclosing = input.context.default_dialect.borrow().clone();
    enclosing.as_deref().into_iter().chain(["builtin"]).find_map(|namespace| {
        by_full_name(span, input, &[namespace.as_bytes(), b".", word].concat())
    })
}

fn by_full_name<'a>(span: &mut Span<'a>, input: Input<'a>, name: &[u8]) -> Read {
    let context = input.context;
    let reader = |region_dialect| Reader {
        op_span: Some(*span),
        statement_start: span.location_offset(),
        region_dialect,
        ..Reader::new(advance(input, peek_word(input).len()))
    };
    let Some(defined) = definition(input, name) else {
        let (dialect, short_name) = context.dialects.of_op(name)?;
        let mut reader = reader(Some(dialect.namespace().into()));
        let spec = dialect.parse_op(short_name, &mut reader).transpose()?;
        *span = reader.op_span.unwrap_or(*span);
        return Some(
            spec.and_then(|spec| Ok((reader.input.at, reader.module_mut().make_op(spec)?))),
        );
    };
    let (definition, op_name) = defined;
    if let Some(copied) = context.repeats.borrow_mut().copy(input, op_name) {
        return Some(copied.map_err(|error| misfit(input, name, error)));
    }
    let mut reader = reader(definition.default_dialect.clone());
    let op = context.dialects.interpreter().read_op(&definition, &mut reader, op_name);
    *span = reader.op_span.unwrap_or(*span);
    Some(match op {
        Ok(op) => {
            if !reader.compared_names {
                context.repeats.borrow_mut().remember(
                    input,
                    op,
                    reader.input.at,
                    reader.seen_up_to,
                );
            }
            Ok((reader.input.at, op))
        }
        Err(error) if reader.failed_in_region => Err(error),
        Err(error) => Err(misfit(input, name, error)),
    })
}

fn definition(input: Input<'_>, name: &[u8]) -> Option<Defined> {
    let context = input.context;
    context
        .definitions
        .borrow_mut()
        .entry_ref(name)
        .or_insert_with(|| {
            let release = context.module.borrow().release();
            let definition = context
                .dialects
                .definition_in(name, release)
                .filter(|found| found.support.is_readable())?;
            Some((definition.clone(), context.module.borrow_mut().op_name(name)))
        })
        .clone()
}

/// Text that does not fit a definition may be right in another release, so it is not called invalid.
fn misfit(input: Input<'_>, name: &[u8], error: Error) -> Error {
    // An op whose rules we check, such as `func.call`, is known well enough to be called wrong.
    if error.kind() == ErrorKind::Limit
        || name == MODULE_OP.as_bytes()
        || input.context.dialects.op_rules(name).is_some()
    {
        return error;
    }
    let span = input.at..input.at + peek_word(input).len();
    let is_placed = error.is_placed();
    let error = error.about(&format!("{} does not fit its definition:", quote(name)));
    let error = if is_placed { error.with_label(span, "in this op") } else { error };
    error.with_kind(ErrorKind::CustomSyntax).with_op(name).with_help(
        "if it is from another release, import that one's `.td` files, or get the generic form with `--mlir-print-op-generic`",
    )
}

/// Makes `error` a misfit if a definition read `op`. Another release may give it more to write.
#[cold]
pub(super) fn as_misfit(input: Input<'_>, op: Op, module: &Module, error: Error) -> Error {
    let (name, dialects) = (op.name(module), &input.context.dialects);
    let start = op.data(module).place.map(|place| place.span().start);
    match start.filter(|&at| input.text[at] != b'"' && dialects.definition(name).is_some()) {
        Some(start) => misfit(input.starting_at(start), name, error),
        None => error,
    }
}

/// The error for text that starts no op, if it looks like more of the block's last one.
#[cold]
fn left_over(span: Span<'_>, input: Input<'_>, block: Block) -> Option<Error> {
    let (word, before) = (peek_word(input), &input.text[..input.at]);
    let is_on_same_line = before.iter().rev().find(|it| !b" \t".contains(it)) != Some(&b'\n');
    let goes_on = match word {
        [] => peek(input).is_some_and(|it| b"-{([<:,=@".contains(&it) || it.is_ascii_digit()),
        word => is_on_same_line && !word.contains(&b'.'),
    };
    let module = input.context.module.borrow();
    let op = block.last_op(&module).filter(|_| goes_on && span.location_offset() == input.at)?;
    let error =
        Error::syntax("expected the end of the op").or_at(input.at..input.at + word.len().max(1));
    Some(as_misfit(input, op, &module, error)).filter(|it| it.kind() == ErrorKind::CustomSyntax)
}

fn not_an_operation(input: Input<'_>) -> Parsed<'_, Op> {
    if matches!(peek(input), Some(b'#' | b'!')) {
        let error = Error::syntax("expected an operation")
            .with_help("aliases can be defined only at the top level");
        return Err(fail_at(input, advance(input, 1), error));
    }
    expected(input, "an operation")
}

fn unreadable(input: Input<'_>, name: &[u8]) -> Error {
    let syntax = input.context.dialects.definition(name);
    let (why, help) = match syntax.map(|definition| &definition.support) {
        Some(Support::Unreadable(reason)) => (
            format!("its definition cannot read: {reason}"),
            "give it a `format` in the dialect file, or get the generic form with `--mlir-print-op-generic`",
        ),
        _ => (
            "only its dialect can read".into(),
            "import the dialect's `.td` files with `mlir-text import`, or get the generic form from a tool that has it: `mlir-opt --mlir-print-op-generic FILE`",
        ),
    };
    Error::new(format!("{} is in custom syntax, which {why}", quote(name)))
        .with_kind(ErrorKind::CustomSyntax)
        .with_op(name)
        .with_help(help)
}
