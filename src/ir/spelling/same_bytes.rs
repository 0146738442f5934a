//! Whether two bodies spell the same bytes, however each is divided into text and nested values.
//!
//! Shared parts can make a spelling exponentially long, so it is never written out. Both sides are
//! opened a level at a time, and a pair of values that has matched once is passed over after that.

use hashbrown::HashSet;

use super::{Numbering, Sink, Style, spell};
use crate::ir::store::{Id, Nodes};
use crate::syntax::limits;

type SpellingPair = [(Id, Style); 2];

/// The pairs of values, one from each side, that are known to spell the same.
pub(crate) type SamePairs = HashSet<SpellingPair>;

enum SpelledItem {
    /// Text, and how much of it has been compared.
    Text(Vec<u8>, usize),
    Value(Id, Style),
    /// The end of a value that started together with one on the other side.
    End(SpellingPair),
}

struct SpelledSide<'a> {
    nodes: &'a Nodes,
    numbering: Numbering<'a>,
    /// What is still to compare, the next item last.
    items: Vec<SpelledItem>,
}

/// If the work would pass the limit on output, the two count as different.
pub(crate) fn same_bytes(sides: [(&Nodes, Numbering<'_>, Id); 2], same: &mut SamePairs) -> bool {
    let is_one_module = std::ptr::eq(sides[0].0, sides[1].0);
    let mut work_left = limits::output_bytes(sides[0].0.footprint() + sides[1].0.footprint());
    let [mut left, mut right] = sides.map(|(nodes, numbering, id)| SpelledSide {
        nodes,
        numbering,
        items: vec![SpelledItem::Value(id, Style::Data)],
    });
    while work_left > 0 {
        work_left -= 1;
        match (left.items.last_mut(), right.items.last_mut()) {
            (None, None) => return true,
            (Some(&mut SpelledItem::End(pair)), Some(&mut SpelledItem::End(other)))
                if pair == other =>
            {
                same.insert(pair);
                _ = (left.items.pop(), right.items.pop());
            }
            (Some(SpelledItem::End(_)), _) => _ = left.items.pop(),
            (_, Some(SpelledItem::End(_))) => _ = right.items.pop(),
            (
                Some(&mut SpelledItem::Value(a, a_style)),
                Some(&mut SpelledItem::Value(b, b_style)),
            ) => {
                let pair = [(a, a_style), (b, b_style)];
                if is_one_module && pair[0] == pair[1] || same.contains(&pair) {
                    _ = (left.items.pop(), right.items.pop());
                } else {
                    left.open(Some(pair));
                    right.open(Some(pair));
                }
            }
            (Some(SpelledItem::Value(..)), _) => left.open(None),
            (_, Some(SpelledItem::Value(..))) => right.open(None),
            (Some(SpelledItem::Text(a, a_done)), Some(SpelledItem::Text(b, b_done))) => {
                let length = (a.len() - *a_done).min(b.len() - *b_done);
                if a[*a_done..][..length] != b[*b_done..][..length] {
                    return false;
                }
                (*a_done, *b_done) = (*a_done + length, *b_done + length);
                work_left = work_left.saturating_sub(length as u64);
                for side in [&mut left, &mut right] {
                    side.items.pop_if(
                        |it| matches!(it, SpelledItem::Text(text, done) if text.len() == *done),
                    );
                }
            }
            _ => return false,
        }
    }
    false
}

impl SpelledSide<'_> {
    /// Puts the parts of the next value in its place.
    fn open(&mut self, pair: Option<SpellingPair>) {
        let Some(SpelledItem::Value(id, style)) = self.items.pop() else { return };
        let mut level = SpelledSide { items: Vec::new(), ..*self };
        spell(self.nodes, id, style, &mut level);
        self.items.extend(pair.map(SpelledItem::End));
        self.items.extend(level.items.into_iter().rev());
    }
}

impl Sink for SpelledSide<'_> {
    fn text(&mut self, text: &[u8]) {
        match self.items.last_mut() {
            Some(SpelledItem::Text(before, _)) => before.extend_from_slice(text),
            _ if text.is_empty() => {}
            _ => self.items.push(SpelledItem::Text(text.to_vec(), 0)),
        }
    }

    fn nested(&mut self, id: Id, style: Style) {
        self.items.push(SpelledItem::Value(id, style));
    }

    fn distinct_number(&mut self, id: Id) {
        self.number(self.numbering.of(self.nodes, id));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::{Body, Module};

    /// `#t.w<...>` around `text`, doubled `levels` times, with `end` after it all.
    fn doubled(module: &mut Module, text: &str, levels: usize, end: &str) -> Id {
        let mut value = module.string_attribute(text);
        for level in 0..=levels {
            let mut body = Body::new();
            body.text("w<").attribute(value).text(",").attribute(value);
            body.text(if level == levels { end } else { "" }).text(">");
            value = module.dialect_attribute("t", &body, None).unwrap();
        }
        value.0
    }

    /// Callers ask only when fingerprints agree, so no test from outside sees a difference here.
    #[test]
    fn finds_a_difference_however_far_in_it_is() {
        for (levels, end, expected) in
            [(0, "a", true), (0, "b", false), (90, "a", true), (90, "b", false)]
        {
            let (mut left, mut right, text) = (Module::new(), Module::new(), "x".repeat(70 << 10));
            let ids =
                [doubled(&mut left, &text, levels, "a"), doubled(&mut right, &text, levels, end)];
            let sides = [
                (left.nodes(), Numbering::Serial, ids[0]),
                (right.nodes(), Numbering::Serial, ids[1]),
            ];
            assert_eq!(same_bytes(sides, &mut SamePairs::new()), expected, "{levels} {end}");
        }
    }
}
