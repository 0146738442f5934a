//! Reading the elements that hold others: optional groups, clauses, alternatives and repetitions.

use smallvec::SmallVec;

use super::Reading;
use crate::dialect::Parameter;
use crate::dialect::format::{Choice, Element, Item, OptionalGroup, Repetition};
use crate::dialect::opening::Opening;
use crate::dialect::value::ValueTokens;
use crate::syntax::{Error, ErrorKind, Order};

impl Reading<'_, '_> {
    #[inline]
    fn opens(&self, openings: &[Opening]) -> bool {
        openings.iter().any(|opening| self.reader.is_next(opening.start()))
    }

    #[inline]
    pub(super) fn optional_group(&mut self, group: &OptionalGroup) -> Result<(), Error> {
        if !group.openings.is_empty() {
            return self.elements(if self.opens(&group.openings) {
                &group.present
            } else {
                &group.absent
            });
        }
        // A form in Rust reads nothing where its syntax is absent, so it is simply tried.
        let is_form =
            |element: &Element| matches!(element.item, Item::Native(..) | Item::Sequence(_));
        let (tried, rest) =
            group.present.split_at(group.present.iter().position(is_form).map_or(0, |at| at + 1));
        let start = self.mark();
        self.elements(tried)?;
        self.elements(if self.mark() == start { &group.absent } else { rest })
    }

    pub(super) fn clauses(&mut self, clauses: &[OptionalGroup]) -> Result<(), Error> {
        let mut waiting: SmallVec<[&OptionalGroup; 8]> = clauses.iter().collect();
        while let Some(index) = waiting.iter().position(|clause| self.opens(&clause.openings)) {
            self.elements(&waiting.remove(index).present)?;
        }
        Ok(())
    }

    pub(super) fn choice(&mut self, choice: &Choice) -> Result<(), Error> {
        let (mut candidates, mut strength) = (SmallVec::<[usize; 4]>::new(), 0);
        for (opening, branch) in &choice.openings {
            if opening.strength() < strength {
                break;
            }
            if !candidates.contains(branch) && self.reader.is_next(opening.start()) {
                candidates.push(*branch);
                strength = opening.strength();
            }
        }
        let release = self.module_mut().release();
        match candidates[..] {
            [] => {
                match choice.fallback(release) {
                    Some(branch) => self.elements(&choice.branches[branch].elements),
                    None => Err(self
                        .expected(&Opening::describe(choice.openings.iter().map(|pair| &pair.0)))),
                }
            }
            [only] => self.elements(&choice.branches[only].elements),
            _ => {
                candidates
                    .order_by_key(|&branch| !choice.branches[branch].releases.contains(&release));
                self.first_that_fits(
                    candidates.iter().map(|&branch| &choice.branches[branch].elements[..]),
                )
            }
        }
    }

    /// Tries each in turn. If none fits, the error is that of the one that came furthest.
    fn first_that_fits<'e>(
        &mut self,
        branches: impl Iterator<Item = &'e [Element]>,
    ) -> Result<(), Error> {
        let (start, names, types) = (self.mark(), self.names.lengths(), self.types.lengths());
        let columns: Vec<usize> = self.columns.iter().map(Vec::len).collect();
        let lengths = [self.nested_lengths.len(), self.locations.len(), self.attributes.len()];
        let (properties, dictionary) = (self.properties.clone(), self.dictionary);
        let lists =
            (self.operand_names.clone(), self.operand_types.clone(), self.result_types.clone());
        let (fixed, mut furthest) = (self.regions.len() + self.successors.len(), None);
        for elements in branches {
            let Err(error) = self.elements(elements) else { return Ok(()) };
            // Regions and successors leave their mark on the scopes, so there is no way back.
            if self.failed_in_region()
                || self.regions.len() + self.successors.len() > fixed
                || error.kind() == ErrorKind::Limit
            {
                return Err(error);
            }
            if furthest.as_ref().is_none_or(|&(reached, _)| self.mark().offset() > reached) {
                furthest = Some((self.mark().offset(), error));
            }
            self.rewind(start);
            self.names.go_back(&names);
            self.types.go_back(&types);
            self.columns
                .iter_mut()
                .zip(&columns)
                .for_each(|(items, &length)| items.truncate(length));
            self.nested_lengths.truncate(lengths[0]);
            self.locations.truncate(lengths[1]);
            self.attributes.truncate(lengths[2]);
            (self.properties, self.dictionary) = (properties.clone(), dictionary);
            (self.operand_names, self.operand_types, self.result_types) = lists.clone();
        }
        furthest.map_or(Ok(()), |(_, error)| Err(error))
    }

    pub(super) fn repetition(&mut self, repetition: &Repetition) -> Result<(), Error> {
        let mut rounds = 0;
        while self.opens(&repetition.openings[usize::from(rounds > 0)]) {
            let start = self.mark();
            repetition
                .separator
                .as_deref()
                .filter(|_| rounds > 0)
                .map(|token| self.expect(token))
                .transpose()?;
            self.elements(&repetition.body)?;
            if self.mark() == start {
                return Err(self.expected("an item of the list"));
            }
            rounds += 1;
        }
        repetition.count.map_or(Ok(()), |part| self.give(part, Parameter::Integer(rounds)))
    }
}
