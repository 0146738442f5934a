//! Control flow: all of it at once, a branch at a time, and blocks that follow one another.

use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::{Change, Code, Target};
use crate::outline::names::NameKind;
use crate::outline::{Class, Form};
use crate::syntax::Order;
use crate::tools::reduce::lists::ListTable;

/// One successor of a branch.
pub(super) struct Edge {
    pub(super) label: usize,
    /// The token that names the label.
    token: usize,
    /// The lists that hold its operands, and which of their items those are.
    pub(super) table: ListTable,
    pub(super) operands: Range<usize>,
}

impl Edge {
    /// `None` if the operands are written in some other way.
    pub(super) fn all_of(code: &Code<'_>, branch: usize) -> Option<Vec<Self>> {
        let (tokens, mut edges) = (code.tokens(), Vec::new());
        // In generic form, the operands of the successors are the op's last.
        let generic =
            ListTable::of_operands(code, branch).filter(|_| code.form(branch) == Form::Generic);
        let mut end = generic.as_ref().map_or(0, ListTable::len);
        for mention in
            code.own_mentions(branch, NameKind::Block).collect::<Vec<_>>().into_iter().rev()
        {
            let (label, token) =
                (code.statement_of(code.mentions()[mention].target()?), code.token_of(mention));
            let count = code.results(label).len();
            let (table, operands) =
                match (&generic, tokens.after_group(token + 1, Class::OpenParen)) {
                    (Some(table), _) => (table.clone(), end.checked_sub(count)?..end),
                    (None, Some(after)) => {
                        let mut table = ListTable::of_values(tokens, token + 2..after - 1)?;
                        table.0[0].1.remains = Some((tokens.extent(&(token + 1..after)), ""));
                        (table, 0..count)
                    }
                    (None, None) => (ListTable::default(), 0..count),
                };
            end = operands.start;
            edges.push(
                Some(Self { label, token, table, operands })
                    .filter(|edge| edge.operands.end <= edge.table.len())?,
            );
        }
        edges.reverse();
        Some(edges)
    }

    /// An unconditional branch along this edge.
    fn jump(&self, code: &Code<'_>, branch: usize) -> Vec<u8> {
        let spelt = |column: usize| {
            let items = self
                .table
                .0
                .get(column)
                .map_or(&[][..], |(_, list)| &list.items[self.operands.clone()]);
            let items: Vec<_> =
                items.iter().map(|item| &code.text()[code.tokens().extent(item)]).collect();
            items.join(&b", "[..])
        };
        let op: &[u8] = match code.op_name(branch).split(|&byte| byte == b'.').next() {
            Some(b"llvm") => b"llvm.br",
            Some(b"spirv") => b"spirv.Branch",
            _ => b"cf.br",
        };
        let (label, values, types) = (code.tokens().spelling(self.token), spelt(0), spelt(1));
        if code.form(branch) == Form::Generic {
            [b"\"", op, b"\"(", &values, b")[", label, b"] : (", &types, b") -> ()"].concat()
        } else if self.operands.is_empty() {
            [op, b" ", label].concat()
        } else {
            [op, b" ", label, b"(", &values, b" : ", &types, b")"].concat()
        }
    }
}

pub(super) fn branching_regions(code: &Code<'_>) -> Vec<Target> {
    let has_blocks = |&region: &usize| {
        code.outline().children(region).last().is_some_and(|last| !code.is_in_entry(last))
    };
    (0..code.outline().regions.len()).filter(has_blocks).map(Target::whole).collect()
}

/// Leaves one block, with every op in the order of the text and one way out.
pub(super) fn straighten(change: &mut Change<'_>, targets: &[Target]) {
    let code = change.code;
    for region in targets.iter().map(|target| target.at) {
        let children: Vec<_> = code.outline().children(region).collect();
        let is_exit = |child: usize| code.closes_block(child) && !code.branches(child);
        let exits = children.iter().copied().filter(|&child| is_exit(child));
        let Some((exit, &last)) = exits.max_by_key(|&exit| code.yields(exit)).zip(children.last())
        else {
            continue;
        };
        for &child in &children {
            let is_label = code.form(child) == Form::Label && child != children[0];
            if is_label || code.closes_block(child) && child != exit {
                change.cut(code.lines_of(child));
            }
        }
        if exit != last {
            change.moves.push((exit, code.lines_of(last).end));
        }
        for index in code.section.names.within(&code.outline().bytes_in(region)) {
            let mention = code.mentions()[index];
            let is_early = mention.target().is_some_and(|definition| {
                definition > index && code.region_of(code.statement_of(definition)) == region
            });
            if mention.kind == NameKind::Value && is_early && mention.statement() != exit {
                change.broken_uses.insert(index);
            }
        }
    }
}

/// A target is a branch and one of its several successors.
pub(super) fn edges(code: &Code<'_>) -> Vec<Target> {
    let of_branch = |op: usize| {
        let count = if code.is_op(op) { code.own_mentions(op, NameKind::Block).count() } else { 0 };
        Target::parts(op, if count > 1 { count } else { 0 })
    };
    // A run of targets that held both edges of each branch could only ever take the same ones.
    let mut targets: Vec<_> = code.statements().flat_map(of_branch).collect();
    targets.order_by_key(|target| target.part);
    targets
}

/// Makes each branch always take one edge, and drops the blocks that can no longer be reached.
pub(super) fn take_edges(change: &mut Change<'_>, targets: &[Target]) {
    let (code, mut taken) = (change.code, HashMap::new());
    for target in targets {
        if let Some(edge) =
            Edge::all_of(code, target.at).and_then(|edges| edges.into_iter().nth(target.part))
        {
            taken.entry(target.at).or_insert(edge);
        }
    }
    let mut regions: Vec<_> = taken.keys().map(|&branch| code.region_of(branch)).collect();
    regions.sort_unstable();
    regions.dedup();
    for region in regions {
        let children: Vec<_> = code.outline().children(region).collect();
        let mut successors = HashMap::<_, Vec<_>>::new();
        for &branch in children.iter().filter(|&&child| code.branches(child)) {
            let all = code
                .own_mentions(branch, NameKind::Block)
                .filter_map(|index| code.mentions()[index].target());
            let labels = all.map(|definition| code.statement_of(definition));
            let kept =
                labels.filter(|&label| taken.get(&branch).is_none_or(|edge| edge.label == label));
            successors.entry(code.label_of(branch)).or_default().extend(kept.map(Some));
        }
        let (mut pending, mut reached) = (vec![code.label_of(children[0])], HashSet::new());
        while let Some(block) = pending.pop() {
            if reached.insert(block) {
                pending.extend(successors.remove(&block).unwrap_or_default());
            }
        }
        for child in children {
            if !reached.contains(&code.label_of(child)) {
                change.cut(code.lines_of(child));
            } else if let Some(edge) = taken.get(&child) {
                change.replace(code.outline().bytes_of(child), edge.jump(code, child));
            }
        }
    }
}

/// A target is a branch with one successor, which has no other way in.
pub(super) fn jumps(code: &Code<'_>) -> Vec<Target> {
    let counts = code.use_counts();
    let is_only_way_in = |&op: &usize| {
        let mut successors = code.own_mentions(op, NameKind::Block);
        let label = successors.next().and_then(|index| code.mentions()[index].target());
        code.is_op(op)
            && successors.next().is_none()
            && label.is_some_and(|label| counts[label] == 1)
    };
    code.statements().filter(is_only_way_in).map(Target::whole).collect()
}

/// Puts the ops of the successor in the place of the branch.
pub(super) fn merge(change: &mut Change<'_>, targets: &[Target]) {
    let (code, mut moved) = (change.code, HashSet::new());
    for branch in targets.iter().map(|target| target.at) {
        let Some(edge) = Edge::all_of(code, branch).and_then(|mut edges| edges.pop()) else {
            continue;
        };
        let (own, is_next) =
            (code.label_of(branch), code.outline().statements[branch].next() == edge.label);
        // What moves must be a whole block, and must go to a place that stays.
        if own == Some(edge.label) || moved.contains(&own) || moved.contains(&Some(edge.label)) {
            continue;
        }
        let operands = edge.table.starts().skip(edge.operands.start).map(|at| code.value_at(at));
        for (argument, operand) in code.results(edge.label).into_iter().zip(operands) {
            change.successors.extend(operand.map(|operand| (argument, operand)));
        }
        change.cut(code.lines_of(branch));
        change.cut(code.lines_of(edge.label));
        if !is_next {
            let block = code.outline().children(code.region_of(branch));
            let ops = block.filter(|&op| code.label_of(op) == Some(edge.label) && op != edge.label);
            change.moves.extend(ops.map(|op| (op, code.lines_of(branch).start)));
            moved.extend([own, Some(edge.label)]);
        }
    }
}
