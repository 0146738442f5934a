//! `mlir-text extract`

use std::ffi::OsString;
use std::path::Path;

use clap::Args;

use super::Status;
use crate::Error;
use crate::config::Configs;
use crate::extract::Extractor;
use crate::host::DialectFiles;

pub(super) const EXAMPLES: &str = "\
Examples:
  mlir-text extract @main model.mlir                A function, with all that it needs
  mlir-text extract @kernels::@add @f model.mlir    Several symbols, one of them nested
  mlir-text log --show 7 log | mlir-text extract @f One function of a dump

Exit status: 0 if all is well, 2 for an unknown name, bad input or usage.";

#[derive(Args)]
#[command(override_usage = "mlir-text extract [OPTIONS] <@NAME>... [FILE]")]
pub(super) struct Arguments {
    /// The symbols, and then the file; `-` or no file reads standard input
    #[arg(value_name = "@NAME|FILE", required = true)]
    words: Vec<OsString>,

    /// Leave out the other symbols that these use; the result may not be valid
    #[arg(long)]
    shallow: bool,
}

pub(super) fn run(arguments: &Arguments, dialects: &DialectFiles) -> Result<Status, Error> {
    let (names, files) = super::symbols_and_files(&arguments.words);
    if names.is_empty() || files.len() > 1 {
        return Err(Error::new("`extract` takes symbols and one file")
            .with_help("a symbol starts with `@`, as in `mlir-text extract @main model.mlir`"));
    }
    let input = crate::host::one_file(files.first().unwrap_or(&Path::new("-")))?;
    let extractor = Extractor::new()
        .shallow(arguments.shallow)
        .dialects(Configs::dialects_of(&input, dialects)?);
    let text = input.read_lines().and_then(|text| extractor.extract(text, names));
    super::print(text.map_err(|error| error.with_file_name(input.name()))?.as_bytes());
    Ok(Status::Fine)
}
