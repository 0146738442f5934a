//! Writing a graph in Graphviz's language.

use super::flow::{Flow, FlowEdge, Holder, Link, Subject};
use super::labels::Labels;
use crate::Dialects;
use crate::host::{count, printable};

const START: &str = r##"digraph {
  graph [fontname="Helvetica", fontsize=11, labeljust=l, style=rounded, color="#8c959f", ranksep=0.35, newrank=true];
  node [fontname="Helvetica", fontsize=10, shape=box, style="rounded,filled", fillcolor="#f6f8fa", color="#57606a"];
  edge [color="#57606a", arrowsize=0.7];
"##;

pub(super) fn write(flows: &[Flow<'_>], dialects: &Dialects) -> String {
    let mut out = START.to_owned();
    for (chunk, flow) in flows.iter().enumerate() {
        write_nodes(&mut out, chunk, flow, &Labels::new(flow.view, dialects));
        for FlowEdge { from, to, link } in flow.shown_edges() {
            let style = match link {
                Link::Value => "",
                Link::Branch => r##" [style=dashed, color="#0969da"]"##,
                Link::Structure => " [style=dotted, arrowhead=empty]",
            };
            out += &format!("  n{chunk}_{from} -> n{chunk}_{to}{style};\n");
        }
    }
    out + "}\n"
}

fn write_nodes(out: &mut String, chunk: usize, flow: &Flow<'_>, labels: &Labels<'_>) {
    let mut hidden_neighbours = vec![0; flow.nodes.len()];
    for &FlowEdge { from, to, .. } in &flow.edges {
        hidden_neighbours[from] += usize::from(!flow.nodes[to].is_shown);
        hidden_neighbours[to] += usize::from(!flow.nodes[from].is_shown);
    }
    let mut open = Vec::new();
    for (index, node) in flow.shown_nodes() {
        let mut path: Vec<_> =
            std::iter::successors(node.cluster, |&it| flow.clusters[it].parent).collect();
        path.reverse();
        let shared = open.iter().zip(&path).take_while(|(a, b)| a == b).count();
        *out += &"  }\n".repeat(open.len() - shared);
        for &cluster in &path[shared..] {
            let holder = flow.clusters[cluster].holder;
            let colour = if matches!(holder, Holder::Block) { "#b6d7fb" } else { "#8c959f" };
            let label = quoted(&[labels.of_cluster(holder)]);
            *out += &format!(
                "  subgraph cluster_{chunk}_{cluster} {{ label={label}; color=\"{colour}\";\n"
            );
        }
        open = path;

        let mut lines = labels.of_node(node.subject);
        let hidden = hidden_neighbours[index];
        lines.extend((hidden > 0).then(|| format!("({} not shown)", count(hidden, "edge"))));
        let look = match node.subject {
            _ if node.is_centre => r##", fillcolor="#fff1b8", penwidth=2"##,
            Subject::Op(_) => "",
            Subject::Block(_) => r##", fillcolor="#ddf4ff", style=filled"##,
            Subject::Argument(_) => r##", fillcolor="#dafbe1""##,
        };
        *out += &format!("  n{chunk}_{index} [label={}{look}];\n", quoted(&lines));
    }
    *out += &"  }\n".repeat(open.len());
}

/// Graphviz reads escapes and HTML entities in a label.
fn quoted(lines: &[String]) -> String {
    let escaped = |line: &String| {
        printable(line).replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;")
    };
    format!("\"{}\"", Vec::from_iter(lines.iter().map(escaped)).join(r"\n"))
}
