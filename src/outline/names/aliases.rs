//! Aliases. Each is defined for the whole chunk, since a location may be defined after its use.

use super::{Act, Mention, NameKind, Names, Resolving};
use crate::outline::{Class, Tokens};
use crate::syntax::name_map::NameMap;
use crate::syntax::{parallel, scan};

impl Tokens<'_> {
    /// Whether the token at `at` names an alias, as `#dialect.name` and the number in `%a#1` do not.
    #[inline]
    pub(crate) fn is_alias(self, at: usize) -> bool {
        self.class(at) == Class::Reference
            && self.result_number(at - 1).is_none()
            && scan::alias_end(self.text, self.span(at).start + 1).is_some()
    }

    /// For the `%a` of `%a#1`, that number.
    #[inline]
    pub(crate) fn result_number(self, at: usize) -> Option<u32> {
        if self.class(at + 1) != Class::Reference || self.class(at) != Class::Value {
            return None;
        }
        str::from_utf8(self.spelling(at + 1).strip_prefix(b"#")?).ok()?.parse().ok()
    }
}

pub(super) fn resolve(names: &mut Names, source: Resolving<'_>, starts: &[usize]) {
    let (text, mut definitions) = (source.tokens.text, NameMap::<Option<u32>>::default());
    for &index in starts {
        let (mention, statements) = (&names.mentions[index], &source.outline.statements);
        if mention.kind != NameKind::Alias
            || source.tokens.span(statements[mention.statement()].name()) != mention.span()
        {
            continue;
        }
        names.define(index, Act::Defines);
        let slot = definitions.slot(text, names.mentions[index].span());
        let first = *definitions[slot].get_or_insert(index as u32) as usize;
        names.redefinitions.extend((first != index).then_some((index, first)));
    }
    let resolve = |mentions: &mut [Mention]| {
        for mention in mentions.iter_mut().filter(|it| it.kind == NameKind::Alias && !it.defines())
        {
            mention.target = definitions.get(text, mention.span()).unwrap_or(mention.target);
        }
    };
    let middle = names.mentions.len() / 2;
    let (first, second) = names.mentions.split_at_mut(middle);
    parallel::both(text.len(), || resolve(first), || resolve(second));
}
