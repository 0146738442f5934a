//! The `property` field for an op's attribute: how it is written, and its default value.

use super::cpp;
use super::records::Record;
use super::values::ValueEntries;
use crate::dialect::Dialects;
use crate::ir::{FloatKind, Module};
use crate::parse::Parser;

pub(super) struct Field {
    /// `name: kind = default`
    pub(super) text: String,
    /// Whether a format writes it in a short way that no kind describes.
    pub(super) is_spelled_by_cpp: bool,
}

/// The field, or why there can be none.
pub(super) fn field(
    name: &str,
    record: Record<'_>,
    dialect: &str,
    values: &mut ValueEntries,
) -> Result<Field, String> {
    let is_attribute = record.is("Attr");
    let base = record
        .wrapped(if is_attribute { "baseAttr" } else { "baseProperty" })
        .last()
        .unwrap_or(record);
    let kind = match is_attribute {
        true => {
            Some(kind_of_attribute(record, base, dialect, values).unwrap_or_else(|| "any".into()))
        }
        false => kind_of_native(record, base, dialect, values),
    };
    let kind = kind.ok_or_else(|| format!("property `{name}` is stored by C++"))?;
    let code = record.text("defaultValue");
    // An optional attribute's default is only what its getter returns, so the op does not hold it.
    let default = (!code.is_empty() && !record.flag("isOptional") && kind != "unit")
        .then(|| default_value(code, &kind, base))
        .flatten();
    // Without a default that we cannot spell, the op is the same to MLIR, which supplies it.
    let is_optional =
        default.is_none() && (record.flag("isOptional") || !code.is_empty()) && kind != "unit";
    if kind == "unit" && !["", "false"].contains(&code) {
        return Err(format!("flag `{name}` is set by default"));
    }
    // A flag that is no attribute in C++ is there even when it is off.
    let default = default.or((kind == "unit" && !is_attribute).then(|| "false".into()));
    let is_spelled_by_cpp = kind == "any" && has_short_spelling(record, base);
    let kind = if kind == "any" { String::new() } else { format!(": {kind}") };
    let text = format!(
        "{name}{}{kind}{}",
        if is_optional { "?" } else { "" },
        default.map(|it| format!(" = {it}")).unwrap_or_default()
    );
    Ok(Field { text, is_spelled_by_cpp })
}

/// Whether a format leaves out the attribute's type, or its name before a body that could be
/// taken for a builtin attribute.
fn has_short_spelling(record: Record<'_>, base: Record<'_>) -> bool {
    let takes_type = ["IntegerAttr", "FloatAttr", "StringAttr"]
        .iter()
        .any(|it| record.text("storageType").ends_with(it));
    let has_fixed_type =
        record.child("valueType").is_some_and(|it| !it.text("builderCall").is_empty());
    let format = base.text("assemblyFormat");
    takes_type && has_fixed_type || !format.is_empty() && !format.starts_with("`<`")
}

fn kind_of_attribute(
    record: Record<'_>,
    base: Record<'_>,
    dialect: &str,
    values: &mut ValueEntries,
) -> Option<String> {
    let storage = record.text("storageType");
    let ty = record
        .child("valueType")
        .and_then(|ty| cpp::built_type(ty.text("builderCall"), record.records));
    let class = storage.trim_start_matches("::").trim_start_matches("mlir::");
    let element = class
        .strip_prefix("Dense")
        .and_then(|rest| rest.strip_suffix("ArrayAttr"))
        .filter(|it| !it.is_empty());
    Some(match class {
        _ if base.is("EnumAttrInfo") => {
            format!("enum {}", values.enumeration(base, dialect, true)?)
        }
        _ if base.name() == "SymbolNameAttr" => "name".into(),
        "IntegerAttr" | "FloatAttr" | "BoolAttr" => ty?,
        "StringAttr" => ty.filter(|ty| ty == "none").map(|_| "string")?.into(),
        "UnitAttr" => "unit".into(),
        "FlatSymbolRefAttr" | "SymbolRefAttr" => "symbol".into(),
        "TypeAttr" => "type".into(),
        "ArrayAttr" => "array".into(),
        "DictionaryAttr" => "dictionary".into(),
        "AffineMapAttr" => "map".into(),
        "IntegerSetAttr" => "set".into(),
        _ => match element {
            Some(element) => format!("array<{}>", element.to_lowercase().replace("bool", "i1")),
            None => values.stripped(
                Some(base)
                    .filter(|it| it.is("AttrDef"))
                    .or_else(|| record.records.of_class(storage).filter(|it| it.is("AttrDef")))?,
            )?,
        },
    })
}

/// A property that is no attribute in C++ has a kind only if it turns into one in the usual way.
fn kind_of_native(
    record: Record<'_>,
    base: Record<'_>,
    dialect: &str,
    values: &mut ValueEntries,
) -> Option<String> {
    record
        .wrapped("baseProperty")
        .all(|it| it.name() == base.name() || it.is("DefaultValuedProp") || it.is("ConfinedProp"))
        .then_some(())?;
    Some(match base.name() {
        "UnitProp" => "unit".into(),
        "BoolProp" => "i1".into(),
        "I32Prop" => "i32".into(),
        "I64Prop" => "i64".into(),
        "StringProp" => "string".into(),
        _ if base.is("EnumProp")
            && base.text("mnemonic").is_empty()
            && !base.flag("storeInCustomAttribute") =>
        {
            format!("enum {}", values.enumeration(base.child("enum")?, dialect, false)?)
        }
        _ => return None,
    })
}

/// The attribute that a piece of C++ stands for, in its canonical spelling.
fn default_value(code: &str, kind: &str, base: Record<'_>) -> Option<String> {
    let case = |cases: Record<'_>| {
        let is_it = |case: &Record<'_>| {
            if code == "{}" {
                case.number("value") == Some(0)
            } else {
                code.rsplit("::").next() == Some(case.text("symbol"))
            }
        };
        cases
            .children("enumerants")
            .find(is_it)
            .filter(|_| !code.contains('|'))
            .and_then(|case| Some((case.text("str").to_owned(), case.number("value")?)))
    };
    let items = code.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).map(str::trim);
    let text = match kind {
        "string" | "name" => code.into(),
        "i1" => match code {
            "0" | "false" => "false".into(),
            "1" | "true" => "true".into(),
            _ => return None,
        },
        "array" => {
            let element = [("I64ArrayAttr", "i64"), ("I32ArrayAttr", "i32")]
                .into_iter()
                .find(|it| it.0 == base.name());
            let item = |code: &str| {
                element.and_then(|(_, ty)| Some(format!("{} : {ty}", cpp::integer(code.trim())?)))
            };
            let items: Vec<String> =
                items?.split_terminator(',').map(item).collect::<Option<_>>()?;
            format!("[{}]", items.join(", "))
        }
        _ if kind.starts_with("enum ") => {
            let cases = base.child("enum").unwrap_or(base);
            format!("{} : i{}", case(cases)?.1, cases.number("bitwidth")?)
        }
        _ if kind.starts_with('#') => {
            let ((dialect, mnemonic), name) = (kind.split_once('.')?, case(base.child("enum")?)?.0);
            match &*base.text("assemblyFormat").split_whitespace().collect::<String>() {
                "`<`$value`>`" => format!("{kind}<{name}>"),
                "$value" => format!("{dialect}<{mnemonic} {name}>"),
                _ => return None,
            }
        }
        _ if kind.starts_with("array<") => format!(
            "{}{}{}>",
            kind.strip_suffix('>')?,
            if items?.is_empty() { "" } else { ": " },
            items?
        ),
        _ if FloatKind::named(kind.as_bytes()).is_some() => {
            format!("{:.17e} : {kind}", cpp::float(code)?)
        }
        _ => format!("{} : {kind}", cpp::integer(code)?),
    };
    let mut module = Module::new();
    let value = Parser::new().dialects(Dialects::none()).parse_attribute(&mut module, text).ok()?;
    Some(value.to_text(&module).ok()?.to_string())
}
