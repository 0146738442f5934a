//! Writing a large module in parts, on several threads.

use std::ops::Range;
use std::sync::Mutex;

use super::output::{Output, Remembered};
use super::traverse::{Bookmark, Nobody};
use crate::ir::spelling::Sink;
use crate::ir::store::Id;
use crate::syntax::parallel;

/// So many ops or aliases make a part of one or two hundred kilobytes.
const LINES_IN_A_PART: usize = 1024;
const USUAL_LINE_BYTES: usize = 256;

/// The text of a part, less what depends on the parts before it.
pub(super) struct PrintedPart<'a> {
    text: Vec<u8>,
    postponed: Vec<Postponed<'a>>,
}

pub(super) enum Postponed<'a> {
    /// The number of a `distinct` attribute, which belongs at this offset.
    Distinct(usize, Id),
    /// A blob was named, and they print in that order.
    Blob(&'a [u8]),
}

impl<'a> Output<'a> {
    pub(super) fn definitions_in_parts(&mut self, all: Range<usize>) {
        if !self.is_worth_sharing(all.len()) {
            return all.for_each(|index| self.definition(index));
        }
        let parts =
            all.clone().step_by(LINES_IN_A_PART).map(|it| it..all.end.min(it + LINES_IN_A_PART));
        self.in_parts(parts, |output, part| part.for_each(|index| output.definition(index)));
    }

    pub(super) fn root_in_parts(&mut self) {
        let (module, forms) = (self.module, self.forms);
        if !self.is_worth_sharing(module.ops.len()) {
            return self.root();
        }
        let next = |place: &Bookmark<'a>| {
            place.clone().advance(module, forms, LINES_IN_A_PART, &mut Nobody)
        };
        self.in_parts(
            std::iter::successors(Some(Bookmark::before(module.root)), next),
            |output, place| {
                output.visible = output.aliases.leading;
                place.advance(module, forms, LINES_IN_A_PART, output);
            },
        );
    }

    /// A few long lines, such as a model's weights, are better streamed than held.
    fn is_worth_sharing(&self, lines: usize) -> bool {
        lines > 8 * LINES_IN_A_PART && parallel::threads_for(self.module.size()) > 1
    }

    fn in_parts<P: Send>(
        &mut self,
        parts: impl Iterator<Item = P>,
        write: impl Fn(&mut Output<'a>, P) + Sync,
    ) {
        let Self { module, options, forms, aliases, names, .. } = *self;
        // Fresh memory is slow, so later parts use that of earlier ones.
        let (spare, spare_texts) = (Mutex::new(Vec::<Remembered>::new()), Mutex::new(Vec::new()));
        let draft = |part| {
            let mut output =
                Output::new(module, options, forms, aliases, names, None, take(&spare));
            output.buffer = take(&spare_texts);
            output.buffer.reserve(LINES_IN_A_PART * USUAL_LINE_BYTES);
            write(&mut output, part);
            give(&spare, output.remembered);
            PrintedPart { text: output.buffer, postponed: output.postponed }
        };
        // The output keeps its own failure.
        let _: Result<(), ()> = parallel::in_order(module.size(), parts, draft, |mut draft| {
            self.append(&draft);
            draft.text.clear();
            give(&spare_texts, draft.text);
            if self.is_full() { Err(()) } else { Ok(()) }
        });
    }

    fn append(&mut self, PrintedPart { text, postponed }: &PrintedPart<'a>) {
        let mut copied = 0;
        for postponed in postponed {
            match *postponed {
                Postponed::Blob(key) => self.note_blob(key),
                Postponed::Distinct(offset, id) => {
                    self.text(&text[std::mem::replace(&mut copied, offset)..offset]);
                    self.distinct_number(id);
                }
            }
        }
        self.long_text(&text[copied..]);
    }
}

fn take<T: Default>(spare: &Mutex<Vec<T>>) -> T {
    spare.lock().ok().and_then(|mut all| all.pop()).unwrap_or_default()
}

fn give<T>(spare: &Mutex<Vec<T>>, used: T) {
    if let Ok(mut all) = spare.lock() {
        all.push(used);
    }
}
