//! Which lines of an output start a group of checks, and where in the test each group goes.

use bstr::ByteSlice;

use crate::outline::document::Document;
use crate::outline::{Form, Section};
use crate::syntax::lines::with_own_lines;
use crate::syntax::{BYTE_ORDER_MARK, scan};
use crate::tools::diff::steps::kept;

/// The start of a chunk, or a symbol that gets a label.
#[derive(Clone, Copy)]
pub(super) struct Landmark {
    pub(super) chunk: usize,
    pub(super) symbol: Option<usize>,
}

/// In the order of the text.
pub(super) fn landmarks(document: &Document<'_>) -> Vec<Landmark> {
    let mut landmarks = Vec::new();
    for (chunk, section) in document.sections().iter().enumerate() {
        landmarks.push(Landmark { chunk, symbol: None });
        let symbols = (0..section.outline.statements.len()).filter(|&op| is_labelled(section, op));
        landmarks.extend(symbols.map(|symbol| Landmark { chunk, symbol: Some(symbol) }));
    }
    landmarks
}

/// Whether an op is a symbol that starts its line, and is not inside a function.
fn is_labelled(section: &Section<'_>, op: usize) -> bool {
    let (outline, text) = (&section.outline, section.chunk.text());
    let is_symbol = |op: usize| section.names.symbol_of(op).is_some();
    let is_container = |op: usize| {
        let is_function = outline.roles(text, op).holds_code();
        outline.is_module(text, op)
            || !is_function && (is_symbol(op) || outline.parent(op).is_none())
    };
    is_symbol(op)
        && outline.statements[op].results().is_empty()
        && starts_line(text, outline.bytes_of(op).start)
        && outline.outwards(op).skip(1).all(is_container)
}

fn starts_line(text: &[u8], at: usize) -> bool {
    text[scan::line_start(text, at)..at].trim_ascii().is_empty()
}

/// For each landmark of the output, the one of the test that it stands for, if that can be told.
pub(super) fn counterparts(
    output: &Document<'_>,
    found: &[Landmark],
    source: &Document<'_>,
) -> Vec<Option<Landmark>> {
    let (own, has_same_chunks) =
        (landmarks(source), output.sections().len() == source.sections().len());
    let keys = |document: &Document<'_>, landmarks: &[Landmark]| -> Vec<_> {
        let key = |&Landmark { chunk, symbol }: &Landmark| {
            let section = &document.sections()[chunk];
            let mention = symbol.and_then(|symbol| section.names.symbol_of(symbol));
            let name = mention
                .map(|index| section.names.mentions[index].key(section.chunk.text()).into_owned());
            (if has_same_chunks { chunk } else { 0 }, name)
        };
        landmarks.iter().map(key).collect()
    };
    let mut counterparts = vec![None; found.len()];
    for (index, counterpart) in kept(&keys(output, found), &keys(source, &own)) {
        counterparts[index] = Some(own[counterpart]);
    }
    counterparts
}

/// The start of the line of the test before which the checks of a landmark go.
pub(super) fn place(test: &[u8], source: &Document<'_>, landmark: Landmark) -> usize {
    let section = &source.sections()[landmark.chunk];
    let Some(statement) = landmark.symbol.or_else(|| section.outline.children(0).next()) else {
        return section.offset + section.chunk.text().len();
    };
    let first = section.offset.max(if test.starts_with(BYTE_ORDER_MARK) {
        BYTE_ORDER_MARK.len()
    } else {
        0
    });
    let mut place =
        scan::line_start(test, section.offset + section.outline.bytes_of(statement).start)
            .max(first);
    // A marker such as `expected-error @+1` counts the lines to its op.
    let mut above = place;
    while above > first {
        let start = scan::line_start(test, above - 1).max(first);
        let line = test[start..above].trim_ascii();
        if !line.starts_with(b"//") {
            break;
        }
        above = start;
        if line.contains_str("expected-") {
            place = above;
        }
    }
    place
}

pub(super) fn start_of_code(test: &[u8], source: &Document<'_>) -> usize {
    place(test, source, Landmark { chunk: 0, symbol: None })
}

/// The lines of a `module {` and its `}`, if they only wrap symbols that have labels of their own.
pub(super) fn wrapper_lines(section: &Section<'_>) -> Option<[usize; 2]> {
    let (outline, text) = (&section.outline, section.chunk.text());
    let module = outline.top_ops(text).next().filter(|&op| outline.is_module(text, op))?;
    let (region, bytes) = (outline.regions_of(module).next()?, outline.bytes_of(module));
    let is_bare = outline.statements[module].form == Form::Custom
        && text[bytes.clone()].starts_with(b"module {")
        && with_own_lines(text, bytes.end - 1..bytes.end).len() > 1;
    let holds_symbols = outline.children(region).next().is_some()
        && outline.children(region).all(|op| is_labelled(section, op));
    (is_bare && holds_symbols)
        .then(|| [bytes.start, bytes.end - 1].map(|at| scan::line_start(text, at)))
}
