//! The entries for the enums, attributes and types that ops write without their names.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;

use super::records::{DagArgument, Record};
use crate::dialect::Dialects;
use crate::dialect::file;
use crate::ir::store::Tag;
use crate::syntax::scan;

/// The text of each entry, by its dialect and its first line.
#[derive(Default)]
pub(super) struct ValueEntries {
    enums: BTreeMap<(String, String), String>,
    others: BTreeMap<(String, String), String>,
}

const CASES_ON_A_LINE: usize = 8;

impl ValueEntries {
    pub(super) fn merge(mut self, mut later: Self) -> Self {
        later.enums.append(&mut self.enums);
        later.others.append(&mut self.others);
        later
    }

    /// Adds an overlay's entry, in place of an imported one of that name.
    pub(super) fn replace(&mut self, dialect: &str, head: &str, fields: &str) {
        let entries = if head.starts_with("enum ") { &mut self.enums } else { &mut self.others };
        entries.insert((dialect.into(), head.into()), fields.into());
    }

    /// Keeps the attributes and types for whose dialect, tag and mnemonic the test holds.
    pub(super) fn retain(&mut self, is_kept: impl Fn(&str, Tag, &str) -> bool) {
        self.others.retain(|(dialect, head), _| match head.split_once(' ') {
            Some(("attribute", mnemonic)) => is_kept(dialect, Tag::DialectAttribute, mnemonic),
            Some(("type", mnemonic)) => is_kept(dialect, Tag::DialectType, mnemonic),
            _ => true,
        });
    }

    /// MLIR 24 puts its own bare enums in brackets: `#nvvm<shfl_kind up>` is `#nvvm.shfl_kind<up>`.
    pub(super) fn add_later_spellings(&mut self, upstream: &BTreeSet<String>) {
        for ((dialect, _), fields) in &mut self.others {
            if upstream.contains(dialect)
                && fields.starts_with("  parameter value: enum ")
                && fields.ends_with("  format $value\n")
            {
                *fields += "  since 24 `<` $value `>`\n";
            }
        }
    }

    /// Enums come first, since the other entries name them.
    pub(super) fn text(&self) -> String {
        let (mut text, mut current) = (String::new(), "");
        for ((dialect, head), fields) in self.enums.iter().chain(&self.others) {
            if std::mem::replace(&mut current, dialect) != dialect {
                _ = writeln!(text, "\ndialect {dialect}");
            }
            _ = write!(text, "{head}\n{fields}");
        }
        text
    }

    /// Whether the entries load.
    fn are_valid(&self) -> bool {
        Dialects::none()
            .with_definitions(format!("version {}\n{}", file::VERSION, self.text()))
            .is_ok()
    }

    /// Keeps new entries if they load, and tells whether they did.
    fn add(&mut self, mut new: Self) -> bool {
        let is_known = new.enums.keys().all(|key| self.enums.contains_key(key))
            && new.others.keys().all(|key| self.others.contains_key(key));
        is_known
            || new.are_valid() && {
                self.enums.append(&mut new.enums);
                self.others.append(&mut new.others);
                true
            }
    }

    /// The name of the entry for an enum. An op writes flags in quotes, but an attribute does not.
    pub(super) fn enumeration(
        &mut self,
        record: Record<'_>,
        dialect: &str,
        in_op: bool,
    ) -> Option<String> {
        let is_flags = !record.exact_text("separator").is_empty();
        let name = if record.flag("!anonymous") { record.text("className") } else { record.name() };
        let name = format!("{name}{}", if is_flags && in_op { "_quoted" } else { "" });
        let mut fields = format!(
            "  type i{}\n",
            record.number("bitwidth").or_else(|| record.child("valueType")?.number("bitwidth"))?
        );
        if is_flags {
            _ = writeln!(
                fields,
                "  flags {:?}{}",
                record.exact_text("separator"),
                if in_op { "\n  quoted" } else { "" }
            );
        }
        let has_groups = record
            .children("enumerants")
            .any(|case| case.number("value").is_some_and(|value| value.count_ones() > 1));
        if is_flags && has_groups && !record.flag("printBitEnumPrimaryGroups") {
            fields += "  all-names\n";
        }
        let case = |case: Record<'_>| {
            let quote = if scan::is_word(case.text("str").as_bytes()) { "" } else { "\"" };
            Some(format!("{quote}{}{quote}={}", case.text("str"), case.number("value")?))
        };
        for some in record
            .children("enumerants")
            .map(case)
            .collect::<Option<Vec<_>>>()?
            .chunks(CASES_ON_A_LINE)
        {
            _ = writeln!(fields, "  cases {}", some.join(" "));
        }
        let enums = [((dialect.into(), format!("enum {name}")), fields)].into();
        self.add(Self { enums, others: BTreeMap::new() }).then_some(name)
    }

    /// `#dialect.name` or `!dialect.name`, if ops write the attribute or type without that, and
    /// its format shows where it ends.
    pub(super) fn stripped(&mut self, record: Record<'_>) -> Option<String> {
        let (dialect, mnemonic) = (record.child("dialect")?.text("name"), record.text("mnemonic"));
        let format = record.text("assemblyFormat").split_whitespace().collect::<Vec<_>>().join(" ");
        let has_own_type = record
            .arguments("parameters")
            .any(|it| it.record.is_some_and(|it| it.is("AttributeSelfTypeParameter")));
        let has_body = !format.is_empty() || record.flag("hasCustomAssemblyFormat");
        (has_body && scan::is_word(mnemonic.as_bytes()) && !has_own_type && dialect != "builtin")
            .then_some(())?;
        let (keyword, sigil) =
            if record.is("TypeDef") { ("type", '!') } else { ("attribute", '#') };
        // A body in angle brackets needs no entry, and nearly every parser in C++ reads such a body.
        let is_bracketed =
            format.is_empty() || format.starts_with("`<`") && format.ends_with("`>`");
        if !is_bracketed || record.is("EnumAttr") {
            let (mut new, mut fields) = (Self::default(), String::new());
            for parameter in record.arguments("parameters") {
                let kind = match record.child("enum") {
                    Some(cases) => format!("enum {}", new.enumeration(cases, dialect, false)?),
                    None => new.parameter_kind(&parameter, record, dialect)?,
                };
                _ = writeln!(fields, "  parameter {}: {kind}", parameter.name);
            }
            new.others.insert(
                (dialect.into(), format!("{keyword} {mnemonic}")),
                format!("{fields}  format {format}\n"),
            );
            self.add(new).then_some(())?;
        }
        Some(format!("{sigil}{dialect}.{mnemonic}"))
    }

    fn parameter_kind(
        &mut self,
        parameter: &DagArgument<'_>,
        owner: Record<'_>,
        dialect: &str,
    ) -> Option<String> {
        let class = parameter.record.map_or(parameter.text, |it| it.text("cppType")).trim();
        let inner = |class: &str, outer: &str| {
            Some(class.strip_suffix('>')?.split_once(outer)?.1.trim().to_owned())
        };
        let class = inner(class, "optional<").unwrap_or_else(|| class.into());
        let (list, class) =
            inner(&class, "ArrayRef<").map_or(("", class.clone()), |item| ("list ", item));
        let defined = owner.records.of_class(&class);
        if let Some(cases) = defined.filter(|it| !it.is("AttrOrTypeDef")) {
            return Some(format!("{list}enum {}", self.enumeration(cases, dialect, false)?));
        }
        let kind = match class.rsplit("::").next()? {
            _ if parameter.record.is_some_and(|it| !it.text("parser").is_empty()) => return None,
            _ if defined.is_some_and(|it| {
                it.text("assemblyFormat").starts_with("`<`") || it.flag("hasCustomAssemblyFormat")
            }) =>
            {
                "group"
            }
            "bool" => "word",
            "StringRef" | "string" => "string",
            "int" | "unsigned" | "float" | "double" | "APInt" | "size_t" => "number",
            name if name.trim_start_matches('u').starts_with("int") && name.ends_with("_t") => {
                "number"
            }
            name if name.ends_with("Attr") || name == "Attribute" => "attribute",
            name if name.ends_with("Type") => "type",
            _ => return None,
        };
        Some(format!("{list}{kind}"))
    }
}
