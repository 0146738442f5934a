//! Operations in generic form, and the names of their results.

use std::ops::Range;

use nom::Parser;
use nom::combinator::cut;
use nom::sequence::{delimited, preceded, terminated};
use smallvec::SmallVec;

use super::aliases::LocationOwner;
use super::attributes::{attribute, dictionary};
use super::context::{Failed, expected, fail, fail_at};
use super::custom::{as_misfit, custom_operation};
use super::input::{Input, Parsed, Span, Spanned, catch_up, place, statement};
use super::locations::trailing_location;
use super::memo::{ReadAs, remembered};
use super::numbers::{decimal, integer_as};
use super::properties::settle;
use super::reader::ValueName;
use super::regions::{region, successor};
use super::tokens::{
    advance, after, list, peek, peek_name, pushing, separated, string_length, t, unescape,
};
use super::types::{any_type, function_type};
use crate::ir::store::{Id, Tag};
use crate::ir::{Block, Module, NewOp, Op, OpName, Region, SourcePlace, Value};
use crate::syntax::{Error, scan, search};

/// How far to look for the end of a text that may have been read before.
const LONGEST_REMEMBERED: usize = 1024;

/// A name, and how many results it binds.
type ResultGroups = SmallVec<[(Range<usize>, u32); 2]>;

/// Reads an op, and appends it to `block`.
pub(super) fn operation(start: Span<'_>, block: Block) -> Spanned<'_, ()> {
    let mut groups = ResultGroups::new();
    let name = match start.first() {
        Some(b'%') => result_groups(Input::of(start), &mut groups)?.0,
        _ => Input::of(start),
    };
    let mut span = start;
    let (rest, op) = match peek(name) {
        Some(b'"') => generic_operation(&mut span, name)?,
        _ => custom_operation(&mut span, name, block)?,
    };
    let (rest, ()) = finish(rest, op, block, &groups, peek(name) == Some(b'"'))?;
    Ok((catch_up(span, rest), ()))
}

#[inline(always)]
fn result_groups<'a>(input: Input<'a>, groups: &mut ResultGroups) -> Parsed<'a, ()> {
    terminated(separated(pushing(result_group, groups)), t!("=")).parse_complete(input)
}

#[inline(always)]
fn result_group(input: Input<'_>) -> Parsed<'_, (Range<usize>, u32)> {
    match (value_id, after(t!(":"), integer_as)).parse_complete(input)? {
        (rest, (_, Some(0))) => {
            Err(fail_at(input, rest, Error::new("a group needs at least one result")))
        }
        (rest, (name, count)) => Ok((rest, (name, count.unwrap_or(1)))),
    }
}

#[inline(always)]
pub(super) fn value_id(input: Input<'_>) -> Parsed<'_, Range<usize>> {
    let Some(length) = peek_name(input, b'%') else {
        return expected(input, "a value such as `%name`");
    };
    Ok((advance(input, length), input.at..input.at + length))
}

#[inline(always)]
pub(super) fn value_use(input: Input<'_>) -> Parsed<'_, ValueName> {
    let (rest, span) = value_id(input)?;
    let length = if peek(rest) == Some(b'#') { scan::digits_end(rest.rest(), 1) } else { 1 };
    let name = |index| ValueName { start: span.start as u32, end: span.end as u32, index };
    if length == 1 {
        return Ok((rest, name(0)));
    }
    Ok((
        advance(rest, length),
        name(decimal(&rest.rest()[1..length]).try_into().unwrap_or(u32::MAX)),
    ))
}

/// What comes before an op's regions.
struct OpHead {
    name: OpName,
    place: SourcePlace,
    operands: SmallVec<[ValueName; 4]>,
    successors: SmallVec<[Block; 4]>,
    properties: Option<Id>,
}

/// `span` starts with the statement, and is moved past any regions.
// The parts before and after the regions are functions of their own to keep this frame small.
fn generic_operation<'a>(span: &mut Span<'a>, input: Input<'a>) -> Parsed<'a, Op> {
    let length = string_length(input)?;
    let mut head = OpHead {
        name: operation_name(input, length)?,
        place: place(*span, input, length),
        operands: SmallVec::new(),
        successors: SmallVec::new(),
        properties: None,
    };
    let (rest, ()) = operation_head(advance(input, length), &mut head)?;
    if peek(rest) != Some(b'(') {
        return operation_tail(rest, &head, &[]);
    }
    let regions;
    (*span, regions) = region_list(catch_up(*span, rest))?;
    operation_tail(Input::of(*span), &head, &regions)
}

fn region_list(mut span: Span<'_>) -> Spanned<'_, Vec<Region>> {
    let mut regions = Vec::new();
    while regions.is_empty() || span.first() == Some(&b',') {
        let (rest, next) = region(catch_up(span, advance(Input::of(span), 1)), &[])?;
        regions.push(next);
        span = rest;
    }
    Ok((statement(span, t!(")"))?.0, regions))
}

fn operation_head<'a>(input: Input<'a>, head: &mut OpHead) -> Parsed<'a, ()> {
    let (mut rest, ()) = list(t!("("), pushing(value_use, &mut head.operands), t!(")"))(input)?;
    if peek(rest) == Some(b'[') {
        let successors = separated(pushing(successor, &mut head.successors));
        (rest, ()) = delimited(t!("["), successors, cut(t!("]"))).parse_complete(rest)?;
    }
    if peek(rest) == Some(b'<') {
        (rest, head.properties) = properties.map(Some).parse_complete(rest)?;
    }
    Ok((rest, ()))
}

fn operation_name(input: Input<'_>, length: usize) -> Result<OpName, Failed> {
    let (context, start) = (input.context, input.at);
    let mut names = context.op_names.borrow_mut();
    if let Some(&name) = names.get(context.text, &input.rest()[..length]) {
        return Ok(name);
    }
    let bytes = unescape(context.text, start, start + length).map_err(fail)?;
    Module::check_op_name(&bytes).map_err(|error| fail(error.or_at(start..start + length)))?;
    let name = context.module.borrow_mut().op_name(&bytes);
    Ok(*names.get_or_insert(context.text, start..start + length, || name).0)
}

/// The text in which to look for the end of something that may have been read before.
#[inline]
fn nearby(input: Input<'_>) -> &[u8] {
    &input.rest()[..input.rest().len().min(LONGEST_REMEMBERED)]
}

/// The length up to the first `}` on the line that comes before `follows`, and `extra` bytes more.
#[inline]
fn up_to_brace(input: Input<'_>, follows: &[u8], extra: usize) -> Option<usize> {
    let (text, mut at) = (nearby(input), 0);
    loop {
        at = search::first_of(text, at, *b"}\n") + 1;
        text.get(at - 1).filter(|&&found| found == b'}')?;
        if text[at..].starts_with(follows) {
            return Some(at + extra);
        }
    }
}

/// The length up to the location or the line break.
#[inline]
pub(super) fn up_to_location(input: Input<'_>) -> Option<usize> {
    let (text, mut at) = (nearby(input), 0);
    loop {
        at = search::first_of(text, at, [b'\n', b'(']);
        match text.get(at)? {
            b'\n' => return Some(at),
            _ if text[..at].ends_with(b" loc") => return Some(at - " loc".len()),
            _ => at += 1,
        }
    }
}

fn properties(input: Input<'_>) -> Parsed<'_, Id> {
    let is_dictionary = input.rest().starts_with(b"<{");
    let length = is_dictionary.then(|| up_to_brace(input, b">", 1)).flatten();
    let (rest, id) = remembered(input, ReadAs::Properties, length, |input| {
        preceded(t!("<"), cut(terminated(attribute, t!(">"))))
            .map(|attribute| attribute.0)
            .parse_complete(input)
    })?;
    if !is_dictionary {
        let entries = input.context.module.borrow().nodes().get(id).parts.len();
        input.context.shared_entries.update(|shared| shared + entries);
    }
    Ok((rest, id))
}

fn signature(input: Input<'_>) -> Parsed<'_, Id> {
    remembered(input, ReadAs::Signature, up_to_location(input), |input| {
        let (start, ()) = t!(":")(input)?;
        let (rest, ty) =
            if peek(start) == Some(b'(') { function_type(start)? } else { any_type(start)? };
        if input.context.module.borrow().nodes().tag(ty.0) != Tag::FunctionType {
            return Err(fail_at(
                start,
                rest,
                Error::new("the type of an op must be a function type")
                    .with_help("write `(operand types) -> result types`"),
            ));
        }
        Ok((rest, ty.0))
    })
}

pub(super) fn attribute_dictionary(input: Input<'_>) -> Parsed<'_, Id> {
    remembered(input, ReadAs::Dictionary, up_to_brace(input, b" :", 0), |input| {
        dictionary.map(|made| made.0).parse_complete(input)
    })
}

fn operation_tail<'a>(input: Input<'a>, head: &OpHead, regions: &[Region]) -> Parsed<'a, Op> {
    let (start, attributes) = match peek(input) {
        Some(b'{') => attribute_dictionary.map(Some).parse_complete(input)?,
        _ => (input, None),
    };
    let (rest, signature) = signature(start)?;
    let context = input.context;
    let module = &mut *context.module.borrow_mut();
    let node = module.nodes().get(signature);
    let (inputs, results) = node.function_parts();
    let input_count = inputs.len();
    if input_count != head.operands.len() {
        let message =
            format!("the op has {} operands, but its type has {input_count}", head.operands.len());
        return Err(fail_at(start, rest, Error::new(message)));
    }
    let mut result_types = SmallVec::<[Id; 4]>::new();
    results.iter().for_each(|&ty| result_types.push(ty));
    let mut scopes = context.scopes.borrow_mut();
    let mut operands = SmallVec::<[Value; 8]>::new();
    for (index, &name) in head.operands.iter().enumerate() {
        let ty = module.nodes().get(signature).parts[index];
        operands.push(scopes.operand(context.text, module, name, ty).map_err(fail)?);
    }
    let op = module.push_op(NewOp {
        operands: &operands,
        result_types: &result_types,
        successors: &head.successors,
        regions,
        properties: head.properties,
        attributes,
        place: Some(head.place),
        ..NewOp::new(head.name)
    });
    Ok((rest, op))
}

/// Reads the location, puts the op in its block, and binds the names of its results.
fn finish<'a>(
    input: Input<'a>,
    op: Op,
    block: Block,
    groups: &ResultGroups,
    is_generic: bool,
) -> Parsed<'a, ()> {
    let (rest, location) = trailing_location(input)?;
    let context = input.context;
    let module = &mut *context.module.borrow_mut();
    module.link(op, block, None);
    context.aliases.borrow_mut().locate(context.text, module, LocationOwner::Op(op), location);
    let checked =
        context.check_size(module, 0).and_then(|()| settle(context, module, op, is_generic));
    checked.map_err(|error| fail(op.blame(module, error, "this op")))?;
    let mut results = op.results(module);
    let named: u64 = groups.iter().map(|group| u64::from(group.1)).sum();
    if let Some(first) = groups.first().filter(|_| named != results.len() as u64) {
        let message = format!("the op has {} results, but {named} are named", results.len());
        return Err(fail(as_misfit(input, op, module, Error::new(message).or_at(first.0.clone()))));
    }
    for (name, count) in groups {
        let first = results.clone().next();
        results.nth(*count as usize - 1);
        if let Some(first) = first {
            context
                .scopes
                .borrow_mut()
                .define(context.text, module, name.clone(), first, *count)
                .map_err(fail)?;
        }
    }
    Ok((rest, ()))
}
