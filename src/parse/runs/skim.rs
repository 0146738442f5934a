//! A helper's quick reading of the aliases at the top, while the main reader reads them in full.
//!
//! Some kinds of attribute are only kept as text, as LLVM's metadata is, and ops only hold them. The
//! helper skips each such line, and makes a value that stands in for it. When its ops are taken over,
//! they get the real values.
//!
//! While parsing, the body of a value without a definition may be read only by `spelling::expand`, which
//! notes that a stand-in was looked into. The run is then not taken over.

use crate::dialect::Dialects;
use crate::ir::store::{Id, Tag};
use crate::ir::{DialectValue, Module};
use crate::parse::aliases::{AliasTable, alias_definition};
use crate::parse::context::{Failed, fail};
use crate::parse::input::Input;
use crate::parse::tokens::{advance, peek};
use crate::syntax::scan;

pub(super) struct FirstAliases {
    pub(super) end: usize,
    name_offsets: Vec<u32>,
    /// Each with the index of its definition.
    stand_ins: Vec<(Id, u32)>,
}

/// A line that starts `#name = #namespace.mnemonic<`, for a kind that its dialect gives aliases to,
/// and that has no definition.
struct Skippable<'a> {
    name_end: usize,
    namespace: &'a [u8],
    mnemonic: &'a [u8],
}

impl<'a> Skippable<'a> {
    fn at(text: &'a [u8], start: usize, dialects: &Dialects) -> Option<Self> {
        const EQUALS: &[u8] = b" = #";
        let name_end = (text.get(start) == Some(&b'#')).then(|| scan::name_end(text, start + 1))?;
        let value = text[name_end..].strip_prefix(EQUALS)?;
        let dot = scan::alphanumerics_end(value, 0, *b"_");
        let body = value[dot..].strip_prefix(b".")?;
        let (namespace, (mnemonic, rest)) = (&value[..dot], body.split_at(scan::word_end(body, 0)));
        let kinds = dialects.get(namespace)?.alias_kinds();
        let &(kind, _) = kinds.iter().find(|kind| kind.0.as_bytes() == mnemonic)?;
        let is_text = dialects.value_definition(Tag::DialectAttribute, namespace, kind).is_none();
        (is_text && rest.starts_with(b"<")).then_some(Self { name_end, namespace, mnemonic })
    }
}

impl FirstAliases {
    /// Defines the aliases at `input`. That a skipped definition fills just its line is a guess.
    pub(super) fn skim(mut input: Input<'_>) -> Result<Self, Failed> {
        let (context, mut stand_ins) = (input.context, Vec::new());
        for index in 0.. {
            if let Some(line) = Skippable::at(input.text, input.at, context.dialects) {
                let store = &mut context.module.borrow_mut().store;
                let id = store.add_stand_in(line.namespace, line.mnemonic);
                let name = input.at..line.name_end;
                context.aliases.borrow_mut().define(context.text, name, id).map_err(fail)?;
                stand_ins.push((id, index));
                input = advance(input.starting_at(scan::next_line(input.text, line.name_end)), 0);
                context.memo.forget_before(input.at);
            } else if matches!(peek(input), Some(b'#' | b'!')) {
                input = alias_definition(input)?.0;
            } else {
                break;
            }
        }
        let name_offsets = std::mem::take(&mut context.aliases.borrow_mut().name_offsets);
        Ok(Self { end: input.at, name_offsets, stand_ins })
    }

    /// Pairs each stand-in with its value, if the main reader has found the same definitions. A value
    /// with a `: type` has more to it than its stand-in showed.
    pub(super) fn real_values(&self, names: &AliasTable, main: &Module) -> Option<Vec<(Id, Id)>> {
        let later = names.name_offsets.strip_prefix(&self.name_offsets[..])?;
        later.first().is_none_or(|&next| next as usize >= self.end).then_some(())?;
        let pair = |&(stand_in, index): &(Id, u32)| {
            let real = main.source.aliases[index as usize].value;
            let is_alike = main.nodes().tag(real) == Tag::DialectAttribute
                && DialectValue::new(main.nodes(), real).attribute_type().is_none();
            is_alike.then_some((stand_in, real))
        };
        self.stand_ins.iter().map(pair).collect()
    }
}
