//! Dominators of blocks, by the algorithm of Lengauer and Tarjan, which is near linear on any graph.

use crate::ir::{Block, Module, Region};

const NONE: u32 = u32::MAX;

/// For each block, the preorder numbers of its subtree in the dominator tree of its region.
pub(super) struct Dominance(Vec<(u32, u32)>);

impl Dominance {
    pub(super) fn new(module: &Module) -> Self {
        Self(vec![(NONE, NONE); module.blocks.len()])
    }

    pub(super) fn is_reachable(&self, block: Block) -> bool {
        self.0[block.0.index()].0 != NONE
    }

    /// Every block dominates one that cannot be reached.
    pub(super) fn dominates(&self, dominator: Block, block: Block) -> bool {
        let (start, end) = self.0[dominator.0.index()];
        !self.is_reachable(block) || (start..end).contains(&self.0[block.0.index()].0)
    }

    pub(super) fn analyze(&mut self, module: &Module, region: Region) {
        let blocks = region.blocks(module);
        if let [only] = blocks {
            self.0[only.0.index()] = (0, 1);
        }
        if blocks.len() <= 1 {
            return;
        }
        let graph = Graph::search(module, region);
        let dominators = graph.immediate_dominators();
        let mut sizes = vec![1; dominators.len()];
        for node in (1..dominators.len()).rev() {
            sizes[dominators[node] as usize] += sizes[node];
        }
        // A dominator comes before the blocks that it dominates, and deals them their numbers.
        let mut next_free = vec![0; dominators.len()];
        for (node, block) in graph.blocks.iter().enumerate() {
            let start = next_free[dominators[node] as usize];
            next_free[dominators[node] as usize] += sizes[node];
            next_free[node] = start + 1;
            self.0[block.0.index()] = (start, start + sizes[node]);
        }
    }
}

/// The reachable blocks, numbered in the order of a depth-first search.
struct Graph {
    blocks: Vec<Block>,
    parents: Vec<u32>,
    /// Each edge as its target and its source, sorted.
    edges: Vec<(u32, u32)>,
}

impl Graph {
    fn search(module: &Module, region: Region) -> Self {
        let count = region.blocks(module).len();
        let (blocks, parents) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let mut graph = Self { blocks, parents, edges: Vec::with_capacity(2 * count) };
        let mut numbers = vec![NONE; count];
        let mut pending = vec![(region.blocks(module)[0], 0)];
        while let Some((block, source)) = pending.pop() {
            let number = &mut numbers[block.data(module).index as usize];
            if *number == NONE {
                *number = graph.blocks.len() as u32;
                graph.blocks.push(block);
                graph.parents.push(source);
                let successors = block.last_op(module).map_or(&[][..], |op| op.successors(module));
                let within = successors
                    .iter()
                    .filter(|successor| successor.data(module).parent == Some(region));
                pending.extend(within.map(|&successor| (successor, *number)));
            }
            graph.edges.push((*number, source));
        }
        graph.edges.sort_unstable();
        graph
    }

    fn immediate_dominators(&self) -> Vec<u32> {
        let count = self.blocks.len();
        let identity = || (0..count as u32).collect::<Vec<_>>();
        let mut forest = Forest {
            ancestors: vec![NONE; count],
            best: identity(),
            semidominators: identity(),
            path: Vec::new(),
        };
        let mut dominators = vec![0; count];
        // The blocks that each block semidominates, as linked lists.
        let (mut bucket_heads, mut bucket_links) = (vec![NONE; count], vec![NONE; count]);
        let mut edges = self.edges.iter().rev().peekable();
        for node in (1..count).rev() {
            while let Some(&(_, source)) = edges.next_if(|edge| edge.0 as usize == node) {
                let best = forest.evaluate(source as usize);
                forest.semidominators[node] =
                    forest.semidominators[node].min(forest.semidominators[best]);
            }
            bucket_links[node] = std::mem::replace(
                &mut bucket_heads[forest.semidominators[node] as usize],
                node as u32,
            );
            let parent = self.parents[node];
            forest.ancestors[node] = parent;
            let mut waiting = std::mem::replace(&mut bucket_heads[parent as usize], NONE);
            while waiting != NONE {
                let (member, best) = (waiting as usize, forest.evaluate(waiting as usize));
                dominators[member] = if forest.semidominators[best] < forest.semidominators[member]
                {
                    best as u32
                } else {
                    parent
                };
                waiting = bucket_links[member];
            }
        }
        for node in 1..count {
            if dominators[node] != forest.semidominators[node] {
                dominators[node] = dominators[dominators[node] as usize];
            }
        }
        dominators
    }
}

struct Forest {
    ancestors: Vec<u32>,
    best: Vec<u32>,
    semidominators: Vec<u32>,
    path: Vec<usize>,
}

impl Forest {
    /// The node with the earliest semidominator on the path to the root, which it compresses.
    fn evaluate(&mut self, node: usize) -> usize {
        let mut current = node;
        while self.ancestors[current] != NONE
            && self.ancestors[self.ancestors[current] as usize] != NONE
        {
            self.path.push(current);
            current = self.ancestors[current] as usize;
        }
        while let Some(lower) = self.path.pop() {
            let upper = self.ancestors[lower] as usize;
            if self.semidominators[self.best[upper] as usize]
                < self.semidominators[self.best[lower] as usize]
            {
                self.best[lower] = self.best[upper];
            }
            self.ancestors[lower] = self.ancestors[upper];
        }
        self.best[node] as usize
    }
}
