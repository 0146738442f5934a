//! Going through the ops in the order of their text, each in generic or in custom form.
//!
//! What remains to be done waits on a list, so a module that was built to any depth prints.

use super::custom::{CustomForm, CustomForms};
use crate::dialect::{Piece, RegionStyle};
use crate::ir::{Block, Module, Op, Region};
use crate::syntax::scan;

/// Takes the parts of the text, to write them or to look at the values in them.
pub(super) trait Consumer {
    /// The indentation and the results.
    fn start_op(&mut self, op: Op, depth: usize);
    /// What generic form has before the regions.
    fn generic_head(&mut self, op: Op);
    /// What it has after them.
    fn generic_tail(&mut self, op: Op);
    /// The location and the line break.
    fn end_op(&mut self, op: Op);
    fn label(&mut self, block: Block, depth: usize);
    fn plain(&mut self, text: &[u8]);
    fn indent(&mut self, depth: usize);
    /// A name or a value in custom syntax.
    fn piece(&mut self, piece: Piece);
}

#[derive(Clone, Copy)]
enum Task {
    Root(Op),
    /// An op and those after it, up to a hidden terminator.
    Ops {
        next: Option<Op>,
        hidden: Option<Op>,
    },
    /// A region's blocks from this index on, and its closing brace.
    Blocks(Region, usize, RegionStyle),
    /// A generic op's regions from this index on, and the rest of the op.
    GenericRegions(Op, usize),
    Piece(Piece),
    EndCustom(Op),
}

/// An op whose regions are being gone through.
#[derive(Clone, Copy)]
struct Open<'a> {
    /// The namespace that ops in its regions leave out. Generic form has none.
    default_dialect: Option<&'a str>,
    /// The indentation of its labels and closing braces.
    depth: usize,
    /// The text of its custom form.
    text: &'a [u8],
}

struct Traversal<'a, 'o, C> {
    module: &'a Module,
    forms: &'a CustomForms,
    out: &'o mut C,
    tasks: Vec<Task>,
    enclosing: Vec<Open<'a>>,
    /// How many more ops to start.
    budget: usize,
}

/// A place in the text, from which a traversal can go on.
#[derive(Clone)]
pub(super) struct Bookmark<'a> {
    tasks: Vec<Task>,
    enclosing: Vec<Open<'a>>,
}

pub(super) fn ops(module: &Module, root: Op, forms: &CustomForms, out: &mut impl Consumer) {
    Bookmark::before(root).advance(module, forms, usize::MAX, out);
}

impl<'a> Bookmark<'a> {
    pub(super) fn before(root: Op) -> Self {
        Self { tasks: vec![Task::Root(root)], enclosing: Vec::new() }
    }

    /// Goes through so many ops, and gives the place after them unless that is the end.
    pub(super) fn advance(
        self,
        module: &'a Module,
        forms: &'a CustomForms,
        ops: usize,
        out: &mut impl Consumer,
    ) -> Option<Self> {
        let Self { tasks, enclosing } = self;
        let mut traversal = Traversal { module, forms, out, tasks, enclosing, budget: ops };
        while traversal.budget > 0 {
            let task = traversal.tasks.pop()?;
            traversal.run(task);
        }
        Some(Self { tasks: traversal.tasks, enclosing: traversal.enclosing })
    }
}

/// Takes no notice of anything, to find where a traversal will be.
pub(super) struct Nobody;

impl Consumer for Nobody {
    fn start_op(&mut self, _: Op, _: usize) {}
    fn generic_head(&mut self, _: Op) {}
    fn generic_tail(&mut self, _: Op) {}
    fn end_op(&mut self, _: Op) {}
    fn label(&mut self, _: Block, _: usize) {}
    fn plain(&mut self, _: &[u8]) {}
    fn indent(&mut self, _: usize) {}
    fn piece(&mut self, _: Piece) {}
}

impl<'a, C: Consumer> Traversal<'a, '_, C> {
    fn run(&mut self, task: Task) {
        let module = self.module;
        match task {
            Task::Root(op) => self.op(op),
            Task::Ops { mut next, hidden } => {
                while let Some(op) = next.filter(|&op| Some(op) != hidden) {
                    next = op.next_op(module);
                    self.budget -= 1;
                    if self.budget == 0 || !op.regions(module).is_empty() {
                        self.tasks.push(Task::Ops { next, hidden });
                        return self.op(op);
                    }
                    self.op(op);
                }
            }
            Task::Blocks(region, index, style) => self.blocks(region, index, style),
            Task::GenericRegions(op, index) => match op.regions(module).get(index) {
                Some(&region) => {
                    self.out.plain(if index == 0 { b" (" } else { b", " });
                    self.tasks.push(Task::GenericRegions(op, index + 1));
                    self.piece(Piece::Region(region, RegionStyle::default()));
                }
                None => {
                    self.enclosing.pop();
                    self.out.plain(b")");
                    self.out.generic_tail(op);
                    self.out.end_op(op);
                }
            },
            Task::Piece(piece) => self.piece(piece),
            Task::EndCustom(op) => {
                self.enclosing.pop();
                self.out.end_op(op);
            }
        }
    }

    #[inline]
    fn op(&mut self, op: Op) {
        let depth = self.depth_of_ops();
        self.out.start_op(op, depth);
        if op.regions(self.module).is_empty() {
            self.op_without_regions(op);
            return self.out.end_op(op);
        }
        if let Some(CustomForm { pieces, text }) = self.start_custom(op) {
            let default_dialect = self.forms.default_dialect(op, self.module);
            self.enclosing.push(Open { default_dialect, depth, text });
            self.tasks.push(Task::EndCustom(op));
            self.tasks.extend(pieces.iter().rev().copied().map(Task::Piece));
        } else {
            self.enclosing.push(Open { default_dialect: None, depth, text: &[] });
            self.out.generic_head(op);
            self.tasks.push(Task::GenericRegions(op, 0));
        }
    }

    #[inline]
    fn op_without_regions(&mut self, op: Op) {
        let Some(CustomForm { pieces, text }) = self.start_custom(op) else {
            self.out.generic_head(op);
            return self.out.generic_tail(op);
        };
        for &piece in pieces {
            match piece {
                Piece::Newline => self.newline(self.depth_of_ops()),
                Piece::Text(start, end) => self.text(text, start, end),
                piece => self.out.piece(piece),
            }
        }
    }

    /// If the op is in custom form, passes on the text with its name, and returns the other pieces.
    #[inline]
    fn start_custom(&mut self, op: Op) -> Option<CustomForm<'a>> {
        let CustomForm { pieces, text } = self.forms.of(op);
        let &[Piece::Text(start, end), ref pieces @ ..] = pieces else { return None };
        let name: &[u8] = op.name(self.module);
        let implied = self.enclosing.last().map_or(Some("builtin"), |open| open.default_dialect);
        let short = implied.and_then(|it| name.strip_prefix(it.as_bytes())?.strip_prefix(b"."));
        let short = short.filter(|short| scan::is_word(short) && !short.contains(&b'.'));
        self.text(text, start + (name.len() - short.unwrap_or(name).len()) as u32, end);
        Some(CustomForm { pieces, text })
    }

    /// Passes on a piece of the innermost op that is open.
    fn piece(&mut self, piece: Piece) {
        match piece {
            Piece::Text(start, end) => {
                self.text(self.enclosing.last().map_or(&[], |open| open.text), start, end)
            }
            Piece::Newline => self.newline(self.depth_of_ops() - 1),
            Piece::Indent => self.enclosing.last_mut().into_iter().for_each(|open| open.depth += 1),
            Piece::InlineOp(op) => self.op_without_regions(op),
            Piece::Region(region, style) => {
                self.out.plain(b"{\n");
                self.tasks.push(Task::Blocks(region, 0, style));
            }
            _ => self.out.piece(piece),
        }
    }

    #[inline]
    fn text(&mut self, text: &[u8], start: u32, end: u32) {
        self.out.plain(&text[start as usize..end as usize]);
    }

    #[inline]
    fn depth_of_ops(&self) -> usize {
        self.enclosing.last().map_or(0, |open| open.depth + 1)
    }

    fn newline(&mut self, depth: usize) {
        self.out.plain(b"\n");
        self.out.indent(depth);
    }

    fn blocks(&mut self, region: Region, index: usize, style: RegionStyle) {
        let (module, depth) = (self.module, self.depth_of_ops() - 1);
        let Some(&block) = region.blocks(module).get(index) else {
            self.out.indent(depth);
            return self.out.plain(b"}");
        };
        let first = block.first_op(module);
        let entry_needs_label = || {
            !block.arguments(module).is_empty()
                || first.is_none()
                || region.entry_has_predecessor(module)
        };
        if index > 0 || !style.hides_entry_label && entry_needs_label() {
            self.out.label(block, depth);
        }
        self.tasks.push(Task::Blocks(region, index + 1, style));
        self.tasks.push(Task::Ops { next: first, hidden: style.hidden_op });
    }
}
