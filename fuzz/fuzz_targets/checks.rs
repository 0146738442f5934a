//! Any output: the checks written for it match it, and repairing them changes only comments.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The last two bytes choose a place, where the second output has one more word.
    let Some((output, &choice)) = input.split_last_chunk() else { return };
    let (start, end) =
        output.split_at(usize::from(u16::from_le_bytes(choice)) % (output.len() + 1));
    mlir_text::checks_match_their_output(output, &[start, b" fresh", end].concat());
});
