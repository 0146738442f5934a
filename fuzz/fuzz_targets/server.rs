//! Any text, edited: the server answers as it does for a file that was opened with the result.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    mlir_text::edits_lead_to_the_same_answers(input);
});
