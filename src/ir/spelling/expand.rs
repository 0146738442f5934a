//! Spelling a value out in full, within bounds: shared parts can make it exponentially long.

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::{Sink, Style, spell};
use crate::ir::store::{Id, Nodes, STAND_IN_OPENER};
use crate::syntax::{Order, limits, scan};

/// How much of a value a message shows.
const DESCRIPTION_BYTES: usize = 300;

/// Longer spellings are not compared for their spacing, so they match only if they are equal.
const COMPARED_BYTES: usize = 64 << 10;

/// Where `distinct` attributes get their numbers.
#[derive(Clone, Copy)]
pub(crate) enum Numbering<'a> {
    /// In the order in which the module made them.
    Serial,
    Given(&'a HashMap<Id, i64>),
}

impl Numbering<'_> {
    pub(crate) fn of(self, nodes: &Nodes, distinct: Id) -> i64 {
        match self {
            Self::Serial => nodes.get(distinct).serial_number(),
            Self::Given(numbers) => numbers.get(&distinct).copied().unwrap_or(-1),
        }
    }
}

/// The start of a value's spelling.
pub(crate) struct Expansion<'a> {
    nodes: &'a Nodes,
    numbering: Numbering<'a>,
    limit: usize,
    depth: usize,
    pub(crate) text: Vec<u8>,
    pub(crate) complete: bool,
}

pub(crate) fn expand<'a>(
    nodes: &'a Nodes,
    numbering: Numbering<'a>,
    id: Id,
    style: Style,
    limit: usize,
) -> Expansion<'a> {
    let mut expansion =
        Expansion { nodes, numbering, limit, depth: 0, text: Vec::new(), complete: true };
    expansion.nested(id, style);
    if expansion.text.contains_str(STAND_IN_OPENER) {
        _ = nodes.made_up_was_spelt.set(());
    }
    expansion
}

impl Sink for Expansion<'_> {
    fn text(&mut self, text: &[u8]) {
        if self.complete {
            let room = self.limit - self.text.len();
            self.text.extend_from_slice(&text[..text.len().min(room)]);
            self.complete = text.len() <= room;
        }
    }

    fn nested(&mut self, id: Id, style: Style) {
        self.complete &= self.depth <= limits::NESTING;
        if self.complete {
            self.depth += 1;
            spell(self.nodes, id, style, self);
            self.depth -= 1;
        }
    }

    fn distinct_number(&mut self, id: Id) {
        _ = self.nodes.made_up_was_spelt.set(());
        self.number(self.numbering.of(self.nodes, id));
    }

    fn is_full(&self) -> bool {
        !self.complete
    }
}

pub(crate) fn describe(nodes: &Nodes, id: Id) -> String {
    let expansion = expand(nodes, Numbering::Serial, id, Style::Full, DESCRIPTION_BYTES);
    format!(
        "{}{}",
        String::from_utf8_lossy(&expansion.text),
        if expansion.complete { "" } else { "…" }
    )
}

/// Whether two values differ at most by white space outside strings.
pub(crate) fn same_but_for_spacing(nodes: &Nodes, left: Id, right: Id) -> bool {
    unspaced(nodes, left).is_some_and(|left| Some(left) == unspaced(nodes, right))
}

/// As [`same_but_for_spacing`], and a float may be written in any way that gives its value. One
/// body may also end a parameter with a number that the other leaves to its default, or give the
/// dimensions of a map other names, and `!d<x >` may be `!d.x`.
pub(crate) fn might_be_same(nodes: &Nodes, left: Id, right: Id) -> bool {
    let words = |id| {
        let spelled = expand(nodes, Numbering::Serial, id, Style::Full, COMPARED_BYTES);
        let by_value = |word: &[u8]| match String::from_utf8_lossy(word) {
            word if word.contains('.') => {
                word.parse::<f64>().map_or(word.to_string(), |value| value.to_string())
            }
            word => word.into_owned(),
        };
        let words = spelled.complete.then(|| tokens(&spelled.text).map(by_value))?;
        Some(with_numbered_dimensions(with_dots(words)))
    };
    let Some(mut sides) = words(left).zip(words(right)).map(<[_; 2]>::from) else { return false };
    sides.order_by_key(Vec::len);
    let (mut shorter, mut longer, mut is_in_body) =
        (sides[0].iter().peekable(), sides[1].iter().peekable(), false);
    while let Some(word) = longer.next() {
        is_in_body |= word == "!" || word == "#";
        let is_default = |next: &&String| {
            is_in_body && [":", ","].contains(&&**word) && next.parse::<f64>().is_ok()
        };
        if shorter.next_if_eq(&word).is_none()
            && !(shorter.peek().is_some_and(|next| *next == ">")
                && longer.next_if(is_default).is_some())
        {
            return false;
        }
    }
    shorter.next().is_none()
}

/// Writes each `!dialect<name ...>` as `!dialect.name ...`.
fn with_dots(words: impl Iterator<Item = String>) -> Vec<String> {
    // For each `<` that is open, whether it was dropped.
    let (mut kept, mut open) = (Vec::<String>::new(), Vec::new());
    for word in words {
        match (&*word, &mut kept[..]) {
            ("<", _) => open.push(false),
            (">", [.., before]) if before != "-" && open.pop() == Some(true) => continue,
            (name, [.., sigil, dialect, bracket])
                if ["!", "#"].contains(&&**sigil)
                    && !dialect.contains('.')
                    && bracket == "<"
                    && scan::is_word(name.as_bytes()) =>
            {
                *dialect = format!("{dialect}.{name}");
                kept.pop();
                open.last_mut().into_iter().for_each(|is_dropped| *is_dropped = true);
                continue;
            }
            _ => {}
        }
        kept.push(word);
    }
    kept
}

/// In a dialect's body, replaces each name that a `map = (i, j)` or an `affine_map<(i, j)` declares.
fn with_numbered_dimensions(mut words: Vec<String>) -> Vec<String> {
    let mut names = HashMap::new();
    for at in words.iter().position(|word| word == "#" || word == "!").unwrap_or(0)..words.len() {
        if words[at].ends_with("map") && words.get(at + 2).is_some_and(|word| word == "(") {
            let list = words[at + 3..]
                .iter()
                .take_while(|word| *word == "," || scan::is_word(word.as_bytes()));
            names = list.step_by(2).cloned().zip(0..).collect();
        } else if let Some(index) = names.get(&words[at]) {
            words[at] = format!("d{index}");
        }
    }
    words
}

/// Whether two values, each of its own module, are spelled with the same tokens. Where a body's
/// syntax says what is nested in it, MLIR prints that bare, as `<...>`, unless it has an alias.
pub(crate) fn same_tokens(sides: [(&Nodes, Numbering<'_>, Id); 2]) -> bool {
    let spelled = sides
        .map(|(nodes, numbering, id)| expand(nodes, numbering, id, Style::Data, COMPARED_BYTES));
    if !spelled.iter().all(|it| it.complete) {
        return false;
    }
    let [left, right] = spelled.each_ref().map(|it| Vec::from_iter(tokens(&it.text)));
    let mut rest = [&left[..], &right[..]];
    loop {
        rest = match rest {
            [[left, after_left @ ..], [right, after_right @ ..]] if left == right => {
                [after_left, after_right]
            }
            [bare @ [b"<", ..], [b"#", _, full @ ..]]
            | [[b"#", _, full @ ..], bare @ [b"<", ..]] => [bare, full],
            [[], []] => return true,
            _ => return false,
        };
    }
}

/// Strings, runs of the bytes that words and numbers have, and other bytes one by one.
fn tokens(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        text = &text[scan::run_end(text, 0, scan::is_blank)..];
        let length = match text.first()? {
            b'"' => scan::string_end(text, 0).unwrap_or(text.len()),
            _ if text.starts_with(b"->") => 2,
            b'0'..=b'9' => scan::word_end(text, scan::number_end(text, 0)),
            _ => text.iter().take_while(|&&byte| scan::is_word_byte(byte)).count().max(1),
        };
        text.split_off(..length)
    })
}

fn unspaced(nodes: &Nodes, id: Id) -> Option<Vec<u8>> {
    let spelled = expand(nodes, Numbering::Serial, id, Style::Full, COMPARED_BYTES);
    spelled.complete.then(|| without_spacing(&spelled.text))
}

/// The text without the white space that is outside its strings.
pub(crate) fn without_spacing(text: &[u8]) -> Vec<u8> {
    let (mut kept, mut at) = (Vec::new(), 0);
    while let Some(&byte) = text.get(at) {
        let end =
            if byte == b'"' { scan::string_end(text, at).unwrap_or(text.len()) } else { at + 1 };
        if !scan::is_blank(byte) {
            kept.extend_from_slice(&text[at..end]);
        }
        at = end;
    }
    kept
}
