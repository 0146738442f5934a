//! The flow of values as a graph for Graphviz, in any dialect.

// `flow` finds the nodes, edges and clusters, `labels` words them, and `dot` writes them.
mod dot;
mod flow;
mod labels;

use super::extract::path::{self, Path};
use crate::Dialects;
use crate::outline::Section;
use crate::outline::names::nearest;
use crate::syntax::{Error, quote, split};
use flow::Flow;

/// Graphviz is as slow on many edges as on many nodes.
const EDGES_PER_NODE: usize = 4;

pub(crate) struct Request<'a> {
    pub(crate) symbol: Option<&'a str>,
    /// A value, and how many steps to go from it.
    pub(crate) around: Option<(&'a str, usize)>,
    pub(crate) most_nodes: usize,
    pub(crate) dialects: Dialects,
}

impl Request<'_> {
    /// The graph of `source`, as DOT.
    pub(crate) fn draw(&self, source: &[u8]) -> Result<String, Error> {
        let read = |chunk| Section::read_with(source, chunk, &self.dialects);
        let sections: Vec<_> = split(source)?.into_iter().map(read).collect();
        let mut flows = self.flows(&sections)?;
        if let Some((value, depth)) = self.around {
            keep_around(&mut flows, value, depth)?;
        }
        self.refuse_too_many(&flows)?;
        Ok(dot::write(&flows, &self.dialects))
    }

    fn flows<'s>(&self, sections: &'s [Section<'_>]) -> Result<Vec<Flow<'s>>, Error> {
        let (path, mut flows) = (self.symbol.map(Path::of).transpose()?, Vec::new());
        for section in sections {
            let all = || section.outline.top_ops(section.chunk.text()).collect();
            let roots = path.as_ref().map_or_else(all, |path| path.find(section));
            if path.is_none() || !roots.is_empty() {
                section.refuse_damage()?;
                flows.push(Flow::of(section.view(), &roots));
            }
        }
        match path.filter(|_| flows.is_empty()) {
            Some(path) => {
                Err(path.missing_from(&Vec::from_iter(sections.iter().flat_map(path::symbols))))
            }
            None => Ok(flows),
        }
    }

    fn refuse_too_many(&self, flows: &[Flow<'_>]) -> Result<(), Error> {
        let nodes: usize = flows.iter().map(|flow| flow.shown_nodes().count()).sum();
        let edges: usize = flows.iter().map(|flow| flow.shown_edges().count()).sum();
        let most_edges = self.most_nodes.saturating_mul(EDGES_PER_NODE);
        let message = match () {
            () if nodes > self.most_nodes => {
                format!("{nodes} nodes, and the limit is {}", self.most_nodes)
            }
            () if edges > most_edges => format!("{edges} edges, and the limit is {most_edges}"),
            () => return Ok(()),
        };
        Err(Error::new(format!("the graph has {message}")).with_help(
            match (self.around, self.symbol) {
                (Some(_), _) => "give a smaller --depth, or raise --max-nodes",
                (None, Some(_)) => "draw a part with --around %NAME, or raise --max-nodes",
                (None, None) => {
                    "name a function, draw a part with --around %NAME, or raise --max-nodes"
                }
            },
        ))
    }
}

fn keep_around(flows: &mut [Flow<'_>], value: &str, depth: usize) -> Result<(), Error> {
    let bare = value.trim_start_matches('%');
    let name = format!("%{}", bare.split(['#', ':']).next().unwrap_or_default());
    let found: usize = flows.iter_mut().map(|flow| flow.keep_around(name.as_bytes(), depth)).sum();
    if found > 0 {
        return Ok(());
    }
    let error = Error::new(format!("there is no value {}", quote(&name)));
    let known: Vec<_> = flows.iter().flat_map(Flow::values).map(|(name, _)| name).collect();
    Err(match nearest(name.as_bytes(), known.iter()) {
        Some(near) => error.with_help(format!("did you mean {}?", quote(near))),
        None => error,
    })
}
