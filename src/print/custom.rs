//! Asking definitions and dialects for the custom form of each op.

use std::sync::Arc;

use super::Printer;
use super::traverse::{self, Consumer};
use crate::dialect::{Dialect, OpSyntax, Piece, Recording, Support, Writer};
use crate::ir::store::Id;
use crate::ir::walk::{self, Role};
use crate::ir::{Block, MODULE_OP, Module, Op};
use crate::syntax::scan;

/// Who writes the ops of one name.
enum Source<'a> {
    Definition(Arc<dyn OpSyntax>),
    Dialect(&'a dyn Dialect, &'a str),
    Nobody,
}

pub(super) struct Syntaxes<'a> {
    module: &'a Module,
    options: &'a Printer,
    /// One for each op name of the module.
    sources: Vec<Source<'a>>,
}

impl<'a> Syntaxes<'a> {
    pub(super) fn new(module: &'a Module, options: &'a Printer) -> Self {
        let dialects = &options.dialects;
        let source = |name: &'a [u8]| {
            // Text in a syntax that is only assumed might not be read by the op's own tools.
            let definition = dialects.op_syntax(name).filter(|it| *it.support() == Support::Full);
            match (definition, dialects.of_op(name)) {
                _ if !scan::is_word(name) => Source::Nobody,
                (Some(definition), _) => Source::Definition(definition),
                (None, Some((dialect, name))) => Source::Dialect(dialect, name),
                (None, None) => Source::Nobody,
            }
        };
        Self { module, options, sources: module.op_names.iter().map(|name| source(name)).collect() }
    }

    /// Records an op from its name on, or nothing if it must be generic. `enclosing` is absent at
    /// the top level, and holds no op inside a generic one.
    #[inline]
    pub(super) fn record(
        &self,
        op: Op,
        enclosing: Option<Option<Op>>,
        recording: &mut Recording,
    ) -> bool {
        let (module, text_start) = (self.module, recording.text.len());
        recording.pieces.clear();
        let Printer { dialects, locations, keep_names, .. } = self.options;
        let mut writer = Writer::new(module, dialects, *locations, *keep_names, recording);
        let lent = enclosing.map_or(Some("builtin"), |parent| self.default_dialect(parent?));
        let name: &[u8] = op.name(module);
        let short =
            lent.and_then(|namespace| name.strip_prefix(namespace.as_bytes())?.strip_prefix(b"."));
        writer.text(
            short.filter(|short| scan::is_word(short) && !short.contains(&b'.')).unwrap_or(name),
        );
        let is_custom = match self.source(op) {
            Source::Definition(definition) => definition.write(op, &mut writer).is_some(),
            Source::Dialect(dialect, name) => dialect.print_op(name, op, &mut writer),
            Source::Nobody => false,
        };
        writer.trim();
        if !is_custom {
            recording.text.truncate(text_start);
        }
        is_custom
    }

    #[inline]
    fn source(&self, op: Op) -> &Source<'a> {
        &self.sources[op.data(self.module).name.0 as usize]
    }

    #[inline]
    fn default_dialect(&self, op: Op) -> Option<&str> {
        match self.source(op) {
            Source::Definition(definition) => definition.default_dialect().as_deref(),
            _ => (op.name(self.module) == MODULE_OP).then_some("builtin"),
        }
    }
}

/// Visits every type, attribute and location that the text will show, in the order in which MLIR
/// hands out aliases. Custom syntax shows fewer than generic form, and in another order.
pub(super) fn visit_uses(module: &Module, options: &Printer, visit: impl FnMut(Id, Role)) {
    if !options.custom {
        return walk::visit_uses(module, options.locations, visit);
    }
    traverse::ops(
        module,
        module.root,
        options,
        &mut Uses { module, locations: options.locations, visit },
    );
}

struct Uses<'a, F> {
    module: &'a Module,
    locations: bool,
    visit: F,
}

impl<F: FnMut(Id, Role)> Uses<'_, F> {
    fn location(&mut self, location: Option<Id>, role: Role) {
        if let Some(location) = location.filter(|_| self.locations) {
            (self.visit)(location, role);
        }
    }
}

impl<F: FnMut(Id, Role)> Consumer for Uses<'_, F> {
    fn start_op(&mut self, op: Op, _: usize) {
        self.location(op.data(self.module).location, Role::OpLocation);
    }

    fn generic_tail(&mut self, op: Op) {
        walk::visit_signature(self.module, op, &mut self.visit);
    }

    fn label(&mut self, block: Block, _: usize) {
        walk::visit_arguments(self.module, block, self.locations, &mut self.visit);
    }

    #[inline]
    fn piece(&mut self, piece: Piece) {
        match piece {
            Piece::Nested(id, _) | Piece::Stripped(id, _) => {
                (self.visit)(id, Role::TypeOrAttribute)
            }
            Piece::ArgumentLocation(argument) => {
                self.location(argument.data(self.module).location, Role::ArgumentLocation)
            }
            _ => {}
        }
    }

    fn generic_head(&mut self, _: Op) {}

    fn end_op(&mut self, _: Op) {}

    fn plain(&mut self, _: &[u8]) {}

    fn indent(&mut self, _: usize) {}
}
