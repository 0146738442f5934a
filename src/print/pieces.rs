//! The output in pieces, which can be spelled in any order and then joined.

use std::io;

use super::append;
use crate::ir::Module;

/// Part of the output. `distinct` ids are left out, since they count from the start of the text.
#[derive(Default)]
pub(super) struct Piece {
    pub(super) text: Vec<u8>,
    /// Where each id belongs, and the serial number of its attribute.
    pub(super) gaps: Vec<(usize, usize)>,
    /// Whether the next piece comes from the next writer.
    pub(super) ends_turn: bool,
}

impl Piece {
    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.gaps.clear();
    }
}

/// Writes pieces in the order of the text, and fills their gaps.
pub(super) struct Joiner<W> {
    out: W,
    /// By serial number.
    ids: Vec<Option<u32>>,
    next_id: u32,
    filled: Vec<u8>,
}

impl<W: io::Write> Joiner<W> {
    pub(super) fn new(module: &Module, out: W) -> Self {
        Self {
            out,
            ids: vec![None; module.distinct_count as usize],
            next_id: 0,
            filled: Vec::new(),
        }
    }

    pub(super) fn write(&mut self, piece: &Piece) -> io::Result<()> {
        if piece.gaps.is_empty() {
            return self.out.write_all(&piece.text);
        }
        self.filled.clear();
        let mut copied = 0;
        for &(offset, serial) in &piece.gaps {
            let id = *self.ids[serial].get_or_insert(self.next_id);
            self.next_id = self.next_id.max(id + 1);
            self.filled.extend_from_slice(&piece.text[copied..offset]);
            append::number(&mut self.filled, id);
            copied = offset;
        }
        self.filled.extend_from_slice(&piece.text[copied..]);
        self.out.write_all(&self.filled)
    }
}
