//! Renaming ops, attributes and names throughout a text.

use std::ops::Range;

use bstr::ByteSlice;

use super::words::{self, Only, Wanted};
use super::{Editor, StatementId};
use crate::outline::document::{View, rename};
use crate::outline::{Class, Role};
use crate::syntax::lit::Script;
use crate::syntax::lit::directive::{Placement, heads, placement, split_suffix};
use crate::syntax::lit::programs::Program;
use crate::syntax::{Error, quote, scan};

type NewNames = Vec<(Range<usize>, String)>;

/// # Renaming
///
/// With `checks`, FileCheck lines and `expected-error` comments follow. Other comments never
/// change, nor do strings, but for one that is just the name of a renamed op. Each method returns
/// the number of places that it changed.
impl Editor {
    /// Renames every op with this full name, and the name where another op writes it, as in
    /// `applies stablehlo.add`.
    pub fn rename_op(&mut self, old: &str, new: &str, checks: bool) -> Result<usize, Error> {
        refuse_unless_words([old, new])?;
        let dialect = |name: &str| name.split_once('.').map(|(dialect, _)| dialect.to_owned());
        let short = new
            .split_once('.')
            .filter(|(_, rest)| dialect(old) == dialect(new) && !rest.contains('.'));
        let mut spellings = vec![Wanted::anywhere(old, new)];
        if let Some((_, mnemonic)) = old.split_once('.')
            && self.is_printed_short(old, mnemonic)?
        {
            let new = short.map_or(new, |(_, short)| short);
            spellings.push(Wanted { old: mnemonic, new, place: Only::AsOp });
        }
        self.rename_all(&spellings, checks, |view| {
            let is_wanted = |&op: &usize| {
                view.outline
                    .full_op_name(view.text, op)
                    .is_some_and(|name| *name == *old.as_bytes())
            };
            let edit = |op: usize| {
                let token = view.outline.statements[op].name();
                let name = match (view.tokens().spelling(token), short) {
                    ([b'"', ..], _) => format!("\"{new}\""),
                    (written, Some((_, short))) if written != old.as_bytes() => short.to_owned(),
                    _ => new.to_owned(),
                };
                (view.tokens().span(token), name)
            };
            let ops = (0..view.outline.statements.len()).filter(is_wanted).map(edit);
            Ok(ops.chain(in_other_ops(view, old, new)).collect())
        })
    }

    /// Renames a key in every dictionary. A keyword of an op's custom syntax is no key.
    ///
    /// # Errors
    /// If a dictionary has both keys.
    pub fn rename_attribute(&mut self, old: &str, new: &str, checks: bool) -> Result<usize, Error> {
        refuse_unless_words([old, new])?;
        let wanted = Wanted { place: Only::AsKey, ..Wanted::anywhere(old, new) };
        self.rename_all(&[wanted], checks, |view| {
            let (tokens, mut edits) = (view.tokens(), in_dialect_values(view, wanted));
            let is_dictionary = |&at: &usize| {
                tokens.class(at) == Class::OpenBrace && tokens.list[at].role != Role::Region
            };
            for open in (0..tokens.list.len()).filter(is_dictionary) {
                let find = |name: &str| {
                    keys(view, open).find(|&key| {
                        tokens.spelling(key).trim_with(|c| c == '"') == name.as_bytes()
                    })
                };
                let Some(key) = find(old) else { continue };
                if old != new && find(new).is_some() {
                    let error = Error::new(format!(
                        "a dictionary has both {} and {}",
                        quote(old),
                        quote(new)
                    ));
                    return Err(error.with_label(tokens.span(key), "here"));
                }
                let spelt = tokens.spelling(key).to_str_lossy().replace(old, new);
                edits.push((tokens.span(key), spelt));
            }
            Ok(edits)
        })
    }

    /// Renames each `%value`, `^block`, `@symbol` or alias of this name with its uses, or a dialect's
    /// `!my.type` or `#my.attribute`. Checks follow only symbols and the latter, since a tool names the
    /// others afresh.
    ///
    /// # Errors
    /// If the new name is not valid, or would change what any name means.
    pub fn rename(&mut self, old: &str, new: &str, checks: bool) -> Result<usize, Error> {
        let Some(sigil) = old.chars().next().filter(|&sigil| "%^@#!".contains(sigil)) else {
            return Err(Error::new(format!("{} has no `%`, `^`, `@`, `#` or `!`", quote(old)))
                .with_help("for an op or an attribute, use `rename_op` or `rename_attribute`"));
        };
        let new = &format!("{sigil}{}", new.strip_prefix(sigil).unwrap_or(new));
        let wanted = Wanted::anywhere(old, new);
        if "#!".contains(sigil) && old.contains('.') {
            refuse_unless_words([&old[1..], &new[1..]])?;
            return self.rename_all(&[wanted], checks, |view| Ok(in_dialect_values(view, wanted)));
        }
        let [old_property, new_property] =
            [old, new].map(|it| format!("sym_name = \"{}\"", &it[1..]));
        let as_label = Wanted { old: &old[1..], new: &new[1..], place: Only::AsLabel };
        let spellings = [wanted, Wanted::anywhere(&old_property, &new_property), as_label];
        self.rename_all(&spellings, checks && sigil == '@', |view| {
            let mut edits = Vec::new();
            for (index, mention) in view.names.mentions.iter().enumerate() {
                let is_generic_symbol =
                    sigil == '@' && mention.spelling(view.text).starts_with(b"\"");
                let is_wanted = mention.spelling(view.text) == old.as_bytes()
                    || is_generic_symbol && *mention.key(view.text) == old.as_bytes()[1..];
                if is_wanted && mention.target() == Some(index) {
                    edits.extend(rename::edits(view, index, new)?);
                }
            }
            Ok(edits)
        })
    }

    /// As [`rename`](Self::rename), for just the name that this statement defines or uses.
    pub fn rename_in(
        &mut self,
        statement: StatementId,
        old: &str,
        new: &str,
    ) -> Result<usize, Error> {
        let place = self.current(statement)?;
        let view = self.view(place.chunk);
        let found =
            self.mentions(place).find(|(_, mention)| mention.spelling(view.text) == old.as_bytes());
        let (index, _) =
            found.ok_or_else(|| Error::new(format!("the statement has no {}", quote(old))))?;
        let edits = rename::edits(view, index, new)?.into_iter();
        Ok(self.change_all(
            edits.map(|(bytes, new)| (self.in_text(place.chunk, bytes), new)).collect(),
        ))
    }

    /// Whether a check may name this op without its dialect: MLIR prints it so, or the text has it so.
    fn is_printed_short(&mut self, name: &str, mnemonic: &str) -> Result<bool, Error> {
        self.commit()?;
        let has_it = |View { text, outline, .. }: View<'_>| {
            (0..outline.statements.len()).any(|op| {
                outline.op_name(text, op) == Some(mnemonic.as_bytes())
                    && outline.full_op_name(text, op).is_some_and(|full| *full == *name.as_bytes())
            })
        };
        Ok(["func.return", "func.call"].contains(&name)
            || (0..self.chunks.len()).any(|chunk| has_it(self.view(chunk))))
    }

    /// Changes nothing unless `in_code` accepts every chunk.
    fn rename_all(
        &mut self,
        spellings: &[Wanted<'_>],
        checks: bool,
        in_code: impl Fn(View<'_>) -> Result<NewNames, Error>,
    ) -> Result<usize, Error> {
        self.commit()?;
        let runs = if checks { Script::read(&self.text).runs } else { Vec::new() };
        let programs: Vec<_> = runs.iter().flat_map(|run| Program::all_in(&run.command)).collect();
        let prefixes: Vec<_> = programs
            .iter()
            .filter(|it| it.is_file_check())
            .flat_map(Program::check_prefixes)
            .collect();
        let mut all = Vec::new();
        for chunk in 0..self.chunks.len() {
            let view = self.view(chunk);
            let mut edits = in_code(view).map_err(|error| self.located(chunk, error))?;
            if checks {
                edits.extend(
                    spellings.iter().flat_map(|&wanted| in_checks(view, wanted, &prefixes)),
                );
            }
            all.extend(edits.into_iter().map(|(bytes, new)| (self.in_text(chunk, bytes), new)));
        }
        Ok(self.change_all(all))
    }

    fn change_all(&mut self, edits: NewNames) -> usize {
        edits.iter().for_each(|(bytes, new)| self.change(bytes.clone(), new.as_bytes()));
        edits.len()
    }

    fn located(&self, chunk: usize, error: Error) -> Error {
        match error.byte_range() {
            Some(bytes) => {
                error.with_position(self.lines.position(self.in_text(chunk, bytes).start))
            }
            None => error,
        }
    }
}

fn refuse_unless_words(names: [&str; 2]) -> Result<(), Error> {
    let bad = names.into_iter().find(|name| !scan::is_word(name.as_bytes()));
    bad.map_or(Ok(()), |name| Err(Error::new(format!("{} is not a valid name", quote(name)))))
}

/// The edits of an op's full name where it starts no statement, and is not the key of a value.
fn in_other_ops(view: View<'_>, old: &str, new: &str) -> NewNames {
    let (tokens, statements) = (view.tokens(), &view.outline.statements);
    let is_mention = |&at: &usize| {
        tokens.spelling(at).trim_with(|c| c == '"') == old.as_bytes()
            && old.contains('.')
            && tokens.class(at + 1) != Class::Equals
            && statements.binary_search_by_key(&at, |statement| statement.name()).is_err()
    };
    let edit = |at: usize| (tokens.span(at), tokens.spelling(at).to_str_lossy().replace(old, new));
    (0..tokens.list.len()).filter(is_mention).map(edit).collect()
}

/// The tokens that are keys of the dictionary which starts at `open`.
fn keys(view: View<'_>, open: usize) -> impl Iterator<Item = usize> {
    let tokens = view.tokens();
    let after = move |&at: &usize| {
        let last = if tokens.class(at).opens() { tokens.list[at].partner() } else { at };
        Some(last.max(at).saturating_add(1))
    };
    let end = tokens.list.len().min(tokens.list[open].partner());
    std::iter::successors(Some(open + 1), move |at| after(at).filter(|&next| next < end)).filter(
        move |&at| {
            matches!(tokens.class(at), Class::Word | Class::String)
                && (at == open + 1 || tokens.class(at - 1) == Class::Comma)
                && matches!(tokens.class(at + 1), Class::Equals | Class::Comma | Class::CloseBrace)
        },
    )
}

/// A dialect's type or attribute is one token, body and all.
fn in_dialect_values(view: View<'_>, wanted: Wanted<'_>) -> NewNames {
    let is_value = |class| matches!(class, Class::Dialect | Class::Reference);
    let values = view.tokens().list.iter().filter(|token| is_value(token.class));
    values.flat_map(|token| words::in_code(view.text, token.span(), wanted)).collect()
}

fn in_checks(view: View<'_>, wanted: Wanted<'_>, prefixes: &[&str]) -> NewNames {
    let is_enabled = |prefix: &str| prefix.starts_with("CHECK") || prefixes.contains(&prefix);
    let edits = view.outline.comments_in(&(0..view.text.len())).iter().filter_map(|comment| {
        let (start, end) = (comment.start as usize, comment.end as usize);
        let line = view.text[start..end].to_str().ok()?;
        let check = heads(line).next().filter(|head| placement(head.word, is_enabled).is_some());
        let suffix = check.as_ref().and_then(|head| split_suffix(head.word));
        if wanted.place == Only::AsLabel && !matches!(suffix, Some((_, Placement::Label))) {
            return None;
        }
        let pattern = match check {
            Some(head) => start + head.span.end..end,
            None => {
                start + line.find("{{").filter(|&at| line[..at].contains("expected-"))? + 2..end
            }
        };
        Some(words::in_pattern(view.text, pattern, wanted))
    });
    edits.flatten().collect()
}
