//! `mlir-text reduce`, and the steps behind it.

#[path = "../support/reduce_properties.rs"]
mod reduce_properties;

use mlir_text::reduce::{Complaint, Reducer};

const FLOW: &str = "\
func.func @loop(%n: index, %x: f32, %y: i32, %c: i1) -> (f32, i32) {
  %c1 = arith.constant 1 : index
  %r:2 = scf.for %i = %c1 to %n step %c1 iter_args(%a = %x, %b = %y) -> (f32, i32) {
    %s = math.sin %a : f32
    %t = scf.if %c -> (i32) {
      %u = arith.muli %b, %b overflow<nsw> : i32
      scf.yield %u : i32
    } else {
      scf.yield %b : i32
    }
    scf.yield %s, %t : f32, i32
  }
  return %r#0, %r#1 : f32, i32
}
func.func @branches(%c: i1, %x: i32, %w: f32) -> i32 {
  %k:2 = call @two(%x, %w) : (i32, f32) -> (i32, f32)
  cf.cond_br %c, ^a(%x, %w : i32, f32), ^b
^b:
  %m = arith.subi %k#0, %x : i32
  cf.br ^c(%m : i32)
^a(%p: i32, %z: f32):
  %q = arith.divsi %p, %x : i32
  cf.cond_br %c, ^a(%q, %z : i32, f32), ^c(%q : i32)
^c(%o: i32):
  return %o : i32
}
func.func private @two(%x: i32, %y: f32) -> (i32, f32) {
  %z = math.cos %y : f32
  return %x, %z : i32, f32
}
";

/// Whether the words come in this order.
fn has(text: &[u8], words: &[&str]) -> bool {
    let text = std::str::from_utf8(text).unwrap();
    words.iter().try_fold(text, |rest, word| Some(rest.split_once(word)?.1)).is_some()
}

fn reduced(source: &str, words: &[&str]) -> String {
    Reducer::new().reduce(source, |text| has(text, words)).unwrap().to_string()
}

#[test]
fn a_loop_loses_what_it_carries_for_nothing() {
    let expected = "\
func.func @loop(%n: index, %y: i32) {
  %r = scf.for %i = %n to %n step %n iter_args(%b = %y) -> i32 {
    %u = arith.muli %b, %b : i32
    scf.yield %u : i32
  }
  return
}
";
    assert_eq!(reduced(FLOW, &["@loop", "iter_args", "muli", "yield %u"]), expected);
}

#[test]
fn a_call_follows_the_signature_of_its_function() {
    let expected = "\
func.func @branches(%w: f32) {
  call @two(%w) : (f32) -> ()
  return
}
func.func @two(%y: f32) {
  %z = math.cos %y : f32
  return
}
";
    assert_eq!(reduced(FLOW, &["@branches", "call @two", "@two", "cos %y"]), expected);
}

#[test]
fn blocks_lose_their_arguments_in_either_form() {
    let words = ["branches", "divsi", "cond_br"];
    assert!(reduced(FLOW, &words).contains("  cf.cond_br %c, ^a, ^c\n"));
    let generic = reduced(
        &mlir_text::print(&mlir_text::parse(FLOW).unwrap()).to_string(),
        &["branches", "divsi", "cond_br", "array"],
    );
    assert!(generic.contains("array<i32: 1, 0, 0>") && !generic.contains("f32"), "{generic}");
}

#[test]
fn a_test_keeps_its_commands_and_a_reproducer_its_pipeline() {
    let source = r#"// RUN: my-opt %s --split-input-file
my.first
// -----
#map = affine_map<(d0) -> (d0)>
#place = loc("a.py":1:2)
my.outer @a_name_that_a_compiler_has_mangled attributes {x = 1} { // a note
  %a = my.one : i8 loc(#place)
  %b = my.bad %a {data = dense_resource<blob> : tensor<2xi8>, map = #map, other} : i8
}
{-# dialect_resources: {builtin: {blob: "0x010000000102"}},
    external_resources: {mlir_reproducer: {pipeline: "builtin.module(cse)"}} #-}
"#;
    let result = reduced(source, &["my.outer", "my.bad", "data", "map ="]);
    let expected = r#"// RUN: my-opt %s --split-input-file
my.outer @f0 {
  %a = my.one : i8
  %b = my.bad %a {data = dense<0> : tensor<2xi8>, map = affine_map<(d0) -> (d0)>} : i8
}
"#;
    assert!(result.starts_with(expected) && !result.contains("blob"), "{result}");
    assert!(result.contains(r#"pipeline: "builtin.module(cse)""#));
}

#[test]
fn the_project_s_tool_supplies_the_types_of_unknown_ops() {
    let source = "func.func @f() {\n  %a = my.make 123456\n  my.bad %a\n  return\n}\n";
    let generic = br#"%0 = "my.make"() : () -> !my.thing loc("<stdin>":2:8)"#;
    let test = |text: &[u8]| has(text, &["@f", "my.bad"]);
    assert_eq!(Reducer::new().reduce(source, test).unwrap().to_string().lines().count(), 5);
    let told = Reducer::new().types_from(|_| Some(generic.to_vec())).reduce(source, test).unwrap();
    assert_eq!(told, "func.func @f(%arg0: !my.thing) {\n  my.bad %arg0\n  return\n}\n");
}

#[test]
fn text_that_is_not_mlir_shrinks_too() {
    assert_eq!(
        reduced("my.a (\nmy.b [ }\nmy.c \"\n", &["[", "}"]).split_whitespace().collect::<String>(),
        "[}"
    );
}

#[test]
fn any_test_gets_a_result_that_passes_it() {
    for seed in 0..12 {
        reduce_properties::result_is_interesting_and_no_larger(FLOW.as_bytes(), seed);
        reduce_properties::result_is_interesting_and_no_larger(
            FLOW.replace('\n', "\r\n").as_bytes(),
            seed,
        );
    }
}

#[test]
fn a_crash_is_known_by_its_assertion_or_else_by_its_function() {
    let said = |text: &str| Complaint::of(text.as_bytes()).to_string();
    assert_eq!(
        said("opt: /src/A.cpp:12: void f(): Assertion `x' failed.\nStack dump:\n"),
        "Assertion `x' failed."
    );
    assert_eq!(
        said("a.mlir:1:1: warning: w\n  my.op // error: no\n\x1B[1merror: \x1B[0mat /tmp/a ^bb3\n"),
        "error: at … ^"
    );
    let stack = "Stack dump:\n0.\tProgram arguments: opt a.mlir\n #0 0x01 llvm::sys::PrintStackTrace(int)\n \
                 #1 0x02 (/lib/libc.so.6+0x3)\n #2 0x04 (anonymous namespace)::Fold::run(int) (/bin/opt+0x5)\n";
    assert_eq!(said(stack), "in Fold::run");
}

#[cfg(unix)]
mod command {
    use crate::{MLIR_TEXT, Project};

    const SOURCE: &str = "my.fine\nmy.worse\nmy.bad\nmy.fine\n";

    fn reduce(project: &Project, options: &[&str]) -> crate::Run {
        project.mlir_text(&[&["reduce", "a b.mlir"], options].concat(), "")
    }

    #[test]
    fn a_crash_is_not_traded_for_a_rejection_or_another_error() {
        for (first, second) in [
            ("kill -SEGV $$", "exit 1"),
            ("fail 'is bad'", "fail 'is worse'"),
            ("fail 'is bad' 2>&1", "fail 'is worse' 2>&1"),
        ] {
            let tool = format!(
                "fail() {{ echo \"$1: error: $1\" >&2; exit 1; }}\n\
                 if grep -q my.bad \"$1\"; then {first}; fi; if grep -q my.worse \"$1\"; then {second}; fi"
            );
            let project = Project::with(&[("a b.mlir", SOURCE), ("tool", &tool)]);
            for _ in 0..2 {
                reduce(&project, &["--run", "sh tool"])
                    .prints(0, "")
                    .says("sh tool 'a b.reduced.mlir'");
            }
            assert_eq!(
                [project.read("a b.reduced.mlir"), project.read("a b.mlir")],
                ["my.bad\n", SOURCE]
            );
        }
    }

    #[test]
    fn what_cannot_be_reduced_says_why() {
        let project = Project::with(&[("a b.mlir", SOURCE), ("mine", "my.op\n")]);
        for (options, message) in [
            (&["--test", "grep -q absent"][..], "not interesting: the test exits with status 1"),
            (&["--run", "cat"], "not interesting: the command succeeds"),
            (&["--run", "false", "--stderr", "oops"], "does not print `oops`"),
            (&["--run", "no-such-tool {}"], "cannot run `no-such-tool`"),
            (&["--test", "true"], "even an empty file"),
            (&["--test", "cat {} |"], "not complete"),
            (&["--test", "grep bad", "-o", "./a b.mlir"], "never changed"),
            (&["--test", "grep bad", "-o", "mine"], "will not replace"),
        ] {
            reduce(&project, options).prints(2, "").says(message);
        }
        assert!(!project.path("a b.reduced.mlir").exists());
    }

    #[test]
    fn a_hang_is_dropped_unless_it_is_the_failure() {
        let tool = "grep -q my.bad \"$1\" || exit 1; grep -q my.worse \"$1\" || sleep 100";
        let project = Project::with(&[("a b.mlir", SOURCE), ("tool", tool)]);
        reduce(&project, &["--test", "sh tool", "--timeout", "1", "-o", "out"]).prints(0, "");
        assert_eq!(project.read("out"), "my.worse\nmy.bad\n");
        let hangs = "! grep -q my.worse {} || sleep 100";
        reduce(&project, &["--run", hangs, "--timeout", "1", "-o", "out"]).says("runs out of time");
        assert_eq!(project.read("out"), "my.worse\n");
    }

    #[test]
    fn a_flaky_test_is_noticed() {
        let tool = "grep -q my.bad \"$1\" || exit 1; sum=$(cksum < \"$1\"); mkdir \"seen $sum\"";
        let project = Project::with(&[("a b.mlir", SOURCE), ("tool", tool)]);
        reduce(&project, &["--test", "sh tool"]).prints(1, "").says("flaky");
    }

    #[test]
    fn an_interrupt_leaves_the_best_result_and_nothing_else() {
        let hangup = cfg!(target_os = "linux").then_some(("HUP", 129));
        for (signal, status) in [("TERM", 143)].into_iter().chain(hangup) {
            let tool = format!(
                "grep -q my.bad \"$1\" || exit 1\n\
                 if [ -e out ]; then echo $$ > child; kill -{signal} $PPID; exec sleep 5; fi"
            );
            let project = Project::with(&[("a.mlir", SOURCE), ("tool", &tool)]);
            // Whoever runs the tests may ignore the signal.
            let reset = if signal == "HUP" { "env --default-signal=HUP" } else { "" };
            let script = format!(
                "mkdir tmp; TMPDIR=tmp {reset} '{MLIR_TEXT}' reduce a.mlir --test 'sh tool' -j1 -o out || echo $?\n\
                 ls tmp; grep -c my.bad out; sleep 0.2; ps -o stat= -p $(cat child) | grep -v Z || true"
            );
            project.shell(&script).prints(0, &format!("{status}\n1\n"));
        }
    }
}

#[test]
fn a_terminator_is_known_by_its_role() {
    let file = "version 2\ndialect my\nop done\n  roles terminator\n  format attr-dict\n";
    let reducer =
        Reducer::new().dialects(mlir_text::Dialects::default().with_definitions(file).unwrap());
    let source = "func.func @f() {\n  \"my.bug\"() : () -> ()\n  my.done\n}\n";
    let result = reducer.reduce(source, |text| has(text, &["func.func", "my.bug"])).unwrap();
    assert_eq!(result, source);
}
