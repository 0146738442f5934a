//! The printer: the bytes that `mlir-opt` gives, in generic or in custom form.

mod aliases;
mod append;
mod bases;
mod custom;
mod drafts;
mod generated;
mod growth;
mod names;
mod operations;
mod output;
mod resources;
mod scoped_names;
mod survey;
mod traverse;
mod written;

use std::borrow::Cow;
use std::{fmt, io};

use crate::dialect::{Dialects, ValueNaming};
use crate::ir::{Module, Op};
use crate::syntax::{AliasMode, Error, Text, parallel};
use aliases::AliasPlan;
use custom::CustomForms;
use names::PrintedNames;
use output::{Output, Remembered};

/// Prints a module in generic form, with its locations, and with aliases as `mlir-opt` makes them.
///
/// For any module that was parsed, or that [`verify`](crate::verify) accepts,
/// `parse(print(&module))` is equal to it. It cannot fail: a value too large or too deep to be
/// written out gets an alias.
pub fn print(module: &Module) -> Text {
    Printer::new().plan_within_limits(module).to_text()
}

/// [`print`](print()), with options.
#[derive(Clone, Debug)]
#[must_use]
pub struct Printer {
    dialects: Dialects,
    aliases: AliasMode,
    locations: bool,
    naming: ValueNaming,
    custom: bool,
    elide_constants: Option<u64>,
}

impl Default for Printer {
    fn default() -> Self {
        Self {
            dialects: Dialects::default(),
            aliases: AliasMode::Auto,
            locations: true,
            naming: ValueNaming::Reused,
            custom: false,
            elide_constants: None,
        }
    }
}

impl Printer {
    /// A printer with the options of [`print`](print()).
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the dialects that supply alias names and custom syntax.
    pub fn dialects(self, dialects: Dialects) -> Self {
        Self { dialects, ..self }
    }

    /// Sets what becomes of aliases. The default is [`AliasMode::Auto`].
    pub fn aliases(self, aliases: AliasMode) -> Self {
        Self { aliases, ..self }
    }

    /// Leaves out the locations of ops and arguments, and the aliases that only they use.
    pub fn strip_locations(self, strip: bool) -> Self {
        Self { locations: !strip, ..self }
    }

    /// Keeps the names that the source gave to values and blocks, instead of numbering them.
    pub fn keep_names(self, keep_names: bool) -> Self {
        Self { naming: if keep_names { ValueNaming::Written } else { ValueNaming::Reused }, ..self }
    }

    /// Prints custom syntax, with the names that `mlir-opt` gives to values.
    ///
    /// An op stays in generic form if its custom form would not read back as the same op.
    pub fn custom(self, custom: bool) -> Self {
        Self { custom, ..self }
    }

    /// Prints `dense_resource<__elided__>` for each `dense` or `dense_resource` constant of more
    /// than `limit` elements. Splats and strings stay.
    pub fn elide_constants(self, limit: u64) -> Self {
        Self { elide_constants: Some(limit), ..self }
    }

    /// Prints a module.
    ///
    /// # Errors
    /// As for [`plan`](Self::plan).
    pub fn print(&self, module: &Module) -> Result<Text, Error> {
        Ok(self.plan(module)?.to_text())
    }

    /// Prints one op of a module, with all that it holds. Its values have the names that they have
    /// in the whole module, and no aliases are used but where a value cannot be written without.
    ///
    /// Each call takes time for the whole module, in which the names are worked out.
    ///
    /// # Errors
    /// As for [`plan`](Self::plan).
    pub fn print_op(&self, module: &Module, op: Op) -> Result<Text, Error> {
        self.clone().aliases(AliasMode::Inline).plan(module)?.op_text(op)
    }

    /// Decides on every alias, so that the text can then be streamed.
    ///
    /// # Errors
    /// If the values that this mode writes out would pass the limit on size or on nesting.
    pub fn plan<'m>(&self, module: &'m Module) -> Result<PrintPlan<'m>, Error> {
        let (original, mut module) = (module, Cow::Borrowed(module));
        if let Some(limit) = self.elide_constants {
            module.to_mut().elide_constants(limit);
        }
        let plan_aliases = || {
            let forms = CustomForms::record(&module, self)?;
            let aliases = match self.aliases {
                AliasMode::Keep | AliasMode::Prune => written::plan(&module, self, &forms),
                AliasMode::Inline | AliasMode::Auto => generated::plan(&module, self, &forms),
            };
            aliases.map(|aliases| (forms, aliases))
        };
        let (planned, names) =
            parallel::both(module.size(), plan_aliases, || PrintedNames::new(&module, self));
        if names.naming != self.naming {
            // Some forms hold only if two regions name their arguments alike.
            return Self { naming: names.naming, ..self.clone() }.plan(original);
        }
        let (forms, aliases) = planned?;
        Ok(PrintPlan { module, options: self.clone(), forms, aliases, names })
    }

    /// As [`plan`](Self::plan) for generic form, but it makes aliases rather than fail.
    pub(crate) fn plan_within_limits<'m>(&self, module: &'m Module) -> PrintPlan<'m> {
        self.plan(module).unwrap_or_else(|_| PrintPlan {
            module: Cow::Borrowed(module),
            options: self.clone(),
            forms: CustomForms::default(),
            aliases: generated::plan_sharing_large_values(module, self),
            names: PrintedNames::new(module, self),
        })
    }
}

/// A module that is known to print within the limits.
pub struct PrintPlan<'m> {
    module: Cow<'m, Module>,
    options: Printer,
    forms: CustomForms,
    aliases: AliasPlan,
    names: PrintedNames,
}

impl PrintPlan<'_> {
    /// Writes the text in large pieces, so `out` needs no buffer.
    ///
    /// # Errors
    /// Only those of `out`.
    pub fn write_to(&self, mut out: impl io::Write) -> io::Result<()> {
        self.output(&mut out).file()
    }

    /// One op, with all that it holds and the names that it has in the whole text.
    ///
    /// # Errors
    /// If the op is of another module, or has been erased.
    pub fn op_text(&self, op: Op) -> Result<Text, Error> {
        let (op, mut text) = (self.module.get(op)?.id(), Vec::new());
        self.output(&mut text).one_op(op).expect("a vector takes whatever is written to it");
        Ok(Text(text))
    }

    fn output<'a>(&'a self, out: &'a mut dyn io::Write) -> Output<'a> {
        Output::new(
            &self.module,
            &self.options,
            &self.forms,
            &self.aliases,
            &self.names,
            Some(out),
            Remembered::default(),
        )
    }

    pub(crate) fn to_text(&self) -> Text {
        let mut text = Vec::new();
        self.write_to(&mut text).expect("a vector takes whatever is written to it");
        Text(text)
    }
}

impl fmt::Debug for PrintPlan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PrintPlan").field("options", &self.options).finish_non_exhaustive()
    }
}

/// Shows the printed text, so that a failed `assert_eq!` can be read.
impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", print(self))
    }
}
