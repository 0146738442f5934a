//! From an op in a tool's generic output back to the line that the tool read it from.
//!
//! A tool gives each op the place where it was parsed, and prints that when asked for locations.

use memchr::memmem;

use crate::host::tool::{PrintedForm, Tool, shown_line};
use crate::ir::{LocationKind, Op};
use crate::{Chunk, Module, Parser, Position};

/// An op, told by the way to it, so that it can be found in another module of the same shape.
pub(crate) struct Address {
    name: Vec<u8>,
    /// From the root down, the numbers of a region, a block and an op.
    steps: Vec<[usize; 3]>,
}

/// A chunk as the tool read it, with the place of each op.
pub(crate) struct Located<'a> {
    chunk: Chunk<'a>,
    module: Module,
}

impl<'a> Located<'a> {
    pub(crate) fn of(tool: &Tool<'_>, parser: &Parser, chunk: Chunk<'a>) -> Option<Self> {
        let text = tool.print(PrintedForm::Located, chunk.text(), chunk.line()).ok()?;
        Some(Self { chunk, module: parser.parse(text).ok()? })
    }
}

/// Where an op is written, and that line, safe to print.
pub(crate) struct Written {
    pub(crate) position: Position,
    pub(crate) line: String,
}

impl Address {
    pub(crate) fn of(module: &Module, mut op: Op) -> Option<Self> {
        let (name, mut steps) = (op.name(module).to_vec(), Vec::new());
        while let Some(block) = op.parent_block(module) {
            let region = block.parent_region(module)?;
            let parent = region.parent_op(module)?;
            steps.push([
                parent.regions(module).iter().position(|&it| it == region)?,
                region.blocks(module).iter().position(|&it| it == block)?,
                block.ops(module).position(|it| it == op)?,
            ]);
            op = parent;
        }
        steps.reverse();
        Some(Self { name, steps })
    }

    fn find_in(&self, module: &Module) -> Option<Op> {
        let op = self.steps.iter().try_fold(module.root(), |op, &[region, block, index]| {
            op.regions(module).get(region)?.blocks(module).get(block)?.ops(module).nth(index)
        });
        op.filter(|op| *op.name(module) == self.name)
    }

    /// Where the chunk writes this op. `None` unless that is certain.
    pub(crate) fn trace(&self, Located { chunk, module }: &Located<'_>) -> Option<Written> {
        let (text, first_line) = (chunk.text(), chunk.line());
        let location = self.find_in(module)?.location(module)?;
        let LocationKind::File { file, start: position, .. } = location.kind(module) else {
            return None;
        };
        // A location that the text itself states is about some other text.
        if memmem::find(text, format!("\"{file}\"").as_bytes()).is_some() {
            return None;
        }
        let line = text
            .split(|&byte| byte == b'\n')
            .nth(position.line.checked_sub(first_line)? as usize)?;
        // An implicit op, such as a terminator, has the place of its parent.
        self.is_named_at(line.get(position.column.checked_sub(1)? as usize..)?)
            .then(|| Written { position, line: shown_line(String::from_utf8_lossy(line).trim()) })
    }

    /// Custom syntax may leave out the dialect.
    fn is_named_at(&self, text: &[u8]) -> bool {
        let text = text.strip_prefix(b"\"").unwrap_or(text);
        let mut words = text.split(|byte| !(byte.is_ascii_alphanumeric() || b"_$.".contains(byte)));
        let dialect = words.next().and_then(|word| self.name.strip_suffix(word));
        matches!(dialect, Some([] | [.., b'.']))
    }
}
