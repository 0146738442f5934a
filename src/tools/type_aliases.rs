//! Putting a chunk's aliases back into a type that the parser has written out.

use hashbrown::HashMap;

use crate::outline::Outline;
use crate::syntax::scan;

/// The first alias of each value that ends in angle brackets, by the text of that value.
pub(super) struct TypeAliases<'a>(HashMap<&'a [u8], &'a [u8]>);

impl<'a> TypeAliases<'a> {
    pub(super) fn of(outline: &'a Outline, text: &'a [u8]) -> Self {
        let (tokens, mut names) = (outline.tokens(text), HashMap::new());
        for statement in outline.children(0) {
            let value = outline.alias_value(text, statement).map(|it| &text[tokens.extent(&it)]);
            if let Some(value) = value.filter(|value| value.ends_with(b">")) {
                names.entry(value).or_insert(tokens.spelling(outline.statements[statement].name()));
            }
        }
        Self(names)
    }

    /// Inner values are replaced first, since the definitions of outer ones name them.
    pub(super) fn put_back(&self, ty: &[u8]) -> Vec<u8> {
        let (mut out, mut starts, mut at) = (Vec::new(), Vec::new(), 0);
        while let Some(&byte) = ty.get(at) {
            let end =
                if byte == b'"' { scan::string_end(ty, at).unwrap_or(ty.len()) } else { at + 1 };
            starts.extend((byte == b'<').then(|| name_start(&out)));
            let closes = byte == b'>' && !out.ends_with(b"-");
            out.extend_from_slice(&ty[std::mem::replace(&mut at, end)..end]);
            if let Some(start) = starts.pop_if(|_| closes)
                && let Some(name) = self.0.get(&out[start..])
            {
                out.splice(start.., name.iter().copied());
            }
        }
        out
    }
}

/// Where the name starts that ends `text`, with its sigil.
fn name_start(text: &[u8]) -> usize {
    let before = text.iter().rposition(|&byte| !scan::is_name_byte(byte));
    before.map_or(0, |at| at + usize::from(!b"#!".contains(&text[at])))
}
