//! The cases of `cf.switch`.

use super::forms::branches::{self, Switch};
use crate::custom::Takes;
use crate::custom::{Library, RustForm, only};
use crate::ir::TypeKind;

pub(super) const LIBRARY: Library = Library { forms: &[&SWITCH], ..Library::EMPTY };

/// `default: ^bb1, 4: ^bb2(%a : i8)`, a case on each line.
const SWITCH: RustForm<6> = RustForm {
    name: "cf.switch",
    takes: &[
        Takes::Types,
        Takes::Successors,
        Takes::TypedOperands,
        Takes::Property,
        Takes::Successors,
        Takes::TypedOperands,
    ],
    read: |r, [flag, default, default_operands, values, blocks, operands]| {
        r.expect("default").and_then(|()| r.expect(":"))?;
        branches::read_successor(r, default, default_operands)?;
        if r.eat(",") { Switch { flag, values, blocks, operands }.read_cases(r) } else { Ok(()) }
    },
    write: |w, [flag, default, default_operands, values, blocks, operands]| {
        let TypeKind::Integer { width, .. } = only(w.peek_types(flag))?.kind(w.module()) else {
            return None;
        };
        w.text("  default: ");
        branches::write_only_successor(w, default, default_operands)?;
        let cases = Switch { flag, values, blocks, operands }.take_cases(w)?;
        for &(value, block, operands) in &cases {
            // MLIR prints the bits without a sign, but reads that back only below 2^63.
            let value = if width < 64 { value & ((1u64 << width) - 1) as i64 } else { value };
            w.text(",").newline().text("  ").number(value).text(": ");
            branches::write_successor(w, block, operands);
        }
        if !cases.is_empty() {
            w.newline();
        }
        Some(())
    },
};
