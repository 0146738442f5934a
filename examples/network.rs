//! Builds a classifier with two layers in StableHLO, and prints it as JAX would.
//!
//! ```text
//! cargo run --example network > network.mlir
//! ```
//!
//! Each op is built by name, and its definition supplies the result type where there is only one
//! choice. `docs/jax.md` shows how to run the output.

use mlir_text::ir::{Attribute, Builder, FloatKind, OpSpec, Type, Value};
use mlir_text::{Dialects, Error, Module, Parser, Printer, Text, verify};

type Result<T> = std::result::Result<T, Error>;

const BATCH: u64 = 2;
const WIDTHS: [u64; 3] = [4, 8, 3];

/// `main(x, w1, b1, w2, b2) = softmax(relu(x @ w1 + b1) @ w2 + b2)`
fn network() -> Result<Text> {
    let mut module = Module::new();
    let b = &mut Builder::new(&mut module);
    let [input, hidden, output] = WIDTHS;
    let shapes: [&[u64]; 5] =
        [&[BATCH, input], &[input, hidden], &[hidden], &[hidden, output], &[output]];
    let types = shapes.iter().map(|shape| tensor(b, shape)).collect::<Result<Vec<_>>>()?;
    b.build_function("main", &types, |b, arguments| {
        let hidden = linear(b, arguments[0], arguments[1], arguments[2])?;
        let hidden = relu(b, hidden)?;
        let logits = linear(b, hidden, arguments[3], arguments[4])?;
        Ok(vec![softmax(b, logits)?])
    })?;
    verify(&module, &Dialects::default())?;
    Printer::new().custom(true).print(&module)
}

fn linear(b: &mut Builder<'_>, x: Value, weights: Value, bias: Value) -> Result<Value> {
    let rows_by_columns =
        "#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>";
    let product = op("dot_general", [x, weights])
        .property("dot_dimension_numbers", Parser::new().parse_attribute(b, rows_by_columns)?)
        .build_value(b, &Dialects::default())?;
    let bias = broadcast(b, bias, &[1], product)?;
    op("add", [product, bias]).build_value(b, &Dialects::default())
}

fn relu(b: &mut Builder<'_>, x: Value) -> Result<Value> {
    let zeros = constant(b, 0.0, x.ty(b))?;
    op("maximum", [x, zeros]).build_value(b, &Dialects::default())
}

fn softmax(b: &mut Builder<'_>, x: Value) -> Result<Value> {
    let dialects = &Dialects::default();
    let largest = fold_rows(b, x, "maximum", f64::NEG_INFINITY)?;
    let shifted = op("subtract", [x, largest]).build_value(b, dialects)?;
    let powers = op("exponential", [shifted]).build_value(b, dialects)?;
    let total = fold_rows(b, powers, "add", 0.0)?;
    op("divide", [powers, total]).build_value(b, dialects)
}

/// Folds each row with a binary op, and repeats the result along that row.
fn fold_rows(b: &mut Builder<'_>, x: Value, name: &str, start: f64) -> Result<Value> {
    let (dialects, scalar) = (&Dialects::default(), tensor(b, &[])?);
    let body = b.build_region(&[scalar; 2], |b, pair| {
        let folded = op(name, [pair[0], pair[1]]).build_value(b, dialects)?;
        op("return", [folded]).build(b, dialects).map(drop)
    })?;
    let rows = op("reduce", [x, constant(b, start, scalar)?])
        .property("dimensions", dimensions(b, &[1])?)
        .regions([body])
        .build_value(b, dialects)?;
    broadcast(b, rows, &[0], x)
}

/// Repeats `x` to the shape of `like`, among whose dimensions its own are `along`.
fn broadcast(b: &mut Builder<'_>, x: Value, along: &[i64], like: Value) -> Result<Value> {
    op("broadcast_in_dim", [x])
        .property("broadcast_dimensions", dimensions(b, along)?)
        .results([like.ty(b)])
        .build_value(b, &Dialects::default())
}

fn constant(b: &mut Builder<'_>, value: f64, ty: Type) -> Result<Value> {
    op("constant", [])
        .property("value", b.dense_floats_attribute(ty, [value])?)
        .build_value(b, &Dialects::default())
}

fn op(name: &str, operands: impl IntoIterator<Item = Value>) -> OpSpec {
    OpSpec::new(format!("stablehlo.{name}")).operands(operands)
}

fn tensor(module: &mut Module, shape: &[u64]) -> Result<Type> {
    let f32 = module.float_type(FloatKind::F32);
    module.tensor_type(&Vec::from_iter(shape.iter().copied().map(Some)), f32, None)
}

fn dimensions(module: &mut Module, numbers: &[i64]) -> Result<Attribute> {
    let i64 = module.integer_type(64)?;
    module.integer_array_attribute(i64, numbers.iter().copied())
}

fn main() -> Result<()> {
    network().map(|text| print!("{text}"))
}

/// JAX runs that text with the right numbers, and prints it back unchanged.
#[test]
fn the_network_is_the_one_that_jax_ran() {
    assert_eq!(network().unwrap(), include_str!("network.mlir"));
}
