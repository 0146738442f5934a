//! What must hold for any reduction.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::num::NonZeroUsize;
use std::sync::Mutex;

use mlir_text::reduce::Reducer;

/// The test wants one word of the source, which `seed` picks, and turns down texts at whim.
pub fn result_is_interesting_and_no_larger(source: &[u8], seed: u16) {
    let words: Vec<_> =
        source.split(u8::is_ascii_whitespace).filter(|word| word.contains(&b'.')).collect();
    let word = words.get(usize::from(seed) % words.len().max(1)).copied().unwrap_or(b" ");
    let is_interesting = |text: &[u8]| {
        let whim = BuildHasherDefault::<DefaultHasher>::default().hash_one((text, seed));
        text == source || text.windows(word.len()).any(|window| window == word) && whim % 4 != 0
    };
    let reduce = |jobs| {
        let seen = Mutex::new(HashSet::new());
        Reducer::new().jobs(NonZeroUsize::new(jobs).unwrap()).reduce(source, |text| {
            assert!(seen.lock().unwrap().insert(text.to_vec()), "a text was tested twice");
            is_interesting(text)
        })
    };
    let Ok(reduced) = reduce(1) else {
        return assert!(mlir_text::split(source).is_err(), "text was refused");
    };
    assert!(is_interesting(reduced.as_bytes()));
    assert!(reduced.as_bytes().len() <= source.len());
    if mlir_text::split(source).is_ok_and(|chunks| chunks.len() == 1)
        && mlir_text::parse(source).is_ok()
    {
        mlir_text::parse(&reduced).unwrap();
    }
    if seed.is_multiple_of(4) {
        assert_eq!(reduce(3).unwrap(), reduced);
    }
}
