//! What the header of a dump says.

/// Whether a dump was printed before or after its pass ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum When {
    /// By `--mlir-print-ir-before` or `--mlir-print-ir-before-all`.
    Before,
    /// By `--mlir-print-ir-after` or `--mlir-print-ir-after-all`.
    After,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Header {
    pub(super) when: When,
    /// The pass's class, such as `Canonicalizer`.
    pub(super) name: String,
    /// Its flag, such as `canonicalize`, without any options.
    pub(super) argument: Option<String>,
    pub(super) failed: bool,
    /// The op that the pass ran on, where the dump shows the whole module.
    pub(super) symbol: Option<String>,
}

impl Header {
    /// Whether two headers are of one pass, whichever side of it they were printed on.
    pub(super) fn is_same_pass(&self, other: &Self) -> bool {
        (&self.name, &self.argument) == (&other.name, &other.argument)
    }

    /// Whether the pass only runs others, and so changes nothing by itself.
    pub(super) fn is_adaptor(&self) -> bool {
        self.name.contains("PipelineAdaptor") || self.name.contains("PassAdaptor")
    }

    /// Reads a title such as `After CSE Failed (cse) ('func.func' operation: @f)`, or one in the
    /// later form, `After CSEPass: cse{option=1}`.
    pub(super) fn of(title: &str) -> Option<Self> {
        let (when, rest) = match title.split_once(' ')? {
            ("Before", rest) => (When::Before, rest),
            ("After", rest) => (When::After, rest),
            _ => return None,
        };
        let scope = rest.rfind(" ('").filter(|&at| rest[at..].contains("' operation"));
        let (pass, scope) =
            rest.split_at(scope.or_else(|| rest.find(" ***")).unwrap_or(rest.len()));
        let symbol = scope.split_once(": ").and_then(|(_, symbol)| symbol.rsplit_once(')'));
        let symbol =
            symbol.map(|(symbol, _)| symbol.trim_start_matches('@').trim_matches('"').to_owned());
        let start = [" (", ": "].iter().filter_map(|it| pass.find(it)).min();
        let (name, argument) = start.map_or((pass, ""), |at| (&pass[..at], &pass[at + 2..]));
        let failed = name.ends_with(" Failed") || argument.ends_with(" Failed");
        let argument = argument.split(['{', ')', ' ']).next().filter(|it| !it.is_empty());
        let name = name.trim_end_matches(" Failed").to_owned();
        Some(Self { when, name, argument: argument.map(String::from), failed, symbol })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_title_is_read() {
        for (title, expected) in [
            ("After CSE (cse)", ("CSE", Some("cse"), false, None)),
            (
                "After A Failed (a{x=(1) y=2}) ('func.func' operation: @f)",
                ("A", Some("a"), true, Some("f")),
            ),
            (
                "Before APass: a{x=1} ('builtin.module' operation)",
                ("APass", Some("a"), false, None),
            ),
            ("After APass Failed: a", ("APass", Some("a"), true, None)),
            ("After (anonymous namespace)::A", ("(anonymous namespace)::A", None, false, None)),
            ("Before CSE *** (function: bar)", ("CSE", None, false, Some("bar"))),
        ] {
            let Header { name, argument, failed, symbol, .. } = Header::of(title).unwrap();
            assert_eq!((&*name, argument.as_deref(), failed, symbol.as_deref()), expected);
        }
    }
}
