//! What an import tells: how many ops can be read, and which of the others matter.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;
use std::path::PathBuf;

use crate::Error;
use crate::host::input::find_inputs;
use crate::host::{count, printable};
use crate::import::Coverage;
use crate::outline::document::Document;
use crate::syntax::Order;

/// For each op, how many chunks of the tests have it in custom syntax.
#[derive(Default)]
pub(super) struct Usage(BTreeMap<String, usize>);

impl Usage {
    pub(super) fn of(tests: &[PathBuf]) -> Result<Self, Error> {
        let mut usage = Self::default();
        for input in if tests.is_empty() { Vec::new() } else { find_inputs(tests, None)? } {
            let text = input.read().map_err(|error| error.with_file_name(input.name()))?;
            for chunk in crate::split(&*text)
                .unwrap_or_default()
                .iter()
                .filter(|chunk| !chunk.expects_error())
            {
                let Ok(document) = Document::read(chunk.text()) else { continue };
                let names = document.walk().filter_map(|statement| {
                    let name = statement.op_name()?.to_string();
                    (!statement.text().to_string().contains(&format!("\"{name}\"(")))
                        .then_some(name)
                });
                names
                    .collect::<BTreeSet<_>>()
                    .into_iter()
                    .for_each(|name| *usage.0.entry(name).or_default() += 1);
            }
        }
        Ok(usage)
    }

    pub(super) fn has_dialect(&self, namespace: &str) -> bool {
        self.0.keys().any(|op| op.split('.').next() == Some(namespace))
    }
}

pub(super) fn text(
    coverage: &BTreeMap<String, Coverage>,
    usage: &Usage,
    failed_files: usize,
    lost: &[PathBuf],
) -> String {
    let (mut lines, mut totals, mut blockers) = (Vec::new(), [0; 2], Vec::new());
    for (namespace, ops) in coverage {
        let with_syntax = ops.readable + ops.unreadable.len();
        totals = [totals[0] + ops.readable, totals[1] + with_syntax];
        let mut line =
            format!("{namespace}: {} of {} can be read", ops.readable, count(with_syntax, "op"));
        if ops.generic_only > 0 {
            _ = write!(line, "; {} more with only the generic form", ops.generic_only);
        }
        lines.push(line);
        for (name, reason) in &ops.unreadable {
            let name = format!("{namespace}.{name}");
            match usage.0.get(&name) {
                Some(&chunks) => blockers.push((chunks, name, reason)),
                None => lines.push(format!("  {name}: {reason}")),
            }
        }
    }
    blockers.order_by_key(|blocker| Reverse(blocker.0));
    lines.extend(
        (!blockers.is_empty()).then(|| "The tests use these, which cannot be read:".into()),
    );
    lines.extend(blockers.iter().map(|(chunks, name, reason)| {
        format!("  {name}, in {}: {reason}", count(*chunks, "chunk"))
    }));
    lines.extend(lost.iter().map(|file| format!("The ops of {} are left out.", file.display())));
    let skipped = if failed_files > 0 {
        format!("; TableGen refused {}", count(failed_files, "file"))
    } else {
        String::new()
    };
    lines.push(format!(
        "{} of {} in {} can be read{skipped}",
        totals[0],
        count(totals[1], "op"),
        count(coverage.len(), "dialect")
    ));
    lines.iter().map(|line| printable(line) + "\n").collect()
}
