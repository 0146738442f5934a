//! The rules of `builtin.module`.

use hashbrown::HashMap;

use super::Verifier;
use crate::dialect::{OpRules, symbol_name};
use crate::ir::{MODULE_PROPERTIES, Op};
use crate::syntax::{Error, quote};

pub(super) fn rules() -> OpRules {
    OpRules::new()
        .operands(0)
        .results(0)
        .regions(1)
        .successors(0)
        .isolated()
        .graph_regions()
        .properties(MODULE_PROPERTIES)
}

pub(super) fn verify(verifier: &Verifier<'_>, op: Op) -> Result<(), Error> {
    let module = verifier.module;
    let fault = |message: String| Err(verifier.fault(op, Error::new(message)));
    let &[body] = op.regions(module)[0].blocks(module) else {
        return fault("needs exactly one block".into());
    };
    if !body.arguments(module).is_empty() {
        return fault("cannot have block arguments".into());
    }
    if let Some((key, _)) = op.attributes(module).iter().find(|(key, _)| !key.contains(&b'.')) {
        return fault(format!(
            "can only have attributes that start with a dialect's name, not {}",
            quote(key)
        ));
    }
    let properties = op.named_properties(module);
    let is_valid = |(key, value): (&bstr::BStr, crate::ir::Attribute)| match (
        &**key,
        value.as_string(module).map(|text| &**text),
    ) {
        (b"sym_name", Some(_)) | (b"sym_visibility", Some(b"public" | b"private" | b"nested")) => {
            true
        }
        (key, value) => key == b"sym_visibility" && value.is_some() && properties.len() == 1,
    };
    if op.properties(module).is_some()
        && (properties.is_empty() || !properties.iter().all(is_valid))
    {
        return fault("can only have a string `sym_name`, and a `sym_visibility` of `public`, `private` or `nested`".into());
    }
    let mut symbols = HashMap::new();
    for (name, child) in
        body.ops(module).filter_map(|child| Some((symbol_name(child, module)?, child)))
    {
        if let Some(first) = symbols.insert(name, child) {
            let error =
                verifier.fault(child, Error::new(format!("redefines the symbol {}", quote(name))));
            return Err(verifier.also_at(error, child, Some(first), "first defined here"));
        }
    }
    Ok(())
}
