//! Dialect files: op definitions as text. `docs/dialect-files.md` describes them for users.

mod lines;
mod notation;
mod op;
mod op_format;
mod values;

use std::cell::RefCell;
use std::sync::Arc;

use hashbrown::{HashMap, HashSet};
use lines::{Entry, Line};
use nom::Offset;

use super::enumeration::Enumeration;
use super::layers::Definitions;
use super::value::StrippedValue;
use super::{Constant, Dialects, OpRole, OpRoles};
use crate::ir::Module;

use crate::syntax::{Chunk, Error, quote, scan};

/// The newest version of the file format that this release reads, and the one that it writes.
pub(crate) const VERSION: u32 = 2;

/// They are searched one by one.
const MOST_DIALECTS: usize = 1024;

/// A fault in a file: what is wrong, and the part of the text that it is about.
pub(super) struct Fault<'t> {
    at: &'t str,
    message: String,
}

type Loaded<'t, T> = Result<T, Fault<'t>>;

fn fault<T>(at: &str, message: impl Into<String>) -> Loaded<'_, T> {
    Err(Fault { at, message: message.into() })
}

/// What the entries of a file may refer to.
struct Scope<'s> {
    /// The dialects that were known before the file.
    earlier: &'s Dialects,
    /// The dialects of the file so far, in order.
    dialects: Vec<(Box<str>, Definitions)>,
    positions: HashMap<Box<str>, usize>,
    /// The one that the entries now belong to.
    current: usize,
    /// The types and the attributes that were found valid. Most come up many times.
    valid: RefCell<[HashSet<Box<str>>; 2]>,
}

/// Reads a file, and returns each of its dialects with its namespace.
pub(super) fn load(
    source: &[u8],

    earlier: &Dialects,
) -> Result<Vec<(Box<str>, Definitions)>, Error> {
    let chunk = Chunk::whole(source)?;
    let text = std::str::from_utf8(chunk.text()).map_err(|error| {
        let at = error.valid_up_to();
        Error::syntax("a dialect file must be UTF-8").or_at(at..at + 1).located_in(&chunk)
    })?;
    let mut scope = Scope {
        earlier,
        dialects: Vec::new(),
        positions: HashMap::new(),
        current: 0,
        valid: RefCell::default(),
    };
    scope.file(text).map(|()| scope.dialects).map_err(|Fault { at, message }| {
        let start = text.offset(at);
        let length = at.lines().next().map_or(0, str::len);
        Error::syntax(message).or_at(start..start + length).located_in(&chunk)
    })
}

impl Scope<'_> {
    fn file<'t>(&mut self, text: &'t str) -> Loaded<'t, ()> {
        let mut entries = lines::entries(text);
        check_version(entries.next().transpose()?.map(|entry| entry.head), text)?;
        entries.try_for_each(|entry| self.entry(&entry?))
    }

    fn entry<'t>(&mut self, entry: &Entry<'t>) -> Loaded<'t, ()> {
        let Line { keyword, rest } = entry.head;
        match keyword {
            "dialect" => {
                if !scan::is_word(rest.as_bytes()) || rest.contains('.') {
                    return fault(rest, "expected the name of a dialect");
                }
                self.current = *self.positions.entry_ref(rest).or_insert_with(|| {
                    self.dialects.push((rest.into(), Definitions::default()));
                    self.dialects.len() - 1
                });
                if self.current == MOST_DIALECTS {
                    return fault(
                        rest,
                        format!("the file is past the limit of {MOST_DIALECTS} dialects"),
                    );
                }
                let dialect = &mut self.dialects[self.current].1;
                for field in &entry.fields {
                    match field.keyword {
                        "roles" => dialect.roles = roles(field.rest, dialect.roles)?,
                        "replaces" => dialect.replaces = true,
                        other => return fault(other, "expected `roles` or `replaces`"),
                    }
                }
                Ok(())
            }
            _ if self.dialects.is_empty() => fault(keyword, "expected a `dialect` line first"),
            "op" => {
                let definition = Arc::new(op::definition(entry, self)?);
                let more = entry.fields.iter().filter(|field| field.keyword == "also");
                let lists = [rest].into_iter().chain(more.map(|field| field.rest));
                lists.flat_map(str::split_whitespace).try_for_each(|name| {
                    define(&mut self.dialects[self.current].1.ops, "", name, definition.clone())
                })
            }
            "enum" => {
                let cases = Arc::new(values::enumeration(entry, self)?);
                define(&mut self.dialects[self.current].1.enums, "", rest, cases)
            }
            "attribute" | "type" => {
                let value = Arc::new(values::stripped_value(entry, self)?);
                let sigil = if keyword == "type" { "!" } else { "#" };
                define(&mut self.dialects[self.current].1.values, sigil, rest, value)
            }
            _ => fault(keyword, "expected `dialect`, `op`, `enum`, `attribute` or `type`"),
        }
    }

    fn namespace(&self) -> &str {
        &self.dialects[self.current].0
    }

    fn ty<'t>(&self, text: &'t str) -> Loaded<'t, Constant> {
        self.checked(text, Constant::ty(text))
    }

    fn attribute<'t>(&self, text: &'t str) -> Loaded<'t, Constant> {
        self.checked(text, Constant::attribute(text))
    }

    /// A constant is made only when an op needs it, but a fault in it belongs to this file.
    fn checked<'t>(&self, text: &'t str, constant: Constant) -> Loaded<'t, Constant> {
        let valid = &mut self.valid.borrow_mut()[usize::from(constant.is_type())];
        if !valid.contains(text) {
            let read =
                self.earlier.interpreter().make(&constant, &mut Module::new(), &Dialects::none());
            read.or_else(|error| fault(text, error.message()))?;
            valid.insert(text.into());
        }
        Ok(constant)
    }

    /// Looks in the file so far, and then in what was known before it.
    fn find<T>(&self, namespace: &str, get: impl Fn(&Definitions) -> Option<T>) -> Option<T> {
        let in_file = self.positions.get(namespace).and_then(|&at| get(&self.dialects[at].1));
        in_file.or_else(|| self.earlier.layers(namespace.as_bytes()).find_map(get))
    }

    /// The enum that `name` or `dialect.name` stands for.
    fn enumeration<'t>(&self, name: &'t str) -> Loaded<'t, Arc<Enumeration>> {
        let (namespace, short) = name.split_once('.').unwrap_or((self.namespace(), name));
        let found = self.find(namespace, |dialect| dialect.enums.get(short).cloned());
        found.map_or_else(|| fault(name, format!("no enum {} is defined above", quote(name))), Ok)
    }

    /// The attribute or type that `#dialect.name` or `!dialect.name` stands for. One that no entry
    /// describes has its body in angle brackets.
    fn stripped_value<'t>(&self, name: &'t str) -> Loaded<'t, Arc<StrippedValue>> {
        let parts = name
            .split_at_checked(1)
            .filter(|(sigil, rest)| ["#", "!"].contains(sigil) && scan::is_word(rest.as_bytes()));
        let Some((sigil, (namespace, mnemonic))) =
            parts.and_then(|(sigil, rest)| Some((sigil, rest.split_once('.')?)))
        else {
            return fault(name, "expected a name such as `#dialect.name` or `!dialect.name`");
        };
        let found = self
            .find(namespace, |dialect| dialect.values.get(&*format!("{sigil}{mnemonic}")).cloned());
        Ok(found.unwrap_or_else(|| {
            Arc::new(values::in_angle_brackets(sigil == "!", namespace, mnemonic))
        }))
    }
}

fn define<'t, T>(
    table: &mut HashMap<Box<str>, T>,
    sigil: &str,
    name: &'t str,
    value: T,
) -> Loaded<'t, ()> {
    if name.is_empty() || !name.bytes().all(scan::is_word_byte) {
        return fault(name, "expected a name");
    }
    match table.insert(format!("{sigil}{name}").into(), value) {
        Some(_) => fault(name, format!("{} is defined twice", quote(name))),
        None => Ok(()),
    }
}

fn check_version<'t>(first: Option<Line<'t>>, text: &'t str) -> Loaded<'t, ()> {
    match first.map(|line| (line.keyword, line.rest, line.rest.parse::<u64>())) {
        Some(("version", _, Ok(version))) if (1..=VERSION.into()).contains(&version) => Ok(()),
        Some(("version", at, Ok(version @ 2..))) => fault(
            at,
            format!(
                "the file has version {version}, but this release reads only up to {VERSION}: upgrade mlir-text"
            ),
        ),
        other => fault(
            other.map_or(text, |line| line.0),
            format!("a dialect file must start with `version {VERSION}`"),
        ),
    }
}

/// Adds the roles that a field lists.
fn roles(words: &str, so_far: OpRoles) -> Loaded<'_, OpRoles> {
    words.split_whitespace().try_fold(so_far, |roles, word| {
        match OpRole::WORDS.iter().find(|role| role.1 == word) {
            Some(role) => Ok(roles.with(role.0)),
            None => fault(
                word,
                format!("expected a role: {}", OpRole::WORDS.map(|role| role.1).join(", ")),
            ),
        }
    })
}
