//! Showing the first difference between two modules, or two texts, in both.

use std::ops::Range;

use super::clauses;
use crate::ir::compare::{self, Difference, Found};
use crate::ir::spelling::{self, Numbering, Style};
use crate::ir::{Module, Op};
use crate::syntax::scan::common_length;
use crate::syntax::{Chunk, Error, ErrorKind, Text, quote};

/// How much of two long values is searched for the byte at which they part.
const SEARCHED_BYTES: usize = 64 << 20;
const SHOWN_BEFORE: usize = 60;
const SHOWN_BYTES: usize = 160;
/// Of a longer part, an excerpt may end before the difference.
const MARKED_BYTES: usize = 80;

/// One of two modules to compare, with the text that it was parsed from.
#[derive(Clone, Copy, Debug)]
pub struct Side<'a> {
    name: &'a str,
    chunk: &'a Chunk<'a>,
    module: &'a Module,
}

impl<'a> Side<'a> {
    /// `name` is what a diagnostic calls the text, such as the name of its file.
    pub fn new(name: &'a str, chunk: &'a Chunk<'a>, module: &'a Module) -> Self {
        Self { name, chunk, module }
    }
}

/// `==` on modules, with an explanation when they differ. White space in a dialect's body does not count.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Comparison {
    locations: bool,
}

impl Comparison {
    /// A comparison that ignores the locations of ops and arguments.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets whether the locations of ops and arguments count, as they do for `==`.
    pub fn locations(self, locations: bool) -> Self {
        Self { locations }
    }

    /// Checks that two modules are the same IR.
    ///
    /// # Errors
    /// An [`ErrorKind::Difference`] that names the first op that differs, the symbol around it and
    /// the part that differs. Its position is the left op's, and it shows that part in both texts.
    pub fn compare(&self, left: Side<'_>, right: Side<'_>) -> Result<(), Error> {
        match compare::first_difference(left.module, right.module, self.locations) {
            Some(found) => Err(Mismatch::new(found, [left, right]).explain([left, right])),
            None => Ok(()),
        }
    }

    /// Every difference, up to one after which the ops can no longer be paired.
    #[cfg(feature = "cli")]
    pub(crate) fn mismatches(&self, sides: [Side<'_>; 2]) -> Vec<Mismatch> {
        let found =
            compare::differences(sides[0].module, sides[1].module, self.locations, usize::MAX);
        found.into_iter().map(|found| Mismatch::new(found, sides)).collect()
    }
}

/// A sentence about a difference, and the part as each module has it.
pub(crate) fn difference_in_words(
    found: &Difference,
    modules: [&Module; 2],
) -> (String, [String; 2]) {
    let (shown, op) = (describe(&found.found, modules), introduce(found.ops[0], modules[0]));
    (format!("{op} differs in {}: {} against {}", found.part, shown[0], shown[1]), shown)
}

/// A difference, in words.
pub(crate) struct Mismatch {
    pub(crate) difference: Difference,
    pub(crate) message: String,
    shown: [String; 2],
}

impl Mismatch {
    fn new(found: Difference, sides: [Side<'_>; 2]) -> Self {
        let (message, shown) = difference_in_words(&found, sides.map(|side| side.module));
        Self { difference: found, message, shown }
    }

    /// What became of the part on its way from left to right. Losing an empty value seldom matters.
    #[cfg(feature = "cli")]
    pub(crate) fn fate(&self) -> &'static str {
        let is_empty = |value: &str| {
            matches!(value, "`[]`" | "`{}`" | "`\"\"`")
                || value.starts_with("`array<") && !value.contains(':')
        };
        match self.difference.found {
            [_, Found::Nothing] if is_empty(&self.shown[0]) => "is lost when empty",
            [_, Found::Nothing] => "is lost",
            [Found::Nothing, _] => "is added",
            _ => "changes",
        }
    }

    /// The error, which shows the part in both texts.
    pub(crate) fn explain(&self, sides: [Side<'_>; 2]) -> Error {
        let Self { difference: found, message, shown } = self;
        let mut error = difference(message.clone());
        if let Some(position) = found.ops[0].position(sides[0].module) {
            error = error.with_position(position);
        }
        let spans = written_parts(found, sides);
        for (index, side) in sides.into_iter().enumerate() {
            let here = difference(format!("{} is {}", found.part, shown[index]));
            let here = match spans[index].clone() {
                Some(span) => here.or_at(span),
                None => found.ops[index].blame(side.module, here, "this op"),
            };
            error = error.with_related(here.located_in(side.chunk).with_file_name(side.name));
        }
        error
    }
}

/// The op's name, with its own symbol or else the nearest around it.
fn introduce(op: Op, module: &Module) -> String {
    let name = quote(op.name(module));
    let symbol = |op: Op| Some((op, op.attribute(module, "sym_name")?.as_string(module)?));
    match std::iter::successors(Some(op), |op| op.parent_op(module)).find_map(symbol) {
        Some((owner, symbol)) => {
            let link = if owner == op { "" } else { " in" };
            format!("{name}{link} {}", quote(format!("@{symbol}")))
        }
        None => name,
    }
}

/// Where each text writes the part that differs. Long ones start near where their bytes part.
fn written_parts(found: &Difference, sides: [Side<'_>; 2]) -> [Option<Range<usize>>; 2] {
    let texts = sides.map(|side| side.chunk.text());
    let mut spans = [0, 1].map(|side| {
        let name = found.ops[side].data(sides[side].module).place?.span();
        clauses::find(texts[side], name, found.clause, &found.path)
    });
    if let [Some(left), Some(right)] = &mut spans {
        let common = common_length(&texts[0][left.clone()], &texts[1][right.clone()]);
        if common >= MARKED_BYTES && common < left.len().max(right.len()) {
            left.start += common;
            right.start += common;
        }
    }
    spans
}

pub(super) fn difference(message: String) -> Error {
    Error::new(message).with_kind(ErrorKind::Difference)
}

/// What each side has. Of two long values, the stretch where they first differ.
fn describe(found: &[Found; 2], modules: [&Module; 2]) -> [String; 2] {
    let spelled = [0, 1].map(|side| match found[side] {
        Found::Value(id) => {
            spelling::expand(
                modules[side].nodes(),
                Numbering::Serial,
                id,
                Style::Full,
                SEARCHED_BYTES,
            )
            .text
        }
        _ => Vec::new(),
    });
    let common = common_length(&spelled[0], &spelled[1]);
    [0, 1].map(|side| match &found[side] {
        Found::Nothing => "absent".into(),
        Found::Text(text) => text.clone(),
        Found::Value(_) => {
            let text = &spelled[side];
            let start =
                if text.len() > SHOWN_BYTES { common.saturating_sub(SHOWN_BEFORE) } else { 0 };
            let end = text.len().min(start + SHOWN_BYTES);
            let cut = |is_cut| if is_cut { "…" } else { "" };
            format!(
                "`{}{}{}`",
                cut(start > 0),
                String::from_utf8_lossy(&text[start..end]),
                cut(end < text.len())
            )
        }
    })
}

pub(super) fn same_text(
    first: &Text,
    second: &Text,
    first_name: &str,
    second_name: &str,
) -> Result<(), Error> {
    if first == second {
        return Ok(());
    }
    let at = common_length(first.as_bytes(), second.as_bytes());
    let mut error = difference(format!("the text {first_name} changes when it is {second_name}"));
    for (text, name) in [(first, first_name), (second, second_name)] {
        let here = difference("the texts part here".into()).or_at(at..at + 1);
        error = error.with_related(here.located_in(&Chunk::whole(text)?).with_file_name(name));
    }
    Err(error)
}
