//! Any bytes: a log reads the same however it is cut or prefixed, and a dump has a diff exactly if it changed.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    mlir_text_fuzz::tool_properties::log_is_read_alike(text, 1 + text.len() % 61);
    mlir_text_fuzz::tool_properties::log_is_read_alike_with_a_prefix(text);
});
