//! Finding mistakes in text of any dialect: names without a definition, wrong types, misspelt ops,
//! and FileCheck lines that never run.
//!
//! ```
//! use mlir_text::lint::{Linter, Rule};
//!
//! let findings = Linter::new().check("%total = my.sum\nmy.print %totl\n")?;
//! assert_eq!(findings[0].rule(), Rule::UndefinedValue);
//! assert_eq!(findings[0].position().line, 2);
//! assert_eq!(findings[0].help(), "did you mean `%total`?");
//! # Ok::<(), mlir_text::Error>(())
//! ```

mod dead_check;
mod finding;
mod misspelt;
mod names;
mod ops;
mod prefixes;
mod rule;
mod silence;

use std::ops::{ControlFlow, Range};

use crate::Dialects;
use crate::outline::names::Names;
use crate::outline::{Outline, View};
use crate::syntax::lines::offset_in;
use crate::syntax::{Chunk, Error, Lines, Order, chunks_of, conflict, parallel};
pub use finding::Finding;
use prefixes::Prefixes;

use crate::syntax::lit::Script;
pub use rule::Rule;

/// Checks texts by a set of rules.
#[derive(Clone, Debug)]
#[must_use]
pub struct Linter {
    rules: Vec<Rule>,
    dialects: Dialects,
    split: bool,
}

impl Default for Linter {
    fn default() -> Self {
        Self::new()
    }
}

impl Linter {
    /// Keeps only the rules in `select`, if there are any, and drops those in `ignore`.
    pub fn choose(mut self, select: &[Rule], ignore: &[Rule]) -> Self {
        for &rule in Rule::ALL.iter().filter(|_| !select.is_empty()) {
            self = self.rule(rule, select.contains(&rule));
        }
        ignore.iter().fold(self, |linter, &rule| linter.rule(rule, false))
    }

    /// A linter with every rule that is on by default.
    pub fn new() -> Self {
        let rules = Rule::ALL.iter().copied().filter(|rule| rule.is_on_by_default()).collect();
        Self { rules, dialects: Dialects::default(), split: true }
    }

    /// Sets the definitions that ops are checked against.
    pub fn dialects(self, dialects: Dialects) -> Self {
        Self { dialects, ..self }
    }

    /// Turns a rule on or off.
    pub fn rule(mut self, rule: Rule, is_on: bool) -> Self {
        self.rules.retain(|&other| other != rule);
        self.rules.extend(is_on.then_some(rule));
        self
    }

    /// Sets whether a `// -----` line ends a chunk, as it does by default, or is only a comment.
    pub fn split(self, split: bool) -> Self {
        Self { split, ..self }
    }

    /// Every finding in a file, in the order of the text.
    ///
    /// # Errors
    /// If the source is bytecode, UTF-16, or too large. Damaged text gives findings, not an error.
    pub fn check(&self, source: impl AsRef<[u8]>) -> Result<Vec<Finding>, Error> {
        let (source, mut findings) = (source.as_ref(), Vec::new());
        // What is no text is refused before either job starts.
        Chunk::whole(source)?;
        let of_chunks = || {
            for chunk in chunks_of(source, self.split, true)? {
                let (text, outline) = (chunk.text(), self.outline(chunk.text()));
                let (names, first) = parallel::both(
                    text.len(),
                    || Names::resolve(&outline, text),
                    || check_outline(text, &outline),
                );
                let view = View { text, outline: &outline, names: &names };
                let found = self.add_findings_on_names(first, view, chunk.separator());
                findings.extend(found.into_iter().map(|it| it.moved(offset_in(source, text))));
            }
            Ok::<_, Error>(())
        };
        let (read, of_file) = parallel::both(source.len(), of_chunks, || self.check_file(source));
        read?;
        let findings = self.keep_wanted(source, findings.into_iter().chain(of_file).collect());
        if findings.is_empty() {
            return Ok(findings);
        }
        let lines = Lines::of(source);
        Ok(findings.into_iter().map(|finding| finding.located(source, &lines)).collect())
    }

    /// Adds what concerns the whole file to the findings of its chunks, and keeps those that are
    /// wanted.
    #[cfg(feature = "cli")]
    pub(crate) fn finish(&self, source: &[u8], mut findings: Vec<Finding>) -> Vec<Finding> {
        findings.extend(self.check_file(source));
        self.keep_wanted(source, findings)
    }

    fn check_file(&self, source: &[u8]) -> Vec<Finding> {
        let script = Script::read(source);
        let prefixes = Prefixes::of(source, &script);
        let mut findings = dead_check::check(source, &script, &prefixes);
        findings.extend(misspelt::in_checks(source, &prefixes, &self.dialects));
        findings
    }

    fn keep_wanted(&self, source: &[u8], mut findings: Vec<Finding>) -> Vec<Finding> {
        findings.retain(|finding| self.rules.contains(&finding.rule()));
        silence::apply(source, &mut findings);
        findings.order_by_key(|finding| finding.range().start);
        findings
    }

    /// Reads a chunk with this linter's definitions.
    pub(crate) fn outline(&self, text: &[u8]) -> Outline {
        Outline::read_with(text, &self.dialects)
    }

    /// The findings that one chunk shows by itself. Their ranges count from its start.
    #[cfg(feature = "cli")]
    pub(crate) fn check_chunk(&self, view: View<'_>, separator: &[u8]) -> Vec<Finding> {
        self.add_findings_on_names(check_outline(view.text, view.outline), view, separator)
    }

    fn add_findings_on_names(
        &self,
        first: FirstFindings,
        view: View<'_>,
        separator: &[u8],
    ) -> Vec<Finding> {
        match first {
            FirstFindings::Break(findings) => findings,
            FirstFindings::Continue(mut findings) => {
                findings.extend(names::check(view, separator, &self.rules));
                findings.extend(ops::check(view, &self.rules));
                findings
            }
        }
    }
}

/// Some findings of a chunk, and whether to look for more.
type FirstFindings = ControlFlow<Vec<Finding>, Vec<Finding>>;

/// The findings that need no names, and so can be found while those are resolved.
fn check_outline(text: &[u8], outline: &Outline) -> FirstFindings {
    let of_damage = |span: &Range<usize>, error: &Error| {
        let help = miette::Diagnostic::help(error).map(|help| help.to_string());
        let help = help.unwrap_or_else(|| "look for a missing or extra bracket or quote".into());
        Finding::new(Rule::Syntax, span.clone(), error.message().to_owned(), help)
    };
    // The two sides of a conflict define the same names, so no other finding could be trusted.
    if let Some((span, error)) = conflict::find(text) {
        return FirstFindings::Break(vec![of_damage(&span, &error)]);
    }
    if Chunk::whole(text).is_ok_and(|chunk| chunk.expects_error()) {
        return FirstFindings::Break(Vec::new());
    }
    let damage = outline.damage.iter().map(|damage| of_damage(&damage.span, &damage.error));
    FirstFindings::Continue(damage.chain(misspelt::in_code(text, outline)).collect())
}
