//! The entry for an op, or for a family of ops.

use super::lines::{Entry, Line, words};
use super::values::unquoted;
use super::{Loaded, Scope, fault, op_format};
use crate::dialect::Support;
use crate::dialect::definition::{Arity, Group, Hint, OPERAND_SIZES, Property, RESULT_SIZES};
use crate::dialect::infer::{RuleInput, TypeRule};
use crate::dialect::{Definition, PropertyKind};
use crate::ir::FloatKind;
use crate::ir::store::Tag;
use crate::syntax::{quote, scan};

/// The interpreter keeps a bit for each group and for each property.
const MOST_GROUPS: usize = 63;
const MOST_PROPERTIES: usize = 128;
const MOST_FIELDS: usize = 1024;

const FIELDS: &[&str] = &[
    "also",
    "roles",
    "operands",
    "results",
    "regions",
    "successors",
    "property",
    "sizes",
    "same",
    "type",
    "stripped",
    "show",
    "hint",
    "namer",
    "terminator",
    "single-block",
    "default-dialect",
    "in-attributes",
    "assumed",
    "unreadable",
    "format",
];

pub(super) fn definition<'t>(entry: &Entry<'t>, scope: &Scope<'_>) -> Loaded<'t, Definition> {
    if let Some(unknown) = entry.fields.iter().find(|field| !FIELDS.contains(&field.keyword)) {
        return fault(unknown.keyword, format!("expected a field of an op: {}", FIELDS.join(", ")));
    }
    if entry.head.rest.is_empty() {
        return fault(entry.head.keyword, "expected the name of an op");
    }
    check_limit(entry, entry.fields.len(), MOST_FIELDS, "fields")?;
    let fields = |keyword: &'static str| {
        entry.fields.iter().filter(move |it| it.keyword == keyword).map(|it| it.rest)
    };
    let mut made = Definition { properties: properties(entry, scope)?, ..Definition::default() };
    check_limit(entry, made.properties.len(), MOST_PROPERTIES, "properties")?;
    let groups = |keyword| {
        fields(keyword)
            .flat_map(words)
            .map(|word| group(word, &made, scope))
            .collect::<Loaded<'t, Vec<_>>>()
    };
    let (mut operands, results, regions, successors) =
        (groups("operands")?, groups("results")?, groups("regions")?, groups("successors")?);
    made.operand_groups = operands.len();
    operands.extend(results);
    (made.groups, made.regions, made.successors) = (operands, regions, successors);
    let most = made.groups.len().max(made.regions.len()).max(made.successors.len());
    check_limit(entry, most, MOST_GROUPS, "groups")?;
    made.sizes = [OPERAND_SIZES, RESULT_SIZES].map(|name| made.property_index(name.as_bytes()));
    entry.fields.iter().try_for_each(|&field| apply(field, &mut made, scope))?;
    if made.hints.is_empty() && made.results().len() > 1 {
        // MLIR names the results of such an op after their groups.
        let named = (made.operand_groups..)
            .zip(made.results())
            .filter(|(_, group)| !group.name.starts_with('_'));
        made.hints =
            named.map(|(slot, group)| Hint::Results(slot, Some(group.name.clone()))).collect();
    }
    match fields("format").next_back() {
        Some(format) => {
            op_format::compile(format, &mut made, scope)?;
            made.support = match fields("assumed").next() {
                Some(_) => Support::Unreadable("its format is only assumed".into()),
                None => Support::Full,
            };
        }
        None if made.support.is_readable() => {
            made.support = Support::Unreadable("it has only the generic form".into())
        }
        None => {}
    }
    Ok(made)
}

fn check_limit<'t>(entry: &Entry<'t>, count: usize, most: usize, what: &str) -> Loaded<'t, ()> {
    if count > most {
        fault(entry.head.rest, format!("the op is past the limit of {most} {what}"))
    } else {
        Ok(())
    }
}

/// The declared properties and those that hold sizes, sorted by name.
fn properties<'t>(entry: &Entry<'t>, scope: &Scope<'_>) -> Loaded<'t, Vec<Property>> {
    let mut all = Vec::new();
    let derived = |name: &str| Property {
        name: name.into(),
        kind: PropertyKind::Any,
        is_optional: false,
        default: None,
        shows_default: false,
        is_derived: true,
    };
    for field in &entry.fields {
        match field.keyword {
            "property" => {
                // names, then `: kind`, then `= default`
                let (declared, default) = field
                    .rest
                    .split_once('=')
                    .map_or((field.rest, None), |it| (it.0, Some(it.1.trim())));
                let (names, kind_text) = declared.split_once(':').unwrap_or((declared, "any"));
                let kind = kind(kind_text.trim(), scope)?;
                for name in names.split_whitespace().take(MOST_PROPERTIES + 1) {
                    let is_optional =
                        name.ends_with('?') || matches!(kind, PropertyKind::Builtin(Tag::Unit));
                    let (name, default) = (
                        checked_name(name.trim_end_matches('?'))?,
                        default.map(|it| scope.attribute(it)).transpose()?,
                    );
                    all.push((
                        name,
                        Property {
                            kind: kind.clone(),
                            is_optional,
                            default,
                            is_derived: false,
                            ..derived(name)
                        },
                    ));
                }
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
                let lengths = words(field.rest)
                    .filter_map(|word| Some(word.split(':').next()?.split_once("**")?.1));
                lengths
                    .map(checked_name)
                    .try_for_each(|name| name.map(|name| all.push((name, derived(name)))))?;
            }
            _ => {}
        }
        check_limit(entry, all.len(), MOST_PROPERTIES, "properties")?;
    }
    all.sort_by(|left, right| left.1.name.cmp(&right.1.name));
    if let Some(pair) = all.windows(2).find(|pair| pair[0].1.name == pair[1].1.name) {
        return fault(pair[1].0, format!("{} is defined twice", quote(&*pair[1].1.name)));
    }
    Ok(all.into_iter().map(|(_, property)| property).collect())
}

fn checked_name(name: &str) -> Loaded<'_, &str> {
    if scan::is_word(name.as_bytes()) { Ok(name) } else { fault(name, "expected a name") }
}

fn kind<'t>(text: &'t str, scope: &Scope<'_>) -> Loaded<'t, PropertyKind> {
    let is_number = |ty: &str| {
        let width = ty.trim_start_matches(['s', 'u']).strip_prefix('i');
        ty == "index"
            || FloatKind::named(ty.as_bytes()).is_some()
            || width.is_some_and(|it| it.parse::<u32>().is_ok())
    };
    let element = text
        .strip_prefix("array<")
        .and_then(|rest| rest.strip_suffix('>'))
        .filter(|ty| is_number(ty));
    Ok(match (text, text.split_once(' '), element) {
        (_, _, Some(element)) => PropertyKind::Numbers(scope.ty(element)?),
        ("any", ..) => PropertyKind::Any,
        ("unit", ..) => PropertyKind::Builtin(Tag::Unit),
        ("string", ..) => PropertyKind::Builtin(Tag::String),
        ("symbol", ..) => PropertyKind::Builtin(Tag::Symbol),
        ("type", ..) => PropertyKind::Builtin(Tag::Type),
        ("array", ..) => PropertyKind::Builtin(Tag::Array),
        ("dictionary", ..) => PropertyKind::Builtin(Tag::Dictionary),
        ("map", ..) => PropertyKind::Builtin(Tag::AffineMap),
        ("set", ..) => PropertyKind::Builtin(Tag::AffineSet),
        ("name", ..) => PropertyKind::Name,
        (_, Some(("enum", name)), _) => PropertyKind::Enum(scope.enumeration(name.trim())?),
        (_, Some(("keyword", name)), _) => match scope.stripped_value(name.trim())? {
            value if value.cases().is_some() && value.tag == Tag::DialectAttribute => {
                PropertyKind::Keyword(value)
            }
            _ => return fault(name, "expected an attribute that holds one enum"),
        },
        _ if text.starts_with('#') => PropertyKind::Stripped(scope.stripped_value(text)?),
        _ if is_number(text) => PropertyKind::Number(scope.ty(text)?),
        _ => {
            return fault(
                text,
                "expected the kind of a property, such as `any`, `unit`, `i64`, `enum NAME` or `#dialect.name`",
            );
        }
    })
}

/// `name`, `name?`, `name*` or `name**lengths`, and perhaps `:type`.
fn group<'t>(word: &'t str, definition: &Definition, scope: &Scope<'_>) -> Loaded<'t, Group> {
    let (declared, ty) =
        word.split_once(':').map_or((word, None), |(declared, ty)| (declared, Some(ty)));
    let (name, suffix) = declared.split_at(declared.find(['?', '*']).unwrap_or(declared.len()));
    let lengths =
        suffix.strip_prefix("**").and_then(|name| definition.property_index(name.as_bytes()));
    let arity = match (suffix, lengths.filter(|&index| definition.properties[index].is_derived)) {
        ("", _) => Arity::One,
        ("?", _) => Arity::Optional,
        ("*", _) => Arity::Many,
        (_, Some(property)) => Arity::Nested(property),
        _ => return fault(suffix, "expected `?`, `*`, or after operands `**` and a name"),
    };
    Ok(Group {
        name: checked_name(name)?.into(),
        arity,
        ty: ty.map(|it| scope.ty(it)).transpose()?,
        stripped: None,
    })
}

fn apply<'t>(
    Line { keyword, rest }: Line<'t>,
    made: &mut Definition,
    scope: &Scope<'_>,
) -> Loaded<'t, ()> {
    let (first, second) =
        rest.split_once(char::is_whitespace).map_or((rest, None), |it| (it.0, Some(it.1.trim())));
    match keyword {
        "same" => {
            let slots = rest
                .split_whitespace()
                .try_fold(0, |all, name| Ok(all | 1 << slot(name, made)?))?;
            made.rules.push(TypeRule::Same(slots));
        }
        "type" => made.rules.push(derived_type(rest, made, scope)?),
        "stripped" => match second.filter(|name| name.starts_with('!')) {
            Some(name) => {
                let slot = slot(first, made)?;
                made.groups[slot].stripped = Some(scope.stripped_value(name)?);
            }
            None => return fault(rest, "expected `NAME !dialect.type`"),
        },
        "show" => {
            for name in rest.split_whitespace() {
                let index = property(name, made)?;
                made.properties[index].shows_default = true;
            }
        }
        "hint" => match slot(first, made)? {
            slot if slot >= made.operand_groups => {
                made.hints.push(Hint::Results(slot, second.map(Into::into)))
            }
            _ => return fault(first, "expected the name of a result"),
        },
        "roles" => made.roles = super::roles(rest, made.roles)?,
        "namer" => {
            match scope.earlier.interpreter().namers().iter().find(|namer| namer.name == rest) {
                Some(namer) => made.hints.push(Hint::Code(namer)),
                None => return fault(rest, format!("there is no namer {}", quote(rest))),
            }
        }
        "terminator" => made.terminator = Some(checked_name(rest)?.into()),
        "default-dialect" => made.default_dialect = Some(checked_name(rest)?.into()),
        "single-block" => made.single_block = true,
        "in-attributes" => made.in_attributes = true,

        "unreadable" => made.support = Support::Unreadable(unquoted(rest).into()),
        _ => {}
    }
    Ok(())
}

/// `target = transform(input, input)`
fn derived_type<'t>(text: &'t str, made: &Definition, scope: &Scope<'_>) -> Loaded<'t, TypeRule> {
    let call = text
        .split_once('=')
        .and_then(|(target, call)| Some((target.trim(), call.strip_suffix(')')?.split_once('(')?)));
    let Some((target, (name, inputs))) = call else {
        return fault(text, "expected `NAME = TRANSFORM(NAME, ...)`");
    };
    let (name, inputs): (_, Vec<&str>) = (name.trim(), inputs.split(',').map(str::trim).collect());
    let mut transforms = scope.earlier.interpreter().transforms().iter();
    let Some(transform) =
        transforms.find(|it| it.name == name && it.signature.len() == inputs.len())
    else {
        return fault(
            name,
            format!("there is no transform {} with {} inputs", quote(name), inputs.len()),
        );
    };
    let inputs = transform.signature.chars().zip(inputs).map(|(letter, name)| match letter {
        't' => slot(name, made).map(RuleInput::Types),
        _ => property(name, made).map(RuleInput::Property),
    });
    Ok(TypeRule::Derived {
        target: slot(target, made)?,
        transform,
        inputs: inputs.collect::<Result<_, _>>()?,
    })
}

fn slot<'t>(name: &'t str, definition: &Definition) -> Loaded<'t, usize> {
    let found = definition.groups.iter().position(|group| *group.name == *name);
    found
        .map_or_else(|| fault(name, format!("the op has no operand or result {}", quote(name))), Ok)
}

fn property<'t>(name: &'t str, definition: &Definition) -> Loaded<'t, usize> {
    let found = definition.property_index(name.as_bytes());
    found.map_or_else(|| fault(name, format!("the op has no property {}", quote(name))), Ok)
}
