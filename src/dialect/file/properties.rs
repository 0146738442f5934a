//! The fields of an op that declare its properties.

use super::lines::{FileEntry, words};
use super::op::check_limit;
use super::{FileScope, Loaded, fault};
use crate::dialect::PropertyKind;
use crate::dialect::definition::{OPERAND_SIZES, Property, RESULT_SIZES, SCRATCH};
use crate::ir::FloatKind;
use crate::ir::store::Tag;
use crate::syntax::{Order, quote, scan};

/// The interpreter keeps a bit for each.
const MOST_PROPERTIES: usize = 128;

/// The declared properties and those that hold sizes, sorted by name.
pub(super) fn of<'t>(entry: &FileEntry<'t>, scope: &FileScope<'_>) -> Loaded<'t, Vec<Property>> {
    let mut all: Vec<(&str, Property)> = Vec::new();
    let is_attribute = entry.fields.iter().any(|field| field.keyword == "in-attributes");
    let derived = |name: &str| Property {
        name: name.into(),
        kind: PropertyKind::Any,
        is_optional: false,
        default: None,

        shows_default: false,
        is_derived: true,
        is_attribute,
    };
    let mut is_patching = false;
    for field in &entry.fields {
        match field.keyword {
            "patch" => is_patching = true,
            "property" | "attribute" => {
                // names, then `: kind`, then `= default`
                let (declared, default) =
                    field.rest.split_once('=').map_or((field.rest, None), |(declared, default)| {
                        (declared, Some(default.trim()))
                    });
                let (names, kind_text) = declared.split_once(':').unwrap_or((declared, "any"));
                let (kind, default) = (
                    kind(kind_text.trim(), scope)?,
                    default.map(|text| scope.attribute(text)).transpose()?,
                );
                for name in names.split_whitespace().take(MOST_PROPERTIES + 1) {
                    let is_optional =
                        name.ends_with('?') || matches!(kind, PropertyKind::Builtin(Tag::Unit));
                    let name = checked_name(name.trim_end_matches('?'))?;
                    all.retain(|earlier| !is_patching || earlier.0 != name);
                    let (kind, default, is_attribute) = (
                        kind.clone(),
                        default.clone(),
                        is_attribute || field.keyword == "attribute",
                    );
                    all.push((
                        name,
                        Property {
                            kind,
                            is_optional,
                            default,
                            is_derived: false,
                            is_attribute,
                            ..derived(name)
                        },
                    ));
                }
            }
            "scratch" => {
                let (name, kind_text) = field.rest.split_once(':').unwrap_or((field.rest, "any"));
                let (hidden, kind) = (
                    format!("{SCRATCH}{}", checked_name(name.trim())?),
                    kind(kind_text.trim(), scope)?,
                );
                all.push((
                    name,
                    Property { kind, is_optional: true, is_derived: false, ..derived(&hidden) },
                ));
            }
            "sizes" => {
                for side in field.rest.split_whitespace() {
                    all.push(match side {
                        "operands" => (side, derived(OPERAND_SIZES)),
                        "results" => (side, derived(RESULT_SIZES)),
                        _ => return fault(side, "expected `operands` or `results`"),
                    });
                }
            }
            "operands" => {
                for word in words(field.rest) {
                    if let Some((_, lengths)) =
                        word.split(':').next().and_then(|group| group.split_once("**"))
                    {
                        all.push((checked_name(lengths)?, derived(lengths)));
                    }
                }
            }
            _ => {}
        }
        check_limit(entry, all.len(), MOST_PROPERTIES, "properties")?;
    }
    all.order_by(|left, right| left.1.name.cmp(&right.1.name));
    if let Some(pair) = all.windows(2).find(|pair| pair[0].1.name == pair[1].1.name) {
        return fault(pair[1].0, format!("{} is defined twice", quote(&*pair[1].1.name)));
    }
    Ok(all.into_iter().map(|(_, property)| property).collect())
}

pub(super) fn checked_name(name: &str) -> Loaded<'_, &str> {
    if scan::is_word(name.as_bytes()) { Ok(name) } else { fault(name, "expected a name") }
}

/// In the kind of the items of a list.
const MOST_WORDS: usize = 4;

const BUILTIN_KINDS: [(&str, Tag); 8] = [
    ("unit", Tag::Unit),
    ("string", Tag::String),
    ("symbol", Tag::Symbol),
    ("type", Tag::Type),
    ("array", Tag::Array),
    ("dictionary", Tag::Dictionary),
    ("map", Tag::AffineMap),
    ("set", Tag::AffineSet),
];

pub(super) fn kind<'t>(text: &'t str, scope: &FileScope<'_>) -> Loaded<'t, PropertyKind> {
    if let Some(&(_, tag)) = BUILTIN_KINDS.iter().find(|builtin| builtin.0 == text) {
        return Ok(PropertyKind::Builtin(tag));
    }
    if let Some(element) = text
        .strip_prefix("array<")
        .and_then(|rest| rest.strip_suffix('>'))
        .filter(|ty| is_number(ty))
    {
        return Ok(PropertyKind::Numbers(scope.ty(element)?));
    }
    let (first, rest) = text.split_at(text.find(' ').unwrap_or(text.len()));
    Ok(match (first, rest.trim_start()) {
        ("any", "") => PropertyKind::Any,
        ("name", "") => PropertyKind::Name,
        ("word", "") => PropertyKind::Word,
        ("dictionaries", "") => PropertyKind::Dictionaries,
        ("list" | "some", item) if item.split_whitespace().nth(MOST_WORDS).is_some() => {
            return fault(text, "the lists nest too deeply");
        }
        ("list", item) => PropertyKind::List(kind(item, scope)?.into()),
        ("some", item) => PropertyKind::Some(kind(item, scope)?.into()),
        ("enum", name) => PropertyKind::Enum(scope.enumeration(name)?),
        ("keyword" | "quoted", name) => match scope.value(name)? {
            value if value.cases().is_some() && value.tag == Tag::DialectAttribute => {
                PropertyKind::Keyword { value, is_quoted: first == "quoted" }
            }
            _ => return fault(name, "expected an attribute that holds one enum"),
        },
        _ if text.starts_with(['#', '!']) => PropertyKind::Stripped(scope.value(text)?),
        _ if is_number(text) => PropertyKind::Number(scope.ty(text)?),
        _ => {
            return fault(
                text,
                "expected the kind of a property, such as `any`, `unit`, `i64`, `enum NAME` or `#dialect.name`",
            );
        }
    })
}

fn is_number(ty: &str) -> bool {
    let width = ty.trim_start_matches(['s', 'u']).strip_prefix('i');
    ty == "index"
        || FloatKind::named(ty.as_bytes()).is_some()
        || width.is_some_and(|digits| digits.parse::<u32>().is_ok())
}
