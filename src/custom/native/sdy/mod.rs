//! Shardy's `custom<...>` directives.

use crate::custom::Takes;

use crate::custom::{Library, RustForm};
use crate::ir::store::Tag;
use crate::ir::{Attribute, Body, DialectValue, Module};
use crate::syntax::body;

pub(super) const LIBRARY: Library = Library { forms: &[&SHARDINGS], ..Library::EMPTY };

const NAMESPACE: &str = "sdy";
const OPENING: &str = "sharding_per_value<";

/// `[<@mesh, [{"x"}]>]`, for a `#sdy.sharding_per_value<...>`.
const SHARDINGS: RustForm<1> = RustForm {
    name: "StrippedTensorShardingPerValueAttr",
    takes: &[Takes::Property],
    read: |r, [property]| {
        let start = r.mark();
        if r.peek("[") { r.skip_group() } else { r.expect("[") }?;
        let list = Attribute(r.stripped_value(start, Tag::DialectAttribute, NAMESPACE, "")?);
        let (mut module, mut body) = (r.module_mut(), Body::new());
        let text = plain_body(list, NAMESPACE.as_bytes(), &module);
        let text = text.ok_or_else(|| r.error_at(start, "a sharding cannot hold an alias"))?;
        body.text(OPENING).text(text).text(">");
        r.set_property(property, module.dialect_attribute(NAMESPACE, &body, None)?)
    },
    write: |w, [property]| {
        let body = plain_body(w.take_property(property)?, NAMESPACE.as_bytes(), w.module())?;
        let list = body.strip_prefix(OPENING.as_bytes())?.strip_suffix(b">")?;
        // Written as text, a `#name` in it could be captured by an alias of the printer's, and
        // reading would join its lines.
        let is_one_group =
            list.starts_with(b"[") && body::stripped_end(list, 0).ok()? == list.len();
        (is_one_group && !list.iter().any(|byte| b"#!\n\r".contains(byte)))
            .then(|| _ = w.text(list))
    },
};

/// The body of an attribute of this dialect, if it is all text and has no type after it.
fn plain_body<'m>(attribute: Attribute, namespace: &[u8], module: &'m Module) -> Option<&'m [u8]> {
    let node = module.nodes().get(attribute.0);
    (node.tag == Tag::DialectAttribute && node.parts.is_empty()).then_some(())?;
    let value = DialectValue::new(module.nodes(), attribute.0);
    (value.namespace() == namespace).then(|| value.text())
}
