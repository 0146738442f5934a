//! Writing ops, regions and blocks.

use super::append;
use super::names::Stem;
use super::output::Output;
use super::traverse::Consumer;
use crate::dialect::Piece;
use crate::ir::spelling::{self, Sink, Style};
use crate::ir::{Block, Op, Value};
use crate::syntax::AliasMode;

const INDENT: usize = 2;

impl Consumer for Output<'_> {
    #[inline]
    fn start_op(&mut self, op: Op, depth: usize) {
        self.indent(depth);
        self.results(op);
    }

    #[inline]
    fn generic_head(&mut self, op: Op) {
        self.buffer.extend_from_slice(&self.names.quoted_ops[op.data(self.module).name.0 as usize]);
        self.before_regions(op);
    }

    #[inline]
    fn generic_tail(&mut self, op: Op) {
        let module = self.module;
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
    }

    #[inline]
    fn end_op(&mut self, op: Op) {
        self.trailing_location(op.data(self.module).location, true);
        self.end_line();
    }

    #[inline]
    fn plain(&mut self, text: &[u8]) {
        self.text(text);
    }

    #[inline]
    fn indent(&mut self, depth: usize) {
        match depth * INDENT {
            width @ ..=append::PADDED => {
                append::part(&mut self.buffer, &[b' '; append::PADDED], 0..width)
            }
            width => self.buffer.resize(self.buffer.len() + width, b' '),
        }
    }

    #[inline]
    fn piece(&mut self, piece: Piece) {
        match piece {
            Piece::Value(value) => self.operand(value),
            Piece::Block(block) => self.block_name(block),
            Piece::Nested(id, Style::Full) | Piece::Inline(id) => self.repeated(id),
            Piece::Nested(id, style) => self.nested(id, style),
            Piece::Stripped(id, start) => self.stripped(id, start as usize),
            Piece::ArgumentLocation(argument) => self.argument_location(argument),
            Piece::Text(..)
            | Piece::Newline
            | Piece::Indent
            | Piece::Region(..)
            | Piece::InlineOp(_) => {}
        }
    }

    fn label(&mut self, block: Block, depth: usize) {
        let (data, names) = (block.data(self.module), self.names);
        let predecessors = names.predecessors(block);
        self.indent(depth);
        self.block_name(block);
        if !data.arguments.is_empty() {
            self.str("(");
            self.list(&data.arguments, |writer, &argument| writer.block_argument(argument));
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
        self.list(predecessors, Self::block_name);
        self.end_line();
    }
}

impl Output<'_> {
    #[inline]
    fn results(&mut self, op: Op) {
        let (names, mut results) = (self.names, op.results(self.module).peekable());
        while let Some(first) = results.next() {
            self.value_stem(first);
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
    fn before_regions(&mut self, op: Op) {
        let module = self.module;
        self.str("(");
        self.list(op.operands(module), |writer, &operand| writer.operand(operand));
        self.str(")");
        if !op.successors(module).is_empty() {
            self.str("[");
            self.list(op.successors(module), |writer, &successor| writer.block_name(successor));
            self.str("]");
        }
        if let Some(properties) = op.data(module).properties {
            self.str(" <");
            self.repeated(properties);
            self.str(">");
        }
    }

    fn block_argument(&mut self, argument: Value) {
        self.value_stem(argument);
        self.str(": ");
        self.repeated(argument.data(self.module).ty);
        self.argument_location(argument);
    }

    fn argument_location(&mut self, argument: Value) {
        // MLIR spells out the outermost location of an argument, though it defines an alias for it.
        let may_be_alias = self.options.aliases != AliasMode::Auto;
        self.trailing_location(argument.data(self.module).location, may_be_alias);
    }

    #[inline]
    fn operand(&mut self, value: Value) {
        self.value_stem(value);
        if let Some(index) = self.names.values[value.0.index()].index {
            self.str("#");
            self.number(index);
        }
    }

    #[inline]
    fn value_stem(&mut self, value: Value) {
        match self.names.values[value.0.index()].stem {
            Stem::Number(number) => {
                self.str("%");
                append::number(&mut self.buffer, number);
            }
            Stem::Argument(number) => {
                self.str("%arg");
                append::number(&mut self.buffer, number);
            }
            Stem::Hint(index) => {
                self.str("%");
                self.buffer.extend_from_slice(self.names.hints[index as usize].as_bytes());
            }
            Stem::Written => {
                self.str("%");
                self.text(value.name(self.module).unwrap_or_default());
            }
            Stem::Missing => self.str("%not_in_this_module"),
        }
    }

    fn block_name(&mut self, block: Block) {
        if let Some(number) = self.names.blocks[block.0.index()] {
            self.str("^bb");
            append::number(&mut self.buffer, number);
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
