//! What must hold for any output. A fuzz target and the tests share it.

use super::{Call, Captures, generate, repair};
use crate::syntax::lit::Script;

const TEST: &str = "// RUN: my-opt %s | FileCheck %s\nfunc.func @f(%x: i8) {\n  return\n}\n";

fn call(output: &[u8]) -> Call {
    Call { words: vec!["FileCheck".to_owned()], output: output.to_vec() }
}

/// Generated checks match their output, are only comments, mean nothing to `lit`, and come out the
/// same a second time. Repairing them for another output changes no code, and no number of lines.
#[cfg_attr(not(fuzzing), allow(unreachable_pub))]
pub fn checks_match_their_output(output: &[u8], other: &[u8]) {
    let call = call(output);
    let write = |test: &[u8]| generate(test, &[&call], &[], Captures::Named);
    let Ok(test) = write(TEST.as_bytes()) else { return };
    assert_eq!(repair::failures(&test, &call), 0, "{}", String::from_utf8_lossy(&test));
    assert_eq!(write(&test).unwrap(), test);
    let repaired = repair(&test, &[self::call(other)]).text;
    for text in [&test, &repaired] {
        let lines = || str::from_utf8(text).unwrap().split_inclusive('\n');
        assert_eq!(lines().filter(|line| !line.starts_with("// CHECK")).collect::<String>(), TEST);
        assert_eq!(lines().count(), test.split_inclusive(|&byte| byte == b'\n').count());
        assert_eq!(Script::read(text).runs.len(), 1);
    }
}

#[test]
fn checks_match_awkward_outputs() {
    let outputs = [
        "",
        "func.func @outer() {\n  func.func private @f()\n  return\n}\nfunc.func private @f()\n",
        &format!("%r = my.op{}(%r, %r)", "\0".repeat(60)),
        "my.a \n\n\u{1}\u{2}\nmy.b\n",
        "%0 = my.op {[[1]]}\nmy.use {\u{1}}\n",
        "my.op \u{1}// -----// IR Dump After A\nmy.next\n",
        "module {\n  func.func @e() {\nfunc.func @f() {\n  }\n  }\n  func.func @f() {\n  }\n}\n",
        "func.func @e() {\n  func.func @f() {\n  }\n}\n// -----\nfunc.func @f() {\n}\n",
        &format!(
            "func.func @f(%a: i8 {{\u{1}}}, %b: !my.{} {{}}, %c: i8) {{\n}}\n",
            "t".repeat(80)
        ),
        "func.func @\"\u{1}\"(%a: i8 loc(\"a\"(\"b\"))) {\n}\n",
        "%0 = my.a\nmy.use %0 // -----\nmy.b\n",
        "my.a // ----- my.b\nmy.b\nmy.c\n// -----\n-\nmy.d\n^a: // my.e\nmy.e\n",
        "module {\n  func.func private @f()\n}\n// -----\n}\nmy.a\n",
        "#a \n=#a\n#b\r)\n#b=",
        "func.func @f(%0: i8) {\n  %1 = my.op %0 {a = [[1], [2]], b = \"{{x}}\"} : i8\n  return %1\n}\n",
        "#a = [[0]]\n#ab = {{}}\nmy.use [[#a]], #ab\n// -----\nmy.use #a\r\n",
        "RUN: false\nEND.\nCHECK-NOT: x\n// expected-error {{oops}}\n\t\u{1}\n",
        "func.func @f(\n%a = my.op { ^bb0(%a: i8): \"",
    ];
    for output in outputs {
        for other in outputs {
            checks_match_their_output(output.as_bytes(), other.as_bytes());
        }
    }
}
