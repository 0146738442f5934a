//! The public [`verify`]. A module may have been built, with dialect values that no parser has
//! checked, so this adds a round trip to the verifier that the parser uses.

use crate::dialect::Dialects;
use crate::ir::Module;
use crate::print::Printer;
use crate::roundtrip::{RoundTrip, Side};
use crate::syntax::{Chunk, Error};

/// Checks a module against the rules of MLIR and of the given dialects.
///
/// In every dialect, a value must dominate its uses, a branch must end its block and stay in its
/// region, and a module's symbols must be distinct. A module that passes reads back as itself,
/// but that an op made by `insert` gains the default properties that it left out.
///
/// # Errors
/// At the first op that breaks a rule.
pub fn verify(module: &Module, dialects: &Dialects) -> Result<(), Error> {
    crate::verify::verify(module, dialects)?;
    let nodes = module.nodes();
    let has_new_body =
        nodes.ids().skip(module.source.parsed_values).any(|id| nodes.tag(id).is_dialect());
    // An edit may have taken a part of a recursive type out of the type that it refers to.
    let may_dangle = module.edited && nodes.ids().any(|id| nodes.facts(id).open);
    if !has_new_body && !may_dangle {
        return Ok(());
    }
    let module = &settled(module, dialects)?;
    // A body is free text, so only reading it shows whether it is well formed and canonical.
    let printed = Printer::new().dialects(dialects.clone()).plan_within_limits(module).to_text();
    let read = RoundTrip::new().dialects(dialects.clone()).read_back(
        Side::new("built", &Chunk::whole("")?, module),
        &printed,
        "printed",
    );
    let refusal = || {
        Error::new("a dialect's type or attribute does not read back as it was built").with_help(
            "its brackets and quotes must balance, and its dialect must parse it to the same body",
        )
    };
    match read {
        // Reading back goes by tokens, but to `==` the white space in a body counts.
        Ok(read) if read == *module => Ok(()),
        Ok(_) => Err(refusal()),
        Err(cause) => Err(refusal().with_related(cause)),
    }
}

/// A copy in which each op has the properties that the parser would give it.
fn settled(module: &Module, dialects: &Dialects) -> Result<Module, Error> {
    let mut copy = module.clone();
    for op in module.walk() {
        if let Some(definition) = dialects.definition_in(op.name(module), module.release()) {
            definition.settle(op, &mut copy, |constant, copy| {
                dialects.interpreter().make(constant, copy, dialects)
            })?;
        }
    }
    Ok(copy)
}
