//! Random sequences of edits, sensible or not, on ids that are live or not.

use std::collections::{HashMap, HashSet};

use mlir_text::ir::{Block, Builder, InsertionPoint, Op, OpSpec, Value};
use mlir_text::{Module, parse, print};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::{Outcome, assert_round_trips, verified};

/// Sibling scopes share names, and some names look like those that the printer makes.
const START: &str = r#"
    "t.first"() ({
    ^bb1(%arg1: i8):
      %x, %0:2 = "t.three"(%arg1) : (i8) -> (i8, i8, i8)
      "t.use"(%x, %0#1) : (i8, i8) -> ()
    }) : () -> ()
    "t.second"() ({
      %x = "t.x"(%late) : (i8) -> i8
      "t.jump"()[^bb0] : () -> ()
    ^bb0(%y: i8):
      "t.inner"(%x) ({ %1 = "t.one"(%y) : (i8) -> i8 }) : (i8) -> ()
    }) : () -> ()
    %x = "t.x"() : () -> i8
    %late, %y = "t.late"(%x) : (i8) -> (i8, i8)
    "t.use"(%y) : (i8) -> ()"#;

/// Every id seen so far, erased or not.
#[derive(Default)]
struct Seen {
    ops: Vec<Op>,
    blocks: Vec<Block>,
    values: Vec<Value>,
}

impl Seen {
    fn update(&mut self, module: &Module) {
        let known: HashSet<_> = self.ops.iter().copied().collect();
        for op in module.walk().filter(|op| !known.contains(op)) {
            self.ops.push(op);
            self.values.extend(op.results(module));
            for &block in op.regions(module).iter().flat_map(|region| region.blocks(module)) {
                self.blocks.push(block);
                self.values.extend(block.arguments(module));
            }
        }
    }
}

fn edit(builder: &mut Builder<'_>, seen: &Seen, kind: u8, [a, b, c]: [Index; 3]) -> Outcome {
    let (op, block) = (*a.get(&seen.ops), *b.get(&seen.blocks));
    let (value, other, ty) = (*b.get(&seen.values), *c.get(&seen.values), builder.integer_type(8)?);
    builder.set_insertion_point(match c.index(64) % 4 {
        0 => InsertionPoint::Start(block),
        1 => InsertionPoint::End(block),
        2 => InsertionPoint::Before(*b.get(&seen.ops)),
        _ => InsertionPoint::After(*b.get(&seen.ops)),
    })?;
    match kind {
        0 => builder.insert(OpSpec::new("t.new").operands([other]).results([ty])).map(drop),
        1 => builder.erase_op(op),
        2 | 3 => builder.move_op(op),
        4 => builder.clone_op(op, &mut HashMap::from([(value, other)])).map(drop),
        5 => builder.replace_uses(value, other),
        6 => builder.set_operand(op, 0, other),
        7 => builder.set_successor(op, 0, block),
        8 => builder.split_block(op).map(drop),
        9 => builder.erase_block(block),
        10 => builder.erase_argument(value),
        11 => builder.set_operands(op, &[other, value]),
        _ => builder.add_argument(block, ty, None).map(drop),
    }
}

fn assert_uses_are_exact(module: &Module, values: &[Value]) {
    let mut expected = HashMap::<_, HashSet<_>>::new();
    for op in module.walk() {
        for (index, operand) in op.operands(module).iter().enumerate() {
            expected.entry(operand).or_default().insert((op, index));
        }
    }
    for value in values {
        let uses: HashSet<_> = value.uses(module).collect();
        assert_eq!(uses, expected.remove(value).unwrap_or_default());
    }
}

proptest! {
    #[test]
    fn edits_fail_cleanly_and_what_verifies_round_trips(
        steps in vec((0..13u8, any::<[Index; 3]>()), 1..16),
    ) {
        let (mut module, mut seen) = (parse(START).unwrap(), Seen::default());
        seen.update(&module);
        // A copy in which no edit that breaks a rule is kept, so that long runs stay valid.
        let (mut valid, mut seen_in_valid) = (module.clone(), Seen::default());
        for (kind, choices) in steps {
            let before = print(&module);
            if edit(&mut Builder::new(&mut module), &seen, kind, choices).is_err() {
                prop_assert_eq!(print(&module), before);
            }
            seen.update(&module);
            assert_uses_are_exact(&module, &seen.values);

            seen_in_valid.update(&valid);
            let mut edited = valid.clone();
            let outcome = edit(&mut Builder::new(&mut edited), &seen_in_valid, kind, choices);
            if outcome.and_then(|()| verified(&edited)).is_ok() {
                valid = edited;
            }
        }
        assert_round_trips(&valid);
    }
}
