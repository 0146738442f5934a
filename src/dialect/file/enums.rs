//! The entries for enums.

use super::lines::{FileEntry, words};
use super::{FileScope, Loaded, fault};
use crate::dialect::Constant;
use crate::dialect::enumeration::Enumeration;

/// Cases of one enum. They are searched one by one.
const MOST_CASES: usize = 4096;

pub(super) fn enumeration<'t>(
    entry: &FileEntry<'t>,
    scope: &FileScope<'_>,
) -> Loaded<'t, Enumeration> {
    let mut made = Enumeration {
        ty: Constant::ty("i64"),
        cases: Vec::new(),
        separator: None,
        is_quoted: false,
        names_all: false,
    };
    for field in &entry.fields {
        match field.keyword {
            "type" => made.ty = scope.ty(field.rest)?,
            "all-names" => made.names_all = true,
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
            other => {
                return fault(other, "expected `cases`, `type`, `flags`, `all-names` or `quoted`");
            }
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
