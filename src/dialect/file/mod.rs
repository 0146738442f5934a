//! Dialect files: op definitions as text. `docs/dialect-files.md` describes them for users.

mod enums;
mod format;
mod forms;
pub(crate) mod lines;
mod notation;
mod op;
mod properties;
mod values;

use std::cell::RefCell;
use std::sync::Arc;

pub(super) use forms::NamedForm;
use hashbrown::{HashMap, HashSet};
use lines::{FileEntry, KeywordLine};
use nom::Offset;

use super::enumeration::Enumeration;
use super::layers::DialectEntries;
use super::value::ValueDefinition;
use super::{Constant, Dialects, OpRole, OpRoles, Transform};
use crate::ir::Module;

use crate::syntax::{Chunk, Error, quote, scan};

/// The newest version of the file format that this release reads, and the one that it writes.
pub(crate) const VERSION: u32 = 2;

/// They are searched one by one.
const MOST_DIALECTS: usize = 1024;

/// A fault in a file: what is wrong, and the part of the text that it is about.
pub(crate) struct FileFault<'t> {
    at: &'t str,
    message: String,
    /// Whether it arose in the format of a form.
    is_in_form: bool,
}

pub(crate) type Loaded<'t, T> = Result<T, FileFault<'t>>;

pub(crate) fn fault<T>(at: &str, message: impl Into<String>) -> Loaded<'_, T> {
    Err(FileFault { at, message: message.into(), is_in_form: false })
}

/// What the entries of a file may refer to.
struct FileScope<'s> {
    version: u64,
    /// The dialects that were known before the file.
    earlier: &'s Dialects,
    /// The dialects of the file so far, in order.
    dialects: Vec<(Box<str>, DialectEntries)>,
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
) -> Result<Vec<(Box<str>, DialectEntries)>, Error> {
    let chunk = Chunk::whole(source)?;
    let text = text_of(&chunk)?;
    let mut scope = FileScope {
        version: 0,
        earlier,
        dialects: Vec::new(),
        positions: HashMap::new(),
        current: 0,
        valid: RefCell::default(),
    };
    scope.file(text).map(|()| scope.dialects).map_err(|fault| fault.located_in(text, &chunk))
}

fn text_of<'c>(chunk: &'c Chunk<'_>) -> Result<&'c str, Error> {
    std::str::from_utf8(chunk.text()).map_err(|error| {
        let at = error.valid_up_to();
        Error::syntax("a dialect file must be UTF-8").or_at(at..at + 1).located_in(chunk)
    })
}

/// All that comes before the ops in a file that an import of this version wrote, and a file for
/// the ops of each dialect.
#[cfg(feature = "cli")]
pub(super) fn split_import(source: &[u8]) -> Option<(&str, Vec<(&str, String)>)> {
    let (text, version) = (std::str::from_utf8(source).ok()?, format!("\nversion {VERSION}\n"));
    let start = text[..text.find("\nop ")?]
        .rfind("\ndialect ")
        .filter(|&start| text[..start].contains(&version))?;
    let dialects = text[start..].split("\ndialect ").skip(1);
    let files = dialects
        .map(|ops| (ops.lines().next().unwrap_or_default(), format!("{version}dialect {ops}")));
    Some((&text[..start], files.collect()))
}

/// Passes each entry after the version to `visit`, which may find a fault in a part of it.
#[cfg(feature = "cli")]
pub(crate) fn each_entry(
    source: &[u8],
    mut visit: impl for<'t> FnMut(FileEntry<'t>) -> Loaded<'t, ()>,
) -> Result<(), Error> {
    let chunk = Chunk::whole(source)?;
    let text = text_of(&chunk)?;
    let mut entries = lines::entries(text);
    let version = entries
        .next()
        .transpose()
        .and_then(|first| check_version(first.map(|entry| entry.head), text));
    version
        .and_then(|_| entries.try_for_each(|entry| visit(entry?)))
        .map_err(|fault| fault.located_in(text, &chunk))
}

impl FileFault<'_> {
    fn located_in(self, text: &str, chunk: &Chunk<'_>) -> Error {
        let (start, length) = (text.offset(self.at), self.at.lines().next().map_or(0, str::len));
        Error::syntax(self.message).or_at(start..start + length).located_in(chunk)
    }
}

impl FileScope<'_> {
    fn file<'t>(&mut self, text: &'t str) -> Loaded<'t, ()> {
        let mut entries = lines::entries(text);
        self.version = check_version(entries.next().transpose()?.map(|entry| entry.head), text)?;
        entries.try_for_each(|entry| self.entry(&entry?))
    }

    fn entry<'t>(&mut self, entry: &FileEntry<'t>) -> Loaded<'t, ()> {
        let KeywordLine { keyword, rest } = entry.head;
        match keyword {
            "dialect" => {
                if !scan::is_word(rest.as_bytes()) || rest.contains('.') {
                    return fault(rest, "expected the name of a dialect");
                }
                self.current = *self.positions.entry_ref(rest).or_insert_with(|| {
                    self.dialects.push((rest.into(), DialectEntries::default()));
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
                        "uses" => {
                            dialect.uses.extend(field.rest.split_whitespace().map(Into::into))
                        }
                        "cpp" => dialect.cpp_namespace = Some(field.rest.into()),
                        other => {
                            return fault(other, "expected `roles`, `replaces`, `uses` or `cpp`");
                        }
                    }
                }
                Ok(())
            }
            _ if self.dialects.is_empty() => fault(keyword, "expected a `dialect` line first"),
            "op" => self.ops(entry),
            "enum" => {
                let cases = Arc::new(enums::enumeration(entry, self)?);
                define(&mut self.dialects[self.current].1.enums, rest, cases)
            }
            "attribute" | "type" => {
                let value = Arc::new(values::definition(entry, self)?);
                define(
                    &mut self.dialects[self.current].1.values[usize::from(keyword == "type")],
                    rest,
                    value,
                )
            }
            "form" => {
                self.dialects[self.current].1.forms.push(Arc::new(NamedForm::of(entry, true)?));
                Ok(())
            }
            _ => fault(keyword, "expected `dialect`, `op`, `enum`, `attribute`, `type` or `form`"),
        }
    }

    fn ops<'t>(&mut self, entry: &FileEntry<'t>) -> Loaded<'t, ()> {
        let is_patch = entry.fields.first().is_some_and(|field| field.keyword == "patch");
        let shared = (!is_patch).then(|| op::definition(entry, self)).transpose()?.map(Arc::new);
        let more =
            entry.fields.iter().filter(|field| field.keyword == "also").map(|field| field.rest);
        for name in [entry.head.rest].into_iter().chain(more).flat_map(str::split_whitespace) {
            let definition = match &shared {
                Some(definition) => definition.clone(),
                None => Arc::new(op::patched(name, entry, self)?),
            };
            let ops = &mut self.dialects[self.current].1.ops;
            if is_patch {
                ops.remove(name);
            }
            define(ops, name, definition)?;
        }
        Ok(())
    }

    /// The forms of this name that are data: the dialect's own, those of the dialects that it uses,
    /// and the built-in ones, in that order.
    fn forms(&self, name: &str) -> Vec<Arc<NamedForm>> {
        let used = self
            .known(self.namespace())
            .into_iter()
            .flat_map(|dialect| &dialect.uses)
            .map(|name| &**name);
        let dialects =
            [self.namespace()].into_iter().chain(used).flat_map(|namespace| self.known(namespace));
        let all = dialects.flat_map(|dialect| dialect.forms.iter().rev()).chain(forms::built_in());
        all.filter(|form| *form.name == *name).cloned().collect()
    }

    fn transform<'t>(&self, name: &'t str, inputs: usize) -> Loaded<'t, &'static Transform> {
        let mut all = self.earlier.interpreter().transforms().iter().copied();
        let found = all.find(|transform| transform.name == name && transform.takes.len() == inputs);
        found.map_or_else(
            || fault(name, format!("there is no transform {} with {inputs} inputs", quote(name))),
            Ok,
        )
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

    /// What the file so far says of a dialect, and then what was known before it.
    fn known(&self, namespace: &str) -> Vec<&DialectEntries> {
        let in_file = self.positions.get(namespace).map(|&at| &self.dialects[at].1);
        let is_replaced = in_file.is_some_and(|dialect| dialect.replaces);
        let earlier = (!is_replaced).then(|| self.earlier.layers(namespace.as_bytes()));
        in_file.into_iter().chain(earlier.into_iter().flatten()).collect()
    }

    fn find<T>(&self, namespace: &str, get: impl Fn(&DialectEntries) -> Option<T>) -> Option<T> {
        self.known(namespace).into_iter().find_map(get)
    }

    /// The enum that `name` or `dialect.name` stands for.
    fn enumeration<'t>(&self, name: &'t str) -> Loaded<'t, Arc<Enumeration>> {
        let (namespace, short) = name.split_once('.').unwrap_or((self.namespace(), name));
        let found = self.find(namespace, |dialect| dialect.enums.get(short).cloned());
        found.map_or_else(|| fault(name, format!("no enum {} is defined above", quote(name))), Ok)
    }

    /// The attribute or type that `#dialect.name` or `!dialect.name` stands for. One that no entry
    /// describes has its body in angle brackets. `#_.name` is of the dialect being defined.
    fn value<'t>(&self, name: &'t str) -> Loaded<'t, Arc<ValueDefinition>> {
        if let Some(namespace) = name
            .strip_prefix('!')
            .filter(|rest| scan::is_word(rest.as_bytes()) && !rest.contains('.'))
        {
            return Ok(Arc::new(values::any_type_of(namespace)));
        }
        let parts = name
            .split_at_checked(1)
            .filter(|(sigil, rest)| ["#", "!"].contains(sigil) && scan::is_word(rest.as_bytes()));
        let Some((sigil, (namespace, mnemonic))) =
            parts.and_then(|(sigil, rest)| Some((sigil, rest.split_once('.')?)))
        else {
            return fault(name, "expected a name such as `#dialect.name` or `!dialect.name`");
        };
        let namespace = if namespace == "_" { self.namespace() } else { namespace };
        let found = self.find(namespace, |dialect| {
            dialect.values[usize::from(sigil == "!")].get(mnemonic).cloned()
        });
        Ok(found.unwrap_or_else(|| {
            Arc::new(values::in_angle_brackets(sigil == "!", namespace, mnemonic))
        }))
    }
}

fn define<'t, T>(table: &mut HashMap<Box<str>, T>, name: &'t str, value: T) -> Loaded<'t, ()> {
    if name.is_empty() || !name.bytes().all(scan::is_word_byte) {
        return fault(name, "expected a name");
    }
    match table.insert(name.into(), value) {
        Some(_) => fault(name, format!("{} is defined twice", quote(name))),
        None => Ok(()),
    }
}

fn check_version<'t>(first: Option<KeywordLine<'t>>, text: &'t str) -> Loaded<'t, u64> {
    match first.map(|line| (line.keyword, line.rest, line.rest.parse::<u64>())) {
        Some(("version", _, Ok(version))) if (1..=VERSION.into()).contains(&version) => Ok(version),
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
