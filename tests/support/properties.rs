//! The properties that the property tests and the fuzz targets share. Each panics if it fails.

use std::borrow::Cow;

use mlir_text::dialect::Dialect;
use mlir_text::ir::{Attribute, AttributeKind, Type, TypeKind};
use mlir_text::roundtrip::RoundTrip;
use mlir_text::{
    AliasMode, Chunk, Dialects, ErrorKind, Formatter, Module, Parser, Printer, Text, parse, print,
    verify,
};

pub const MODES: [AliasMode; 4] =
    [AliasMode::Auto, AliasMode::Keep, AliasMode::Prune, AliasMode::Inline];

/// Names many kinds of value, so that the text is full of shared and nested aliases.
struct ManyAliases;

impl Dialect for ManyAliases {
    fn namespace(&self) -> &str {
        "t"
    }

    fn alias_kinds(&self) -> &[(&str, &str)] {
        &[("box", "map")]
    }

    fn attribute_alias(&self, attribute: Attribute, module: &Module) -> Option<Cow<'_, str>> {
        use AttributeKind::{Array, Dense, Integer, String};
        matches!(attribute.kind(module), Array(_) | Dense(..) | Integer(..) | String(..))
            .then_some("map1".into())
    }

    fn type_alias(&self, ty: Type, module: &Module) -> Option<Cow<'_, str>> {
        use TypeKind::{Dialect, Float, Function, Tensor};
        matches!(ty.kind(module), Dialect(_) | Float(_) | Function { .. } | Tensor { .. })
            .then_some("ty".into())
    }
}

pub fn with_many_aliases(module: &Module) -> Option<Text> {
    Printer::new().dialects(Dialects::default().with(ManyAliases)).print(module).ok()
}

/// The module reads back as itself in every alias mode, and prints again to the same bytes.
pub fn module_round_trips(module: &Module) {
    verify(module, &Dialects::default()).unwrap();
    assert_eq!(&parse(print(module)).unwrap(), module);
    let printed =
        MODES.into_iter().filter_map(|mode| Printer::new().aliases(mode).print(module).ok());
    for text in printed.chain(with_many_aliases(module)) {
        assert_eq!(&parse(&text).unwrap_or_else(|error| panic!("{error:?}\n{text}")), module);
        text_round_trips(text.as_bytes());
    }
}

/// If the text parses, it passes every check of `ir-roundtrip`, with names kept as well.
pub fn text_round_trips(text: &[u8]) {
    let _verdict = parse(text);
    let parser = Parser::new().verify(false);
    let Ok(module) = parser.parse(text) else { return };
    let shown = String::from_utf8_lossy(text);
    if let Err(error) = RoundTrip::new().verify(false).check(&Chunk::whole(text).unwrap()) {
        assert_eq!(error.kind(), ErrorKind::Limit, "{error:?}\n{shown}");
    }
    assert!(parser.parse(print(&module)).unwrap() == module, "{shown}");
    if let Ok(named) = Printer::new().keep_names(true).print(&module) {
        assert!(
            parser.parse(&named).unwrap_or_else(|error| panic!("{error:?}\n{named}")) == module,
            "{shown}"
        );
    }
}

/// Formatting, if it accepts the text, is stable and keeps the IR. It checks the tokens itself.
pub fn formatting_is_safe(text: &[u8], formatter: &Formatter) -> Option<Text> {
    let shown = String::from_utf8_lossy(text);
    let once = match formatter.format(text) {
        Ok(formatted) => formatted.into_text(),
        Err(error) => {
            assert_ne!(error.kind(), ErrorKind::Difference, "{error:?}\n{shown}");
            return None;
        }
    };
    let again = formatter.format(&once).unwrap_or_else(|error| panic!("{error:?}\n{shown}"));
    assert_eq!(again.text(), &once, "from\n{shown}");
    Some(once)
}

pub fn formatting_keeps_the_ir(text: &[u8], formatter: &Formatter) {
    let parser = Parser::new().verify(false);
    if let (Some(formatted), Ok(before)) = (formatting_is_safe(text, formatter), parser.parse(text))
    {
        let after =
            parser.parse(&formatted).unwrap_or_else(|error| panic!("{error:?}\n{formatted}"));
        if after == before || parser.dialects(Dialects::none()).parse(text).is_ok() {
            return assert_eq!(after, before);
        }
        // A value that a custom op writes without its prefix is spaced like the rest of the op.
        let printer = Printer::new().dialects(Dialects::none());
        let unspaced =
            |module| printer.print(module).unwrap().to_string().replace([' ', '\t', '\0'], "");
        assert_eq!(unspaced(&after), unspaced(&before));
    }
}

/// A rewrite that both paths offer.
#[derive(Clone, Copy, Debug)]
pub struct Rewrite {
    pub aliases: AliasMode,
    pub strip_locations: bool,
    pub elide_constants: Option<u64>,
}

impl Rewrite {
    pub fn numbered(choice: u8) -> Self {
        let elide_constants = [None, Some(1), None, Some(4)][usize::from(choice >> 3 & 3)];
        Self {
            aliases: MODES[usize::from(choice & 3)],
            strip_locations: choice & 4 != 0,
            elide_constants,
        }
    }

    pub fn formatter(self) -> Formatter {
        let formatter =
            Formatter::new().aliases(self.aliases).strip_locations(self.strip_locations);
        self.elide_constants.into_iter().fold(formatter, Formatter::elide_constants)
    }

    /// On canonically spelled text, the formatter and the printer give the same IR.
    pub fn agrees_on_both_paths(self, text: &Text) {
        // Only the formatter spares the lines that a test's markers point at.
        if ["@LINE", "expected-"].iter().any(|marker| text.to_string().contains(marker)) {
            return;
        }
        let printer = Printer::new().aliases(self.aliases).strip_locations(self.strip_locations);
        let printer = self.elide_constants.into_iter().fold(printer, Printer::elide_constants);
        let printed = printer.print(&parse(text).unwrap());
        if let (Ok(printed), Some(formatted)) =
            (printed, formatting_is_safe(text.as_bytes(), &self.formatter()))
        {
            let read = |rewritten: &Text| {
                parse(rewritten)
                    .unwrap_or_else(|error| panic!("{error:?}\n{self:?}\n{text}\n{rewritten}"))
            };
            let (left, right) = (read(&formatted), read(&printed));
            assert!(
                left == right || same_but_for_shorthand(&left, &right),
                "{self:?} on\n{text}gives\n{left:?}and\n{right:?}"
            );
        }
    }
}

/// The printer drops `!llvm.` inside an LLVM type, and a default type inside an array. The formatter
/// copies a value as its definition spells it, which shows if that ends up in an unknown body.
fn same_but_for_shorthand(left: &Module, right: &Module) -> bool {
    let shortened = |module| {
        let text = Printer::new().aliases(AliasMode::Inline).print(module).ok()?.to_string();
        Some(["!llvm.", " : i64", " : f64"].iter().fold(text, |text, long| text.replace(long, "")))
    };
    shortened(left).is_some_and(|text| Some(text) == shortened(right))
}
