//! The top level of a chunk.

use super::aliases::alias_definition;
use super::context::{Context, Input, Parsed, report};
use super::depth::Depth;
use super::operations::operation;
use super::resources::{self, file_metadata};
use super::tokens::{advance, peek};
use crate::dialect::Dialects;
use crate::ir::{MODULE_OP, Module};
use crate::syntax::{Chunk, Error, limits};

pub(super) fn read(chunk: &Chunk<'_>, dialects: &Dialects, depth: &Depth) -> Result<Module, Error> {
    let context = Context::new(chunk, dialects, depth);
    let text = context.text;
    context.scopes.borrow_mut().enter_region();
    file(advance(Input::new_extra(text, &context), 0)).map_err(|failed| report(text, failed))?;

    let (mut module, mut scopes) = (context.module.into_inner(), context.scopes.into_inner());
    scopes.exit_region(text)?;
    scopes.resolve_pending(text, &mut module)?;
    context.aliases.into_inner().resolve_waiting(text, &mut module)?;
    if !adopt_lone_module(&mut module) && scopes.deepest == limits::NESTING {
        return Err(limits::too_deep().or_at(0..0));
    }
    module.source.length = text.len();
    module.source.parsed_values = module.nodes().len();
    module.edited = false;
    Ok(module)
}

fn file(mut input: Input<'_>) -> Parsed<'_, ()> {
    let module = &input.extra.module;
    let body = module.borrow().body();
    let (mut groups, mut leading_aliases) = (Vec::new(), None);
    while let Some(first) = peek(input) {
        input = if matches!(first, b'#' | b'!') {
            alias_definition(input)?.0
        } else if input.fragment().starts_with(b"{-#") {
            let (rest, found) = file_metadata(input)?;
            groups.extend(found);
            rest
        } else {
            leading_aliases = Some(module.borrow().source.aliases.len());
            operation(input, body)?.0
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
