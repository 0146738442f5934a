//! Blocks. A label is known throughout its region, and not in the regions inside that.

use hashbrown::HashMap;

use super::{Act, NameKind, Names, Resolving};
use crate::outline::{Form, Segment};

pub(super) struct Blocks<'a> {
    source: Resolving<'a>,
    /// The mentions in the regions that are open, outermost first.
    mentions: Vec<usize>,
    /// For each open region, where its part of `mentions` starts.
    regions: Vec<usize>,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(source: Resolving<'a>) -> Self {
        Self { source, mentions: Vec::new(), regions: Vec::new() }
    }

    /// Takes in a segment, whose mentions are those from `first` on.
    pub(super) fn advance(&mut self, names: &mut Names, segment: &Segment, first: usize) {
        if !segment.is_first {
            self.finish(names);
        }
        let is_block = |&index: &usize| names.mentions[index].kind == NameKind::Block;
        self.mentions.extend((first..names.mentions.len()).filter(is_block));
        if segment.is_first && self.source.outline.statements[segment.statement].form == Form::Label
        {
            names.define(first, Act::Defines);
        }
        if segment.opens.is_some() {
            self.regions.push(self.mentions.len());
        }
    }

    /// Ends the innermost region, and resolves its uses.
    pub(super) fn finish(&mut self, names: &mut Names) {
        let (text, start) = (self.source.tokens.text, self.regions.pop().unwrap_or(0));
        let mut labels = HashMap::new();
        for &index in self.mentions[start..].iter().filter(|&&it| names.mentions[it].defines()) {
            let first = *labels.entry(names.mentions[index].spelling(text)).or_insert(index);
            names.redefinitions.extend((first != index).then_some((index, first)));
        }
        for index in self.mentions.drain(start..) {
            let mention = names.mentions[index];
            if let (false, Some(&label)) = (mention.defines(), labels.get(mention.spelling(text))) {
                names.refer(index, label);
            }
        }
    }
}
