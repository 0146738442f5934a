//! `--keep`: the texts of a failure, and a script that repeats it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::checks::NamedChunk;
use crate::Error;
use crate::host::tool::{PrintedForm, Tool};
use crate::host::{safe_file_name, write};

const NAME_LENGTH: usize = 60;

/// The file that each run of the tool reads and prints, in order.
const RUNS: [(&str, PrintedForm, &str); 3] = [
    ("input.mlir", PrintedForm::Generic, "input.generic.mlir"),
    ("input.mlir", PrintedForm::Custom, "printed.mlir"),
    ("printed.mlir", PrintedForm::Generic, "printed.generic.mlir"),
];

/// `outputs` is what the runs printed, up to the one that failed. Gives the folder that it made.
pub(crate) fn save(
    root: &Path,
    tool: &Tool<'_>,
    source: NamedChunk<'_>,
    outputs: &[Vec<u8>],
) -> Result<PathBuf, Error> {
    let stem = Path::new(source.name).file_stem().unwrap_or_default().to_string_lossy();
    // Tests in different folders may have one name.
    let mut hasher = DefaultHasher::new();
    source.name.hash(&mut hasher);
    let (stem, line) = (safe_file_name(&stem, NAME_LENGTH), source.chunk.line());
    let folder = root.join(format!("{stem}-{line}-{:06x}", hasher.finish() >> 40));
    let script = script(tool);
    let printed = RUNS.iter().zip(outputs).map(|(run, text)| (run.2, &text[..]));
    for (name, text) in [("input.mlir", source.chunk.text()), ("repeat.sh", script.as_bytes())]
        .into_iter()
        .chain(printed)
    {
        write::Output::write_named(&folder.join(name), text)?;
    }
    Ok(folder)
}

fn script(tool: &Tool<'_>) -> String {
    let quote = |word: &str| shlex::try_quote(word).unwrap_or_default().into_owned();
    let start = std::env::current_dir().unwrap_or_default();
    let mut lines = vec![
        "#!/bin/sh\n# Prints the input, reads that back, and compares the two generic forms.\nset -e".to_owned(),
        "here=$(cd \"$(dirname \"$0\")\" && pwd)".to_owned(),
        format!("cd {}", quote(&start.to_string_lossy())),
    ];
    for (input, form, output) in RUNS {
        let command: Vec<_> = tool.words(form).map(quote).collect();
        lines.push(format!("{} < \"$here/{input}\" > \"$here/{output}\"", command.join(" ")));
    }
    let locations = if tool.prints_locations { " --locations" } else { "" };
    lines.push(format!(
        "ir-roundtrip --compare --no-verify{locations} \"$here/{}\" \"$here/{}\"\n",
        RUNS[0].2, RUNS[2].2
    ));
    lines.join("\n")
}
