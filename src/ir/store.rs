//! Interned storage for types, attributes and locations.
//!
//! Every value is a [`Node`]. Its parts are made before it, so they have smaller ids, and passes over
//! long chains need no recursion.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::id::Stamp;
pub(crate) use super::id::{Id, Unstamped};
pub(crate) use super::node::{DYNAMIC, Node, Tag, join_strings};
use super::spelling::{self, Fingerprints, Numbering, Style};
use crate::syntax::text_map::spread;

/// Facts that follow from a value's contents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Facts {
    /// A dialect value that prints as `#dialect.data` rather than `#dialect<data>`.
    pub(crate) dotted: bool,
    /// Holds, at any depth, a reference to an enclosing type.
    pub(crate) recursive: bool,
    /// Holds a reference to a type outside itself, so it cannot stand alone in a definition.
    pub(crate) open: bool,
}

/// Outside a string these brackets are an error, so a stand-in spells the same as no value that was read.
pub(super) const STAND_IN_OPENER: &[u8] = b"<)";

/// Where a value's slices start, and those of the one before it end.
#[derive(Clone, Copy, Default)]
struct Bounds {
    parts: u32,
    words: u32,
    bytes: usize,
}

#[derive(Clone)]
pub(crate) struct Nodes {
    /// A clone keeps it, since the ids of a module hold in its clone.
    pub(crate) stamp: Stamp,
    /// Apart from the rest, so that they stay in the cache.
    kinds: Vec<(Tag, Facts)>,
    /// One more than there are values.
    bounds: Vec<Bounds>,
    parts: Vec<Id>,
    words: Vec<i64>,
    bytes: Vec<u8>,
    /// Set once a stand-in's body or a serial number has been spelt out. Another module that read
    /// the same text would have spelt something else.
    pub(crate) made_up_was_spelt: OnceLock<()>,
}

impl Default for Nodes {
    fn default() -> Self {
        let bounds = vec![Bounds::default()];
        Self {
            stamp: Stamp::fresh(),
            kinds: Vec::new(),
            bounds,
            parts: Vec::new(),
            words: Vec::new(),
            bytes: Vec::new(),
            made_up_was_spelt: OnceLock::new(),
        }
    }
}

impl Nodes {
    pub(crate) fn len(&self) -> usize {
        self.kinds.len()
    }

    pub(crate) fn ids(&self) -> impl DoubleEndedIterator<Item = Id> + use<> {
        let stamp = self.stamp;
        (0..self.len()).map(move |index| stamp.id(index))
    }

    // With no path that can panic, the slices that a caller does not read cost nothing.
    #[inline(always)]
    pub(crate) fn get(&self, id: Id) -> Node<'_> {
        let index = self.stamp.index_of(id);
        let (to, from) = (self.bounds[index + 1], self.bounds[index]);
        Node {
            tag: self.tag(id),
            parts: self.parts.get(from.parts as usize..to.parts as usize).unwrap_or_default(),
            words: self.words.get(from.words as usize..to.words as usize).unwrap_or_default(),
            bytes: self.bytes.get(from.bytes..to.bytes).unwrap_or_default(),
        }
    }

    #[inline]
    pub(crate) fn tag(&self, id: Id) -> Tag {
        self.kinds[self.stamp.index_of(id)].0
    }

    #[inline]
    pub(crate) fn facts(&self, id: Id) -> Facts {
        self.kinds[id.index()].1
    }

    /// Roughly the bytes in use.
    pub(crate) fn footprint(&self) -> usize {
        self.bytes.len() + 4 * self.parts.len() + 8 * self.words.len()
    }

    #[inline]
    fn push(&mut self, node: Node<'_>, facts: Facts) -> Id {
        fn append<T: Copy>(all: &mut Vec<T>, more: &[T]) -> usize {
            // For so few, a call to `memcpy` costs more than the copying.
            match *more {
                [] => {}
                [only] => all.push(only),
                [first, second] => all.extend([first, second]),
                _ => all.extend_from_slice(more),
            }
            all.len()
        }
        self.kinds.push((node.tag, facts));
        self.bounds.push(Bounds {
            parts: append(&mut self.parts, node.parts) as u32,
            words: append(&mut self.words, node.words) as u32,
            bytes: append(&mut self.bytes, node.bytes),
        });
        self.stamp.id(self.len() - 1)
    }

    fn extend_last(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
        self.bounds[self.kinds.len()].bytes = self.bytes.len();
    }

    fn pop(&mut self) {
        self.kinds.pop();
        self.bounds.truncate(self.len() + 1);
        let end = self.bounds[self.len()];
        self.parts.truncate(end.parts as usize);
        self.words.truncate(end.words as usize);
        self.bytes.truncate(end.bytes);
    }

    /// The facts that a value takes from its parts.
    #[inline]
    pub(crate) fn inherited(&self, parts: &[Id]) -> Facts {
        parts.iter().map(|&part| self.facts(part)).fold(Facts::default(), |all, part| Facts {
            dotted: false,
            recursive: all.recursive || part.recursive,
            open: all.open || part.open,
        })
    }
}

#[derive(Clone, Default)]
pub(crate) struct Store {
    pub(crate) nodes: Nodes,
    /// For each value, the first builtin one to have it as its newest part. It is found here,
    /// with no hash, and only the others are in the table.
    first_users: Vec<Option<Unstamped>>,
    table: HashTable<(u32, Unstamped)>,
    hasher: DefaultHashBuilder,
    fingerprints: Fingerprints,
    /// For each `distinct` attribute, whether the dialect's value just after it is the only one to
    /// hold it. That can equal no other, and so stays out of the table. LLVM has very many such.
    has_sole_holder: Vec<bool>,
    unit: Option<Id>,
    /// The newest of the values that have been made again in another form. Each keeps its first.
    pub(crate) newest_respelt: Option<Id>,
}

/// Where a new value is to be recorded.
enum Vacancy {
    FirstUserOf(Id),
    /// Under this hash.
    InTable(u32),
}

impl Store {
    /// Its values from this index on. They are numbered from 0, but name their parts as here, so they
    /// serve only to be copied into another store.
    pub(crate) fn since(&self, first: usize) -> Self {
        let mut nodes = Nodes { stamp: self.nodes.stamp, ..Nodes::default() };
        for id in (first..self.nodes.len()).map(|index| self.nodes.stamp.id(index)) {
            nodes.push(self.nodes.get(id), self.nodes.facts(id));
        }
        Self { nodes, ..Self::default() }
    }

    /// Makes room for about this many more values.
    pub(crate) fn reserve(&mut self, count: usize) {
        let Nodes { kinds, bounds, parts, words, bytes, .. } = &mut self.nodes;
        kinds.reserve(count);
        bounds.reserve(count);
        parts.reserve(2 * count);
        words.reserve(2 * count);
        bytes.reserve(8 * count);
        self.first_users.reserve(2 * count);
        self.table.reserve(count, |entry| spread(entry.0));
    }

    /// The id of a builtin value.
    pub(crate) fn intern(&mut self, node: Node<'_>) -> Id {
        let vacancy = match self.search(node) {
            Ok(found) => return found,
            Err(vacancy) => vacancy,
        };
        self.list_sole_holders(node.parts);
        let id = self.nodes.push(node, self.nodes.inherited(node.parts));
        match vacancy {
            Vacancy::InTable(hash) => _ = self.remember(hash, id),
            Vacancy::FirstUserOf(part) => {
                if self.first_users.len() <= part.index() {
                    self.first_users.resize(2 * id.index(), None);
                }
                self.first_users[part.index()] = Some(id.unstamped());
            }
        }
        id
    }

    /// The id of a builtin value, if the module has it already.
    pub(crate) fn find(&self, node: Node<'_>) -> Option<Id> {
        self.search(node).ok()
    }

    #[inline(always)]
    fn search(&self, node: Node<'_>) -> Result<Id, Vacancy> {
        let (nodes, stamp) = (&self.nodes, self.nodes.stamp);
        if let Some(&newest) = node.parts.iter().max_by_key(|part| part.index()) {
            let first = self.first_users.get(newest.index()).copied().flatten();
            let first = stamp.on(first.ok_or(Vacancy::FirstUserOf(newest))?);
            if nodes.tag(first) == node.tag && nodes.get(first) == node {
                return Ok(first);
            }
        }
        let hash = self.hasher.hash_one(node) as u32;
        let found =
            self.table.find(spread(hash), |it| it.0 == hash && nodes.get(stamp.on(it.1)) == node);
        found.map(|entry| stamp.on(entry.1)).ok_or(Vacancy::InTable(hash))
    }

    /// `unit` is the value of every flag and of most `distinct` attributes.
    #[inline]
    pub(crate) fn unit(&mut self) -> Id {
        let unit = self.unit.unwrap_or_else(|| self.intern(Node::new(Tag::Unit)));
        *self.unit.insert(unit)
    }

    /// The id of a value that is known to equal no other.
    pub(crate) fn add_unique(&mut self, node: Node<'_>, facts: Facts) -> Id {
        self.nodes.push(node, facts)
    }

    /// An attribute of this kind that equals no other, in place of one whose body is not known.
    pub(crate) fn add_stand_in(&mut self, namespace: &[u8], mnemonic: &[u8]) -> Id {
        let words = [namespace.len() as i64];
        let head = Node::new(Tag::DialectAttribute).words(&words).bytes(namespace);
        let id = self.add_unique(head, Facts { dotted: true, ..Facts::default() });
        let mut number = itoa::Buffer::new();
        for text in [mnemonic, STAND_IN_OPENER, number.format(id.index()).as_bytes(), b">"] {
            self.nodes.extend_last(text);
        }
        id
    }

    /// The id of a dialect's value. Two are one if they spell the same bytes, however those are
    /// divided between text and nested values. `text` goes after the bytes of `head`.
    pub(crate) fn intern_dialect(&mut self, head: Node<'_>, text: &[u8], facts: Facts) -> Id {
        self.list_sole_holders(head.parts);
        let id = self.nodes.push(head, facts);
        self.nodes.extend_last(text);
        let is_new_distinct =
            |part: &Id| part.index() + 1 == id.index() && self.nodes.tag(*part) == Tag::Distinct;
        if head.parts.iter().any(is_new_distinct) {
            self.has_sole_holder.resize(id.index() - 1, false);
            self.has_sole_holder.push(true);
            return id;
        }
        let listed = self.list_dialect_value(id);
        if listed != id {
            if self.nodes.get(listed) != self.nodes.get(id) || self.nodes.facts(listed) != facts {
                self.newest_respelt = self.newest_respelt.max(Some(listed));
            }
            self.nodes.pop();
        }
        listed
    }

    /// Puts in the table the values that were alone in holding one of these parts.
    #[inline]
    fn list_sole_holders(&mut self, parts: &[Id]) {
        for part in parts {
            if self.has_sole_holder.get_mut(part.index()).is_some_and(std::mem::take) {
                self.list_dialect_value(self.nodes.stamp.id(part.index() + 1));
            }
        }
    }

    /// Puts a dialect's value in the table, or else gives the equal one that is there.
    fn list_dialect_value(&mut self, id: Id) -> Id {
        let nodes = &self.nodes;
        let node = nodes.get(id);
        let data = self.fingerprints.compute(nodes, Numbering::Serial, id, Style::Data);
        let head = |id| {
            let value = super::DialectValue::new(nodes, id);
            (nodes.tag(id), value.namespace(), value.attribute_type())
        };
        let own_head = head(id);
        let hash = self.hasher.hash_one((data, own_head.1, own_head.2)) as u32;
        let mut same = |other: Id| {
            nodes.get(other) == node
                || head(other) == own_head
                    && self.fingerprints.of_body(nodes, other) == data
                    && spelling::same_bytes(
                        [id, other].map(|id| (nodes, Numbering::Serial, id)),
                        &mut Default::default(),
                    )
        };
        let is_candidate = |entry: &(u32, Unstamped)| {
            entry.0 == hash && nodes.tag(nodes.stamp.on(entry.1)) == node.tag
        };
        if let Some(&(_, found)) = self
            .table
            .find(spread(hash), |entry| is_candidate(entry) && same(nodes.stamp.on(entry.1)))
        {
            return self.nodes.stamp.on(found);
        }
        self.fingerprints.record_body(nodes, id, data);
        self.remember(hash, id)
    }

    /// The id of a value like one of another module, which has these facts there. It is no `distinct`.
    pub(crate) fn intern_copy(&mut self, node: Node<'_>, facts: Facts) -> Id {
        if node.tag.is_dialect() {
            self.intern_dialect(node, &[], facts)
        } else {
            self.intern(node)
        }
    }

    fn remember(&mut self, hash: u32, id: Id) -> Id {
        self.table.insert_unique(spread(hash), (hash, id.unstamped()), |entry| spread(entry.0));
        id
    }
}
