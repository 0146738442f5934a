//! Any bytes, and any test: the result passes it, is no larger, and still parses if the input did.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The last two bytes choose the test.
    let Some((text, &seed)) = input.split_last_chunk() else { return };
    let seed = u16::from_le_bytes(seed);
    mlir_text_fuzz::reduce_properties::result_is_interesting_and_no_larger(text, seed);
});
