//! Memory for ops that is made ready ahead of time.
//!
//! The kernel supplies a page when it is first written, which is slow. A core that has nothing else
//! to do can take that on itself.

use crate::ir::stored::{StoredOp, StoredValue};
use crate::ir::{Module, Owner, Value};

#[derive(Default)]
pub(crate) struct Room {
    ops: Vec<StoredOp>,
    values: Vec<StoredValue>,
    operands: Vec<Value>,
}

impl Room {
    /// For about as many ops as so many lines of a compiler's output hold.
    pub(crate) fn for_lines(lines: usize) -> Self {
        let mut sample = Module::new();
        let value = sample.push_value(Owner::Pending, sample.id(0), None);
        Self {
            ops: vec![sample.ops[0]; lines],
            values: vec![sample.values[0]; lines * 2 / 3],
            operands: vec![value; lines * 4 / 3],
        }
    }
}

impl Module {
    pub(crate) fn move_into(&mut self, room: Room) {
        fn relocate<T: Copy>(items: &mut Vec<T>, mut room: Vec<T>) {
            room.clear();
            room.extend_from_slice(items);
            *items = room;
        }
        relocate(&mut self.ops, room.ops);
        relocate(&mut self.values, room.values);
        relocate(&mut self.operands, room.operands);
    }
}
