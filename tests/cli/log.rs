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
    let expected = [Some(false), Some(false), Some(true), Some(false), Some(false), None];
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
fn a_late_id_of_an_alias_counts_between_two_dumps_of_a_module() {
    let ids: Vec<_> = (0..100).map(|id| format!("distinct[{id}]<>")).collect();
    let using = |id: usize| {
        let ops = module(&["my.op #ids", &format!("my.load {}", ids[id])]);
        dump("After A (a)", &format!("#ids = [{}]\n{ops}", ids.join(", ")))
    };
    assert_eq!(changed(&[80, 80, 81].map(using).concat()), [None, Some(false), Some(true)]);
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

fn before(pass: &str, text: &str) -> String {
    dump(&format!("Before {pass} ({pass})"), text)
}

#[test]
fn a_dump_before_a_pass_is_compared_with_the_next_sight_of_its_op() {
    let whole = |f, g| module(&[&function("f", f), &function("g", g)]);
    let log = [
        before("first", &whole("my.a", "my.a")),
        before("idle", &function("f", "my.b")),
        before("second", &function("f", "my.b")),
        before("idle", &function("g", "my.a")),
        before("idle", &whole("my.c", "my.a")),
        before("last", &whole("my.c", "my.a")),
    ]
    .concat();
    assert_eq!(
        changed(&log),
        [Some(true), Some(false), Some(true), Some(false), Some(false), None]
    );
    let run = Project::with(&[]).mlir_text(&["log", "--find", "my.b"], &log);
    let rows: Vec<_> = run.stdout.lines().skip(1).map(|row| row[46..].to_owned()).collect();
    assert_eq!(rows, ["0 -> 1        before first", "1 -> 0        before second @f"]);
}

#[test]
fn ops_of_one_name_or_none_take_turns() {
    let initializer = |name| format!("util.initializer {{\n  my.store @{name}\n  my.end\n}}");
    let mut log = dump("After A (a)", &module(&[&initializer("a"), &initializer("b")]));
    for (pass, name) in [("b", "a"), ("c", "a2"), ("b", "b2"), ("c", "b2")] {
        log += &dump(&format!("After {pass} ({pass})"), &initializer(name));
    }
    log += &dump("After A (a)", &module(&[&initializer("a2"), &initializer("b2")]));
    assert_eq!(
        changed(&log),
        [None, Some(false), Some(true), Some(true), Some(false), Some(false)]
    );
}

#[test]
fn the_log_says_where_it_cannot_tell() {
    let skipped = dump("After A (a)", "func.func @f() {...}");
    assert_eq!(changed(&skipped.repeat(2)), [None, None]);
    let two_passes =
        before("a", &function("f", "my.a")) + &dump("After B (b)", &function("f", "my.b"));
    assert_eq!(changed(&two_passes), [None, None]);
}

#[test]
fn a_log_reads_the_same_however_it_was_saved() {
    let texts = ["my.a", "my.a", "my.b"].map(|op| dump("After A (a)", &function("f", op)));
    let (log, expected) = (texts.concat(), [None, Some(false), Some(true)]);
    let saved = |line_of: &dyn Fn(usize, &str) -> String| -> String {
        log.lines().enumerate().map(|(number, line)| line_of(number, line) + "\n").collect()
    };
    assert_eq!(
        changed(&saved(&|number, line| format!("10:00:{number}Z {line}").trim_end().into())),
        expected
    );
    assert_eq!(changed(&saved(&|_, line| format!("\x1b[1;31m{line}\x1b[0m"))), expected);
    let ranks =
        saved(&|_, line| format!("[rank0]: {line}\n[rank1]: {}", line.replace("my.b", "my.a")));
    assert_eq!(changed(&ranks), [None, None, Some(false), Some(false), Some(true), Some(false)]);
    let others = "*** IR Dump After InstCombine ***\ndefine void @f() {\n}\n\
                  // -----// Pipeliner internal IR Dump After: Lower\nmodule {\n}\n";
    assert_eq!(changed(&texts.join(others)), expected);

    let project = Project::with(&[]);
    let utf16 = format!("\u{feff}{log}");
    std::fs::write(
        project.path("a.log"),
        Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    project.mlir_text(&["log", "a.log"], "").says("3 dumps, 1 changed");
}

#[test]
fn a_folder_of_dumps_is_read_in_the_order_of_the_passes() {
    let whole = |op| dump("After A (a)", &module(&[&function("f", op)]));
    let project = Project::with(&[
        ("tree/builtin_module_m/9_a.mlir", &whole("my.a")),
        (
            "tree/builtin_module_m/func_func_f/9_0_b.mlir",
            &dump("After B (b)", &function("f", "my.b")),
        ),
        ("tree/builtin_module_m/10_a.mlir", &whole("my.b")),
    ]);
    let run = project.mlir_text(&["log", "--changed", "--symbol", "@f", "--json", "tree"], "");
    let record: Value = serde_json::from_str(&run.stdout).unwrap();
    assert!(
        record["index"] == 2 && record["file"].as_str().unwrap().ends_with("9_0_b.mlir"),
        "{record}"
    );
}

#[test]
fn the_first_pass_is_judged_by_the_input_however_that_is_spelt() {
    let printed = function("f", "%cst = arith.constant 1.000000e+00 : f32\n  return");
    let first = |input: &str, dump_text: &str| {
        let log = dump("After A (a)", dump_text);
        let run = Project::with(&[("in.mlir", input)])
            .mlir_text(&["log", "--json", "--input", "in.mlir"], &log);
        serde_json::from_str::<Value>(&run.stdout).unwrap()["changed"].as_bool()
    };
    assert_eq!(first(&printed.replace("1.000000e+00", "1.0"), &printed), Some(false));
    assert_eq!(first(&printed.replace("1.000000e+00", "2.0"), &printed), Some(true));
    assert_eq!(first(&function("f", "my.c 1.0"), &function("f", "my.c 1.0e+00")), None);
}

#[test]
fn the_table_shows_the_error_of_a_failing_pass() {
    let (text, error) = (function("f", "my.a"), "in.mlir:2:3: error: cannot lower it\n");
    let after = format!("{error}  my.a\n  ^\n{}", dump("After B Failed (b)", &text));
    for log in [after, before("a", &text) + &before("b", &text) + error] {
        let run = Project::with(&[]).mlir_text(&["log"], &log);
        assert!(run.stdout.ends_with(&format!(" b @f\n       {error}")), "{run:?}");
        run.says("1 failed");
    }
}

#[test]
fn a_page_replaces_only_a_page_and_holds_no_text_as_markup() {
    let log = "// -----// IR Dump After A (a) //----- //\nmodule {\n  my.op \"</script><b>\"\n}\n";
    let project = Project::with(&[("notes.html", "mine")]);
    for _ in 0..2 {
        project.mlir_text(&["log", "--html", "log.html"], log).prints(0, "");
    }
    let page = project.read("log.html");
    assert_eq!((page.matches("</script>").count(), page.contains("my.op")), (2, false));
    project.mlir_text(&["log", "--html", "notes.html"], log).prints(2, "").says("will not replace");
    project.mlir_text(&["log", "--html", "none.html"], "my.op").prints(2, "");
    assert!(!project.path("none.html").exists());
}

fn after(dumps: &[(&str, &str)]) -> String {
    let dump = |(pass, text): &(&str, &str)| {
        format!("// -----// IR Dump After {pass} //----- //\n{text}\n")
    };
    dumps.iter().map(dump).collect()
}

/// The index and result of each row.
fn rows_of(log: &str, options: &[&str]) -> String {
    let table = Project::with(&[]).mlir_text(&[&["log"], options].concat(), log).stdout;
    let row = |line: &str| line.split_whitespace().step_by(2).take(2).collect::<Vec<_>>().join(" ");
    table.lines().skip(1).map(row).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_pass_that_runs_others_keeps_its_own_work() {
    let function = |op: &str| format!("func.func @f() {{\n  {op}\n}}");
    let module = |op: &str| format!("module {{\n{}\n}}", function(op));
    let (calls, inlined) = (function("call @g()"), function("my.exp"));
    let log = after(&[
        ("A (a)", &module("call @g()")),
        ("C (c)", &calls),
        ("C (c)", &inlined),
        ("I (inline)", &module("my.exp")),
    ]);
    assert_eq!(rows_of(&log, &[]), "1 first, 2 same, 3 unknown, 4 changed");
    assert_eq!(rows_of(&log, &["--find", "my.exp"]), "4 changed");
    assert_eq!(rows_of(&log, &["--find", "func.call"]), "4 changed");
    assert_eq!(rows_of(&log, &["--find", "llvm.call"]), "");

    let log = after(&[
        ("A (a)", &module("my.a")),
        ("OpPipelineAdaptor (x)", &module("my.b")),
        ("L (lower)", &module("my.b 1")),
    ]);
    assert_eq!(rows_of(&log, &[]), "1 first, 2 unknown, 3 changed");
    assert_eq!(rows_of(&log, &["--find", "my.b"]), "3 changed");
}

#[test]
fn an_op_is_not_found_in_a_longer_name() {
    let ops = ["my.a", "my.run.region", "her.my.run", "my.run", "my.a"];
    let log: String = (ops.iter().zip('a'..))
        .map(|(op, pass)| dump(&format!("After {pass} ({pass})"), &module(&[op])))
        .collect();
    assert_eq!(rows_of(&log, &["--find", "my.run"]), "4 changed, 5 changed");
    assert_eq!(rows_of(&log, &["--find", "my.run."]), "2 changed, 3 changed");
    Project::with(&[]).mlir_text(&["log", "--find", "my.ru"], &log).says("as a whole name");
}

#[test]
fn a_second_compilation_is_not_the_work_of_a_pass() {
    let module = |name: &str, ops: &str| {
        format!("module {{\n  func.func @{name}() {{\n{ops}    return\n  }}\n}}")
    };
    let (long, short) = (module("f", "    my.a\n    my.a\n"), module("f", "    my.a\n"));
    let other = module("g", "    my.a\n");
    let log = after(&[
        ("A (a)", &long),
        ("B (b)", &short),
        ("A (a)", &long),
        ("B (b)", &short),
        ("A (a)", &other),
    ]);
    assert_eq!(rows_of(&log, &[]), "1 first, 2 changed, 3 first, 4 changed, 5 first");
}

#[test]
fn a_symbol_has_the_module_s_passes_that_changed_it() {
    let module = |f: &str, g: &str| {
        format!("module {{\n  my.func @f {{\n    {f}\n  }}\n  my.func @g {{\n    {g}\n  }}\n}}")
    };
    let log = after(&[
        ("A (a)", &module("my.a", "my.a")),
        ("B (b)", &module("my.a", "my.b")),
        ("C (c)", &module("my.b", "my.b")),
    ]);
    assert_eq!(rows_of(&log, &["--symbol", "@f", "--find", "my.b"]), "3 changed");
    assert_eq!(rows_of(&log, &["--symbol", "@g"]), "2 changed");
}

#[test]
fn line_numbers_and_stray_output_are_no_part_of_a_dump() {
    let module = "module {\n  my.a\n  my.b\n}";
    let log = after(&[
        ("A (a)", module),
        ("B (b)", &module.replace("my.a\n", "my.a\nEpoch 1: loss=0.3\n")),
    ]);
    let numbered: String =
        (1..).zip(log.lines()).map(|(number, line)| format!("{number:6}\t{line}\n")).collect();
    assert_eq!([rows_of(&log, &[]), rows_of(&numbered, &[])], ["1 first, 2 same"; 2]);
}

#[test]
fn a_folder_with_the_dumps_of_two_logs_is_refused() {
    let project = Project::with(&[]);
    project.mlir_text(&["log", "--split", "out"], &after(&[("A (a)", "my.a")])).prints(0, "");
    project
        .mlir_text(&["log", "--split", "out"], &after(&[("B (b)", "my.b")]))
        .says("1 dump of an earlier run");
    project.mlir_text(&["log", "out"], "").prints(2, "").says("two logs");
}
