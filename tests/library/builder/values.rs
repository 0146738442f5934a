//! Constructors of types, attributes and locations, and reading their values back.

use mlir_text::dialect::llvm::LlvmType;
use mlir_text::ir::{
    AffineExpr, Attribute, AttributeKind, Body, Builder, Constraint, FloatKind, LocationKind,
    OpSpec, Signedness, Type,
};
use mlir_text::{Error, ErrorKind, Module, Position, parse, print};

use super::{Outcome, assert_is, assert_round_trips, refusal, result, verified};

/// A copy of the module with an op that has a result of each type.
fn with_types(module: &Module, types: &[Type]) -> Result<Module, Error> {
    let mut module = module.clone();
    Builder::new(&mut module).insert(OpSpec::new("t.op").results(types.iter().copied()))?;
    Ok(module)
}

#[track_caller]
fn assert_spelled(module: &Module, attributes: &[(Attribute, &str)]) -> Outcome {
    for &(attribute, expected) in attributes {
        assert_eq!(attribute.to_text(module)?, expected);
        let mut module = module.clone();
        Builder::new(&mut module).insert(OpSpec::new("t.op").attribute("a", attribute))?;
        assert_is(&module, &format!(r#""t.op"() {{a = {expected}}} : () -> ()"#));
    }
    Ok(())
}

#[test]
fn types_are_those_that_the_parser_makes() -> Outcome {
    let m = &mut Module::new();
    let (f32, i8) = (m.float_type(FloatKind::F32), m.integer_type(8)?);
    let (zero, one) = (m.integer_attribute(0, i8)?, m.integer_attribute(1, i8)?);
    let identity = m.affine_map_attribute(1, 0, &[AffineExpr::dimension(0)])?;
    let (strided, unary) = (m.strided_attribute(&[None], Some(4))?, m.function_type(&[i8], &[i8])?);
    for (ty, expected) in [
        (m.integer_type_with(7, Signedness::Unsigned)?, "ui7"),
        (m.complex_type(f32)?, "complex<f32>"),
        (m.tuple_type(&[])?, "tuple<>"),
        (m.function_type(&[], &[unary])?, "() -> ((i8) -> i8)"),
        (m.tensor_type(&[Some(0), None], f32, Some(one))?, "tensor<0x?xf32, 1 : i8>"),
        (m.unranked_tensor_type(i8)?, "tensor<*xi8>"),
        (m.memref_type(&[Some(4)], f32, Some(identity), Some(zero))?, "memref<4xf32>"),
        (m.memref_type(&[None], i8, Some(strided), None)?, "memref<?xi8, strided<[?], offset: 4>>"),
        (m.unranked_memref_type(i8, Some(one))?, "memref<*xi8, 1 : i8>"),
        (m.vector_type(&[2, 4], &[false, true], f32)?, "vector<2x[4]xf32>"),
        (m.dialect_type("tt", Body::new().text("ptr<").ty(f32).text(">"))?, "!tt.ptr<f32>"),
        (m.dialect_type("my", Body::new().string("a\"b"))?, r#"!my<"a\22b">"#),
    ] {
        assert_eq!(ty.to_text(m)?, expected);
        assert_is(&with_types(m, &[ty])?, &format!(r#"%0 = "t.op"() : () -> ({expected})"#));
    }
    Ok(())
}

#[test]
fn attributes_are_those_that_the_parser_makes() -> Outcome {
    let m = &mut Module::new();
    let (i8, f16, unit) = (m.integer_type(8)?, m.float_type(FloatKind::F16), m.unit_attribute());
    let (bytes, halves) = (m.tensor_type(&[Some(2)], i8, None)?, m.vector_type(&[2], &[], f16)?);
    let (square, sparse) =
        (m.tensor_type(&[Some(3); 2], i8, None)?, m.dense_integers_attribute(bytes, [5, 6])?);
    let (d0, s0) = (|| AffineExpr::dimension(0), || AffineExpr::symbol(0));
    let attributes = [
        (m.integer_attribute(255, i8)?, "-1 : i8"),
        (m.float_attribute(-0.0f32), "-0.000000e+00 : f32"),
        (m.float_attribute(f64::INFINITY), "0x7FF0000000000000 : f64"),
        (m.string_attribute(b"\xFF\n"), r#""\FF\0A""#),
        (m.nested_symbol_attribute(&["a", "b c"])?, r#"@a::@"b c""#),
        (m.dictionary_attribute([("z", unit), ("a", unit)])?, "{a, z}"),
        (m.dense_integers_attribute(bytes, [7, 7])?, "dense<7> : tensor<2xi8>"),
        (m.dense_bytes_attribute(bytes, &[1, 0xFE])?, "dense<[1, -2]> : tensor<2xi8>"),
        (m.dense_floats_attribute(halves, [0.5])?, "dense<5.000000e-01> : vector<2xf16>"),
        (m.integer_array_attribute(i8, [1, 2])?, "array<i8: 1, 2>"),
        (m.float_array_attribute(f16, [])?, "array<f16>"),
        (
            m.sparse_attribute(square, &[0, 1, 2, 2], sparse)?,
            "sparse<[[0, 1], [2, 2]], [5, 6]> : tensor<3x3xi8>",
        ),
        (
            m.affine_map_attribute(1, 1, &[d0() * 2 + s0() - 1, d0().floor_div(4)])?,
            "affine_map<(d0)[s0] -> (d0 * 2 + s0 - 1, d0 floordiv 4)>",
        ),
        (
            m.affine_set_attribute(1, 0, &[Constraint::NonNegative(d0() - 1)])?,
            "affine_set<(d0) : (d0 - 1 >= 0)>",
        ),
        (m.dialect_attribute("my", Body::new().text("n<1>"), Some(i8))?, "#my.n<1> : i8"),
    ];
    assert_spelled(m, &attributes)
}

#[test]
fn locations_are_those_that_the_parser_makes() -> Outcome {
    let m = &mut Module::new();
    let (start, end) = (Position { line: 1, column: 2 }, Position { line: 3, column: 4 });
    let (unknown, point) = (m.unknown_location(), m.file_location("f", 1, 2));
    let name = m.name_location("n", Some(point))?;
    let call = m.call_site_location(name, unknown)?;
    let locations = [
        (m.range_location("f", start, end), r#"loc("f":1:2 to 3:4)"#),
        (m.name_location("n", Some(unknown))?, r#"loc("n")"#),
        (call, r#"loc(callsite("n"("f":1:2) at unknown))"#),
        (m.fused_location(&[unknown, point, point], None)?, r#"loc("f":1:2)"#),
        (m.fused_location(&[point, name], None)?, r#"loc(fused["f":1:2, "n"("f":1:2)])"#),
    ];
    assert_eq!(name.to_text(m)?, r#"loc("n"("f":1:2))"#);
    assert_eq!(call.file_position(m), Some(("f".into(), start)));
    assert!(matches!(call.kind(m), LocationKind::CallSite { callee, .. } if callee == name));
    assert_spelled(m, &locations.map(|(location, text)| (location.into(), text)))
}

#[test]
fn constants_read_back_element_by_element() -> Outcome {
    let m = &mut Module::new();
    let ui8 = m.integer_type_with(8, Signedness::Unsigned)?;
    let ty = m.tensor_type(&[Some(3), Some(1)], ui8, None)?;
    assert_eq!((ty.shape(m), ty.element_type(m)), (Some(vec![Some(3), Some(1)]), Some(ui8)));
    for (given, expected) in [(&[200][..], [200; 3]), (&[1, 2, 255], [1, 2, 255])] {
        let attribute = m.dense_integers_attribute(ty, given.iter().copied())?;
        let elements = attribute.as_elements(m).unwrap();
        let numbers = elements.integers().unwrap().map(|number| number.to_i64().unwrap());
        assert_eq!(numbers.collect::<Vec<_>>(), expected);
        assert_eq!((elements.len(), elements.is_splat()), (3, given.len() == 1));
        assert!(elements.floats().is_none() && elements.strings().is_none());
    }
    Ok(())
}

#[test]
fn a_resource_survives_under_any_key() -> Outcome {
    for key in [&b"weights"[..], b"two words", b"\xFF\"", b""] {
        let mut module = Module::new();
        let mut builder = Builder::new(&mut module);
        let i8 = builder.integer_type(8)?;
        let ty = builder.tensor_type(&[Some(2)], i8, None)?;
        let attribute = builder.dense_resource_attribute(ty, key)?;
        builder.set_resource(key, 8, &[1, 2])?;
        builder.insert(OpSpec::new("t.op").attribute("a", attribute))?;
        let kind = attribute.kind(&module);
        assert!(matches!(kind, AttributeKind::DenseResource(name, _) if name == key));
        assert_round_trips(&module);
        assert_eq!(parse(print(&module))?.resource(key), Some(&[1, 2][..]));
    }
    Ok(())
}

#[test]
fn constructors_refuse_what_mlir_refuses() -> Outcome {
    let m = &mut Module::new();
    let (i8, none, unit) = (m.integer_type(8)?, m.none_type(), m.unit_attribute());
    let (pair, dynamic) = (m.tensor_type(&[Some(2)], i8, None)?, m.tensor_type(&[None], i8, None)?);
    let (strided, one) = (m.strided_attribute(&[], None)?, m.dense_integers_attribute(pair, [1])?);
    for (message, expected) in [
        (refusal(m.integer_type(1 << 24)), "integer width is past the limit"),
        (refusal(m.complex_type(none)), "`none` cannot be the element type of a complex"),
        (refusal(m.tensor_type(&[Some(1 << 63)], i8, None)), "a dimension must be below 2^63"),
        (refusal(m.vector_type(&[0], &[], i8)), "the dimensions of a vector must be positive"),
        (refusal(m.vector_type(&[1, 1], &[true], i8)), "one scalable flag for each dimension"),
        (refusal(m.memref_type(&[None], i8, Some(strided), None)), "the layout has rank 0"),
        (refusal(m.memref_type(&[], i8, None, Some(unit))), "a memory space must be"),
        (refusal(m.integer_attribute(256, i8)), "out of range"),
        (refusal(m.integer_attribute(1, none)), "an integer cannot have the type `none`"),
        (refusal(m.dense_integers_attribute(dynamic, [1])), "with known dimensions"),
        (refusal(m.dense_integers_attribute(pair, [1, 2, 3])), "or 1 for a splat, but has 3"),
        (refusal(m.dense_bytes_attribute(pair, &[1, 2, 3])), "but the data has 3 bytes"),
        (refusal(m.dense_floats_attribute(pair, [1.0])), "the elements are integers, not floats"),
        (refusal(m.dense_strings_attribute(pair, &["a"])), "are numbers, not strings"),
        (refusal(m.sparse_attribute(pair, &[0, 2], one)), "a sparse index is outside"),
        (refusal(m.affine_map_attribute(1, 0, &[AffineExpr::dimension(1)])), "not declared"),
        (refusal(m.nested_symbol_attribute(&[""; 0])), "a symbol needs at least one name"),
        (refusal(m.dialect_type("a.b", &Body::new())), "`a.b` is not a valid dialect namespace"),
        (refusal(m.set_resource("r", 3, &[])), "must be a power of two"),
    ] {
        assert!(message.contains(expected), "{message}");
    }
    Ok(())
}

#[test]
fn a_body_that_would_not_read_back_fails_to_verify() -> Outcome {
    for (namespace, text) in
        [("my", "open<"), ("my", "a\"b"), ("my", "a>, !my<b"), ("tt", "ptr< i8 >"), ("llvm", "no")]
    {
        let mut module = Module::new();
        let ty = module.dialect_type(namespace, Body::new().text(text))?;
        assert_eq!(
            refusal(verified(&with_types(&module, &[ty])?)),
            "a dialect's type or attribute does not read back as it was built",
            "{text}"
        );
    }
    Ok(())
}

#[test]
fn values_built_deeper_than_text_may_nest_still_read_back() -> Outcome {
    type Wrap = fn(Type, &mut Module) -> Result<Type, Error>;
    let wrappers: [Wrap; 5] = [
        |ty, m| m.tuple_type(&[ty]),
        |ty, m| m.function_type(&[], &[ty]),
        |ty, m| m.dialect_type("my", Body::new().text("box<").ty(ty).text(">")),
        |ty, m| m.dialect_type("tt", Body::new().text("ptr<").ty(ty).text(">")),
        |element, m| LlvmType::Array { length: 1, element }.build(m),
    ];
    for wrap in wrappers {
        let m = &mut Module::new();
        let ty = (0..600).try_fold(m.integer_type(8)?, |ty, _| wrap(ty, m))?;
        assert_eq!(ty.to_text(m).unwrap_err().kind(), ErrorKind::Limit);
        let module = with_types(m, &[ty])?;
        verified(&module)?;
        assert!(parse(print(&module))? == module, "{}", ty.display(m));
    }
    Ok(())
}

#[test]
fn a_value_with_a_type_after_it_reads_back_in_every_place() -> Outcome {
    let m = &mut Module::new();
    let (i8, unit) = (m.integer_type(8)?, m.unit_attribute());
    let (function, here) = (m.function_type(&[i8], &[i8])?, m.file_location("f", 1, 1));
    let set = m.affine_set_attribute(1, 0, &[Constraint::NonNegative(AffineExpr::dimension(0))])?;
    for value in [
        m.typed_string_attribute("s", function)?,
        m.dialect_attribute("my", Body::new().text("a"), Some(function))?,
        m.distinct_attribute(unit)?,
        set,
    ] {
        let fused = m.fused_location(&[here], Some(value))?;
        let types = [
            m.tensor_type(&[], i8, Some(value))?,
            m.dialect_type("my", Body::new().text("of<").attribute(value).text(">"))?,
            m.dialect_type("my", Body::new().text("at<").attribute(fused.into()).text(">"))?,
        ];
        assert_round_trips(&with_types(m, &types)?);
    }
    Ok(())
}

fn pointer_to(pointee: Type, module: &mut Module) -> Result<Type, Error> {
    LlvmType::TypedPointer { pointee, address_space: 0 }.build(module)
}

fn structure(name: &str, members: &[Type], module: &mut Module) -> Result<Type, Error> {
    LlvmType::Struct { name: Some(name.into()), members: members.to_vec(), packed: false }
        .build(module)
}

/// `name` points to `other`, which points back.
fn cycle(name: &str, other: &str, m: &mut Module) -> Result<Type, Error> {
    let back = pointer_to(LlvmType::StructReference(name.into()).build(m)?, m)?;
    let forth = pointer_to(structure(other, &[back], m)?, m)?;
    structure(name, &[forth], m)
}

#[test]
fn structs_may_refer_to_each_other() -> Outcome {
    let m = &mut Module::new();
    let types = [cycle("a", "b", m)?, cycle("b", "a", m)?];
    assert_is(
        &with_types(m, &types)?,
        r#"%0:2 = "t.op"() : () -> (
             !llvm.struct<"a", (ptr<struct<"b", (ptr<struct<"a">>)>>)>,
             !llvm.struct<"b", (ptr<struct<"a", (ptr<struct<"b">>)>>)>)"#,
    );
    Ok(())
}

#[test]
fn a_name_with_two_bodies_fails_to_verify() -> Outcome {
    let m = &mut Module::new();
    let i8 = m.integer_type(8)?;
    let types = [structure("s", &[], m)?, structure("s", &[i8], m)?];
    assert_round_trips(&with_types(m, &types[1..])?);
    let error = verified(&with_types(m, &types)?).unwrap_err();
    assert!(format!("{error:?}").contains("`s`"), "{error:?}");
    Ok(())
}

#[test]
fn a_reference_taken_out_of_its_struct_fails_to_verify() -> Outcome {
    let mut module = parse(r#"%0 = "t.op"() : () -> !llvm.struct<"n", (ptr<struct<"n">>)>"#)?;
    let value = result(&module, "t.op");
    let Some(LlvmType::Struct { members, .. }) = LlvmType::of(value.ty(&module), &module) else {
        panic!()
    };
    Builder::new(&mut module).set_type(value, members[0])?;
    assert!(refusal(verified(&module)).contains("does not read back"));
    Ok(())
}
