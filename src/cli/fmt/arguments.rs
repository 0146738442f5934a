//! The command line.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};

use crate::AliasMode;
use crate::host::tool::CommandLine;

pub(crate) const EXAMPLES: &str = "\
Examples:
  ir-fmt model.mlir                        Print the formatted text
  ir-fmt -w test/                          Format every .mlir file under test/ in place
  ir-fmt --check .                         List the files that are not formatted
  ir-fmt -w --since main .                 Format only what has changed since main
  ir-fmt --aliases inline model.mlir       Write every alias out
  ir-fmt --elide-constants 16 model.mlir   Hide the weights
  ir-fmt --canonical dump.mlir             Parse the IR and print its generic form
  ir-fmt --canonical --with my-opt a.mlir  The same, with the tool that reads it

Exit status: 0 if all is well, 1 if --check or --diff found a change, 2 for bad input or usage.";

#[derive(Args)]
pub(crate) struct Arguments {
    /// Files, or directories to search for *.mlir; `-` or no path reads standard input
    #[arg(value_name = "PATH")]
    pub(crate) paths: Vec<PathBuf>,

    /// Replace the files that change
    #[arg(short, long, conflicts_with_all = ["check", "diff"])]
    pub(crate) write: bool,

    /// List the files that would change
    #[arg(long)]
    pub(crate) check: bool,

    /// Show what would change, as a unified diff
    #[arg(long)]
    pub(crate) diff: bool,

    /// Wrap lines longer than this; 0 never wraps [default: 100]
    #[arg(long, value_name = "N")]
    pub(crate) width: Option<usize>,

    /// Format only the statements on lines A to B, counted from 1; may be repeated
    #[arg(long, value_name = "A:B", value_parser = line_range)]
    #[arg(conflicts_with_all = ["canonical", "aliases", "strip_locations", "elide_constants"])]
    pub(crate) lines: Vec<RangeInclusive<u32>>,

    /// Format only the statements that differ from this Git revision, and untracked files whole
    #[arg(long, value_name = "REF", conflicts_with = "lines")]
    #[arg(conflicts_with_all = ["canonical", "aliases", "strip_locations", "elide_constants"])]
    pub(crate) since: Option<String>,

    /// Forget the line breaks inside each statement, and lay it out afresh
    #[arg(long, conflicts_with = "canonical")]
    pub(crate) reflow: bool,

    /// Read `// -----` as an ordinary comment, not as the end of a chunk
    #[arg(long)]
    pub(crate) no_split: bool,

    /// The file that standard input stands for, in messages and when finding ir-fmt.toml
    #[arg(long, value_name = "FILE")]
    pub(crate) stdin_filename: Option<PathBuf>,

    /// Use this configuration instead of the nearest ir-fmt.toml
    #[arg(long, value_name = "FILE")]
    pub(crate) config: Option<PathBuf>,

    /// What becomes of `#name = ...` and `!name = ...` [default: keep; with --canonical, auto]
    #[arg(long, value_name = "MODE", help_heading = "Rewrites")]
    pub(crate) aliases: Option<Aliases>,

    /// Drop the locations of ops and arguments, and the aliases that only they use
    #[arg(long, help_heading = "Rewrites")]
    pub(crate) strip_locations: bool,

    /// Replace constants of over N elements with dense_resource<__elided__>; splats stay
    #[arg(long, value_name = "N", help_heading = "Rewrites")]
    pub(crate) elide_constants: Option<u64>,

    /// Parse and verify the IR, and print its generic form: renumbered, without comments, and
    /// unwrapped unless --width is given
    #[arg(long, help_heading = "Canonical form")]
    pub(crate) canonical: bool,

    /// Print custom syntax, for every op that reads back from it as the same op
    #[arg(long, requires = "canonical", help_heading = "Canonical form")]
    pub(crate) custom: bool,

    /// Keep the names of values and blocks
    #[arg(long, requires = "canonical", help_heading = "Canonical form")]
    pub(crate) keep_names: bool,

    /// Skip the verifier, for dumps of broken IR
    #[arg(long, requires = "canonical", help_heading = "Canonical form")]
    pub(crate) no_verify: bool,

    /// Let this tool read the input, bytecode included, and print its generic form for us
    #[arg(long, value_name = "COMMAND", help_heading = "Canonical form")]
    #[arg(requires = "canonical", conflicts_with = "keep_names")]
    pub(crate) with: Option<CommandLine>,

    /// The time that each run of COMMAND may take
    #[arg(long, value_name = "SECONDS", help_heading = "Canonical form")]
    #[arg(default_value = "60", value_parser = crate::host::tool::seconds, requires = "with")]
    pub(crate) timeout: Duration,

    /// The release of MLIR that the text is from, and is printed for [default: print as 22]
    #[arg(long, value_name = "N", help_heading = "Canonical form", requires = "canonical")]
    pub(crate) mlir_version: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Aliases {
    /// Definitions keep their names and order
    Keep,
    /// As keep, without the definitions that nothing uses
    Prune,
    /// Write every use out
    Inline,
    /// Generate names by kind, as mlir-opt does: #map, #map1, #set. Other kinds, and the
    /// `[alias-names]` of ir-fmt.toml, need --canonical
    Auto,
}

impl From<Aliases> for AliasMode {
    fn from(aliases: Aliases) -> Self {
        match aliases {
            Aliases::Keep => Self::Keep,
            Aliases::Prune => Self::Prune,
            Aliases::Inline => Self::Inline,
            Aliases::Auto => Self::Auto,
        }
    }
}

impl Arguments {
    /// Whether the result is the text itself, and not a change to a file or a report of one.
    pub(crate) fn prints_text(&self) -> bool {
        !(self.write || self.check || self.diff)
    }
}

fn line_range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let numbers = text.split_once(':').and_then(|(a, b)| Some((a.parse().ok()?, b.parse().ok()?)));
    match numbers {
        Some((first, last)) if 1 <= first && first <= last => Ok(first..=last),
        Some(_) => Err("lines count from 1, and the first must not come after the last"),
        None => Err("expected two line numbers, such as 10:25"),
    }
}
