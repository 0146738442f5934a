//! Reads a Triton dump, turns `dot(a, b, 0) + c` into `dot(a, b, c)`, and prints it with the names
//! that its author gave.
//!
//! ```text
//! cargo run --example accumulate < examples/linear.ttir
//! ```

use mlir_text::ir::{Builder, Op, Value};
use mlir_text::{AliasMode, Dialects, Error, Module, Printer, Text, parse, verify};

fn rewrite(dump: &str) -> Result<Text, Error> {
    let (mut module, dialects) = (parse(dump)?, Dialects::default());
    let adds: Vec<Op> = module.walk().filter(|op| op.name(&module) == "arith.addf").collect();
    let b = &mut Builder::new(&mut module);
    for add in adds {
        let (&[left, right], Some(sum)) = (add.operands(b), add.result(b, 0)) else { continue };
        let found = [(left, right), (right, left)].into_iter().find_map(|(product, addend)| {
            let dot = fresh_dot(product, b, &dialects)?;
            is_ready_at(addend, dot, add, b).then_some((dot, product, addend))
        });
        let Some((dot, product, addend)) = found else { continue };
        b.set_operand(dot, 2, addend)?;
        b.replace_uses(sum, product)?;
        b.erase_op(add)?;
    }
    verify(&module, &dialects)?;
    Printer::new().custom(true).keep_names(true).aliases(AliasMode::Keep).print(&module)
}

/// The `tt.dot` that gives `product`, if it starts from zero and has one use.
fn fresh_dot(product: Value, module: &Module, dialects: &Dialects) -> Option<Op> {
    let dot = product.defining_op(module).filter(|op| op.name(module) == "tt.dot")?;
    let start = dot.values_named(module, dialects, "c")?[0].defining_op(module)?;
    let elements = start.attribute(module, "value")?.as_elements(module)?;
    let fits = start.name(module) == "arith.constant"
        && elements.is_splat()
        && elements.floats()?.next()?.to_f64() == 0.0
        && product.uses(module).count() == 1;
    fits.then_some(dot)
}

/// Whether `dot` and `add` are in one block, and `addend` is not computed between them.
fn is_ready_at(addend: Value, dot: Op, add: Op, module: &Module) -> bool {
    let mut later = std::iter::successors(Some(dot), |op| op.next_op(module));
    later.find(|&op| op == add || Some(op) == addend.defining_op(module)) == Some(add)
}

fn main() -> miette::Result<()> {
    let dump = std::io::read_to_string(std::io::stdin()).map_err(miette::Report::msg)?;
    print!("{}", rewrite(&dump)?);
    Ok(())
}

#[test]
fn the_bias_becomes_the_accumulator_and_the_names_stay() {
    let printed = rewrite(include_str!("linear.ttir")).unwrap().to_string();
    let ops = printed.lines().skip(3).take(4).map(|line| line.split(" : ").next().unwrap().trim());
    assert_eq!(
        Vec::from_iter(ops),
        [
            "%bias = tt.load %biases",
            "%product = tt.dot %x, %weights, %bias",
            "%relu = arith.maxnumf %product, %zero",
            "tt.store %out, %relu",
        ]
    );
}

#[test]
fn a_product_that_is_shared_or_too_early_or_not_from_zero_stays() {
    let late = "%late = math.exp %bias : tensor<16x16xf32>\n    %sum = arith.addf %late";
    for (old, new) in
        [("%sum, %zero", "%sum, %product"), ("%sum = arith.addf %bias", late), ("<0.0", "<1.0")]
    {
        let dump = include_str!("linear.ttir").replace(old, new);
        assert_eq!(rewrite(&dump).unwrap(), *dump);
    }
}
