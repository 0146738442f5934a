//! The rules for types that some projects relax, and that the parser therefore leaves to us.

use crate::ir::store::{Id, Tag};
use crate::ir::{DialectValue, Module, Type, walk};
use crate::syntax::Error;

/// MLIR allows no LLVM type as the element of a memref.
pub(super) fn verify(module: &Module) -> Result<(), Error> {
    let nodes = module.nodes();
    let is_refused = |id: &Id| {
        let element = || nodes.get(*id).element();
        matches!(nodes.tag(*id), Tag::MemRefType | Tag::UnrankedMemRefType)
            && nodes.tag(element()) == Tag::DialectType
            && DialectValue::new(nodes, element()).namespace() == "llvm"
    };
    if !nodes.ids().any(|id| is_refused(&id)) {
        return Ok(());
    }
    // Parts come before the whole, so one pass finds what each value holds.
    let mut held: Vec<Option<Id>> = Vec::with_capacity(nodes.len());
    for id in nodes.ids() {
        let inner = nodes.get(id).parts.iter().find_map(|part| held[part.index()]);
        held.push(Some(id).filter(is_refused).or(inner));
    }
    for op in module.walk() {
        let mut found = None;
        let mut visit = |id: Id, _| found = found.or(held[id.index()]);
        walk::visit_signature(module, op, &mut |_| true, &mut visit);
        for &block in op.regions(module).iter().flat_map(|region| region.blocks(module)) {
            walk::visit_arguments(module, block, false, &mut visit);
        }
        if let Some(memref) = found {
            let element = Type(nodes.get(memref).element()).display(module);
            let error = Error::new(format!("`{element}` cannot be the element type of a memref"));
            return Err(op.blame(
                module,
                error.with_help("if your project allows it, pass `--no-verify`"),
                "this op",
            ));
        }
    }
    Ok(())
}
