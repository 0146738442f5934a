//! Replacing, inserting and erasing statements.

use std::ops::Range;

use bstr::ByteSlice;

use super::{Editor, StatementId, StatementPlace};
use crate::outline::Section;
use crate::syntax::lines::with_own_lines;
use crate::syntax::{Chunk, Error, scan};

/// # Edits
///
/// New text gets the line endings of the old. It is refused if its brackets or quotes are not closed.
impl Editor {
    /// Puts `text` in the place of a statement, whose id then means the first statement of `text`.
    /// The statements of a region live on if `text` has that region unchanged.
    pub fn replace(&mut self, statement: StatementId, text: impl AsRef<[u8]>) -> Result<(), Error> {
        let new = self.prepared(text.as_ref())?;
        if new.is_empty() {
            return self.erase(statement);
        }
        let place = self.settled(statement)?;
        let (whole, outline) = (self.bytes(place), &self.chunks[place.chunk].outline);
        if self.text[whole.clone()] == new {
            return Ok(());
        }
        let after = self.text[whole.end..scan::next_line(&self.text, whole.end)].trim_ascii();
        if !after.is_empty() && !after.starts_with(b"//") && self.ends_in_comment(&new)? {
            return Err(Error::new(
                "the new text ends in a comment, which would hide the rest of its line",
            ));
        }
        let regions = outline.regions_of(place.statement).map(|region| {
            (
                self.in_text(place.chunk, outline.bytes_in(region)),
                outline.regions[region].statements(),
            )
        });
        let (mut old_done, mut new_done) = (whole.start, 0);
        for (body, statements) in regions.collect::<Vec<_>>() {
            let found = new[new_done..].find(&self.text[body.start - 1..body.end]);
            if let Some(found) = found.filter(|_| !statements.is_empty()) {
                let start = new_done + found + 1;
                self.change(old_done..body.start, &new[new_done..start]);
                (old_done, new_done) = (body.end, start + body.len());
            } else {
                self.forget(place.chunk, statements);
            }
        }
        self.change(old_done..whole.end, &new[new_done..]);
        Ok(())
    }

    /// Adds lines before a statement, indented as it is.
    pub fn insert_before(
        &mut self,
        statement: StatementId,
        text: impl AsRef<[u8]>,
    ) -> Result<(), Error> {
        let (place, lines) = (self.settled(statement)?, self.prepared(text.as_ref())?);
        let (start, line_break) = (self.bytes(place).start, self.line_break(place));
        let new = [self.indented(&lines, &line_break), line_break].concat();
        self.change(start..start, &new);
        Ok(())
    }

    /// Adds lines after a statement and the comment on its last line, indented as it is.
    pub fn insert_after(
        &mut self,
        statement: StatementId,
        text: impl AsRef<[u8]>,
    ) -> Result<(), Error> {
        let (place, lines) = (self.settled(statement)?, self.prepared(text.as_ref())?);
        let (end, line_break) = (self.bytes(place).end, self.line_break(place));
        let rest = self.text[end..].lines().next().unwrap_or_default();
        let mut new = [line_break.clone(), self.indented(&lines, &line_break)].concat();
        if rest.trim_ascii().is_empty() || rest.trim_ascii().starts_with(b"//") {
            self.change(end + rest.len()..end + rest.len(), &new);
        } else {
            new.extend(line_break);
            self.change(end..end, &new);
        }
        Ok(())
    }

    /// Removes a statement, and its lines if nothing else is on them. Comments around it stay.
    pub fn erase(&mut self, statement: StatementId) -> Result<(), Error> {
        let place @ StatementPlace { chunk, statement } = self.settled(statement)?;
        let (own, view) = (self.bytes(place), self.view(chunk));
        let mut bytes =
            self.in_text(chunk, with_own_lines(view.text, view.outline.bytes_of(statement)));
        if bytes == own {
            bytes.end = scan::run_end(&self.text, own.end, |byte| byte == b' ' || byte == b'\t');
        }
        self.forget(chunk, statement..view.outline.statements[statement].next());
        self.change(bytes, b"");
        Ok(())
    }

    pub(super) fn change(&mut self, bytes: Range<usize>, new: &[u8]) {
        if self.text[bytes.clone()] != *new {
            self.pending.add(bytes, new.to_vec());
        }
    }

    fn forget(&mut self, chunk: usize, statements: Range<usize>) {
        for &number in &self.chunks[chunk].numbers[statements] {
            self.places[number] = None;
        }
    }

    fn prepared(&self, text: &[u8]) -> Result<Vec<u8>, Error> {
        Section::read_with(text, Chunk::whole(text)?, &self.dialects).refuse_damage()?;
        let lines: Vec<_> = text.trim_ascii().lines().collect();
        Ok(lines.join(scan::line_ending(&self.text)))
    }

    fn ends_in_comment(&self, text: &[u8]) -> Result<bool, Error> {
        let section = Section::read_with(text, Chunk::whole(text)?, &self.dialects);
        Ok(!section
            .outline
            .comments_in(&(scan::line_start(text, text.len())..text.len()))
            .is_empty())
    }

    /// A line ending, and the indentation of a statement.
    fn line_break(&self, place: StatementPlace) -> Vec<u8> {
        let start = scan::line_start(&self.text, self.bytes(place).start);
        let end = scan::run_end(&self.text, start, |byte| byte == b' ' || byte == b'\t');
        [scan::line_ending(&self.text), &self.text[start..end]].concat()
    }

    fn indented(&self, text: &[u8], line_break: &[u8]) -> Vec<u8> {
        let mut lines = text.lines();
        let mut indented = lines.next().unwrap_or_default().to_vec();
        for line in lines {
            indented.extend(if line.is_empty() {
                scan::line_ending(&self.text)
            } else {
                line_break
            });
            indented.extend(line);
        }
        indented
    }
}
