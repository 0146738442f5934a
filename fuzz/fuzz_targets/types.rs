//! Any bytes as types, one a line, so that LLVM structs meet their own names and aliases.
#![no_main]

libfuzzer_sys::fuzz_target!(|types: &[u8]| {
    let mut text = Vec::new();
    for (index, ty) in
        types.split(|&byte| byte == b'\n').filter(|line| !line.is_empty()).enumerate()
    {
        text.extend(format!("!t{index} = ").bytes().chain(ty.iter().copied()));
        text.extend(format!("\n\"t.op\"() : () -> (!t{index})\n").bytes());
    }
    mlir_text_fuzz::properties::text_round_trips(&text);
});
