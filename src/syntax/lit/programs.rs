//! What the words of a command call, as far as that can be told without running it.

use super::shell::{self, Token};
use super::{Splits, expand};

/// One program of a command, with its arguments.
pub(crate) struct Program<'a>(std::borrow::Cow<'a, [String]>);

impl<'a> Program<'a> {
    #[cfg(feature = "cli")]
    pub(crate) fn new(words: &'a [String]) -> Self {
        Self(words.into())
    }

    /// Each program that a command may start, whichever way its `%if`s go.
    pub(crate) fn all_in(command: &str) -> Vec<Self> {
        let mut programs = Vec::new();
        for reading in expand::readings(command) {
            let tokens = shell::tokens(&reading);
            for part in tokens.split(|token| matches!(token, Token::Joint(_))) {
                let words = part.iter().filter_map(|token| match token {
                    Token::Word(word) => Some(word.clone()),
                    _ => None,
                });
                programs.push(Self(words.collect()));
            }
        }
        programs
    }

    pub(crate) fn mentions(&self, text: &str) -> bool {
        self.0.iter().any(|word| word.contains(text))
    }

    /// Where FileCheck's own words start, if this calls it. `not` or `env` may come before.
    fn file_check(&self) -> Option<usize> {
        self.0.iter().position(|word| {
            let name = word.rsplit(['/', '\\', '%', '{']).next().unwrap_or(word);
            let name = name.to_ascii_lowercase();
            // `filecheck.mlir` is a file, and `FileCheck-22` and `FileCheck.exe` are the program.
            name.starts_with("filecheck")
                && !name.trim_end_matches(".exe").contains(|c: char| c == '.' || c.is_whitespace())
        })
    }

    pub(crate) fn is_file_check(&self) -> bool {
        self.file_check().is_some()
    }

    /// Whether it may do anything at all: it is a script, or `lit`'s configuration stands behind its
    /// name, as behind `%check` or `XDSL_ROUNDTRIP`.
    pub(crate) fn is_opaque(&self) -> bool {
        let is_wrapper = |word: &&String| {
            matches!(word.as_str(), "not" | "env") || word.starts_with('-') || word.contains('=')
        };
        let is_opaque_name = |name: &String| {
            let is_shouted = !name.contains(|c: char| c.is_lowercase() || c == '%');
            is_hidden(name)
                || is_shouted
                || matches!(name.as_str(), "sh" | "bash" | "python" | "python3")
        };
        let is_script = |word: &String| word.ends_with(".py") || word.ends_with(".sh");
        self.0.iter().find(|word| !is_wrapper(word)).is_some_and(is_opaque_name)
            || self.0.iter().any(is_script)
    }

    /// Whether a substitution or a variable among its words may stand for options.
    pub(crate) fn hides_options(&self) -> bool {
        self.0.iter().any(|word| is_hidden(word))
    }

    pub(super) fn splits(&self) -> Splits {
        let options = || self.0.iter().map(|word| word.trim_start_matches('-'));
        if options().any(|option| option == "split-input-file") {
            Splits::Yes
        } else if self.is_file_check() {
            Splits::No
        } else if self.mentions("split-input") || self.is_opaque() || self.hides_options() {
            Splits::CannotTell
        } else {
            Splits::No
        }
    }

    /// The values that FileCheck is given for an option, such as `input-file`.
    pub(crate) fn values_of(&self, option: &str) -> Vec<&str> {
        let mut arguments = self.0.iter().skip(self.file_check().unwrap_or(0));
        let mut values = Vec::new();
        while let Some(argument) = arguments.next() {
            let Some(argument) = argument.strip_prefix('-') else { continue };
            match argument.trim_start_matches('-').strip_prefix(option) {
                Some("") => values.extend(arguments.next().map(String::as_str)),
                Some(rest) => values.extend(rest.strip_prefix('=')),
                None => {}
            }
        }
        values
    }

    /// The prefixes that this call of FileCheck enables.
    pub(crate) fn check_prefixes(&self) -> Vec<&str> {
        self.listed(&["check-prefix", "check-prefixes"], &["CHECK"])
    }

    /// The prefixes that turn the rest of a line off.
    pub(crate) fn comment_prefixes(&self) -> Vec<&str> {
        self.listed(&["comment-prefixes"], &["COM", "RUN"])
    }

    fn listed(&self, options: &[&str], default: &[&'static str]) -> Vec<&str> {
        let lists = options.iter().flat_map(|option| self.values_of(option));
        let names = lists.flat_map(|list| list.split(',')).filter(|name| !name.is_empty());
        let names: Vec<_> = names.collect();
        if names.is_empty() { default.to_vec() } else { names }
    }
}

/// Whether a word starts with a substitution or a variable that may stand for anything. `%s`, `%t`
/// and their like are paths.
fn is_hidden(word: &str) -> bool {
    let Some(rest) = word.strip_prefix('%') else { return word.starts_with('$') };
    let name = rest.split(|c: char| !c.is_ascii_alphabetic() && c != '_' && c != '{').next();
    !matches!(name, Some("s" | "S" | "t" | "T" | "p" | ""))
}
