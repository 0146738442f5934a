//! Handing over to a dialect: ops in custom syntax, and the rules that its reader may call.

use std::any::Any;
use std::cell::{Cell, RefMut};

use nom::Input as _;
use nom::Parser;

use super::context::{Input, Parsed, expected, fail, fail_at, nested, place, report};
use super::tokens::{advance, peek, peek_word, string_literal};
use super::{attributes, locations, numbers, operations, regions, types};
use crate::dialect::{Argument, Dialect, Host, Reader, TrailingLocation, ValueName};
use crate::ir::{
    Attribute, Block, FloatKind, Integer, Module, Op, OpSpec, Region, SourcePlace, Type, Value,
};
use crate::syntax::{Error, ErrorKind, quote};

pub(super) fn custom_operation(input: Input<'_>) -> Parsed<'_, Op> {
    let (context, word) = (input.extra, peek_word(input));
    if word.is_empty() {
        return not_an_operation(input);
    }
    let place = place(input, word.len());
    let bridge = Bridge { input: Cell::new(input), in_op: true };
    let outer = context.default_dialect.get();
    for (dialect, name, namespace) in candidates(input, word).into_iter().flatten() {
        context.default_dialect.set(namespace);
        let mut reader = Reader::new(context.text, place.end as usize, &bridge);
        let spec = dialect.parse_op(name, &mut reader);
        context.default_dialect.set(outer);
        if let Some(spec) = spec.transpose() {
            return make_operation(bridge.at(reader.at), spec, place);
        }
    }
    Err(fail(unreadable(word).with_label(place.span(), "custom syntax")))
}

/// A dialect, the op's name within it, and where the dialect's namespace is written.
type Candidate<'a> = Option<(&'a dyn Dialect, &'a str, Option<(usize, usize)>)>;

/// A name without a namespace is looked for in that of the enclosing custom op, then in `builtin`.
fn candidates<'a>(input: Input<'a>, word: &'a [u8]) -> [Candidate<'a>; 2] {
    let (context, start) = (input.extra, input.location_offset());
    if word.contains(&b'.') {
        let found = context.dialects.of_op(word);
        return [
            found.map(|(dialect, name)| {
                (dialect, name, Some((start, start + dialect.namespace().len())))
            }),
            None,
        ];
    }
    let name = std::str::from_utf8(word).unwrap_or_default();
    let enclosing = context.default_dialect.get();
    [
        enclosing
            .and_then(|(from, to)| context.dialects.get(&context.text[from..to]))
            .map(|dialect| (dialect, name, enclosing)),
        context.dialects.get(b"builtin").map(|dialect| (dialect, name, None)),
    ]
}

fn make_operation(
    rest: Input<'_>,
    spec: Result<OpSpec, Error>,
    place: SourcePlace,
) -> Parsed<'_, Op> {
    let mut module = rest.extra.module.borrow_mut();
    let op = spec
        .and_then(|spec| module.make_op(spec))
        .map_err(|error| fail(error.or_at(place.span())))?;
    module.ops[op.0.index()].place = Some(place);
    Ok((rest, op))
}

fn not_an_operation<T>(input: Input<'_>) -> Parsed<'_, T> {
    if matches!(peek(input), Some(b'#' | b'!')) {
        let error = Error::syntax("expected an operation")
            .with_help("aliases can be defined only at the top level");
        return Err(fail_at(input, advance(input, 1), error));
    }
    expected(input, "an operation")
}

fn unreadable(name: &[u8]) -> Error {
    Error::new(format!("{} is in custom syntax, which only its dialect can read", quote(name)))
        .with_kind(ErrorKind::CustomSyntax)
        .with_help("get the generic form from a tool that has the dialect: `mlir-opt --mlir-print-op-generic FILE`")
}

/// Runs the parser's rules for a dialect's reader.
pub(super) struct Bridge<'a> {
    /// The last place at which a rule ran. A reader only moves forwards.
    input: Cell<Input<'a>>,
    in_op: bool,
}

impl<'a> Bridge<'a> {
    /// For the body of a type or attribute, which ends at the offset `end`.
    pub(super) fn for_value(input: Input<'a>, end: usize) -> Self {
        Self { input: Cell::new(input.take(end - input.location_offset())), in_op: false }
    }

    fn at(&self, offset: usize) -> Input<'a> {
        let input = self.input.get();
        self.input.set(input.take_from(offset - input.location_offset()));
        self.input.get()
    }

    fn run<T>(
        &self,
        offset: usize,
        mut rule: impl Parser<Input<'a>, Output = T, Error = super::context::Fault>,
    ) -> Result<(T, usize), Error> {
        let input = self.at(offset);
        let (rest, value) =
            rule.parse_complete(input).map_err(|failed| report(input.extra.text, failed))?;
        self.input.set(rest);
        Ok((value, rest.location_offset()))
    }

    fn only_in_op(&self) -> Result<(), Error> {
        if self.in_op {
            Ok(())
        } else {
            Err(Error::new("a type or attribute cannot hold values, blocks or regions"))
        }
    }
}

impl Host for Bridge<'_> {
    fn module(&self) -> RefMut<'_, Module> {
        self.input.get().extra.module.borrow_mut()
    }

    fn states(&self) -> RefMut<'_, Vec<Box<dyn Any>>> {
        self.input.get().extra.dialect_states.borrow_mut()
    }

    fn descend(&self) -> Result<(), Error> {
        self.input.get().extra.depth.descend()
    }

    fn ascend(&self) {
        self.input.get().extra.depth.ascend();
    }

    fn starts_type(&self, at: usize) -> bool {
        types::type_rule(self.at(at)).is_some()
    }

    fn ty(&self, at: usize) -> Result<(Type, usize), Error> {
        self.run(at, types::any_type)
    }

    fn attribute(&self, at: usize) -> Result<(Attribute, usize), Error> {
        self.run(at, attributes::attribute)
    }

    fn dictionary(&self, at: usize) -> Result<(Attribute, usize), Error> {
        self.run(at, |input| nested(input, attributes::dictionary))
    }

    fn dimensions(&self, at: usize) -> Result<(Vec<Option<u64>>, usize), Error> {
        self.run(at, types::dimensions.map(|shape| shape.into_vec()))
    }

    fn integer(&self, at: usize) -> Result<(Integer, usize), Error> {
        self.run(at, numbers::integer)
    }

    fn float(&self, at: usize) -> Result<(f64, usize), Error> {
        let (number, next) = self.run(at, numbers::number)?;
        Ok((number.float(FloatKind::F64).map_err(|error| error.or_at(at..next))?.to_f64(), next))
    }

    fn string(&self, at: usize) -> Result<(Vec<u8>, usize), Error> {
        self.run(at, string_literal.map(Into::into))
    }

    fn symbol(&self, at: usize) -> Result<(Vec<u8>, usize), Error> {
        self.run(at, attributes::symbol.map(Into::into))
    }

    fn value_name(&self, at: usize) -> Result<(ValueName, usize), Error> {
        self.only_in_op().and_then(|()| self.run(at, operations::value_use))
    }

    fn trailing_location(&self, at: usize) -> Result<(TrailingLocation, usize), Error> {
        self.run(at, locations::trailing_location)
    }

    fn successor(&self, at: usize) -> Result<(Block, usize), Error> {
        self.only_in_op().and_then(|()| self.run(at, regions::successor))
    }

    fn region(&self, at: usize, arguments: &[Argument]) -> Result<(Region, usize), Error> {
        self.only_in_op()?;
        self.run(at, |input| regions::region(input, arguments))
    }

    fn operand(&self, name: ValueName, ty: Type) -> Result<Value, Error> {
        let (context, mut module) = (self.input.get().extra, self.module());
        module.own_type(ty)?;
        context.scopes.borrow_mut().operand(context.text, &mut module, name, ty.0)
    }
}
