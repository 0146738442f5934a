//! Custom syntax: ops that break their definitions, and the manual's table of what is built in.

#[path = "support/breakage.rs"]
mod breakage;
#[allow(dead_code, reason = "only the sources are needed")]
#[path = "support/cases.rs"]
mod cases;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use mlir_text::{Dialects, Module, Printer, parse};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

static MODULES: LazyLock<Vec<String>> =
    LazyLock::new(|| cases::cases("custom").into_iter().map(|case| case.source).collect());

proptest! {
    #![proptest_config(ProptestConfig {
        cases: ProptestConfig::default().cases * 8,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn broken_ops_lose_nothing(case: Index, edits in prop::collection::vec(any::<u8>(), 3..12)) {
        let mut module: Module = parse(case.get(&MODULES)).unwrap();
        breakage::break_ops(&mut module, &edits);
        breakage::custom_form_loses_nothing(&module, &Dialects::default());
    }
}

#[test]
fn only_the_op_that_does_not_fit_is_generic() {
    for misfit in [
        r#"%1 = "arith.addi"(%0) <{overflowFlags = #arith.overflow<none>}> : (i8) -> i8"#,
        r#"%1 = "arith.addi"(%0, %0) : (i8, i8) -> i8"#,
        r#"%1 = "arith.addi"(%0, %0) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i16"#,
        r#"%1 = "arith.cmpi"(%0, %0) <{predicate = 99 : i64}> : (i8, i8) -> i1"#,
        r#"%1 = "math.absi"(%0) <{unknown}> : (i8) -> i8"#,
    ] {
        let text = format!("module {{\n  %0 = ub.poison : i8\n  {misfit}\n}}\n");
        assert_eq!(Printer::new().custom(true).print(&parse(&text).unwrap()).unwrap(), *text);
    }
}

#[test]
fn the_manual_counts_the_ops_of_each_built_in_dialect() {
    let mut counts = BTreeMap::<String, usize>::new();
    for name in Dialects::default().op_names() {
        *counts.entry(name.split('.').next().unwrap().to_owned()).or_default() += 1;
    }
    let row = |line: &str| {
        let (namespace, rest) = line.strip_prefix("| `")?.split_once("` | ")?;
        Some((namespace.to_owned(), rest.split_once(" |")?.0.parse().ok()?))
    };
    let listed = include_str!("../docs/custom-syntax.md").lines().filter_map(row).collect();
    assert_eq!(counts, listed);
}
