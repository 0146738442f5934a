//! Making a dialect file from what `llvm-tblgen --dump-json` says about `.td` files.
//!
//! Each entry is tried on the file loader, so an op is called readable only if it really loads.

mod cpp;
mod draft;
mod op;
mod overlays;
mod properties;
mod records;
mod values;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;

use draft::{OpDraft, Readability, Surroundings};
pub(crate) use overlays::Overlays;
use records::{Records, class_key};
use values::ValueEntries;

use crate::dialect::{Dialects, file};
use crate::syntax::{Error, Order};

/// The definitions found so far. They are sorted, so that the file is the same from run to run.
#[derive(Default)]
pub(crate) struct Import {
    values: ValueEntries,
    /// The C++ namespace of each dialect.
    dialects: BTreeMap<String, String>,
    /// By namespace and name.
    ops: BTreeMap<(String, String), OpDraft>,
    /// The namespace and the name of each op, by its C++ class.
    classes: BTreeMap<String, (String, String)>,
    /// The dialects that the files include or depend on, each as its C++ class without a namespace.
    used_classes: BTreeSet<String>,
    /// The dialects whose files are of the release that the built-in definitions were written for.
    current: BTreeSet<String>,
    /// The ops that two of the project's files define differently.
    disputed: BTreeSet<(String, String)>,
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

const HEADER: &str = "\
// Op definitions for mlir-text, made by `mlir-text import`. Commit this file.
// An op marked `unreadable` can be read once it has a `format`. Put that in a file of your own,
// and pass it to the next import with `--overlay`.
";

const NAMES_ON_A_LINE: usize = 6;

impl Import {
    /// The definitions in the JSON for one `.td` file.
    pub(crate) fn of_json(json: &[u8], overlays: &Overlays) -> Result<Self, Error> {
        let records = Records::parse(json)?;
        let mut import = Self::default();
        for user in records.instances_of("Dialect").chain(records.instances_of("PassBase")) {
            let classes =
                user.texts("dependentDialects").chain(user.is("Dialect").then(|| user.name()));
            import.used_classes.extend(classes.map(dialect_class));
        }
        for record in records.instances_of("Op") {
            let Some(dialect) = record.child("opDialect") else { continue };
            let key = (dialect.text("name").to_owned(), record.text("opName").to_owned());
            let class = record.name().split_once('_').map_or(record.name(), |it| it.1);
            import.classes.insert(
                class_key(&format!("{}::{class}", record.text("cppNamespace"))),
                key.clone(),
            );
            import.dialects.insert(key.0.clone(), dialect.text("cppNamespace").into());
            let draft = op::draft(record, dialect, overlays, &mut import.values);
            import.ops.entry(key).or_insert(draft);
        }
        Ok(import)
    }

    /// As [`merge`](Self::merge), for a file with as much right as the earlier ones.
    pub(crate) fn merge_peer(mut self, later: Self) -> Self {
        let differs = |(op, new): &(&(String, String), &OpDraft)| {
            self.ops.get(*op).is_some_and(|old| old.parts != new.parts || old.syntax != new.syntax)
        };
        self.disputed.extend(later.ops.iter().filter(differs).map(|(op, _)| op.clone()));
        self.merge(later)
    }

    /// Adds what another file defines. What is defined already stays.
    pub(crate) fn merge(mut self, mut later: Self) -> Self {
        later.ops.append(&mut self.ops);
        later.dialects.append(&mut self.dialects);
        later.classes.append(&mut self.classes);
        later.used_classes.append(&mut self.used_classes);
        let (current, disputed) = (self.current, self.disputed);
        Self { values: self.values.merge(later.values), current, disputed, ..later }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.ops.is_empty()
    }

    /// Whether the files include, or depend on, the dialect that this TableGen record defines.
    pub(crate) fn uses_dialect(&self, record: &str) -> bool {
        self.used_classes.contains(&dialect_class(record))
    }

    /// Says that whatever is built in of these dialects needs no entry.
    pub(crate) fn leave_to_built_in(&mut self, namespaces: BTreeSet<String>) {
        self.current = namespaces;
    }

    /// Drops the ops of all other dialects.
    pub(crate) fn only(mut self, namespaces: &BTreeSet<String>) -> Self {
        self.ops.retain(|op, _| namespaces.contains(&op.0));
        self.dialects.retain(|namespace, _| namespaces.contains(namespace));
        self
    }

    /// The full name of the op with this C++ class, as code in a dialect names it.
    fn op_of_class(&self, class: &str, namespace: &str) -> Option<String> {
        let key = class_key(class);
        let found =
            self.classes.iter().filter(|entry| entry.0.ends_with(&key)).map(|entry| entry.1);
        let own = found.clone().find(|op| op.0 == namespace);
        own.or_else(|| crate::custom::only(found))
            .map(|(namespace, name)| format!("{namespace}.{name}"))
    }

    /// The start of the file: what holds for whole dialects, and the entries that ops refer to.
    fn preamble(&mut self, overlays: &Overlays) -> String {
        let (mut text, built_in) =
            (format!("{HEADER}version {}\n", file::VERSION), Dialects::default());
        for (namespace, cpp_namespace) in &self.dialects {
            let (overlay, mut fields) = (overlays.of(namespace, cpp_namespace), String::new());
            if built_in
                .cpp_namespace(namespace)
                .is_some_and(|own| class_key(own) != class_key(cpp_namespace))
            {
                fields += "  replaces\n";
            }
            let uses = overlay.map_or(&[][..], |overlay| &overlay.uses);
            if !uses.is_empty() {
                _ = writeln!(fields, "  uses {}", uses.join(" "));
            }
            if !fields.is_empty() {
                _ = write!(text, "\ndialect {namespace}\n{fields}");
            }
            for (owner, overlay) in
                uses.iter().map(|used| (used, overlays.named(used))).chain([(namespace, overlay)])
            {
                let entries = overlay.into_iter().flat_map(|overlay| &overlay.entries);
                entries.for_each(|(head, fields)| self.values.replace(owner, head, fields));
            }
        }
        self.values.retain(|namespace, tag, mnemonic| {
            !self.current.contains(namespace)
                || built_in.value_definition(tag, namespace.as_bytes(), mnemonic).is_none()
        });
        self.values.add_later_spellings(&self.current);
        text + &self.values.text()
    }

    /// The text of the dialect file, and the coverage of each dialect.
    pub(crate) fn finish(
        mut self,
        overlays: &Overlays,
    ) -> Result<(String, BTreeMap<String, Coverage>), Error> {
        let mut text = self.preamble(overlays);
        let known = Dialects::default()
            .with_definitions(&text)
            .map_err(|error| error.with_file_name("the entries of the overlays"))?;
        let mut coverage = BTreeMap::<String, Coverage>::new();
        let mut families = BTreeMap::<&str, BTreeMap<String, Vec<&str>>>::new();
        for (op @ (namespace, name), draft) in &self.ops {
            if self.disputed.contains(op) {
                let reason = "two `.td` files define it differently; import only one of them";
                let tally = coverage.entry(namespace.clone()).or_default();
                tally.unreadable.push((name.clone(), reason.into()));
                continue;
            }
            let with = |fields: &str| {
                format!("version {}\ndialect {namespace}\nop {name}\n{fields}", file::VERSION)
            };
            let load = |fields: &str| {
                known
                    .check_file(with(fields).as_bytes())
                    .map_err(|error| error.message().to_owned())
            };
            let (fields, outcome) = draft.finish(&Surroundings {
                name,
                overlays,
                overlay: overlays.of(namespace, &self.dialects[namespace]),
                terminator: draft
                    .terminator
                    .as_ref()
                    .and_then(|class| self.op_of_class(class, namespace)),
                load: &load,
            });
            let tally = coverage.entry(namespace.clone()).or_default();
            let is_current = self.current.contains(namespace)
                && known
                    .definition(format!("{namespace}.{name}").as_bytes())
                    .is_some_and(|own| own.support.is_readable());
            let is_built_in = is_current
                || fields
                    .as_ref()
                    .is_some_and(|fields| known.knows_better(with(fields).as_bytes()));
            match outcome {
                Readability::GenericOnly => tally.generic_only += 1,
                Readability::Unreadable(reason) if !is_built_in => {
                    tally.unreadable.push((name.clone(), reason))
                }
                _ => tally.readable += 1,
            }
            if let Some(fields) = fields.filter(|_| !is_built_in) {
                families.entry(namespace).or_default().entry(fields).or_default().push(name);
            }
        }
        for (namespace, families) in families {
            _ = writeln!(text, "\ndialect {namespace}");
            let mut families: Vec<_> = families.into_iter().collect();
            families.order_by_key(|family| family.1[0]);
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

/// The C++ class of a dialect, without a namespace. TableGen names it after its record.
fn dialect_class(name: &str) -> String {
    name.rsplit("::").next().unwrap_or_default().replace('_', "")
}
