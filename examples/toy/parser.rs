//! A recursive-descent parser for Toy.

use std::str::FromStr;

use mlir_text::Error;

use crate::ast::{Declared, Expression, Item, Literal, Statement, Variable};
use crate::lexer::{self, Kind, Token};
use crate::{Result, error};

/// Bounds the recursion, here and in all that walks the tree.
const NESTING: usize = 64;

pub fn parse(source: &str) -> Result<Vec<Item<'_>>> {
    let mut parser = Parser { tokens: lexer::tokens(source)?, next: 0, depth: 0 };
    let mut items = Vec::new();
    while parser.peek().kind != Kind::End {
        items.push(parser.item()?);
    }
    Ok(items)
}

struct Parser<'s> {
    tokens: Vec<Token<'s>>,
    next: usize,
    depth: usize,
}

impl<'s> Parser<'s> {
    fn item(&mut self) -> Result<Item<'s>> {
        if self.eat("struct") {
            return Ok(Item::Struct { name: self.name()?, members: self.block(Self::variable)? });
        }
        if !self.eat("def") {
            return Err(self.expected("`def` or `struct`"));
        }
        let (name, parameters) = (self.name()?, self.parenthesized(Self::parameter)?);
        Ok(Item::Function { name, parameters, body: self.block(Self::statement)? })
    }

    fn parameter(&mut self) -> Result<Variable<'s>> {
        let ty = if self.at_two_names() { Declared::Struct(self.take()) } else { Declared::Tensor };
        Ok(Variable { name: self.name()?, ty, initializer: None })
    }

    fn variable(&mut self) -> Result<Variable<'s>> {
        let mut ty =
            if self.eat("var") { Declared::Tensor } else { Declared::Struct(self.name()?) };
        let name = self.name()?;
        if matches!(ty, Declared::Tensor) && self.eat("<") && !self.eat(">") {
            ty = Declared::Shape(self.until(">", Self::dimension)?);
        }
        let initializer = self.eat("=").then(|| self.expression()).transpose()?;
        Ok(Variable { name, ty, initializer })
    }

    fn dimension(&mut self) -> Result<u64> {
        self.number::<u32>("a dimension").map(u64::from)
    }

    fn statement(&mut self) -> Result<Statement<'s>> {
        let first = self.peek();
        if first.text == "var" || self.at_two_names() {
            return self.variable().map(Statement::Declare);
        }
        if self.eat("return") {
            let value = (self.peek().text != ";").then(|| self.expression()).transpose()?;
            return Ok(Statement::Return(first.position, value));
        }
        match self.expression()? {
            Expression::Call(name, arguments) if name.text == "print" => {
                let [argument] = <[_; 1]>::try_from(arguments)
                    .map_err(|_| error(name.position, "`print` takes one argument"))?;
                Ok(Statement::Print(name.position, argument))
            }
            other => Ok(Statement::Evaluate(other)),
        }
    }

    fn expression(&mut self) -> Result<Expression<'s>> {
        self.chain(&["+", "-"], |parser| parser.chain(&["*"], Self::access))
    }

    fn chain(
        &mut self,
        operators: &[&str],
        operand: fn(&mut Self) -> Result<Expression<'s>>,
    ) -> Result<Expression<'s>> {
        let (first, mut rest) = (operand(self)?, Vec::new());
        while operators.contains(&self.peek().text) {
            rest.push((self.take(), operand(self)?));
        }
        Ok(if rest.is_empty() { first } else { Expression::Binary(first.into(), rest) })
    }

    fn access(&mut self) -> Result<Expression<'s>> {
        let (base, mut members) = (self.nested(Self::primary)?, Vec::new());
        while self.eat(".") {
            members.push(self.name()?);
        }
        Ok(if members.is_empty() { base } else { Expression::Access(base.into(), members) })
    }

    fn primary(&mut self) -> Result<Expression<'s>> {
        let first = self.peek();
        if self.eat("(") {
            let inner = self.expression()?;
            return self.expect(")").map(|()| inner);
        }
        if first.kind == Kind::Number || matches!(first.text, "[" | "{") {
            return Ok(Expression::Literal(first.position, self.literal()?));
        }
        let name = self.name().map_err(|_| self.expected("an expression"))?;
        if self.peek().text == "(" {
            return Ok(Expression::Call(name, self.parenthesized(Self::expression)?));
        }
        Ok(Expression::Variable(name))
    }

    fn literal(&mut self) -> Result<Literal> {
        if self.eat("{") {
            return self.until("}", |parser| parser.nested(Self::literal)).map(Literal::Struct);
        }
        let mut numbers = Vec::new();
        Ok(Literal::Tensor { shape: self.tensor(&mut numbers)?, numbers })
    }

    /// Adds the elements to `numbers`, and returns the shape.
    fn tensor(&mut self, numbers: &mut Vec<f64>) -> Result<Vec<u64>> {
        let position = self.peek().position;
        if !self.eat("[") {
            numbers.push(self.number("a number")?);
            return Ok(Vec::new());
        }
        let rows = self.until("]", |parser| parser.nested(|parser| parser.tensor(numbers)))?;
        if rows.iter().any(|row| *row != rows[0]) {
            return Err(error(position, "the rows of a literal must all have the same shape"));
        }
        Ok([&[rows.len() as u64], &rows[0][..]].concat())
    }

    /// `{ item; item; }`
    fn block<T>(&mut self, item: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.expect("{")?;
        let mut items = Vec::new();
        while !self.eat("}") {
            if !self.eat(";") {
                items.push(item(self)?);
                self.expect(";")?;
            }
        }
        Ok(items)
    }

    fn parenthesized<T>(&mut self, item: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.expect("(")?;
        if self.eat(")") { Ok(Vec::new()) } else { self.until(")", item) }
    }

    /// One or more items with commas between them, and then `close`.
    fn until<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        self.expect(close).map(|()| items)
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == NESTING {
            let message = format!("nesting is deeper than {NESTING} levels");
            return Err(error(self.peek().position, message));
        }
        self.depth += 1;
        let result = parse(self);
        self.depth -= 1;
        result
    }

    fn number<T: FromStr>(&mut self, what: &str) -> Result<T> {
        match self.peek().text.parse() {
            Ok(number) if self.peek().kind == Kind::Number => {
                self.take();
                Ok(number)
            }
            _ => Err(self.expected(what)),
        }
    }

    fn name(&mut self) -> Result<Token<'s>> {
        if self.peek().kind == Kind::Name { Ok(self.take()) } else { Err(self.expected("a name")) }
    }

    fn at_two_names(&self) -> bool {
        self.peek().kind == Kind::Name && self.tokens[self.next + 1].kind == Kind::Name
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.peek().text == text;
        self.next += usize::from(found);
        found
    }

    fn take(&mut self) -> Token<'s> {
        self.next += 1;
        self.tokens[self.next - 1]
    }

    fn peek(&self) -> Token<'s> {
        self.tokens[self.next]
    }

    fn expected(&self, what: &str) -> Error {
        error(self.peek().position, format!("expected {what}"))
    }
}
