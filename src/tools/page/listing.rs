//! Highlighted lines, in the form that `assets/data.js` reads.
//!
//! A pass renumbers the values of lines that it leaves alone. So a line is stored as a *template*, which
//! has holes for its names and is shared by the whole page, and a list of what fills the holes.

use std::ops::Range;

use hashbrown::HashMap;
use indexmap::IndexSet;
use serde::Serialize;

use crate::host::render::printable_source;
use crate::outline::Colour;

/// Each template, each meaning of an alias and each listing, once.
pub(super) type Strings = IndexSet<String, foldhash::fast::RandomState>;

/// Starts each run of a template. A letter for its colour and a digit for its flags follow.
const RUN: char = '\u{1}';
const IS_MARKED: u8 = 1;
const IS_NAME: u8 = 2;
const IS_DEFINITION: u8 = 4;
/// The run is only for the search.
const IS_HIDDEN: u8 = 8;
/// Further right, only names are highlighted: the rest is a large constant.
const COLOURED_COLUMNS: usize = 2000;

/// What makes two mentions the same name.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Identity {
    /// The side of a diff, and the offset of the definition in it.
    Defined(usize, usize),
    /// The side of a diff, and an alias that its text lacks.
    OuterAlias(usize, Vec<u8>),
    Undefined(Vec<u8>),
}

/// A name in a line.
pub(super) struct Occurrence {
    pub(super) bytes: Range<usize>,
    pub(super) identity: Identity,
    pub(super) is_definition: bool,
}

/// One line. Its ranges count from its own start, and are in order.
#[derive(Default)]
pub(super) struct ListedLine<'a> {
    pub(super) text: &'a [u8],
    pub(super) colours: Vec<(Range<usize>, Colour)>,
    pub(super) marked: Vec<Range<usize>>,
    pub(super) names: Vec<Occurrence>,
    /// The name of its op, if that is written without its dialect.
    pub(super) full_name: Option<Vec<u8>>,
}

#[derive(Default, Serialize)]
pub(super) struct Listing {
    /// For each line: its template, its indentation, and for each hole how far back in `names` its name
    /// is, or 0 for the next new one.
    lines: Vec<usize>,
    names: Vec<String>,
    /// An alias's index in `names`, and the string that it stands for.
    meanings: Vec<[usize; 2]>,
    /// In a diff, for each line: ` `, `-`, `+`, the `@` of a heading, or `<` and `>` for a removed and an
    /// added line that go together; and its old and new number, or 0.
    signs: String,
    numbers: Vec<u32>,
    #[serde(skip)]
    pub(super) known: HashMap<Identity, usize>,
}

impl Listing {
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Says what the next line is in a diff.
    pub(super) fn sign(&mut self, sign: char, numbers: [Option<u32>; 2]) {
        self.signs.push(sign);
        self.numbers.extend(numbers.map(Option::unwrap_or_default));
    }

    /// `meaning` is asked what each new name stands for.
    pub(super) fn add(
        &mut self,
        strings: &mut Strings,
        line: &ListedLine<'_>,
        meaning: impl Fn(&Occurrence) -> Option<String>,
    ) {
        let indentation = line.text.iter().take_while(|&&byte| byte == b' ').count();
        let (styles, mut template, mut holes) = (styles(line), String::new(), Vec::new());
        let add_plain = |template: &mut String, mut at: usize, end: usize| {
            for run in styles[at.min(end)..end].chunk_by(PartialEq::eq) {
                add_run(template, run[0], &line.text[at..at + run.len()]);
                at += run.len();
            }
        };
        let mut copied = indentation;
        for name in &line.names {
            add_plain(&mut template, copied, name.bytes.start);
            let (spelling, count) = (&line.text[name.bytes.clone()], self.names.len());
            let index = *self.known.entry(name.identity.clone()).or_insert(count);
            if index == count {
                self.names.push(printable_source(spelling));
                self.meanings.extend(meaning(name).map(|it| [index, strings.insert_full(it).0]));
            }
            holes.push(count - index);
            // A symbol has several spellings, and only the first is in `names`.
            let own = if self.names[index].as_bytes() == spelling { &[] } else { spelling };
            let (colour, marked) = styles[name.bytes.start];
            let flags = marked | IS_NAME | if name.is_definition { IS_DEFINITION } else { 0 };
            add_run(&mut template, (colour, flags), own);
            copied = name.bytes.end;
        }
        add_plain(&mut template, copied, line.text.len());
        line.full_name.iter().for_each(|name| add_run(&mut template, (b'_', IS_HIDDEN), name));
        self.lines.extend([strings.insert_full(template).0, indentation].into_iter().chain(holes));
    }

    /// Its index among the strings.
    pub(super) fn finish(self, strings: &mut Strings) -> usize {
        strings.insert_full(serde_json::to_string(&self).expect("it holds strings and numbers")).0
    }
}

/// The colour and the flags of each byte.
fn styles(line: &ListedLine<'_>) -> Vec<(u8, u8)> {
    let mut styles = vec![(b'_', 0); line.text.len()];
    for (bytes, colour) in line.colours.iter().filter(|it| it.0.start < COLOURED_COLUMNS) {
        styles[bytes.clone()].fill((b'a' + *colour as u8, 0));
    }
    for bytes in &line.marked {
        styles[bytes.clone()].iter_mut().for_each(|style| style.1 = IS_MARKED);
    }
    styles
}

fn add_run(template: &mut String, (colour, flags): (u8, u8), text: &[u8]) {
    template.extend([RUN, colour.into(), (b'0' + flags).into()]);
    match str::from_utf8(text) {
        Ok(text) if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) => *template += text,
        _ => *template += &printable_source(text),
    }
}
