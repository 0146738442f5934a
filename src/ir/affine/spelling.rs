//! How affine expressions are spelled, and the form in which that spelling reads back.

use super::AffineExprKind::{Binary, Constant, Dimension, NotAffine, Symbol, TooLarge};
use super::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineExpr as Expr, AffineMap, AffineSet, Constraint, simplify};

/// Real expressions settle after one or two rounds.
const MOST_ROUNDS: usize = 64;

/// How a right addend is written.
enum Addend<'e> {
    /// `- 3`
    Constant(i64),
    /// `- e`
    Negated(&'e Expr),
    /// `- e * 3`
    Scaled(&'e Expr, i64),
    /// `+ e`
    Plain,
}

fn addend(expression: &Expr) -> Addend<'_> {
    let magnitude = |value: i64| value.checked_neg().filter(|&magnitude| magnitude > 0);
    if let Some(magnitude) = expression.as_constant().and_then(magnitude) {
        return Addend::Constant(magnitude);
    }
    match expression.with_constant(Mul).and_then(|(e, c)| Some((e, magnitude(c)?))) {
        Some((e, 1)) => Addend::Negated(e),
        Some((e, c)) => Addend::Scaled(e, c),
        None => Addend::Plain,
    }
}

/// The form that the parser rebuilds from its own spelling.
///
/// A sum prints without parentheses, so `d1 + (d0 + 1)` reads back as `(d1 + d0) + 1`, to which
/// other rules apply.
pub(super) fn settled(expression: &Expr) -> Expr {
    let mut current = expression.clone();
    for _ in 0..MOST_ROUNDS {
        let next = reread(&current);
        if next == current {
            return current;
        }
        current = next;
    }
    Expr::leaf(TooLarge)
}

fn reread(expression: &Expr) -> Expr {
    match expression.kind() {
        Binary(Add, left, right) => reread_addend(reread(left), right),
        Binary(operator, left, right) => {
            simplify::combine(*operator, &reread(left), &reread(right))
        }
        _ => expression.clone(),
    }
}

fn reread_addend(sum: Expr, term: &Expr) -> Expr {
    match addend(term) {
        Addend::Scaled(e, c) => sum - reread(e) * c,
        _ => reread_after_plus(sum, term),
    }
}

fn reread_after_plus(sum: Expr, term: &Expr) -> Expr {
    match term.operands(Add) {
        Some((left, right)) => reread_addend(reread_after_plus(sum, left), right),
        None => sum + reread(term),
    }
}

fn number(prefix: &str, value: i64, text: &mut String) {
    text.push_str(prefix);
    text.push_str(itoa::Buffer::new().format(value));
}

fn spell(expression: &Expr, text: &mut String) {
    match expression.kind() {
        Dimension(position) => number("d", (*position).into(), text),
        Symbol(position) => number("s", (*position).into(), text),
        // Its magnitude is too large to be a literal.
        Constant(i64::MIN) => text.push_str("(-9223372036854775807 - 1)"),
        Constant(value) => number("", *value, text),
        Binary(Add, left, right) => {
            spell(left, text);
            spell_addend(right, text);
        }
        Binary(Mul, left, right) if right.as_constant() == Some(-1) => {
            text.push('-');
            spell_operand(left, text);
        }
        Binary(operator, left, right) => {
            spell_operand(left, text);
            text.push_str(match operator {
                FloorDiv => " floordiv ",
                CeilDiv => " ceildiv ",
                Mod => " mod ",
                Mul | Add => " * ",
            });
            spell_operand(right, text);
        }
        NotAffine | TooLarge => {}
    }
}

fn spell_addend(term: &Expr, text: &mut String) {
    let form = addend(term);
    text.push_str(if matches!(form, Addend::Plain) { " + " } else { " - " });
    match form {
        Addend::Constant(magnitude) => number("", magnitude, text),
        Addend::Negated(e) if e.operands(Add).is_some() => spell_operand(e, text),
        Addend::Negated(e) => spell(e, text),
        Addend::Scaled(e, c) => {
            spell_operand(e, text);
            number(" * ", c, text);
        }
        Addend::Plain => spell(term, text),
    }
}

fn spell_operand(operand: &Expr, text: &mut String) {
    let compound = matches!(operand.kind(), Binary(..));
    text.push_str(if compound { "(" } else { "" });
    spell(operand, text);
    text.push_str(if compound { ")" } else { "" });
}

fn spell_list<T>(
    brackets: [char; 2],
    items: impl IntoIterator<Item = T>,
    text: &mut String,
    spell: impl Fn(T, &mut String),
) {
    text.push(brackets[0]);
    for (index, item) in items.into_iter().enumerate() {
        text.push_str(if index > 0 { ", " } else { "" });
        spell(item, text);
    }
    text.push(brackets[1]);
}

fn spell_inputs(keyword: &str, dimensions: u32, symbols: u32) -> String {
    let mut text = format!("{keyword}<");
    spell_list(['(', ')'], 0..dimensions, &mut text, |position, text| {
        number("d", position.into(), text)
    });
    if symbols > 0 {
        spell_list(['[', ']'], 0..symbols, &mut text, |position, text| {
            number("s", position.into(), text)
        });
    }
    text
}

impl Expr {
    pub(crate) fn spelling(&self) -> String {
        let mut text = String::new();
        spell(self, &mut text);
        text
    }
}

impl AffineMap {
    pub(crate) fn spelling(&self) -> String {
        let mut text = spell_inputs("affine_map", self.dimensions, self.symbols) + " -> ";
        spell_list(['(', ')'], &self.results, &mut text, spell);
        text + ">"
    }
}

impl AffineSet {
    pub(crate) fn spelling(&self) -> String {
        let mut text = spell_inputs("affine_set", self.dimensions, self.symbols) + " : ";
        spell_list(['(', ')'], &self.constraints, &mut text, |constraint, text| {
            let (Constraint::Zero(expression) | Constraint::NonNegative(expression)) = constraint;
            spell(expression, text);
            text.push_str(if matches!(constraint, Constraint::Zero(_)) {
                " == 0"
            } else {
                " >= 0"
            });
        });
        text + ">"
    }
}
