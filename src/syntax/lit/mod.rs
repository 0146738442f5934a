//! The one reader of `lit` tests: their `RUN` lines, and the FileCheck lines that those enable.
//!
//! `script` finds the commands, `expand` writes out their substitutions, `shell` splits them into
//! words, and `programs` tells what those words call. Nothing here runs anything.

mod counted;
pub(crate) mod directive;
pub(crate) mod expand;
pub(crate) mod programs;
pub(crate) mod script;
pub(crate) mod shell;
#[cfg(test)]
mod tests;

pub(crate) use counted::{Counted, counted, distance, line_pointers};
use programs::Program;
pub(crate) use script::Script;

/// Whether a test's commands cut it at each `// -----`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Splits {
    #[default]
    No,
    /// A substitution or a script hides the options.
    CannotTell,
    Yes,
}

/// What a file's `RUN:` lines do with it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Commands {
    /// Whether it has any.
    pub(crate) any: bool,
    /// Whether one of them passes `--split-input-file`.
    pub(crate) splits: Splits,
    /// Whether one of them is `split-file`, which cuts at each `//--- name`.
    pub(crate) split_file: bool,
    /// Whether FileCheck compares blanks, even those that end a line.
    pub(crate) strict_whitespace: bool,
    /// Whether one of them holds a line number, as `%(line+4)`.
    pub(crate) counts_lines: bool,
}

impl Commands {
    pub(crate) fn of(text: &[u8]) -> Self {
        let script = Script::read(text);
        let mut commands = Self {
            any: !script.runs.is_empty(),
            counts_lines: script.counts_lines,
            ..Self::default()
        };
        for program in script.runs.iter().flat_map(|run| Program::all_in(&run.command)) {
            commands.splits = commands.splits.max(program.splits());
            commands.split_file |= program.mentions("split-file");
            commands.strict_whitespace |= program.mentions("strict-whitespace");
        }
        commands
    }

    /// Whether the file is a test that is certainly read in one piece, so that `// -----` is only a
    /// comment in it.
    pub(crate) fn read_it_whole(self) -> bool {
        self.any && self.splits == Splits::No && !self.split_file
    }
}

/// Whether `line` is for `lit` or FileCheck, although no `//` makes it a comment.
pub(crate) fn is_bare_directive(line: &[u8]) -> bool {
    let line = line.trim_ascii_start();
    let text = match line {
        [b'#' | b';', b' ' | b'\t', rest @ ..] => rest.trim_ascii_start(),
        _ => line,
    };
    script::starts_with_keyword(text) || directive::starts_with_check(text)
}
