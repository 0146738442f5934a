//! Constructors for locations.

use hashbrown::HashSet;
use smallvec::SmallVec;

use crate::ir::store::{Id, Node, Tag};
use crate::ir::{Attribute, Location, Module};
use crate::syntax::{Error, Position};

/// # Locations
impl Module {
    /// `loc(unknown)`
    pub fn unknown_location(&mut self) -> Location {
        self.make_location(Node::new(Tag::UnknownLocation))
    }

    /// `loc("file":line:column)`
    pub fn file_location(&mut self, file: impl AsRef<[u8]>, line: u32, column: u32) -> Location {
        let point = Position { line, column };
        self.range_location(file, point, point)
    }

    /// `loc("file":1:2 to 3:4)`
    pub fn range_location(
        &mut self,
        file: impl AsRef<[u8]>,
        start: Position,
        end: Position,
    ) -> Location {
        // MLIR reads a point in a file without a name as being in standard input.
        let file = if file.as_ref().is_empty() && start == end { b"-" } else { file.as_ref() };
        let words = [start.line, start.column, end.line, end.column].map(i64::from);
        self.make_location(Node::new(Tag::FileLocation).words(&words).bytes(file))
    }

    /// `loc("name")`, or `loc("name"(child))`
    pub fn name_location(
        &mut self,
        name: impl AsRef<[u8]>,
        child: Option<Location>,
    ) -> Result<Location, Error> {
        let parts: &[Id] = match child {
            Some(child) if self.own_location(child)? != Tag::UnknownLocation => &[child.0],
            _ => &[],
        };
        Ok(self.make_location(Node::new(Tag::NameLocation).parts(parts).bytes(name.as_ref())))
    }

    /// `loc(callsite(callee at caller))`
    pub fn call_site_location(
        &mut self,
        callee: Location,
        caller: Location,
    ) -> Result<Location, Error> {
        self.own_location(callee).and(self.own_location(caller))?;
        Ok(self.make_location(Node::new(Tag::CallSiteLocation).parts(&[callee.0, caller.0])))
    }

    /// `loc(fused<metadata>[members])`
    ///
    /// Unknown and repeated members are dropped, and members fused with the same metadata are
    /// spliced in. Without metadata, a lone member stands for itself.
    pub fn fused_location(
        &mut self,
        members: &[Location],
        metadata: Option<Attribute>,
    ) -> Result<Location, Error> {
        members.iter().try_for_each(|&member| self.own_location(member).map(drop))?;
        metadata.map(|metadata| self.own_attribute(metadata)).transpose()?;
        Ok(self.fuse(members.iter().copied(), metadata))
    }

    pub(crate) fn fuse(
        &mut self,
        members: impl Iterator<Item = Location>,
        metadata: Option<Attribute>,
    ) -> Location {
        let mut parts: SmallVec<[Id; 8]> = metadata.iter().map(|metadata| metadata.0).collect();
        let first = parts.len();
        let nodes = self.nodes();
        // Nearly every list has one member, which needs no set.
        let mut later_members = HashSet::new();
        let mut spliced = HashSet::new();
        for Location(member) in members {
            let node = nodes.get(member);
            let splices = node.tag == Tag::FusedLocation && *node.fused_parts().0 == parts[..first];
            if splices && !spliced.insert(member) {
                continue;
            }
            for &id in if splices { &node.parts[first..] } else { std::slice::from_ref(&member) } {
                if nodes.tag(id) != Tag::UnknownLocation
                    && parts
                        .get(first)
                        .is_none_or(|&leading| leading != id && later_members.insert(id))
                {
                    parts.push(id);
                }
            }
        }
        if parts.len() == first {
            parts.push(self.unknown_location().0);
        }
        match *parts {
            [lone] => Location(lone),
            _ => self
                .make_location(Node::new(Tag::FusedLocation).parts(&parts).words(&[first as i64])),
        }
    }

    fn make_location(&mut self, node: Node<'_>) -> Location {
        Location(self.store.intern(node))
    }
}
