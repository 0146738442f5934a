//! Finding the values that get aliases, and where each is used.

use hashbrown::HashSet;

use super::aliases::{breaks_bodies, ends_in_comment, names_in_text};
use super::bases::{Base, Bases};
use super::custom::CustomForms;
use super::{Printer, custom};
use crate::ir::store::{Id, Nodes, Tag};
use crate::ir::walk::UsedAs;
use crate::ir::{DialectValue, Module};
use crate::syntax::{AliasMode, Order, scan};

/// Where a value is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BodyPlace {
    Outside,
    /// In the body of a dialect that supplies alias names.
    Body,
    /// In any other body, where only a value that cannot be written out is an alias.
    Sealed,
}

#[derive(Clone, Copy)]
struct Visit {
    id: Id,
    place: BodyPlace,
    /// Whether it is reached by something other than an op's location.
    leading: bool,
    as_location: bool,
    /// Whether text follows it so closely that it is always written out.
    is_glued: bool,
}

#[derive(Clone, Copy)]
pub(super) struct AliasMark {
    /// The name that it has if it is an alias.
    pub(super) base: Option<Base>,
    /// A bit for each place, and above those, one for each place with `leading` set.
    visits: u8,
    need: AliasNeed,
    /// Whether it is a body with values in it, of a dialect that supplies alias names.
    pub(super) takes_aliases: bool,
    /// Whether its text has no bearing on aliases, so that only its parts need be looked at.
    pub(super) is_plain: bool,
}

/// Where a value is an alias.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AliasNeed {
    Nowhere,
    /// Everywhere but in a sealed body.
    Named,
    Pinned,
}

const LEADING_SHIFT: u8 = 3;
const UNSEALED: u8 = 1 << BodyPlace::Outside as u8 | 1 << BodyPlace::Body as u8;

impl AliasMark {
    /// What can be told of a value wherever it stands.
    #[inline]
    fn of(module: &Module, id: Id, options: &Printer, bases: &mut Bases) -> Self {
        let nodes = module.nodes();
        let body = nodes.tag(id).is_dialect().then(|| DialectValue::new(nodes, id));
        let may_be_named = options.aliases == AliasMode::Auto && !nodes.facts(id).open;
        let name = may_be_named.then(|| options.dialects.alias_name(module, id)).flatten();
        Self {
            base: name.map(|name| bases.named(&name)),
            visits: 0,
            need: AliasNeed::Nowhere,
            takes_aliases: body.is_some_and(|body| {
                body.nested_count() > 0 && options.dialects.supplies_alias_names(body.namespace())
            }),
            is_plain: !breaks_bodies(nodes, id) && body.is_none_or(is_plain),
        }
    }

    #[inline]
    pub(super) fn is_pinned(self) -> bool {
        self.need == AliasNeed::Pinned
    }

    #[inline]
    pub(super) fn is_alias(self, sealed: bool) -> bool {
        self.is_pinned() || self.need == AliasNeed::Named && !sealed
    }

    /// Whether this body, even in an open place, has that nested value written out.
    #[inline]
    pub(super) fn seals(self, body: DialectValue<'_>, index: usize) -> bool {
        !self.takes_aliases || body.is_glued_to_next(index)
    }

    #[inline]
    pub(super) fn is_used(self) -> bool {
        self.visits != 0
    }

    /// Whether something other than an op's location reaches it.
    #[inline]
    pub(super) fn leads(self) -> bool {
        self.visits >> LEADING_SHIFT != 0
    }

    /// Whether that is so in a place other than a sealed body.
    #[inline]
    pub(super) fn leads_unsealed(self) -> bool {
        self.visits >> LEADING_SHIFT & UNSEALED != 0
    }
}

impl Visit {
    /// What it adds to `AliasMark::visits`.
    #[inline]
    fn bits(self) -> u8 {
        let bit = 1 << self.place as u8;
        if self.leading { bit | bit << LEADING_SHIFT } else { bit }
    }
}

/// Finds the values that get aliases, in the order in which MLIR would.
pub(super) struct AliasSurvey<'m> {
    pub(super) module: &'m Module,
    options: &'m Printer,
    pub(super) marks: Vec<AliasMark>,
    /// The values that have a base name, in the order of discovery.
    pub(super) named: Vec<Id>,
    pub(super) bases: Bases,
    pub(super) names_in_text: HashSet<&'m [u8]>,
    pending: Vec<Visit>,
}

impl<'m> AliasSurvey<'m> {
    pub(super) fn of_ops(module: &'m Module, options: &'m Printer, forms: &CustomForms) -> Self {
        // The search jumps about in the store, so each text is read beforehand, front to back.
        let mut bases = Bases::default();
        let marks = module.nodes().ids().map(|id| AliasMark::of(module, id, options, &mut bases));
        let mut survey = Self {
            module,
            options,
            marks: marks.collect(),
            named: Vec::new(),
            bases,
            names_in_text: HashSet::new(),
            pending: Vec::new(),
        };
        custom::visit_uses(module, options, forms, |id, role| {
            // A location that is written out can name only what is defined before it.
            let leading = role != UsedAs::OpLocation || options.aliases == AliasMode::Inline;
            let as_location = role != UsedAs::TypeOrAttribute;
            survey.search(Visit {
                id,
                place: BodyPlace::Outside,
                leading,
                as_location,
                is_glued: false,
            });
        });
        survey
    }

    /// The values that cannot be written where they are used, each after those that it holds. The
    /// order of ids would do that too, but it depends on how the threads shared the reading.
    pub(super) fn pinned(&self) -> Vec<Id> {
        let is_pinned = |id: &Id| self.marks[id.index()].is_pinned();
        let mut pinned: Vec<Id> = self.named.iter().copied().filter(is_pinned).collect();
        if pinned.len() > 1 {
            let (nodes, mut heights) = (self.module.nodes(), Vec::<u32>::new());
            for id in nodes.ids() {
                let highest = nodes.get(id).parts.iter().map(|part| heights[part.index()]).max();
                heights.push(highest.map_or(0, |height| height + 1));
            }
            pinned.order_by_key(|id| heights[id.index()]);
        }
        pinned
    }

    #[inline]
    fn search(&mut self, root: Visit) {
        if self.is_new(root) {
            self.search_from(root);
        }
    }

    #[inline]
    fn is_new(&self, visit: Visit) -> bool {
        self.marks[visit.id.index()].visits & visit.bits() != visit.bits()
    }

    #[inline(never)]
    fn search_from(&mut self, root: Visit) {
        let mut next = Some(root);
        while let Some(visit) = next {
            if self.is_new(visit) {
                let earlier_visits = self.marks[visit.id.index()].visits;
                self.marks[visit.id.index()].visits |= visit.bits();
                self.visit(visit, earlier_visits);
            }
            next = self.pending.pop();
        }
    }

    fn visit(&mut self, visit: Visit, earlier_visits: u8) {
        let (nodes, id) = (self.module.nodes(), visit.id);
        if visit.place != BodyPlace::Sealed
            && earlier_visits & UNSEALED == 0
            && self.options.aliases == AliasMode::Auto
        {
            self.name(id, visit.as_location);
        }
        let is_plain = self.marks[id.index()].is_plain;
        if visit.place != BodyPlace::Outside
            && !is_plain
            && (breaks_bodies(nodes, id) || self.would_hide_aliases(visit))
        {
            self.pin(id);
        }
        let is_alias = self.marks[id.index()].is_alias(visit.place == BodyPlace::Sealed);
        let inside = Visit {
            place: if is_alias { BodyPlace::Outside } else { visit.place },
            as_location: false,
            is_glued: false,
            ..visit
        };
        // An alias has one definition, from however many places it is reached.
        if earlier_visits & inside.bits() == inside.bits() {
            return;
        }
        self.marks[id.index()].visits |= inside.bits();
        let (node, first) = (nodes.get(id), self.pending.len());
        if node.tag.is_dialect() && is_plain {
            let is_open = inside.place != BodyPlace::Sealed && self.marks[id.index()].takes_aliases;
            let place = if is_open { BodyPlace::Body } else { BodyPlace::Sealed };
            node.parts.iter().for_each(|&id| self.queue(Visit { id, place, ..inside }));
        } else if node.tag.is_dialect() {
            self.queue_body(DialectValue::new(nodes, id), inside, earlier_visits == 0);
        } else {
            let metadata =
                if node.tag == Tag::FusedLocation { node.fused_parts().0.len() } else { 0 };
            let parts = printed_parts(nodes, id).iter().enumerate();
            for (index, &id) in parts {
                let as_location = node.tag.is_location() && index >= metadata;
                self.queue(Visit { id, as_location, ..inside });
            }
        }
        self.pending[first..].reverse();
    }

    /// Written out in a body, a value with `//` would hide the aliases after it. Where the
    /// source's aliases are kept, it stays as it was read.
    fn would_hide_aliases(&self, visit: Visit) -> bool {
        let nodes = self.module.nodes();
        matches!(self.options.aliases, AliasMode::Auto | AliasMode::Inline)
            && !visit.is_glued
            && nodes.tag(visit.id).is_dialect()
            && ends_in_comment(DialectValue::new(nodes, visit.id))
    }

    #[inline]
    fn queue(&mut self, visit: Visit) {
        if self.is_new(visit) {
            self.pending.push(visit);
        }
    }

    fn queue_body(&mut self, value: DialectValue<'m>, inside: Visit, is_first_visit: bool) {
        if is_first_visit {
            self.names_in_text.extend(names_in_text(value));
        }
        let mark = self.marks[inside.id.index()];
        for index in 0..value.nested_count() {
            let id = value.nested(index).id;
            if value.is_glued_to_previous(index) {
                self.pin(id);
                // Writing out a value just before it would undo the need, in the next print.
                if index > 0 && value.text_before(index).is_empty() {
                    self.pin(value.nested(index - 1).id);
                }
            }
            let is_sealed = inside.place == BodyPlace::Sealed || mark.seals(value, index);
            let place = if is_sealed { BodyPlace::Sealed } else { BodyPlace::Body };
            self.queue(Visit { id, place, is_glued: value.is_glued_to_next(index), ..inside });
        }
        self.pending.extend(value.attribute_type().map(|ty| Visit { id: ty.0, ..inside }));
    }

    /// Makes a value an alias outside sealed bodies, if there is a name for it.
    #[inline]
    fn name(&mut self, id: Id, as_location: bool) {
        let (nodes, mark) = (self.module.nodes(), &mut self.marks[id.index()]);
        if mark.base.is_none() && as_location && nodes.tag(id).is_dialect() && !nodes.facts(id).open
        {
            mark.base = Some(self.bases.named("loc"));
        }
        if mark.need == AliasNeed::Nowhere && mark.base.is_some() {
            mark.need = AliasNeed::Named;
            self.named.push(id);
        }
    }

    /// Makes a value an alias wherever it is used. Always returns `true`.
    pub(super) fn pin(&mut self, id: Id) -> bool {
        let mark = &mut self.marks[id.index()];
        if std::mem::replace(&mut mark.need, AliasNeed::Pinned) == AliasNeed::Nowhere {
            let fallback = if self.module.nodes().tag(id).is_type() { "type" } else { "attr" };
            let name = self.options.dialects.alias_name(self.module, id);
            mark.base = Some(self.bases.named(name.as_deref().unwrap_or(fallback)));
            self.named.push(id);
        }
        true
    }
}

/// Whether nothing in a body's text bears on aliases, and all its parts are nested in it.
fn is_plain(body: DialectValue<'_>) -> bool {
    let stands_apart = |index: usize| {
        !body.is_glued_to_previous(index)
            && !body.is_glued_to_next(index)
            && !opens_bare(body.text_before(index))
    };
    let has_marks = memchr::memchr3(b'#', b'!', b'/', body.text()).is_some();
    body.attribute_type().is_none()
        && (0..body.nested_count()).all(stands_apart)
        && !(has_marks && (ends_in_comment(body) || names_in_text(body).next().is_some()))
}

/// A bare `<...>` is an attribute with its name left out, as in `members = {<#root, 0>}`.
pub(super) fn opens_bare(text: &[u8]) -> bool {
    matches!(*text, [.., before, b'<'] if !scan::is_name_byte(before) && before != b']')
}

/// The values of a sparse attribute print inside it, never as an alias.
#[inline]
pub(super) fn printed_parts(nodes: &Nodes, id: Id) -> &[Id] {
    let node = nodes.get(id);
    if node.tag == Tag::Sparse { &node.parts[..1] } else { node.parts }
}
