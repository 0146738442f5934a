//! What `lit` and a project's configuration put into a command.

use std::path::Path;
use std::str::FromStr;

use crate::Error;
use crate::host::shell::Sequence;
use crate::syntax::lit::shell::{Token, tokens};
use crate::syntax::quote;

/// One `-D NAME=VALUE`.
#[derive(Clone)]
pub(super) struct Substitution {
    name: String,
    value: String,
}

impl FromStr for Substitution {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text
            .split_once('=')
            .filter(|(name, _)| !name.is_empty())
            .ok_or("expected NAME=VALUE")?;
        // A test runs in a folder of its own, where a relative path would lead nowhere.
        let is_path = value.contains(std::path::is_separator) && Path::new(value).exists();
        let path = std::path::absolute(value).ok().filter(|_| is_path);
        let quoted =
            path.and_then(|path| Some(format!("'{}'", path.to_str()?.replace('\'', "'\"'\"'"))));
        Ok(Self { name: name.to_owned(), value: quoted.unwrap_or_else(|| value.to_owned()) })
    }
}

impl Substitution {
    /// Replaces `NAME`, `%NAME` and `%{NAME}`, wherever they are not part of a longer name.
    fn apply(&self, command: &str) -> String {
        let is_in_name = |c: char| c.is_alphanumeric() || "_-".contains(c);
        let command = command.replace(&format!("%{{{}}}", self.name), &format!("%{}", self.name));
        let (mut result, mut done) = (String::new(), 0);
        for (at, _) in command.match_indices(&self.name) {
            let (before, after) = (&command[done..at], &command[at + self.name.len()..]);
            let has_sigil = before.ends_with('%') || self.name.starts_with('%');
            let is_inside = !has_sigil
                && (before.ends_with(|c| is_in_name(c) || "/.".contains(c))
                    || after.starts_with('.'));
            if !is_inside && !after.starts_with(is_in_name) {
                result.extend([before.strip_suffix('%').unwrap_or(before), &self.value]);
                done = at + self.name.len();
            }
        }
        result + &command[done..]
    }
}

/// The paths that a test's commands are given.
pub(super) struct Paths<'a> {
    pub(super) test: &'a str,
    /// That of the real test, even while a copy is being tried.
    pub(super) folder: &'a str,
    pub(super) scratch: &'a str,
}

/// Paths go in after the command is split into words, so each stays one word whatever it holds.
pub(super) fn expand(
    command: &str,
    definitions: &[Substitution],
    paths: &Paths<'_>,
) -> Result<Sequence, Error> {
    if command.contains("%if ") {
        return Err(Error::new("`%if` depends on the features of a lit configuration")
            .with_help("run this test with lit, and edit its checks by hand"));
    }
    let command = definitions
        .iter()
        .fold(command.to_owned(), |command, definition| definition.apply(&command));
    let with_paths = |token| match token {
        Token::Word(word) => paths.fill(&word).map(Token::Word),
        other => Ok(other),
    };
    Sequence::parse(tokens(&command).into_iter().map(with_paths).collect::<Result<_, _>>()?)
}

impl Paths<'_> {
    fn fill(&self, word: &str) -> Result<String, Error> {
        let name =
            Path::new(self.test).file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let temporary = format!("{}{}{name}.tmp", self.scratch, std::path::MAIN_SEPARATOR);
        let known = [
            ("%", "%"),
            ("s", self.test),
            ("S", self.folder),
            ("p", self.folder),
            ("t", &temporary),
            ("T", self.scratch),
            ("basename_t", name),
            ("{s:basename}", name),
            ("{pathsep}", if cfg!(windows) { ";" } else { ":" }),
        ];
        let (mut filled, mut rest) = (String::new(), word);
        while let Some((before, after)) = rest.split_once('%') {
            filled += before;
            let slashed = after.strip_prefix('/');
            let mut values = known.iter().filter_map(|(name, value)| {
                Some((*name, *value, slashed.unwrap_or(after).strip_prefix(name)?))
            });
            // `%shlibext` is no `%s`, but `%t1` is a `%t`.
            match values.find(|(name, _, after)| {
                matches!(*name, "t" | "%") || !after.starts_with(char::is_alphabetic)
            }) {
                Some((_, value, after)) => {
                    filled += &if slashed.is_some() && cfg!(windows) {
                        value.replace('\\', "/")
                    } else {
                        value.to_owned()
                    };
                    rest = after;
                }
                // Elsewhere, as in `sed s/%arg0/x/`, lit leaves it alone too.
                None if after.starts_with(|c: char| c.is_alphabetic() || c == '{')
                    && (filled.is_empty() || filled.ends_with('=') || after.starts_with('{')) =>
                {
                    let unknown = after
                        .split(|c: char| !c.is_alphanumeric() && !"_-{}".contains(c))
                        .next()
                        .unwrap_or(after);
                    return Err(Error::new(format!(
                        "{} is not a known substitution",
                        quote(format!("%{unknown}"))
                    ))
                    .with_help(format!(
                        "give its value with `-D {}=VALUE`",
                        unknown.trim_matches(['{', '}'])
                    )));
                }
                None => {
                    filled.push('%');
                    rest = after;
                }
            }
        }
        Ok(filled + rest)
    }
}
