//! `mlir-text graph`

use std::ffi::OsString;
use std::path::Path;

use clap::Args;

use super::Status;
use crate::Error;
use crate::config::Configs;
use crate::host::{DialectFiles, one_file};
use crate::tools::graph::Request;

pub(super) const EXAMPLES: &str = "\
Examples:
  mlir-text graph @main model.mlir | dot -Tsvg > main.svg
  mlir-text graph --around %42 --depth 2 @main model.mlir | dot -Tsvg > part.svg

Exit status: 0 if all is well, 2 for an unknown name, too large a graph, bad input or usage.";

#[derive(Args)]
#[command(override_usage = "mlir-text graph [OPTIONS] [@NAME] [FILE]")]
pub(super) struct Arguments {
    /// The symbol to draw, or else all; and the file, or else standard input
    #[arg(value_name = "@NAME|FILE")]
    words: Vec<OsString>,

    /// Draw only what this value is made from, and what is made from it
    #[arg(long, value_name = "%NAME")]
    around: Option<String>,

    /// How many steps to go from that value, each way
    #[arg(long, value_name = "N", default_value_t = 3, requires = "around")]
    depth: usize,

    /// Refuse a graph with more nodes, which Graphviz would take minutes to lay out
    #[arg(long, value_name = "N", default_value_t = 1000)]
    max_nodes: usize,
}

pub(super) fn run(arguments: &Arguments, dialects: &DialectFiles) -> Result<Status, Error> {
    let (names, files) = super::symbols_and_files(&arguments.words);
    if names.len() > 1 || files.len() > 1 {
        return Err(Error::new("`graph` takes at most one symbol and one file")
            .with_help("a symbol starts with `@`, as in `mlir-text graph @main model.mlir`"));
    }
    let input = one_file(files.first().unwrap_or(&Path::new("-")))?;
    let request = Request {
        symbol: names.first().map(|name| &**name),
        around: arguments.around.as_deref().map(|value| (value, arguments.depth)),
        most_nodes: arguments.max_nodes,
        dialects: Configs::dialects_of(&input, dialects)?,
    };
    let dot = input.read_lines().and_then(|text| request.draw(&text));
    super::print(dot.map_err(|error| error.with_file_name(input.name()))?.as_bytes());
    Ok(Status::Fine)
}
