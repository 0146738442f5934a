//! The `toy` dialect: its types, a builder for each op, and the ops' syntax and rules.

// A dialect offers more than its front end uses: `toy.alloc`, `toy.cast` and arrays are for passes.
#![cfg_attr(not(test), allow(dead_code))]

pub mod ops;
mod syntax;
pub mod types;
mod verify;

use mlir_text::dialect::{Dialect, OpRules, Reader, Symbols, Writer};
use mlir_text::ir::{Op, OpSpec, Type};
use mlir_text::{Error, Module};

pub struct Toy;

impl Dialect for Toy {
    fn namespace(&self) -> &str {
        "toy"
    }

    // The parser calls this for `!toy...`, just past the word that starts the body.
    fn parse_type(&self, mnemonic: &str, reader: &mut Reader<'_>) -> Result<Option<Type>, Error> {
        types::parse(mnemonic, reader).map(Some)
    }

    fn parse_op(&self, name: &str, reader: &mut Reader<'_>) -> Result<Option<OpSpec>, Error> {
        syntax::parse(name, reader)
    }

    fn print_op(&self, name: &str, op: Op, writer: &mut Writer<'_>) -> bool {
        syntax::print(name, op, writer).is_some()
    }

    // Counts and terminators are declared, and the verifier checks them before `verify_op`.
    fn op_rules(&self, name: &str) -> Option<OpRules> {
        let rules = OpRules::new().regions(0).successors(0);
        Some(match name {
            "constant" | "struct_constant" | "alloc" => rules.operands(0).results(1),
            "transpose" | "reshape" | "cast" | "struct_access" => rules.operands(1).results(1),
            "add" | "mul" => rules.operands(2).results(1),
            "generic_call" => rules.results(1),
            "print" => rules.operands(1).results(0),
            "return" => rules.operand_range(0..=1).results(0).terminator(),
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
            "add" => verify::add(op, module),
            "alloc" => verify::alloc(op, module),
            "cast" => verify::cast(op, module),
            "constant" => verify::constant(op, module),
            "generic_call" => verify::generic_call(op, module, symbols),
            "mul" => verify::mul(op, module),
            "print" => verify::print(op, module),
            "reshape" => verify::reshape(op, module),
            "return" => verify::ret(op, module),
            "struct_access" => verify::struct_access(op, module),
            "struct_constant" => verify::struct_constant(op, module),
            "transpose" => verify::transpose(op, module),
            _ => Err(Error::new("is not an op of Toy")),
        }
    }
}
