//! The top level of a chunk.

use nom::Input as _;

use super::Parser;
use super::aliases::alias_definitions;
use super::context::{Context, report};
use super::depth::Depth;
use super::input::{Input, Place, Span, Spanned, statement};
use super::last_aliases::LastAliases;
use super::resources::{self, file_metadata};
use super::runs::split::Division;
use super::runs::{Awaited, operation_or_run};
use super::tokens::advance;
use crate::ir::{MODULE_OP, Module};
use crate::syntax::{Chunk, Error, limits, parallel};

pub(super) fn read(chunk: &Chunk<'_>, parser: &Parser, depth: &Depth) -> Result<Module, Error> {
    read_in_runs(chunk, parser, depth, || Division::of(chunk.text()))
}

/// The state at the top of a chunk.
pub(super) fn start<'a>(chunk: &Chunk<'a>, parser: &'a Parser, depth: &'a Depth) -> Context<'a> {
    let context = Context::new(chunk, &parser.dialects, depth);
    context.module.borrow_mut().source.release = parser.mlir_version;
    context.module.borrow_mut().reserve_for(chunk.text().len());
    context.scopes.borrow_mut().enter_region();
    context
}

pub(super) fn read_in_runs(
    chunk: &Chunk<'_>,
    parser: &Parser,
    depth: &Depth,
    division: impl FnOnce() -> Division,
) -> Result<Module, Error> {
    // A user's dialect may keep a state for the whole chunk, or look at the ops read so far.
    if depth.is_shallow() && !parser.dialects.has_users_code() {
        let division = division();
        let read = read_from(chunk, parser, depth, &division);
        if read.is_ok() || division.last_aliases.is_none() {
            return read;
        }
    }
    read_from(chunk, parser, depth, &Division::default())
}

fn read_from(
    chunk: &Chunk<'_>,
    parser: &Parser,
    depth: &Depth,
    division: &Division,
) -> Result<Module, Error> {
    let text = chunk.text();
    parallel::scope(text.len(), |jobs| {
        let awaited = Awaited::start((chunk, parser), division, &jobs);
        let context = Context { awaited: awaited.as_ref(), ..start(chunk, parser, depth) };
        let top = Place::new(text);
        let read = alias_definitions(advance(Input::of(top.map_extra(|()| &context)), 0));
        let read = read.and_then(|(ops, ())| {
            let last_aliases = division.last_aliases.filter(|&start| start > ops.at);
            let ahead = last_aliases.map(|start| LastAliases::read(ops, start)).transpose()?;
            file(top.take_from(ops.at).map_extra(|()| &context), ahead).map(drop)
        });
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

fn file(start: Span<'_>, mut ahead: Option<LastAliases>) -> Spanned<'_, ()> {
    let module = &start.extra.module;
    let body = module.borrow().body();
    let (mut groups, mut leading_aliases) = (Vec::new(), None);
    let mut input = start;
    loop {
        input = match **input.fragment() {
            [] if ahead.is_none() => break,
            [] | [b'#' | b'!', ..] => match ahead.take() {
                Some(aliases) => statement(input, |at| aliases.pass(at))?.0,
                None => statement(input, alias_definitions)?.0,
            },
            [b'{', b'-', b'#', ..] => {
                let (rest, found) = statement(input, file_metadata)?;
                groups.extend(found);
                rest
            }
            _ => {
                let defined = module.borrow().source.aliases.len();
                leading_aliases = Some(ahead.as_ref().map_or(defined, |ahead| ahead.known));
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
