//! Writing ops, regions and blocks.

use super::append;
use super::names::{Names, Stem};
use super::writer::Writer;
use crate::ir::spelling::{self, Sink};
use crate::ir::walk::{Event, Walk};
use crate::ir::{Block, Op, Value};
use crate::syntax::AliasMode;

const INDENT: usize = 2;

impl Writer<'_> {
    pub(super) fn operations(&mut self, names: &Names) {
        let module = self.module;
        let mut quoted = Vec::new();
        let quote = |name: &[u8]| {
            let start = quoted.len();
            spelling::string(name, &mut |text| quoted.extend_from_slice(text));
            start..quoted.len()
        };
        let op_names: Vec<_> = module.op_names.iter().map(|name| &**name).map(quote).collect();
        quoted.extend([0; append::PADDED]);
        let mut indent = 0;
        for event in Walk::new(module, module.root) {
            match event {
                Event::EnterRegion(_) => indent += INDENT,
                Event::ExitRegion(_) => indent -= INDENT,
                _ => {}
            }
            if !self.takes_step() {
                continue;
            }
            match event {
                Event::EnterOp(op) => {
                    self.indent(indent);
                    self.results(op, names);
                    let name = &op_names[op.data(module).name.0 as usize];
                    append::part(&mut self.piece.text, &quoted, name.clone());
                    self.before_regions(op, names);
                }
                Event::EnterRegion(region) => {
                    self.str(if region.data(module).index == 0 { " ({\n" } else { ", {\n" });
                }
                Event::EnterBlock(block) => self.block_label(block, indent - INDENT, names),
                Event::ExitRegion(_) => {
                    self.indent(indent);
                    self.str("}");
                }
                Event::ExitOp(op) => self.after_regions(op),
            }
        }
    }

    #[inline]
    fn indent(&mut self, width: usize) {
        match width {
            ..=append::PADDED => {
                append::part(&mut self.piece.text, &[b' '; append::PADDED], 0..width)
            }
            _ => self.piece.text.resize(self.piece.text.len() + width, b' '),
        }
    }

    #[inline]
    fn results(&mut self, op: Op, names: &Names) {
        let mut results = op.results(self.module).peekable();
        while let Some(first) = results.next() {
            self.value_stem(first, names);
            let continues_group =
                |value: &Value| names.values[value.0.index()].index.is_some_and(|index| index > 0);
            let others = std::iter::from_fn(|| results.next_if(continues_group)).count();
            if others > 0 {
                self.str(":");
                self.number(others + 1);
            }
            self.str(if results.peek().is_some() { ", " } else { " = " });
        }
    }

    #[inline]
    fn before_regions(&mut self, op: Op, names: &Names) {
        let module = self.module;
        self.str("(");
        self.list(op.operands(module), |writer, &operand| {
            writer.value_stem(operand, names);
            if let Some(index) = names.values[operand.0.index()].index {
                writer.str("#");
                writer.number(index);
            }
        });
        self.str(")");
        if !op.successors(module).is_empty() {
            self.str("[");
            self.list(op.successors(module), |writer, &successor| {
                writer.block_name(successor, names)
            });
            self.str("]");
        }
        if let Some(properties) = op.data(module).properties {
            self.str(" <");
            self.repeated(properties);
            self.str(">");
        }
    }

    #[inline]
    fn after_regions(&mut self, op: Op) {
        let module = self.module;
        if !op.regions(module).is_empty() {
            self.str(")");
        }
        if let Some(attributes) = op.data(module).attributes {
            self.str(" ");
            self.repeated(attributes);
        }
        self.str(" : ");
        let ty = |value: Value| value.ty(module).0;
        spelling::signature(
            module.nodes(),
            op.operands(module).iter().copied().map(ty),
            op.results(module).map(ty),
            self,
            Self::repeated,
        );
        self.trailing_location(op.data(module).location, true);
        self.end_line();
    }

    fn block_label(&mut self, block: Block, indent: usize, names: &Names) {
        let data = block.data(self.module);
        let predecessors = names.predecessors(block);
        if data.index == 0
            && data.arguments.is_empty()
            && data.first.is_some()
            && predecessors.len() == 0
        {
            return;
        }
        self.indent(indent);
        self.block_name(block, names);
        if !data.arguments.is_empty() {
            self.str("(");
            self.list(&data.arguments, |writer, &argument| writer.block_argument(argument, names));
            self.str(")");
        }
        match predecessors.len() {
            0 if data.index == 0 => self.str(":"),
            0 => self.str(":  // no predecessors"),
            1 => self.str(":  // pred: "),
            count => {
                self.str(":  // ");
                self.number(count);
                self.str(" preds: ");
            }
        }
        self.list(predecessors, |writer, predecessor| writer.block_name(predecessor, names));
        self.end_line();
    }

    fn block_argument(&mut self, argument: Value, names: &Names) {
        let data = argument.data(self.module);
        self.value_stem(argument, names);
        self.str(": ");
        self.repeated(data.ty);
        // MLIR spells out the outermost location of an argument, though it defines an alias for it.
        self.trailing_location(data.location, self.options.aliases != AliasMode::Auto);
    }

    #[inline]
    fn value_stem(&mut self, value: Value, names: &Names) {
        match names.values[value.0.index()].stem {
            Stem::Number(number) => {
                self.str("%");
                append::number(&mut self.piece.text, number);
            }
            Stem::Argument(number) => {
                self.str("%arg");
                append::number(&mut self.piece.text, number);
            }
            Stem::Written => {
                self.str("%");
                self.text(value.name(self.module).unwrap_or_default());
            }
            Stem::Missing => self.str("%not_in_this_module"),
        }
    }

    fn block_name(&mut self, block: Block, names: &Names) {
        if let Some(number) = names.blocks[block.0.index()] {
            self.str("^bb");
            append::number(&mut self.piece.text, number);
        } else {
            self.str("^");
            self.text(
                self.module
                    .source
                    .name(block.data(self.module).name)
                    .unwrap_or(b"not_in_this_module"),
            );
        }
    }
}
