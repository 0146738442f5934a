//! The bodies of the named ops, which follow from an op's name and the types of its operands.

use super::plan::{BodyStep, Plan, argument_type};
use crate::custom::Takes;
use crate::custom::native::forms::types;
use crate::custom::{Maker, RustForm};
use crate::dialect::{Dialects, Parameter};
use crate::ir::store::{Node, Tag};
use crate::ir::{Attribute, AttributeKind, Float, FloatKind, Integer, Module, Type, TypeKind};
use crate::syntax::Error;

/// Nothing is written: the body is made by the reader, and checked by the printer.
pub(super) const BODY: RustForm<3> = RustForm {
    name: "linalg.body",
    takes: &[Takes::Operands, Takes::Operands, Takes::Regions],
    read: |r, [inputs, outputs, region]| {
        let (name, operands) = (r.op_name(), [r.types_of(inputs), r.types_of(outputs)].concat());
        let plan =
            plan(&name, r.get("kind"), r.get("cast"), &operands, Maker::Adds(&mut r.module_mut()));
        let plan = plan
            .ok_or_else(|| Error::new("no body suits the number and the types of its operands"))?;
        plan.build(r).map(|body| r.add_region(region, body))
    },
    write: |w, [inputs, outputs, region]| {
        let (module, op) = (w.module(), w.op());
        let operands: Vec<Type> = w.peek_types(inputs).chain(w.peek_types(outputs)).collect();
        let property = |name| op.named_properties(module).get(name);
        let plan = plan(
            &op.name(module).to_string(),
            property("kind"),
            property("cast"),
            &operands,
            Maker::Finds(module, None),
        )?;
        plan.matches(w.take_region(region)?, w)
    },
};

/// What each op computes, in postfix. A number is that argument, and `out` is the last. `cast`
/// converts to the type of `out`; `=1:i32` is a constant, and `#0` the index in a dimension.
/// A type's name converts to that type.
fn recipe(name: &str) -> Option<(usize, &'static str)> {
    const MULTIPLY_ADD: &str = "out 0 cast 1 cast mul add";
    const WITH_ZERO_POINTS: &str = "out 0 cast 2 cast sub 1 cast 3 cast sub mul add";
    const RANDOM: &str = "=2147483647:i64 f64 #1 i32 #0 i32 2 add \
        =1103515245:i64 i32 mul =12345:i64 i32 add add =1103515245:i64 i32 mul =12345:i64 i32 add \
        f64 add 1 0 sub =2.3283064e-10:f64 mul mul 0 add cast";
    let pooling = name.strip_prefix("pooling_").and_then(|rest| Some(rest.split_once('_')?.1));
    Some(match (name, pooling) {
        ("transpose" | "broadcast", _) => (2, "0"),
        ("fill" | "copy", _) => (2, "0 cast"),
        ("fill_rng_2d", _) => (4, RANDOM),
        (_, Some("sum")) => (3, "out 0 cast add"),
        (_, Some("max")) => (3, "out 0 cast max_signed"),
        (_, Some("min")) => (3, "out 0 cast min_signed"),
        (_, Some("max_unsigned")) => (3, "out 0 cast_unsigned max_unsigned"),
        (_, Some("min_unsigned")) => (3, "out 0 cast_unsigned min_unsigned"),
        _ if name.ends_with("_q") || name.starts_with("quantized_") => (5, WITH_ZERO_POINTS),
        _ if ["conv", "mat", "mmt4d", "dot", "contract"].iter().any(|part| name.contains(part)) => {
            (3, MULTIPLY_ADD)
        }
        _ => return None,
    })
}

fn plan(
    full_name: &str,
    kind: Option<Attribute>,
    cast: Option<Attribute>,
    operands: &[Type],
    maker: Maker<'_>,
) -> Option<Plan> {
    let module = maker.module();
    let function = match full_name.strip_prefix("linalg.")? {
        "elementwise" => case_of(kind?, module)?,
        "max" => "max_signed".into(),
        "min" => "min_signed".into(),
        name => name.into(),
    };
    // MLIR keeps this op's `cast`, but builds its body without looking at it.
    let cast = cast.filter(|_| function != "batch_reduce_matmul");
    let is_unsigned =
        cast.map_or(Some(false), |cast| Some(case_of(cast, module)? == "cast_unsigned"))?;
    let arguments = operands.iter().map(|&operand| argument_type(operand, module)).collect();
    let mut planner =
        Planner { plan: Plan { arguments, steps: Vec::new(), yielded: 0 }, maker, is_unsigned };
    planner.plan.yielded = match recipe(&function) {
        Some((count, recipe)) => (count == operands.len()).then(|| planner.follow(recipe))??,
        None => {
            let mut stack: Vec<usize> = (0..operands.len().checked_sub(1)?).collect();
            planner.apply(&function, &mut stack).filter(|_| stack.is_empty())?
        }
    };
    Some(planner.plan)
}

/// The case that an attribute such as `#linalg.type_fn<cast_signed>` holds.
fn case_of(attribute: Attribute, module: &Module) -> Option<String> {
    let is_own = matches!(attribute.kind(module), AttributeKind::Dialect(value) if value.namespace() == "linalg");
    match attribute.parameter(module, &Dialects::default(), "value").filter(|_| is_own)? {
        Parameter::Word(case) => Some(case),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Integer(u32),
    Index,
    Float(u32),
    Complex,
    Other,
}

struct Planner<'m> {
    plan: Plan,
    maker: Maker<'m>,
    is_unsigned: bool,
}

impl Planner<'_> {
    fn sort(&self, ty: Type) -> Sort {
        match ty.kind(self.maker.module()) {
            TypeKind::Integer { width, .. } => Sort::Integer(width),
            TypeKind::Index => Sort::Index,
            TypeKind::Float(kind) => Sort::Float(kind.width()),
            TypeKind::Complex(_) => Sort::Complex,
            _ => Sort::Other,
        }
    }

    /// Adds a step, and returns the position of its result.
    fn step(
        &mut self,
        name: &str,
        operands: &[usize],
        ty: Type,
        entry: Option<(&str, Attribute)>,
    ) -> usize {
        let entries = entry.map(|(key, value)| (key.into(), value)).into_iter().collect();
        self.plan.steps.push(BodyStep {
            name: name.into(),
            operands: operands.into(),
            ty,
            entries,
        });
        self.plan.arguments.len() + self.plan.steps.len() - 1
    }

    fn follow(&mut self, recipe: &'static str) -> Option<usize> {
        let (out, mut stack) = (self.plan.arguments.len() - 1, Vec::new());
        for word in recipe.split_whitespace() {
            let value = match word.split_at(1) {
                ("=", constant) => constant.split_once(':').and_then(|(number, ty)| {
                    self.named_type(ty).and_then(|ty| self.constant(number, ty))
                })?,
                ("#", dimension) => {
                    let (i64, index) = (
                        types::integer(&mut self.maker, 64)?,
                        Type(self.maker.make(Node::new(Tag::IndexType))?),
                    );
                    let dimension = self.number(dimension, i64)?;
                    self.step("linalg.index", &[], index, Some(("dim", dimension)))
                }
                _ if word == "out" => out,
                _ if word.starts_with("cast") => self.cast(
                    stack.pop()?,
                    self.plan.type_of(out),
                    self.is_unsigned || word != "cast",
                )?,
                _ if ["i32", "f64"].contains(&word) => {
                    self.named_type(word).and_then(|ty| self.cast(stack.pop()?, ty, false))?
                }
                _ => word.parse().ok().or_else(|| self.apply(word, &mut stack))?,
            };
            stack.push(value);
        }
        stack.pop()
    }

    fn named_type(&mut self, name: &str) -> Option<Type> {
        match name {
            "i32" => types::integer(&mut self.maker, 32),
            "i64" => types::integer(&mut self.maker, 64),
            _ => {
                self.maker.make(Node::new(Tag::FloatType).words(&[FloatKind::F64 as i64])).map(Type)
            }
        }
    }

    fn number(&mut self, text: &str, ty: Type) -> Option<Attribute> {
        let (tag, bytes) = match ty.kind(self.maker.module()) {
            TypeKind::Float(kind) => (
                Tag::Float,
                Float::from_f64(kind, text.parse().ok()?).bits().to_le_bytes().to_vec(),
            ),
            TypeKind::Integer { .. } => {
                (Tag::Integer, Integer::from(text.parse::<i64>().ok()?).to_signed_bytes())
            }
            _ => return None,
        };
        self.maker.make(Node::new(tag).parts(&[ty.0]).bytes(&bytes)).map(Attribute)
    }

    fn constant(&mut self, text: &str, ty: Type) -> Option<usize> {
        let value = self.number(text, ty)?;
        Some(self.step("arith.constant", &[], ty, Some(("value", value))))
    }

    fn cast(&mut self, value: usize, to: Type, is_unsigned: bool) -> Option<usize> {
        let from = self.plan.type_of(value);
        let pick = |signed, unsigned| if is_unsigned { unsigned } else { signed };
        let name = match (self.sort(from), self.sort(to)) {
            _ if from == to => return Some(value),
            (Sort::Float(_), Sort::Integer(_)) => pick("arith.fptosi", "arith.fptoui"),
            (Sort::Index, Sort::Integer(_)) => "arith.index_cast",
            (Sort::Integer(from), Sort::Integer(to)) if from < to => {
                pick("arith.extsi", "arith.extui")
            }
            (Sort::Integer(from), Sort::Integer(to)) if from > to => "arith.trunci",
            (Sort::Integer(_), Sort::Float(_)) => pick("arith.sitofp", "arith.uitofp"),
            (Sort::Float(from), Sort::Float(to)) if from < to => "arith.extf",
            (Sort::Float(from), Sort::Float(to)) if from > to => "arith.truncf",
            (_, Sort::Complex) => return self.cast_to_complex(value, to, is_unsigned),
            _ => return None,
        };
        Some(self.step(name, &[value], to, None))
    }

    fn cast_to_complex(&mut self, value: usize, to: Type, is_unsigned: bool) -> Option<usize> {
        let part_of =
            |planner: &Self, ty: Type| Type(planner.maker.module().nodes().get(ty.0).element());
        let (from, part) = (self.plan.type_of(value), part_of(self, to));
        let parts = if self.sort(from) == Sort::Complex {
            let parts = ["complex.re", "complex.im"]
                .map(|name| self.step(name, &[value], part_of(self, from), None));
            [self.cast(parts[0], part, is_unsigned)?, self.cast(parts[1], part, is_unsigned)?]
        } else {
            [self.cast(value, part, is_unsigned)?, self.constant("0", part)?]
        };
        Some(self.step("complex.create", &parts, to, None))
    }

    /// Applies a function to as many values as it takes from the top of the stack.
    fn apply(&mut self, function: &str, stack: &mut Vec<usize>) -> Option<usize> {
        let last = stack.pop()?;
        let ty = self.plan.type_of(last);
        // The ops for floats, integers, booleans and complex numbers.
        let names = match function {
            "add" => ["arith.addf", "arith.addi", "arith.ori", "complex.add"],
            "sub" => ["arith.subf", "arith.subi", "", "complex.sub"],
            "mul" => ["arith.mulf", "arith.muli", "arith.andi", "complex.mul"],
            "div" => ["arith.divf", "arith.divsi", "", "complex.div"],
            "div_unsigned" => ["", "arith.divui", "", ""],
            "max_signed" => ["arith.maximumf", "arith.maxsi", "arith.maxsi", ""],
            "min_signed" => ["arith.minimumf", "arith.minsi", "arith.minsi", ""],
            "max_unsigned" => ["arith.maximumf", "arith.maxui", "arith.maxui", ""],
            "min_unsigned" => ["arith.minimumf", "arith.minui", "arith.minui", ""],
            "powf" => ["math.powf", "", "", ""],
            "select" => {
                let (first, condition) = (stack.pop()?, stack.pop()?);
                return Some(self.step(
                    "arith.select",
                    &[condition, first, last],
                    self.plan.type_of(first),
                    None,
                ));
            }
            _ => return self.unary(function, last),
        };
        let first = stack.pop().filter(|&first| self.plan.type_of(first) == ty)?;
        let name = match self.sort(ty) {
            Sort::Float(_) => names[0],
            Sort::Integer(1) => names[2],
            Sort::Integer(_) => names[1],
            Sort::Complex => names[3],
            Sort::Index | Sort::Other => "",
        };
        (!name.is_empty()).then(|| self.step(name, &[first, last], ty, None))
    }

    fn unary(&mut self, function: &str, value: usize) -> Option<usize> {
        let ty =
            Some(self.plan.type_of(value)).filter(|&ty| matches!(self.sort(ty), Sort::Float(_)))?;
        Some(match function {
            "negf" => self.step("arith.negf", &[value], ty, None),
            "abs" => self.step("math.absf", &[value], ty, None),
            "square" => self.step("arith.mulf", &[value, value], ty, None),
            "reciprocal" => self
                .constant("1", ty)
                .map(|one| self.step("arith.divf", &[one, value], ty, None))?,
            "exp" | "log" | "ceil" | "floor" | "round" | "sqrt" | "rsqrt" | "tanh" | "erf"
            | "sin" | "cos" | "tan" | "acos" | "acosh" | "asin" | "asinh" | "atan" | "atanh"
            | "log10" | "log1p" | "log2" => {
                self.step(&format!("math.{function}"), &[value], ty, None)
            }
            _ => return None,
        })
    }
}
