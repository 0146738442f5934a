//! The syntax tree. Names and operators stay tokens, so that they keep their positions.

use mlir_text::Position;

use crate::lexer::Token;

pub enum Item<'s> {
    Struct { name: Token<'s>, members: Vec<Variable<'s>> },
    Function { name: Token<'s>, parameters: Vec<Variable<'s>>, body: Vec<Statement<'s>> },
}

/// A local variable, a parameter or a member of a struct.
pub struct Variable<'s> {
    pub name: Token<'s>,
    pub ty: Declared<'s>,
    pub initializer: Option<Expression<'s>>,
}

pub enum Declared<'s> {
    /// `var a`
    Tensor,
    /// `var a<2, 3>`
    Shape(Vec<u64>),
    /// `Pair a`
    Struct(Token<'s>),
}

pub enum Statement<'s> {
    Declare(Variable<'s>),
    Return(Position, Option<Expression<'s>>),
    Print(Position, Expression<'s>),
    Evaluate(Expression<'s>),
}

/// Operators and members are lists, so that a long chain does not make a deep tree.
pub enum Expression<'s> {
    Literal(Position, Literal),
    Variable(Token<'s>),
    Call(Token<'s>, Vec<Self>),
    /// `a + b + c`
    Binary(Box<Self>, Vec<(Token<'s>, Self)>),
    /// `a.b.c`
    Access(Box<Self>, Vec<Token<'s>>),
}

pub enum Literal {
    /// `[[1, 2], [3, 4]]`, flattened. A lone number has no dimensions.
    Tensor { shape: Vec<u64>, numbers: Vec<f64> },
    /// `{1, [2, 3]}`
    Struct(Vec<Literal>),
}
