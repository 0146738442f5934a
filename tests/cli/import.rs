//! `mlir-text import`, with a mock `llvm-tblgen` and with the real one.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::{Value, json};

use crate::{MLIR_TEXT, Project, Run};

/// Prints the JSON that stands beside the file, or else fails with the file's text.
const MOCK: &str = r#"#!/bin/sh
PATH=/usr/bin:/bin
for file; do :; done
echo "$0 $*" >> calls
test -f "$file.json" && exec cat "$file.json"
cat "$file" >&2
exit 1
"#;

fn with_mock(files: &[(&str, &str)]) -> Project {
    let project = Project::with(files);
    std::fs::create_dir(project.path("bin")).unwrap();
    std::fs::write(project.path("mock"), MOCK).unwrap();
    // A file that this process wrote may still be open in a child that another test is starting,
    // and could not be run. So `cp` writes the programs.
    std::fs::set_permissions(project.path("mock"), PermissionsExt::from_mode(0o755)).unwrap();
    project.shell("cp mock bin/llvm-tblgen-9; cp mock bin/llvm-tblgen-22").prints(0, "");
    project
}

fn import(project: &Project, arguments: &[&str]) -> Run {
    let mut command = Command::new(MLIR_TEXT);
    command.args(["import", "-o", "q.dialects"]).args(arguments).env("PATH", project.path("bin"));
    project.run(&mut command, "")
}

/// TableGen's JSON for ops of the dialect `q`. Each takes the `i8` named `x`, unless it says otherwise.
fn records(ops: &[(&str, Value)]) -> String {
    let def = |name: &str| json!({"kind": "def", "def": name});
    let names: Vec<&str> = ops.iter().map(|op| op.0).collect();
    let mut all = json!({
        "!tablegen_json_version": 1,
        "!instanceof": {"Op": names, "Property": []},
        "Q": {"name": "q"},
        "I8": {"!superclasses": ["TypeConstraint"], "builderCall": "$_builder.getIntegerType(8)"},
    });
    for (name, fields) in ops {
        let arguments = json!({"kind": "dag", "args": [[def("I8"), "x"]]});
        all[name] = json!({"opName": name, "opDialect": def("Q"), "arguments": arguments});
        all[name].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    }
    all.to_string()
}

fn one_op() -> String {
    records(&[("push", json!({"assemblyFormat": "$x attr-dict"}))])
}

#[test]
fn an_op_that_two_files_define_differently_is_left_out() {
    let op = |name, format| (name, json!({"assemblyFormat": format}));
    let [new, old] = ["$x attr-dict", "`(` $x `)` attr-dict"]
        .map(|format| records(&[op("push", format), op("pop", "$x attr-dict")]));
    let project =
        with_mock(&[("a.td", ""), ("a.td.json", &new), ("b.td", ""), ("b.td.json", &old)]);
    let run = import(&project, &["a.td", "b.td"]);
    assert!(run.stdout.contains("q.push: two `.td` files define it differently"), "{run:?}");
    let written = project.read("q.dialects");
    assert!(written.contains("op pop\n") && !written.contains("push"), "{written}");
}

#[test]
fn the_report_gives_a_reason_for_each_op_that_cannot_be_read() {
    let json = records(&[
        ("push", json!({"assemblyFormat": "\n  $x\n  // A comment.\n  attr-dict\n"})),
        ("plain", json!({"assemblyFormat": null})),
        ("re-set", json!({"assemblyFormat": "$x attr-dict"})),
        ("coded", json!({"hasCustomAssemblyFormat": 1})),
        ("fancy", json!({"assemblyFormat": "custom<Fancy>($x) attr-dict"})),
        ("namesake", json!({"assemblyFormat": "$x custom<Traits>(\"a\", \"b\") attr-dict"})),
    ]);
    let project = with_mock(&[("Q.td", ""), ("Q.td.json", &json)]);
    let report = "q: 1 of 4 ops can be read; 2 more with only the generic form
  q.coded: its parser is written in C++
  q.fancy: `custom<Fancy>` is written in C++
  q.namesake: `custom<Traits>` is written in C++
1 of 4 ops in 1 dialect can be read\n";
    import(&project, &["."]).prints(0, report);
    assert!(project.read("calls").contains("llvm-tblgen-22 "), "the newest is run");
    let first = project.read("q.dialects");
    import(&project, &["Q.td"]).prints(0, report);
    assert_eq!(project.read("q.dialects"), first);

    let check = |op| {
        let text = format!("%x = arith.constant 1 : i8\nq.{op} %x\n");
        project.roundtrip(&["--dialects", "q.dialects"], &text)
    };
    check("push").prints(0, "1 of 1 chunk verified\n");
    assert!(check("fancy").stdout.contains("1 chunk at q: q.fancy (1)"));
}

#[test]
fn a_fragment_is_not_run_and_the_include_folder_is_found() {
    let project = with_mock(&[
        ("include/q/IR/Ops.td", "include \"q/Parts/Fragment.td\"\n"),
        ("include/q/IR/Ops.td.json", &one_op()),
        ("include/q/Parts/Fragment.td", "error: this works only where it is included"),
    ]);
    let run = import(&project, &["include/q"]);
    assert_eq!((run.status, &*run.stderr), (Some(0), ""));
    let calls = project.read("calls");
    assert!(calls.lines().count() == 1 && calls.contains("/include -I "), "{calls}");
}

#[test]
fn a_refused_file_is_an_error_only_if_it_was_named() {
    let project = with_mock(&[("A.td", ""), ("A.td.json", &one_op()), ("B.td", "error: no")]);
    let run = import(&project, &["."]);
    assert!(run.says("B.td: TableGen failed").stdout.ends_with("refused 1 file\n"), "{run:?}");
    let written = project.read("q.dialects");
    import(&project, &["A.td", "B.td"]).prints(2, "").says("error: no");
    assert_eq!(project.read("q.dialects"), written);
}

#[test]
fn the_report_names_a_refused_file_that_has_ops() {
    let refused = "error: no\ndef B_PopOp : B_Op<\"pop\">;";
    let project = with_mock(&[("A.td", ""), ("A.td.json", &one_op()), ("B.td", refused)]);
    let run = import(&project, &["."]);
    assert!(run.stdout.contains("B.td are left out.\n"), "{run:?}");
}

#[test]
fn what_is_missing_is_named_with_the_remedy() {
    let missing = |name| format!("Q.td:1:9: error: could not find include file '{name}'");
    for (complaint, remedy) in
        [(missing("mlir/IR/OpBase.td"), "libmlir-22-dev"), (missing("q/Base.td"), "with `-I`")]
    {
        let project = with_mock(&[("Q.td", &complaint)]);
        import(&project, &["."]).prints(2, "").says(&complaint).says(remedy);
        assert!(!project.path("q.dialects").exists());
    }
    let project = Project::with(&[("Q.td", ""), ("empty/notes.txt", "")]);
    import(&project, &["."]).prints(2, "").says("cannot find `llvm-tblgen`").says("install LLVM");
    import(&project, &[".", "--tblgen", "nowhere"]).prints(2, "").says("cannot run `nowhere`");
    import(&project, &["empty"]).prints(2, "").says("no .td files");
    import(&project, &["absent"]).prints(2, "").says("absent");
}

#[test]
fn output_that_is_not_the_known_json_is_refused() {
    for (json, complaint) in [
        ("def Q", "is not JSON"),
        (r#"{"!tablegen_json_version": 2}"#, "version 1"),
        (r#"{"!tablegen_json_version": 1, "!instanceof": {"Op": [7, "gone"]}}"#, "define no op"),
    ] {
        let project = with_mock(&[("Q.td", ""), ("Q.td.json", json)]);
        import(&project, &["Q.td"]).prints(2, "").says(complaint);
    }
}

#[test]
#[ignore = "needs llvm-tblgen and MLIR's .td files"]
fn a_project_s_own_ops_get_their_meaning() {
    let project = Project::with(&[
        ("Q.td", include_str!("../import/Q.td")),
        ("overlay", include_str!("../import/overlay.dialects")),
        ("q.mlir", "q.unlock 1\nq.kernel @k()\n// -----\nq.unlock 2\n\"q.infer\"() : () -> ()\n"),
    ]);
    let report = include_str!("../import/report.txt");
    project
        .mlir_text(
            &["import", "Q.td", "--overlay", "overlay", "--tests", "q.mlir", "-o", "q.dialects"],
            "",
        )
        .prints(0, report);
    let (flags, custom) =
        (["--canonical", "--dialects", "q.dialects"], include_str!("../import/q.mlir"));
    project.fmt_stdin(&flags, custom).prints(0, include_str!("../import/q.generic.mlir"));
    project.roundtrip(&flags[1..], custom).prints(0, "1 of 1 chunk verified\n");
}

#[test]
#[ignore = "needs llvm-tblgen and MLIR's .td files"]
fn the_built_in_overlays_give_other_projects_ops_their_meaning() {
    let project = Project::with(&[("Projects.td", include_str!("../import/Projects.td"))]);
    let run = project.mlir_text(&["import", "Projects.td", "-o", "p.dialects"], "");
    assert!(run.stdout.ends_with("10 of 10 ops in 6 dialects can be read\n"), "{run:?}");
    let (flags, custom) =
        (["--canonical", "--dialects", "p.dialects"], include_str!("../import/projects.mlir"));
    project.fmt_stdin(&flags, custom).prints(0, include_str!("../import/projects.generic.mlir"));
    project.roundtrip(&flags[1..], custom).prints(0, "5 of 5 chunks verified\n");
}

#[test]
fn an_overlay_is_chosen_by_the_namespace_in_cpp() {
    let mut json: Value =
        serde_json::from_str(&records(&[("push", json!({"hasCustomAssemblyFormat": 1}))])).unwrap();
    json["Q"]["cppNamespace"] = "::first::q".into();
    let entry = |cpp, word| {
        format!(
            "dialect q\n  cpp {cpp}::q\nop push\n  declares x\n  format `{word}` $x attr-dict\n"
        )
    };
    let overlay = format!("version 2\n{}{}", entry("first", "own"), entry("second", "other"));
    let project =
        with_mock(&[("Q.td", ""), ("Q.td.json", &json.to_string()), ("overlay", &overlay)]);
    assert_eq!(import(&project, &["Q.td", "--overlay", "overlay"]).status, Some(0));
    assert!(project.read("q.dialects").contains("  format `own` $x attr-dict\n"));
}

#[test]
#[ignore = "needs llvm-tblgen-22, MLIR's .td files and mlir-opt-22"]
fn upstream_s_ops_are_read_and_printed_as_mlir_opt_means_them() {
    let project = Project::with(&[("in.mlir", include_str!("../import/upstream.mlir"))]);
    let script = r#"
        PATH=$(dirname "$FMT"):$PATH
        d=$(dirname "$(realpath "$(command -v llvm-tblgen-22)")")/../include/mlir/Dialect
        mlir-text import --tblgen llvm-tblgen-22 -o up.dialects $d/EmitC/IR/EmitC.td \
            $d/GPU/IR/GPUOps.td $d/Linalg/TransformOps $d/MLProgram/IR $d/PDL/IR $d/PDLInterp/IR \
            $d/Shape/IR $d/SPIRV/IR/SPIRVOps.td $d/Tosa/IR/TosaOps.td $d/Transform/IR \
            $d/Async/IR > report
        generic() { mlir-opt-22 --allow-unregistered-dialect --mlir-print-op-generic; }
        generic < in.mlir > expected
        ir-fmt --canonical --dialects up.dialects in.mlir | generic | diff expected -
        mlir-opt-22 --allow-unregistered-dialect in.mlir > printed.mlir
        ir-fmt --canonical --dialects up.dialects printed.mlir | generic | diff expected -
        ir-fmt --canonical --custom --dialects up.dialects in.mlir > custom
        generic < custom | diff expected -
        ir-roundtrip --dialects up.dialects in.mlir
        grep -o '"[a-z_]*\.[A-Za-z_.]*"(' custom | sed '/^"t\./d'"#;
    let generic = "\"spirv.Load\"(\n\"spirv.Store\"(\n\"spirv.Load\"(\n";
    project.shell(script).prints(0, &format!("1 of 1 chunk verified\n{generic}"));
}
