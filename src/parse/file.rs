//! The top level of a chunk.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Parser;
use super::aliases::alias_definition;
use super::context::{Context, report};
use super::depth::Depth;
use super::input::{Input, Parsed, Span, Spanned, catch_up, statement};
use super::resources::{self, file_metadata};
use super::runs::{self, Awaited, operation_or_run};
use super::tokens::{advance, peek};
use crate::ir::{MODULE_OP, Module};
use crate::syntax::{Chunk, Error, limits, parallel};

pub(super) fn read(chunk: &Chunk<'_>, parser: &Parser, depth: &Depth) -> Result<Module, Error> {
    read_in_runs(chunk, parser, depth, |first_op| runs::split::starts(chunk.text(), first_op))
}

/// The state at the top of a chunk.
pub(super) fn start<'a>(chunk: &Chunk<'a>, parser: &'a Parser, depth: &'a Depth) -> Context<'a> {
    let context = Context::new(chunk, &parser.dialects, depth);
    context.module.borrow_mut().source.release = parser.mlir_version;
    context.module.borrow_mut().reserve_for(chunk.text().len());
    context.scopes.borrow_mut().enter_region();
    context
}

/// `starts` is given the offset of the first op, and says where other threads may start.
pub(super) fn read_in_runs(
    chunk: &Chunk<'_>,
    parser: &Parser,
    depth: &Depth,
    starts: impl FnOnce(usize) -> Vec<usize>,
) -> Result<Module, Error> {
    let (text, is_over) = (chunk.text(), AtomicBool::new(false));
    parallel::scope(text.len(), |jobs| {
        let awaited = Awaited::default();
        let context = Context { awaited: Some(&awaited), ..start(chunk, parser, depth) };
        // A user's dialect may keep a state for the whole chunk, or look at the ops read so far.
        let may_run = depth.is_shallow() && !parser.dialects.has_users_code();
        if may_run {
            awaited.prepare(text, &jobs);
        }
        let top = Span::new_extra(text, &context);
        let read = statement(catch_up(top, advance(Input::of(top), 0)), alias_definitions)
            .and_then(|(ops, ())| {
                if may_run {
                    awaited.start(
                        &context,
                        (chunk, parser),
                        &starts(ops.location_offset()),
                        &jobs,
                        &is_over,
                    );
                }
                file(ops).map(drop)
            });
        is_over.store(true, Ordering::Relaxed);
        read.map_err(|failed| report(text, failed))?;
        finish(context, chunk)
    })
}

fn finish(context: Context<'_>, chunk: &Chunk<'_>) -> Result<Module, Error> {
    let text = context.text;
    let (mut module, mut scopes) = (context.module.into_inner(), context.scopes.into_inner());
    scopes.exit_region(text)?;
    scopes.resolve_pending(text, &mut module)?;
    context.aliases.into_inner().resolve_waiting(text, &mut module)?;
    let is_wrapped = !adopt_lone_module(&mut module);
    if is_wrapped && scopes.deepest == limits::NESTING {
        return Err(limits::too_deep().or_at(0..0));
    }
    module.source.length = text.len();
    module.source.parsed_values = module.nodes().len();
    module.source.offset = chunk.offset;
    module.source.is_fragment = is_wrapped && chunk.is_dump();
    Ok(module)
}

fn file(start: Span<'_>) -> Spanned<'_, ()> {
    let module = &start.extra.module;
    let body = module.borrow().body();
    let (mut groups, mut leading_aliases) = (Vec::new(), None);
    let mut input = start;
    loop {
        input = match **input.fragment() {
            [] => break,
            [b'#' | b'!', ..] => statement(input, alias_definitions)?.0,
            [b'{', b'-', b'#', ..] => {
                let (rest, found) = statement(input, file_metadata)?;
                groups.extend(found);
                rest
            }
            _ => {
                leading_aliases = Some(module.borrow().source.aliases.len());
                operation_or_run(input, body)?.0
            }
        };
    }
    let mut module = module.borrow_mut();
    resources::merge(groups, &mut module.resources);
    module
        .source
        .aliases
        .iter_mut()
        .skip(leading_aliases.unwrap_or(usize::MAX))
        .for_each(|alias| alias.trailing = true);
    Ok((input, ()))
}

/// Nothing asks for the line of a definition, so the span passes a run of them in one move.
fn alias_definitions(mut input: Input<'_>) -> Parsed<'_, ()> {
    while matches!(peek(input), Some(b'#' | b'!')) {
        input = alias_definition(input)?.0;
    }
    Ok((input, ()))
}

/// If the text was exactly one module, makes that the root in place of the wrapper.
fn adopt_lone_module(module: &mut Module) -> bool {
    let body = module.body().data(module);
    let has_body = |op: &crate::ir::Op| {
        op.regions(module).first().is_some_and(|region| !region.blocks(module).is_empty())
    };
    let Some(lone) = body
        .first
        .filter(|op| body.first == body.last && op.name(module) == MODULE_OP)
        .filter(has_body)
    else {
        return false;
    };
    module.unlink(lone);
    module.root = lone;
    true
}
