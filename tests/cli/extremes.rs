//! The tools on random and on extreme texts, on a thread with the default stack.

#[path = "../support/tool_properties.rs"]
mod tool_properties;

use mlir_text::diff::{Change, Differ};
use mlir_text::extract::Extractor;
use mlir_text::lint::Linter;
use mlir_text::log::Log;
use mlir_text::stats::Stats;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tool_properties::{diff_tells_ir_apart, log_is_read_alike, names_are_consistent};

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "%a = \"t.a\"() : () -> i8\n", "%b:2 = \"t.b\"(%a) : (i8) -> (i8, i8)\n", "\"t.c\"(%b#1) : (i8) -> ()\n",
    "\"t.r\"() ({\n", "}) : () -> ()\n", "\"t.k\"() {k = #x} : () -> ()\n", "#x = 1\n", "#x = 2\n", "#y = [#x]\n",
    "module {\n", "module @m {\n", "func.func @f(%a: i8) {\n", "func.func @g() {\n", "}\n", "}\n", "return\n",
    "// -----// IR Dump After A (a) //----- //\n", "// -----\n", "// RUN: FileCheck %s\n", "// CHECK", "\n", " ",
    "^b:\n", "^b", "%a", "%b", "#x", "#1", "@f", "@m::@f", "=", ":", ",", "(", ")", "{", "}", "\"", "é", "loc(#x)",
    "sym_name = \"f\"", "!t.b<#x, @f>", "dense<[1]>", "{-# dialect_resources: {b: {k: \"0x\"}} #-}", "t.op ",
];

fn fragments(most: usize) -> impl Strategy<Value = Vec<&'static str>> {
    // The first fragments make sound text, which random ones seldom do.
    let some =
        |count: usize| prop::collection::vec(prop::sample::select(&FRAGMENTS[..count]), 0..most);
    prop_oneof![some(9), some(18), some(FRAGMENTS.len())]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gets_consistent_answers(start in fragments(16), one in fragments(3), other in fragments(3)) {
        let [text, other] = [one, other].map(|end| start.concat() + &end.concat());
        names_are_consistent(text.as_bytes());
        diff_tells_ir_apart(text.as_bytes(), other.as_bytes());
        let header = FRAGMENTS[16];
        let log = [header, &text, "\n", header, &other].concat();
        log_is_read_alike(log.as_bytes(), 7);
        tool_properties::log_is_read_alike_with_a_prefix(log.as_bytes());
    }
}

const MANY: usize = 20_000;

fn lines(line: impl Fn(usize) -> String) -> String {
    (0..MANY).map(line).collect()
}

#[test]
fn extreme_texts_equal_themselves_and_differ_from_their_changed_selves() {
    let nested =
        |open: &str, close: &str| format!("{}my.here{}", open.repeat(MANY), close.repeat(MANY));
    let doubling = lines(|n| format!("#a{} = [#a{n}, #t.b<#a{n}>]\n", n + 1));
    for text in [
        nested("my.op @f {\n", "\n}"),
        nested("module {\n", "\n}"),
        format!("my.op {}", nested("[", "]")),
        format!("my.op {}", nested("#t.a<", ">")),
        format!("my.op {}", nested("(", "")),
        format!("#a0 = my.here\n{doubling}my.op #a{MANY}"),
        "%r:4000000000, %s:4000000000 = my.here\nmy.use %r#3999999999, %s#4000000000".to_owned(),
        lines(|n| format!("%v{n} = my.op %missing{n} ")) + "my.here",
    ] {
        let (text, differ) = (format!("my.func @first()\n{text}"), Differ::new());
        assert!(differ.diff(&text, &text).unwrap().is_empty());
        assert!(!differ.diff(&text, text.replace("my.here", "my.there")).unwrap().is_empty());
        assert!(Stats::of(&text).unwrap().ops().contains(&("my.func", 1)));
        let is_sound =
            Linter::new().check(&text).unwrap().iter().all(|it| it.rule().name() != "syntax");
        assert_eq!(Extractor::new().extract(&text, ["@first"]).is_ok(), is_sound);
    }
}

fn counts(old: &str, new: &str) -> [usize; 2] {
    let hunks = Differ::new().diff(old, new).unwrap();
    let count =
        |wanted| hunks.iter().flat_map(|hunk| hunk.lines()).filter(|it| it.0 == wanted).count();
    [Change::Removed, Change::Added].map(count)
}

#[test]
fn large_texts_with_nothing_in_common_or_all_alike_are_compared() {
    assert_eq!(
        counts(&lines(|n| format!("my.a {n}\n")), &lines(|n| format!("my.b {n}\n"))),
        [MANY; 2]
    );
    let alike = "my.op\n".repeat(MANY);
    assert_eq!(
        counts(&format!("my.a\n{alike}my.b\n"), &format!("my.c\n{alike}my.op\nmy.d\n")),
        [2, 3]
    );
    let chain = |odd: usize| {
        lines(|n| format!("%{} = my.{} %{n}\n", n + 1, if n % 1000 == odd { "odd" } else { "op" }))
    };
    assert_eq!(counts(&chain(1000), &chain(500)), [MANY / 1000; 2]);
}

#[test]
fn output_between_dumps_is_not_kept() {
    let mut log = Log::new();
    log.push("// -----// IR Dump After A (a) //----- //\nmodule {\n}\n\n").unwrap();
    let chatter = "Visiting an op (again\n".repeat(MANY);
    (0..10).for_each(|_| assert!(log.push(&chatter).unwrap().is_empty()));
    assert_eq!(log.finish().unwrap()[0].text(), b"module {\n}");
}
