//! Making a dialect file from what `llvm-tblgen --dump-json` says about `.td` files.
//!
//! Each entry is tried on the file loader, so an op is called readable only if it really loads.

mod cpp;
mod op;
mod parsers;
mod properties;
mod records;
mod values;

use std::collections::BTreeMap;
use std::fmt::Write as _;

use records::Records;
use values::Values;

use crate::dialect::{Dialects, Support, file};
use crate::syntax::Error;

/// The definitions found so far. They are sorted, so that the file is the same from run to run.
#[derive(Default)]
pub(crate) struct Import {
    values: Values,
    /// By namespace and name.
    ops: BTreeMap<(String, String), op::Draft>,
}

/// What became of the ops of one dialect.
#[derive(Default)]
pub(crate) struct Coverage {
    pub(crate) readable: usize,
    /// They have no custom syntax, so there is nothing to read.
    pub(crate) generic_only: usize,

    /// Each with the reason.
    pub(crate) unreadable: Vec<(String, String)>,
}

/// What some ops leave to C++: their whole format, or a field beside the one that they have.
pub(crate) struct KnownParser {
    /// Full names, with spaces between them.
    pub(crate) ops: &'static str,
    /// The properties that the op must declare. With others, it is from another release.
    pub(crate) properties: Option<&'static str>,
    /// What to add to the entry.
    pub(crate) fields: &'static str,
}

impl KnownParser {
    fn has_format(&self) -> bool {
        self.fields.lines().any(|line| line.trim_start().starts_with("format "))
    }
}

const HEADER: &str = "\
// Op definitions for mlir-text, made by `mlir-text import`. Commit this file.
// An op marked `unreadable` can be read once it has a `format`. The next import overwrites any
// edit here, so a second file is a good place for it.
";

impl Import {
    /// The definitions in the JSON for one `.td` file.
    pub(crate) fn of_json(json: &[u8]) -> Result<Self, Error> {
        let records = Records::parse(json)?;
        let mut import = Self::default();
        for record in records.instances_of("Op") {
            let Some(dialect) = record.child("opDialect") else { continue };
            let key = (dialect.text("name").to_owned(), record.text("opName").to_owned());
            let draft = op::draft(record, dialect, parsers::KNOWN_PARSERS, &mut import.values);
            import.ops.entry(key).or_insert(draft);
        }
        Ok(import)
    }

    /// Adds what another file defines. What is defined already stays.
    pub(crate) fn merge(mut self, mut later: Self) -> Self {
        later.ops.append(&mut self.ops);
        Self { values: self.values.merge(later.values), ops: later.ops }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.ops.is_empty()
    }

    /// The text of the dialect file, and the coverage of each dialect.
    pub(crate) fn finish(self) -> Result<(String, BTreeMap<String, Coverage>), Error> {
        let mut text = format!("{HEADER}version {}\n{}", file::VERSION, self.values.text());
        let values = Dialects::none().with_definitions(&text)?;
        let mut coverage = BTreeMap::<String, Coverage>::new();
        let mut families = BTreeMap::<&str, BTreeMap<String, Vec<&str>>>::new();
        for ((namespace, name), draft) in &self.ops {
            let load = |fields: &str| {
                let entry =
                    format!("version {}\ndialect {namespace}\nop {name}\n{fields}", file::VERSION);
                values
                    .clone()
                    .with_definitions(entry)
                    .map(drop)
                    .map_err(|error| error.message().to_owned())
            };
            let (fields, support) = draft.fields(load);
            let tally = coverage.entry(namespace.clone()).or_default();
            match support {
                None => tally.generic_only += 1,
                Some(Support::Full) => tally.readable += 1,

                Some(Support::Unreadable(reason)) => tally.unreadable.push((name.clone(), reason)),
            }
            if let Some(fields) = fields {
                families.entry(namespace).or_default().entry(fields).or_default().push(name);
            }
        }
        for (namespace, families) in families {
            _ = writeln!(text, "\ndialect {namespace}");
            let mut families: Vec<_> = families.into_iter().collect();
            families.sort_by_key(|family| family.1[0]);
            for (fields, names) in families {
                text += "\n";
                for (index, some) in names.chunks(NAMES_ON_A_LINE).enumerate() {
                    _ = writeln!(
                        text,
                        "{} {}",
                        if index == 0 { "op" } else { "  also" },
                        some.join(" ")
                    );
                }
                text += &fields;
            }
        }
        Ok((text, coverage))
    }
}

const NAMES_ON_A_LINE: usize = 6;
