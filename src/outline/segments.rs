//! A chunk as a flat run of segments, so that a pass over nested regions needs no recursion.

use std::ops::Range;

use super::Outline;

/// A stretch of one statement that holds no other statement.
///
/// `scf.if %c {`, `} else {` and `}` are the three segments of an op with two regions. An op without
/// regions is one segment.
#[derive(Clone, Debug)]
pub(crate) struct Segment {
    pub(crate) statement: usize,
    pub(crate) tokens: Range<usize>,
    /// If not, it starts with the `}` of a region.
    pub(crate) is_first: bool,
    /// The region whose `{` ends it. The last segment of a statement has none.
    pub(crate) opens: Option<usize>,
}

impl Outline {
    /// Every segment, in the order of the text.
    pub(crate) fn segments(&self) -> impl Iterator<Item = Segment> {
        let (mut next_statement, mut next_region, mut open) = (0, 1, Vec::<usize>::new());
        std::iter::from_fn(move || {
            let ended = open.pop_if(|it| self.regions[*it].statements().end <= next_statement);
            let (statement, start) = match ended.map(|region| &self.regions[region]) {
                Some(region) => (region.owner()?, region.tokens().end),
                None => {
                    let start = self.statements.get(next_statement)?.tokens().start;
                    next_statement += 1;
                    (next_statement - 1, start)
                }
            };
            let region = self.regions.get(next_region).filter(|it| it.owner() == Some(statement));
            let end =
                region.map_or(self.statements[statement].tokens().end, |it| it.tokens().start);
            let opens = region.map(|_| next_region);
            open.extend(opens);
            next_region += usize::from(opens.is_some());
            Some(Segment { statement, tokens: start..end, is_first: ended.is_none(), opens })
        })
    }
}
