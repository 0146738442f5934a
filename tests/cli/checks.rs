//! `mlir-text checks`. The tool under test is `cat` or `sed`, so only FileCheck must be installed.

use std::process::Command;

use crate::{LLVM_TOOLS, MLIR_TEXT, Project, Run};

const RUN: &str = "// RUN: cat %S/output | FileCheck %s\n";
const CODE: &str =
    "func.func @f(%lhs: i8, %rhs: i8) {\n  %sum = my.add %lhs, %rhs : i8\n  return\n}\n";
const OUTPUT: &str = "\
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: i8, %arg1: i8) {
    %0 = my.add %arg0, %arg1 : i8
    my.use %0 {at = [[0]], map = #map}
    return
  }
}
";

fn checks(project: &Project, arguments: &[&str]) -> Run {
    let path = format!("{}:{LLVM_TOOLS}", std::env::var("PATH").unwrap());
    project.run(Command::new(MLIR_TEXT).arg("checks").args(arguments).env("PATH", path), "")
}

/// What `-w` makes of these check lines, if the tool prints `output`.
#[track_caller]
fn repaired(lines: &str, output: &str) -> String {
    let project = Project::with(&[("a.mlir", &format!("{RUN}{lines}")), ("output", output)]);
    checks(&project, &["-w", "a.mlir"]).prints(0, "").says("1 repaired");
    project.read("a.mlir").replace(RUN, "")
}

#[test]
#[ignore = "needs FileCheck"]
fn new_checks_stand_by_their_function_and_use_its_names() {
    let name = "it's a \"test\"/a b.mlir";
    let output = name.replace("a b.mlir", "output");
    let project = Project::with(&[(name, &format!("{RUN}\n{CODE}")), (&output, OUTPUT)]);
    checks(&project, &["--check", name]).says("1 to be written");
    checks(&project, &["-w", "."]).prints(0, "").says("1 written");
    let expected = r"
// CHECK-DAG:   #[[$MAP:.*]] = affine_map<(d0) -> (d0)>
// CHECK-LABEL: func.func @f(
// CHECK-SAME:      %[[LHS:.*]]: i8, %[[RHS:.*]]: i8) {
// CHECK-NEXT:    %[[SUM:.*]] = my.add %[[LHS]], %[[RHS]] : i8
// CHECK-NEXT:    my.use %[[SUM]] {at = {{\[\[}}0]], map = #[[$MAP]]}
// CHECK-NEXT:    return
// CHECK-NEXT:  }
";
    assert_eq!(project.read(name), format!("{RUN}{expected}{CODE}"));
    checks(&project, &["--check", "--regenerate", "."]).prints(0, "").says("1 test passed");
    project.fmt(&["--check", "."]).prints(0, "");
    project.mlir_text(&["lint", "."], "").prints(0, "");

    for (old, new, status) in [
        ("%arg", "%in", 0),
        ("%arg0, %arg1", "%arg1, %arg0", 1),
        ("    return", "my.extra\nreturn", 1),
    ] {
        std::fs::write(project.path(&output), OUTPUT.replace(old, new)).unwrap();
        assert_eq!(checks(&project, &["--check", "."]).status, Some(status), "{new}");
    }
}

#[test]
#[ignore = "needs FileCheck"]
fn regenerating_leaves_no_gaps_and_keeps_line_endings() {
    let test =
        format!("{RUN}\n// CHECK: old\n\n// Mine.\nmy.op // CHECK: older\n\n// CHECK: oldest\n");
    let project = Project::with(&[("a.mlir", &test.replace('\n', "\r\n")), ("output", "my.new\n")]);
    let expected = format!("{RUN}\n// Mine.\n// CHECK:       my.new\nmy.op\n");
    checks(&project, &["--regenerate", "a.mlir"]).prints(0, &expected.replace('\n', "\r\n"));
}

#[test]
#[ignore = "needs FileCheck"]
fn runs_that_print_the_same_share_a_prefix() {
    let test = "\
// DEFINE: %{opt} = grep -v // %s
// RUN: %{opt} > %t && FileCheck %s --check-prefixes=ALL,OLD < %t
// RUN: %{opt} | my-sed s/my.a/my.b/ \\
// RUN:   | FileCheck %s --check-prefixes=ALL,NEW
func.func private @same()
func.func private @other() attributes {my.a}
";
    let project = Project::with(&[("a.mlir", test)]);
    let expected = test
        .replace(
            "func.func private @same",
            "// ALL-LABEL: func.func private @same()\nfunc.func private @same",
        )
        .replace(
            "func.func private @other",
            "// OLD-LABEL: func.func private @other() attributes {my.a}\n\
             // NEW-LABEL: func.func private @other() attributes {my.b}\nfunc.func private @other",
        );
    checks(&project, &["-D", "my-sed=sed", "a.mlir"]).prints(0, &expected);
}

#[test]
#[ignore = "needs FileCheck"]
fn a_hash_that_changes_with_each_run_is_not_checked() {
    let tool = "echo \"my.call @helper_$(printf %012d $$), 123456789\"";
    let run = "// RUN: sh %S/tool | FileCheck %s\n";
    let project = Project::with(&[("a.mlir", run), ("tool", tool)]);
    let expected = format!("{run}// CHECK:       my.call @helper_{{{{.*}}}}, 123456789\n");
    checks(&project, &["a.mlir"]).prints(0, &expected);
}

#[test]
#[ignore = "needs FileCheck"]
fn a_repair_changes_only_the_tokens_that_differ() {
    let lines = "\
// CHECK-LABEL: @f(%[[A:.+]]: i8
// Why this matters.
//       CHECK:   %[[S:.+]]  =  my.add %[[A]], %{{.*}} :
//  CHECK-NEXT:   my.use %[[S]]
"
    .replace("@f(%[[A:.+]]", "@f(\n//  CHECK-SAME: %[[A:[^:]+]]");
    let renamed = repaired(&lines, &OUTPUT.replace("my.add", "my.plus"));
    assert_eq!(renamed, lines.replace("my.add", "my.plus"));
    let extended = repaired(&lines, &OUTPUT.replace("my.use", "my.use twice"));
    assert_eq!(extended, lines.replace("my.use", "my.use twice"));
}

#[test]
#[ignore = "needs FileCheck"]
fn checks_follow_code_that_was_renamed_before_them() {
    let code = "my.first\nmy.second\nmy.third\n";
    let lines =
        "// CHECK: my.first\nmy.first\n// CHECK: my.old\nmy.second\n// CHECK: my.third\nmy.third\n";
    assert_eq!(repaired(lines, code), lines.replace("my.old", "my.second"));
}

#[test]
#[ignore = "needs FileCheck"]
fn a_capture_does_not_swallow_new_punctuation() {
    let lines = "// CHECK: my.add %[[A:.+]] by %[[B:.+]] : i8\n";
    assert_eq!(repaired(lines, OUTPUT), lines.replace(" by", ","));
}

#[test]
#[ignore = "needs FileCheck"]
fn what_is_forbidden_stays_forbidden_under_its_new_name() {
    let lines = "// CHECK: my.sum %arg0, %arg1 : i8\n// CHECK-NOT: my.sum\n";
    assert_eq!(repaired(lines, OUTPUT), lines.replace("my.sum", "my.add"));
    let implicit = RUN.replace("%s", "%s --implicit-check-not=my.sum") + lines;
    for (test, output) in [(format!("{RUN}{lines}"), OUTPUT.repeat(2)), (implicit, OUTPUT.into())] {
        let project = Project::with(&[("a.mlir", &test), ("output", &output)]);
        checks(&project, &["-w", "a.mlir"]).prints(1, "").says("1 for a person");
    }
}

#[test]
#[ignore = "needs FileCheck and mlir-opt"]
fn the_path_of_a_test_is_not_checked_however_it_is_printed() {
    let test =
        "// RUN: mlir-opt --mlir-print-debuginfo %s | FileCheck %s\nfunc.func private @f()\n";
    let project = Project::with(&[("é/\"ü\".mlir", test)]);
    checks(&project, &["-w", "."]).prints(0, "").says("1 written");
    assert!(project.read("é/\"ü\".mlir").contains(r#"loc("{{.*}}":{{[0-9]+}}"#));
}

#[test]
#[ignore = "needs FileCheck and mlir-opt"]
fn a_long_signature_with_paths_in_it_is_checked_on_one_line() {
    let test = "// RUN: mlir-opt --mlir-print-debuginfo %s | FileCheck %s\n\
                func.func @f(%a: i8, %b: i8, %c: i8, %d: i8) {\n  return\n}\n";
    let project = Project::with(&[("a.mlir", test)]);
    checks(&project, &["-w", "."]).prints(0, "").says("1 written");
    assert_eq!(project.read("a.mlir").matches("CHECK-SAME").count(), 1);
}

#[test]
#[ignore = "needs FileCheck"]
fn no_check_is_weakened_to_make_a_test_pass() {
    for (lines, place) in [
        ("// CHECK: @f\n// CHECK-NOT: my.use\n// CHECK: return\n", "a.mlir:3:"),
        ("// CHECK: my.add\n// CHECK: other.copy\n// CHECK: return\n", "a.mlir:3:"),
        ("// CHECK: my.add\n// CHECK-NEXT: return\n", "a.mlir:3:"),
        ("// CHECK-COUNT-2: my.add\n", "a.mlir:2:"),
        ("// CHECK: my.add exact %arg0, %arg1 : i8\n", "a.mlir:2:"),
        ("// CHECK: my.use %0 {at = {{..}}0, 3]], map\n", "a.mlir:2:"),
        ("// CHECK: my.add %arg1, %arg0 : i8\n", "a.mlir:2:"),
        ("// CHECK: my.add {{.*}} {exact = true} : i8\n", "a.mlir:2:"),
        ("// CHECK: my.add %{{.*}}, %{{.*}} fastmath<fast>\n", "a.mlir:2:"),
        (
            "// CHECK: @f(%[[A:.*]]: i8, %[[B:.*]]: i8)\n// CHECK: my.add %[[B]], %[[A]] : i8\n",
            "a.mlir:3:",
        ),
        ("// CHECK: my.add %{{.*}} of i8\n// CHECK-NOT: my.sub %{{.*}} of i8\n", "a.mlir:3:"),
        (
            "// CHECK-NOT: my.employ\n// CHECK: my.employ %0 {at\n// CHECK-NOT: employ\n",
            "a.mlir:4:",
        ),
    ] {
        let test = format!("{RUN}{lines}");
        let project = Project::with(&[("a.mlir", &test), ("output", OUTPUT)]);
        checks(&project, &["-w", "a.mlir"]).prints(1, "").says(place).says("1 for a person");
        assert_eq!(project.read("a.mlir"), test);
    }
}

#[test]
fn a_test_that_cannot_be_run_stays_as_it_is() {
    for (command, message) in [
        ("sh -c 'echo no such pass >&2; exit 3'", "no such pass"),
        ("no-such-tool %s", "cannot run `no-such-tool`"),
        ("sleep 100", "runs out of time"),
        ("%python %s", "`-D python=VALUE`"),
        ("%if asserts %{ true %}", "`%if`"),
    ] {
        let test = format!("// RUN: {command} | FileCheck %s\n// CHECK: my.old\nmy.op\n");
        let project = Project::with(&[("a.mlir", &test)]);
        checks(&project, &["-w", "--timeout", "1", "a.mlir"])
            .prints(2, "")
            .says(message)
            .says("a.mlir:1:");
        assert_eq!(project.read("a.mlir"), test);
    }
}

#[test]
fn nothing_is_written_without_filecheck() {
    let test = format!("{RUN}{CODE}");
    let project = Project::with(&[("a.mlir", &test), ("output", OUTPUT), ("no-test.mlir", CODE)]);
    let run = checks(&project, &["-w", "-D", "FileCheck=FileCheck-0", "."]);
    run.prints(2, "").says("cannot run `FileCheck-0`").says("1 skipped");
    assert_eq!(project.read("a.mlir"), test);
}

#[test]
fn a_test_that_may_be_expected_to_fail_keeps_its_checks() {
    let test = format!("{RUN}// XFAIL: system-linux\n// CHECK: my.constant 4\n");
    let project = Project::with(&[("a.mlir", &test), ("output", "my.constant 2\n")]);
    checks(&project, &["-w", "a.mlir"]).prints(0, "").says("1 skipped");
    assert_eq!(project.read("a.mlir"), test);
}

#[test]
#[ignore = "needs FileCheck"]
fn a_value_at_the_edge_of_a_check_is_repaired_whole() {
    let values =
        [r#""none, yet""#, "@g", "#my.flags<fast>", "1.500000e+00", "!my.ptr", "-5", "[1, 2]"];
    for (old, new) in ["10", "true"].into_iter().flat_map(|old| values.map(|new| (old, new))) {
        let output = format!("my.loop {{trip = {new}, z}}\n");
        let check = repaired(&format!("// CHECK: my.loop {{trip = {old}\n"), &output);
        assert_eq!(check, format!("// CHECK: my.loop {{trip = {new}\n"));
    }
    let check = repaired("// CHECK: 10 : index, unroll\n", "my.loop {trip = -5 : index, unroll}\n");
    assert_eq!(check, "// CHECK: -5 : index, unroll\n");
}
