//! MLIR's local simplifications, tried in its order. A rule whose constants would overflow is
//! skipped, so that none changes a value.

use super::AffineExpr as Expr;
use super::AffineExprKind::{Binary, Constant, Dimension, NotAffine, Symbol, TooLarge};
use super::AffineOperator::{self, Add, CeilDiv, FloorDiv, Mod, Mul};

pub(super) fn combine(operator: AffineOperator, left: &Expr, right: &Expr) -> Expr {
    if let Some(invalid) =
        [left, right].into_iter().find(|side| matches!(side.kind(), NotAffine | TooLarge))
    {
        return invalid.clone();
    }
    let affine = operator == Add || right.0.symbolic || operator == Mul && left.0.symbolic;
    let simplified = match operator {
        _ if !affine => Some(Expr::leaf(NotAffine)),
        Add => add(left, right),
        Mul => multiply(left, right),
        FloorDiv | CeilDiv => divide(operator, left, right),
        Mod => modulo(left, right),
    };
    simplified.unwrap_or_else(|| match (operator, left.kind(), right.kind()) {
        (Add | Mul, Dimension(a), Dimension(b)) | (Add | Mul, Symbol(a), Symbol(b)) if a > b => {
            Expr::binary(operator, right, left)
        }
        _ => Expr::binary(operator, left, right),
    })
}

impl Expr {
    pub(super) fn as_constant(&self) -> Option<i64> {
        if let Constant(value) = self.kind() { Some(*value) } else { None }
    }

    pub(super) fn operands(&self, wanted: AffineOperator) -> Option<(&Self, &Self)> {
        match self.kind() {
            Binary(operator, left, right) if *operator == wanted => Some((left, right)),
            _ => None,
        }
    }

    /// `e` and `c`, if this is `e operator c` for a constant.
    pub(super) fn with_constant(&self, operator: AffineOperator) -> Option<(&Self, i64)> {
        let (left, right) = self.operands(operator)?;
        Some((left, right.as_constant()?))
    }
}

fn by_constant(operator: AffineOperator, left: &Expr, right: i64) -> Expr {
    combine(operator, left, &Expr::constant(right))
}

fn add(left: &Expr, right: &Expr) -> Option<Expr> {
    match (left.as_constant(), right.as_constant()) {
        (Some(a), Some(b)) => return a.checked_add(b).map(Expr::constant),
        (Some(_), None) => return Some(combine(Add, right, left)),
        (None, Some(0)) => return Some(left.clone()),
        (None, Some(k)) => {
            return left
                .with_constant(Add)
                .and_then(|(e, c)| Some(by_constant(Add, e, c.checked_add(k)?)));
        }
        (None, None) if left.0.symbolic && !right.0.symbolic => {
            return Some(combine(Add, right, left));
        }
        (None, None) => {}
    }
    let (first, c) = left.with_constant(Mul).unwrap_or((left, 1));
    let (second, k) = right.with_constant(Mul).unwrap_or((right, 1));
    if let Some(factor) = c.checked_add(k).filter(|_| first == second) {
        return Some(by_constant(Mul, first, factor));
    }
    if let Some((e, c)) = left.with_constant(Add) {
        return Some(by_constant(Add, &combine(Add, e, right), c));
    }
    add_multiple_of_quotient(left, right)
}

/// Finds `l mod q` in `l - (l floordiv q) * q`.
fn add_multiple_of_quotient(left: &Expr, right: &Expr) -> Option<Expr> {
    let (multiplied, factor) = right.operands(Mul)?;
    if let Some((quotient, q)) =
        multiplied.operands(Mul).filter(|_| factor.as_constant() == Some(-1))
    {
        return (quotient.operands(FloorDiv)? == (left, q)).then(|| combine(Mod, left, q));
    }
    let (dividend, q) = multiplied.operands(FloorDiv)?;
    if dividend == left
        && q.as_constant().is_some_and(|q| q > 0 && factor.as_constant() == Some(-q))
    {
        return Some(combine(Mod, left, q));
    }
    let (rest, last) = left.operands(Add)?;
    Some(combine(Add, rest, &add(last, right)?))
}

fn multiply(left: &Expr, right: &Expr) -> Option<Expr> {
    match (left.as_constant(), right.as_constant()) {
        (Some(a), Some(b)) => a.checked_mul(b).map(Expr::constant),
        (Some(_), None) => Some(combine(Mul, right, left)),
        (None, Some(1)) => Some(left.clone()),
        (None, Some(0)) => Some(right.clone()),
        (None, Some(k)) => {
            left.with_constant(Mul).and_then(|(e, c)| Some(by_constant(Mul, e, c.checked_mul(k)?)))
        }
        (None, None) if !right.0.symbolic => Some(combine(Mul, right, left)),
        (None, None) => {
            left.with_constant(Mul).map(|(e, c)| by_constant(Mul, &combine(Mul, e, right), c))
        }
    }
}

fn divide(operator: AffineOperator, left: &Expr, right: &Expr) -> Option<Expr> {
    let c = right.as_constant().filter(|&c| c != 0)?;
    if let Some(dividend) = left.as_constant() {
        let truncated = dividend.checked_div(c)?;
        let (inexact, negative) = (dividend % c != 0, (dividend < 0) != (c < 0));
        let step = if operator == FloorDiv { -i64::from(negative) } else { i64::from(!negative) };
        return Some(Expr::constant(truncated + if inexact { step } else { 0 }));
    }
    if c == 1 {
        return Some(left.clone());
    }
    if let Some((e, k)) = left.with_constant(Mul) {
        return (k.checked_rem(c)? == 0).then(|| by_constant(Mul, e, k / c));
    }
    let (a, b) = left.operands(Add).filter(|_| operator == FloorDiv)?;
    (divides(c, a) || divides(c, b))
        .then(|| combine(Add, &combine(FloorDiv, a, right), &combine(FloorDiv, b, right)))
}

fn modulo(left: &Expr, right: &Expr) -> Option<Expr> {
    let c = right.as_constant().filter(|&c| c >= 1)?;
    let rest = match left.kind() {
        Constant(value) => return Some(Expr::constant(value.rem_euclid(c))),
        _ if divides(c, left) => return Some(Expr::constant(0)),
        Binary(Add, a, b) if divides(c, a) => b,
        Binary(Add, a, b) if divides(c, b) => a,
        Binary(Mod, e, k) if k.as_constant().is_some_and(|k| k >= 1 && k % c == 0) => e,
        _ => return None,
    };
    Some(combine(Mod, rest, right))
}

fn divides(c: i64, expression: &Expr) -> bool {
    expression.0.divisor.is_multiple_of(c.unsigned_abs())
}

pub(super) fn known_divisor(operator: AffineOperator, left: &Expr, right: &Expr) -> u64 {
    let (mut a, mut b) = (left.0.divisor, right.0.divisor);
    match operator {
        Mul => a.checked_mul(b).unwrap_or(1),
        FloorDiv | CeilDiv if right.as_constant().is_some_and(|c| c != 0 && divides(c, left)) => {
            a / b
        }
        FloorDiv | CeilDiv => 1,
        Add | Mod => {
            while b != 0 {
                (a, b) = (b, a % b);
            }
            a
        }
    }
}
