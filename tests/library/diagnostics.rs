//! What an error says, where it points, and how it is drawn.

use miette::{Diagnostic, GraphicalReportHandler, GraphicalTheme};
use mlir_text::ir::{Builder, OpSpec};
use mlir_text::{
    Dialects, Error, ErrorKind, Module, Parser, Position, format, parse, split, verify,
};

fn failure(source: impl AsRef<[u8]>) -> Error {
    parse(source).unwrap_err()
}

fn drawn(error: &Error) -> String {
    let mut text = String::new();
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::none()).with_width(200);
    handler.render_report(&mut text, error).unwrap();
    text
}

/// Each label as ``line:column `marked text` label``.
fn labels(error: &Error) -> Vec<String> {
    let describe = |label: miette::LabeledSpan| {
        let line = error.source_code().unwrap().read_span(label.inner(), 0, 0).unwrap();
        let marked = &line.data()[label.offset() - line.span().offset()..][..label.len()];
        let (marked, label) = (str::from_utf8(marked).unwrap(), label.label().unwrap());
        format!("{}:{} `{marked}` {label}", line.line() + 1, line.column() + 1)
    };
    error.labels().into_iter().flatten().map(describe).collect()
}

fn help(error: &Error) -> String {
    error.help().unwrap().to_string()
}

#[test]
fn a_syntax_error_is_drawn_under_its_line() {
    let error = failure("// first\n%0 = \"t.op\"() : () -> flaot\n").with_file_name("in.mlir");
    assert_eq!(error.kind(), ErrorKind::Syntax);
    assert_eq!(error.position(), Some(Position { line: 2, column: 23 }));
    assert_eq!(error.message(), "expected a type, found `flaot`");
    assert_eq!(
        drawn(&error).lines().map(str::trim_end).collect::<Vec<_>>(),
        [
            "  x in.mlir:2:23: expected a type, found `flaot`",
            "   ,-[in.mlir:2:23]",
            " 2 | %0 = \"t.op\"() : () -> flaot",
            "   :                       ^^|^^",
            "   :                         `-- expected a type",
            "   `----",
        ]
    );
}

#[test]
fn columns_count_bytes_and_lines_count_from_the_start_of_the_file() -> Result<(), Error> {
    let source = "\u{feff}\"t.a\"() : () -> ()\r\n// -----\r\n\r\n\t\"t.é\"(%x) : (i8) -> ()\r\n";
    let error = Parser::new().parse_chunk(&split(source)?[1]).unwrap_err();
    assert_eq!(error.position(), Some(Position { line: 4, column: 9 }));
    assert_eq!(labels(&error), ["4:9 `%x` used here"]);
    Ok(())
}

#[test]
fn an_op_stands_where_its_name_does() {
    let source = "%a = \"t.a\"() : () -> i8 %b,\n %c =\n\n  \"t.b\"() : () -> (i8, i8)\n\
                  func.func private @f() -> i8\n%d =\n func.call @f() : () -> i8\n\"t.c\"() : () -> ()";
    let module = parse(source).unwrap();
    let places = module.walk().filter_map(|op| op.position(&module));
    let places: Vec<_> = places.map(|place| (place.line, place.column)).collect();
    assert_eq!(places, [(1, 6), (4, 3), (5, 1), (7, 2), (8, 1)]);
}

#[test]
fn a_clash_shows_the_earlier_place_too() {
    for (source, fault, other) in [
        (
            "%x = \"t.a\"() : () -> i8\n%x = \"t.b\"() : () -> i8",
            "2:1 `%x` defined again here",
            "1:1 `%x` first defined here",
        ),
        (
            "%x = \"t.a\"() : () -> i8\n\"t.b\"(%x) : (i9) -> ()",
            "2:7 `%x` used here",
            "1:1 `%x` defined here",
        ),
        ("#a = 1\n#a = 2", "2:1 `#a` defined again here", "1:1 `#a` first defined here"),
        ("#a = {k, k}", "1:10 `k` repeated here", "1:7 `k` first defined here"),
        (
            "\"t.f\"() ({\n^b:\n^b:\n}) : () -> ()",
            "3:1 `^b` defined again here",
            "2:1 `^b` first defined here",
        ),
        (
            "func.func private @f()\nfunc.func private @f()",
            "2:1 `func.func` this op",
            "1:1 `func.func` first defined here",
        ),
        (
            "!a = !llvm.struct<\"s\", (i8)>\n!b = !llvm.struct<\"s\", (i9)>",
            "2:19 `\"s\"` here",
            "1:19 `\"s\"` first defined here",
        ),
    ] {
        let error = failure(source);
        assert_eq!(labels(&error), [fault, other]);
        assert!(drawn(&error).contains(other.rsplit("` ").next().unwrap()), "{}", drawn(&error));
    }
}

#[test]
fn common_slips_get_help() {
    for (source, expected) in [
        ("#a = 1 : f32", "add `.0`"),
        (r#""t.op"() : i8"#, "write `(operand types) -> result types`"),
        ("#a = #missing", "define it at the top level"),
        (r#"#a = "\q""#, "the escapes are"),
        ("module { #a = 1 }", "only at the top level"),
        ("func.func @f()", "add `private`, or a body"),
    ] {
        let error = failure(source);
        assert!(help(&error).contains(expected), "{error:?}");
        assert!(drawn(&error).contains(&format!("help: {}", help(&error))));
    }
}

#[test]
fn custom_syntax_is_named_with_the_way_out() {
    let error = failure("func.func @f() {\n  %c = my.constant 1 : i32\n}");
    assert_eq!(error.kind(), ErrorKind::CustomSyntax);
    assert_eq!(labels(&error), ["2:8 `my.constant` custom syntax"]);
    assert!(help(&error).contains("mlir-opt --mlir-print-op-generic"));
}

#[test]
fn a_type_that_may_only_be_spelt_otherwise_is_not_called_wrong() {
    let kind_if_used_as = |ty: &str| {
        let defined = "%0 = \"t.a\"() : () -> tensor<2x!t.q<i8, 2.0:15>>";
        failure(format!("{defined}\n\"t.b\"(%0) : ({ty}) -> ()")).kind()
    };
    assert_eq!(kind_if_used_as("tensor<2x!t.q<i8,2.000000e+00:15>>"), ErrorKind::CustomSyntax);
    for other in ["tensor<2x!t.q<i8, 2.5:15>>", "tensor<3x!t.q<i8, 2.00:15>>"] {
        assert_eq!(kind_if_used_as(other), ErrorKind::Invalid);
    }
    let kind_if_mapped_by = |map: &str| {
        let defined = "%0 = \"t.a\"() : () -> !t.sparse<map = (d0, d1) -> (d1, d0)>";
        failure(format!("{defined}\n\"t.b\"(%0) : (!t.sparse<map = {map}>) -> ()")).kind()
    };
    let kinds = ["(i, j) -> (j, i)", "(i, j) -> (i, j)"].map(kind_if_mapped_by);
    assert_eq!(kinds, [ErrorKind::CustomSyntax, ErrorKind::Invalid]);
    let kind_if_declared = |ty: &str| {
        failure(format!("func.func @f(%a: !t.q<2.0>) -> {ty} {{\n  return %a : !t.q<2.0>\n}}"))
            .kind()
    };
    let kinds = ["!t.q<2.00>", "!t.q<2.5>"].map(kind_if_declared);
    assert_eq!(kinds, [ErrorKind::CustomSyntax, ErrorKind::Invalid]);
    let kinds = ["!t<q<2.0> >", "!t<r<2.0> >"].map(kind_if_declared);
    assert_eq!(kinds, [ErrorKind::CustomSyntax, ErrorKind::Invalid]);
}

#[test]
fn other_encodings_are_named() {
    for (source, expected) in [
        (&b"ML\xEFR\x0D"[..], "this is MLIR bytecode, not text"),
        (b"\x1F\x8B\x08\0", "this file is compressed, not text"),
        (b"\xFF\xFEm\0o\0", "this file is UTF-16, which MLIR does not read"),
    ] {
        assert_eq!(failure(source).to_string(), expected);
        assert_eq!(format(source).unwrap_err().to_string(), expected);
    }
}

#[test]
fn an_error_on_a_ten_megabyte_line_is_short() {
    let long = "a".repeat(5 << 20);
    let error = failure(format!(r#"#a = ["{long}", ?, "{long}"]"#));
    assert_eq!(labels(&error), [format!("1:{} `?` expected an attribute", long.len() + 11)]);
    assert!(drawn(&error).len() < 600, "{}", drawn(&error).len());
}

#[test]
fn a_long_name_or_value_is_cut_in_the_message() {
    let long = "a".repeat(20_000);
    for source in [
        format!("{long}.op"),
        format!("#a = #{long}"),
        format!("#a = {{{long}, {long}}}"),
        format!("!a = !triton.{long}"),
        format!("!a = !llvm.{long}"),
        format!(r#"!a = !llvm.struct<"{long}">"#),
        format!("!a = complex<!my.{long}>"),
        format!("#a = affine_map<() -> ({long})>"),
        format!(r#""t.op"(%{long}) : (i8) -> ()"#),
        format!(r#""t.op"()[^{long}] : () -> ()"#),
        format!(r#""builtin.{long}"() : () -> ()"#),
        format!("func.call @{long}() : () -> ()"),
        format!("{{-# {long}: {{}} #-}}"),
    ] {
        let text = drawn(&failure(&source));
        assert!(text.len() < 1500, "{} bytes for {:.30}", text.len(), source);
    }
}

#[test]
fn nothing_in_the_input_can_steer_a_terminal() {
    let noise = "\x1b[2J\x07\u{9b}\u{202e}\x7f";
    let line = |rest: &[u8]| [format!(r#"#a = ["{noise}", "#).as_bytes(), rest].concat();
    for source in [
        line(b"\x1b]"),
        line(b"\xFF\xC3]"),
        line(format!(r#"{{"{noise}", "{noise}"}}]"#).as_bytes()),
        line(format!("complex<!my.t<{noise}>>]").as_bytes()),
        format!(r#""builtin.{noise}"() : () -> ()"#).into_bytes(),
    ] {
        let error = failure(source).with_file_name(noise).with_help(noise);
        let all = format!("{error}{error:?}{}", drawn(&error));
        assert!(!all.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'), "{all:?}");
        assert!(all.contains("␛[2J␇"), "{all}");
    }
}

#[test]
fn an_error_at_a_parsed_op_takes_its_excerpt_from_the_whole_file() -> Result<(), Error> {
    let source = "\u{feff}// one\n// -----\n%x = \"t.a\"() : () -> i8\n";
    let module = Parser::new().parse_chunk(&split(source)?[1])?;
    let error = module.body().first_op(&module).unwrap().error(&module, "is not lowered");
    assert_eq!(error.to_string(), "3:6: is not lowered");
    assert!(labels(&error).is_empty());
    assert_eq!(labels(&error.with_source(source)), ["3:6 `\"t.a\"` this op"]);
    Ok(())
}

#[test]
fn an_error_at_a_built_op_points_where_its_location_does() -> Result<(), Error> {
    let mut module = Module::new();
    let mut builder = Builder::new(&mut module);
    let place = builder.file_location("main.py", 2, 5);
    let location = builder.name_location("ret", Some(place))?;
    builder.insert(OpSpec::new("func.return").location(location))?;

    let error = verify(&module, &Dialects::default()).unwrap_err();
    let expected = "main.py:2:5: `func.return` must be directly inside a `func.func`";
    assert_eq!(error.to_string(), expected);
    assert_eq!(labels(&error.clone().with_source("def f():\n    return 1")), ["2:5 `return` here"]);
    for outside in ["", "one line", "a\nb"] {
        let error = error.clone().with_source(outside);
        assert!(labels(&error).is_empty() && error.to_string() == expected);
    }
    Ok(())
}

#[test]
fn an_error_at_the_end_points_just_past_the_last_token() {
    for source in ["#a =", "#a =\n", "#a =\r\n\r\n"] {
        let error = failure(source);
        assert_eq!(error.to_string(), "1:5: expected an attribute, found the end of the input");
        assert!(drawn(&error).contains("1 | #a = \n   :     ^\n"), "{}", drawn(&error));
    }
}

#[test]
fn errors_and_modules_cross_threads() {
    fn shareable<T: Send + Sync + 'static>() {}
    shareable::<(Error, Module, Dialects, Parser, mlir_text::Printer, mlir_text::Formatter)>();
}

#[test]
fn a_byte_range_counts_from_the_start_of_the_file() {
    let marked = |source: &'static str, error: Error| &source[error.byte_range().unwrap()];
    let source = "\u{feff}// é\r\n// -----\r\n\"t.op\"(%gone) : (i8) -> ()\n// -----\nfunc.return";
    let chunks = split(source).unwrap();
    assert_eq!(marked(source, Parser::new().parse_chunk(&chunks[1]).unwrap_err()), "%gone");
    assert_eq!(marked(source, Parser::new().parse_chunk(&chunks[2]).unwrap_err()), "func.return");
    let module = Parser::new().verify(false).parse_chunk(&chunks[2]).unwrap();
    assert_eq!(marked(source, verify(&module, &Dialects::default()).unwrap_err()), "func.return");

    let source = "\u{feff}a.b\n// -----\na.b ]";
    assert_eq!(marked(source, format(source).unwrap_err()), "]");
    assert_eq!(Error::new("anywhere").byte_range(), None);
}

#[test]
fn a_call_does_not_see_past_the_symbol_table_around_it() {
    let with = |outer: &str, inner: &str| {
        let caller = "func.func @f() {\n  call @g() : () -> ()\n  return\n}";
        mlir_text::parse(format!("{outer}\ngpu.module @m {{\n{inner}\n{caller}\n}}"))
    };
    let callee = "func.func private @g()";
    assert!(with("", callee).is_ok());
    assert!(with(callee, "").unwrap_err().message().contains("no `func.func` has that name"));
}
