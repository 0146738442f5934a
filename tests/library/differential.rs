//! Compares the printer with `mlir-opt` of MLIR 22. Run it with `cargo test -- --ignored`, and set
//! `MLIR_OPT` if the tool is not called `mlir-opt-22`.

use std::io::Write;
use std::process::{Command, Stdio};

use mlir_text::ir::FloatKind;
use mlir_text::{Printer, parse};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::cases::{cases, check_all};

/// What the reference prints, or `None` if it refuses the text.
fn reference(text: &str) -> Option<String> {
    let program = std::env::var("MLIR_OPT").unwrap_or("mlir-opt-22".into());
    let mut child = Command::new(&program)
        .args(["--allow-unregistered-dialect", "--mlir-print-op-generic"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap().trim_end().to_owned())
}

fn ours(text: &str) -> Option<String> {
    let module = parse(text).ok()?;
    Some(
        Printer::new()
            .strip_locations(true)
            .print(&module)
            .unwrap()
            .to_string()
            .trim_end()
            .to_owned(),
    )
}

fn assert_same(text: &str) {
    let (ours, theirs) =
        (ours(text).expect("we refuse it"), reference(text).expect("mlir-opt refuses it"));
    for (ours, theirs) in ours.lines().zip(theirs.lines()) {
        assert_eq!(ours, theirs);
    }
    assert_eq!(ours.len(), theirs.len());
}

fn samples<T>(strategy: impl Strategy<Value = T>, count: usize) -> Vec<T> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

fn ops(attributes: impl IntoIterator<Item = String>) -> String {
    attributes
        .into_iter()
        .map(|attribute| format!("\"t.op\"() {{a = {attribute}}} : () -> ()\n"))
        .collect()
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn the_cases_print_as_the_reference_prints_them() {
    // These show the deliberate differences that docs/compatibility.md lists.
    let differ = [
        "reports/affine-false-mod-rewrite",
        "reports/alias-inside-unknown-dialect-body",
        "reports/dense-complex-i1",
        "reports/float-wide-decimal-through-double",
    ];
    check_all(cases("valid"), |case| {
        let same = ours(&case.source) == reference(&case.source);
        let is_current = case.expected.is_some() && same != differ.contains(&case.name.as_str());
        if is_current { Ok(()) } else { Err(format!("agreement with the reference is now {same}")) }
    });
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn the_reference_refuses_what_we_refuse() {
    check_all(cases("invalid"), |case| {
        reference(&case.source).map_or(Ok(()), |_| Err("is accepted".into()))
    });
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn floats_print_and_round_alike() {
    let patterns = samples(any::<u128>(), 400);
    let decimals = samples((1..10_000_000u64, -45..40), 400);
    for kind in FloatKind::all().filter(|&kind| kind != FloatKind::F8E5M3FNU) {
        let name = kind.name();
        assert_same(&ops(patterns
            .iter()
            .map(|bits| format!("0x{:X} : {name}", bits >> (128 - kind.width())))));
        // The reference reads wider decimals through f64, which we do not.
        if kind.width() <= 64 {
            assert_same(&ops(decimals.iter().map(|(digits, power)| {
                format!("0.{digits}e{} : {name}", power / (64 / kind.width()).min(9) as i32)
            })));
        }
    }
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn affine_maps_simplify_alike() {
    let leaf = prop_oneof!["d[01]", "s[01]", "[0-9]"];
    let expression = leaf.prop_recursive(4, 16, 2, |inner| {
        prop_oneof![
            (inner.clone(), "[-+]", inner.clone())
                .prop_map(|(left, sign, right)| format!("{left} {sign} {right}")),
            (inner, "\\*|floordiv|ceildiv|mod", "-?[1-8]|s0")
                .prop_map(|(left, operator, right)| format!("({left}) {operator} {right}")),
        ]
    });
    // The tag keeps the maps distinct, so that one difference does not shift every alias.
    let maps = samples(expression, 3000)
        .into_iter()
        .enumerate()
        .map(|(tag, result)| format!("affine_map<(d0, d1)[s0, s1] -> ({tag}, {result})>"));
    let text = ops(maps);
    // Where the reference's own output does not read back as itself, we print what it settles on.
    let settled = std::iter::successors(reference(&text), |printed| {
        reference(printed).filter(|again| again != printed)
    })
    .last()
    .unwrap();
    for (ours, theirs) in ours(&text).unwrap().lines().zip(settled.lines()) {
        assert_eq!(ours, theirs);
    }
}

#[test]
#[ignore = "needs mlir-opt-22"]
fn dominance_agrees_on_random_graphs() {
    let block = proptest::collection::vec(1..7usize, 0..3);
    let mut verdicts = [0, 0];
    for (blocks, defining, using) in
        samples((proptest::collection::vec(block, 7), 1..7usize, 1..7usize), 150)
    {
        let mut text = String::from("\"t.f\"() ({\n");
        for (index, targets) in blocks.iter().enumerate() {
            let targets: Vec<_> = targets
                .iter()
                .chain((index < 6 && index % 2 == 0).then_some(&(index + 1)))
                .map(|target| format!("^b{target}"))
                .collect();
            text += &format!("^b{index}:\n");
            text += if index == defining { "%v = \"t.def\"() : () -> i8\n" } else { "" };
            text += if index == using { "\"t.use\"(%v) : (i8) -> ()\n" } else { "" };
            text += &format!("\"t.br\"()[{}] : () -> ()\n", targets.join(", ")).replace("[]", "");
        }
        text += "}) : () -> ()\n";
        let printed = ours(&text);
        assert_eq!(printed, reference(&text), "{text}");
        verdicts[usize::from(printed.is_some())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}
