//! Custom syntax: ops that break their definitions, and the manual's table of what is built in.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use mlir_text::roundtrip::{Outcome, RoundTrip};
use mlir_text::{Chunk, Dialects, ErrorKind, Formatter, Module, Parser, Printer, parse};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::support::{breakage, cases};

static MODULES: LazyLock<Vec<String>> =
    LazyLock::new(|| cases::cases("custom").into_iter().map(|case| case.source).collect());

proptest! {
    #![proptest_config(ProptestConfig {
        cases: ProptestConfig::default().cases * 8,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn broken_ops_lose_nothing(case: Index, edits in prop::collection::vec(any::<u8>(), 3..12)) {
        let mut module: Module = parse(case.get(&MODULES)).unwrap();
        breakage::break_ops(&mut module, &edits);
        breakage::custom_form_loses_nothing(&module, &Dialects::default());
    }
}

#[test]
fn only_the_op_that_does_not_fit_is_generic() {
    for misfit in [
        r#"%1 = "arith.addi"(%0) <{overflowFlags = #arith.overflow<none>}> : (i8) -> i8"#,
        r#"%1 = "arith.addi"(%0, %0) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i16"#,
        r#"%1 = "arith.cmpi"(%0, %0) <{predicate = 99 : i64}> : (i8, i8) -> i1"#,
        r#"%1 = "math.absi"(%0) <{unknown}> : (i8) -> i8"#,
    ] {
        let text = format!("module {{\n  %0 = ub.poison : i8\n  {misfit}\n}}\n");
        assert_eq!(Printer::new().custom(true).print(&parse(&text).unwrap()).unwrap(), *text);
    }
}

#[test]
fn a_generic_op_that_fits_gets_its_properties_and_defaults() {
    let read = |op: &str| parse(format!("%0 = ub.poison : i8\n%1 = {op}")).unwrap();
    for (generic, custom) in [
        (
            r#""arith.constant"() {value = 3 : i32, t.a} : () -> i32"#,
            "arith.constant {t.a} 3 : i32",
        ),
        (r#""arith.addi"(%0, %0) : (i8, i8) -> i8"#, "arith.addi %0, %0 : i8"),
    ] {
        assert_eq!(read(generic), read(custom));
    }
    let other_release = r#""arith.cmpi"(%0, %0) {predicate = "eq"} : (i8, i8) -> i1"#;
    assert!(mlir_text::print(&read(other_release)).to_string().contains(other_release));
}

#[test]
fn what_only_the_project_can_judge_is_not_called_invalid() {
    let compare =
        "%a = ub.poison : !dev.block<8, f32>\n%b = arith.cmpf olt, %a, %a : !dev.block<8, f32>";
    let bits = r#"%a = arith.constant dense<"0x01"> : tensor<4xi1>"#;
    for text in [compare, bits] {
        assert_eq!(parse(text).unwrap_err().kind(), ErrorKind::CustomSyntax);
    }
    let table = "func.func private @table(memref<?x!llvm.ptr>)";
    assert!(parse(table).is_err() && Parser::new().verify(false).parse(table).is_ok());
}

/// Lines that differ only in their names are read once and copied. A comment keeps them apart.
#[test]
fn ops_that_differ_only_in_names_read_as_each_would_alone() {
    let lines = [
        "%p:2 = \"t.pair\"() : () -> (index, index)",
        "%m, %c = \"t.more\"() : () -> (memref<4x4xf32>, i1)",
        "%0 = arith.subi %p#0, %p#1 : index",
        "%1 = arith.subi %p#0, %p#1 : index",
        "%2 = arith.subi %1, %0 : index",
        "%3 = arith.subi %0, %1 : index",
        "%4 = affine.load %m[%0, %1] : memref<4x4xf32>",
        "%5 = affine.load %m[%0, %0] : memref<4x4xf32>",
        "%6 = affine.load %m[%1, %0] : memref<4x4xf32>",
        "%7 = arith.addi %0, %1 {note = \"%a\"} : index",
        "%8 = arith.addi %0, %1 {note = \"%b\"} : index",
        "%9 = arith.addi %0, %1 {note = \"^a\"} : index",
        "%10 = arith.addi %0, %1 {note = \"^b\"} : index",
        "%11 = arith.constant 1 : index",
        "cf.cond_br %c, ^a, ^a\n^a:",
        "cf.cond_br %c, ^b, ^c\n^b:",
        "cf.cond_br %c, ^c, ^b\n^c:",
        "return",
    ];
    let function = |body: String| parse(format!("func.func @f() {{\n{body}\n}}\n")).unwrap();
    let apart = lines.iter().enumerate().map(|(at, it)| {
        let (op, label) = it.split_once('\n').unwrap_or((it, ""));
        format!("{op} // {at}\n{label}\n")
    });
    assert_eq!(function(lines.join("\n")), function(apart.collect()));
}

#[test]
fn a_repeated_op_still_has_its_types_checked() {
    let text = "%a = ub.poison : i8\n%b = ub.poison : i16\n\
                %0 = math.absi %a : i8\n%1 = math.absi %b : i8\n%2 = ub.poison : i8\n";
    let error = parse(text).unwrap_err();
    assert!(error.message().contains("`%b` is used as `i8`"), "{error}");
}

#[test]
fn the_manual_counts_the_ops_of_each_built_in_dialect() {
    let mut counts = BTreeMap::<String, usize>::new();
    for name in Dialects::default().op_names() {
        *counts.entry(name.split('.').next().unwrap().to_owned()).or_default() += 1;
    }
    let row = |line: &str| {
        let (namespace, rest) = line.strip_prefix("| `")?.split_once("` | ")?;
        Some((namespace.to_owned(), rest.split_once(" |")?.0.parse().ok()?))
    };
    let listed = include_str!("../../docs/custom-syntax.md").lines().filter_map(row).collect();
    assert_eq!(counts, listed);
}

#[test]
fn a_stripped_value_is_the_same_however_its_op_is_wrapped() {
    let text = r#"
        %x = ub.poison : tensor<4xf32>
        %y = sdy.named_computation<"f">(%x, %x) in_shardings=[<@m, [{"a // b"}]>, <@m, [{}]>] () {
        } : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
        %z = sdy.reshard %y <@m, [{"x", "y"}, {}], replicated={"z"}> : tensor<4xf32>"#;
    let module = parse(text).unwrap();
    for width in [20, 40, 60] {
        let wrapped = Formatter::new().width(width).format(text).unwrap().into_text();
        assert_eq!(parse(wrapped).unwrap(), module);
    }
    for gap in ["{}], // why\r\n\t", "{}], // why\r", "{}], // a > b\n", "{}], // f(\"x\n"] {
        assert_eq!(parse(text.replace("{}], ", gap)).unwrap(), module);
    }
}

#[test]
fn only_ordinary_tokens_are_read_or_written_in_a_stripped_value() {
    for odd in ["\x7f", "é", "// no end"] {
        let custom = format!("%x = ub.poison : i8\n%y = sdy.reshard %x <@m, [] {odd}> : i8");
        assert_eq!(parse(custom).unwrap_err().kind(), ErrorKind::CustomSyntax, "{odd}");
        let sharding = format!("#sdy.sharding<@m, [] {odd}>");
        let generic = format!(
            "%x = ub.poison : i8\n%y = \"sdy.reshard\"(%x) <{{sharding = {sharding}}}> : (i8) -> i8"
        );
        let module = parse(generic).unwrap();
        let printed = Printer::new().custom(true).print(&module).unwrap();
        assert_eq!(parse(printed).unwrap(), module, "{odd}");
    }
}

#[test]
fn a_use_outside_its_region_is_not_captured_by_a_reused_name() {
    let parser = Parser::new().verify(false);
    let text = r#"
        "t.a"() ({ ^bb0(%near: i8): "t.use"(%far) : (i8) -> () }) : () -> ()
        "t.b"() ({ ^bb0(%far: i8): "t.end"() : () -> () }) : () -> ()"#;
    let module = parser.parse(text).unwrap();
    let printed = Printer::new().custom(true).print(&module).unwrap();
    assert_eq!(parser.parse(printed).unwrap(), module);
}

#[test]
fn regions_that_must_share_names_are_generic_where_names_cannot_be_reused() {
    let parser = Parser::new().verify(false);
    let text = r#"
        %0 = arith.addi %far, %far : i8
        "t.b"() ({ ^bb0(%far: i8): "t.end"() : () -> () }) : () -> ()
        %1 = stablehlo.while(%a = %0) : i8 cond { stablehlo.return %a : i8 } do { stablehlo.return %a : i8 }"#;
    let module = parser.parse(text).unwrap();
    let printed = Printer::new().custom(true).print(&module).unwrap().to_string();
    assert!(
        printed.contains("= arith.addi") && printed.contains("\"stablehlo.while\""),
        "{printed}"
    );
    assert_eq!(parser.parse(printed).unwrap(), module);
}

#[test]
fn line_breaks_and_spacing_in_a_body_survive_the_round_trip() {
    for op in [
        "%y = sdy.all_to_all [{\"x\":(1)2}: 0->1] %x out_sharding=<@m, [{}]> : i8",
        "%y = \"sdy.reshard\"(%x) <{sharding = #sdy.sharding<@m,\n[]>}> : (i8) -> i8",
        "%y = sdy.reshard %x <#mesh, []> : i8",
    ] {
        let text = format!("#mesh = #sdy.mesh<[\n]>\n%x = ub.poison : i8\n{op}\n");
        let outcome = RoundTrip::new().strict(true).check(&Chunk::whole(&text).unwrap());
        assert!(matches!(outcome, Ok(Outcome::Verified { .. })), "{outcome:?}");
    }
}

#[test]
fn text_left_over_after_an_op_is_a_misfit_of_that_op() {
    for (text, name) in [
        ("%0 = ub.poison : i8 -> i8", "ub.poison"),
        ("%0 = ub.poison : i8\n    {later}", "ub.poison"),
        ("%0 = ub.poison : i8 later", "ub.poison"),
        ("%0 = vector.print later -> i8", "vector.print"),
    ] {
        let error = parse(text).unwrap_err();
        assert_eq!((error.kind(), error.unreadable_op()), (ErrorKind::CustomSyntax, Some(name)));
    }
    for (text, name) in [
        ("\"ub.unreachable\"() : () -> () -> i8", None),
        ("%0 = \"ub.unreachable\"() : () -> ()", None),
        ("%0 = ub.poison : i8\n  next", Some("next")),
        ("%0 = ub.poison : i8 my.next", Some("my.next")),
        ("%0 = ub.poison : i8 %1 = next", Some("next")),
    ] {
        assert_eq!(parse(text).unwrap_err().unreadable_op(), name, "{text}");
    }
}

#[test]
fn spellings_that_no_printer_uses_mean_the_usual_op() {
    let values = "%t, %v, %f = \"t.make\"() : () -> (tensor<1x4x1xi8>, vector<4xf32>, f32)\n";
    let (ins, outs) = ("ins(%t : tensor<1x4x1xi8>)", "outs(%t : tensor<1x4x1xi8>)");
    let two = "ins(%t, %t : tensor<1x4x1xi8>, tensor<1x4x1xi8>)";
    let strides = "{strides = dense<2> : tensor<1xi64>}";
    let contract = "vector.contract {indexing_maps = [], iterator_types = []} %v, %v, %f \
                    : vector<4xf32>, vector<4xf32>";
    for [unusual, usual] in [
        [
            format!("linalg.conv_1d_nwc_wcf {two} {outs} {strides} -> tensor<1x4x1xi8>"),
            format!("linalg.conv_1d_nwc_wcf {strides} {two} {outs} -> tensor<1x4x1xi8>"),
        ],
        [
            format!("linalg.transpose {{a}} {ins} {outs} permutation = [2, 1, 0] {{b}}"),
            format!("linalg.transpose {ins} {outs} permutation = [2, 1, 0] {{a, b}}"),
        ],
        [format!("{contract}, f32 into f32"), format!("{contract} into f32")],
        ["{}", ""].map(|it| format!("llvm.func @f() {it}")),
        ["1 + 1", "2"].map(|it| format!("affine.parallel (%i) = (0) to (4) step ({it}) {{}}")),
    ] {
        let read = |op: &str| parse(format!("{values}{op}")).unwrap();
        assert_eq!(read(&unusual), read(&usual));
    }
}

#[test]
fn the_body_of_a_batch_reduce_matmul_ignores_its_cast_as_in_mlir() {
    let text = "%a, %c = \"t.make\"() : () -> (memref<1x1x1xi8>, memref<1x1xi32>)
        linalg.batch_reduce_matmul {cast = #linalg.type_fn<cast_unsigned>}
          ins(%a, %a : memref<1x1x1xi8>, memref<1x1x1xi8>) outs(%c : memref<1x1xi32>)";
    let module = parse(text).unwrap();
    assert_eq!(module.walk().filter(|op| op.name(&module) == "arith.extsi").count(), 2);
}

#[test]
fn a_value_may_be_a_dimension_in_one_bound_and_a_symbol_in_another() {
    let text = "%n = ub.poison : index
        affine.parallel (%i, %j, %k) = (0, 0, 0) to (%n, symbol(%n) + %n, %n + 1) {}";
    let printed = Printer::new().print(&parse(text).unwrap()).unwrap().to_string();
    assert!(printed.contains("(d0)[s0] -> (d0, s0 * 2, d0 + 1)"), "{printed}");
    assert!(printed.contains("\"affine.parallel\"(%0, %0)"), "{printed}");
}
