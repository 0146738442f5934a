//! Recursive structs.
//!
//! A struct is stored just as it prints: in full, with a bare name wherever it reaches a struct that
//! encloses that place. So the IR has no cycles, and only this file knows that the types do.

use hashbrown::{HashMap, HashSet};

use super::LlvmType;
use super::encode::{encode, is_native};
use crate::ir::store::Id;
use crate::ir::{Module, Type};
use crate::syntax::{Error, limits};

pub(super) type StructNames = HashSet<Vec<u8>>;

/// Whether every reference in `members` that is not bound inside them is to the struct `name`.
pub(super) fn refers_only_to(name: &[u8], members: &[Type], module: &Module) -> bool {
    let (mut bound, mut referenced) = (StructNames::from([name.to_vec()]), StructNames::new());
    for ty in reachable(members, module, |id| module.nodes().facts(id).open) {
        match LlvmType::of(ty, module) {
            Some(LlvmType::Struct { name: Some(name), .. }) => _ = bound.insert(name),
            Some(LlvmType::StructReference(name)) => _ = referenced.insert(name),
            _ => {}
        }
    }
    referenced.is_subset(&bound)
}

/// The types under `roots`, looking only at the values for which `wanted` holds.
fn reachable(roots: &[Type], module: &Module, wanted: impl Fn(Id) -> bool) -> Vec<Type> {
    let mut pending: Vec<Id> = roots.iter().map(|ty| ty.0).filter(|&id| wanted(id)).collect();
    let mut seen = HashSet::new();
    while let Some(id) = pending.pop() {
        if seen.insert(id) {
            pending.extend(module.nodes().get(id).parts.iter().filter(|&&part| wanted(part)));
        }
    }
    seen.into_iter().filter(|&id| module.nodes().tag(id).is_type()).map(Type).collect()
}

/// Finishes an identified struct that was made from `kind`.
///
/// A member that came from an alias may hold this struct in full, which becomes a reference. And a
/// reference keeps its prefix if its struct turns out to hold a type that is not LLVM's.
pub(super) fn normalize(kind: &LlvmType, mut ty: Type, module: &mut Module) -> Result<Type, Error> {
    let LlvmType::Struct { name: Some(name), .. } = kind else { return Ok(ty) };
    let mut foreign = StructNames::new();
    while module.nodes().facts(ty.0).recursive {
        let known = foreign.len();
        for inner in reachable(&[ty], module, |id| module.nodes().facts(id).recursive) {
            if let Some(LlvmType::Struct { name: Some(name), .. }) = LlvmType::of(inner, module)
                && !is_native(inner, module, &foreign)
            {
                foreign.insert(name);
            }
        }
        let before = ty;
        ty = Type(
            Cut { only: Some(name), foreign: &foreign, done: HashMap::new() }
                .inside(module, ty.0, 0)?,
        );
        if ty == before && foreign.len() == known {
            break;
        }
    }
    Ok(ty)
}

/// Whether two structs of one name have the same body, however far each is unrolled.
pub(super) fn same_definition(
    first: Type,
    second: Type,
    module: &mut Module,
) -> Result<bool, Error> {
    let mut cut = Cut { only: None, foreign: &StructNames::new(), done: HashMap::new() };
    Ok(first == second || cut.inside(module, first.0, 0)? == cut.inside(module, second.0, 0)?)
}

/// Rebuilds a type with nested recursive structs cut down to their names.
struct Cut<'a> {
    /// The one struct to cut, or `None` for all.
    only: Option<&'a [u8]>,
    foreign: &'a StructNames,
    done: HashMap<Id, Id>,
}

impl Cut<'_> {
    fn inside(&mut self, module: &mut Module, id: Id, depth: usize) -> Result<Id, Error> {
        if depth >= limits::NESTING {
            return Err(limits::too_deep());
        }
        if let Some(mut kind) =
            module.nodes().tag(id).is_type().then(|| LlvmType::of(Type(id), module)).flatten()
        {
            for nested in kind.nested_mut() {
                nested.0 = self.nested(module, nested.0, depth + 1)?;
            }
            return Ok(encode(&kind, module, self.foreign)?.0);
        }
        let mut parts = module.nodes().get(id).parts.to_vec();
        for part in &mut parts {
            *part = self.nested(module, *part, depth + 1)?;
        }
        Ok(module.with_parts(id, &parts))
    }

    fn nested(&mut self, module: &mut Module, id: Id, depth: usize) -> Result<Id, Error> {
        if let Some(&done) =
            self.done.get(&id).or((!module.nodes().facts(id).recursive).then_some(&id))
        {
            return Ok(done);
        }
        let rebuilt = match module
            .nodes()
            .tag(id)
            .is_type()
            .then(|| LlvmType::of(Type(id), module))
            .flatten()
        {
            Some(LlvmType::Struct { name: Some(name), .. })
                if self.only.is_none_or(|only| only == name) =>
            {
                encode(&LlvmType::StructReference(name), module, self.foreign)?.0
            }
            _ => self.inside(module, id, depth)?,
        };
        self.done.insert(id, rebuilt);
        Ok(rebuilt)
    }
}
