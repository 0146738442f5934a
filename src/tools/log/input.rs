//! The compiler's input, as the first sight of the IR. A person wrote it, so its spelling is not that
//! of the dumps.

use std::sync::Arc;

use super::dump::{Digester, Dump};
use super::history::{Shared, pieces_of};
use crate::outline::{Form, Outline};
use crate::syntax::split;
use crate::{Dialects, Error, Parser, Printer};

pub(super) struct CompilerInput {
    text: Vec<u8>,
    dialects: Dialects,
}

impl CompilerInput {
    pub(super) fn new(source: &[u8], dialects: &Dialects) -> Result<Self, Error> {
        let mut chunks = split(source)?.into_iter().filter(|chunk| !chunk.is_empty());
        let text = chunks.next().map(|chunk| chunk.text().to_vec()).unwrap_or_default();
        if let Some(second) = chunks.next() {
            let error =
                Error::new("the input has a second chunk, and a log starts from one module");
            return Err(error.with_label(0..0, "it starts here").located_in(&second));
        }
        Ok(Self { text, dialects: dialects.clone() })
    }

    /// The input as a module, printed like `first` if it can be read.
    pub(super) fn digest(&self, first: &Dump, digester: &Digester) -> Option<Shared> {
        let printed = self.reprint(&self.text, first);
        let mut digest = digester.digest(printed.unwrap_or_else(|| in_module(&self.text)));
        digest.is_input = true;
        (!digest.is_damaged && !digest.items.is_empty()).then(|| Arc::new(digest))
    }

    /// Whether a part of the input and a later dump of it, whose texts differ, are the same IR.
    pub(super) fn is_same(
        &self,
        [old, new]: &[Shared; 2],
        dump: &Dump,
        digester: &Digester,
    ) -> Option<bool> {
        let is_readable = self.reprint(&self.text, dump).is_some();
        let Some(printed) = self.reprint(dump.text(), dump).filter(|_| is_readable) else {
            return (old.op_count(old.all()) != new.op_count(new.all())).then_some(false);
        };
        let printed = digester.digest(printed);
        // Printing puts any other op in a module.
        let item = usize::from(!dump.digest.items[0].is_module());
        printed.items.get(item).map(|_| old.equals(&printed, pieces_of(&printed, item)))
    }

    /// `text` as we print it, in the form that `model` has.
    fn reprint(&self, text: &[u8], model: &Dump) -> Option<Vec<u8>> {
        let module =
            Parser::new().dialects(self.dialects.clone()).verify(false).parse(text).ok()?;
        let head = model.digest.bytes_of(model.digest.items[0].pieces.start);
        let is_generic = model.text()[head].trim_ascii_start().starts_with(b"\"");
        let printer = Printer::new().dialects(self.dialects.clone()).custom(!is_generic);
        Some(printer.print(&module).ok()?.into_bytes())
    }
}

/// The text inside the module that MLIR would add, with the aliases and resources outside it.
fn in_module(text: &[u8]) -> Vec<u8> {
    let outline = Outline::read(text);
    let ops: Vec<usize> = outline.top_ops(text).collect();
    if matches!(ops[..], [only] if outline.is_module(text, only)) {
        return text.to_vec();
    }
    let copy = |statement: usize| [&text[outline.bytes_of(statement)], b"\n"].concat();
    let of_form = |form| {
        outline
            .children(0)
            .filter(|&it| outline.statements[it].form == form)
            .flat_map(copy)
            .collect()
    };
    let parts: [Vec<u8>; 5] = [
        of_form(Form::Alias),
        b"module {\n".to_vec(),
        ops.iter().copied().flat_map(copy).collect(),
        b"}\n".to_vec(),
        of_form(Form::Metadata),
    ];
    parts.concat()
}
