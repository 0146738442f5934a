//! Writing the elements that hold others: optional groups, alternatives and repetitions.

use super::Writing;
use crate::custom::Start;
use crate::custom::implied::{NO_ENTRIES, SoFar};
use crate::dialect::Upcoming;
use crate::dialect::definition::Arity;
use crate::dialect::format::{
    Amount, Choice, ColumnHolder, Item, OpPart, OptionalGroup, Repetition,
};
use crate::dialect::opening::Opening;

impl<'w> Writing<'w, '_> {
    /// Runs `write`, and takes back all that it did if it fails.
    #[inline]
    fn attempt(&mut self, write: impl FnOnce(&mut Self) -> Option<()>) -> bool {
        let (checkpoint, done, gaps) = (self.checkpoint(), self.done.copy(), self.gaps.len());
        let is_written = write(self).is_some();
        if !is_written {
            self.go_back(checkpoint);
            self.done = done;
            self.gaps.truncate(gaps);
        }
        is_written
    }

    #[inline]
    fn leave_out_all(&mut self, openings: &'w [Opening]) {
        openings.iter().for_each(|opening| self.leave_out(opening.start()));
    }

    #[inline]
    pub(super) fn optional_group(&mut self, group: &'w OptionalGroup) -> Option<()> {
        if group.anchors.iter().any(|&part| self.has(part, group.amount)) != group.is_inverted {
            let place = self.place();
            self.elements(&group.present)?;
            // A list or a location that starts the group may have come to nothing.
            let is_sure =
                group.openings.is_empty() || matches!(group.present[0].item, Item::Literal(_));
            return (is_sure
                || group.openings.iter().any(|it| self.comes_at(place, it.start()) == Some(true)))
            .then_some(());
        }
        self.leave_out_all(&group.openings);
        self.elements(&group.absent)
    }

    /// Whether anything is left of a part that the reader would not give it unasked.
    #[inline]
    fn has(&mut self, part: OpPart, amount: Amount) -> bool {
        let (module, definition) = (self.module(), self.definition);
        match part {
            OpPart::Values(slot) | OpPart::Types(slot)
                if matches!(definition.arity(slot), Arity::Nested(_)) =>
            {
                match (part, amount) {
                    (OpPart::Values(_), Amount::One) => {
                        self.next_length(slot).is_some_and(|length| length > 0)
                    }
                    (_, Amount::One) => self.done.slots[slot].names > self.done.slots[slot].types,
                    (OpPart::Values(_), _) => self.next_length(slot).is_some(),
                    _ => self.nested_operands(slot).is_none_or(|lists| !lists.is_empty()),
                }
            }
            OpPart::Values(slot) if !definition.is_result(slot) => {
                self.size_of(slot) > self.done.slots[slot].names as usize
            }
            OpPart::Values(slot) | OpPart::Types(slot) => {
                self.size_of(slot) > self.type_count(slot)
            }
            OpPart::Property(index) => self.is_set(index),
            OpPart::Entries => self.has_entries(),
            OpPart::Column(column) => {
                self.items_left(column).is_none_or(|left| {
                    match &definition.format.columns[column].holder {
                        ColumnHolder::Value(value) => {
                            value.is_set(definition.format.columns[column].field, left)
                        }
                        _ => left.first().is_some_and(|item| *item != NO_ENTRIES),
                    }
                })
            }
            OpPart::Regions(group) => {
                let is_one = definition.regions[group].arity == Arity::One;
                let written = self.done.slots[definition.argument_slot(group)].lists as usize;
                let mut left = self.peek_regions(group).unwrap_or_default().iter().skip(written);
                left.any(|region| !is_one || !region.blocks(module).is_empty())
            }
            OpPart::Successors(group) => {
                self.peek_successors(group).is_some_and(|it| it.len() > self.done.successors[group])
            }
        }
    }

    pub(super) fn check_absent(&mut self, part: OpPart, amount: Amount) -> Option<()> {
        (!self.has(part, amount)).then_some(())?;
        match (part, amount) {
            (OpPart::Values(slot), Amount::One)
                if matches!(self.definition.arity(slot), Arity::Nested(_)) =>
            {
                self.next_list(slot).map(drop)
            }
            (OpPart::Column(column), _)
                if matches!(
                    self.definition.format.columns[column].holder,
                    ColumnHolder::Dictionaries
                ) =>
            {
                self.next_item(column).map(drop)
            }
            _ => Some(()),
        }
    }

    /// Writes the first branch that can be written, and that a reader would take for itself.
    pub(super) fn choice(&mut self, choice: &'w Choice) -> Option<()> {
        let (last, release) = (choice.branches.len() - 1, self.module().release());
        let mut others =
            (0..last).filter(|&index| choice.branches[index].releases.contains(&release));
        if others.any(|index| self.attempt(|writing| writing.branch(choice, index))) {
            Some(())
        } else {
            self.branch(choice, last)
        }
    }

    fn branch(&mut self, choice: &'w Choice, index: usize) -> Option<()> {
        let (branch, place) = (&choice.branches[index], self.place());
        self.done.unspelled |= branch.unspelled;
        self.elements(&branch.elements)?;
        let own = || choice.openings.iter().filter(|pair| pair.1 == index).map(|pair| &pair.0);
        let taken = own().find(|opening| self.comes_at(place, opening.start()) == Some(true));
        (taken.is_some() || choice.fallback(self.module().release()) == Some(index))
            .then_some(())?;
        for (rival, other) in &choice.openings {
            // One that starts alike is tried first, and then found not to fit.
            let is_ahead = taken
                .is_none_or(|taken| rival.strength() >= taken.strength() && !rival.is_like(taken));
            if is_ahead && (*other != index || taken.is_none()) {
                match self.comes_at(place, rival.start()) {
                    Some(true) => return None,
                    Some(false) => {}
                    None => self.gaps.push((place, rival.start())),
                }
            }
        }
        branch.rival_tokens.iter().for_each(|token| self.leave_out(Start::Token(token)));
        Some(())
    }

    /// Writes as many rounds as can be written, or as the op counts.
    pub(super) fn repetition(&mut self, repetition: &'w Repetition) -> Option<()> {
        let wanted =
            repetition.count.map_or(Some(None), |part| self.take_integer(part).map(Some))?;
        let mut rounds = 0;
        while wanted != Some(rounds)
            && self.attempt(|writing| writing.round(repetition, rounds == 0))
        {
            rounds += 1;
        }
        self.leave_out_all(&repetition.openings[usize::from(rounds > 0)]);
        wanted.is_none_or(|wanted| wanted == rounds).then_some(())
    }

    fn round(&mut self, repetition: &'w Repetition, is_first: bool) -> Option<()> {
        match repetition.separator.as_deref() {
            Some(",") if !is_first => _ = self.text(", "),
            Some(token) if !is_first => _ = self.space().text(token).text(" "),
            _ if is_first && repetition.space_before_first => _ = self.space(),
            _ => {}
        }
        let (place, steps) = (self.place(), self.done.steps);
        self.elements(&repetition.body)?;
        (self.done.steps > steps && !matches!(self.upcoming(place), Upcoming::Nothing))
            .then_some(())
    }
}
