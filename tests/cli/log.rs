//! `mlir-text log`

use mlir_text::log::{Dump, Log};
use serde_json::{Value, json};

use crate::Project;

fn dump(title: &str, text: &str) -> String {
    format!("// -----// IR Dump {title} //----- //\n{text}\n\n")
}

fn function(name: &str, op: &str) -> String {
    format!("func.func @{name}() {{\n  {op}\n}}")
}

fn module(parts: &[&str]) -> String {
    format!("module {{\n{}\n}}", parts.join("\n"))
}

fn read(text: &str, step: usize) -> Vec<Dump> {
    let mut log = Log::new();
    let mut dumps: Vec<_> =
        text.as_bytes().chunks(step).flat_map(|it| log.push(it).unwrap()).collect();
    dumps.extend(log.finish().unwrap());
    dumps
}

fn changed(text: &str) -> Vec<Option<bool>> {
    read(text, 4096).iter().map(Dump::changed).collect()
}

fn mixed() -> String {
    let (f, g, new_f) = (function("f", "my.a #x"), function("g", "my.b"), function("f", "my.c"));
    [
        "starting up\n".to_owned(),
        dump("Before A (a)", &format!("#x = 1\n{}", module(&[&f, &g]))),
        dump("After B (b{level=2})", &function("f", "my.a 1")),
        "in.mlir:2:3: warning: see (this\n  my.a\n  ^\n".to_owned(),
        dump("After C (c)", &new_f),
        format!("// *** IR Dump After Old ***\n{g}\n\nno line break"),
        dump("After D Failed (d)", &module(&[&new_f, &g])),
        "// -----// IR Dump After E (e) //----- //\nmodule {\n  func.func @f(".to_owned(),
    ]
    .concat()
}

#[test]
fn a_dump_is_compared_with_the_last_that_was_seen_of_its_op() {
    let expected = [None, Some(false), Some(true), Some(false), Some(false), None];
    assert_eq!(changed(&mixed()), expected);
    assert_eq!(changed(&format!("\u{feff}{}", mixed().replace('\n', "\r\n"))), expected);
    let facts = |step| {
        read(&mixed(), step).iter().map(|it| (it.line(), it.text().to_vec())).collect::<Vec<_>>()
    };
    assert_eq!(facts(1), facts(4096));
}

#[test]
fn an_inner_module_is_known_by_what_it_holds() {
    let inner = |name, op| module(&[&function(name, op)]);
    let whole = |op| {
        module(&["my.exe @x {", &inner("f", "my.a"), "}", "my.exe @y {", &inner("g", op), "}"])
    };
    let texts =
        [whole("my.a"), inner("f", "my.a"), inner("g", "my.b"), whole("my.b"), whole("my.c")];
    let log: String = texts.iter().map(|text| dump("After A (a)", text)).collect();
    assert_eq!(changed(&log), [None, Some(false), Some(true), Some(false), Some(true)]);
}

#[test]
fn json_and_diff_tell_what_each_pass_did() {
    let project = Project::with(&[("a.log", &mixed())]);
    let run = project.mlir_text(&["log", "--json", "--pass", "B", "a.log"], "");
    let expected = json!({"index": 2, "line": 13, "pass": "b", "pass_name": "B", "when": "after",
        "symbol": "f", "failed": false, "complete": true, "changed": false, "ops": 2});
    assert_eq!(serde_json::from_str::<Value>(&run.stdout).unwrap(), expected);
    let expected = "=== 3: after c @f (changed)\n@@ -1,3 +1,3 @@ @f\n func.func @f() {\n-  my.a 1\n+  my.c\n }\n\
                    === 5: after d (FAILED)\n";
    project
        .mlir_text(&["log", "--diff", "a.log"], "")
        .prints(0, expected)
        .says("6 dumps, 1 changed, 1 failed");
    project.mlir_text(&["log", "--show", "7", "a.log"], "").prints(2, "").says("the log has 6");
    project.mlir_text(&["log", "--pass", "z", "a.log"], "").prints(2, "").says("no dump is of");
    project.mlir_text(&["log"], "module {}").prints(2, "").says("no `IR Dump` header");
}

#[test]
fn a_name_from_the_log_cannot_leave_the_folder() {
    let (project, text) = (Project::with(&[]), function("\"../../b\"", "my.a"));
    let log = dump("After A (../a)", &text);
    project.mlir_text(&["log", "--split", "out"], &log).prints(0, "");
    assert_eq!(project.read("out/00001-after-___a-______b.mlir").trim_end(), log.trim_end());
}

#[test]
fn the_result_of_the_tool_is_no_part_of_the_last_dump() {
    let resources = "\n#l = loc(unknown)\n\n{-#\n  dialect_resources: {}\n#-}";
    let whole = format!("#x = 1\n{}{resources}", module(&[&function("f", "my.a #x")]));
    for last in [whole.clone(), function("f", "my.a 1")] {
        let log = [dump("After A (a)", &whole), dump("After B (b)", &last), whole.clone()].concat();
        assert_eq!(changed(&log), [None, Some(false)]);
        assert_eq!(read(&log, 7)[1].text(), last.as_bytes());
    }
}

#[test]
fn of_functions_with_one_name_a_dump_is_of_the_likest() {
    let (outer, inner, new) =
        (function("f", "my.a\n  my.b"), function("f", "my.c\n  my.d"), function("f", "my.c"));
    let whole = |inner| module(&[&outer, "my.module @m {", inner, "}"]);
    let texts = [whole(&inner), new.clone(), outer.clone(), whole(&new)];
    let log: String = texts.iter().map(|text| dump("After A (a)", text)).collect();
    assert_eq!(changed(&log), [None, Some(true), Some(false), Some(false)]);
}

#[test]
fn a_removed_line_is_indented_as_in_the_dump_that_it_is_compared_with() {
    let whole = |op| format!("module {{\n  func.func @f() {{\n    {op}\n  }}\n}}");
    let texts = [whole("my.a"), function("f", "my.b"), whole("my.c")];
    let log: String = texts.iter().map(|text| dump("After A (a)", text)).collect();
    let diffs: Vec<_> =
        read(&log, 4096)[1..].iter().map(|it| it.diff().unwrap()[0].to_string()).collect();
    assert!(diffs[0].contains("\n-  my.a\n+  my.b\n"), "{}", diffs[0]);
    assert!(diffs[1].contains("\n-    my.b\n+    my.c\n"), "{}", diffs[1]);
}
