//! The entries for attributes and types.

use super::enums::unquoted;
use super::lines::FileEntry;
use super::notation::{self, Spacing, Term, TermShape};
use super::{FileScope, Loaded, fault};
use crate::dialect::Parameter;
use crate::dialect::value::{ParameterDefinition, ParameterKind, ValueDefinition, ValueElement};
use crate::ir::store::Tag;
use crate::syntax::{quote, scan};

/// They are searched one by one.
const MOST_PARAMETERS: usize = 64;

pub(super) fn in_angle_brackets(is_type: bool, namespace: &str, mnemonic: &str) -> ValueDefinition {
    ValueDefinition {
        tag: if is_type { Tag::DialectType } else { Tag::DialectAttribute },
        namespace: namespace.into(),
        head: mnemonic.into(),
        parameters: Vec::new(),
        extent: vec![ValueElement::Group("<".into())],
        layout: None,
        later_layout: None,
    }
}

/// Any type of a dialect, where only `!dialect.` is left out: a word, and perhaps `<...>`.
pub(super) fn any_type_of(namespace: &str) -> ValueDefinition {
    let word = ParameterDefinition {
        name: "mnemonic".into(),
        kind: ParameterKind::Word,
        is_list: false,
        is_optional: false,
        default: None,
    };
    let body = ValueElement::Optional {
        present: vec![ValueElement::Group("<".into())],
        absent: Vec::new(),
        anchors: Vec::new(),
    };
    ValueDefinition {
        parameters: vec![word],
        extent: vec![ValueElement::Item(0, false), body],
        ..in_angle_brackets(true, namespace, "")
    }
}

pub(super) fn definition<'t>(
    entry: &FileEntry<'t>,
    scope: &FileScope<'_>,
) -> Loaded<'t, ValueDefinition> {
    let mut value =
        in_angle_brackets(entry.head.keyword == "type", scope.namespace(), entry.head.rest);
    let (mut terms, mut later, mut is_canonical) = (None, None, false);
    for field in &entry.fields {
        match (field.keyword, field.rest.split_once(':')) {
            ("parameter", Some((names, kind))) => {
                for name in names.split_whitespace() {
                    if value.parameters.len() == MOST_PARAMETERS {
                        return fault(
                            field.rest,
                            format!("the entry is past the limit of {MOST_PARAMETERS} parameters"),
                        );
                    }
                    value.parameters.push(parameter(name, kind.trim(), scope)?);
                }
            }
            ("parameter", None) => return fault(field.rest, "expected `NAME: KIND`"),
            ("format", _) => terms = Some(notation::parse(field.rest)?),
            ("since", _) => match field
                .rest
                .split_once(' ')
                .map(|(first, format)| (first.parse::<u32>(), format))
            {
                Some((Ok(first), format)) => later = Some((first, notation::parse(format)?)),
                _ => return fault(field.rest, "expected a release of MLIR, and a format"),
            },
            ("canonical", _) => is_canonical = true,
            (other, _) => {
                return fault(other, "expected `parameter`, `format`, `since` or `canonical`");
            }
        }
    }
    let Some(terms) = terms else { return Ok(value) };
    if starts_with_space(&terms) {
        value.head = format!("{} ", value.head).into();
    }
    let compile = |terms: &[Term<'t>], in_full| {
        let parameters = &value.parameters;
        ValueCompiler { parameters, in_full, spacing: Spacing::AFTER_NAME, in_each: false }
            .elements(terms)
    };
    let layout = (is_canonical || is_lone_enum(&terms, &value.parameters))
        .then(|| compile(&terms, true))
        .transpose()?;
    let later = later.map(|(first, terms)| Ok((first, compile(&terms, true)?))).transpose()?;
    (value.extent, value.layout, value.later_layout) = (compile(&terms, false)?, layout, later);
    Ok(value)
}

fn starts_with_space(terms: &[Term<'_>]) -> bool {
    terms.first().is_some_and(|first| match &first.shape {
        TermShape::Literal(text) => { Spacing::AFTER_NAME }.literal(text),
        TermShape::Optional(present, _) => starts_with_space(present),
        _ => true,
    })
}

/// Whether the format is an enum, perhaps in brackets, which always has one spelling.
fn is_lone_enum(terms: &[Term<'_>], parameters: &[ParameterDefinition]) -> bool {
    let visible = terms
        .iter()
        .map(|term| &term.shape)
        .filter(|shape| !matches!(shape, TermShape::Literal("")));
    matches!(parameters, [ParameterDefinition { kind: ParameterKind::Enum(_), is_list: false, .. }])
        && match visible.collect::<Vec<_>>()[..] {
            [TermShape::Variable(_)] => true,
            [TermShape::Literal(open), TermShape::Variable(_), TermShape::Literal(close)] => {
                depth_change(open) == 1 && depth_change(close) == -1
            }
            _ => false,
        }
}

/// `name` or `name?`, and `kind`, `list kind` or `kind = default`.
fn parameter<'t>(
    name: &'t str,
    text: &'t str,
    scope: &FileScope<'_>,
) -> Loaded<'t, ParameterDefinition> {
    let (text, default) = text
        .split_once('=')
        .map_or((text, None), |(text, default)| (text.trim(), Some(default.trim())));
    let (is_list, text) =
        text.strip_prefix("list ").map_or((false, text), |item| (true, item.trim()));
    let kind = match (text, text.strip_prefix("enum ")) {
        (_, Some(name)) => ParameterKind::Enum(scope.enumeration(name.trim())?),
        ("number", _) => ParameterKind::Number,
        ("float", _) => ParameterKind::Float,
        ("numbers", _) => ParameterKind::Numbers,
        ("shape", _) => ParameterKind::Shape,
        ("sizes", _) => ParameterKind::Sizes,
        ("string", _) => ParameterKind::String,
        ("word", _) => ParameterKind::Word,
        ("name", _) => ParameterKind::Name,
        ("attribute", _) => ParameterKind::Attribute,
        ("type", _) => ParameterKind::Type,
        ("group", _) => ParameterKind::Group,
        _ => {
            return fault(
                text,
                "expected `number`, `float`, `numbers`, `shape`, `sizes`, `string`, `word`, `name`, `attribute`, `type`, `group` or `enum NAME`",
            );
        }
    };
    let default = default.map(|default| literal_item(default, &kind)).transpose()?;
    let is_optional = name.ends_with('?') || default.is_some();
    Ok(ParameterDefinition {
        name: name.trim_end_matches('?').into(),
        kind,
        is_list,
        is_optional,
        default,
    })
}

/// An item that a definition spells out.
pub(super) fn literal_item<'t>(text: &'t str, kind: &ParameterKind) -> Loaded<'t, Parameter> {
    let item = match (kind, text.parse()) {
        (ParameterKind::Number | ParameterKind::Word, Ok(number)) => {
            Some(Parameter::Integer(number))
        }
        (ParameterKind::Word, _) => {
            scan::is_word(text.as_bytes()).then(|| Parameter::Word(text.into()))
        }
        (ParameterKind::Enum(cases), _) => {
            cases.parse(text.as_bytes()).and_then(|case| cases.spell(case)).map(Parameter::Word)
        }
        (ParameterKind::String | ParameterKind::Name, _) => {
            Some(Parameter::String(unquoted(text).into()))
        }
        _ => None,
    };
    item.map_or_else(
        || fault(text, "expected an integer, a word, a string or a case, as suits the parameter"),
        Ok,
    )
}

struct ValueCompiler<'c> {
    parameters: &'c [ParameterDefinition],
    /// If false, what stands between a pair of brackets is not looked at.
    in_full: bool,
    spacing: Spacing,
    in_each: bool,
}

impl ValueCompiler<'_> {
    fn elements<'t>(&mut self, terms: &[Term<'t>]) -> Loaded<'t, Vec<ValueElement>> {
        let (mut made, mut terms, mut has_blank) = (Vec::new(), terms.iter(), false);
        while let Some(term) = terms.next() {
            let follows_blank = std::mem::take(&mut has_blank);
            match term.shape {
                TermShape::Literal("\\n") => {}
                TermShape::Literal(text) if text.trim().is_empty() => {
                    has_blank = self.spacing.literal(text)
                }
                TermShape::Literal(open) if !self.in_full && depth_change(open) == 1 => {
                    let mut depth = 1;
                    while depth > 0 {
                        let Some(next) = terms.next() else {
                            return fault(term.at, "this bracket is never closed");
                        };
                        depth += depth_change_of(next);
                    }
                    made.push(ValueElement::Group(open.into()));
                }
                TermShape::Literal(text) => made.push(ValueElement::Literal(
                    text.into(),
                    self.spacing.literal(text) || follows_blank,
                )),
                TermShape::Optional(ref present, ref absent) => {
                    let anchors = self.anchors(present, false);
                    if self.in_full && anchors.is_empty() {
                        return fault(
                            term.at,
                            "an optional group needs a parameter with `^` after it",
                        );
                    }
                    made.push(ValueElement::Optional {
                        present: self.elements(present)?,
                        absent: self.elements(absent)?,
                        anchors,
                    });
                }
                TermShape::Each(ref round, _) => {
                    let space_before = std::mem::replace(&mut self.spacing, Spacing::TIGHT).item();
                    let outer = std::mem::replace(&mut self.in_each, true);
                    made.push(ValueElement::Each(self.elements(round)?, space_before));
                    (self.spacing, self.in_each) = (Spacing::AFTER_NAME, outer);
                }
                TermShape::Directive("struct", ref fields) => {
                    let lists = fields
                        .iter()
                        .map(|field| self.named(field))
                        .collect::<Result<Vec<_>, _>>()?;
                    made.push(ValueElement::Struct(
                        lists.into_iter().flatten().collect(),
                        self.spacing.item(),
                    ));
                }
                _ => {
                    for (position, index) in self.named(term)?.enumerate() {
                        made.extend(
                            (position > 0).then(|| ValueElement::Literal(",".into(), false)),
                        );
                        let space_before = self.spacing.item();
                        made.push(if self.parameters[index].is_list && !self.in_each {
                            ValueElement::Each(vec![ValueElement::Item(index, false)], space_before)
                        } else {
                            ValueElement::Item(index, space_before)
                        });
                    }
                }
            }
        }
        Ok(made)
    }

    /// The parameters with `^` after them. A group with none has those of all the groups in it.
    fn anchors(&self, terms: &[Term<'_>], is_nested: bool) -> Vec<usize> {
        let is_deep = is_nested || !terms.iter().any(|term| term.is_anchor);
        let of_term = |term: &Term<'_>| match &term.shape {
            TermShape::Optional(present, _) if is_deep => self.anchors(present, true),
            _ => self.named(term).into_iter().flatten().filter(|_| term.is_anchor).collect(),
        };
        terms.iter().flat_map(of_term).collect()
    }

    /// The indices of the parameters that a term names.
    fn named<'t>(&self, term: &Term<'t>) -> Loaded<'t, std::ops::Range<usize>> {
        match term.shape {
            TermShape::Directive("params", _) => Ok(0..self.parameters.len()),
            TermShape::Directive("qualified", ref inner) if inner.len() == 1 => {
                self.named(&inner[0])
            }
            TermShape::Variable(name) => {
                match self.parameters.iter().position(|parameter| *parameter.name == *name) {
                    Some(index) => Ok(index..index + 1),
                    None => fault(term.at, format!("there is no parameter {}", quote(name))),
                }
            }
            _ => fault(
                term.at,
                "outside brackets, expected a literal, a parameter, `params` or `struct`",
            ),
        }
    }
}

/// 1 for a bracket that opens, and -1 for one that closes.
fn depth_change(literal: &str) -> isize {
    isize::from(["<", "(", "[", "{"].contains(&literal))
        - isize::from([">", ")", "]", "}"].contains(&literal))
}

fn depth_change_of(term: &Term<'_>) -> isize {
    match term.shape {
        TermShape::Literal(text) => depth_change(text),
        TermShape::Optional(ref present, _) => present.iter().map(depth_change_of).sum(),
        _ => 0,
    }
}
