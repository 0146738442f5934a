//! The one interpreter that reads, prints and builds ops by their definitions.
//!
//! Only `native` knows particular dialects. It has what a format cannot say: each [`RustForm`],
//! [`Transform`] and [`Namer`] that a definition may name.

mod build;
pub(crate) mod built_in;
mod entries;
mod form;
mod implied;
pub(crate) mod native;
mod read;
mod slots;
mod stripped;
#[cfg(test)]
mod tests;
mod write;

use entries::{entries_to_show, sort_entries};
use form::{AnyForm, Library, RustForm};
use read::Reading;
use write::Writing;
pub(crate) use write::only;

use crate::dialect::infer::{Given, Inferred, Maker};
use crate::dialect::interpreter::{NativeForm, Takes};
use crate::dialect::opening::Start;
use crate::dialect::{
    Constant, Definition, Dialects, Interpreter, Namer, PropertyKind, Reader, Transform, Writer,
};
use crate::ir::store::Id;
use crate::ir::{Module, Op, OpName};
use crate::parse::Parser;
use crate::syntax::Error;

struct Formats;

impl Interpreter for Formats {
    fn read_op(
        &self,
        definition: &Definition,
        reader: &mut Reader<'_>,
        name: OpName,
    ) -> Result<Op, Error> {
        read::op(definition, reader, name)
    }

    fn write_op(&self, definition: &Definition, op: Op, writer: &mut Writer<'_>) -> Option<()> {
        write::op(definition, op, writer)
    }

    fn make(
        &self,
        constant: &Constant,
        module: &mut Module,
        dialects: &Dialects,
    ) -> Result<Id, Error> {
        let parser = Parser::new().dialects(dialects.clone());
        if constant.is_type() {
            return Ok(parser.parse_type(module, constant.text())?.0);
        }
        Ok(parser.parse_attribute(module, constant.text())?.0)
    }

    fn forms(&self, name: &str) -> Vec<NativeForm> {
        let named = native::FORMS.iter().enumerate().filter(|(_, form)| form.name() == name);
        named.map(|(number, form)| NativeForm { number, takes: form.takes() }).collect()
    }

    fn transforms(&self) -> &'static [&'static Transform] {
        &native::TRANSFORMS
    }

    fn namers(&self) -> &'static [&'static Namer] {
        &native::NAMERS
    }
}
