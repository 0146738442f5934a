//! Any bytes: each rewrite is idempotent, and agrees with the printer on what the printer spelled.
#![no_main]

use mlir_text::{AliasMode, Printer, parse};
use mlir_text_fuzz::properties::{Rewrite, formatting_is_safe};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    // The length picks the rewrite, so that every input stays a plain MLIR file.
    let rewrite = Rewrite::numbered(text.len() as u8);
    formatting_is_safe(text, &rewrite.formatter());
    if let Ok(canonical) =
        parse(text).and_then(|module| Printer::new().aliases(AliasMode::Keep).print(&module))
    {
        rewrite.agrees_on_both_paths(&canonical);
    }
});
