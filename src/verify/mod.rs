//! The verifier: the rules that hold in every dialect, and each dialect's own.

pub(crate) mod built;
mod dominance;
mod module_op;
mod structure;
mod types;
mod uses;

use crate::dialect::{Dialect, Dialects, OpRules, Symbols};
use crate::ir::walk::{Event, Walk};
use crate::ir::{MODULE_OP, Module, Op};
use crate::syntax::{Error, limits, quote};

/// What is known of the ops that share a name.
struct OpKnowledge<'a> {
    dialect: Option<(&'a dyn Dialect, &'a str)>,
    rules: Option<OpRules>,
    is_module: bool,
}

struct Verifier<'a> {
    module: &'a Module,
    kinds: Vec<OpKnowledge<'a>>,
}

pub(crate) fn verify(module: &Module, dialects: &Dialects) -> Result<(), Error> {
    let kind = |name| {
        let is_module = name == MODULE_OP.as_bytes();
        let rules = if is_module { Some(module_op::rules()) } else { dialects.op_rules(name) };
        OpKnowledge { dialect: dialects.of_op(name), rules, is_module }
    };
    let verifier =
        Verifier { module, kinds: module.op_names.iter().map(|name| kind(&**name)).collect() };
    let symbols = Symbols::new(module, dialects);
    let mut uses = uses::Uses::new(&verifier);
    for event in Walk::new(module, module.root) {
        match event {
            Event::EnterOp(op) => {
                structure::op(&verifier, op).map_err(|problem| verifier.fault(op, problem))?;
                uses.enter_op(op)?;
            }
            Event::EnterRegion(region) => {
                structure::region(&verifier, region)?;
                if uses.enter_region(region) > limits::NESTING {
                    return Err(region.parent_op(module).unwrap_or(module.root).blame(
                        module,
                        limits::too_deep(),
                        "here",
                    ));
                }
            }
            Event::EnterBlock(_) => {}
            Event::ExitRegion(region) => uses.exit_region(region),
            Event::ExitOp(op) => {
                uses.exit_op(op);
                let kind = verifier.kind(op);
                if kind.is_module {
                    module_op::verify(&verifier, op)?;
                }
                if let Some((dialect, name)) = kind.dialect {
                    dialect
                        .verify_op(name, op, module, &symbols)
                        .map_err(|error| verifier.fault(op, error))?;
                }
            }
        }
    }
    types::verify(module)
}

impl Verifier<'_> {
    #[inline]
    fn kind(&self, op: Op) -> &OpKnowledge<'_> {
        &self.kinds[op.data(self.module).name.0 as usize]
    }

    /// Puts the op's name before the message, and points at the op.
    #[cold]
    fn fault(&self, op: Op, error: Error) -> Error {
        op.blame(self.module, error.about(&quote(op.name(self.module))), "this op")
    }

    /// Adds a second place, if both ops were parsed.
    fn also_at(&self, error: Error, first: Op, other: Option<Op>, label: &str) -> Error {
        match first
            .data(self.module)
            .place
            .and(other)
            .and_then(|other| other.data(self.module).place)
        {
            Some(place) => error.with_label(place.span(), label),
            None => error,
        }
    }
}
