//! The nodes, edges and clusters of one chunk.

use hashbrown::HashMap;

use crate::outline::names::{Act, NameKind};
use crate::outline::{Class, Form, Segment, View};
use crate::syntax::Order;

#[derive(Clone, Copy)]
pub(super) enum Subject {
    /// The index of a statement.
    Op(usize),
    Block(usize),
    /// The index of the mention that defines it.
    Argument(usize),
}

pub(super) struct FlowNode {
    pub(super) subject: Subject,
    pub(super) cluster: Option<usize>,
    pub(super) is_shown: bool,
    /// Whether it defines the value that `--around` names.
    pub(super) is_centre: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Link {
    Value,
    Branch,
    /// From a block to its arguments, and from the last op of a region to the op around it.
    Structure,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct FlowEdge {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) link: Link,
}

#[derive(Clone, Copy)]
pub(super) enum Holder {
    /// The index of a statement.
    Op(usize),
    Block,
    /// One of several regions of an op, with the token of its `{`.
    Region {
        number: usize,
        opener: usize,
    },
}

pub(super) struct Cluster {
    pub(super) holder: Holder,
    pub(super) parent: Option<usize>,
}

/// Nodes come in the order of the text, so those of a cluster stand together.
pub(super) struct Flow<'a> {
    pub(super) view: View<'a>,
    pub(super) nodes: Vec<FlowNode>,
    pub(super) edges: Vec<FlowEdge>,
    pub(super) clusters: Vec<Cluster>,
    /// The node of each mention that defines a value or a block.
    definitions: HashMap<usize, usize>,
}

/// An op whose regions are being gone through.
struct OpenOp {
    node: Option<usize>,
    cluster: usize,
    regions_passed: usize,
    /// The cluster of its current region, and that of the block in it.
    region: usize,
    block: usize,
    last_op: Option<usize>,
}

impl<'a> Flow<'a> {
    /// The flow inside the statements `roots`, which are sorted.
    pub(super) fn of(view: View<'a>, roots: &[usize]) -> Self {
        let mut flow = Self {
            view,
            nodes: vec![],
            edges: vec![],
            clusters: vec![],
            definitions: HashMap::new(),
        };
        let is_inside = |segment: &Segment| {
            let root = roots[..roots.partition_point(|&root| root <= segment.statement)].last();
            root.is_some_and(|&root| segment.statement < view.outline.statements[root].next())
        };
        let (mut open, mut uses) = (Vec::new(), Vec::new());
        for segment in view.outline.segments().filter(is_inside) {
            flow.add_segment(&segment, &mut open, &mut uses);
        }
        for (definition, user) in uses {
            let Some(&defined) = flow.definitions.get(&definition) else { continue };
            flow.edges.push(match view.names.mentions[definition].kind {
                NameKind::Block => FlowEdge { from: user, to: defined, link: Link::Branch },
                _ => FlowEdge { from: defined, to: user, link: Link::Value },
            });
        }
        flow.edges.order_by(Ord::cmp);
        flow.edges.dedup();
        flow
    }

    fn add_segment(
        &mut self,
        segment: &Segment,
        open: &mut Vec<OpenOp>,
        uses: &mut Vec<(usize, usize)>,
    ) {
        let (View { outline, text, .. }, statement) = (self.view, segment.statement);
        if outline.statements[statement].form == Form::Label {
            return self.add_label(segment, open.last_mut());
        }
        let mut op = match segment.is_first {
            true => {
                let around = open.last().map(|outer| outer.block);
                let cluster = segment.opens.map(|_| self.cluster(Holder::Op(statement), around));
                let roles = outline.roles(text, statement);
                let is_frame = cluster.is_some() && (roles.is_module() || roles.is_function());
                let node =
                    (!is_frame).then(|| self.node(Subject::Op(statement), cluster.or(around)));
                open.last_mut().into_iter().for_each(|outer| outer.last_op = node);
                let Some(cluster) = cluster else {
                    return self.add_names(segment, node, around, uses);
                };
                OpenOp {
                    node,
                    cluster,
                    regions_passed: 0,
                    region: cluster,
                    block: cluster,
                    last_op: None,
                }
            }
            false => open.pop().expect("an op's first segment comes first"),
        };
        if let (Some(from), Some(to)) = (op.last_op.take(), op.node) {
            self.edges.push(FlowEdge { from, to, link: Link::Structure });
        }
        self.add_names(segment, op.node, Some(op.cluster), uses);
        if segment.opens.is_some() {
            op.regions_passed += 1;
            if outline.regions_of(statement).nth(1).is_some() {
                let holder =
                    Holder::Region { number: op.regions_passed, opener: segment.tokens.end - 1 };
                op.region = self.cluster(holder, Some(op.cluster));
            }
            open.push(OpenOp { block: op.region, ..op });
        }
    }

    fn add_label(&mut self, segment: &Segment, around: Option<&mut OpenOp>) {
        let (View { outline, names, .. }, Some(around)) = (self.view, around) else { return };
        let is_entry = outline.children(outline.statements[segment.statement].region()).next()
            == Some(segment.statement);
        let label = (!is_entry).then(|| {
            around.block = self.cluster(Holder::Block, Some(around.region));
            self.node(Subject::Block(segment.statement), Some(around.block))
        });
        for index in names.within(&self.view.tokens().extent(&segment.tokens)) {
            match names.mentions[index].kind {
                NameKind::Block => self.definitions.extend(label.map(|label| (index, label))),
                NameKind::Value => {
                    let to = self.argument(index, Some(around.block));
                    self.edges.extend(label.map(|from| FlowEdge {
                        from,
                        to,
                        link: Link::Structure,
                    }));
                }
                _ => {}
            }
        }
    }

    /// Every use goes to the op. In `%a = %x`, the value goes to the argument too.
    fn add_names(
        &mut self,
        segment: &Segment,
        op: Option<usize>,
        cluster: Option<usize>,
        uses: &mut Vec<(usize, usize)>,
    ) {
        let (names, tokens, mut bound) = (self.view.names, self.view.tokens(), None);
        for index in names.within(&tokens.extent(&segment.tokens)) {
            let (mention, argument) = (names.mentions[index], bound.take());
            match (mention.kind, mention.act) {
                (NameKind::Value, Act::DefinesInside) => {
                    let (node, at) =
                        (self.argument(index, cluster), tokens.first_from(mention.span().start));
                    let is_bound = tokens.class(at + 1) == Class::Equals
                        && tokens.class(at + 2) == Class::Value;
                    bound = is_bound.then_some(node);
                }
                (NameKind::Value, Act::Defines) => {
                    self.definitions.extend(op.map(|op| (index, op)))
                }
                (NameKind::Value | NameKind::Block, _) => uses.extend(
                    [argument, op].into_iter().filter_map(|user| mention.target().zip(user)),
                ),
                _ => {}
            }
        }
    }

    fn argument(&mut self, mention: usize, cluster: Option<usize>) -> usize {
        let node = self.node(Subject::Argument(mention), cluster);
        self.definitions.insert(mention, node);
        node
    }

    fn node(&mut self, subject: Subject, cluster: Option<usize>) -> usize {
        self.nodes.push(FlowNode { subject, cluster, is_shown: true, is_centre: false });
        self.nodes.len() - 1
    }

    fn cluster(&mut self, holder: Holder, parent: Option<usize>) -> usize {
        self.clusters.push(Cluster { holder, parent });
        self.clusters.len() - 1
    }

    /// The name and node of each value, in no order.
    pub(super) fn values(&self) -> impl Iterator<Item = (&'a [u8], usize)> {
        let View { names, text, .. } = self.view;
        let all = self.definitions.iter().map(|(&mention, &node)| (names.mentions[mention], node));
        all.filter(|(it, _)| it.kind == NameKind::Value)
            .map(move |(it, node)| (it.spelling(text), node))
    }

    /// Shows only what is at most `depth` steps upstream or downstream of the values of this name, and
    /// tells how many of those there are. A walk never turns round, or one constant would bring in all.
    pub(super) fn keep_around(&mut self, name: &[u8], depth: usize) -> usize {
        let centres: Vec<_> = self.values().filter(|it| it.0 == name).map(|it| it.1).collect();
        self.nodes.iter_mut().for_each(|node| node.is_shown = false);
        centres.iter().for_each(|&centre| self.nodes[centre].is_centre = true);
        for goes_down in [true, false] {
            let mut next = vec![Vec::new(); self.nodes.len()];
            for &FlowEdge { from, to, .. } in &self.edges {
                if goes_down { next[from].push(to) } else { next[to].push(from) }
            }
            let (mut front, mut steps) = (centres.clone(), 0);
            while !front.is_empty() && steps <= depth {
                front.iter().for_each(|&node| self.nodes[node].is_shown = true);
                front = front.iter().flat_map(|&node| std::mem::take(&mut next[node])).collect();
                steps += 1;
            }
        }
        centres.len()
    }

    pub(super) fn shown_nodes(&self) -> impl Iterator<Item = (usize, &FlowNode)> {
        self.nodes.iter().enumerate().filter(|(_, node)| node.is_shown)
    }

    pub(super) fn shown_edges(&self) -> impl Iterator<Item = &FlowEdge> {
        self.edges
            .iter()
            .filter(|edge| self.nodes[edge.from].is_shown && self.nodes[edge.to].is_shown)
    }
}
