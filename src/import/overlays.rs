//! Overlays: hand-written entries that stand in for the C++ of a project's parsers.

use std::collections::BTreeMap;

use super::records::class_key;
use crate::dialect::file::lines::{FileEntry, KeywordLine};
use crate::dialect::file::{self, Loaded, fault};
use crate::syntax::{Error, Order};

macro_rules! files {
    ($($name:literal)*) => { &[$(include_str!(concat!("../../dialects/overlays/", $name, ".dialects"))),*] };
}

const BUILT_IN: &[&str] =
    files!["mlir" "stablehlo" "triton" "iree" "circt" "heir" "torch-mlir" "onnx-mlir"];

/// The directives that MLIR's headers offer to every dialect.
const SHARED_BY_ALL: [&str; 2] = ["DynamicIndexList", "DimensionList"];

/// By namespace, and then by the one in C++, which is empty for any dialect of that name.
pub(crate) struct Overlays(BTreeMap<String, BTreeMap<String, Overlay>>);

/// What the overlays say of one dialect.
#[derive(Clone, Default)]
pub(super) struct Overlay {
    /// The built-in forms that do what its directives of those names do.
    shared: Vec<String>,
    /// The C++ classes whose parsers read a type with only `!dialect.` left out.
    bare_classes: Vec<String>,
    /// The type that each of these TableGen records builds.
    types: BTreeMap<String, String>,
    /// The dialects whose forms it may use too.
    pub(super) uses: Vec<String>,
    /// The first line and the fields of each enum, attribute, type and form.
    pub(super) entries: Vec<(String, String)>,
    ops: BTreeMap<String, Vec<OpOverlay>>,
}

#[derive(Clone)]
pub(super) struct OpOverlay {
    /// The parts that it was written for, sorted.
    declared: Vec<String>,
    pub(super) fields: String,
}

impl Default for Overlays {
    fn default() -> Self {
        let add =
            |all: Self, text: &&str| all.with(text.as_bytes()).expect("a test loads every overlay");
        BUILT_IN.iter().fold(Self(BTreeMap::new()), add)
    }
}

impl Overlays {
    /// Adds a file. Its entries win over earlier ones.
    pub(crate) fn with(mut self, text: &[u8]) -> Result<Self, Error> {
        let mut current = None;
        file::each_entry(text, |entry| {
            if entry.head.keyword == "dialect" {
                let cpp = entry.fields.iter().find(|field| field.keyword == "cpp");
                let cpp = cpp.map(|field| class_key(field.rest)).unwrap_or_default();
                let namesakes = self.0.entry(entry.head.rest.into()).or_default();
                let for_any = namesakes.get("").cloned().unwrap_or_default();
                namesakes.entry(cpp.clone()).or_insert(for_any);
                current = Some((entry.head.rest.to_owned(), cpp));
            }
            let Some((namespace, cpp)) = &current else {
                return fault(entry.head.keyword, "expected a `dialect` line first");
            };
            let namesakes = self.0.get_mut(namespace).into_iter().flatten();
            namesakes
                .filter(|(own, _)| cpp.is_empty() || *own == cpp)
                .try_for_each(|(_, overlay)| overlay.add(&entry))
        })?;
        Ok(self)
    }

    pub(super) fn named(&self, namespace: &str) -> Option<&Overlay> {
        self.0.get(namespace)?.values().next_back()
    }

    /// The overlay of a dialect, unless it was written for another of the same name.
    pub(super) fn of(&self, namespace: &str, cpp_namespace: &str) -> Option<&Overlay> {
        let namesakes = self.0.get(namespace)?;
        namesakes.get(&class_key(cpp_namespace)).or(namesakes.get(""))
    }

    /// Whether a dialect's `custom<name>` is known to be the form of that name.
    pub(super) fn knows_directive(&self, own: Option<&Overlay>, name: &str) -> bool {
        let used =
            own.into_iter().flat_map(|overlay| &overlay.uses).filter_map(|used| self.named(used));
        let is_its_form = |head: &str| {
            head.strip_prefix("form ").and_then(|it| it.split('(').next()) == Some(name)
        };
        let has_it = |overlay: &Overlay| {
            overlay.shared.iter().any(|it| it == name)
                || overlay.entries.iter().any(|entry| is_its_form(&entry.0))
        };
        SHARED_BY_ALL.contains(&name) || own.into_iter().chain(used).any(has_it)
    }
}

impl Overlay {
    fn add<'t>(&mut self, entry: &FileEntry<'t>) -> Loaded<'t, ()> {
        let words = |keyword: &'static str| {
            let fields = entry.fields.iter().filter(move |field| field.keyword == keyword);
            fields.flat_map(|field| field.rest.split_whitespace().map(String::from))
        };
        let has = |keyword| entry.fields.iter().any(|field| field.keyword == keyword);
        let kept =
            entry.fields.iter().filter(|field| !["also", "declares"].contains(&field.keyword));
        let fields: String = kept.map(|field| format!("  {}\n", one_line(field))).collect();
        match entry.head.keyword {
            "dialect" => {
                if let Some(field) = entry.fields.iter().find(|field| {
                    !["cpp", "shares", "uses", "builds", "bare"].contains(&field.keyword)
                }) {
                    return fault(
                        field.keyword,
                        "expected `cpp`, `shares`, `uses`, `builds` or `bare`",
                    );
                }
                self.shared.extend(words("shares"));
                self.bare_classes.extend(words("bare").map(|class| class_key(&class)));
                for field in entry.fields.iter().filter(|field| field.keyword == "builds") {
                    let Some((record, ty)) = field.rest.split_once(' ') else {
                        return fault(field.rest, "expected the name of a record, and a type");
                    };
                    self.types.insert(record.into(), ty.trim().into());
                }
                self.uses.extend(
                    words("uses").filter(|used| !self.uses.contains(used)).collect::<Vec<_>>(),
                );
            }
            "op" if !has("declares") => {
                return fault(entry.head.rest, "an op of an overlay needs a `declares` field");
            }
            "op" => {
                let mut overlay = OpOverlay { declared: words("declares").collect(), fields };
                overlay.declared.order_by(Ord::cmp);
                for name in
                    entry.head.rest.split_whitespace().map(String::from).chain(words("also"))
                {
                    self.ops.entry(name).or_default().push(overlay.clone());
                }
            }
            "enum" | "attribute" | "type" | "form" => {
                let head = one_line(&entry.head);
                match self.entries.iter_mut().find(|earlier| earlier.0 == head) {
                    Some(earlier) => earlier.1 = fields,
                    None => self.entries.push((head, fields)),
                }
            }
            other => {
                return fault(
                    other,
                    "expected `dialect`, `op`, `enum`, `attribute`, `type` or `form`",
                );
            }
        }
        Ok(())
    }

    pub(super) fn type_named(&self, record: &str) -> Option<String> {
        self.types.get(record).cloned()
    }

    pub(super) fn is_bare(&self, class: &str) -> bool {
        self.bare_classes.iter().any(|bare| class_key(class).ends_with(bare))
    }

    pub(super) fn has_op(&self, name: &str) -> bool {
        self.ops.contains_key(name)
    }

    /// The latest entry for an op that was written for just these parts.
    pub(super) fn op(&self, name: &str, declared: &[String]) -> Option<&OpOverlay> {
        let mut declared = declared.to_vec();
        declared.order_by(Ord::cmp);
        self.ops.get(name)?.iter().rfind(|overlay| overlay.declared == declared)
    }
}

impl OpOverlay {
    pub(super) fn has(&self, keyword: &str) -> bool {
        self.fields.lines().any(|line| line.split_whitespace().next() == Some(keyword))
    }

    pub(super) fn has_property(&self, name: &str) -> bool {
        let declarations = self.fields.lines().filter_map(|line| {
            line.strip_prefix("  property ").or(line.strip_prefix("  attribute "))
        });
        let mut names = declarations
            .flat_map(|rest| rest.split([':', '=']).next().unwrap_or_default().split_whitespace());
        names.any(|own| own.trim_end_matches('?') == name)
    }

    /// The imported fields without those that it gives anew, and then its own.
    pub(super) fn over(&self, imported: &str) -> String {
        let is_replaced = |line: &&str| {
            let mut words = line.split([' ', ':', '?', '\n']).filter(|word| !word.is_empty());
            match words.next().unwrap_or_default() {
                "property" => words.next().is_some_and(|name| self.has_property(name)),
                keyword @ ("operands" | "results" | "regions" | "successors" | "terminator") => {
                    self.has(keyword)
                }
                _ => false,
            }
        };
        imported
            .split_inclusive('\n')
            .filter(|line| !is_replaced(line))
            .chain([&*self.fields])
            .collect()
    }
}

fn one_line(line: &KeywordLine<'_>) -> String {
    [line.keyword].into_iter().chain(line.rest.lines().map(str::trim)).collect::<Vec<_>>().join(" ")
}
