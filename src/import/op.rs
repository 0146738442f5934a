//! The entry for one op.

use std::fmt::Write as _;

use super::records::{Argument, Record};
use super::values::Values;
use super::{KnownParser, cpp, properties};
use crate::dialect::Support;
use crate::syntax::scan;

pub(super) struct Draft {
    /// Every field but the format.
    parts: String,
    syntax: Syntax,
}

enum Syntax {
    GenericOnly,
    Format(String),
    /// The fields that stand in for a parser in C++.
    Known(&'static str),

    /// Why it cannot be read, and its format if it has one.
    Unknown(String, Option<String>),
}

impl Draft {
    /// The fields of the entry, unless not even its parts load, and how well they give its custom
    /// syntax, if it has one. `load` tries fields on the loader.
    pub(super) fn fields(
        &self,
        load: impl Fn(&str) -> Result<(), String>,
    ) -> (Option<String>, Option<Support>) {
        let (more, support, format) = match &self.syntax {
            Syntax::GenericOnly => {
                return (load(&self.parts).ok().map(|()| self.parts.clone()), None);
            }
            Syntax::Format(format) => (format!("  format {format}\n"), Support::Full, Some(format)),
            Syntax::Known(fields) => (format!("  {fields}\n"), Support::Full, None),

            Syntax::Unknown(reason, format) => {
                return self.unreadable(reason, format.as_ref(), load);
            }
        };
        let fields = format!("{}{more}", self.parts);
        match load(&fields) {
            Ok(()) => (Some(fields), Some(support)),
            Err(reason) => self.unreadable(&reason, format, load),
        }
    }

    fn unreadable(
        &self,
        reason: &str,
        format: Option<&String>,
        load: impl Fn(&str) -> Result<(), String>,
    ) -> (Option<String>, Option<Support>) {
        let format = format.map(|format| format!("  // format {format}\n")).unwrap_or_default();
        let fields = [&self.parts[..], ""]
            .map(|parts| format!("{parts}  unreadable \"{reason}\"\n{format}"));
        (
            fields.into_iter().find(|fields| load(fields).is_ok()),
            Some(Support::Unreadable(reason.into())),
        )
    }
}

struct Drafter<'d, 'r> {
    op: Record<'r>,
    namespace: &'r str,
    traits: Vec<Record<'r>>,
    values: &'d mut Values,
    text: String,
    /// The names of the operands and then of the results, and how many are operands.
    slots: (Vec<String>, usize),
    properties: Vec<&'r str>,
    /// Those that a format writes in a short way which is not known.
    spelled_by_cpp: Vec<&'r str>,
    /// The first reason why the op cannot be read.
    obstacle: Option<String>,
}

/// Forms that this crate named. A project's directive with such a name is some other code.
const OWN_FORMS: &[&str] = &[
    "Always",
    "Arrow",
    "ArrowList",
    "BareMap",
    "Choice",
    "Function",
    "Optional",
    "Subscripts",
    "Successor",
    "Traits",
];

pub(super) fn draft(
    op: Record<'_>,
    dialect: Record<'_>,
    known: &[KnownParser],
    values: &mut Values,
) -> Draft {
    let mut drafter = Drafter {
        op,
        namespace: dialect.text("name"),
        traits: traits(op),
        values,
        text: String::new(),
        slots: Default::default(),
        properties: Vec::new(),
        spelled_by_cpp: Vec::new(),
        obstacle: None,
    };
    drafter.parts();
    // Releases before 17 have neither the field nor the class.
    if dialect.number("usePropertiesForAttributes") == Some(0) || !op.records.has_class("Property")
    {
        drafter.field("in-attributes", "");
    }
    drafter.roles();
    drafter.type_rules();
    drafter.region_rules();
    let name = format!("{}.{}", drafter.namespace, op.text("opName"));
    let known = known.iter().find(|it| it.ops.split(' ').any(|op| op == name));
    if let Some(known) = known.filter(|it| !it.has_format()) {
        drafter.field(known.fields, "");
    }
    Draft { syntax: drafter.syntax(known.filter(|it| it.has_format())), parts: drafter.text }
}

/// The op's format on one line, without comments.
fn format_of(op: Record<'_>) -> String {
    let lines = op.text("assemblyFormat").lines().filter(|it| !it.trim_start().starts_with("//"));
    lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// Whether a format names the property outside `qualified(...)`.
fn writes_short(format: &str, property: &str) -> bool {
    let rest = format.replace(&format!("qualified(${property})"), "");
    let mut words = rest.split(|it: char| !it.is_ascii_alphanumeric() && !"$_".contains(it));
    words.any(|word| word.strip_prefix('$') == Some(property))
}

/// The op's traits, with lists of them opened, and the interfaces that those extend.
fn traits(op: Record<'_>) -> Vec<Record<'_>> {
    let (mut found, mut waiting): (Vec<_>, Vec<_>) = (Vec::new(), op.children("traits").collect());
    waiting.reverse();
    while let Some(next) = waiting.pop() {
        let before = waiting.len();
        waiting.extend(next.children("traits").filter(|_| next.is("TraitList")));
        waiting.extend(next.children("baseInterfaces"));
        waiting[before..].reverse();
        found.push(next);
    }
    found
}

impl<'r> Drafter<'_, 'r> {
    fn field(&mut self, keyword: &str, rest: &str) {
        _ = writeln!(self.text, "  {}", format!("{keyword} {rest}").trim_end());
    }

    fn has_trait(&self, name: &str) -> bool {
        self.traits.iter().any(|it| it.name() == name || it.text("cppInterfaceName") == name)
    }

    fn parts(&mut self) {
        let is_operand =
            |argument: &Argument<'_>| argument.record.is_some_and(|it| it.is("TypeConstraint"));
        let (operands, attributes): (Vec<_>, Vec<_>) =
            self.op.arguments("arguments").partition(is_operand);
        let lengths: Vec<&str> = operands
            .iter()
            .filter_map(|it| it.record)
            .map(|it| it.text("segmentAttrName"))
            .collect();
        self.slots.1 = operands.len();
        self.typed_groups("operands", "AttrSizedOperandSegments", operands);
        self.typed_groups(
            "results",
            "AttrSizedResultSegments",
            self.op.arguments("results").collect(),
        );
        for (keyword, variadic) in
            [("regions", "VariadicRegion"), ("successors", "VariadicSuccessor")]
        {
            let group = |(index, it): (usize, Argument<'_>)| {
                format!(
                    "{}{}",
                    name_of(&it, index),
                    if it.record.is_some_and(|it| it.is(variadic)) { "*" } else { "" }
                )
            };
            let groups: Vec<String> = self.op.arguments(keyword).enumerate().map(group).collect();
            if !groups.is_empty() {
                self.field(keyword, &groups.join(" "));
            }
        }
        for (name, record) in attributes
            .iter()
            .filter(|it| !lengths.contains(&it.name))
            .filter_map(|it| Some((it.name, it.record?)))
        {
            match properties::field(name, record, self.namespace, self.values) {
                Ok(field) => {
                    self.field("property", &field.text);
                    self.spelled_by_cpp.extend(field.is_spelled_by_cpp.then_some(name));
                }
                Err(reason) => _ = self.obstacle.get_or_insert(reason),
            }
            self.properties.push(name);
        }
    }

    fn typed_groups(&mut self, keyword: &str, sized_by: &str, arguments: Vec<Argument<'r>>) {
        let (mut groups, mut stripped) = (Vec::new(), Vec::new());
        for (argument, record) in arguments.iter().filter_map(|it| Some((it, it.record?))) {
            let name = name_of(argument, self.slots.0.len());
            let arity = match record.text("segmentAttrName") {
                "" if record.is("Variadic") => "*".into(),
                "" => if record.is("Optional") { "?" } else { "" }.into(),
                lengths => format!("**{lengths}"),
            };
            let base = record.child("baseType").filter(|_| !arity.is_empty()).unwrap_or(record);
            let ty = cpp::built_type(base.text("builderCall"), record.records)
                .map(|ty| format!(":{ty}"));
            groups.push(format!("{name}{arity}{}", ty.unwrap_or_default()));
            let class = [record.text("cppType"), record.text("cppClassName")]
                .into_iter()
                .find(|it| !it.is_empty());
            let defined = Some(record)
                .filter(|it| it.is("TypeDef"))
                .or_else(|| record.records.of_class(class.filter(|it| !it.ends_with("::Type"))?));
            let value = defined
                .filter(|it| it.is("TypeDef") && arity.is_empty())
                .and_then(|it| self.values.stripped(it));
            stripped.extend(value.map(|value| format!("{name} {value}")));
            self.slots.0.push(name);
        }
        if !groups.is_empty() {
            self.field(keyword, &groups.join(" "));
        }
        if self.has_trait(sized_by) {
            self.field("sizes", keyword);
        }
        stripped.iter().for_each(|it| self.field("stripped", it));
    }

    fn roles(&mut self) {
        let by_trait = [
            ("FunctionOpInterface", "function"),
            ("CallOpInterface", "call"),
            ("SymbolTable", "symbol-table"),
            ("Terminator", "terminator"),
            ("IsolatedFromAbove", "isolated"),
        ];
        let mut roles: Vec<&str> =
            by_trait.into_iter().filter(|role| self.has_trait(role.0)).map(|role| role.1).collect();
        if roles == ["symbol-table", "isolated"] {
            roles.push("module");
        }
        if !roles.is_empty() {
            self.field("roles", &roles.join(" "));
        }
    }

    fn type_rules(&mut self) {
        let (slots, operands) = self.slots.clone();
        let is_slot = |name: &str| slots.iter().any(|slot| slot == name);
        for rule in self.traits.clone() {
            let same: Vec<&str> = match rule.name() {
                "SameOperandsAndResultType" => slots.iter().map(|it| &**it).collect(),
                "SameTypeOperands" => slots[..operands].iter().map(|it| &**it).collect(),
                _ if rule.is("AllTypesMatch") => {
                    rule.texts("values").filter(|it| is_slot(it)).collect()
                }
                _ => Vec::new(),
            };
            if same.len() > 1 {
                self.field("same", &same.join(" "));
            }
            if let (Some(first), Some(attribute)) =
                (same.first(), rule.texts("values").find(|it| self.properties.contains(it)))
            {
                self.field("type", &format!("{first} = type-of({attribute})"));
            }
            let (from, to, code) = (rule.text("lhs"), rule.text("rhs"), rule.text("transformer"));
            let transform = cpp::transform(code).or_else(|| {
                cpp::takes_first_parameter(code, rule.records).then_some("first-parameter")
            });
            match transform.filter(|_| rule.is("TypesMatchWith") && is_slot(to)) {
                Some(transform) if is_slot(from) => {
                    self.field("type", &format!("{to} = {transform}({from})"))
                }
                Some("same") if self.properties.contains(&from) => {
                    self.field("type", &format!("{to} = type-of({from})"))
                }
                _ => {}
            }
        }
    }

    fn region_rules(&mut self) {
        let classes = self.traits.iter().filter_map(|it| {
            it.text("trait").strip_prefix("SingleBlockImplicitTerminator<")?.split_once('>')
        });
        match classes.map(|class| class.0).next().map(|class| (class, self.op_of_class(class))) {
            Some((_, Some(name))) => self.field("terminator", &name),
            Some((class, None)) => {
                _ = self
                    .obstacle
                    .get_or_insert(format!("its terminator `{class}` is defined elsewhere"))
            }
            None if self.has_trait("SingleBlock") => self.field("single-block", ""),
            None => {}
        }
        // MLIR calls `getDefaultDialect` only through this interface, which it adds by itself
        // to name several results.
        let results = || self.op.arguments("results");
        let asks_for_names = self.has_trait("OpAsmOpInterface")
            || results().count() > 1 && results().any(|it| !it.name.is_empty());
        if let Some(dialect) = ["extraClassDeclaration", "extraClassDefinition"]
            .into_iter()
            .find_map(|it| cpp::default_dialect(self.op.text(it)))
            .filter(|it| !it.is_empty() && asks_for_names)
        {
            self.field("default-dialect", dialect);
        }
    }

    /// The full name of the op with this C++ class. One of this op's dialect wins.
    fn op_of_class(&self, class: &str) -> Option<String> {
        let (scope, short) = class.rsplit_once("::").unwrap_or(("", class));
        let scope = scope.rsplit("::").next().unwrap_or_default();
        let is_it = |op: &Record<'_>| {
            op.name().split_once('_').map_or(op.name(), |it| it.1) == short
                && op.text("cppNamespace").ends_with(scope)
        };
        let names = self
            .op
            .records
            .instances_of("Op")
            .filter(is_it)
            .filter_map(|op| Some((op.child("opDialect")?.text("name"), op.text("opName"))));
        names
            .min_by_key(|name| name.0 != self.namespace)
            .map(|(namespace, name)| format!("{namespace}.{name}"))
    }

    fn syntax(&self, known: Option<&KnownParser>) -> Syntax {
        // MLIR reads the name of a custom op as one word, so `q.re-set` must be in quotes.
        if !self.op.text("opName").bytes().all(scan::is_word_byte) {
            return Syntax::GenericOnly;
        }
        let format = format_of(self.op);
        if format.is_empty() {
            // Releases before 15 have the parser's code in a field.
            if !self.op.flag("hasCustomAssemblyFormat") && self.op.text("parser").is_empty() {
                return Syntax::GenericOnly;
            }
            let found = self.parser_in_cpp(known).filter(|_| self.obstacle.is_none());
            return found.unwrap_or(Syntax::Unknown("its parser is written in C++".into(), None));
        }
        let namesake = OWN_FORMS.iter().find(|name| format.contains(&format!("custom<{name}>")));
        let unspelled = self.spelled_by_cpp.iter().find(|name| writes_short(&format, name));
        let obstacle = (self.obstacle.clone())
            .or_else(|| namesake.map(|name| format!("`custom<{name}>` is written in C++")))
            .or_else(|| unspelled.map(|name| format!("property `{name}` is read by C++")));
        match obstacle {
            Some(reason) => Syntax::Unknown(reason, Some(format)),
            None => Syntax::Format(format),
        }
    }

    /// What is known of an op that has a parser in place of a format.
    fn parser_in_cpp(&self, known: Option<&KnownParser>) -> Option<Syntax> {
        if let Some(parser) = known {
            let fits = parser.properties.is_none_or(|it| it == self.properties.join(" "));
            return fits.then_some(Syntax::Known(parser.fields));
        }
        if let Some(format) = cpp::torch_format(self.op.text("extraClassDefinition")) {
            return Some(Syntax::Format(format.into()));
        }
        let body = self
            .op
            .arguments("regions")
            .next()
            .filter(|_| self.has_trait("FunctionOpInterface"))?;
        let likely = format!("custom<Function>(${})", name_of(&body, 0));
        Some(Syntax::Unknown("its parser is written in C++".into(), Some(likely)))
    }
}

/// TableGen lets a group go without a name.
fn name_of(argument: &Argument<'_>, index: usize) -> String {
    if argument.name.is_empty() { format!("_{index}") } else { argument.name.into() }
}
