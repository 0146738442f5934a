use std::path::Path;

use bstr::ByteSlice;

use super::*;
use crate::dialect::Dialects;
use crate::ir::Module;
use crate::ir::spelling::{Numbering, Style, expand};
use crate::print::Printer;
use crate::syntax::{AliasMode, Error, limits, scan, split};

thread_local! {
    /// How many runs were taken over on this thread.
    pub(super) static TAKEN: Cell<usize> = const { Cell::new(0) };
}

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
    let attributes = module.walk().flat_map(|op| op.attributes(&module).iter());
    let shown: Vec<_> = attributes.map(|(_, value)| value.display(&module).to_string()).collect();
    format!("{} {} {places:?} {shown:?} {verified:?}", print(Printer::new()), print(as_written))
}

/// Checks that runs with these borders change nothing, and tells how many were taken over.
fn agrees(chunk: &Chunk<'_>, starts: &[usize], expected: &str) -> usize {
    let read = parse_in_runs(chunk, starts);
    assert_eq!(outcome(read), expected, "from {starts:?} of {}", chunk.text().as_bstr());
    TAKEN.take()
}

fn in_one_piece(chunk: &Chunk<'_>) -> String {
    outcome(Parser::new().verify(false).parse_chunk(chunk))
}

/// As `agrees`, for the two parts of a text.
fn is_taken_over(first: &str, second: &str) -> bool {
    let text = [first, second].concat();
    let chunk = Chunk::whole(&text).unwrap();
    agrees(&chunk, &[first.len()], &in_one_piece(&chunk)) == 1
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
    let text = [first, second].concat();
    let (chunk, last_alias) = (Chunk::whole(&text).unwrap(), text.rfind("#late").unwrap());
    assert_eq!(agrees(&chunk, &[first.len(), last_alias], &in_one_piece(&chunk)), 1);
    assert!(in_one_piece(&chunk).ends_with("Ok(())"));
}

#[test]
fn reads_on_where_a_run_needs_what_is_before_it() {
    let op = |attribute: &str| format!("\"my.op\"() {{a = {attribute}}} : () -> ()\n");
    let (define, using) = ("%a = \"my.def\"() : () -> i8\n", "\"my.use\"(%a) : (i8) -> ()\n");
    let inside = |body: &str| format!("\"my.scope\"() ({{\n{body}}}) : () -> ()\n");
    for (first, second) in [
        (define, using),
        (using, define),
        (define, &inside(define)),
        (&op("distinct[1]<>"), &op("distinct[2]<>")),
        (&op("distinct[1]<>"), &op("distinct[1]<5>")),
        (&op(r#"!llvm.struct<"s", (i8)>"#), &op(r#"!llvm.struct<"s", (i16)>"#)),
        (&[&op("1"), "#a = 2\n"].concat(), &op("#my.body<#a>")),
        ("func.func @f() {\n", "return\n}\n"),
        ("\"my.scope\"() ({\n^a:\n", "\"my.br\"()[^a] : () -> ()\n}) : () -> ()\n"),
        ("// ", &op("1")),
        (&op("1"), &op(&["#llvm.a<".repeat(40), ">".repeat(40)].concat())),
    ] {
        assert!(!is_taken_over(first, second), "{first}{second}");
    }
}

#[test]
fn a_run_cannot_tell_that_it_skipped_metadata() {
    let op = |attribute: &str| format!("\"my.op\"() {{a = {attribute}}} : () -> ()\n");
    let file = r#"#llvm.di_file<"a" in "b">"#;
    let aliases = |rest: &str| format!("#file = {file}{rest}\n{}", op("#file"));
    for (rest, attribute, is_taken) in [
        ("", "[#file, #my.a<#file>, loc(fused<#file>[\"a\"])]", true),
        ("\r\n#other = #llvm.di_file<\"c\" in \"d\"> // Two.", "[#other, #file]", true),
        ("\n#both = [#file, distinct[4]<#file>]", "[#both, distinct[4]<#file>]", true),
        ("", file, false),
        ("", &format!("[#my.a<#file>, #my.a<{file}>]"), false),
        (&format!("\n#same = {file}"), "[#file, #same]", false),
        (" : i8", "#file", false),
        (" #hidden = 1", "#my.a<#hidden>", false),
        ("\n#long = #llvm.di_label<\n#inside = 1\n>", "#my.a<#inside>", false),
        ("\n#long = #llvm.di_label<\nline = 1>", "#long", false),
    ] {
        assert_eq!(is_taken_over(&aliases(rest), &op(attribute)), is_taken, "{rest} {attribute}");
    }
}

#[test]
fn a_definition_that_respells_a_distinct_attribute_is_left_to_the_main_reader() {
    let definitions = br#"version 2
dialect q
op pop
  operands queue
  results value
  type value = first-parameter(queue)
  format $queue attr-dict `:` type($queue)
op name
  operands x
  property label: string
  format $x attr-dict `:` type($x) let($label, respelt(type($x), "$1", "\"$1\""))
"#;
    let parser = Parser::new().dialects(Dialects::default().with_file(definitions).unwrap());
    let first = "#s = #llvm.alias_scope<distinct[0]<>>\n#d = distinct[1]<>\nmodule {}\n";
    for (op, ty) in [("%0 = q.pop", "!q.queue<tensor<2xi8, #d>>"), ("q.name", "tensor<2xi8, #d>")] {
        let text = format!("{first}func.func @g(%a: {ty}) {{\n{op} %a : {ty}\nreturn\n}}");
        let chunk = Chunk::whole(&text).unwrap();
        let in_runs = parse_in_runs_with(&parser, &chunk, &[first.len()]);
        assert_eq!(in_runs.unwrap(), parser.parse_chunk(&chunk).unwrap());
        assert_eq!(TAKEN.take(), 0, "{op}");
    }
}

#[test]
fn a_run_does_not_hold_what_a_short_alias_makes_large() {
    let elements: Vec<_> = (0..200).map(|it| it.to_string()).collect();
    let alias = format!("#w = dense<[{}]> : tensor<200xi65536>\n", elements.join(", "));
    assert!(!is_taken_over(&(alias + "module {}\n"), "module {}\n"));
}

#[test]
fn a_stand_in_tells_when_its_body_was_spelt() {
    let mut module = Module::new();
    let stand_in = module.store.add_stand_in(b"llvm", b"di_file");
    let spell = |limit| {
        expand(module.nodes(), Numbering::Serial, stand_in, Style::Full, limit);
        module.nodes().made_up_was_spelt.get().is_some()
    };
    assert!(!spell("#llvm.di_file<".len()));
    assert!(spell("#llvm.di_file<".len() + 1));
}

#[test]
fn the_ops_cannot_tell_that_the_last_aliases_were_read_first() {
    let op = |attribute: &str| format!("\"my.op\"() {{a = {attribute}}} : () -> () loc(#late)\n");
    let late = "#scope = #my.scope<distinct[1]<>>\n#late = loc(fused<#scope>[\"a\":1:2])\n";
    for (ops, last) in [
        (op("#my.body<#scope>"), late.into()),
        (op("#scope"), late.into()),
        (op("[distinct[2]<>, distinct[1]<>]"), late.into()),
        (op("[distinct[3]<>, distinct[1]<>]"), format!("{late}#more = distinct[3]<>")),
        (op("distinct[2]<>"), late.into()),
        (op("distinct[1]<5>"), late.into()),
        (op("1") + "#late = 2\n" + &op("2"), late.into()),
        (op("1") + "#early = 2\n" + &op("2"), format!("{late}#uses = #my.body<#early>\n")),
        (op("1") + "// ", format!("#late = 1\n{late}")),
        (
            "#m = affine_map<(d0) -> (d0)>\n".to_owned() + &op("#llvm.x<#m>"),
            "#late = loc(fused<#llvm.x<affine_map<(d0) -> (d0)>>>[\"a\"])".into(),
        ),
        (
            op("affine_set<(d0) : (d0 >= 2)>"),
            "#a = affine_set<(d0) : (d0 >= 1)>\n#b = affine_set<(d0) : (d0 >= 2)>\n\
             #late = loc(fused<#my.x<#a, #b>>[\"x\"])"
                .into(),
        ),
        (op("?"), format!("{late}#bad = ?")),
        (op("{b = #my.body<#scope>}"), format!("{late}{}", op("{b = #my.body<#scope>}"))),
    ] {
        let text = [ops.as_str(), &last].concat();
        let chunk = Chunk::whole(&text).unwrap();
        agrees(&chunk, &[ops.len()], &in_one_piece(&chunk));
    }
}

#[test]
fn counts_a_constant_that_a_run_read_and_did_not_keep() {
    let op = |first: u32, count: u32| {
        let elements: Vec<_> = (first..first + count).map(|it| it.to_string()).collect();
        let value = format!("dense<[{}]> : tensor<{count}xi65536>", elements.join(", "));
        format!("\"my.op\"() {{a = {value}}} : () -> ()\n")
    };
    // Each element takes 8 KiB, and the module keeps only one of two equal constants.
    let count = (limits::output_bytes(0) / 8192 * 2 / 5) as u32;
    let (first, second) = (op(0, count), op(1, count).repeat(2));
    let text = [first.as_str(), &second].concat();
    let error = parse_in_runs(&Chunk::whole(&text).unwrap(), &[first.len()]).err().unwrap();
    assert_eq!(error.message(), limits::too_much_ir().message());
}

#[test]
fn a_helper_reads_runs_until_one_cannot_be_taken_over() {
    let function = |index: usize, attribute: &str| {
        let body = "%0 = arith.addi %a, %a : i8 loc(#l)\n%1 = arith.addi %0, %a : i8\nreturn";
        format!("func.func @f{index}(%a: i8) attributes {{a = {attribute}}} {{\n{body}\n}}\n")
    };
    let named = |element: &str| format!(r#"!llvm.struct<"s", ({element})>"#);
    // The main reader reads the first and the third.
    for (attributes, taken) in [
        (["1", "[#a, 2]", "[2]", "[[#a, 2], [2], distinct[0]<>]", "#f"], 3),
        (["1", "#f", "distinct[9]<>", "distinct[9]<>", "[#f, distinct[9]<>]"], 3),
        (["1", "#f", "1", "distinct[9]<>", "1"], 1),
        (["1", "#f", "1", "#llvm.di_file<1>", "1"], 1),
        (["1", &named("i8"), &named("i8"), &named("i8"), "1"], 3),
        (["1", "1", &named("i8"), "1", &named("i16")], 2),
    ] {
        let functions: String =
            attributes.iter().enumerate().map(|it| function(it.0, it.1)).collect();
        let text =
            format!("#a = distinct[0]<>\n#f = #llvm.di_file<1>\n{functions}#l = loc(unknown)");
        let at: Vec<_> = text.match_indices("func.func").map(|it| it.0).collect();
        let (chunk, borders) = (Chunk::whole(&text).unwrap(), [at[1], at[2], at[3], at[4], at[4]]);
        assert_eq!(agrees(&chunk, &borders, &in_one_piece(&chunk)), taken, "{attributes:?}");
    }
}

#[test]
fn runs_may_start_on_any_line_of_the_test_cases() {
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
                let later = scan::trivia_end(
                    text,
                    lines[lines.partition_point(|&it| it < line).midpoint(lines.len())],
                );
                taken += agrees(chunk, &[scan::trivia_end(text, line), later, later], &expected);
            }
        }
    }
    assert!(taken > 100, "{taken}");
}
