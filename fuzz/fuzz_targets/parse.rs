//! Any bytes: no panic, and whatever parses round-trips in every alias mode.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    mlir_text_fuzz::properties::text_round_trips(text);
});
