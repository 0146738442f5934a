//! Finding the op that a symbol names.

use std::cell::RefCell;
use std::fmt;

use bstr::BStr;
use hashbrown::HashMap;

use super::{Dialects, OpRole};
use crate::ir::{MODULE_OP, Module, Op, Region};

/// Finds the op that a symbol names. It indexes each scope once, so keep it for many look-ups.
pub struct Symbols<'m> {
    pub(super) module: &'m Module,
    dialects: &'m Dialects,
    scopes: RefCell<HashMap<Region, SymbolScope<'m>>>,
}

struct SymbolScope<'m> {
    ops: HashMap<&'m [u8], Op>,
    /// Whether it is a symbol table, so that no search goes past it.
    is_closed: bool,
}

impl<'m> Symbols<'m> {
    /// The symbols of a module. `dialects` tells which ops are known, and so hold none.
    pub fn new(module: &'m Module, dialects: &'m Dialects) -> Self {
        Self { module, dialects, scopes: RefCell::default() }
    }

    /// The op whose `sym_name` is `name`, as seen from the op `user`.
    ///
    /// The search goes outwards to the nearest symbol table, such as a module. On the way it looks
    /// inside every op that no dialect knows, since any of them may hold symbols.
    pub fn lookup(&self, user: Op, name: impl AsRef<[u8]>) -> Option<Op> {
        let module = self.module;
        let mut scopes = self.scopes.borrow_mut();
        let mut inner = user;
        loop {
            let region = inner.parent_block(module)?.parent_region(module)?;
            inner = region.parent_op(module)?;
            let scope = scopes.entry(region).or_insert_with(|| self.scope(inner, region));
            let found = scope.ops.get(name.as_ref());
            if found.is_some() || scope.is_closed {
                return found.copied();
            }
        }
    }

    /// The symbol of this name directly in `outer`, as `@outer::@name` names it.
    pub(super) fn inside(&self, outer: Op, name: &[u8]) -> Option<Op> {
        let mut scopes = self.scopes.borrow_mut();
        let mut regions = outer.regions(self.module).iter();
        regions.find_map(|&region| {
            scopes.entry(region).or_insert_with(|| self.scope(outer, region)).ops.get(name).copied()
        })
    }

    fn scope(&self, parent: Op, region: Region) -> SymbolScope<'m> {
        let (module, name) = (self.module, parent.name(self.module));
        let is_closed = name == MODULE_OP || self.dialects.roles(name).has(OpRole::SymbolTable);
        if !is_closed && self.dialects.holds_no_symbols(name) {
            return SymbolScope { ops: HashMap::new(), is_closed };
        }
        let ops = region.blocks(module).iter().flat_map(|block| block.ops(module));
        let ops = ops.filter_map(|op| Some((&**symbol_name(op, module)?, op))).collect();
        SymbolScope { ops, is_closed }
    }
}

impl fmt::Debug for Symbols<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Symbols").finish_non_exhaustive()
    }
}

pub(crate) fn symbol_name(op: Op, module: &Module) -> Option<&BStr> {
    op.attribute(module, "sym_name")?.as_string(module)
}
