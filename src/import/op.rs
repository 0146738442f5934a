//! The entry for one op.

use std::fmt::Write as _;

use super::draft::{DeclaredSyntax, Obstacle, OpDraft};
use super::overlays::Overlays;
use super::records::{DagArgument, Record};
use super::values::ValueEntries;
use super::{cpp, properties};
use crate::syntax::scan;

struct Drafter<'d, 'r> {
    op: Record<'r>,
    namespace: &'r str,
    traits: Vec<Record<'r>>,
    values: &'d mut ValueEntries,
    text: String,
    /// The names of the operands and then of the results, and how many are operands.
    slots: (Vec<String>, usize),
    /// Those of them that are lists.
    lists: Vec<String>,
    overlays: &'d Overlays,
    properties: Vec<&'r str>,
    format: String,
    declared: Vec<String>,
    obstacles: Vec<Obstacle>,
}

pub(super) fn draft(
    op: Record<'_>,
    dialect: Record<'_>,
    overlays: &Overlays,
    values: &mut ValueEntries,
) -> OpDraft {
    let mut drafter = Drafter {
        op,
        namespace: dialect.text("name"),
        traits: traits(op),
        values,
        text: String::new(),
        slots: Default::default(),
        lists: Vec::new(),
        overlays,
        properties: Vec::new(),
        format: format_of(op),
        declared: Vec::new(),
        obstacles: Vec::new(),
    };
    drafter.parts();
    // Releases before 17 have neither the field nor the class.
    if dialect.number("usePropertiesForAttributes") == Some(0) || !op.records.has_class("Property")
    {
        drafter.field("in-attributes", "");
    }
    drafter.roles();
    drafter.type_rules();
    let (terminator, syntax) = (drafter.region_rules(), drafter.syntax());
    OpDraft {
        parts: drafter.text,
        declared: drafter.declared,
        terminator,
        syntax,
        obstacles: drafter.obstacles,
    }
}

/// The op's format on one line, without comments.
fn format_of(op: Record<'_>) -> String {
    let lines = op.text("assemblyFormat").lines().filter(|it| !it.trim_start().starts_with("//"));
    lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// Whether a format names the property outside `qualified(...)`.
fn writes_short(format: &str, property: &str) -> bool {
    // What a directive is given, it writes in its own way.
    let outside = format
        .split("custom<")
        .enumerate()
        .map(|(index, piece)| if index == 0 { piece } else { after_arguments(piece) });
    let rest = outside.collect::<String>().replace(&format!("qualified(${property})"), "");
    let mut words = rest.split(|it: char| !it.is_ascii_alphanumeric() && !"$_".contains(it));
    words.any(|word| word.strip_prefix('$') == Some(property))
}

/// What follows the parenthesis that closes the first one.
fn after_arguments(text: &str) -> &str {
    let mut depth = 0;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        byte == b')' && depth == 0
    });
    &text[end.unwrap_or(0)..]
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

    fn is_list(&self, name: &str) -> bool {
        self.lists.iter().any(|list| list == name)
    }

    fn has_trait(&self, name: &str) -> bool {
        self.traits.iter().any(|it| it.name() == name || it.text("cppInterfaceName") == name)
    }

    fn parts(&mut self) {
        let is_operand =
            |argument: &DagArgument<'_>| argument.record.is_some_and(|it| it.is("TypeConstraint"));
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
            let group = |(index, it): (usize, DagArgument<'_>)| {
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
            self.declared.extend(groups);
        }
        for (name, record) in attributes
            .iter()
            .filter(|it| !lengths.contains(&it.name))
            .filter_map(|it| Some((it.name, it.record?)))
        {
            let reason = match properties::field(name, record, self.namespace, self.values) {
                Ok(field) => {
                    self.field("property", &field.text);
                    let is_unknown = field.is_spelled_by_cpp && writes_short(&self.format, name);
                    is_unknown.then(|| format!("property `{name}` is read by C++"))
                }
                Err(reason) => Some(reason),
            };
            self.obstacles.extend(reason.map(|reason| Obstacle { property: name.into(), reason }));
            self.declared.push(name.into());
            self.properties.push(name);
        }
    }

    fn typed_groups(&mut self, keyword: &str, sized_by: &str, arguments: Vec<DagArgument<'r>>) {
        let (mut groups, mut stripped) = (Vec::new(), Vec::new());
        for (argument, record) in arguments.iter().filter_map(|it| Some((it, it.record?))) {
            let name = name_of(argument, self.slots.0.len());
            let arity = match record.text("segmentAttrName") {
                "" if record.is("Variadic") => "*".into(),
                "" => if record.is("Optional") { "?" } else { "" }.into(),
                lengths => format!("**{lengths}"),
            };
            self.declared.push(format!("{name}{}", &arity[..arity.len().min(2)]));
            let base = record.child("baseType").filter(|_| !arity.is_empty()).unwrap_or(record);
            let owner = base.child("dialect").or(self.op.child("opDialect"));
            let overlay =
                owner.and_then(|it| self.overlays.of(it.text("name"), it.text("cppNamespace")));
            let ty = overlay
                .and_then(|overlay| overlay.type_named(base.name()))
                .or_else(|| cpp::built_type(base.text("builderCall"), record.records))
                .map(|ty| format!(":{ty}"));
            groups.push(format!("{name}{arity}{}", ty.unwrap_or_default()));
            if arity.is_empty() && self.format.contains("type(") {
                stripped.extend(self.short_type_field(&name, record));
            }
            self.lists.extend((arity == "*").then(|| name.clone()));
            self.slots.0.push(name);
        }
        if !groups.is_empty() {
            self.field(keyword, &groups.join(" "));
        }
        if self.has_trait(sized_by) {
            self.field("sizes", keyword);
        }
        stripped.iter().for_each(|field| self.field(field, ""));
    }

    /// MLIR lets the C++ class of a single value's type read it, if it does not start with `!`.
    fn short_type_field(&mut self, name: &str, constraint: Record<'_>) -> Option<String> {
        let class = [constraint.text("cppType"), constraint.text("cppClassName")]
            .into_iter()
            .find(|it| !it.is_empty())?;
        let by_class = || constraint.records.of_class(class).filter(|_| !class.ends_with("::Type"));
        let defined = Some(constraint)
            .filter(|it| it.is("TypeDef"))
            .or_else(by_class)
            .filter(|it| it.is("TypeDef"));
        let dialect = defined
            .unwrap_or(constraint)
            .child("dialect")
            .filter(|it| it.text("name") != "builtin")?;
        let is_mlirs = class
            .trim_start_matches("::")
            .strip_prefix("mlir::")
            .is_some_and(|rest| !rest.contains("::"));
        if defined.is_none() && (is_mlirs || class.contains('<')) {
            return None;
        }
        let overlay = self.overlays.of(dialect.text("name"), dialect.text("cppNamespace"));
        if overlay.is_some_and(|overlay| overlay.is_bare(class)) {
            return Some(format!("stripped {name} !{}", dialect.text("name")));
        }
        let known = defined.and_then(|it| self.values.stripped(it));
        Some(
            known.map_or_else(
                || format!("prefixed {name}"),
                |value| format!("stripped {name} {value}"),
            ),
        )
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
            let lists: Vec<&str> = same
                .iter()
                .copied()
                .filter(|it| self.is_list(it) && rule.is("AllTypesMatch"))
                .collect();
            for (to, from) in lists
                .iter()
                .flat_map(|to| lists.iter().map(move |from| (to, from)))
                .filter(|(to, from)| to != from)
            {
                self.field("type", &format!("{to} = list({from})"));
            }
            if same.len() > lists.len().max(1) {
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
                Some("same") if self.is_list(from) && self.is_list(to) => {
                    self.field("type", &format!("{to} = list({from})"))
                }
                Some(transform) if is_slot(from) && !self.is_list(from) => {
                    self.field("type", &format!("{to} = {transform}({from})"))
                }
                Some("same") if self.properties.contains(&from) => {
                    self.field("type", &format!("{to} = type-of({from})"))
                }
                _ => {}
            }
        }
    }

    /// Returns the C++ class of the implicit terminator.
    fn region_rules(&mut self) -> Option<String> {
        let classes = self.traits.iter().filter_map(|it| {
            it.text("trait").strip_prefix("SingleBlockImplicitTerminator<")?.split_once('>')
        });
        let terminator = classes.map(|class| class.0.to_owned()).next();
        if terminator.is_none() && self.has_trait("SingleBlock") {
            self.field("single-block", "");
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
        terminator
    }

    fn syntax(&self) -> DeclaredSyntax {
        // MLIR reads the name of a custom op as one word, so `q.re-set` must be in quotes.
        if !self.op.text("opName").bytes().all(scan::is_word_byte) {
            return DeclaredSyntax::GenericOnly;
        }
        if !self.format.is_empty() {
            return DeclaredSyntax::Format(self.format.clone());
        }
        // Releases before 15 have the parser's code in a field.
        if !self.op.flag("hasCustomAssemblyFormat") && self.op.text("parser").is_empty() {
            return DeclaredSyntax::GenericOnly;
        }
        if let Some(format) = cpp::torch_format(self.op.text("extraClassDefinition")) {
            return DeclaredSyntax::Format(format.into());
        }
        let body =
            self.op.arguments("regions").next().filter(|_| self.has_trait("FunctionOpInterface"));
        DeclaredSyntax::Cpp(body.map(|body| format!("custom<Function>(${})", name_of(&body, 0))))
    }
}

/// TableGen lets a group go without a name.
fn name_of(argument: &DagArgument<'_>, index: usize) -> String {
    if argument.name.is_empty() { format!("_{index}") } else { argument.name.into() }
}
