//! Replacing values inside other values.

use super::elements::StaticShape;
use super::store::{Facts, Id, Node, Tag};
use super::{Attribute, Elements, Location, Module, Op, Value};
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
        let replace = |id: &mut Id| *id = replacements[id.index()];
        for index in 0..self.ops.len() {
            self.update_op(Op(self.id(index)), |op| {
                [&mut op.properties, &mut op.attributes, &mut op.location]
                    .into_iter()
                    .flatten()
                    .for_each(replace);
            });
        }
        for index in 0..self.values.len() {
            self.update_value(Value(self.id(index)), |value| {
                value.location.iter_mut().chain([&mut value.ty]).for_each(replace)
            });
        }
        self.source.aliases.iter_mut().for_each(|alias| replace(&mut alias.value));
    }
}
