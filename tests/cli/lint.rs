//! `mlir-text lint`

use serde_json::Value;

use crate::Project;

/// `rule:line` for each finding.
fn found_with(options: &[&str], source: &str) -> String {
    let run = Project::with(&[]).mlir_text(&[&["lint", "--json"], options].concat(), source);
    assert_eq!(run.status, Some(i32::from(!run.stdout.is_empty())), "{run:?}");
    let show = |line: &str| {
        let record: Value = serde_json::from_str(line).unwrap();
        format!("{}:{}", record["rule"].as_str().unwrap(), record["line"])
    };
    run.stdout.lines().map(show).collect::<Vec<_>>().join(" ")
}

fn found(source: &str) -> String {
    found_with(&[], source)
}

const FAULTY: &str = "\
#unused = 1
func.func @f(%a: i8) {
  %b = my.op %a, %c : !missing
  %a = func.call @g() : () -> i8
  cf.br ^nowhere
}
";

#[test]
fn every_finding_is_reported_however_the_file_was_saved() {
    let expected =
        "undefined-value:3 undefined-alias:3 redefined:4 undefined-symbol:4 undefined-block:5";
    let windows =
        format!("\u{feff}{}", FAULTY.trim_end().replace('\n', "\r\n").replace("  ", "\t"));
    assert_eq!([found(FAULTY), found(&windows)], [expected; 2]);
    assert_eq!(found("my.op(\"a\n"), "syntax:1");
}

#[test]
fn a_finding_shows_its_source_and_the_first_definition() {
    let run = Project::with(&[("a.mlir", FAULTY)]).mlir_text(&["lint", "a.mlir"], "");
    for part in
        ["a.mlir:4:3: redefined: `%a` is already", "2 │ func.func @f(", "first defined here"]
    {
        assert!(run.stdout.contains(part), "{}", run.stdout);
    }
}

#[test]
fn rules_are_chosen_by_option_configuration_or_comment() {
    assert_eq!(
        found_with(&["--select", "unused-alias,redefined", "--ignore", "redefined"], FAULTY),
        "unused-alias:1"
    );
    let project = Project::with(&[("ir-fmt.toml", "[lint]\nignore = [\"undefined-value\"]")]);
    project.mlir_text(&["lint"], "my.op %a").prints(0, "");
    let project = Project::with(&[("ir-fmt.toml", "[lint]\nselect = [\"dead-chek\"]")]);
    project.mlir_text(&["lint"], "").prints(2, "").says("did you mean `dead-check`");
    let silenced = "// mlir-text: ignore-file undefined-block\n\
        my.op %a, ^b // mlir-text: ignore undefined-value\n\
        // mlir-text: ignore undefined-alias, undefined-value as it must\n\
        my.op %a, #c\n\
        my.op %a\n";
    assert_eq!(found(silenced), "undefined-value:5");
}

#[test]
fn what_is_wrong_on_purpose_or_incomplete_is_passed_over() {
    assert_eq!(
        found("// expected-error @+1 {{no}}\nmy.op %a\n// -----\nmy.op %a\n"),
        "undefined-value:4"
    );
    let function = "func.func @f() {\n  call @g() : () -> ()\n}\n";
    assert_eq!(found(&format!("// -----// IR Dump After CSE (cse) //----- //\n{function}")), "");
    let parts = "#a = 1\n// -----\nmy.op #a\n";
    assert_eq!(found(&format!("// RUN: my-opt %s\n{parts}")), "");
    assert_eq!(
        found(&format!("// RUN: my-opt --split-input-file %s\n{parts}")),
        "undefined-alias:4"
    );
}

#[test]
fn only_a_certain_redefinition_is_reported() {
    let shadowed = |op: &str| found(&format!("%a = my.one\n{op} {{\n  %a = my.two\n}}\n"));
    assert_eq!([shadowed("scf.if %a"), shadowed("my.isolated")], ["redefined:3", ""]);
    assert_eq!(
        found("#a = 1\n#a = 2\nfunc.func @f()\nfunc.func @f()\nmy.export @f"),
        "redefined:2 redefined:4"
    );
}

fn is_dead(command: &str, comment: &str) -> bool {
    !found(&format!("// RUN: {command}\n// {comment}\n")).is_empty()
}

#[test]
fn a_misspelt_check_is_dead_and_prose_is_not() {
    let dead = [
        "CHECK-NEXT return",
        "CHECK %0 = my.op",
        "CHECK : a",
        "CHECK-NEXT; a",
        "CHECK_NEXT: a",
        "CHECK-next: a",
        "CEHCK: a",
        "CHECK-NXT: a",
        "CHECK-DAG-SAME: a",
        "CHECK{literal}: a",
        "CHECK-COUNT: a",
        "OTHER-NOT: a",
        "CHECK NEXT: a",
        "CHECK- NEXT: a",
        "CHECK{LITTERAL}: a",
        "RUN my-opt %s",
        "Run: my-opt %s",
        "END.\n// RUN: my-opt %s",
    ];
    let alive = [
        "CHECK: a",
        "CHECK-COUNT-3: a",
        "CHECK-SAME{LITERAL}: a",
        "COM: CHECK-NXT: a",
        "CHECK-NEXT is needed here",
        "CHECK that %a is folded",
        "Check: the op is gone",
        "NOTE: a",
        "CHECK-DISABLED: a",
        "see CHECK-NEXT above",
        "CHECK{ LITERAL }: a",
        "CHECK-DAG ordering matters",
        "CHECK-NOT statements verify that %a is gone",
        "CHECKS: that the op is gone",
        "RUN this with %s",
    ];
    for (comments, expected) in [(&dead[..], true), (&alive, false)] {
        for comment in comments {
            assert_eq!(is_dead("my-opt %s | FileCheck %s", comment), expected, "{comment}");
        }
    }
}

#[test]
fn a_fix_keeps_both_the_suffix_and_the_modifier() {
    for head in [
        "CHECK-SAME-LITERAL:",
        "CHECK-SAME {LITERAL}:",
        "CHECK{LITERAL}-SAME:",
        "CHECK SAME(literal) :",
    ] {
        let source = format!("// RUN: FileCheck %s\n// {head} [[1]]\n");
        let findings = mlir_text::lint::Linter::new().check(&source).unwrap();
        let (range, fix) = findings[0].fix().unwrap();
        assert_eq!((&source[range], fix), (head, "CHECK-SAME{LITERAL}:"));
    }
}

#[test]
fn prefixes_are_read_as_lit_and_filecheck_read_them() {
    for command in [
        "FileCheck %s --check-prefix=A",
        "FileCheck %s -check-prefix A",
        "my-opt %s \\\n// RUN: | FileCheck-22 --check-prefixes \"B,A\" %s",
        "true\n// DEFINE: %{p} = B\n// DEFINE: %{check} = FileCheck %s \\\n// DEFINE: --check-prefix=%{p}\n\
         // REDEFINE: %{p} = A\n// RUN: %{check}",
    ] {
        assert!(!is_dead(command, "A-NEXT: a") && is_dead(command, "CHECK: a"), "{command}");
    }
    assert!(is_dead("my-opt %s", "CHECK: a"));
    let either = "FileCheck %s %if gpu %{--check-prefix=A%}";
    assert!(!is_dead(either, "A: a\n// CHECK: a") && is_dead(either, "B-NEXT: a"));
    for hidden in
        ["FileCheck %s --check-prefix=%target", "%check %s", "python3 run.py %s", "MY_CHECK"]
    {
        assert!(!is_dead(hidden, "CHECK-GPU: a"), "{hidden}");
    }
    assert_eq!(found("// CHECK-NXT: a\n"), "");
}

#[test]
fn an_annotation_escapes_the_name_of_its_file() {
    let run = Project::with(&[])
        .mlir_text(&["lint", "--format=github", "--stdin-filename=a,b%.mlir"], "my.op %0A");
    assert!(run.stdout.starts_with("::error file=a%2Cb%25.mlir,line=1,col=7,"), "{run:?}");
}

#[test]
fn lines_that_end_in_a_return_alone_are_named_as_the_cause() {
    let project = Project::with(&[("a.mlir", &FAULTY.replace('\n', "\r"))]);
    for command in [&["lint"][..], &["stats"], &["log"], &["extract", "@f"], &["diff", "a.mlir"]] {
        let arguments = [command, &["a.mlir"]].concat();
        project.mlir_text(&arguments, "").prints(2, "").says("end in CR alone");
    }
}

#[test]
fn bytecode_is_named_as_the_cause_whatever_bytes_it_has() {
    let project = Project::with(&[]);
    std::fs::write(project.path("a.mlirbc"), b"ML\xEFR\x0DMLIR22\x00\x01").unwrap();
    project.mlir_text(&["lint", "a.mlirbc"], "").prints(2, "").says("bytecode");
}

#[test]
fn a_wrong_type_is_found_among_ops_of_any_dialect() {
    let source = "my.func @f(%a: i64, %b: i32) {\n  %x = my.make %b\n  my.loop %i in %x {\n    \
                  %0 = arith.addi %a, %x : i32\n    %1 = arith.addi %b, %i : i32\n    %2 = arith.negf %1 : f32\n  }\n}\n\
                  func.func @g(%x: f32) {\n  %0 = arith.negf %x : f32\n  return\n}\n";
    assert_eq!(found(source), "type-mismatch:4 type-mismatch:6");
    let older_release = "tt.func @f(%p: !tt.ptr<f32>) {\n  %0 = tt.load %p : f32\n  tt.return\n}\n";
    assert_eq!(found(older_release), "");
    let of_vector = |op| found(&format!("my.func @f(%v: vector<4xindex>) {{\n  {op}\n}}\n"));
    assert_eq!(of_vector("%0 = index.add %v, %v : vector<4xindex>"), "");
    assert_eq!(of_vector("%0 = index.add %v, %v"), "");
    assert_eq!(of_vector("%0 = arith.addi %v, %v : index"), "type-mismatch:2");
}

#[test]
fn a_slip_of_the_hand_is_told_from_an_op_of_another_release() {
    for slip in
        ["arith.adi", "scf.yeild", "tensor.collpase_shape", "arith.constnt", "linalg.generric"]
    {
        assert_eq!(found(&format!("{slip}\n")), "misspelt-op:1", "{slip}");
        let test = format!("// RUN: opt %s | FileCheck %s\n// CHECK-NOT: {slip}\n");
        assert_eq!(found(&test), "misspelt-op:2", "{slip}");
    }
    for other in ["arith.maxf", "arith.addui", "math.tanpi", "linalg.conv_2d_nchw_cfhw", "my.adi"] {
        assert_eq!(found(&format!("{other}\n")), "", "{other}");
    }
    assert_eq!(found("// RUN: opt %s | FileCheck %s\n// CHECK: arith.ad{{.*}} memref.al\n"), "");
}

#[test]
fn an_op_that_does_not_fit_is_reported_on_request() {
    let source = "func.func @f(%a: i32) {\n  %x = my.make\n  %0 = \"arith.addi\"(%a) : (i32) -> i32\n  \
                  %1 = arith.muli %a : i32\n  %2 = arith.muli %x, %x : i32\n  return\n}\n";
    assert_eq!(found(source), "");
    assert_eq!(found_with(&["--select", "invalid-op"], source), "invalid-op:3 invalid-op:4");
}

#[test]
fn a_merge_conflict_is_the_one_finding_of_its_chunk() {
    let source = "<<<<<<< HEAD\n%a = my.left\n=======\n%a = my.right\n>>>>>>> topic\n";
    assert_eq!(found(source), "syntax:1");
    crate::fmt(&[], source)
        .prints(2, "")
        .says("<stdin>:1:1: this is the marker of a merge conflict");
    crate::fmt(&[], "my.op\r\n>>>>>>> topic\r\n").prints(2, "").says("<stdin>:2:1");
}

#[test]
fn a_misspelt_op_counts_only_in_a_check_that_runs() {
    let in_test = |options: &str, comment: &str| {
        let test =
            format!("// RUN: opt %s | FileCheck %s {options}\n// {comment} arith.constnat\n");
        found_with(&["--select", "misspelt-op"], &test)
    };
    assert_eq!(in_test("--check-prefix=FOO", "FOO:"), "misspelt-op:2");
    assert_eq!(in_test("%more_options", "FOO-NEXT:"), "misspelt-op:2");
    assert_eq!([in_test("", "COM: CHECK:"), in_test("", "TODO-CHECK-NEXT:")], ["", ""]);
}

#[test]
fn a_number_is_no_pointer_and_no_tensor_with_an_encoding() {
    let used_as_i32 = |ty: &str| {
        found(&format!("func.func @f(%a: {ty}) {{\n  %0 = arith.addi %a, %a : i32\n  return\n}}\n"))
    };
    assert_eq!(["!llvm.ptr", "tensor<4xi32, #my.rows>"].map(used_as_i32), ["type-mismatch:2"; 2]);
}

#[test]
fn an_op_is_invalid_with_no_case_of_its_enum_or_out_of_place_in_its_function() {
    let invalid = |source: &str| {
        found_with(&["--select", "invalid-op"], &format!("%a = arith.constant 1 : i8\n{source}\n"))
    };
    let compare = |it| {
        invalid(&format!("%0 = \"arith.cmpi\"(%a, %a) <{{predicate = {it}}}> : (i8, i8) -> i1"))
    };
    assert_eq!(
        ["1 : i64", "77 : i64", "1 : i32", "1.0 : f32"].map(compare),
        ["", "invalid-op:2", "invalid-op:2", "invalid-op:2"]
    );
    let add = |it| {
        invalid(&format!("%0 = \"arith.addi\"(%a, %a) <{{overflowFlags = {it}}}> : (i8, i8) -> i8"))
    };
    assert_eq!(
        ["#arith.overflow<nsw>", "#arith.overflow<nws>", "#arith.fastmath<nnan>"].map(add),
        ["", "invalid-op:2", "invalid-op:2"]
    );
    assert_eq!(invalid("llvm.func @f() -> i8 {\n  llvm.return %a : i8\n}"), "invalid-op:3");
    let branch = "{\n^bb0(%x: i8):\n  tosa.yield %x : i8\n}";
    assert_eq!(
        invalid(&format!("\"tosa.cond_if\"(%a, %a) ({branch}, {branch}) : (i8, i8) -> ()")),
        ""
    );
    let ending_in = |op| invalid(&format!("func.func @f() {{\n  {op}\n}}"));
    let ends = ["%0 = arith.constant 1 : i8", "return", "my.end"];
    assert_eq!(ends.map(ending_in), ["invalid-op:3", "", ""]);
    assert_eq!(invalid("scf.execute_region {\n  %0 = arith.addi %a, %a : i8\n  scf.yield\n}"), "");
}

#[test]
fn the_roles_in_a_dialect_file_make_functions_and_symbol_tables() {
    let dialects = "version 2\ndialect my\nop proc\n  roles function\n  regions body\n\
                    op unit\n  roles symbol-table\n  regions body\n";
    let source = "my.unit @u {\n  my.proc @f() {\n  }\n  my.proc @f() {\n  }\n}\n";
    let project = Project::with(&[("my.dialects", dialects)]);
    let run = project.mlir_text(&["lint", "--dialects", "my.dialects"], source);
    assert!(run.stdout.contains(":4:11: redefined"), "{run:?}");
    assert_eq!(found(source), "");
}

#[test]
fn an_op_that_ends_too_soon_is_blamed_and_not_what_follows_it() {
    let source = "func.func @f(%a: i8) {\n  %0 = arith.addi %a, %a\n  return\n}\n";
    assert_eq!(found_with(&["--select", "invalid-op"], source), "invalid-op:2");
}
