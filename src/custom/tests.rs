//! Ops generated from every built-in definition, which must read back from their custom form.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::{Definition, PropertyKind};
use crate::dialect::Parameter;
use crate::dialect::definition::{Arity, Property};
use crate::ir::store::Tag;
use crate::ir::{Attribute, Builder, InsertionPoint, OpSpec, Region, Type, Value};
use crate::{Dialects, Error, Module, Parser, Printer};

const TRIES_FOR_EACH_OP: usize = 24;

const TYPES: &[&str] = &[
    "index",
    "i32",
    "i1",
    "f32",
    "vector<2xf32>",
    "tensor<2xf32>",
    "memref<2xf32>",
    "complex<f32>",
    "(i32) -> i32",
    "!llvm.ptr",
    "!llvm.struct<(i32)>",
];

const ATTRIBUTES: &[&str] = &[
    "unit",
    "1 : i64",
    "1.0 : f32",
    "\"text\"",
    "@f",
    "i32",
    "(i32) -> i32",
    "[]",
    "[1]",
    "{a}",
    "array<i64: 1>",
    "dense<1> : tensor<2xi64>",
    "affine_map<(d0) -> (d0)>",
    "affine_set<(d0) : (d0 >= 0)>",
    "#t.other<1>",
];

struct Generator {
    random: TestRng,
    parser: Parser,
    dialects: Dialects,
}

impl Generator {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    fn count(&mut self, arity: Arity) -> usize {
        match arity {
            Arity::One => 1,
            Arity::Optional => self.below(2),
            Arity::Many => self.below(3),
            Arity::Nested(_) => 0,
        }
    }

    fn value_for(&mut self, property: &Property, module: &mut Module) -> Result<Attribute, Error> {
        let text = match &property.kind {
            PropertyKind::Name | PropertyKind::Word | PropertyKind::Builtin(Tag::String) => {
                "\"name\"".into()
            }
            PropertyKind::Number(ty) if ty.text().starts_with('f') => {
                format!("1.0 : {}", ty.text())
            }
            PropertyKind::Number(ty) => format!("1 : {}", ty.text()),
            PropertyKind::Numbers(ty) if ty.text() == "i1" => "array<i1: true>".into(),
            PropertyKind::Numbers(ty) => format!("array<{}: 1>", ty.text()),
            PropertyKind::Enum(it) => format!("{} : {}", self.pick(&it.cases).1, it.ty.text()),
            PropertyKind::Stripped(value) | PropertyKind::Keyword { value, .. } => {
                match value.cases() {
                    Some(cases) => {
                        let case = Parameter::Word(self.pick(&cases.cases).0.to_string());
                        return Ok(Attribute(
                            value.make(&vec![vec![case]], module).expect("it is a case"),
                        ));
                    }
                    None => format!("#{}<{}<1>>", value.namespace, value.head),
                }
            }
            _ => self.pick(ATTRIBUTES).to_string(),
        };
        let value = self.parser.parse_attribute(module, text)?;
        match property.kind {
            PropertyKind::Builtin(tag) if module.nodes().tag(value.0) != tag => {
                self.value_for(property, module)
            }
            _ => Ok(value),
        }
    }

    fn region(
        &mut self,
        definition: &Definition,
        ty: Type,
        b: &mut Builder<'_>,
    ) -> Result<Region, Error> {
        let terminator = definition.terminator.as_deref().unwrap_or("t.end");
        b.build_region(&[ty; 2][..self.below(3)], |b, _| {
            b.insert(OpSpec::new(terminator)).map(drop)
        })
    }

    /// Adds an op with the parts that its definition lists, most of them of one type.
    fn op(&mut self, name: &str, values: &[Value], b: &mut Builder<'_>) -> Result<(), Error> {
        let definition = self.dialects.definition(name.as_bytes()).cloned().expect("it is listed");
        let (mut spec, usual) = (OpSpec::new(name), *self.pick(values));
        let gives_results = self.below(2) == 0;
        for (slot, group) in definition.groups.iter().enumerate() {
            for _ in 0..self.count(group.arity) {
                let value = if self.below(4) == 0 { *self.pick(values) } else { usual };
                let fixed = group.ty.as_ref().map(|ty| self.parser.parse_type(b, ty.text()));
                let ty = fixed.transpose()?.unwrap_or(value.ty(b));
                if slot < definition.operand_groups {
                    let operand = OpSpec::new("t.value").results([ty]).insert_value(b)?;
                    spec = spec.operand_group(&group.name, [operand]);
                } else if gives_results {
                    spec = spec.results([ty]);
                }
            }
        }
        for property in definition.properties.iter().filter(|it| !it.is_derived) {
            if !property.is_optional && property.default.is_none() || self.below(4) == 0 {
                spec = spec.property(&*property.name, self.value_for(property, b)?);
            }
        }
        for group in &definition.regions {
            for _ in 0..self.count(group.arity) {
                spec = spec.regions([self.region(&definition, usual.ty(b), b)?]);
            }
        }
        let region = usual.parent_block(b).and_then(|block| block.parent_region(b)).unwrap();
        for group in &definition.successors {
            for _ in 0..self.count(group.arity) {
                spec = spec.successors([b.append_block(region, &[])?]);
            }
        }
        spec.build(b, &self.dialects).map(drop)
    }

    /// The op, and then something that its syntax must not take for a part of itself.
    fn module(&mut self, name: &str) -> Result<Module, Error> {
        let mut module = Module::new();
        let b = &mut Builder::new(&mut module);
        let types: Vec<Type> =
            TYPES.iter().map(|it| self.parser.parse_type(b, it).unwrap()).collect();
        let region = b.create_region();
        let block = b.append_block(region, &types)?;
        b.insert(OpSpec::new("t.holder").regions([region]))?;
        b.set_insertion_point(InsertionPoint::End(block))?;
        let values = block.arguments(b).to_vec();
        self.op(name, &values, b)?;
        match self.below(3) {
            0 => {}
            1 => _ = b.insert(OpSpec::new("t.next"))?,
            _ => _ = b.insert(OpSpec::new("t.next").results([types[0]]))?,
        }
        Ok(module)
    }
}

#[test]
fn generated_ops_read_back_and_most_kinds_print_in_custom_form() {
    let (parser, printer) = (Parser::new().verify(false), Printer::new().custom(true));
    let random = TestRng::from_seed(RngAlgorithm::ChaCha, &[13; 32]);
    let mut generator = Generator { random, parser: parser.clone(), dialects: Dialects::default() };
    let (names, mut always_generic, mut failures) =
        (generator.dialects.op_names(), Vec::new(), Vec::new());
    for name in &names {
        let mut was_custom = false;
        for _ in 0..TRIES_FOR_EACH_OP {
            // Its result types may not follow from the operands that it was given.
            let Ok(module) = generator.module(name) else { continue };
            let text = printer.print(&module).unwrap().to_string();
            was_custom |= !text.contains(&format!("\"{name}\""));
            match parser.parse(&text) {
                Ok(read) if read == module => {}
                other => failures.push(format!("{text}is {module:?}but reads as {other:?}")),
            }
        }
        // Few ops take the random regions that are made here.
        let definition = generator.dialects.definition(name.as_bytes()).cloned().unwrap();
        let is_likely = definition.support.is_readable() && definition.regions.is_empty();
        always_generic.extend((is_likely && !was_custom).then_some(name));
    }
    assert!(failures.is_empty(), "{} ops fail:\n{}", failures.len(), failures.join("\n"));
    // The rest need types that agree in ways which chance seldom finds.
    assert!(always_generic.len() * 15 < names.len(), "of {}: {always_generic:?}", names.len());
}
