//! Arguments that are declared with their types before their region.

use crate::dialect::{Argument, Reader, Writer};
use crate::ir::store::Tag;
use crate::ir::{Module, Region, Value};
use crate::syntax::Error;

/// Reads `%name: type`, and any location after it.
pub(in crate::custom::native) fn read_argument(reader: &mut Reader<'_>) -> Result<Argument, Error> {
    let name = reader.value_name()?;
    let ty = reader.expect(":").and_then(|()| reader.ty())?;
    reader.argument(name, ty)
}

pub(in crate::custom::native) fn write_argument<'w, 'a>(
    writer: &'w mut Writer<'a>,
    argument: Value,
) -> &'w mut Writer<'a> {
    let ty = argument.ty(writer.module());
    writer.value_name(argument).text(": ").ty(ty).argument_location(argument)
}

/// The arguments of a region's entry block.
pub(in crate::custom::native) fn entry_arguments(
    region: Region,
    module: &Module,
) -> Option<&[Value]> {
    Some(region.blocks(module).first()?.arguments(module))
}

pub(in crate::custom::native) fn is_index(value: Value, module: &Module) -> bool {
    module.nodes().tag(value.ty(module).0) == Tag::IndexType
}
