//! Stand-ins for the aliases whose values no op looks into, such as LLVM's debug info.
//!
//! They are most of the text above the ops, and the main reader reads them anyway.

use crate::ir::store::{Facts, Id, Node, Tag};
use crate::parse::dialect_values::Written;
use crate::parse::fragment::attribute_id;
use crate::parse::input::{Input, Parsed};
use crate::parse::tokens::{advance, peek};
use crate::syntax::scan;

/// No body can hold a lone quote on a line, so no other value spells the same as a stand-in.
const UNREADABLE: &[u8] = b"\n\"\n";

/// Reads the value of an attribute's alias, or skips it for a stand-in of the same kind.
pub(super) fn value(input: Input<'_>) -> Parsed<'_, Id> {
    stand_in(input).map_or_else(|| attribute_id(input), Ok)
}

fn stand_in(input: Input<'_>) -> Option<(Input<'_>, Id)> {
    let (text, context) = (input.text, input.context);
    let written = (peek(input)? == b'#').then(|| Written::scan(text, input.at).ok())??;
    let (namespace, start) = (written.namespace, written.data.start);
    let rest = advance(input, written.span.len());
    if !written.dotted || !context.dialects.has_opaque_attributes(namespace) || peek(rest)? == b':'
    {
        return None;
    }
    let mnemonic = &text[start..scan::word_end(text, start)];
    let mut number = itoa::Buffer::new();
    let bytes = [namespace, mnemonic, UNREADABLE, number.format(input.at).as_bytes(), UNREADABLE];
    let (words, bytes) = ([namespace.len() as i64], bytes.concat());
    let node = Node::new(Tag::DialectAttribute).words(&words).bytes(&bytes);
    let facts = Facts { dotted: true, ..Facts::default() };
    Some((rest, context.module.borrow_mut().store.add_unique(node, facts)))
}
