//! The entries for enums, attributes and types.

use super::lines::{Entry, words};
use super::notation::{self, Shape as Notation, Spacing, Term};
use super::{Loaded, Scope, fault};
use crate::dialect::Constant;
use crate::dialect::enumeration::Enumeration;
use crate::dialect::value::{Part, Shape, StrippedValue};
use crate::ir::store::Tag;
use crate::syntax::{quote, scan};

/// Cases of one enum, and parameters of one attribute or type. They are searched one by one.
const MOST_CASES: usize = 4096;
const MOST_PARAMETERS: usize = 64;

pub(super) fn enumeration<'t>(entry: &Entry<'t>, scope: &Scope<'_>) -> Loaded<'t, Enumeration> {
    let mut made = Enumeration {
        ty: Constant::ty("i64"),
        cases: Vec::new(),
        separator: None,
        is_quoted: false,
    };
    for field in &entry.fields {
        match field.keyword {
            "type" => made.ty = scope.ty(field.rest)?,
            "quoted" => made.is_quoted = true,
            "flags" if [",", "|"].contains(&unquoted(field.rest).trim()) => {
                made.separator = Some(unquoted(field.rest).into())
            }
            "flags" => {
                return fault(
                    field.rest,
                    "expected `\",\"` or `\"|\"`, with any spaces that are printed",
                );
            }
            "cases" => {
                for word in words(field.rest) {
                    let next = made.cases.last().map_or(0, |last| last.1.wrapping_add(1));
                    made.cases.push(case(word, next)?);
                }
            }
            other => return fault(other, "expected `cases`, `type`, `flags` or `quoted`"),
        }
    }
    if made.cases.len() > MOST_CASES {
        return fault(entry.head.rest, format!("the enum is past the limit of {MOST_CASES} cases"));
    }
    Ok(made)
}

/// `name`, `name=4` or `"any text"=4`
fn case(word: &str, next: i64) -> Loaded<'_, (Box<str>, i64)> {
    let (name, value) = match word.rsplit_once('=').filter(|_| !word.ends_with('"')) {
        Some((name, value)) => {
            (name, value.parse().or_else(|_| fault(value, "expected an integer"))?)
        }
        None => (word, next),
    };
    let is_plain = |c: char| c.is_ascii_graphic() && !"\"\\".contains(c) || c == ' ';
    if !unquoted(name).chars().all(is_plain) {
        return fault(name, "a case can hold only printable ASCII, without quotes or backslashes");
    }
    Ok((unquoted(name).into(), value))
}

pub(super) fn unquoted(text: &str) -> &str {
    text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text)
}

pub(super) fn in_angle_brackets(is_type: bool, namespace: &str, mnemonic: &str) -> StrippedValue {
    let tag = if is_type { Tag::DialectType } else { Tag::DialectAttribute };
    StrippedValue {
        tag,
        namespace: namespace.into(),
        head: mnemonic.into(),
        shape: Shape::Group("<".into()),
    }
}

pub(super) fn stripped_value<'t>(
    entry: &Entry<'t>,
    scope: &Scope<'_>,
) -> Loaded<'t, StrippedValue> {
    let mut value =
        in_angle_brackets(entry.head.keyword == "type", scope.namespace(), entry.head.rest);
    let (mut parameters, mut terms) = (Vec::new(), None);
    for field in &entry.fields {
        match (field.keyword, field.rest.split_once(':')) {
            ("parameter", _) if parameters.len() == MOST_PARAMETERS => {
                return fault(
                    field.rest,
                    format!("the entry is past the limit of {MOST_PARAMETERS} parameters"),
                );
            }
            ("parameter", Some((name, kind))) => {
                parameters.push((name.trim(), parameter(kind.trim(), scope)?))
            }
            ("parameter", None) => return fault(field.rest, "expected `NAME: KIND`"),
            ("format", _) => terms = Some(notation::parse(field.rest)?),
            (other, _) => return fault(other, "expected `parameter` or `format`"),
        }
    }
    let Some(terms) = terms else { return Ok(value) };
    let mut spacing = Spacing::AFTER_NAME;
    let starts_with_space = terms.first().is_some_and(|first| match first.shape {
        Notation::Literal(text) => spacing.literal(text),
        _ => true,
    });
    if starts_with_space {
        value.head = format!("{} ", value.head).into();
    }
    value.shape = shape(&terms, &parameters)?;
    Ok(value)
}

fn parameter<'t>(kind: &'t str, scope: &Scope<'_>) -> Loaded<'t, Part> {
    let (is_list, kind) =
        kind.strip_prefix("list ").map_or((false, kind), |item| (true, item.trim()));
    let part = match kind {
        "number" => Part::Number,
        "string" => Part::String,
        "word" => Part::Word,
        "attribute" => Part::Attribute,
        "type" => Part::Type,
        "group" => Part::Group("<".into()),
        _ => match kind.strip_prefix("enum ") {
            Some(name) => Part::Enum(scope.enumeration(name.trim())?),
            None => {
                return fault(
                    kind,
                    "expected `number`, `string`, `word`, `attribute`, `type`, `group` or `enum NAME`",
                );
            }
        },
    };
    Ok(if is_list { Part::List(part.into()) } else { part })
}

type Parameters<'p, 't> = &'p [(&'t str, Part)];

fn shape<'t>(terms: &[Term<'t>], parameters: Parameters<'_, 't>) -> Loaded<'t, Shape> {
    let visible: Vec<&Notation<'_>> = terms
        .iter()
        .map(|term| &term.shape)
        .filter(|it| !matches!(it, Notation::Literal("")))
        .collect();
    if let [(_, Part::Enum(cases))] = parameters {
        let brackets = match visible[..] {
            [Notation::Variable(_)] => Some(("", "")),
            [&Notation::Literal(open), Notation::Variable(_), &Notation::Literal(close)] => {
                Some((open, close)).filter(|_| closer(open) == Some(close))
            }
            _ => None,
        };
        if let Some((open, close)) = brackets {
            return Ok(Shape::Enum {
                cases: cases.clone(),
                open: open.into(),
                close: close.into(),
            });
        }
    }
    let parts = parts(terms, parameters)?;
    Ok(match &parts[..] {
        [Part::Group(open)] => Shape::Group(open.clone()),
        _ => Shape::Sequence(parts),
    })
}

fn closer(open: &str) -> Option<&'static str> {
    [("<", ">"), ("(", ")"), ("[", "]"), ("{", "}")]
        .into_iter()
        .find(|pair| pair.0 == open)
        .map(|pair| pair.1)
}

fn parts<'t>(terms: &[Term<'t>], parameters: Parameters<'_, 't>) -> Loaded<'t, Vec<Part>> {
    let (mut made, mut terms) = (Vec::new(), terms.iter());
    while let Some(term) = terms.next() {
        let named = |term: &Term<'t>| named_parameters(term, parameters);
        match term.shape {
            Notation::Literal(text) if text.trim().is_empty() || text == "\\n" => {}
            Notation::Literal(open) if closer(open).is_some() => {
                let mut depth = 1;
                while depth > 0 {
                    let Some(next) = terms.next() else {
                        return fault(term.at, "this bracket is never closed");
                    };
                    depth += bracket_change(next);
                }
                made.push(Part::Group(open.into()));
            }
            Notation::Literal(text) => made.push(Part::Literal(text.into())),
            Notation::Optional(ref present, ref absent) => {
                made.push(Part::Optional(parts(present, parameters)?, parts(absent, parameters)?))
            }
            Notation::Directive("struct", ref fields) => {
                let lists = fields.iter().map(named).collect::<Result<Vec<_>, _>>()?;
                made.push(Part::Struct(
                    lists
                        .into_iter()
                        .flatten()
                        .map(|(name, part)| ((*name).into(), part.clone()))
                        .collect(),
                ));
            }
            _ => {
                for (index, (_, part)) in named(term)?.iter().enumerate() {
                    made.extend((index > 0).then(|| Part::Literal(",".into())));
                    made.push(part.clone());
                }
            }
        }
    }
    Ok(made)
}

/// How many brackets a term opens, less those that it closes.
fn bracket_change(term: &Term<'_>) -> isize {
    match term.shape {
        Notation::Literal(text) if closer(text).is_some() => 1,
        Notation::Literal(text)
            if text.len() == 1 && b"<([{".map(scan::closer).contains(&text.as_bytes()[0]) =>
        {
            -1
        }
        Notation::Optional(ref present, _) => present.iter().map(bracket_change).sum(),
        _ => 0,
    }
}

fn named_parameters<'p, 't>(
    term: &Term<'t>,
    parameters: Parameters<'p, 't>,
) -> Loaded<'t, Parameters<'p, 't>> {
    match term.shape {
        Notation::Directive("params", _) => Ok(parameters),
        Notation::Directive("qualified", ref inner) if inner.len() == 1 => {
            named_parameters(&inner[0], parameters)
        }
        Notation::Variable(name) => {
            match parameters.iter().position(|parameter| parameter.0 == name) {
                Some(index) => Ok(&parameters[index..=index]),
                None => fault(term.at, format!("there is no parameter {}", quote(name))),
            }
        }
        _ => fault(
            term.at,
            "outside brackets, expected a literal, a parameter, `params` or `struct`",
        ),
    }
}
