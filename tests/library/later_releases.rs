//! What depends on the release of MLIR, or on the place of a chunk in a pass log.

use mlir_text::{Module, Parser, Printer, parse, print, split};

fn op(value: &str) -> String {
    format!(r#""t.op"() {{v = {value}}} : () -> ()"#)
}

fn value_in(printed: impl ToString) -> String {
    printed.to_string().split_once("v = ").unwrap().1.split_once("} :").unwrap().0.to_owned()
}

fn read_as(version: u32, value: &str) -> Module {
    Parser::new().mlir_version(version).parse(op(value)).unwrap()
}

#[test]
fn one_byte_for_a_few_bits_means_what_its_release_says() {
    let value = r#"dense<"0x01"> : tensor<3xi1>"#;
    assert_eq!(value_in(print(&read_as(22, value))), "dense<[true, false, false]> : tensor<3xi1>");
    assert_eq!(value_in(print(&read_as(23, value))), "dense<true> : tensor<3xi1>");
    let many = r#"dense<"0x01"> : tensor<9xi1>"#;
    assert_eq!(value_in(print(&read_as(22, many))), "dense<true> : tensor<9xi1>");
}

#[test]
fn bits_print_in_the_form_that_was_read_or_else_as_their_release_has_them() {
    let hex = |digits: String| format!(r#"dense<"0x{digits}"> : tensor<104xi1>"#);
    let (packed, unpacked) = (hex("55".repeat(13)), hex("0100".repeat(52)));
    let list = format!("dense<[{}]> : tensor<104xi1>", ["true, false"; 52].join(", "));
    for (version, written, printed) in [
        (22, &list, &packed),
        (23, &list, &unpacked),
        (22, &unpacked, &unpacked),
        (23, &packed, &packed),
    ] {
        assert_eq!(value_in(print(&read_as(version, written))), *printed, "{version}");
    }
    assert_eq!(read_as(22, &packed), read_as(22, &unpacked));
}

#[test]
fn a_type_first_constant_is_the_same_value_as_the_usual_spelling() {
    for (type_first, usual) in [
        (
            "dense<tensor<2x1xf32> : [[1.0 : f32], [2.0 : f32]]>",
            "dense<[[1.0], [2.0]]> : tensor<2x1xf32>",
        ),
        ("dense<vector<4xi1> : true>", "dense<true> : vector<4xi1>"),
        (
            "dense<tensor<2xcomplex<i8>> : [1 : i8, -2 : i8]>",
            "dense<(1, -2)> : tensor<2xcomplex<i8>>",
        ),
        (
            "dense<tensor<1xcomplex<i8>> : [[1 : i8, 2 : i8]]>",
            "dense<(1, 2)> : tensor<1xcomplex<i8>>",
        ),
        ("dense<tensor<2x!t.u> : [1 : i8, 1 : i8]>", "dense<tensor<2x!t.u> : 1 : i8>"),
    ] {
        assert_eq!(parse(op(type_first)).unwrap(), parse(op(usual)).unwrap());
    }
}

#[test]
fn a_type_first_constant_is_elided_unless_it_is_a_splat() {
    let elided = |value| {
        value_in(Printer::new().elide_constants(1).print(&parse(op(value)).unwrap()).unwrap())
    };
    let (list, splat) = ("dense<tensor<2x!t.u> : [1, 2]>", "dense<tensor<2x!t.u> : 1 : i8>");
    assert_eq!(elided(list), "dense_resource<__elided__> : tensor<2x!t.u>");
    assert_eq!(elided(splat), splat);
}

#[test]
fn only_the_dump_of_one_function_may_call_what_it_does_not_show() {
    let function = "func.func @f() {\n  call @g() : () -> ()\n  return\n}\n";
    let is_valid = |separator: &str, body: &str| {
        let log = format!("{separator}\n{body}");
        Parser::new().parse_chunk(&split(&log).unwrap()[1]).is_ok()
    };
    let header = "// -----// IR Dump After CSE (cse) //----- //";
    assert!(is_valid(header, function));
    assert!(is_valid("// *** IR Dump After CSE ***", function));
    assert!(!is_valid(header, &format!("module {{\n{function}}}")));
    assert!(!is_valid("// -----", function));
}
