//! TableGen's records, as version 1 of its JSON gives them.

use hashbrown::HashMap;
use serde_json::{Map, Value};

use crate::syntax::Error;

pub(super) struct Records {
    all: Map<String, Value>,
    /// The name of each definition of an attribute, a type or an enum, by its C++ class.
    by_class: HashMap<String, String>,
}

#[derive(Clone, Copy)]
pub(super) struct Record<'r> {
    pub(super) records: &'r Records,
    fields: &'r Value,
}

/// One argument of a list such as `(ins I32:$x, "unsigned":$y)`.
pub(super) struct DagArgument<'r> {
    pub(super) name: &'r str,
    pub(super) record: Option<Record<'r>>,
    /// A C++ type, where a string stands in place of a record.
    pub(super) text: &'r str,
}

impl Records {
    pub(super) fn parse(json: &[u8]) -> Result<Self, Error> {
        let all: Map<String, Value> = serde_json::from_slice(json)
            .map_err(|error| Error::new(format!("TableGen's output is not JSON: {error}")))?;
        if all.get("!tablegen_json_version").and_then(Value::as_u64) != Some(1) {
            return Err(Error::new(
                "TableGen's JSON does not have version 1, which is the one known",
            ));
        }
        let mut records = Self { all, by_class: HashMap::new() };
        let classes = (records
            .instances_of("AttrOrTypeDef")
            .map(|it| (it, it.child("dialect"), "cppClassName")))
        .chain(
            records
                .instances_of("EnumInfo")
                .chain(records.instances_of("EnumAttrInfo"))
                .map(|it| (it, Some(it), "className")),
        )
        .map(|(it, scope, field)| {
            (
                class_key(&format!(
                    "{}::{}",
                    scope.map_or("", |it| it.text("cppNamespace")),
                    it.text(field)
                )),
                it.name().to_owned(),
            )
        });
        records.by_class = classes.collect();
        Ok(records)
    }

    fn named(&self, name: &str) -> Option<Record<'_>> {
        self.all.get(name).map(|fields| Record { records: self, fields })
    }

    pub(super) fn has_class(&self, class: &str) -> bool {
        self.all.get("!instanceof").is_some_and(|lists| lists.get(class).is_some())
    }

    pub(super) fn instances_of(&self, class: &str) -> impl Iterator<Item = Record<'_>> + use<'_> {
        let names = self.all.get("!instanceof").and_then(|lists| lists[class].as_array());
        names.into_iter().flatten().filter_map(|name| self.named(name.as_str()?))
    }

    /// The attribute, type or enum of a C++ class. Code may leave out outer namespaces, which is
    /// followed only if that leaves one candidate.
    pub(super) fn of_class(&self, class: &str) -> Option<Record<'_>> {
        let key = class_key(class);
        let by_suffix = || {
            crate::custom::only(self.by_class.iter().filter(|entry| entry.0.ends_with(&key)))
                .map(|entry| entry.1)
        };
        self.named(self.by_class.get(&key).or_else(by_suffix)?)
    }
}

/// A C++ name in one spelling: `::ns::Name`, without `mlir`, which most code leaves out.
pub(super) fn class_key(class: &str) -> String {
    class
        .split("::")
        .map(str::trim)
        .filter(|part| !["", "mlir"].contains(part))
        .map(|part| format!("::{part}"))
        .collect()
}

impl<'r> Record<'r> {
    pub(super) fn name(self) -> &'r str {
        self.text("!name")
    }

    pub(super) fn is(self, class: &str) -> bool {
        self.fields["!superclasses"].as_array().is_some_and(|all| all.iter().any(|it| it == class))
    }

    /// A string field without outer white space, or nothing if it is not set.
    pub(super) fn text(self, field: &str) -> &'r str {
        self.fields[field].as_str().unwrap_or_default().trim()
    }

    /// A string field in which outer white space counts.
    pub(super) fn exact_text(self, field: &str) -> &'r str {
        self.fields[field].as_str().unwrap_or_default()
    }

    pub(super) fn texts(self, field: &str) -> impl Iterator<Item = &'r str> + use<'r> {
        self.fields[field].as_array().into_iter().flatten().filter_map(Value::as_str)
    }

    pub(super) fn number(self, field: &str) -> Option<i64> {
        self.fields[field].as_i64().or_else(|| self.fields[field].as_bool().map(i64::from))
    }

    pub(super) fn flag(self, field: &str) -> bool {
        self.number(field) == Some(1)
    }

    pub(super) fn child(self, field: &str) -> Option<Self> {
        self.reference(&self.fields[field])
    }

    pub(super) fn children(self, field: &str) -> impl Iterator<Item = Self> + use<'r> {
        self.fields[field].as_array().into_iter().flatten().filter_map(move |it| self.reference(it))
    }

    pub(super) fn arguments(self, field: &str) -> impl Iterator<Item = DagArgument<'r>> + use<'r> {
        self.fields[field]["args"].as_array().into_iter().flatten().map(move |pair| {
            let record = self.reference(&pair[0]);
            // `Arg<...>` and `Res<...>` only add a description and effects.
            let record = record
                .map(|it| it.child("constraint").filter(|_| it.is("OpVariable")).unwrap_or(it));
            DagArgument {
                name: pair[1].as_str().unwrap_or_default(),
                record,
                text: pair[0].as_str().unwrap_or_default(),
            }
        })
    }

    /// This record, and those that it wraps through a field, outermost first.
    pub(super) fn wrapped(self, field: &'static str) -> impl Iterator<Item = Self> {
        const DEEPEST: usize = 32;
        std::iter::successors(Some(self), move |it| it.child(field)).take(DEEPEST)
    }

    fn reference(self, value: &Value) -> Option<Self> {
        self.records.named(value["def"].as_str()?)
    }
}
