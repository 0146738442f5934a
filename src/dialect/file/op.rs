//! The entry for an op, or for a family of ops.

use super::enums::unquoted;
use super::lines::{self, FileEntry, KeywordLine, words};
use super::properties::{self, checked_name};
use super::{FileScope, Loaded, fault, format};
use crate::dialect::definition::{Arity, Group, Hint, OPERAND_SIZES, RESULT_SIZES};
use crate::dialect::infer::{RuleInput, TypeRule};
use crate::dialect::interpreter::Takes;
use crate::dialect::{Definition, Support};
use crate::syntax::quote;

/// The interpreter keeps a bit for each group.
const MOST_GROUPS: usize = 63;

const MOST_FIELDS: usize = 1024;

const FIELDS: &[&str] = &[
    "also",
    "roles",
    "operands",
    "results",
    "regions",
    "successors",
    "property",
    "attribute",
    "patch",
    "sizes",
    "same",
    "type",
    "stripped",
    "prefixed",
    "show",
    "release",
    "scratch",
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

/// The definition that an entry with `patch` makes of an earlier one: that one's fields, then its own.
pub(super) fn patched<'t>(
    name: &'t str,
    entry: &FileEntry<'t>,
    scope: &FileScope<'_>,
) -> Loaded<'t, Definition> {
    let Some(earlier) = scope.find(scope.namespace(), |dialect| dialect.ops.get(name).cloned())
    else {
        return fault(name, format!("there is no earlier definition of {} to patch", quote(name)));
    };
    match first_release(entry)? {
        Some(first) => Ok(Definition {
            earlier: Some((first, earlier.clone())),
            ..with_fields(&earlier, name, entry, scope)?
        }),
        None => in_every_release(&earlier, name, entry, scope),
    }
}

fn in_every_release<'t>(
    base: &Definition,
    name: &'t str,
    entry: &FileEntry<'t>,
    scope: &FileScope<'_>,
) -> Loaded<'t, Definition> {
    let earlier = base.earlier.as_ref().map(|(first, earlier)| {
        Ok((*first, in_every_release(earlier, name, entry, scope)?.into()))
    });
    Ok(Definition { earlier: earlier.transpose()?, ..with_fields(base, name, entry, scope)? })
}

fn with_fields<'t>(
    base: &Definition,
    name: &'t str,
    entry: &FileEntry<'t>,
    scope: &FileScope<'_>,
) -> Loaded<'t, Definition> {
    let own = entry.fields.iter().filter(|field| field.keyword != "patch");
    let text = format!("op {name}\n{} patch\n{}", base.fields, text_of(own));
    let made = lines::entries(&text).next().map(|merged| definition(&merged?, scope));
    made.unwrap_or_else(|| fault(name, "expected an entry"))
        .or_else(|inner| fault(name, inner.message))
}

fn first_release<'t>(entry: &FileEntry<'t>) -> Loaded<'t, Option<u32>> {
    let field = entry.fields.iter().find(|field| field.keyword == "release");
    field
        .map(|field| {
            field
                .rest
                .parse()
                .or_else(|_| fault(field.rest, "expected a release of MLIR, such as 24"))
        })
        .transpose()
}

/// The fields, each on one line.
fn text_of<'a, 't: 'a>(fields: impl Iterator<Item = &'a KeywordLine<'t>>) -> String {
    let mut text = String::new();
    for field in fields.filter(|field| !["also", "release"].contains(&field.keyword)) {
        text.extend([" ", field.keyword]);
        field.rest.lines().for_each(|line| text.extend([" ", line.trim()]));
        text.push('\n');
    }
    text
}

pub(super) fn definition<'t>(
    entry: &FileEntry<'t>,
    scope: &FileScope<'_>,
) -> Loaded<'t, Definition> {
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
    let mut made = Definition {
        properties: properties::of(entry, scope)?,
        fields: text_of(entry.fields.iter()),
        ..Definition::default()
    };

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
    made.sizes = [OPERAND_SIZES, RESULT_SIZES].map(|name| {
        made.property_index(name.as_bytes()).filter(|&it| made.properties[it].is_derived)
    });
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
            made.support = match format::compile(format, &mut made, scope) {
                // The forms of version 1 were Rust, and so found a property of another kind only in reading.
                Err(fault) if fault.is_in_form && scope.version == 1 => {
                    Support::Unreadable(fault.message)
                }
                Err(fault) => return Err(fault),
                Ok(()) if fields("assumed").next().is_some() => {
                    Support::Unreadable("its format is only assumed".into())
                }
                Ok(()) => Support::Full,
            };
        }
        None if made.support.is_readable() => {
            made.support = Support::Unreadable("it has only the generic form".into())
        }
        None => {}
    }
    Ok(made)
}

pub(super) fn check_limit<'t>(
    entry: &FileEntry<'t>,
    count: usize,
    most: usize,
    what: &str,
) -> Loaded<'t, ()> {
    if count > most {
        fault(entry.head.rest, format!("the op is past the limit of {most} {what}"))
    } else {
        Ok(())
    }
}

/// `name`, `name?`, `name*` or `name**lengths`, and perhaps `:type`.
fn group<'t>(word: &'t str, definition: &Definition, scope: &FileScope<'_>) -> Loaded<'t, Group> {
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
        is_of_dialect: false,
    })
}

fn apply<'t>(
    KeywordLine { keyword, rest }: KeywordLine<'t>,
    made: &mut Definition,
    scope: &FileScope<'_>,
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
                made.groups[slot].stripped = Some(scope.value(name)?);
                made.groups[slot].is_of_dialect = true;
            }
            None => return fault(rest, "expected `NAME !dialect.type`"),
        },
        "show" => {
            for name in rest.split_whitespace() {
                let index = property(name, made)?;
                made.properties[index].shows_default = true;
            }
        }
        "prefixed" => {
            for name in rest.split_whitespace() {
                let slot = slot(name, made)?;
                made.groups[slot].is_of_dialect = true;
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
        "release" => return fault(keyword, "only a `patch` can be for a release"),
        "single-block" => made.single_block = true,

        "unreadable" => made.support = Support::Unreadable(unquoted(rest).into()),
        _ => {}
    }
    Ok(())
}

/// `target = transform(input, input)`
fn derived_type<'t>(
    text: &'t str,
    made: &Definition,
    scope: &FileScope<'_>,
) -> Loaded<'t, TypeRule> {
    let call = text
        .split_once('=')
        .and_then(|(target, call)| Some((target.trim(), call.strip_suffix(')')?.split_once('(')?)));
    let Some((target, (name, inputs))) = call else {
        return fault(text, "expected `NAME = TRANSFORM(NAME, ...)`");
    };
    let (name, inputs): (_, Vec<&str>) = (name.trim(), inputs.split(',').map(str::trim).collect());
    let transform = scope.transform(name, inputs.len())?;
    let inputs = transform.takes.iter().zip(inputs).map(|(takes, name)| match takes {
        Takes::Types => slot(name, made).map(RuleInput::Types),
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
