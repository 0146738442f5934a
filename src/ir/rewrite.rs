//! Replacing values inside other values.

use super::elements::StaticShape;
use super::store::{Facts, Id, Node, Tag};
use super::{Attribute, Elements, Location, Module};
use crate::syntax::elision;

impl Module {
    /// The value `id` with other parts, each of the same sort as the one that it replaces.
    pub(crate) fn with_parts(&mut self, id: Id, parts: &[Id]) -> Id {
        let Node { tag, words, bytes, parts: old } = self.nodes().get(id);
        if parts == old {
            return id;
        }
        let (words, bytes) = (words.to_vec(), bytes.to_vec());
        let node = Node { tag, parts, words: &words, bytes: &bytes };
        if tag.is_dialect() {
            let (old, inherited) = (self.nodes().facts(id), self.nodes().inherited(parts));
            let closes = !old.open && self.nodes().inherited(self.nodes().get(id).parts).open;
            self.store.intern_dialect(
                node,
                &[],
                Facts { dotted: old.dotted, open: inherited.open && !closes, ..inherited },
            )
        } else if tag == Tag::FusedLocation {
            let (metadata, members) = parts.split_at(words[0] as usize);
            self.fuse(
                members.iter().copied().map(Location),
                metadata.first().copied().map(Attribute),
            )
            .0
        } else {
            self.store.intern(node)
        }
    }

    /// Replaces each constant of more than `limit` elements by `dense_resource<__elided__>`.
    pub(crate) fn elide_constants(&mut self, limit: u64) {
        let mut replacements: Vec<Id> = Vec::with_capacity(self.nodes().len());
        for id in self.nodes().ids() {
            let node = self.nodes().get(id);
            let mut parts: Vec<Id> =
                node.parts.iter().map(|part| replacements[part.index()]).collect();
            if node.tag == Tag::Sparse {
                parts[1] = node.values();
            }
            let is_splat = || match node.tag {
                Tag::Dense => Elements::of(self.nodes(), id).is_splat(),
                Tag::DenseAttributes => self.nodes().tag(node.values()) != Tag::Array,
                _ => false,
            };
            let elides = matches!(node.tag, Tag::Dense | Tag::DenseAttributes | Tag::DenseResource)
                && StaticShape::of(self.nodes(), node.value_type())
                    .is_some_and(|shape| elision::applies(shape.count(), limit, is_splat));
            replacements.push(if elides {
                self.store
                    .intern(Node::new(Tag::DenseResource).parts(&parts[..1]).bytes(elision::KEY))
            } else {
                self.with_parts(id, &parts)
            });
        }
        let of_ops = self
            .ops
            .iter_mut()
            .flat_map(|op| [&mut op.properties, &mut op.attributes, &mut op.location])
            .flatten();
        let of_values = self
            .values
            .iter_mut()
            .flat_map(|value| value.location.iter_mut().chain([&mut value.ty]));
        let of_aliases = self.source.aliases.iter_mut().map(|alias| &mut alias.value);
        for id in of_ops.chain(of_values).chain(of_aliases) {
            *id = replacements[id.index()];
        }
    }
}
