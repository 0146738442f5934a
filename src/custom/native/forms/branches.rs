//! Successors with their operands, alone and as the cases of a switch.

use super::numbers;
use crate::custom::{Reading, Writing, only};
use crate::ir::store::Tag;
use crate::ir::{Block, Integer, Module, Value};
use crate::syntax::Error;

/// Returns the number of operands.
pub(in crate::custom::native) fn read_successor(
    r: &mut Reading<'_, '_>,
    block: usize,
    operands: usize,
) -> Result<usize, Error> {
    r.one_successor(block)?;
    r.typed_operands_in_parentheses(operands)
}

pub(in crate::custom::native) fn write_only_successor(
    w: &mut Writing<'_, '_>,
    block: usize,
    operands: usize,
) -> Option<()> {
    let (block, operands) = (*only(w.take_successors(block)?)?, w.take_typed_operands(operands));
    have_plain_names(operands, w.module()).then_some(())?;
    write_successor(w, block, operands);
    Some(())
}

pub(in crate::custom::native) fn write_successor(
    w: &mut Writing<'_, '_>,
    block: Block,
    operands: &[Value],
) {
    w.successor(block);
    w.typed_operands_in_parentheses(operands);
}

/// The parts of a switch, as indices.
#[derive(Clone, Copy)]
pub(in crate::custom::native) struct Switch {
    pub(in crate::custom::native) flag: usize,
    pub(in crate::custom::native) values: usize,
    pub(in crate::custom::native) blocks: usize,
    pub(in crate::custom::native) operands: usize,
}

pub(in crate::custom::native) type Case<'m> = (i64, Block, &'m [Value]);

impl Switch {
    /// Reads `1: ^bb1, 2: ^bb2(%a : i8)`.
    pub(in crate::custom::native) fn read_cases(
        self,
        r: &mut Reading<'_, '_>,
    ) -> Result<(), Error> {
        let mut values = Vec::new();
        while values.is_empty() || r.eat(",") {
            // MLIR reads a case as 64 bits, with or without a sign.
            let start = r.mark();
            let value = r.integer::<i128>()?;
            let fits = (i64::MIN.into()..=u64::MAX.into()).contains(&value);
            values.push(Integer::from(
                fits.then_some(value as i64)
                    .ok_or_else(|| r.error_at(start, "integer is out of range"))?,
            ));
            r.expect(":")?;
            read_successor(r, self.blocks, self.operands)
                .map(|count| r.end_nested_list(self.operands, count))?;
        }
        let flag =
            *r.types_of(self.flag).first().ok_or_else(|| Error::new("the flag needs a type"))?;
        let mut module = r.module_mut();
        let ty = module.vector_type(&[values.len() as u64], &[], flag)?;
        r.set_property(self.values, module.dense_integers_attribute(ty, values)?)
    }

    pub(in crate::custom::native) fn take_cases<'m>(
        self,
        w: &mut Writing<'_, 'm>,
    ) -> Option<Vec<Case<'m>>> {
        let (module, blocks, lists) =
            (w.module(), w.take_successors(self.blocks)?, w.take_nested_operands(self.operands)?);
        let Some(values) = w.take_property(self.values) else {
            return (blocks.is_empty() && lists.is_empty()).then(Vec::new);
        };
        let wanted = (blocks.len(), only(w.peek_types(self.flag))?);
        (numbers::flat_shape(values, Tag::VectorType, module)? == wanted
            && lists.len() == blocks.len())
        .then_some(())?;
        let values = numbers::in_elements(values, module)?;
        Some(
            values
                .into_iter()
                .zip(blocks)
                .zip(lists)
                .map(|((value, &block), list)| (value, block, list))
                .collect(),
        )
    }
}

/// Whether none is written as `%name#1`, which MLIR's parsers refuse in some places of a switch.
pub(in crate::custom::native) fn have_plain_names(values: &[Value], module: &Module) -> bool {
    values
        .iter()
        .all(|value| value.defining_op(module).is_none_or(|op| op.results(module).len() == 1))
}
