//! What `==` on modules sees and what it ignores, and how a difference is explained.

use miette::Diagnostic;
use mlir_text::roundtrip::{Comparison, Side};
use mlir_text::{Chunk, Dialects, Error, ErrorKind, Module, Parser, parse};

/// Whether two texts are equal modules, which must not depend on the order.
#[track_caller]
fn equal(left: &str, right: &str) -> bool {
    let (left, right) = (parse(left).unwrap(), parse(right).unwrap());
    let (forwards, backwards) = (left == right, right == left);
    assert_eq!(forwards, backwards);
    forwards
}

#[track_caller]
fn equal_values(left: &str, right: &str) -> bool {
    let op = |value| format!(r#""t.op"() {{a = {value}}} : () -> ()"#);
    equal(&op(left), &op(right))
}

fn compare(comparison: Comparison, left: &str, right: &str) -> Result<(), Error> {
    let chunks = [Chunk::whole(left)?, Chunk::whole(right)?];
    let modules = [parse(left)?, parse(right)?];
    comparison.compare(
        Side::new("left", &chunks[0], &modules[0]),
        Side::new("right", &chunks[1], &modules[1]),
    )
}

const BRANCHES: &str = r#"
    !t = i8
    "t.f"() ({
    ^entry(%a: !t, %b: !t):
      %p:2 = "t.pair"(%a, %b) <{k = 1}> {x, y} : (!t, !t) -> (!t, !t)
      "t.branch"(%p#0)[^left, ^right] : (!t) -> ()
    ^left: "t.stop"() : () -> ()
    ^right: "t.stop"() : () -> ()
    }, {}) : () -> ()"#;

#[test]
fn names_layout_and_the_order_of_keys_are_ignored() {
    let respelled = r#"!unused = f32 module { // note
        "t.f"() ({ ^bb7(%0: i8, %1: i8):
          %x, %y = "t.pair"(%0, %1) <{"k" = 0x1 : i64}> {y = unit, x} : (i8, i8) -> (i8, i8)
          "t.branch"(%x)[^right, ^left] {} : (i8) -> ()
        ^right: "t.stop"() : () -> ()  ^left: "t.stop"() : () -> () }, {}) : () -> () }"#;
    assert!(equal(BRANCHES, respelled));
    assert_eq!(parse("// nothing").unwrap(), Module::new());
}

#[test]
fn wiring_counts_even_between_things_that_look_alike() {
    for (old, new) in [
        ("(%a, %b) <", "(%b, %a) <"),
        ("%p#0", "%p#1"),
        ("[^left, ^right]", "[^right, ^left]"),
        ("<{k = 1}> {x, y}", "{k = 1, x, y}"),
        ("}, {})", "}, {^bb0:})"),
        ("}, {})", "})"),
    ] {
        assert!(!equal(BRANCHES, &BRANCHES.replace(old, new)), "{new}");
    }
}

#[test]
fn locations_count() {
    let places =
        ["", "loc(unknown)", r#"loc("f":1:2)"#, r#"loc("f":1:3)"#, r#"loc("f":1:2 to :3)"#];
    for template in [r#""t.op"() : () -> () @"#, r#""t.op"() ({^bb0(%a: i8 @):}) : () -> ()"#] {
        for (left, right) in places.iter().flat_map(|left| places.map(|right| (*left, right))) {
            let texts = [left, right].map(|place| template.replace('@', place));
            assert_eq!(equal(&texts[0], &texts[1]), left == right, "{left} and {right}");
            assert!(compare(Comparison::new(), &texts[0], &texts[1]).is_ok());
            let exact = compare(Comparison::new().locations(true), &texts[0], &texts[1]);
            assert_eq!(exact.is_ok(), left == right);
        }
    }
    assert!(equal(r#"module {} loc(#l) #l = loc("f")"#, r#"module {} loc("f")"#));
}

#[test]
fn floats_compare_by_their_bits() {
    assert!(equal_values("0x7FC00001 : f32", "0x7FC00001 : f32"));
    assert!(!equal_values("0x7FC00001 : f32", "0x7FC00000 : f32"));
    assert!(!equal_values("0.0", "-0.0"));
    assert!(!equal_values("1.0 : f16", "1.0 : bf16"));
    assert!(equal_values("1.0 : f32", "0x3F800000 : f32"));
    assert!(equal_values("0.1 : f16", "0.09998 : f16"));
    assert!(!equal_values("dense<[0.0, -0.0]> : tensor<2xf32>", "dense<0.0> : tensor<2xf32>"));
    assert!(!equal_values("array<f64: 0.0>", "array<f64: -0.0>"));
}

#[test]
fn constants_compare_by_value() {
    assert!(equal_values("255 : i8", "-1 : i8"));
    assert!(!equal_values("1 : i8", "1 : ui8"));
    assert!(equal_values("dense<[7, 7]> : tensor<2xi8>", "dense<7> : tensor<2xi8>"));
    assert!(equal_values("dense<[1, 2]> : tensor<2xi8>", r#"dense<"0x0102"> : tensor<2xi8>"#));
    assert!(equal_values("affine_map<(i) -> (1 + i)>", "affine_map<(d0) -> (d0 + 1)>"));
}

#[test]
fn distinct_attributes_compare_by_which_are_shared() {
    let pair = |first, second| format!("[distinct[{first}]<1>, distinct[{second}]<1>]");
    assert!(equal_values(&pair(0, 1), &pair(9, 4)));
    assert!(equal_values(&pair(0, 0), &pair(9, 9)));
    assert!(!equal_values(&pair(0, 0), &pair(0, 1)));
}

#[test]
fn a_body_is_the_same_value_however_it_comes_by_its_distinct_attribute() {
    let first = "#first = #my.a<[distinct[0]<>]>\n";
    for (aliases, second) in [
        ("", "#my.a<[distinct[0]<>]>"),
        ("#id = distinct[0]<>\n", "#my.a<[#id]>"),
        ("#list = [distinct[0]<>]\n", "#my.a<#list>"),
    ] {
        let op = format!("\"t.op\"() {{a = #first, b = {second}}} : () -> ()");
        let module = parse(format!("{first}{aliases}{op}")).unwrap();
        let op = module.body().first_op(&module).unwrap();
        assert_eq!(op.attribute(&module, "a"), op.attribute(&module, "b"), "{second}");
    }
}

#[test]
fn only_the_resources_in_use_count() {
    let with = |used, unused| {
        format!(
            r#""t.op"() {{a = dense_resource<used> : tensor<1xi8>}} : () -> ()
               {{-# dialect_resources: {{ builtin: {{
                 used: "0x01000000{used}", unused: "0x01000000{unused}" }} }} #-}}"#
        )
    };
    assert!(equal(&with("AA", "BB"), &with("AA", "CC")));
    assert!(!equal(&with("AA", "BB"), &with("AB", "BB")));
}

#[test]
fn an_unknown_body_is_its_bytes_with_aliases_written_out() {
    let op = |prelude, value| format!(r#"{prelude} "t.op"() {{a = {value}}} : () -> ()"#);
    assert!(equal(&op("!e = tensor<4 x i8>", "#my.a<!e>"), &op("", "#my.a<tensor<4xi8>>")));
    assert!(!equal(&op("!e = i8", "#my.a<!e>"), &op("!e = i9", "#my.a<!e>")));
    assert!(!equal_values("#my.a<1, 2>", "#my.a<1,2>"));
}

#[test]
fn cyclic_structs_compare_by_name_and_body() -> Result<(), Error> {
    let ring = |name, field| {
        format!(r#"!llvm.struct<"a", (ptr<struct<"{name}", ({field}, ptr<struct<"a">>)>>)>"#)
    };
    assert!(equal_values(&ring("b", "i8"), &ring("b", "i8").replace(", ", " ,")));
    assert!(!equal_values(&ring("b", "i8"), &ring("b", "i16")));
    assert!(!equal_values(&ring("b", "i8"), &ring("c", "i8")));

    // The same ring, entered through an alias that goes round it once more.
    let b = r#"!b = !llvm.struct<"b", (i8, ptr<struct<"a", (ptr<struct<"b">>)>>)>"#;
    let direct = format!(r#""t.op"() {{a = {}}} : () -> ()"#, ring("b", "i8"));
    assert!(equal(
        &direct,
        &format!(r#"{b} "t.op"() {{a = !llvm.struct<"a", (ptr<!b>)>}} : () -> ()"#)
    ));
    assert_eq!(parse(&direct)?, Parser::new().dialects(Dialects::none()).parse(&direct)?);
    Ok(())
}

#[test]
fn a_difference_is_shown_in_both_texts() {
    let changed = format!("\n\n{}", BRANCHES.replace("k = 1", "k = 2"));
    let error = compare(Comparison::new(), BRANCHES, &changed).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Difference);
    assert_eq!(
        error.to_string(),
        "5:14: `t.pair` differs in property `k`: `1 : i64` against `2 : i64`"
    );
    let sides: Vec<_> = error.related().unwrap().map(ToString::to_string).collect();
    assert_eq!(
        sides,
        ["left:5:37: property `k` is `1 : i64`", "right:7:37: property `k` is `2 : i64`"]
    );
}

/// The left side's message, and the text that its excerpt underlines.
fn left_side(left: &str, right: &str) -> String {
    let error = compare(Comparison::new().locations(true), left, right).unwrap_err();
    let side = error.related().unwrap().next().unwrap();
    let label = side.labels().unwrap().next().unwrap();
    let line = side.source_code().unwrap().read_span(label.inner(), 0, 0).unwrap();
    let marked = &line.data()[label.offset() - line.span().offset()..][..label.len()];
    let message = side.to_string();
    format!("{} | {}", message.split_once(": ").unwrap().1, String::from_utf8_lossy(marked))
}

#[test]
fn a_difference_names_and_marks_its_exact_part() {
    let source = r#"#far = [8, 9]
        %r:2 = "t.f"() <{set = affine_set<(i) : (i >= 0)>, p = 3}> ({}, {
          "t.branch"()[^x, ^y] : () -> ()
        ^x(%a: i8, %b: i16): "t.use"(%a, %a) : (i8, i8) -> vector<4xf16> loc("here")
        ^y: "t.stop"() : () -> ()
        }) {flag, "x" = [1, {y = [2, 7 : i32]}], z = #far} : () -> (i1, f32)"#;
    for (old, new, expected) in [
        ("[2,", "[5,", "attribute `x[1].y[0]` is `2 : i64` | 2"),
        ("i32", "i64", "part of attribute `x[1].y[1]` is `i32` | 7 : i32"),
        ("9]", "0]", "attribute `z[1]` is `9 : i64` | #far"),
        ("flag, ", "", "attribute `flag` is `unit` | flag"),
        ("p = 3", "p = 4", "property `p` is `3 : i64` | 3"),
        ("f32", "f64", "the type of result 1 is `f32` | f32"),
        ("f16", "f64", "part of the type of result 0 is `f16` | vector<4xf16>"),
        ("i16", "i9", "the type of argument 1 of block 1 is `i16` | %b: i16"),
        ("^x, ^y", "^x, ^x", "the block number of successor 1 is 2 | ^y"),
        ("%a) : (i8, i8", "%b) : (i8, i16", "the definition of operand 1 is `%a` | %a"),
        ("here", "there", r#"the location is `loc("here")` | loc("here")"#),
        ("t.stop", "t.go", r#"the name is `t.stop` | "t.stop""#),
    ] {
        assert_eq!(left_side(source, &source.replace(old, new)), expected);
    }
    let long =
        |last| format!(r#""t.op"() {{a = array<i8: {}{last}>}} : () -> ()"#, "0, ".repeat(99));
    assert!(left_side(&long(1), &long(2)).ends_with("| 1>"));
}

#[test]
fn a_difference_names_the_symbol_around_it() {
    let source = r#"module @outer { func.func @f() { "t.op"() {a = 1} : () -> () return } }"#;
    let error = compare(Comparison::new(), source, &source.replace('1', "2")).unwrap_err();
    assert!(error.message().starts_with("`t.op` in `@f` differs in attribute `a`"), "{error}");
}

#[test]
fn long_bodies_are_compared_to_their_last_byte() {
    let long = "x".repeat(100 << 10);
    let body =
        |end: &str| format!("#a = #t.in<{long}>\n\"t.op\"() {{v = #t.out<#a, {end}>}} : () -> ()");
    let written_out = format!("\"t.op\"() {{v = #t.out<#t.in<{long}>, 1>}} : () -> ()");
    assert!(parse(body("1")).unwrap() == parse(&written_out).unwrap());
    assert!(parse(body("2")).unwrap() != parse(&written_out).unwrap());
}

#[test]
fn the_old_name_of_the_segment_sizes_is_read_as_mlir_reads_it() {
    let alloc = |sizes: &str| {
        let text = format!(
            "%0 = \"memref.alloc\"() {{operand_segment_sizes = {sizes}}} : () -> memref<f32>"
        );
        mlir_text::parse(text).unwrap()
    };
    assert_eq!(
        alloc("array<i32: 0, 0>"),
        mlir_text::parse("%0 = memref.alloc() : memref<f32>").unwrap()
    );
    let both = |old: &str| alloc(&format!("{old}, operandSegmentSizes = array<i32: 0, 0>"));
    assert_eq!(both("array<i32: 0, 0>"), alloc("array<i32: 0, 0>"));
    let disagreeing = both("array<i32: 0, 1>");
    let custom = mlir_text::Printer::new().custom(true).print(&disagreeing).unwrap();
    assert!(custom.to_string().contains("operand_segment_sizes = array<i32: 0, 1>"), "{custom}");
    assert_eq!(mlir_text::parse(custom).unwrap(), disagreeing);
    let in_custom_syntax = |sizes: &str| {
        mlir_text::parse(format!(
            "memref.alloc() {{operand_segment_sizes = {sizes}}} : memref<f32>"
        ))
    };
    assert_eq!(in_custom_syntax("array<i32: 0, 0>").unwrap(), alloc("array<i32: 0, 0>"));
    assert!(in_custom_syntax("array<i32: 0, 1>").unwrap_err().message().contains("does not agree"));
    let misfit = mlir_text::print(&alloc("dense<0> : vector<2xi32>")).to_string();
    assert!(misfit.contains("() {operand_segment_sizes = dense<0>"), "{misfit}");
}

#[test]
fn an_op_without_operands_need_not_give_their_sizes() {
    assert!(equal(r#""memref.alloc"() : () -> memref<f32>"#, "memref.alloc() : memref<f32>"));
}
