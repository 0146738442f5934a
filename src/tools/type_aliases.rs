//! Putting a chunk's aliases back into a type that the parser has written out.

use bstr::ByteSlice;

use crate::outline::Outline;
use crate::syntax::scan;

/// Each type is searched for the value of each alias, so only this many are put back.
const MOST_ALIASES: usize = 256;

/// The name and value of each alias that a type may hold, each after those that it uses.
pub(super) struct TypeAliases<'a>(Vec<[&'a [u8]; 2]>);

impl<'a> TypeAliases<'a> {
    pub(super) fn of(outline: &'a Outline, text: &'a [u8]) -> Self {
        let tokens = outline.tokens(text);
        let all = outline.children(0).filter_map(|statement| {
            let value = &text[tokens.extent(&outline.alias_value(text, statement)?)];
            Some([tokens.spelling(outline.statements[statement].name()), value])
        });
        Self(all.filter(|[_, value]| value.ends_with(b">")).take(MOST_ALIASES).collect())
    }

    pub(super) fn put_back(&self, mut ty: Vec<u8>) -> Vec<u8> {
        for [name, value] in &self.0 {
            for at in ty.rfind_iter(value).collect::<Vec<_>>() {
                if !ty[..at].last().is_some_and(|&byte| scan::is_word_byte(byte)) {
                    ty.splice(at..at + value.len(), name.iter().copied());
                }
            }
        }
        ty
    }
}
