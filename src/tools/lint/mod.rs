//! Finding mistakes in text of any dialect: names without a definition, and FileCheck lines that
//! never run.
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
mod names;
mod rule;
mod silence;

use bstr::ByteSlice;

use crate::outline::Outline;
use crate::outline::Section;
use crate::outline::View;
use crate::syntax::{Chunk, Error, Lines, lit, split};
pub use finding::Finding;
pub use rule::Rule;

/// Checks texts by a set of rules.
#[derive(Clone, Debug)]
#[must_use]
pub struct Linter {
    rules: Vec<Rule>,
    split: bool,
}

impl Default for Linter {
    fn default() -> Self {
        Self::new()
    }
}

impl Linter {
    /// Keeps only the rules in `select`, if there are any, and drops those in `ignore`.
    #[must_use]
    pub fn choose(mut self, select: &[Rule], ignore: &[Rule]) -> Self {
        for &rule in Rule::ALL.iter().filter(|_| !select.is_empty()) {
            self = self.rule(rule, select.contains(&rule));
        }
        ignore.iter().fold(self, |linter, &rule| linter.rule(rule, false))
    }

    /// A linter with every rule that is on by default.
    pub fn new() -> Self {
        Self { rules: Rule::ALL.to_vec(), split: true }.rule(Rule::UnusedAlias, false)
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
        let chunks = if self.split { scopes(source)? } else { vec![Chunk::whole(source)?] };
        for chunk in chunks {
            let part = Section::read(source, chunk);
            findings.extend(
                check_chunk(part.view(), chunk.separator(), &self.rules)
                    .into_iter()
                    .map(|it| it.moved(part.offset)),
            );
        }
        let findings = self.finish(source, findings);
        if findings.is_empty() {
            return Ok(findings);
        }
        let lines = Lines::of(source);
        Ok(findings.into_iter().map(|finding| finding.located(source, &lines)).collect())
    }

    /// Adds what concerns the whole file to the findings of its chunks, and keeps those that are
    /// wanted.
    pub(crate) fn finish(&self, source: &[u8], mut findings: Vec<Finding>) -> Vec<Finding> {
        findings.extend(dead_check::check(source));
        findings.retain(|finding| self.rules.contains(&finding.rule()));
        silence::apply(source, &mut findings);
        findings.sort_by_key(|finding| finding.range().start);
        findings
    }
}

/// The parts of a file that each have names of their own. In a test that no `RUN` line splits, a
/// separator is only a comment.
pub(crate) fn scopes(source: &[u8]) -> Result<Vec<Chunk<'_>>, Error> {
    if lit::Commands::of(source).read_it_whole() {
        return Ok(vec![Chunk::whole(source)?]);
    }
    // One half-typed line should not run all the chunks after it together.
    let is_damaged =
        |text: &[u8]| text.contains_str("// -----") && Outline::read_sound(text, false).is_err();
    let parts = |chunk| {
        if is_damaged(Chunk::text(&chunk)) { chunk.split_regardless() } else { vec![chunk] }
    };
    Ok(split(source)?.into_iter().flat_map(parts).collect())
}

/// The findings of at least the `wanted` rules, but for `dead-check`. Their ranges count from the
/// start of the chunk.
pub(crate) fn check_chunk(view: View<'_>, separator: &[u8], wanted: &[Rule]) -> Vec<Finding> {
    if Chunk::whole(view.text).is_ok_and(|chunk| chunk.expects_error()) {
        return Vec::new();
    }
    let damage = view.outline.damage.iter().map(|damage| {
        let help = miette::Diagnostic::help(&damage.error).map(|help| help.to_string());
        let help = help.unwrap_or_else(|| "look for a missing or extra bracket or quote".into());
        Finding::new(Rule::Syntax, damage.span.clone(), damage.error.message().to_owned(), help)
    });
    damage.chain(names::check(view, separator, wanted)).collect()
}
