//! Steps that make types, attributes and locations.

use mlir_text::dialect::llvm::LlvmType;
use mlir_text::ir::{
    AffineExpr, Attribute, Body, Constraint, Float, FloatKind, Integer, Location, Signedness, Type,
};
use mlir_text::{Error, Module, Position};

use super::{Name, Pick, Picks, Pool, generated};

generated! {
    pub enum ValueStep {
        Type(TypeStep),
        Llvm(LlvmStep),
        Attribute(AttributeStep),
        Constant(ConstantStep),
        Location(LocationStep),
    }

    pub enum TypeStep {
        Number(Number),
        Keyword(u8),
        Complex(Number),
        Tuple(Picks, bool),
        Function(Picks, Picks),
        Tensor(Picks, Pick, Option<Pick>),
        MemRef(Picks, Pick, Option<Pick>, Option<Pick>),
        Unranked(bool, Pick),
        Vector(Picks, Number),
        Dialect(u8, Picks),
    }

    pub enum LlvmStep {
        Keyword(u8),
        Pointer(Option<Pick>, u8),
        Array(u64, Pick),
        Vector(Option<Number>),
        Function(Pick, Picks, bool),
        Struct(Option<Name>, Picks, bool),
        Opaque(Name),
        Target(Name, Picks),
        /// Structs in a ring, each with a pointer to the next and one to the first.
        Cycle(Picks, bool),
    }

    pub enum AttributeStep {
        Integer(u8, i128, u8),
        Float(u8, u128),
        String(Name, Option<Pick>),
        Symbol(Name, Option<Name>),
        Type(Pick),
        Array(Picks),
        Dictionary(Name, Picks),
        Strided(Picks, Option<i64>),
        Affine(bool, [(u8, i8); 8], i64),
        Distinct(Pick),
        Dialect(u8, Picks, Option<Pick>),
    }

    pub enum ConstantStep {
        Dense(Number, bool, Picks, [u8; 5]),
        Long(Number, [u8; 7]),
        Strings(Name, Name),
        Array(u8, Picks),
        Sparse(Picks),
        Resource(Name, Option<[u8; 2]>),
    }

    pub enum LocationStep {
        File(Name, [u8; 4]),
        Name(Name, Option<Pick>),
        CallSite(Pick, Pick),
        Fused(Picks, Option<Pick>),
    }

    #[derive(Copy)]
    pub enum Number {
        Integer(u8),
        Float(u8),
    }
}

impl ValueStep {
    pub(super) fn apply(&self, module: &mut Module, pool: &mut Pool) -> Result<(), Error> {
        match self {
            Self::Type(step) => step.make(module, pool).map(|ty| pool.types.push(ty)),
            Self::Llvm(step) => step.make(module, pool).map(|ty| pool.types.push(ty)),
            Self::Attribute(step) => {
                step.make(module, pool).map(|attribute| pool.attributes.push(attribute))
            }
            Self::Constant(step) => {
                step.make(module).map(|attribute| pool.attributes.push(attribute))
            }
            Self::Location(step) => step.make(module, pool).map(|location| {
                pool.locations.push(location);
                pool.attributes.push(location.into());
            }),
        }
    }
}

fn float_kind(choice: u8) -> FloatKind {
    FloatKind::all().nth(usize::from(choice) % FloatKind::all().count()).unwrap()
}

impl Number {
    fn width(self) -> u32 {
        match self {
            Self::Integer(choice) => {
                [8, 1, 32, 64, 0, 3, 17, 65, 128, 200][usize::from(choice % 10)]
            }
            Self::Float(choice) => float_kind(choice).width(),
        }
    }

    fn ty(self, module: &mut Module) -> Result<Type, Error> {
        match self {
            Self::Integer(choice) => {
                let signedness = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned]
                    [usize::from(choice % 3)];
                module.integer_type_with(self.width(), signedness)
            }
            Self::Float(choice) => Ok(module.float_type(float_kind(choice))),
        }
    }
}

fn shape(picks: Picks) -> Vec<Option<u64>> {
    picks.from(&[None, Some(0), Some(1), Some(3), Some(1 << 40)])
}

/// A body with values in it, of a dialect that supplies alias names or of one that does not.
fn body(choice: u8, nested: Picks, pool: &Pool) -> (&'static str, Body) {
    let (namespace, open, close) = [
        ("t", "box<", ">"),
        ("t", " [", "] -> x"),
        ("t", "free<#map, \"#\", ", ">"),
        ("ttg", "blocked<{a = ", "}>"),
        ("ttg", "slice<", ">"),
    ][usize::from(choice % 5)];
    let mut body = Body::new();
    body.text(open);
    for pick in nested.each() {
        if pick.0 % 3 == 0 { body.ty(pool.ty(pick)) } else { body.attribute(pool.attribute(pick)) }
            .text(", ");
    }
    body.text(close);
    (namespace, body)
}

impl TypeStep {
    fn make(&self, module: &mut Module, pool: &Pool) -> Result<Type, Error> {
        let attribute = |pick: Option<Pick>| pick.map(|pick| pool.attribute(pick));
        match *self {
            Self::Number(number) => number.ty(module),
            Self::Keyword(choice) => {
                Ok([module.index_type(), module.none_type(), module.token_type()]
                    [usize::from(choice % 3)])
            }
            Self::Complex(number) => {
                number.ty(module).and_then(|element| module.complex_type(element))
            }
            Self::Tuple(members, false) => module.tuple_type(&members.from(&pool.types)),
            Self::Tuple(members, true) => {
                module.tuple_type(&[members.from(&pool.types), vec![pool.types[0]; 16]].concat())
            }
            Self::Function(inputs, results) => {
                module.function_type(&inputs.from(&pool.types), &results.from(&pool.types))
            }
            Self::Tensor(sizes, element, encoding) => {
                module.tensor_type(&shape(sizes), pool.ty(element), attribute(encoding))
            }
            // The verifier refuses these.
            Self::MemRef(_, element, ..) | Self::Unranked(false, element)
                if LlvmType::of(pool.ty(element), module).is_some() =>
            {
                Ok(pool.ty(element))
            }
            Self::MemRef(sizes, element, layout, space) => {
                let mut memref = |layout, space| {
                    module.memref_type(
                        &shape(sizes),
                        pool.ty(element),
                        attribute(layout),
                        attribute(space),
                    )
                };
                memref(layout, space)
                    .or_else(|_| memref(layout, None))
                    .or_else(|_| memref(None, space))
                    .or_else(|_| memref(None, None))
            }
            Self::Unranked(true, element) => module.unranked_tensor_type(pool.ty(element)),
            Self::Unranked(false, element) => module.unranked_memref_type(pool.ty(element), None),
            Self::Vector(sizes, element) => {
                let element = element.ty(module)?;
                module.vector_type(&sizes.from(&[1, 2, 16]), &sizes.from(&[false, true]), element)
            }
            Self::Dialect(choice, nested) => {
                let (namespace, body) = body(choice, nested, pool);
                module.dialect_type(namespace, &body)
            }
        }
    }
}

impl LlvmStep {
    fn make(&self, module: &mut Module, pool: &Pool) -> Result<Type, Error> {
        use LlvmType::{Label, Metadata, PpcFp128, Token, Void, X86Amx};
        // A name has one body, so each is made unique.
        let unique = |name: Name| [name.bytes(), format!(".{}", pool.types.len()).into()].concat();
        match *self {
            Self::Keyword(choice) => {
                [Void, Token, Label, Metadata, PpcFp128, X86Amx][usize::from(choice % 6)].clone()
            }
            Self::Pointer(None, space) => LlvmType::Pointer { address_space: (space % 3).into() },
            Self::Pointer(Some(pointee), space) => LlvmType::TypedPointer {
                pointee: pool.ty(pointee),
                address_space: (space % 3).into(),
            },
            Self::Array(length, element) => LlvmType::Array { length, element: pool.ty(element) },
            Self::Vector(Some(number)) => {
                LlvmType::Vector { length: 4, scalable: true, element: number.ty(module)? }
            }
            Self::Vector(None) => LlvmType::Vector {
                length: 4,
                scalable: false,
                element: LlvmType::Pointer { address_space: 0 }.build(module)?,
            },
            Self::Function(result, arguments, variadic) => LlvmType::Function {
                result: pool.ty(result),
                arguments: arguments.from(&pool.types),
                variadic,
            },
            Self::Struct(name, members, packed) => LlvmType::Struct {
                name: name.map(unique),
                members: members.from(&pool.types),
                packed,
            },
            Self::Opaque(name) => LlvmType::OpaqueStruct(unique(name)),
            Self::Target(name, types) => LlvmType::Target {
                name: name.bytes(),
                types: types.from(&pool.types),
                integers: types.from(&[0, u32::MAX]),
            },
            Self::Cycle(fields, through_tuple) => {
                return cycle(&fields.from(&pool.types), through_tuple, pool.types.len(), module);
            }
        }
        .build(module)
    }
}

fn cycle(
    fields: &[Type],
    through_tuple: bool,
    serial: usize,
    module: &mut Module,
) -> Result<Type, Error> {
    let name = |index: usize| format!("ring{serial}.{index}").into_bytes();
    let first = LlvmType::StructReference(name(0)).build(module)?;
    let back = if through_tuple { module.tuple_type(&[first; 17])? } else { first };
    let mut next = first;
    for index in (0..=fields.len()).rev() {
        let pointer = LlvmType::TypedPointer { pointee: next, address_space: 0 }.build(module)?;
        let members = fields.get(index).copied().into_iter().chain([pointer, back]).collect();
        next =
            LlvmType::Struct { name: Some(name(index)), members, packed: false }.build(module)?;
    }
    Ok(next)
}

impl AttributeStep {
    fn make(&self, module: &mut Module, pool: &Pool) -> Result<Attribute, Error> {
        match *self {
            Self::Integer(choice, value, shift) => {
                let (ty, width) =
                    (Number::Integer(choice).ty(module)?, Number::Integer(choice).width());
                let value = value >> (128 - width.min(128) + u32::from(shift % 4)).min(127);
                let wide =
                    Integer::from_signed_bytes(&[&value.to_le_bytes()[..], &[shift]].concat());
                module.integer_attribute(wide, ty).or_else(|_| module.integer_attribute(value, ty))
            }
            Self::Float(choice, bits) => {
                let kind = float_kind(choice);
                Ok(module
                    .float_attribute(Float::from_bits(kind, bits >> (128 - kind.width())).unwrap()))
            }
            Self::String(text, None) => Ok(module.string_attribute(text.bytes())),
            Self::String(text, Some(ty)) => {
                module.typed_string_attribute(text.bytes(), pool.ty(ty))
            }
            Self::Symbol(root, None) => Ok(module.symbol_attribute(root.bytes())),
            Self::Symbol(root, Some(leaf)) => {
                module.nested_symbol_attribute(&[root.bytes(), leaf.bytes()])
            }
            Self::Type(ty) => module.type_attribute(pool.ty(ty)),
            Self::Array(items) => module.array_attribute(&items.from(&pool.attributes)),
            Self::Dictionary(key, values) => module.dictionary_attribute(
                [key.bytes(), "z".into(), "k".into()]
                    .into_iter()
                    .zip(values.from(&pool.attributes)),
            ),
            Self::Strided(strides, offset) => module.strided_attribute(
                &strides.from(&[None, Some(0), Some(-1), Some(i64::MAX)]),
                offset,
            ),
            Self::Affine(false, program, large) => {
                module.affine_map_attribute(2, 2, &expressions(&program, large))
            }
            Self::Affine(true, program, large) => {
                let kinds = [Constraint::NonNegative, Constraint::Zero]
                    .into_iter()
                    .cycle()
                    .skip(large as usize % 2);
                let constraints: Vec<_> = kinds
                    .zip(expressions(&program, large))
                    .map(|(kind, expression)| kind(expression))
                    .collect();
                module.affine_set_attribute(2, 2, &constraints)
            }
            Self::Distinct(payload) => module.distinct_attribute(pool.attribute(payload)),
            Self::Dialect(choice, nested, ty) => {
                let (namespace, body) = body(choice, nested, pool);
                module.dialect_attribute(namespace, &body, ty.map(|ty| pool.ty(ty)))
            }
        }
    }
}

/// Each step combines the latest expression with a constant or with an earlier expression.
fn expressions(program: &[(u8, i8)], large: i64) -> Vec<AffineExpr> {
    let mut made = vec![
        large.into(),
        i64::MIN.into(),
        AffineExpr::symbol(0),
        AffineExpr::symbol(1),
        AffineExpr::dimension(0),
        AffineExpr::dimension(1),
    ];
    for &(operator, operand) in program {
        let (latest, earlier) = (
            made[made.len() - 1].clone(),
            made[operand.unsigned_abs() as usize % made.len()].clone(),
        );
        let constant = i64::from(operand % 9);
        made.push(match operator % 9 {
            0 => latest + earlier,
            1 => earlier + latest,
            2 => earlier - latest,
            3 => latest + constant,
            4 => latest * constant,
            5 => latest.floor_div(constant),
            6 => latest.ceil_div(constant),
            7 => latest.modulo(constant),
            _ => latest * made[operand.unsigned_abs() as usize % 4].clone(),
        });
    }
    made.split_off(made.len() - 2)
}

impl ConstantStep {
    fn make(&self, module: &mut Module) -> Result<Attribute, Error> {
        let mut dense = |number: Number, complex: bool, sizes: &[u64], pattern: &[u8]| {
            let element = number
                .ty(module)
                .and_then(|ty| if complex { module.complex_type(ty) } else { Ok(ty) })?;
            let ty = module.tensor_type(
                &sizes.iter().copied().map(Some).collect::<Vec<_>>(),
                element,
                None,
            )?;
            let length = (sizes.iter().product::<u64>() * u64::from(number.width().div_ceil(8)))
                << u8::from(complex);
            module.dense_bytes_attribute(
                ty,
                &pattern.iter().copied().cycle().take(length as usize).collect::<Vec<_>>(),
            )
        };
        match *self {
            Self::Dense(number, complex, sizes, pattern) => {
                dense(number, complex, &sizes.from(&[2, 1, 3, 0, 2]), &pattern)
            }
            Self::Long(number, pattern) => dense(number, false, &[101], &pattern),
            Self::Strings(first, second) => {
                let element = module.dialect_type("t", Body::new().text("string"))?;
                let ty = module.tensor_type(&[Some(2)], element, None)?;
                module.dense_strings_attribute(ty, &[first.bytes(), second.bytes()])
            }
            Self::Array(choice, values) if choice % 2 == 0 => {
                let element = Number::Integer(choice / 2).ty(module)?;
                module.integer_array_attribute(element, values.from(&[0, 1, -1, 100]))
            }
            Self::Array(choice, values) => {
                let element = Number::Float(choice / 2).ty(module)?;
                module.float_array_attribute(element, values.from(&[0.1, -0.0, 1e300, f64::NAN]))
            }
            Self::Sparse(entries) => {
                let element = module.integer_type(16)?;
                let list =
                    module.tensor_type(&[Some(entries.each().count() as u64)], element, None)?;
                let (values, ty) = (
                    module.dense_integers_attribute(list, entries.from(&[7, 8]))?,
                    module.tensor_type(&[Some(2), Some(2)], element, None)?,
                );
                module.sparse_attribute(
                    ty,
                    &entries.from(&[[0, 0], [0, 1], [1, 1]]).concat(),
                    values,
                )
            }
            Self::Resource(key, data) => {
                let element = module.integer_type(8)?;
                let ty = module.tensor_type(&[Some(2)], element, None)?;
                data.map(|data| module.set_resource(key.bytes(), 4, &data)).transpose()?;
                module.dense_resource_attribute(ty, key.bytes())
            }
        }
    }
}

impl LocationStep {
    fn make(&self, module: &mut Module, pool: &Pool) -> Result<Location, Error> {
        match *self {
            Self::File(file, numbers) => {
                let [line, column, end_line, end_column] =
                    numbers.map(|number| [0, 1, u32::MAX][usize::from(number % 3)]);
                Ok(module.range_location(
                    file.bytes(),
                    Position { line, column },
                    Position { line: end_line, column: end_column },
                ))
            }
            Self::Name(name, child) => {
                module.name_location(name.bytes(), child.map(|child| pool.location(child)))
            }
            Self::CallSite(callee, caller) => {
                module.call_site_location(pool.location(callee), pool.location(caller))
            }
            Self::Fused(members, metadata) => module.fused_location(
                &members.from(&pool.locations),
                metadata.map(|pick| pool.attribute(pick)),
            ),
        }
    }
}
