//! Affine maps and sets.

use std::cell::RefCell;

use hashbrown::HashMap;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, opt};
use nom::sequence::{delimited, preceded, terminated};

use super::context::{build, expected, fail, fail_at, span};
use super::input::{Input, Parsed};
use super::numbers::integer_as;
use super::operations::value_use;
use super::reader::ValueName;
use super::tokens::{advance, bare_id, list, peek, peek_word, t};
use crate::ir::{AffineExpr, Attribute, Constraint};
use crate::syntax::{Error, quote};

/// The dimensions and symbols of a map or set.
#[derive(Default)]
struct Inputs<'a> {
    names: HashMap<&'a [u8], (AffineExpr, usize)>,
    dimensions: u32,
    symbols: u32,
    /// In an op's subscripts, where values stand in place of declared names.
    operands: Option<RefCell<AffineOperands>>,
}

/// The values that an op's subscripts use, each a dimension or a symbol by its first mention.
#[derive(Default)]
pub(crate) struct AffineOperands {
    by_name: HashMap<(Vec<u8>, u32), Mentions>,
    /// Counts the bounds of a parallel loop. In each, a value may be the other sort of input.
    pub(crate) bound: usize,
    pub(crate) dimensions: Vec<ValueName>,
    pub(crate) symbols: Vec<ValueName>,
}

#[derive(Default)]
struct Mentions {
    /// The last bound that used the value, and whether as a symbol.
    last: Option<(usize, bool)>,
    /// Its position among the dimensions, and among the symbols.
    positions: [Option<u32>; 2],
}

/// An expression such as `%i + symbol(%n) * 2`.
pub(super) fn expression_of_values<'a>(
    input: Input<'a>,
    operands: &mut AffineOperands,
) -> Parsed<'a, AffineExpr> {
    let inputs = Inputs { operands: Some(std::mem::take(operands).into()), ..Inputs::default() };
    let parsed = affine_sum(input, &inputs, 0);
    *operands = inputs.operands.unwrap_or_default().into_inner();
    parsed
}

fn value_leaf<'a>(input: Input<'a>, operands: &mut AffineOperands) -> Parsed<'a, AffineExpr> {
    let is_symbol = peek_word(input) == b"symbol";
    let (rest, name) = match is_symbol {
        true => delimited(t!("symbol" "("), value_use, t!(")")).parse_complete(input)?,
        false => value_use(input)?,
    };
    let key = (input.text[name.span()].to_vec(), name.index);
    let mentions = operands.by_name.entry(key).or_default();
    let is_symbol = mentions.last.filter(|it| it.0 == operands.bound).map_or(is_symbol, |it| it.1);
    mentions.last = Some((operands.bound, is_symbol));
    let position = *mentions.positions[usize::from(is_symbol)].get_or_insert_with(|| {
        let list = if is_symbol { &mut operands.symbols } else { &mut operands.dimensions };
        list.push(name);
        list.len() as u32 - 1
    });
    let make = if is_symbol { AffineExpr::symbol } else { AffineExpr::dimension };
    Ok((rest, make(position)))
}

pub(super) fn affine_map(input: Input<'_>) -> Parsed<'_, Attribute> {
    let (rest, inputs) = preceded(t!("affine_map" "<"), affine_inputs).parse_complete(input)?;
    terminated(|rest| map_results(rest, &inputs), t!(">")).parse_complete(rest)
}

pub(super) fn affine_set(input: Input<'_>) -> Parsed<'_, Attribute> {
    let (rest, inputs) = preceded(t!("affine_set" "<"), affine_inputs).parse_complete(input)?;
    terminated(|rest| set_constraints(rest, &inputs), t!(">")).parse_complete(rest)
}

pub(super) fn bare_map_or_set(input: Input<'_>) -> Parsed<'_, Attribute> {
    let (rest, inputs) = affine_inputs(input)?;
    if peek(rest) == Some(b':') {
        set_constraints(rest, &inputs)
    } else {
        map_results(rest, &inputs)
    }
}

fn affine_inputs(input: Input<'_>) -> Parsed<'_, Inputs<'_>> {
    let name = |input| bare_id.map(|name| (name, Input::clone(&input).at)).parse_complete(input);
    let (rest, (dimensions, symbols)): (_, (Vec<_>, Option<Vec<_>>)) =
        (list(t!("("), name, t!(")")), opt(list(t!("["), name, t!("]")))).parse_complete(input)?;
    let symbols = symbols.unwrap_or_default();
    let mut inputs = Inputs {
        dimensions: dimensions.len() as u32,
        symbols: symbols.len() as u32,
        ..Inputs::default()
    };
    let dimensions = dimensions.into_iter().zip((0..).map(AffineExpr::dimension));
    for ((name, at), expression) in
        dimensions.chain(symbols.into_iter().zip((0..).map(AffineExpr::symbol)))
    {
        if let Some((_, first)) = inputs.names.insert(name, (expression, at)) {
            let error = Error::new(format!("{} is declared twice", quote(name)))
                .with_label(at..at + name.len(), "here");
            return Err(fail(error.with_label(first..first + name.len(), "first declared here")));
        }
    }
    Ok((rest, inputs))
}

fn map_results<'a>(input: Input<'a>, inputs: &Inputs<'a>) -> Parsed<'a, Attribute> {
    let (rest, results): (_, Vec<_>) =
        preceded(t!("->"), list(t!("("), |input| affine_sum(input, inputs, 0), t!(")")))
            .parse_complete(input)?;
    build(input, rest, |module| {
        module.affine_map_attribute(inputs.dimensions, inputs.symbols, &results)
    })
}

fn set_constraints<'a>(input: Input<'a>, inputs: &Inputs<'a>) -> Parsed<'a, Attribute> {
    let (rest, constraints): (_, Vec<_>) =
        preceded(t!(":"), list(t!("("), |input| constraint(input, inputs), t!(")")))
            .parse_complete(input)?;
    build(input, rest, |module| {
        module.affine_set_attribute(inputs.dimensions, inputs.symbols, &constraints)
    })
}

fn constraint<'a>(input: Input<'a>, inputs: &Inputs<'a>) -> Parsed<'a, Constraint> {
    let (operator, left) = affine_sum(input, inputs, 0)?;
    let Ok((rest, _)) = (alt((t!(">"), t!("<"), t!("="))), t!("=")).parse_complete(operator) else {
        return expected(operator, "`>=`, `<=` or `==`");
    };
    let (rest, right) = affine_sum(rest, inputs, 0)?;
    Ok(match peek(operator) {
        Some(b'>') => (rest, Constraint::NonNegative(left - right)),
        Some(b'<') => (rest, Constraint::NonNegative(right - left)),
        _ => (rest, Constraint::Zero(left - right)),
    })
}

fn affine_sum<'a>(start: Input<'a>, inputs: &Inputs<'a>, depth: usize) -> Parsed<'a, AffineExpr> {
    let (mut input, mut sum) = affine_product(start, inputs, depth)?;
    while let Some(operator @ (b'+' | b'-')) = peek(input) {
        if let Some(rest) = after_least_integer(input) {
            (input, sum) = checked(start, rest, sum + AffineExpr::constant(i64::MIN))?;
            continue;
        }
        let (rest, term) = affine_product(advance(input, 1), inputs, depth)?;
        (input, sum) =
            checked(start, rest, if operator == b'+' { sum + term } else { sum - term })?;
    }
    Ok((input, sum))
}

/// MLIR 24 adds the least integer by subtracting one that is past the greatest.
fn after_least_integer(input: Input<'_>) -> Option<Input<'_>> {
    const MAGNITUDE: &[u8] = b"9223372036854775808";
    let digits = Some(advance(input, 1)).filter(|_| peek(input) == Some(b'-'))?;
    let is_whole = !digits.rest().strip_prefix(MAGNITUDE)?.first().is_some_and(u8::is_ascii_digit);
    is_whole.then(|| advance(digits, MAGNITUDE.len()))
}

fn affine_product<'a>(
    start: Input<'a>,
    inputs: &Inputs<'a>,
    depth: usize,
) -> Parsed<'a, AffineExpr> {
    let (mut input, mut product) = affine_operand(start, inputs, depth)?;
    loop {
        let word = peek_word(input);
        let combine: fn(AffineExpr, AffineExpr) -> AffineExpr = match word {
            b"floordiv" => AffineExpr::floor_div,
            b"ceildiv" => AffineExpr::ceil_div,
            b"mod" => AffineExpr::modulo,
            _ if peek(input) == Some(b'*') => std::ops::Mul::mul,
            _ => return Ok((input, product)),
        };
        let (rest, operand) = affine_operand(advance(input, word.len().max(1)), inputs, depth)?;
        (input, product) = checked(start, rest, combine(product, operand))?;
    }
}

fn affine_operand<'a>(
    start: Input<'a>,
    inputs: &Inputs<'a>,
    depth: usize,
) -> Parsed<'a, AffineExpr> {
    let (mut input, mut negations) = (start, 0);
    while peek(input) == Some(b'-') {
        (input, negations) = (advance(input, 1), negations + 1);
    }
    let (rest, operand) = match peek(input) {
        Some(b'(') => {
            input.context.depth.check(depth).map_err(|error| fail_at(input, input, error))?;
            let (rest, sum) = affine_sum(advance(input, 1), inputs, depth + 1)?;
            (t!(")")(rest)?.0, sum)
        }
        _ => affine_leaf(input, inputs)?,
    };
    checked(start, rest, (0..negations).fold(operand, |operand, _| -operand))
}

fn affine_leaf<'a>(input: Input<'a>, inputs: &Inputs<'a>) -> Parsed<'a, AffineExpr> {
    if peek(input).is_some_and(|first| first.is_ascii_digit()) {
        return cut(integer_as).map(AffineExpr::constant).parse_complete(input);
    }
    if let Some(operands) = &inputs.operands {
        return value_leaf(input, &mut operands.borrow_mut());
    }
    let Ok((rest, name)) = bare_id(input) else { return expected(input, "an affine expression") };
    match inputs.names.get(name) {
        Some((expression, _)) => Ok((rest, expression.clone())),
        None => Err(fail(
            Error::new(format!("{} is not a dimension or symbol of this map or set", quote(name)))
                .or_at(span(input, rest)),
        )),
    }
}

fn checked<'a>(
    start: Input<'a>,
    rest: Input<'a>,
    expression: AffineExpr,
) -> Parsed<'a, AffineExpr> {
    expression.check().map(|()| (rest, expression)).map_err(|error| fail_at(start, rest, error))
}
