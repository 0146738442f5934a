//! The steps from one list to another, such as the lines or the words of two texts.

use std::hash::Hash;
use std::time::Instant;

use hashbrown::HashMap;
use similar::DiffOp;
use similar::algorithms::{Capture, Compact, Replace, myers};

/// The steps that turn `old` into `new`. After the `deadline` they are right, but not the fewest.
pub(crate) fn steps<T: Eq + Hash>(old: &[T], new: &[T], deadline: Option<Instant>) -> Vec<DiffOp> {
    // Each item gets a number, so that the search is compiled only once.
    let mut numbers = HashMap::new();
    let mut number = |item| {
        let next = numbers.len();
        *numbers.entry(item).or_insert(next)
    };
    let all: Vec<usize> = old.iter().chain(new).map(&mut number).collect();
    between_numbers(all.split_at(old.len()), deadline)
}

/// The index in `old` and in `new` of each item that stays.
pub(crate) fn kept<T: Eq + Hash>(
    old: &[T],
    new: &[T],
) -> impl Iterator<Item = (usize, usize)> + use<T> {
    let equal = steps(old, new, None).into_iter().filter(|it| matches!(it, DiffOp::Equal { .. }));
    equal.flat_map(|step| step.old_range().zip(step.new_range()))
}

fn between_numbers((old, new): (&[usize], &[usize]), deadline: Option<Instant>) -> Vec<DiffOp> {
    let mut found = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff_deadline(&mut found, old, 0..old.len(), new, 0..new.len(), deadline);
    found.into_inner().into_inner().into_ops()
}
