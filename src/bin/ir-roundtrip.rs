//! The `ir-roundtrip` command. Its code is in `src/cli`.

fn main() -> std::process::ExitCode {
    mlir_text::cli::ir_roundtrip()
}
