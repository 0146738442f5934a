//! Formatting, as edits to the white space alone, so that cursors and marks stay where they are.

use std::ops::Range;

use lsp_types::TextEdit;
use serde::Deserialize;

use super::workspace::File;
use crate::syntax::{Error, Lines};

/// The editor's tab size and the like are not read, since the result must be `ir-fmt`'s.
#[derive(Deserialize)]
pub(super) struct Params {
    pub(super) range: Option<lsp_types::Range>,
}

pub(super) fn format(file: &File, Params { range }: Params) -> Result<Vec<TextEdit>, Error> {
    let Some(config) = file.config()? else { return Ok(Vec::new()) };
    let (buffer, mut formatter) = (&file.document.buffer, config.formatter());
    if let Some(bytes) = range.map(|range| buffer.bytes(range)) {
        // The formatter's lines end in LF, but the editor's may end in a lone CR too.
        let lines = Lines::of(buffer.text().as_bytes());
        // A selection of whole lines ends at the start of the next.
        let last = bytes.end.saturating_sub(1).max(bytes.start);
        formatter = formatter.lines(lines.position(bytes.start).line..=lines.position(last).line);
    }
    let formatted = formatter.format(buffer.text())?.into_text();
    let edit = |(bytes, text)| {
        TextEdit::new(buffer.range(bytes), String::from_utf8_lossy(text).into_owned())
    };
    Ok(edits(buffer.text().as_bytes(), formatted.as_bytes()).into_iter().map(edit).collect())
}

/// One edit for each run of white space that differs.
fn edits<'a>(old: &[u8], new: &'a [u8]) -> Vec<(Range<usize>, &'a [u8])> {
    let blanks = |text: &[u8]| text.len() - text.trim_ascii_start().len();
    let (mut edits, mut a, mut b) = (Vec::new(), 0, 0);
    while a < old.len() || b < new.len() {
        let (mut a_end, mut b_end) = (a + blanks(&old[a..]), b + blanks(&new[b..]));
        if old.get(a_end) != new.get(b_end) {
            // MLIR takes a NUL for a blank too. That is too rare to deserve a small edit.
            (a_end, b_end) = (old.len(), new.len());
        }
        if old[a..a_end] != new[b..b_end] {
            edits.push((a..a_end, &new[b..b_end]));
        }
        (a, b) = (old.len().min(a_end + 1), new.len().min(b_end + 1));
    }
    edits
}
