//! Affine expressions, maps and sets.

mod simplify;
mod spelling;

use std::sync::Arc;

use super::store::Node;
use crate::syntax::{Error, limits};

/// An expression over dimensions and symbols.
///
/// Combine them with `+`, `-`, `*` and the methods here. They simplify as they are built, by MLIR's
/// rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AffineExpr(Arc<Expr>);

#[derive(Debug, PartialEq, Eq)]
struct Expr {
    /// Bounds recursion: a term of a sum counts 1, and any other operand `OPERAND_HEIGHT`.
    height: usize,
    size: usize,
    /// Whether it is free of dimensions.
    symbolic: bool,
    /// The largest number known to divide it.
    divisor: u64,
    kind: AffineExprKind,
}

const OPERAND_HEIGHT: usize = limits::AFFINE_TERMS / limits::NESTING;
const MOST_NODES: usize = limits::AFFINE_TERMS * limits::AFFINE_TERMS;

/// What an [`AffineExpr`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AffineExprKind {
    /// `d0`
    Dimension(u32),
    /// `s0`
    Symbol(u32),
    /// `7`
    Constant(i64),
    /// Two expressions combined. `a - b` is `a + b * -1`.
    Binary(AffineOperator, AffineExpr, AffineExpr),
    /// Not affine, as `d0 * d1` is not. No map or set accepts it.
    NotAffine,
    /// Past the limit on size. No map or set accepts it.
    TooLarge,
}

/// How two affine expressions are combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AffineOperator {
    /// `+`
    Add,
    /// `*`
    Mul,
    /// `floordiv`
    FloorDiv,
    /// `ceildiv`
    CeilDiv,
    /// `mod`
    Mod,
}

/// The value of an `affine_map` attribute.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AffineMap {
    /// The number of dimensions.
    pub dimensions: u32,
    /// The number of symbols.
    pub symbols: u32,
    /// The expressions after the arrow.
    pub results: Vec<AffineExpr>,
}

/// The value of an `affine_set` attribute.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AffineSet {
    /// The number of dimensions.
    pub dimensions: u32,
    /// The number of symbols.
    pub symbols: u32,
    /// What holds for every point in the set.
    pub constraints: Vec<Constraint>,
}

/// One condition of an [`AffineSet`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Constraint {
    /// `expression >= 0`
    NonNegative(AffineExpr),
    /// `expression == 0`
    Zero(AffineExpr),
}

impl AffineExpr {
    /// The dimension at this position.
    pub fn dimension(position: u32) -> Self {
        Self::leaf(AffineExprKind::Dimension(position))
    }

    /// The symbol at this position.
    pub fn symbol(position: u32) -> Self {
        Self::leaf(AffineExprKind::Symbol(position))
    }

    /// A number.
    pub fn constant(value: i64) -> Self {
        Self::leaf(AffineExprKind::Constant(value))
    }

    /// `self floordiv divisor`
    #[must_use]
    pub fn floor_div(self, divisor: impl Into<Self>) -> Self {
        simplify::combine(AffineOperator::FloorDiv, &self, &divisor.into())
    }

    /// `self ceildiv divisor`
    #[must_use]
    pub fn ceil_div(self, divisor: impl Into<Self>) -> Self {
        simplify::combine(AffineOperator::CeilDiv, &self, &divisor.into())
    }

    /// `self mod modulus`
    #[must_use]
    pub fn modulo(self, modulus: impl Into<Self>) -> Self {
        simplify::combine(AffineOperator::Mod, &self, &modulus.into())
    }

    /// What it is, with its operands.
    pub fn kind(&self) -> &AffineExprKind {
        &self.0.kind
    }

    fn leaf(kind: AffineExprKind) -> Self {
        let divisor =
            if let AffineExprKind::Constant(value) = kind { value.unsigned_abs() } else { 1 };
        let symbolic = !matches!(kind, AffineExprKind::Dimension(_));
        // A negative constant may print as a sum in parentheses.
        Self(Arc::new(Expr { height: OPERAND_HEIGHT, size: 1, symbolic, divisor, kind }))
    }

    /// Combines two expressions without simplifying.
    fn binary(operator: AffineOperator, left: &Self, right: &Self) -> Self {
        let step = if operator == AffineOperator::Add { 1 } else { OPERAND_HEIGHT };
        let (height, size) =
            (left.0.height.max(right.0.height) + step, left.0.size + right.0.size + 1);
        if height >= limits::AFFINE_TERMS + OPERAND_HEIGHT || size > MOST_NODES {
            return Self::leaf(AffineExprKind::TooLarge);
        }
        let (symbolic, divisor) =
            (left.0.symbolic && right.0.symbolic, simplify::known_divisor(operator, left, right));
        let kind = AffineExprKind::Binary(operator, left.clone(), right.clone());
        Self(Arc::new(Expr { height, size, symbolic, divisor, kind }))
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        match self.kind() {
            AffineExprKind::NotAffine => Err(Error::new("expression is not affine")
                .with_help("one side of `*`, and the right side of `floordiv`, `ceildiv` and `mod`, must hold no dimension")),
            AffineExprKind::TooLarge => Err(limits::exceeded(format!(
                "affine expression is past the limit of {} terms or {} levels",
                limits::AFFINE_TERMS,
                limits::NESTING
            ))),
            _ => Ok(()),
        }
    }

    /// Appends its postfix form: a code for each node, and a number after each leaf's.
    fn encode(&self, [dimensions, symbols]: [u32; 2], words: &mut Vec<i64>) -> Result<(), Error> {
        match *self.kind() {
            AffineExprKind::Dimension(position) if position < dimensions => {
                words.extend([DIMENSION, position.into()])
            }
            AffineExprKind::Symbol(position) if position < symbols => {
                words.extend([SYMBOL, position.into()])
            }
            AffineExprKind::Constant(value) => words.extend([CONSTANT, value]),
            AffineExprKind::Binary(operator, ref left, ref right) => {
                left.encode([dimensions, symbols], words)?;
                right.encode([dimensions, symbols], words)?;
                words.push(operator as i64);
            }
            _ => {
                return self.check().and(Err(Error::new(
                    "expression uses a dimension or symbol that is not declared",
                )));
            }
        }
        Ok(())
    }
}

const DIMENSION: i64 = -1;
const SYMBOL: i64 = -2;
const CONSTANT: i64 = -3;

/// The words of a map or set, with each expression in the form that reads back as itself.
pub(crate) fn encode<'e>(
    counts: [u32; 2],
    expressions: impl Iterator<Item = &'e AffineExpr>,
) -> Result<Vec<i64>, Error> {
    let mut words = counts.map(i64::from).to_vec();
    for expression in expressions {
        spelling::settled(expression).encode(counts, &mut words)?;
    }
    Ok(words)
}

fn decode(words: &[i64]) -> Vec<AffineExpr> {
    use AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
    let mut stack: Vec<AffineExpr> = Vec::new();
    let mut words = words.iter().copied();
    while let Some(code) = words.next() {
        let expression = match code {
            DIMENSION => words.next().map(|position| AffineExpr::dimension(position as u32)),
            SYMBOL => words.next().map(|position| AffineExpr::symbol(position as u32)),
            CONSTANT => words.next().map(AffineExpr::constant),
            _ => {
                let operator = [Add, Mul, FloorDiv, CeilDiv, Mod][code as usize];
                stack
                    .pop()
                    .zip(stack.pop())
                    .map(|(right, left)| AffineExpr::binary(operator, &left, &right))
            }
        };
        stack.extend(expression);
    }
    stack
}

impl AffineMap {
    pub(crate) fn of(node: Node<'_>) -> Self {
        Self {
            dimensions: node.words[0] as u32,
            symbols: node.words[1] as u32,
            results: decode(&node.words[2..]),
        }
    }

    /// Whether the results are the dimensions, in order.
    pub fn is_identity(&self) -> bool {
        self.results.len() == self.dimensions as usize
            && (0..)
                .zip(&self.results)
                .all(|(position, result)| *result.kind() == AffineExprKind::Dimension(position))
    }
}

impl AffineSet {
    pub(crate) fn of(node: Node<'_>) -> Self {
        let AffineMap { dimensions, symbols, results } = AffineMap::of(node);
        let constraint = |(expression, &equality)| match equality {
            0 => Constraint::NonNegative(expression),
            _ => Constraint::Zero(expression),
        };
        Self {
            dimensions,
            symbols,
            constraints: results.into_iter().zip(node.bytes).map(constraint).collect(),
        }
    }
}

impl From<i64> for AffineExpr {
    fn from(value: i64) -> Self {
        Self::constant(value)
    }
}

impl<T: Into<Self>> std::ops::Add<T> for AffineExpr {
    type Output = Self;

    fn add(self, other: T) -> Self {
        simplify::combine(AffineOperator::Add, &self, &other.into())
    }
}

impl<T: Into<Self>> std::ops::Sub<T> for AffineExpr {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        self + -other.into()
    }
}

impl<T: Into<Self>> std::ops::Mul<T> for AffineExpr {
    type Output = Self;

    fn mul(self, other: T) -> Self {
        simplify::combine(AffineOperator::Mul, &self, &other.into())
    }
}

impl std::ops::Neg for AffineExpr {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}
