//! Tests of the compiler and of its dialect.

use std::io::Write;
use std::process::{Command, Stdio};

use miette::Diagnostic;
use mlir_text::ir::Builder;
use mlir_text::roundtrip::{Outcome, RoundTrip};
use mlir_text::{Chunk, Dialects, Error, Module, Parser, Printer, Text, print, verify};

use crate::dialect::{ops, types};
use crate::{compile, dialects};

fn failure(source: &str) -> String {
    compile("t", source).unwrap_err().to_string().replacen("t:", "", 1)
}

fn arrays() -> Result<Module, Error> {
    let mut module = Module::new();
    let mut builder = Builder::new(&mut module);
    let (array, buffer) =
        (types::array(&mut builder, &[2, 3])?, types::memref(&mut builder, &[2, 3])?);
    let number = ops::number(&mut builder, 1.5)?;
    builder.insert(number)?;
    let allocated = builder.insert_value(ops::alloc(array))?;
    let transposed = ops::transpose(&mut builder, allocated)?;
    builder.insert(transposed)?;
    builder.insert(ops::cast(allocated, buffer))?;
    verify(&module, &dialects()).map(|()| module)
}

fn outputs() -> [Text; 3] {
    let [tensors, structs] =
        [include_str!("programs/tensors.toy"), include_str!("programs/structs.toy")]
            .map(|source| compile("sample.toy", source).unwrap());
    [tensors, structs, arrays().unwrap()].map(|module| print(&module))
}

#[test]
fn output_round_trips_with_and_without_the_dialect() {
    for text in outputs() {
        for dialects in [dialects(), Dialects::default()] {
            let check = RoundTrip::new().dialects(dialects).strict(true);
            let outcome = check.check(&Chunk::whole(&text).unwrap()).unwrap();
            assert!(matches!(outcome, Outcome::Verified { .. }));
        }
    }
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn mlir_opt_accepts_the_output() {
    for text in outputs() {
        let mut command = Command::new("mlir-opt-22");
        command.arg("--allow-unregistered-dialect").stdin(Stdio::piped()).stdout(Stdio::null());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        assert!(child.wait().unwrap().success(), "{text}");
    }
}

#[test]
fn a_program_becomes_the_expected_ops() {
    let source = "struct P { var a; var b; }
        def f(P p) { return p.b + transpose(p.a) * 2; print(unreachable); }
        def main() { P p = {1, [2, 3]}; var x<2, 1> = f(p); print(x); }";
    let expected = r#"
        !any = tensor<*xf64>
        !p = !toy.struct<!any, !any>
        func.func private @f(%p: !p) -> !any {
          %b = "toy.struct_access"(%p) {index = 1} : (!p) -> !any
          %a = "toy.struct_access"(%p) {index = 0} : (!p) -> !any
          %t = "toy.transpose"(%a) : (!any) -> !any
          %two = "toy.constant"() {value = dense<2.0> : tensor<f64>} : () -> tensor<f64>
          %product = "toy.mul"(%t, %two) : (!any, tensor<f64>) -> !any
          %sum = "toy.add"(%b, %product) : (!any, !any) -> !any
          "toy.return"(%sum) : (!any) -> ()
        }
        func.func @main() {
          %p = "toy.struct_constant"()
            {value = [dense<1.0> : tensor<f64>, dense<[2.0, 3.0]> : tensor<2xf64>]} : () -> !p
          %r = "toy.generic_call"(%p) {callee = @f} : (!p) -> !any
          %x = "toy.reshape"(%r) : (!any) -> tensor<2x1xf64>
          "toy.print"(%x) : (tensor<2x1xf64>) -> ()
          "toy.return"() : () -> ()
        }"#;
    let expected = Parser::new().dialects(dialects()).parse(expected).unwrap();
    let printed = Printer::new().strip_locations(true).print(&compile("t", source).unwrap());
    assert_eq!(printed.unwrap(), print(&expected));
}

#[test]
fn custom_syntax_is_the_generic_op_and_prints_as_it_is_written() {
    // `T`, `U` and `S` stand for types.
    let module = |op: &str| {
        let text = format!(
            "module {{\n  func.func @f(%arg0: T, %arg1: S) -> T {{\n    {op}\n    toy.return %arg0 : T\n  }}\n}}\n"
        );
        text.replace('S', "!toy.struct<T>")
            .replace('T', "tensor<2xf64>")
            .replace('U', "tensor<*xf64>")
    };
    let (parser, printer) =
        (Parser::new().dialects(dialects()), Printer::new().dialects(dialects()).custom(true));
    let noted = r#""toy.print"(%arg0) {note} : (T) -> ()"#;
    for (custom, generic) in [
        ("%0 = toy.alloc : T", r#"%0 = "toy.alloc"() : () -> T"#),
        ("%0 = toy.add %arg0, %arg0 : T", r#"%0 = "toy.add"(%arg0, %arg0) : (T, T) -> T"#),
        (
            "%0 = toy.mul %arg0, %arg0 : (T, T) -> U",
            r#"%0 = "toy.mul"(%arg0, %arg0) : (T, T) -> U"#,
        ),
        ("%0 = toy.transpose(%arg0 : T) to U", r#"%0 = "toy.transpose"(%arg0) : (T) -> U"#),
        ("%0 = toy.reshape(%arg0 : T) to T", r#"%0 = "toy.reshape"(%arg0) : (T) -> T"#),
        ("%0 = toy.cast %arg0 : T to U", r#"%0 = "toy.cast"(%arg0) : (T) -> U"#),
        ("toy.print %arg0 : T", r#""toy.print"(%arg0) : (T) -> ()"#),
        (
            "%0 = toy.constant dense<1.500000e+00> : T",
            r#"%0 = "toy.constant"() {value = dense<1.5> : T} : () -> T"#,
        ),
        (
            "%0 = toy.struct_constant [dense<1.500000e+00> : T] : S",
            r#"%0 = "toy.struct_constant"() {value = [dense<1.5> : T]} : () -> S"#,
        ),
        (
            "%0 = toy.struct_access %arg1[0] : S -> T",
            r#"%0 = "toy.struct_access"(%arg1) {index = 0} : (S) -> T"#,
        ),
        (
            "%0 = toy.generic_call @f(%arg0, %arg1) : (T, S) -> U",
            r#"%0 = "toy.generic_call"(%arg0, %arg1) {callee = @f} : (T, S) -> U"#,
        ),
        // The syntax has no room for an attribute, so this op stays generic.
        (noted, noted),
    ] {
        let parsed = parser.parse(module(generic)).unwrap();
        assert_eq!(parser.parse(module(custom)).unwrap(), parsed);
        assert_eq!(printer.print(&parsed).unwrap(), *module(custom));
    }
}

#[test]
fn ops_have_source_locations_whatever_the_line_endings() {
    let module = compile("t", "\u{feff}# note\r\ndef main() {\r\n\tprint(7);\r\n}").unwrap();
    let locations: Vec<_> = module
        .walk()
        .filter_map(|op| Some(op.location(&module)?.display(&module).to_string()))
        .collect();
    assert_eq!(locations, ["2:5", "3:8", "3:2", "2:5"].map(|at| format!("loc(\"t\":{at})")));
}

#[test]
fn each_error_has_a_position() {
    for (source, expected) in [
        ("def f() { 1 / 2; }", "1:13: unexpected character '/'"),
        ("def f() { 1.2.3; }", "1:11: expected a number"),
        ("def f() { 1 }", "1:13: expected `;`"),
        ("def f() {", "1:10: expected an expression"),
        ("def f() { [[1], [2, 3]]; }", "1:11: the rows of a literal must all have the same shape"),
        ("def f() { 1 - 2; }", "1:13: Toy has no `-` operator"),
        ("def f() { print(x); }", "1:17: there is no variable `x`"),
        ("def f(x) {} def g() { x; }", "1:23: there is no variable `x`"),
        ("def f(x) { var x = 1; }", "1:16: `x` is declared twice"),
        ("def f() { var x; }", "1:15: `x` needs an initializer"),
        ("def f() { print(1, 2); }", "1:11: `print` takes one argument"),
        ("def f() { transpose(1, 2); }", "1:11: `transpose` takes one argument"),
        ("def f() { var x = print(1); }", "1:19: `print` returns no value"),
        ("def f() { g(); }", "1:11: `g` is not a function defined above"),
        ("def f() {} def g() { f(); }", "1:22: `f` returns no value"),
        ("def f(S s) {}", "1:7: there is no struct `S`"),
        ("struct S {}", "1:8: a struct needs at least one member"),
        ("struct S { var a; } struct S { var a; }", "1:28: struct `S` is defined twice"),
        ("struct S { var a = 1; }", "1:16: a member cannot have an initializer or a shape"),
        ("struct S { var a<2>; }", "1:16: a member cannot have an initializer or a shape"),
        ("struct S { var a; } def f(S s) { s.b; }", "1:36: `S` has no member `b`"),
        ("def f(x) { x.a; }", "1:14: only what is declared as a struct has members"),
        ("struct S { var a; } def f() { S s = 1; }", "1:33: `s` is a `!toy.struct<tensor<*xf64>>`"),
        (
            "def f() { var x<3> = [1, 2]; }",
            "1:15: `toy.reshape` cannot turn the shape [2] into [3]",
        ),
        ("def f() { [1] + [1, 2]; }", "1:15: `toy.add` cannot add the shapes [1] and [2]"),
        ("def f() { print({1}); }", "1:11: `toy.print` cannot work on `!toy.struct<"),
        ("def f() { return 1; } def g() { f(1); }", "1:33: `toy.generic_call` passes 1 value,"),
        ("def f() {} def f() {}", "1:16: `func.func` redefines the symbol `f`"),
    ] {
        assert!(failure(source).starts_with(expected), "{source}: {}", failure(source));
    }
}

#[test]
fn errors_show_the_line_at_fault() {
    // One from the parser, one from code generation and one from the verifier.
    for (statement, culprit) in
        [("var x = ;", ";"), ("print(nope);", "nope"), ("[1] + [1, 2];", "+")]
    {
        let source = format!("def main() {{\n  {statement}\n}}");
        let error = compile("t", &source).unwrap_err();
        let label = error.labels().unwrap().next().unwrap();
        let line = error.source_code().unwrap().read_span(label.inner(), 0, 0).unwrap();
        let line = str::from_utf8(line.data()).unwrap();
        assert_eq!((line.trim(), &line[label.offset()..][..label.len()]), (statement, culprit));
    }
}

#[test]
fn deep_long_and_cut_programs_do_not_crash() {
    for open in ["(", "[", "{", "f("] {
        assert!(failure(&format!("def f() {{ {}", open.repeat(10_000))).contains("deeper than 64"));
    }
    let sum = compile("t", &format!("def f(x) {{ x{}; }}", " + x".repeat(10_000))).unwrap();
    assert_eq!(sum.walk().count(), 10_003);

    let doubling = (1..400).map(|n| format!("struct S{n} {{ S{0} a; S{0} b; }}", n - 1));
    let source =
        format!("struct S0 {{ var a; }} {} def f(S399 s) {{}}", String::from_iter(doubling));
    assert_eq!(compile("t", &source).unwrap().walk().count(), 3);

    let program = include_str!("programs/structs.toy");
    for end in 0..program.len() {
        if let Err(error) = compile("t", &program[..end]) {
            assert!(error.position().is_some(), "{error}");
        }
    }
}

#[test]
fn array_types_have_one_spelling() {
    let expected = r#"
        %0 = "toy.constant"() {value = dense<1.5> : tensor<1xf64>} : () -> !toy<"array<1>">
        %1 = "toy.alloc"() : () -> !toy<"array<2,3>">
        %2 = "toy.transpose"(%1) : (!toy<"array< 2, 3 >">) -> !toy<"array">
        %3 = "toy.cast"(%1) : (!toy<"array<2, 3>">) -> memref<2x3xf64>"#;
    assert_eq!(arrays().unwrap(), Parser::new().dialects(dialects()).parse(expected).unwrap());
}

#[test]
fn the_dialect_refuses_bad_ir() {
    for (op, expected) in [
        (r#""x.y"() : () -> !toy.tuple"#, "unknown Toy type"),
        (r#""x.y"() : () -> !toy<"array<two>">"#, "unknown Toy type"),
        (r#""x.y"() : () -> !toy.struct<i8>"#, "a struct cannot hold `i8`"),
        (r#""toy.sub"() : () -> ()"#, "is not an op of Toy"),
        (r#""toy.add"(%t) : (!t) -> !t"#, "needs 2 operands"),
        (r#""toy.alloc"() : () -> !toy<"array">"#, "needs a known shape"),
        (r#""toy.constant"() : () -> !t"#, "needs a `value`"),
        (r#""toy.constant"() {value = dense<1.0> : tensor<f64>} : () -> !t"#, "that is no `tensor"),
        (r#""toy.struct_constant"() {value = []} : () -> !s"#, "that is no `!toy.struct"),
        (r#""toy.struct_access"(%s) {index = 1} : (!s) -> !t"#, "needs the `index`"),
        (r#""toy.struct_access"(%s) {index = 0} : (!s) -> !s"#, "the type of its member"),
        (r#""toy.transpose"(%t) : (!t) -> !t"#, "must reverse"),
        (r#""toy.cast"(%t) : (!t) -> tensor<6xf64>"#, "cannot change a known shape"),
        (r#""toy.cast"(%t) : (!t) -> memref<6xf64>"#, "cannot change a known shape"),
        (r#""toy.mul"(%t, %s) : (!t, !s) -> !t"#, "cannot work on `!toy.struct"),
        (r#""toy.struct_constant"() {value = []} : () -> !t"#, "needs a struct"),
        (r#""toy.generic_call"() {callee = "g"} : () -> !t"#, "calls `g`, which is not"),
        (r#""toy.generic_call"(%s, %t) {callee = @f} : (!s, !t) -> !t"#, "where the function has"),
        (r#""toy.return"(%t) : (!t) -> () ^next:"#, "passes 1 value, but the function declares 0"),
    ] {
        let text = format!(
            "!t = tensor<2x3xf64> !s = !toy.struct<!t> func.func @f(%t: !t, %s: !s) {{ {op} return }}"
        );
        let error = Parser::new().dialects(dialects()).parse(text).unwrap_err();
        assert!(error.message().contains(expected), "{op}: {error}");
    }
}
