//! Modules generated as IR: each verifies, and round-trips in every alias mode.
#![no_main]

libfuzzer_sys::fuzz_target!(|recipe: mlir_text_fuzz::recipe::Recipe| {
    mlir_text_fuzz::properties::module_round_trips(&recipe.build());
});
