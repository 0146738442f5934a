//! Any bytes: a text equals its renamed self, and no edited copy whose IR differs.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The last three bytes say which byte of the copy is replaced, and by which other.
    let Some((text, &[low, high, distance])) = input.split_last_chunk() else { return };
    let mut edited = text.to_vec();
    if !text.is_empty() {
        let at = usize::from(u16::from_le_bytes([low, high])) % text.len();
        edited[at] = text[(at + usize::from(distance)) % text.len()];
    }
    mlir_text_fuzz::tool_properties::diff_tells_ir_apart(text, &edited);
});
