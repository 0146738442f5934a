//! Building ops by name, and reading their parts by name.

use mlir_text::ir::{Builder, OpSpec};
use mlir_text::{Dialects, Module, Parser};

use super::{Outcome, assert_is, op, refusal};

#[test]
fn a_definition_supplies_types_defaults_and_sizes() -> Outcome {
    let (mut module, dialects) = (Module::new(), &Dialects::default());
    let b = &mut Builder::new(&mut module);
    let (index, buffer) = (b.index_type(), Parser::new().parse_type(b, "memref<?xf32>")?);
    b.build_function("f", &[index], |b, arguments| {
        let size = arguments[0];
        let allocation = OpSpec::new("memref.alloc").operand_group("dynamicSizes", [size]);
        let memory = allocation.results([buffer]).build_value(b, dialects)?;
        let start = OpSpec::new("memref.load").operands([memory, size]).build_value(b, dialects)?;
        let body = b.build_region(&[index, start.ty(b)], |b, arguments| {
            let sum =
                OpSpec::new("arith.addf").operands([arguments[1]; 2]).build_value(b, dialects)?;
            OpSpec::new("scf.yield").operands([sum]).build(b, dialects).map(drop)
        })?;
        let each = OpSpec::new("scf.for").operands([size, size, size, start]).regions([body]);
        Ok(vec![each.build_value(b, dialects)?])
    })?;
    assert_is(
        &module,
        "func.func @f(%n: index) -> f32 {
           %m = memref.alloc(%n) : memref<?xf32>
           %start = memref.load %m[%n] : memref<?xf32>
           %end = scf.for %i = %n to %n step %n iter_args(%x = %start) -> f32 {
             %sum = arith.addf %x, %x : f32
             scf.yield %sum : f32
           }
           return %end : f32
         }",
    );
    let load = op(&module, "memref.load");
    assert_eq!(
        load.values_named(&module, dialects, "indices").unwrap(),
        load.operands(&module)[1..]
    );
    assert_eq!(load.values_named(&module, dialects, "nothing"), None);
    Ok(())
}

#[test]
fn an_op_that_does_not_fit_its_definition_is_refused() -> Outcome {
    let (mut module, dialects) = (Module::new(), &Dialects::default());
    let b = &mut Builder::new(&mut module);
    let one = OpSpec::new("arith.constant").property("value", b.float_attribute(1f32));
    let x = one.build_value(b, dialects)?;
    for (spec, message) in [
        (OpSpec::new("my.op"), "`my.op` has no definition"),
        (OpSpec::new("arith.addf").operands([x]), "`arith.addf` cannot have 1 operands"),
        (OpSpec::new("arith.cmpf").operands([x, x]), "`arith.cmpf` needs the property `predicate`"),
        (OpSpec::new("arith.extf").operands([x]), "`arith.extf` needs the type of `out`"),
        (
            OpSpec::new("arith.negf").operand_group("lhs", [x]),
            "`arith.negf` has no operands named `lhs`",
        ),
        (
            OpSpec::new("memref.alloc").operands([x]),
            "`memref.alloc` has several groups of operands that vary in size",
        ),
    ] {
        assert_eq!(refusal(spec.build(b, dialects)), message);
    }
    assert_is(&module, "%x = arith.constant 1.0 : f32");
    Ok(())
}
