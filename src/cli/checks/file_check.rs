//! FileCheck's command line, and its diagnostics.

use std::fs::File;
use std::io;
use std::path::Path;

use bstr::ByteSlice;

use crate::Error;
use crate::host::process::contents;
use crate::host::tool::shown_line;
use crate::syntax::lit::programs::Program;
use crate::syntax::{Position, limits};
use crate::tools::checks::Call;

/// The call, if these words give FileCheck the test itself. Its input is kept, since a later
/// command may write the same file.
pub(super) fn own_call(
    words: &[String],
    test: &str,
    folder: &Path,
    stdin: &File,
) -> io::Result<Option<Call>> {
    let program = Program::new(words);
    let inputs = program.values_of("input-file");
    let is_option = |word: &String| word.trim_start_matches('-') == "input-file";
    let is_input = |index: usize| {
        words[index].starts_with('-')
            && words[index].trim_start_matches('-').starts_with("input-file")
            || index > 0 && is_option(&words[index - 1])
    };
    let others: Vec<_> = (0..words.len())
        .filter(|&index| !is_input(index))
        .map(|index| words[index].clone())
        .collect();
    if !program.is_file_check() || !others.iter().any(|word| word == test) {
        return Ok(None);
    }
    let file = inputs
        .last()
        .filter(|&&name| name != "-")
        .map(|name| File::open(folder.join(name)))
        .transpose()?;
    let output = contents(file.as_ref().unwrap_or(stdin), limits::INPUT_BYTES as u64)?;
    Ok(Some(Call { words: others, output }))
}

/// Each `test.mlir:12:4: error: ...` that FileCheck printed, with the line that it thinks was meant.
pub(super) fn failed_checks(stderr: &[u8], test: &str, text: &[u8]) -> Vec<Error> {
    let (stderr, mut errors) = (stderr.to_str_lossy(), Vec::<Error>::new());
    let mut lines = stderr.lines().take_while(|line| !line.starts_with("Input file:"));
    while let Some(line) = lines.next() {
        let error = line.strip_prefix(test).and_then(|rest| {
            let (place, message) = rest.strip_prefix(':')?.split_once(": error: ")?;
            let (line, column) = place.split_once(':')?;
            let position = Position { line: line.parse().ok()?, column: column.parse().ok()? };
            Some(Error::new(shown_line(message)).with_position(position).with_source(text))
        });
        let note = ["possible intended match here", "found here", "match was here"]
            .iter()
            .any(|note| line.ends_with(note));
        match (error, errors.pop_if(|_| note)) {
            (Some(error), _) => errors.push(error),
            (None, Some(last)) => {
                let printed = shown_line(lines.next().unwrap_or_default().trim());
                errors.push(last.with_help(format!("FileCheck points to: {printed}")));
            }
            (None, None) => {}
        }
    }
    errors
}
