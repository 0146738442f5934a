//! Handing over to a dialect: ops in custom syntax, and the rules that its reader may call.

use std::any::Any;
use std::cell::{Cell, RefMut};

use nom::Parser;

use super::context::{expected, fail, fail_at, nested, report};
use super::input::{Input, Parsed, Span, catch_up, place};
use super::tokens::{advance, peek, peek_word, string_literal};
use super::{attributes, locations, numbers, operations, regions, types};
use crate::dialect::{Argument, Dialect, Host, Reader, TrailingLocation, ValueName};
use crate::ir::{
    Attribute, Block, FloatKind, Integer, Module, Op, OpSpec, Region, SourcePlace, Type, Value,
};
use crate::syntax::{Error, ErrorKind, quote};

/// `span` starts with the statement, and is moved past any regions.
pub(super) fn custom_operation<'a>(span: &mut Span<'a>, input: Input<'a>) -> Parsed<'a, Op> {
    let (context, word) = (input.context, peek_word(input));
    if word.is_empty() {
        return not_an_operation(input);
    }
    let place = place(*span, input, word.len());
    let bridge = Bridge { input, op_span: Some(Cell::new(*span)) };
    let outer = context.default_dialect.get();
    for (dialect, name, namespace) in candidates(input, word).into_iter().flatten() {
        context.default_dialect.set(namespace);
        let mut reader = Reader::new(context.text, place.end as usize, &bridge);
        let spec = dialect.parse_op(name, &mut reader);
        context.default_dialect.set(outer);
        if let Some(spec) = spec.transpose() {
            *span = bridge.op_span.as_ref().map_or(*span, Cell::get);
            return make_operation(input.starting_at(reader.at), spec, place);
        }
    }
    Err(fail(unreadable(word).with_label(place.span(), "custom syntax")))
}

/// A dialect, the op's name within it, and where the dialect's namespace is written.
type Candidate<'a> = Option<(&'a dyn Dialect, &'a str, Option<(usize, usize)>)>;

/// A name without a namespace is looked for in that of the enclosing custom op, then in `builtin`.
fn candidates<'a>(input: Input<'a>, word: &'a [u8]) -> [Candidate<'a>; 2] {
    let (context, start) = (input.context, input.at);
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
    let mut module = rest.context.module.borrow_mut();
    let op = spec
        .and_then(|spec| module.make_op(spec))
        .map_err(|error| fail(error.or_at(place.span())))?;
    module.ops[op.0.index()].place = Some(place);
    Ok((rest, op))
}

fn not_an_operation(input: Input<'_>) -> Parsed<'_, Op> {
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
    input: Input<'a>,
    /// In an op: its span, moved past the regions read so far. A reader only moves forwards.
    op_span: Option<Cell<Span<'a>>>,
}

impl<'a> Bridge<'a> {
    /// For the body of a type or attribute, which ends where `input` does.
    pub(super) fn for_value(input: Input<'a>) -> Self {
        Self { input, op_span: None }
    }

    fn run<T>(
        &self,
        offset: usize,
        mut rule: impl Parser<Input<'a>, Output = T, Error = super::context::Fault>,
    ) -> Result<(T, usize), Error> {
        match rule.parse_complete(self.input.starting_at(offset)) {
            Ok((rest, value)) => Ok((value, rest.at)),
            Err(failed) => Err(report(self.input.context.text, failed)),
        }
    }

    fn only_in_op(&self) -> Result<&Cell<Span<'a>>, Error> {
        let refusal = || Error::new("a type or attribute cannot hold values, blocks or regions");
        self.op_span.as_ref().ok_or_else(refusal)
    }
}

impl Host for Bridge<'_> {
    fn module(&self) -> RefMut<'_, Module> {
        self.input.context.module.borrow_mut()
    }

    fn states(&self) -> RefMut<'_, Vec<Box<dyn Any>>> {
        self.input.context.dialect_states.borrow_mut()
    }

    fn descend(&self) -> Result<(), Error> {
        self.input.context.depth.descend()
    }

    fn ascend(&self) {
        self.input.context.depth.ascend();
    }

    fn starts_type(&self, at: usize) -> bool {
        types::type_rule(self.input.starting_at(at)).is_some()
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
        self.only_in_op().and_then(|_| self.run(at, operations::value_use))
    }

    fn trailing_location(&self, at: usize) -> Result<(TrailingLocation, usize), Error> {
        self.run(at, locations::trailing_location)
    }

    fn successor(&self, at: usize) -> Result<(Block, usize), Error> {
        self.only_in_op().and_then(|_| self.run(at, regions::successor))
    }

    fn region(&self, at: usize, arguments: &[Argument]) -> Result<(Region, usize), Error> {
        let span = self.only_in_op()?;
        let start = catch_up(span.get(), self.input.starting_at(at));
        let (rest, region) =
            regions::region(start, arguments).map_err(|failed| report(self.input.text, failed))?;
        span.set(rest);
        Ok((region, rest.location_offset()))
    }

    fn operand(&self, name: ValueName, ty: Type) -> Result<Value, Error> {
        let (context, mut module) = (self.input.context, self.module());
        module.own_type(ty)?;
        context.scopes.borrow_mut().operand(context.text, &mut module, name, ty.0)
    }
}
