//! Showing a changed alias once, and not at each of its uses.

use hashbrown::{HashMap, HashSet};

use super::Differ;
use super::compare::Row;
use super::digest::{AliasValue, Digest, DigestedAlias};
use crate::syntax::{Error, Order};

fn values<'d>(digest: &'d Digest<'_>) -> HashSet<&'d AliasValue> {
    digest.aliases.iter().map(|alias| &alias.value).collect()
}

/// A digest of the new text in which each changed alias counts as its old value, and the indices
/// of those aliases on both sides.
pub(super) struct Changed<'a> {
    pub(super) digest: Digest<'a>,
    pub(super) pairs: Vec<[usize; 2]>,
}

/// An alias has changed if both texts use its name, and neither has the other's value for it.
pub(super) fn changed<'a>(
    options: &Differ,
    old: &Digest<'_>,
    new: &'a Digest<'_>,
) -> Result<Option<Changed<'a>>, Error> {
    let (old_values, new_values) = (values(old), values(new));
    let (old_used, new_used) = (old.aliases_used(|_| true), new.aliases_used(|_| true));
    let gone = old
        .aliases
        .iter()
        .enumerate()
        .filter(|it| old_used[it.0] && !new_values.contains(&it.1.value));
    let gone: HashMap<_, _> =
        gone.map(|(index, it)| ((it.chunk, &old.text[it.name.clone()]), index)).collect();
    let predecessor = |index: usize, alias: &DigestedAlias| {
        let is_novel = new_used[index] && !old_values.contains(&alias.value);
        gone.get(&(alias.chunk, &new.text[alias.name.clone()])).copied().filter(|_| is_novel)
    };
    if new.aliases.iter().enumerate().all(|(index, alias)| predecessor(index, alias).is_none()) {
        return Ok(None);
    }
    let mut pairs = Vec::new();
    let digest = options.digest_with(&new.text, &mut |index, alias| {
        let before = predecessor(index, alias)?;
        pairs.push([before, index]);
        Some(old.aliases[before].value.clone())
    })?;
    // The text may have been read twice.
    pairs.order_by_key(|pair| pair[1]);
    pairs.dedup();
    Ok(Some(Changed { digest, pairs }))
}

/// For each side, the definitions that the listed pieces need and that the other side lacks.
pub(super) fn lacking(digests: [&Digest<'_>; 2], rows: &[Row<'_>]) -> [Vec<usize>; 2] {
    [0, 1].map(|side| {
        let listed = rows.iter().filter(|row| row.pieces[1 - side].is_none());
        let listed: HashSet<usize> = listed.filter_map(|row| row.pieces[side]).collect();
        let (is_used, others) =
            (digests[side].aliases_used(|it| listed.contains(&it)), values(digests[1 - side]));
        let aliases = digests[side].aliases.iter().enumerate();
        aliases.filter(|it| is_used[it.0] && !others.contains(&it.1.value)).map(|it| it.0).collect()
    })
}
