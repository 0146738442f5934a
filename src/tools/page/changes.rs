//! The hunks of a diff as a listing, in which the names of both sides lead to their definitions.

use std::cell::RefCell;

use hashbrown::HashSet;

use super::annotated::{Annotated, line_of};
use super::listing::{Identity, ListedLine, Listing, Strings};
use crate::diff::names::unmarked;
use crate::diff::words::{Marked, MarkedLine, marked_lines};
use crate::diff::{Change, Hunk};
use crate::outline::Section;
use crate::outline::names::{Mention, NameKind};
use crate::syntax::Chunk;

const OLD: usize = 0;
const NEW: usize = 1;

/// Tells what a name in a line of a hunk stands for.
struct Resolver<'a> {
    sources: &'a [Annotated<'a>; 2],
    removed_lines: HashSet<u32>,
    /// The old definitions that are shown marked as old, so that their plain name is another's.
    marked: RefCell<HashSet<usize>>,
    /// The latest line of each side.
    numbers: [u32; 2],
}

pub(super) fn add(
    listing: &mut Listing,
    strings: &mut Strings,
    sources: &[Annotated<'_>; 2],
    hunks: &[Hunk],
) {
    // The offsets that identify names are those of these two texts.
    listing.known.clear();
    let numbers = hunks.iter().flat_map(Hunk::line_numbers);
    let removed_lines = numbers.filter_map(|[old, new]| old.filter(|_| new.is_none())).collect();
    let mut resolver =
        Resolver { sources, removed_lines, marked: RefCell::default(), numbers: [0; 2] };
    for hunk in hunks {
        listing.sign('@', [None; 2]);
        let symbol = hunk.symbol().unwrap_or_default();
        listing.add(
            strings,
            &ListedLine { text: symbol.as_bytes(), ..ListedLine::default() },
            |_| None,
        );
        resolver.numbers = [hunk.old_line(), hunk.new_line()];
        for (MarkedLine { change, has_counterpart, parts }, numbers) in
            marked_lines(hunk).iter().zip(hunk.line_numbers())
        {
            resolver.numbers =
                [OLD, NEW].map(|side| numbers[side].unwrap_or(resolver.numbers[side]));
            let side = if *change == Change::Removed { OLD } else { NEW };
            let text: Vec<u8> = parts.iter().flat_map(|(_, part)| part).copied().collect();
            let paired = if side == OLD { '<' } else { '>' };
            listing.sign(if *has_counterpart { paired } else { change.sign() }, numbers);
            listing.add(strings, &resolver.line(&text, parts, side), |name| match name.identity {
                Identity::Defined(side, _) | Identity::OuterAlias(side, _) => {
                    sources[side].meaning(&name.identity)
                }
                Identity::Undefined(_) => None,
            });
        }
    }
}

impl Resolver<'_> {
    /// A removed line is not as its text has it, so each line is read alone.
    fn line<'t>(&self, text: &'t [u8], parts: &Marked, side: usize) -> ListedLine<'t> {
        let identify =
            |mention: &Mention| self.identify(mention.spelling(text), mention.kind, side);
        let mut line = match Chunk::whole(text) {
            Ok(chunk) if chunk.text().len() == text.len() => {
                line_of(&Section::read(text, chunk), text, 0, identify)
            }
            _ => ListedLine { text, ..ListedLine::default() },
        };
        line.full_name = self.sources[side].full_name(self.numbers[side]);
        let mut end = 0;
        for (is_marked, part) in parts {
            end += part.len();
            line.marked.extend(is_marked.then_some(end - part.len()..end));
        }
        // Of several mentions on the line of the definition, the first is that.
        let mut defined = HashSet::new();
        line.names.iter_mut().for_each(|it| {
            it.is_definition = it.is_definition && defined.insert(it.identity.clone())
        });
        line
    }

    /// A removed line names what was removed with it by its old name, and all else by its new one.
    fn identify(&self, name: &[u8], kind: NameKind, side: usize) -> Option<(Identity, bool)> {
        let find = |side: usize, name: &[u8]| {
            let offset = self.sources[side].definition(name, self.numbers[side])?;
            Some((side, offset, self.sources[side].line_number(offset)))
        };
        let is_removed = |&(_, _, line): &(usize, usize, u32)| self.removed_lines.contains(&line);
        let found = match unmarked(name) {
            _ if side == NEW => find(NEW, name),
            Some(unmarked) => {
                let marked = find(OLD, &unmarked).or_else(|| find(OLD, name));
                marked.inspect(|it| _ = self.marked.borrow_mut().insert(it.1))
            }
            None => {
                let is_above = |&(_, _, line): &(usize, usize, u32)| {
                    kind != NameKind::Value || line <= self.numbers[OLD]
                };
                let old = find(OLD, name);
                let removed = old.filter(is_removed).filter(is_above);
                removed
                    .filter(|it| !self.marked.borrow().contains(&it.1))
                    .or_else(|| find(NEW, name))
                    .or(if kind == NameKind::Alias { old } else { removed })
            }
        };
        let Some((found_in, offset, line)) = found else {
            let outer = || (Identity::OuterAlias(side, name.to_vec()), false);
            return (kind == NameKind::Alias).then(outer);
        };
        Some((Identity::Defined(found_in, offset), found_in == side && line == self.numbers[side]))
    }
}
