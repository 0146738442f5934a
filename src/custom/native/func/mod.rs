//! The rules of the `func` dialect. Its syntax is in `func.dialects`.

mod build;
mod verify;

use crate::dialect::{Dialect, OpRules, Symbols};
use crate::ir::{Module, Op};
use crate::syntax::Error;

pub(super) struct Func;

impl Dialect for Func {
    fn namespace(&self) -> &str {
        "func"
    }

    fn op_rules(&self, name: &str) -> Option<OpRules> {
        let rules = OpRules::new().regions(0).successors(0);
        Some(match name {
            "func" => {
                let properties = &[
                    "arg_attrs",
                    "function_type",
                    "no_inline",
                    "res_attrs",
                    "sym_name",
                    "sym_visibility",
                ];
                rules.operands(0).results(0).regions(1).isolated().properties(properties)
            }
            "return" => rules.results(0).terminator(),
            "call" => rules.properties(&["arg_attrs", "callee", "no_inline", "res_attrs"]),
            "call_indirect" => {
                rules.operand_range(1..=usize::MAX).properties(&["arg_attrs", "res_attrs"])
            }
            "constant" => rules.operands(0).results(1).properties(&["value"]),
            _ => return None,
        })
    }

    fn verify_op(
        &self,
        name: &str,
        op: Op,
        module: &Module,
        symbols: &Symbols<'_>,
    ) -> Result<(), Error> {
        match name {
            "func" => verify::function(op, module),
            "return" => verify::return_op(op, module),
            "call" => verify::call(op, module, symbols),
            "call_indirect" => verify::call_indirect(op, module),
            "constant" => verify::constant(op, module, symbols),
            _ => Ok(()),
        }
    }
}
