//! Builds a module from the syntax tree.
//!
//! A `Builder` puts each op at its insertion point. It also stands in for its module, so it makes
//! types and attributes, and goes wherever a `&Module` is asked for.

use std::collections::HashMap;

use mlir_text::ir::{Attribute, Builder, InsertionPoint, Location, OpSpec, Type, Value};
use mlir_text::{Module, Position};

use crate::ast::{Declared, Expression, Item, Literal, Statement, Variable};
use crate::dialect::{ops, types};
use crate::lexer::Token;
use crate::{Result, error};

pub fn generate(file: &str, items: &[Item<'_>]) -> Result<Module> {
    let mut module = Module::new();
    let mut generator = Generator {
        builder: Builder::new(&mut module),
        file,
        structs: HashMap::new(),
        functions: HashMap::new(),
        variables: HashMap::new(),
    };
    for item in items {
        match item {
            Item::Struct { name, members } => generator.define_struct(*name, members)?,
            Item::Function { name, parameters, body } => {
                generator.define_function(*name, parameters, body)?
            }
        }
    }
    Ok(module)
}

struct Generator<'a> {
    builder: Builder<'a>,
    file: &'a str,
    /// Each struct's type, and the declarations of its members.
    structs: HashMap<&'a str, (Type, &'a [Variable<'a>])>,
    /// What each function so far returns.
    functions: HashMap<&'a str, Option<Type>>,
    /// The current function's variables. As they never change, each is just an SSA value.
    variables: HashMap<&'a str, (Value, &'a Declared<'a>)>,
}

impl<'a> Generator<'a> {
    fn define_struct(&mut self, name: Token<'a>, members: &'a [Variable<'a>]) -> Result<()> {
        if self.structs.contains_key(name.text) {
            return Err(error(name.position, format!("struct `{}` is defined twice", name.text)));
        }
        let mut member_types = Vec::new();
        for member in members {
            if member.initializer.is_some() || matches!(member.ty, Declared::Shape(_)) {
                let message = "a member cannot have an initializer or a shape";
                return Err(error(member.name.position, message));
            }
            member_types.push(self.declared_type(&member.ty)?);
        }
        let ty = types::structure(&mut self.builder, &member_types)
            .map_err(|cause| cause.with_position(name.position))?;
        self.structs.insert(name.text, (ty, members));
        Ok(())
    }

    fn define_function(
        &mut self,
        name: Token<'a>,
        parameters: &'a [Variable<'a>],
        body: &'a [Statement<'a>],
    ) -> Result<()> {
        // The region is filled first, as the function's type depends on what it returns.
        let region = self.builder.create_region();
        let entry = self.builder.append_block(region, &[])?;
        self.builder.set_insertion_point(InsertionPoint::End(entry))?;
        self.variables = HashMap::new();
        let mut inputs = Vec::new();
        for parameter in parameters {
            let ty = self.declared_type(&parameter.ty)?;
            let location = self.location(parameter.name.position);
            let argument = self.builder.add_argument(entry, ty, location)?;
            self.declare(parameter, argument)?;
            inputs.push(ty);
        }
        let result = self.body(name.position, body)?.map(|value| value.ty(&self.builder));

        let signature = self.builder.function_type(&inputs, result.as_slice())?;
        let mut function = OpSpec::new("func.func")
            .property("sym_name", self.builder.string_attribute(name.text))
            .property("function_type", self.builder.type_attribute(signature)?)
            .regions([region]);
        if name.text != "main" {
            function =
                function.property("sym_visibility", self.builder.string_attribute("private"));
        }
        self.builder.set_insertion_point(InsertionPoint::End(self.builder.body()))?;
        self.functions.insert(name.text, result);
        self.insert(name.position, function)
    }

    /// Builds the statements up to the first `return`, and gives the value that it returns.
    fn body(&mut self, function: Position, body: &'a [Statement<'a>]) -> Result<Option<Value>> {
        for statement in body {
            match statement {
                Statement::Declare(variable) => self.local(variable)?,
                Statement::Evaluate(expression) => _ = self.expression(expression)?,
                Statement::Print(position, argument) => {
                    let value = self.expression(argument)?;
                    self.insert(*position, ops::print(value))?;
                }
                Statement::Return(position, value) => {
                    let value = value.as_ref().map(|value| self.expression(value)).transpose()?;
                    return self.insert(*position, ops::ret(value)).map(|()| value);
                }
            }
        }
        self.insert(function, ops::ret(None)).map(|()| None)
    }

    fn local(&mut self, variable: &'a Variable<'a>) -> Result<()> {
        let Token { text: name, position, .. } = variable.name;
        let Some(initializer) = &variable.initializer else {
            return Err(error(position, format!("`{name}` needs an initializer")));
        };
        let mut value = self.expression(initializer)?;
        let (declared, found) = (self.declared_type(&variable.ty)?, value.ty(&self.builder));
        match variable.ty {
            Declared::Shape(_) => {
                value = self.insert_value(position, ops::reshape(value, declared))?
            }
            // Types are interned, so `!=` compares their structure.
            Declared::Struct(_) if declared != found => {
                let [declared, found] = [declared, found].map(|ty| ty.display(&self.builder));
                let message = format!("`{name}` is a `{declared}`, but is given a `{found}`");
                return Err(error(position, message));
            }
            _ => {}
        }
        self.declare(variable, value)
    }

    fn declare(&mut self, variable: &'a Variable<'a>, value: Value) -> Result<()> {
        let Token { text: name, position, .. } = variable.name;
        match self.variables.insert(name, (value, &variable.ty)) {
            Some(_) => Err(error(position, format!("`{name}` is declared twice"))),
            None => Ok(()),
        }
    }

    fn expression(&mut self, expression: &Expression<'_>) -> Result<Value> {
        match expression {
            Expression::Variable(_) | Expression::Access(..) => Ok(self.path(expression)?.0),
            Expression::Call(callee, arguments) => self.call(*callee, arguments),
            Expression::Literal(position, literal) => {
                let (data, ty) = self.literal(literal)?;
                let spec = match literal {
                    Literal::Tensor { .. } => ops::constant(data, ty),
                    Literal::Struct(_) => ops::struct_constant(data, ty),
                };
                self.insert_value(*position, spec)
            }
            Expression::Binary(first, rest) => {
                let mut left = self.expression(first)?;
                for (operator, right) in rest {
                    let right = self.expression(right)?;
                    let spec = match operator.text {
                        "+" => ops::add(&mut self.builder, left, right)?,
                        "*" => ops::mul(&mut self.builder, left, right)?,
                        other => {
                            let message = format!("Toy has no `{other}` operator");
                            return Err(error(operator.position, message));
                        }
                    };
                    left = self.insert_value(operator.position, spec)?;
                }
                Ok(left)
            }
        }
    }

    /// A variable or a member with its declaration, which is all that knows the names of members.
    fn path(&mut self, expression: &Expression<'_>) -> Result<(Value, &'a Declared<'a>)> {
        match expression {
            Expression::Variable(name) => self.variables.get(name.text).copied().ok_or_else(|| {
                error(name.position, format!("there is no variable `{}`", name.text))
            }),
            Expression::Access(base, members) => {
                let base = self.path(base)?;
                members.iter().try_fold(base, |(value, ty), name| self.member(value, ty, *name))
            }
            other => Ok((self.expression(other)?, &Declared::Tensor)),
        }
    }

    fn member(
        &mut self,
        value: Value,
        declared: &Declared<'_>,
        name: Token<'_>,
    ) -> Result<(Value, &'a Declared<'a>)> {
        let Declared::Struct(owner) = declared else {
            return Err(error(name.position, "only what is declared as a struct has members"));
        };
        let members = self.find_struct(*owner)?.1;
        let Some(index) = members.iter().position(|member| member.name.text == name.text) else {
            let message = format!("`{}` has no member `{}`", owner.text, name.text);
            return Err(error(name.position, message));
        };
        let spec = ops::struct_access(&mut self.builder, value, index)?;
        Ok((self.insert_value(name.position, spec)?, &members[index].ty))
    }

    fn call(&mut self, callee: Token<'_>, arguments: &[Expression<'_>]) -> Result<Value> {
        let arguments: Vec<_> =
            arguments.iter().map(|argument| self.expression(argument)).collect::<Result<_>>()?;
        let fail = |problem| Err(error(callee.position, format!("`{}` {problem}", callee.text)));
        let spec = match callee.text {
            "print" => return fail("returns no value"),
            "transpose" => match arguments[..] {
                [input] => ops::transpose(&mut self.builder, input)?,
                _ => return fail("takes one argument"),
            },
            name => match self.functions.get(name).copied() {
                Some(Some(result)) => {
                    ops::generic_call(&mut self.builder, name, &arguments, result)
                }
                Some(None) => return fail("returns no value"),
                None => return fail("is not a function defined above"),
            },
        };
        self.insert_value(callee.position, spec)
    }

    /// The attribute that holds a literal, and the type of the constant.
    fn literal(&mut self, literal: &Literal) -> Result<(Attribute, Type)> {
        match literal {
            Literal::Tensor { shape, numbers } => {
                let ty = types::tensor(&mut self.builder, Some(shape))?;
                Ok((self.builder.dense_floats_attribute(ty, numbers.iter().copied())?, ty))
            }
            Literal::Struct(members) => {
                let (mut items, mut member_types) = (Vec::new(), Vec::new());
                for member in members {
                    let (item, ty) = self.literal(member)?;
                    items.push(item);
                    member_types.push(match member {
                        // A struct's type says nothing about the shapes of its tensors.
                        Literal::Tensor { .. } => types::tensor(&mut self.builder, None)?,
                        Literal::Struct(_) => ty,
                    });
                }
                let ty = types::structure(&mut self.builder, &member_types)?;
                Ok((self.builder.array_attribute(&items)?, ty))
            }
        }
    }

    fn declared_type(&mut self, declared: &Declared<'_>) -> Result<Type> {
        Ok(match declared {
            Declared::Tensor => types::tensor(&mut self.builder, None)?,
            Declared::Shape(shape) => types::tensor(&mut self.builder, Some(shape))?,
            Declared::Struct(name) => self.find_struct(*name)?.0,
        })
    }

    fn find_struct(&self, name: Token<'_>) -> Result<(Type, &'a [Variable<'a>])> {
        let found = self.structs.get(name.text).copied();
        found.ok_or_else(|| error(name.position, format!("there is no struct `{}`", name.text)))
    }

    /// Inserts an op, with its place in the Toy source as its location.
    fn insert(&mut self, position: Position, spec: OpSpec) -> Result<()> {
        let location = self.location(position);
        self.builder.insert(spec.location(location))?;
        Ok(())
    }

    /// As `insert`, for an op with one result.
    fn insert_value(&mut self, position: Position, spec: OpSpec) -> Result<Value> {
        let location = self.location(position);
        self.builder.insert_value(spec.location(location))
    }

    fn location(&mut self, position: Position) -> Location {
        self.builder.file_location(self.file, position.line, position.column)
    }
}
