//! Sorting with one compiled sort. The standard one is compiled anew for each call, which takes
//! a large share of the time of a build.

use std::cmp::Ordering;

/// Stable sorts, for all but the few places where a long list is sorted on a hot path.
pub(crate) trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|left, right| key(left).cmp(&key(right)));
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        for (left, right) in swaps(self.len(), &mut |a, b| compare(&self[a], &self[b])) {
            self.swap(left, right);
        }
    }
}

/// The exchanges that sort so many items, which `compare` knows by their indices.
#[inline(never)]
fn swaps(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    if (1..length).all(|index| compare(index - 1, index).is_le()) {
        return Vec::new();
    }
    // For each place, where the item that belongs there is now.
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&left, &right| compare(left, right));
    let mut swaps = Vec::new();
    for start in 0..length {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            swaps.push((place, source));
            place = source;
        }
        sources[place] = place;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn agrees_with_the_standard_stable_sort(mut items: Vec<(u8, u8)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0 % 8);
            items.order_by_key(|item| item.0 % 8);
            proptest::prop_assert_eq!(items, expected);
        }
    }
}
