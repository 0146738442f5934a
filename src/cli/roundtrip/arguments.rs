//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, Args};

use crate::host::tool::CommandLine;
use crate::roundtrip::gate::checks::Settings;

pub(crate) const EXAMPLES: &str = "\
Examples:
  ir-roundtrip test/                     Check every .mlir file under test/
  ir-roundtrip --strict dump.mlir        Accept nothing short of a full check
  ir-roundtrip --compare a.mlir b.mlir   Are these the same IR?
  ir-roundtrip --with my-opt test/       Test a dialect's own printer and parser

Exit status: 0 if all is well, 1 if a check failed, 2 for bad input or usage.";

#[derive(Args)]
#[command(group(ArgGroup::new("comparison").args(["compare", "with"]).multiple(true)))]
pub(crate) struct Arguments {
    /// Files, or directories to search for *.mlir; `-` or no path reads standard input
    #[arg(value_name = "PATH")]
    pub(crate) paths: Vec<PathBuf>,

    /// Refuse custom syntax that cannot be read, instead of checking only its layout
    #[arg(long)]
    pub(crate) strict: bool,

    /// Print one JSON object a line for each chunk
    #[arg(long)]
    pub(crate) json: bool,

    /// Skip the verifier, for dumps of broken IR
    #[arg(long)]
    pub(crate) no_verify: bool,

    /// The release of MLIR that the text is from, and is printed for [default: print as 22]
    #[arg(long, value_name = "N")]
    pub(crate) mlir_version: Option<u32>,

    /// Read `// -----` as an ordinary comment, not as the end of a chunk
    #[arg(long)]
    pub(crate) no_split: bool,

    /// The file that standard input stands for, in messages and when finding ir-fmt.toml
    #[arg(long, value_name = "FILE")]
    pub(crate) stdin_filename: Option<PathBuf>,

    /// Use this configuration instead of the nearest ir-fmt.toml
    #[arg(long, value_name = "FILE")]
    pub(crate) config: Option<PathBuf>,

    /// Tell whether two files are the same IR, and show the first difference
    #[arg(long, help_heading = "Comparing")]
    pub(crate) compare: bool,

    /// Test the printer and parser of an mlir-opt-like tool; with --compare, read both files
    /// through it. No shell is involved
    #[arg(long, value_name = "COMMAND", help_heading = "Comparing")]
    pub(crate) with: Option<CommandLine>,

    /// The time that each run of COMMAND may take
    #[arg(long, value_name = "SECONDS", help_heading = "Comparing")]
    #[arg(default_value = "60", value_parser = crate::host::tool::seconds, requires = "with")]
    pub(crate) timeout: Duration,

    /// Accept the findings that this file lists, so that only new ones fail
    #[arg(long, value_name = "FILE", help_heading = "As a gate")]
    pub(crate) baseline: Option<PathBuf>,

    /// Add the findings of this run to the baseline, and drop those that are gone
    #[arg(long, requires = "baseline", help_heading = "As a gate")]
    pub(crate) update_baseline: bool,

    /// Save the texts of each new failure in this directory, with a script that repeats it
    #[arg(
        long,
        value_name = "DIR",
        requires = "with",
        conflicts_with = "compare",
        help_heading = "As a gate"
    )]
    pub(crate) keep: Option<PathBuf>,

    /// Op locations must match too
    #[arg(long, requires = "comparison", help_heading = "Comparing")]
    pub(crate) locations: bool,
}

impl Arguments {
    pub(super) fn settings(&self) -> Settings<'_> {
        let &Self { strict, mlir_version, locations, .. } = self;
        let keep = self.keep.as_deref();
        Settings { verifies: !self.no_verify, strict, mlir_version, locations, keep }
    }
}
