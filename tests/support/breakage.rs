//! Edits that make an op disagree with its definition. Its custom form must then lose nothing.

use mlir_text::ir::{AttributeKind, Builder, Op, OpSpec, Value};
use mlir_text::{Dialects, Error, Module, Parser, Printer};

/// Makes one edit for each three choices: its kind, its op, and what it takes from elsewhere.
pub fn break_ops(module: &mut Module, choices: &[u8]) {
    for &[kind, target, other] in choices.as_chunks().0 {
        let ops: Vec<Op> = module.walk().skip(1).filter(|op| !has_rules(*op, module)).collect();
        let pick = |choice: u8| ops.get(usize::from(choice) % ops.len().max(1)).copied();
        if let (Some(op), Some(donor)) = (pick(target), pick(other)) {
            // An edit that the builder refuses changes nothing, which serves too.
            _ = edit(&mut Builder::new(module), kind, op, donor, other.into());
        }
    }
}

/// The generic parser itself sorts the properties of these ops, so some edits cannot read back.
fn has_rules(op: Op, module: &Module) -> bool {
    op.name(module).starts_with(b"func.") || op.name(module) == "builtin.module"
}

fn properties(op: Op, module: &Module) -> Vec<(Vec<u8>, mlir_text::ir::Attribute)> {
    match op.properties(module).map(|it| it.kind(module)) {
        Some(AttributeKind::Dictionary(all)) => {
            all.iter().map(|it| (it.0.to_vec(), it.1)).collect()
        }
        _ => Vec::new(),
    }
}

fn edit(b: &mut Builder<'_>, kind: u8, op: Op, donor: Op, choice: usize) -> Result<(), Error> {
    let nth = |op, b: &Builder<'_>| properties(op, b).into_iter().cycle().nth(choice % 16);
    let (own, foreign, unit) = (nth(op, b), nth(donor, b), b.unit_attribute());
    let mut operands: Vec<Value> = op.operands(b).to_vec();
    let (count, result) = (operands.len(), op.result(b, 0));
    match (kind % 12, own, foreign) {
        (0, ..) => b.set_attribute(op, "extra", unit),
        (1, Some((name, _)), _) => b.set_property(op, name, None),
        (2, Some((name, _)), Some((_, value))) => b.set_property(op, name, value),
        (3, _, Some((name, value))) => b.set_property(op, name, value),
        (4, Some((name, value)), _) => {
            b.set_property(op, &name, None).and_then(|()| b.set_attribute(op, name, value))
        }
        (5, ..) if count > 0 => b.set_operands(op, &operands[1..]),
        (6, ..) if count > 0 => {
            b.set_operands(op, &[&operands[..], &[operands[choice % count]]].concat())
        }
        (7, ..) if count > 0 => {
            operands.swap(0, choice % count);
            b.set_operands(op, &operands)
        }
        (8, ..) => match (result.or(operands.first().copied()), donor.result(b, 0)) {
            (Some(value), Some(other)) => b.set_type(value, other.ty(b)),
            _ => Ok(()),
        },
        (9, ..) => {
            let (block, index) = (op.parent_block(b).unwrap(), b.index_type());
            b.add_argument(block, index, None).map(drop)
        }
        (10, ..) => {
            b.set_insertion_point(mlir_text::ir::InsertionPoint::After(op))?;
            b.insert(OpSpec::new("t.next")).map(drop)
        }
        _ => b.erase_op(op),
    }
}

/// Whatever generic form can hold, custom form holds too.
pub fn custom_form_loses_nothing(module: &Module, dialects: &Dialects) {
    let parser = Parser::new().dialects(dialects.clone()).verify(false);
    let printer = Printer::new().dialects(dialects.clone()).custom(true);
    if !parser.parse(mlir_text::print(module)).is_ok_and(|read| read == *module) {
        return;
    }
    for keep_names in [false, true] {
        let Ok(text) = printer.clone().keep_names(keep_names).print(module) else {
            continue;
        };
        let read = parser.parse(&text).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
        assert!(read == *module, "{text}is\n{module:?}but reads as\n{read:?}");
    }
}
