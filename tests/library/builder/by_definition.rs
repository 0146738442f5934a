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

#[test]
fn stablehlo_results_follow_from_their_dimensions() -> Outcome {
    let dialects = &Dialects::default();
    let mut module = mlir_text::parse(
        r#"%0:3 = "my.inputs"() : () -> (tensor<2x5x7xf16>, tensor<2x?x7xf16>, tensor<f32>)"#,
    )?;
    let inputs: Vec<_> = op(&module, "my.inputs").results(&module).collect();
    let (x, unknown, zero, b) = (inputs[0], inputs[1], inputs[2], &mut Builder::new(&mut module));
    let slice = "start_indices = array<i64: 0, 1, 2>, limit_indices = array<i64: 2, 1, 7>, \
                 strides = array<i64: 1, 1, 2>";
    let dot = "dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [2], \
               rhs_batching_dimensions = [2], lhs_contracting_dimensions = [0], \
               rhs_contracting_dimensions = [0]>";
    for (name, operands, properties, expected) in [
        ("transpose", &[x][..], "permutation = array<i64: 2, 0, 1>", Some("tensor<7x2x5xf16>")),
        ("transpose", &[x], "permutation = array<i64: 3, 0, 1>", None),
        ("slice", &[x], slice, Some("tensor<2x0x3xf16>")),
        ("concatenate", &[x, x, x], "dimension = 1", Some("tensor<2x15x7xf16>")),
        ("concatenate", &[x, unknown], "dimension = 1", Some("tensor<2x?x7xf16>")),
        ("concatenate", &[x, zero], "dimension = 1", None),
        ("reduce", &[x, zero], "dimensions = array<i64: 0, 2>", Some("tensor<5xf32>")),
        ("dot_general", &[x, unknown], dot, Some("tensor<7x5x?xf16>")),
    ] {
        let properties = Parser::new().parse_attribute(b, format!("{{{properties}}}"))?;
        let properties = properties.as_dictionary(b).unwrap().iter();
        let spec = OpSpec::new(format!("stablehlo.{name}")).properties(properties);
        let result = spec.operands(operands.iter().copied()).build_value(b, dialects);
        let ty = result.ok().map(|value| value.ty(b).display(b).to_string());
        assert_eq!(ty.as_deref(), expected, "{name}");
    }
    Ok(())
}
