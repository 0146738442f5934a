//! Asking definitions and dialects for the custom form of each op.

use std::ops::Range;
use std::sync::Arc;

use super::Printer;
use super::traverse::{self, Consumer};
use crate::dialect::{Definition, Dialect, Piece, Recording, Writer};
use crate::ir::store::Id;
use crate::ir::walk::{self, UsedAs};
use crate::ir::{Block, Module, Op};
use crate::syntax::{AliasMode, Error, limits, parallel, scan};

/// Who writes the ops of one name.
enum OpWriter<'a> {
    Definition(&'a Definition),
    Dialect(&'a dyn Dialect, &'a str),
    Nobody,
}

/// The custom form of every op that has one. Choosing aliases and writing both go through it.
#[derive(Default)]
pub(super) struct CustomForms {
    /// Each is of `run_length` ops, and is made on a thread of its own.
    runs: Vec<RecordedOps>,
    run_length: usize,
    /// For each op name, the namespace that ops in its regions may leave out.
    default_dialects: Vec<Option<Arc<str>>>,
}

struct RecordedOps {
    recording: Recording,
    /// For each op, its pieces from its full name on. A generic op has none.
    ranges: Vec<(u32, u32)>,
}

/// The custom form of one op.
#[derive(Clone, Copy)]
pub(super) struct CustomForm<'a> {
    /// Nothing if the op must be generic. The first piece is text that starts with the op's name.
    pub(super) pieces: &'a [Piece],
    /// What [`Piece::Text`] points into.
    pub(super) text: &'a [u8],
}

impl RecordedOps {
    fn record(
        ops: Range<usize>,
        module: &Module,
        options: &Printer,
        sources: &[OpWriter<'_>],
    ) -> Result<Self, Error> {
        let (mut recording, mut ranges) = (Recording::default(), vec![(0, 0); ops.len()]);
        // Many ops may show one long string that the source gave by an alias.
        let most_bytes = limits::output_bytes(module.size()).min(u64::from(u32::MAX / 2));
        for op in module.walk().filter(|op| ops.contains(&op.0.index())) {
            let source = &sources[op.data(module).name.0 as usize];
            ranges[op.0.index() - ops.start] = source.record(op, module, options, &mut recording);
            if recording.text.len() as u64 > most_bytes {
                return Err(limits::too_much_output());
            }
        }
        Ok(Self { recording, ranges })
    }
}

impl CustomForms {
    pub(super) fn record(module: &Module, options: &Printer) -> Result<Self, Error> {
        if !options.custom {
            return Ok(Self::default());
        }
        let sources: Vec<_> =
            module.op_names.iter().map(|it| OpWriter::of(it, module.release(), options)).collect();
        let record = |ops| RecordedOps::record(ops, module, options, &sources);
        let (size, count) = (module.size(), module.ops.len());
        let (run_length, mut runs) = (count.div_ceil(parallel::threads_for(size)), Vec::new());
        let ranges =
            (0..count).step_by(run_length).map(|start| start..count.min(start + run_length));
        parallel::in_order(size, ranges, record, |run| run.map(|run| runs.push(run)))?;
        let bytes: usize = runs.iter().map(|run| run.recording.text.len()).sum();
        if bytes as u64 > limits::output_bytes(size) {
            return Err(limits::too_much_output());
        }
        let default_dialects = sources.iter().map(OpWriter::default_dialect).collect();
        Ok(Self { runs, run_length, default_dialects })
    }

    #[inline]
    pub(super) fn of(&self, op: Op) -> CustomForm<'_> {
        let run = op.0.index().checked_div(self.run_length).map(|run| &self.runs[run]);
        let Some(run) = run else { return CustomForm { pieces: &[], text: &[] } };
        let (start, end) = run.ranges[op.0.index() % self.run_length];
        let Recording { pieces, text, .. } = &run.recording;
        CustomForm { pieces: &pieces[start as usize..end as usize], text }
    }

    pub(super) fn default_dialect(&self, op: Op, module: &Module) -> Option<&str> {
        self.default_dialects[op.data(module).name.0 as usize].as_deref()
    }
}

impl<'a> OpWriter<'a> {
    fn of(name: &'a [u8], release: u32, Printer { dialects, .. }: &'a Printer) -> Self {
        let definition =
            dialects.definition_in(name, release).filter(|found| found.support.is_readable());
        match (definition, dialects.of_op(name)) {
            _ if !scan::is_word(name) => Self::Nobody,
            (Some(definition), _) => Self::Definition(definition),
            (None, Some((dialect, name))) => Self::Dialect(dialect, name),
            (None, None) => Self::Nobody,
        }
    }

    /// Records an op, and returns the range of its pieces.
    #[inline]
    fn record(
        &self,
        op: Op,
        module: &Module,
        Printer { dialects, locations, naming, .. }: &Printer,
        recording: &mut Recording,
    ) -> (u32, u32) {
        let (start, text_start) = (recording.pieces.len(), recording.text.len());
        recording.pieces.push(Piece::Text(text_start as u32, text_start as u32));
        let mut writer = Writer::new(module, dialects, *locations, *naming, recording);
        writer.text(op.name(module));
        let is_custom = match self {
            Self::Definition(definition) => {
                dialects.interpreter().write_op(definition, op, &mut writer).is_some()
            }
            Self::Dialect(dialect, name) => dialect.print_op(name, op, &mut writer),
            Self::Nobody => false,
        };
        writer.trim();
        if !is_custom {
            recording.pieces.truncate(start);
            recording.text.truncate(text_start);
        }
        (start as u32, recording.pieces.len() as u32)
    }

    fn default_dialect(&self) -> Option<Arc<str>> {
        match self {
            Self::Definition(definition) => definition.default_dialect.clone(),
            _ => None,
        }
    }
}

/// Visits at least once each type, attribute and location that the text will show, in the order in which MLIR
/// hands out aliases. Custom syntax shows fewer than generic form, and in another order.
pub(super) fn visit_uses(
    module: &Module,
    options: &Printer,
    forms: &CustomForms,
    visit: impl FnMut(Id, UsedAs),
) {
    if !options.custom {
        return walk::visit_uses(module, options.locations, walk::first_times(module), visit);
    }
    traverse::ops(
        module,
        module.root,
        forms,
        &mut UseVisitor {
            module,
            locations: options.locations,
            makes_aliases: options.aliases == AliasMode::Auto,
            visit,
        },
    );
}

struct UseVisitor<'a, F> {
    module: &'a Module,
    locations: bool,
    makes_aliases: bool,
    visit: F,
}

impl<F: FnMut(Id, UsedAs)> UseVisitor<'_, F> {
    fn location(&mut self, location: Option<Id>, role: UsedAs) {
        if let Some(location) = location.filter(|_| self.locations) {
            (self.visit)(location, role);
        }
    }
}

impl<F: FnMut(Id, UsedAs)> Consumer for UseVisitor<'_, F> {
    fn start_op(&mut self, op: Op, _: usize) {
        self.location(op.data(self.module).location, UsedAs::OpLocation);
    }

    fn generic_tail(&mut self, op: Op) {
        walk::visit_signature(self.module, op, &mut |_| true, &mut self.visit);
    }

    fn label(&mut self, block: Block, _: usize) {
        walk::visit_arguments(self.module, block, self.locations, &mut self.visit);
    }

    #[inline]
    fn piece(&mut self, piece: Piece) {
        match piece {
            Piece::Nested(id, _) | Piece::Stripped(id, _) => {
                (self.visit)(id, UsedAs::TypeOrAttribute)
            }
            Piece::Inline(id) if !self.makes_aliases => (self.visit)(id, UsedAs::TypeOrAttribute),
            Piece::ArgumentLocation(argument) => {
                self.location(argument.data(self.module).location, UsedAs::ArgumentLocation)
            }
            _ => {}
        }
    }

    fn generic_head(&mut self, _: Op) {}

    fn end_op(&mut self, _: Op) {}

    fn plain(&mut self, _: &[u8]) {}

    fn indent(&mut self, _: usize) {}
}
