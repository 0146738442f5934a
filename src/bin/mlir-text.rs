//! The `mlir-text` command. Its code is in `src/cli`.

fn main() -> std::process::ExitCode {
    mlir_text::cli::mlir_text()
}
