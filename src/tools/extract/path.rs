//! The name of a symbol, as a user gives it.

use std::borrow::Cow;

use crate::outline::Section;
use crate::outline::names::{nearest, symbol_key};
use crate::syntax::{Error, quote, scan};

pub(crate) struct Path {
    written: String,
    /// From the outermost to the symbol itself.
    names: Vec<Vec<u8>>,
}

impl Path {
    /// A shell removes the quotes of `@"a b"`, so a name may lack them.
    pub(crate) fn of(written: &str) -> Result<Self, Error> {
        let malformed = || {
            Error::new(format!("{} is not the name of a symbol", quote(written)))
                .with_help("write `@name`, `@\"quoted name\"` or `@outer::@inner`")
        };
        let (mut names, mut rest) = (Vec::new(), written.as_bytes());
        loop {
            let end = match rest {
                [b'@', b'"', ..] => scan::string_end(rest, 1).map_err(|_| malformed())?,
                [b'@', _, ..] => memchr::memmem::find(rest, b"::@").unwrap_or(rest.len()),
                _ => return Err(malformed()),
            };
            names.push(symbol_key(&rest[..end]).into_owned());
            if end == rest.len() {
                return Ok(Self { written: written.to_owned(), names });
            }
            rest = rest[end..].strip_prefix(b"::").ok_or_else(malformed)?;
        }
    }

    fn last(&self) -> &[u8] {
        self.names.last().map_or(&[], Vec::as_slice)
    }

    /// This path with another last name, as it can be given to `extract`.
    fn ending_in(&self, last: &[u8]) -> Vec<u8> {
        let outer = self.names[..self.names.len() - 1].iter().map(Vec::as_slice);
        let names: Vec<_> = outer.chain([last]).map(|name| [b"@", name].concat()).collect();
        names.join(&b"::"[..])
    }

    /// The error for a text that lacks it, and has the `known` symbols.
    pub(crate) fn missing_from(&self, known: &[Cow<'_, [u8]>]) -> Error {
        let error = Error::new(format!("there is no symbol {}", quote(&self.written)));
        error.with_help(match nearest(self.last(), known.iter()) {
            _ if known.iter().any(|name| **name == *self.last()) => {
                "a symbol of that name stands elsewhere: give its name alone".into()
            }
            Some(near) => format!("did you mean {}?", quote(self.ending_in(near))),
            None => "`mlir-text stats` lists the largest symbols".into(),
        })
    }

    /// The outermost statements whose path ends like this one.
    pub(crate) fn find(&self, part: &Section<'_>) -> Vec<usize> {
        let Section { outline, names, chunk, .. } = part;
        let key =
            |statement: usize| Some(names.mentions[names.symbol_of(statement)?].key(chunk.text()));
        let matches = |&statement: &usize| {
            let mut path = outline.outwards(statement).filter_map(key);
            self.names.iter().rev().all(|name| path.next().is_some_and(|it| *it == **name))
        };
        let mut found: Vec<_> = names.symbols.iter().map(|it| it.0).filter(matches).collect();
        let depth = |statement: usize| outline.outwards(statement).count();
        let least = found.iter().map(|&it| depth(it)).min();
        found.retain(|&it| Some(depth(it)) == least);
        found
    }
}

/// The name of each symbol in a chunk.
pub(crate) fn symbols<'a>(part: &Section<'a>) -> impl Iterator<Item = Cow<'a, [u8]>> {
    part.names.symbols.iter().map(|&(_, it)| part.names.mentions[it].key(part.chunk.text()))
}
