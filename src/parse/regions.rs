//! Regions and blocks.

use nom::Parser;
use nom::combinator::opt;
use nom::sequence::{preceded, terminated};

use super::aliases::LocationOwner;
use super::context::{Context, expected, fail, fail_at};
use super::input::{Input, Parsed, Span, Spanned, statement};
use super::locations::trailing_location;
use super::operations::value_id;
use super::reader::{Argument, ValueName};
use super::runs::operation_or_run;
use super::tokens::{advance, list, peek, peek_name, t};
use super::types::any_type;
use crate::ir::{Block, Owner, Region};
use crate::syntax::{Error, scan};

/// Reads a region. `arguments` are those of its entry block, if custom syntax has declared them.
pub(super) fn region<'a>(start: Span<'a>, arguments: &[Argument]) -> Spanned<'a, Region> {
    let (mut span, (region, mut block)) = statement(start, |input| open_region(input, arguments))?;
    loop {
        match (span.first(), block) {
            (Some(b'^'), _) => {
                let (rest, next) = statement(span, |input| block_label(input, region))?;
                (span, block) = (rest, Some(next));
            }
            (Some(b'}' | b')') | None, _) | (_, None) => {
                let closed = statement(span, |input| close_region(start.location_offset(), input));
                return closed.map(|(rest, ())| (rest, region));
            }
            (_, Some(block)) => span = operation_or_run(span, block)?.0,
        }
    }
}

/// Returns the region, and its entry block if that has no label.
fn open_region<'a>(
    start: Input<'a>,
    arguments: &[Argument],
) -> Parsed<'a, (Region, Option<Block>)> {
    let (input, ()) = t!("{")(start)?;
    let context = input.context;
    context
        .depth
        .check(context.scopes.borrow().depth())
        .map_err(|error| fail_at(start, input, error))?;
    context.scopes.borrow_mut().enter_region();
    let region = context.module.borrow_mut().push_region();
    match (peek(input), arguments) {
        (Some(b'^' | b'}'), []) => Ok((input, (region, None))),
        (Some(b'^'), _) => Err(fail_at(
            input,
            input,
            Error::new(
                "the entry block cannot have a label, as its arguments are declared before the region",
            ),
        )),
        _ => {
            let block = context.module.borrow_mut().push_block();
            context.module.borrow_mut().attach_block(region, block);
            arguments
                .iter()
                .try_for_each(|argument| declare(context, block, argument.clone()))
                .map_err(fail)?;
            Ok((input, (region, Some(block))))
        }
    }
}

fn close_region(open: usize, input: Input<'_>) -> Parsed<'_, ()> {
    let text = input.text;
    match peek(input) {
        Some(b'}') => input.context.scopes.borrow_mut().exit_region(text),
        Some(_) => Err(scan::mismatched(text, open, input.at)),
        None => Err(scan::unclosed(text, open)),
    }
    .map_err(fail)?;
    Ok((advance(input, 1), ()))
}

fn block_label(input: Input<'_>, region: Region) -> Parsed<'_, Block> {
    let (rest, block) = block_id(input, true)?;
    input.context.module.borrow_mut().attach_block(region, block);
    let declared = |input| {
        block_argument(input).and_then(|(rest, argument)| {
            Ok((rest, declare(Input::clone(&input).context, block, argument).map_err(fail)?))
        })
    };
    let (rest, _): (_, Option<()>) =
        terminated(opt(list(t!("("), declared, t!(")"))), t!(":")).parse_complete(rest)?;
    Ok((rest, block))
}

fn block_argument(input: Input<'_>) -> Parsed<'_, Argument> {
    let (rest, (name, ty, location)) =
        (value_id, preceded(t!(":"), any_type), trailing_location).parse_complete(input)?;
    Ok((
        rest,
        Argument {
            name: ValueName { start: name.start as u32, end: name.end as u32, index: 0 },
            ty,
            location,
        },
    ))
}

fn declare(context: &Context<'_>, block: Block, argument: Argument) -> Result<(), Error> {
    if argument.name.index != 0 {
        return Err(Error::new("the name of an argument cannot have a result number")
            .or_at(argument.name.span()));
    }
    let module = &mut *context.module.borrow_mut();
    module.own_type(argument.ty)?;
    let value = module.push_value(Owner::Block(block), argument.ty.0, None);
    context.aliases.borrow_mut().locate(
        context.text,
        module,
        LocationOwner::Argument(value),
        argument.location,
    );
    context.scopes.borrow_mut().define(context.text, module, argument.name.span(), value, 1)
}

pub(super) fn successor(input: Input<'_>) -> Parsed<'_, Block> {
    block_id(input, false)
}

fn block_id(input: Input<'_>, defines: bool) -> Parsed<'_, Block> {
    let Some(length) = peek_name(input, b'^') else {
        return expected(input, "a block such as `^name`");
    };
    let (context, start) = (input.context, input.at);
    let block = context.scopes.borrow_mut().block(
        context.text,
        &mut context.module.borrow_mut(),
        start..start + length,
        defines,
    );
    Ok((advance(input, length), block.map_err(fail)?))
}
