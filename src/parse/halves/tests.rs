use std::cell::Cell;
use std::path::Path;

use bstr::ByteSlice;

use super::*;
use crate::print::Printer;
use crate::syntax::{AliasMode, Error, limits, scan, split};

/// All that a caller can learn from reading a text.
fn outcome(read: Result<Module, Error>) -> String {
    let module = match read {
        Ok(module) => module,
        Err(error) => return format!("{error:?}"),
    };
    let print = |printer: Printer| format!("{:?}", printer.print(&module));
    let places: Vec<_> = module
        .walk()
        .map(|op| (op.position(&module), op.previous_op(&module).map(|it| it.position(&module))))
        .collect();
    let as_written = Printer::new().keep_names(true).aliases(AliasMode::Keep);
    let verified = crate::verify::verify(&module, &Default::default());
    format!("{} {} {places:?} {verified:?}", print(Printer::new()), print(as_written))
}

/// Checks that a second half from `start` on changes nothing, and tells whether it was taken over.
fn agrees(chunk: &Chunk<'_>, start: usize, expected: &str) -> bool {
    let read = in_turn::parse_in_halves(chunk, start);
    let is_taken =
        read.as_ref().is_ok_and(|it| it.op_names.iter().any(|it| **it == *in_turn::MARK));
    assert_eq!(outcome(read), expected, "from {start} of {}", chunk.text().as_bstr());
    is_taken
}

fn in_one_piece(chunk: &Chunk<'_>) -> String {
    outcome(Parser::new().verify(false).parse_chunk(chunk))
}

/// As `agrees`, for the two parts of a text.
fn is_taken_over(first: &str, second: &str) -> bool {
    let text = [first, second].concat();
    let chunk = Chunk::whole(&text).unwrap();
    agrees(&chunk, first.len(), &in_one_piece(&chunk))
}

#[test]
fn takes_over_functions_with_all_that_they_hold() {
    let first = r#"#scope = #llvm.alias_scope<distinct[7]<>>
#other = #llvm.alias_scope<distinct[8]<>>
#both = [#scope, #other]
!pair = !llvm.struct<"pair", (i8, i8)>
module {
  func.func private @f(!pair, !llvm.struct<"one", (i8)>) attributes {a = [#scope, 1]} loc(#late)
  "#;
    let second = r#"func.func @g(%a: !llvm.struct<"one", (i8)> loc(#late)) attributes {b = [#both, #my.a<#scope>, #my.a<#other>]} {
    cf.br ^last
  ^use:
    "my.use"(%x#1) {bits = dense<"0x0100"> : tensor<2xi1>} : (!my.t<#scope>) -> () loc(#late)
    return
  ^last:
    %x:2 = "my.make"() ({}, {^bb0(%y: !pair):}) : () -> (i1, !my.t<#scope>) loc("a":1:2)
    cf.br ^use
  }
  module {}
}
#late = loc("b":3:4)
"#;
    assert!(is_taken_over(first, second));
    assert!(in_one_piece(&Chunk::whole(&[first, second].concat()).unwrap()).ends_with("Ok(())"));
}

#[test]
fn reads_on_where_one_half_needs_the_other() {
    let op = |attribute: &str| format!("\"my.op\"() {{a = {attribute}}} : () -> ()\n");
    let (define, using) = ("%a = \"my.def\"() : () -> i8\n", "\"my.use\"(%a) : (i8) -> ()\n");
    let inside = |body: &str| format!("\"my.scope\"() ({{\n{body}}}) : () -> ()\n");
    for (first, second) in [
        (define, using),
        (using, define),
        (define, &inside(define)),
        (&op("distinct[1]<>"), &op("distinct[1]<>")),
        (&op(r#"!llvm.struct<"s", (i8)>"#), &op(r#"!llvm.struct<"s", (i16)>"#)),
        (&[&op("1"), "#a = 2\n"].concat(), &op("#my.body<#a>")),
        ("func.func @f() {\n", "return\n}\n"),
        ("\"my.scope\"() ({\n^a:\n", "\"my.br\"()[^a] : () -> ()\n}) : () -> ()\n"),
        ("#a = #llvm.a<1>\n#b = #llvm.a<1>\n", &op("loc(fused<#a>[fused<#b>[unknown]])")),
        ("#a = #llvm.a<1>\n", &op("loc(fused<#a>[fused<#llvm.a<1>>[unknown]])")),
        ("// ", &op("1")),
        (&op("1"), &op(&["#llvm.a<".repeat(40), ">".repeat(40)].concat())),
    ] {
        assert!(!is_taken_over(first, second), "{first}{second}");
    }
}

#[test]
fn counts_a_constant_that_the_second_half_read_and_did_not_keep() {
    let op = |first: u32, count: u32| {
        let elements: Vec<_> = (first..first + count).map(|it| it.to_string()).collect();
        let value = format!("dense<[{}]> : tensor<{count}xi65536>", elements.join(", "));
        format!("\"my.op\"() {{a = {value}}} : () -> ()\n")
    };
    // Each element takes 8 KiB, and the module keeps only one of two equal constants.
    let count = (limits::output_bytes(0) / 8192 * 2 / 5) as u32;
    let (first, second) = (op(0, count), op(1, count).repeat(2));
    let text = [first.as_str(), &second].concat();
    let error = in_turn::parse_in_halves(&Chunk::whole(&text).unwrap(), first.len()).err().unwrap();
    assert_eq!(error.message(), limits::too_much_ir().message());
}

#[test]
fn reads_on_from_wherever_the_second_thread_stopped() {
    let function = |name| format!("func.func private @{name}()\n");
    let text = ["#a = 1\n".into(), function("a"), function("b"), function("c")].concat();
    let (chunk, start) = (Chunk::whole(&text).unwrap(), text.find("func.func private @b").unwrap());
    let (parser, mut ends) = (Parser::new(), Vec::new());
    for steps in 0..4 {
        let asked = Cell::new(0);
        let half = read(&chunk, &parser, start, || asked.replace(asked.get() + 1) >= steps);
        ends.push(half.as_ref().map(|half| text[half.end..].lines().count()));
        let half = Cell::new(half);
        let awaited = Awaited { start: &Cell::new(Some(start)), wait: &|| half.take() };
        let read = file::read_with(&chunk, &parser, &Depth::for_any_stack(), Some(awaited));
        assert_eq!(outcome(read), in_one_piece(&chunk));
    }
    assert_eq!(ends, [None, None, Some(1), Some(0)]);
}

#[test]
fn a_second_half_may_start_on_any_line_of_the_test_cases() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let folders =
        ["valid", "invalid", "custom", "dialects", "dialects-invalid"].map(|it| cases.join(it));
    let files = folders.iter().flat_map(|folder| folder.read_dir().unwrap());
    let mut taken = 0;
    for path in files.map(|file| file.unwrap().path()) {
        let source = std::fs::read(&path).unwrap_or_default();
        let is_source = path.extension().is_some_and(|it| it == "mlir");
        for chunk in split(&source).unwrap_or_default().iter().filter(|_| is_source) {
            let (text, expected) = (chunk.text(), in_one_piece(chunk));
            let lines: Vec<_> = memchr::memchr_iter(b'\n', text).collect();
            // Each try reads the whole chunk, so a long one gets only some.
            for &line in lines.iter().step_by(lines.len() / 8 + 1) {
                taken += usize::from(agrees(chunk, scan::trivia_end(text, line), &expected));
            }
        }
    }
    assert!(taken > 100, "{taken}");
}
