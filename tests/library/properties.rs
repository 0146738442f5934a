//! Properties of modules that are generated as IR.

use mlir_text::ir::{Builder, InsertionPoint, Op, OpSpec};
use mlir_text::{AliasMode, Formatter, Module, Printer, parse, print};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::support::properties::{
    Rewrite, formatting_keeps_the_ir, module_round_trips, with_many_aliases,
};
use crate::support::recipe::{OpStep, Recipe, ValueStep};
use crate::support::reduce_properties;

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` give a longer or a different run.
fn config() -> ProptestConfig {
    let default = ProptestConfig::default();
    ProptestConfig {
        cases: if std::env::var_os("PROPTEST_CASES").is_some() { default.cases } else { 32 },
        rng_seed: if default.rng_seed == RngSeed::Random {
            RngSeed::Fixed(22)
        } else {
            default.rng_seed
        },
        failure_persistence: None,
        ..default
    }
}

fn recipes() -> impl Strategy<Value = Recipe> {
    (vec(any::<ValueStep>(), 0..40), vec(any::<OpStep>(), 1..24))
        .prop_map(|(values, ops)| Recipe { values, ops })
}

/// Replaces the spaces outside strings and bodies by other white space and by comments.
fn respaced(text: &[u8], gaps: &[&str]) -> Vec<u8> {
    let (mut out, mut gaps) = (Vec::new(), gaps.iter().cycle());
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        let (mut in_string, mut escaped, mut verbatim) = (false, false, false);
        for (at, &byte) in line.iter().enumerate() {
            verbatim |= !in_string
                && [&b"//"[..], b"#t", b"!t"].iter().any(|start| line[at..].starts_with(start));
            in_string ^= byte == b'"' && !escaped;
            escaped = byte == b'\\' && !escaped;
            out.extend(if byte == b' ' && !in_string && !verbatim {
                gaps.next().unwrap().as_bytes()
            } else {
                &line[at..=at]
            });
        }
    }
    out
}

fn comments(text: &[u8]) -> usize {
    text.windows(7).filter(|window| window == b"// note").count()
}

/// Changes one part of an op, and tells whether it had such a part.
fn edit(builder: &mut Builder<'_>, op: Op, choice: u8) -> bool {
    let (fresh, ty) = (builder.string_attribute("fresh"), builder.integer_type(77).unwrap());
    let location = builder.file_location("fresh", 1, 1);
    let first_key = op.attributes(builder).iter().next().map(|entry| entry.0.to_vec());
    let block =
        op.regions(builder).iter().flat_map(|region| region.blocks(builder)).next().copied();
    let other_value = builder
        .walk()
        .flat_map(|op| op.results(builder))
        .find(|value| op.operands(builder).first() != Some(value));
    match choice {
        0 => builder.set_attribute(op, "a", fresh).is_ok(),
        1 => builder.set_property(op, "b", fresh).is_ok(),
        2 => builder.set_location(op, location).is_ok(),
        3 => first_key.is_some_and(|key| builder.set_attribute(op, key, None).is_ok()),
        4 => block.is_some_and(|block| builder.add_argument(block, ty, None).is_ok()),
        5 => op
            .regions(builder)
            .first()
            .copied()
            .is_some_and(|region| builder.append_block(region, &[]).is_ok()),
        6 => other_value.is_some_and(|value| builder.set_operand(op, 0, value).is_ok()),
        7 => builder.erase_op(op).is_ok(),
        _ => builder
            .set_insertion_point(InsertionPoint::Before(op))
            .and_then(|()| builder.insert(OpSpec::new("t.new")))
            .is_ok(),
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn modules_round_trip_in_every_alias_mode(recipe in recipes()) {
        module_round_trips(&recipe.build());
    }

    #[test]
    fn a_reduction_is_interesting_and_no_larger(recipe in recipes(), seed: u16) {
        let text = print(&recipe.build());
        reduce_properties::result_is_interesting_and_no_larger(text.as_bytes(), seed);
    }

    #[test]
    fn any_edit_makes_modules_unequal(recipe in recipes(), which: Index) {
        let original = recipe.build();
        let op = *which.get(&original.walk().collect::<Vec<_>>());
        for choice in 0..9 {
            let mut edited = original.clone();
            let changed = edit(&mut Builder::new(&mut edited), op, choice);
            prop_assert_eq!(edited != original, changed, "edit {}", choice);
        }
    }

    #[test]
    fn modules_are_equal_exactly_when_their_texts_are(recipe in recipes(), changes in vec((any::<Index>(), any::<ValueStep>()), 8)) {
        let original = recipe.build();
        let text = |module: &Module| Printer::new().aliases(AliasMode::Inline).print(module).unwrap();
        for (which, step) in changes.into_iter().filter(|_| !recipe.values.is_empty()) {
            let mut changed = recipe.clone();
            *which.get_mut(&mut changed.values) = step;
            let changed = changed.build();
            prop_assert_eq!(changed == original, text(&changed) == text(&original));
        }
    }

    #[test]
    fn formatting_keeps_ir_and_comments(
        recipe in recipes(),
        gaps in vec(prop::sample::select(vec![" ", " ", "   ", "\t", "\n", "\n\n\n  ", " // note\n", "\n// note\n"]), 1..30),
        width in prop_oneof![Just(0), 1..160usize],
    ) {
        let module = recipe.build();
        let spoiled = respaced(print(&module).as_bytes(), &gaps);
        let formatter = Formatter::new().width(width);
        let formatted = formatter.format(&spoiled).unwrap().into_text();
        prop_assert_eq!(comments(formatted.as_bytes()), comments(&spoiled));
        prop_assert_eq!(parse(&formatted).unwrap(), module);
        formatting_keeps_the_ir(&spoiled, &formatter);
    }

    #[test]
    fn rewrites_give_the_same_ir_on_both_paths(recipe in recipes(), choices: [u8; 4]) {
        let module = recipe.build();
        for text in [print(&module)].into_iter().chain(with_many_aliases(&module)) {
            choices.into_iter().for_each(|choice| Rewrite::numbered(choice).agrees_on_both_paths(&text));
        }
    }
}

#[test]
fn recipes_reach_every_kind_of_value() {
    let mut runner = TestRunner::deterministic();
    let text: String = (0..200)
        .map(|_| print(&recipes().new_tree(&mut runner).unwrap().current().build()).to_string())
        .collect();
    let wanted = "si ui index none token complex< tuple< !tuple tensor<* memref<* memref<? vector<[ f80 f128 f8E8M0FNU \
        !llvm.void ptr< array< vec<? func< packed opaque> target< struct<\"ring true ::@ strided< affine_map< affine_set< \
        floordiv ceildiv mod distinct[ dense<[ dense<\"0x dense<[( array<f array<i sparse<[ dense_resource< dialect_resources \
        #t.box< #t< #blocked callsite( fused< to preds: predecessors }, #1";
    let missing: Vec<_> =
        wanted.split_whitespace().filter(|spelling| !text.contains(spelling)).collect();
    assert!(missing.is_empty(), "never generated: {missing:?}");
}
