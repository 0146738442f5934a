//! Maps applied to values: `#map(%i)[%n]`, and `[%i + symbol(%n)]`.

use crate::custom::Takes;
use hashbrown::HashSet;

use crate::custom::native::forms::arguments::is_index;
use crate::custom::{Reading, RustForm, Writing};
use crate::dialect::{AffineOperands, ValueName};
use crate::ir::store::Tag;
use crate::ir::{AffineExpr, AffineMap, Attribute, AttributeKind, Module, Value};
use crate::syntax::{Error, scan};

/// `(%d0, %d1)[%s0]`, after a map or a set.
pub(super) const INPUTS: RustForm<2> = RustForm {
    name: "affine.inputs",
    takes: &[Takes::Property, Takes::Operands],
    read: |r, [map, operands]| read_inputs(r, r.property_value(map), operands),
    write: |w, [map, operands]| write_inputs(w, w.peek_property(map)?, operands),
};

/// The numbers of dimensions and of symbols of a map or a set.
fn input_counts(map: Attribute, module: &Module) -> Option<(usize, usize)> {
    let node = module.nodes().get(map.0);
    matches!(node.tag, Tag::AffineMap | Tag::AffineSet).then(|| node.affine_inputs())
}

pub(super) fn read_inputs(
    r: &mut Reading<'_, '_>,
    map: Option<Attribute>,
    operands: usize,
) -> Result<(), Error> {
    let start = r.mark();
    let dimensions = r.expect("(").and_then(|()| r.operand_list(operands))?;
    r.expect(")")?;
    let symbols = if r.eat("[") {
        r.operand_list(operands).and_then(|count| r.expect("]").map(|()| count))?
    } else {
        0
    };
    match map.and_then(|map| input_counts(map, &r.module_mut())) == Some((dimensions, symbols)) {
        true => Ok(()),
        false => Err(r.error_at(start, "expected a value for each dimension and each symbol")),
    }
}

pub(super) fn write_inputs(w: &mut Writing<'_, '_>, map: Attribute, operands: usize) -> Option<()> {
    let (counts, values) = (input_counts(map, w.module())?, w.take_operands(operands));
    let (dimensions, symbols) =
        values.split_at_checked(counts.0).filter(|it| it.1.len() == counts.1)?;
    w.put("(").values(dimensions).put(")");
    if !symbols.is_empty() {
        w.put("[").values(symbols).put("]");
    }
    Some(())
}

/// `[%i + 1, symbol(%n)]`
pub(super) const SUBSCRIPTS: RustForm<2> = RustForm {
    name: "Subscripts",
    takes: &[Takes::Property, Takes::Operands],
    read: |r, [map, operands]| read_subscripts(r, map).map(|names| r.add_names(operands, names)),
    write: |w, [map, operands]| {
        let values = w.take_operands(operands);
        write_subscripts(w, map, values)?.is_empty().then_some(())
    },
};

/// Makes the map of expressions that were read, and returns it with its operands.
pub(super) fn finish_map(
    results: &[AffineExpr],
    operands: AffineOperands,
    module: &mut Module,
) -> Result<(Attribute, Vec<ValueName>), Error> {
    let map = module.affine_map_attribute(
        operands.dimensions.len() as u32,
        operands.symbols.len() as u32,
        results,
    )?;
    Ok((map, [operands.dimensions, operands.symbols].concat()))
}

fn read_subscripts(r: &mut Reading<'_, '_>, property: usize) -> Result<Vec<ValueName>, Error> {
    let mut operands = AffineOperands::default();
    let results = r.list("[", "]", |reader| reader.affine_expression(&mut operands))?;
    let (map, names) = finish_map(&results, operands, &mut r.module_mut())?;
    r.set_property(property, map).map(|()| names)
}

/// Uses as many of `values` as the map takes, and returns the others.
fn write_subscripts<'v>(
    w: &mut Writing<'_, '_>,
    property: usize,
    values: &'v [Value],
) -> Option<&'v [Value]> {
    let map = take_map(w, property)?;
    let (mut inputs, rest) = MapInputs::of(&map, values)?;
    inputs.write_list(w.put("["), &map.results)?;
    w.put("]");
    inputs.are_all_used().then_some(rest)
}

pub(super) fn take_map(w: &mut Writing<'_, '_>, property: usize) -> Option<AffineMap> {
    match w.take_property(property)?.kind(w.module()) {
        AttributeKind::AffineMap(map) => Some(map),
        _ => None,
    }
}

/// The dimensions and the symbols of a map. A reader numbers them by their first mention, so they
/// must be distinct, and each must be first written in its turn.
pub(super) struct MapInputs<'v> {
    values: [&'v [Value]; 2],
    mentioned: [usize; 2],
}

impl<'v> MapInputs<'v> {
    /// Takes the map's inputs from the start of `values`, and returns the rest too.
    pub(super) fn of(map: &AffineMap, values: &'v [Value]) -> Option<(Self, &'v [Value])> {
        let (own, rest) = values.split_at_checked((map.dimensions + map.symbols) as usize)?;
        let are_distinct = own.len() < 2 || own.iter().collect::<HashSet<_>>().len() == own.len();
        are_distinct.then(|| {
            (Self { values: own.split_at(map.dimensions as usize).into(), mentioned: [0; 2] }, rest)
        })
    }

    pub(super) fn are_all_used(&self) -> bool {
        self.mentioned == self.values.map(<[Value]>::len)
    }

    pub(super) fn write_list(
        &mut self,
        w: &mut Writing<'_, '_>,
        expressions: &[AffineExpr],
    ) -> Option<()> {
        (0..)
            .zip(expressions)
            .try_for_each(|(index, it)| self.write(w.put(if index > 0 { ", " } else { "" }), it))
    }

    /// Writes the expression's usual spelling, with a value in place of each `d0` and `s0`.
    fn write(&mut self, w: &mut Writing<'_, '_>, expression: &AffineExpr) -> Option<()> {
        let spelling = expression.spelling();
        let mut rest = spelling.as_bytes();
        while let Some(start) =
            rest.windows(2).position(|pair| matches!(pair, [b'd' | b's', b'0'..=b'9']))
        {
            let (side, end) = (usize::from(rest[start] == b's'), scan::digits_end(rest, start + 1));
            let position: usize = std::str::from_utf8(&rest[start + 1..end]).ok()?.parse().ok()?;
            (position <= self.mentioned[side]).then_some(())?;
            self.mentioned[side] = self.mentioned[side].max(position + 1);
            w.text(&rest[..start])
                .text(["", "symbol("][side])
                .value_name(self.values[side][position])
                .text(["", ")"][side]);
            rest = &rest[end..];
        }
        w.text(rest);
        Some(())
    }
}

/// `%from[...], %to[...], %tag[...], %count : memref<...>, memref<...>, memref<...>`, with a buffer
/// for each map that the string names.
pub(super) const DMA: RustForm<2> = RustForm {
    name: "affine.dma",
    takes: &[Takes::TypedOperands, Takes::Text],
    read: |r, [operands, maps]| {
        read_transfer(r, operands, &r.definition().properties_named(r.argument_text(maps)))
    },
    write: |w, [operands, maps]| {
        write_transfer(w, operands, &w.definition().properties_named(w.argument_text(maps)))
    },
};

fn read_transfer(r: &mut Reading<'_, '_>, slot: usize, maps: &[usize]) -> Result<(), Error> {
    let mut buffers = Vec::new();
    for &map in maps {
        buffers.push(r.names_of(slot).len());
        r.one_operand(slot)?;
        read_subscripts(r, map).map(|names| r.add_names(slot, names))?;
        r.expect(",")?;
    }
    r.operand_list(slot)?;
    crate::custom::native::memref::read_buffer_types(r, slot, &buffers)
}

fn write_transfer(w: &mut Writing<'_, '_>, slot: usize, maps: &[usize]) -> Option<()> {
    let (module, all) = (w.module(), w.take_typed_operands(slot));
    let (mut rest, mut buffers) = (all, Vec::new());
    for &map in maps {
        let (&buffer, inputs) = rest.split_first()?;
        buffers.push(buffer);
        w.value_name(buffer);
        rest = write_subscripts(w, map, inputs)?;
        w.put(", ");
    }
    let indices = all.iter().filter(|&&value| is_index(value, module)).count();
    (!rest.is_empty()
        && indices + buffers.len() == all.len()
        && !buffers.iter().any(|&it| is_index(it, module)))
    .then_some(())?;
    w.values(rest).put(" : ").types_of(&buffers);
    Some(())
}
