//! What the fuzz target `pictures` tries.

use super::Page;
use crate::diff::Differ;
use crate::log::Log;
use crate::tools::graph::Request;

/// Makes a page of `text` as a log, a page of its two halves as files, and its graph.
pub fn pictures_are_made(text: &[u8]) {
    let (mut page, mut log) = (Page::claim("/dev/null".as_ref(), "", false).unwrap(), Log::new());
    for dump in log.push(text).into_iter().chain(log.finish()).flatten() {
        page.add_dump(&dump, true).unwrap();
    }
    let (old, new) = text.split_at(text.len() / 2);
    if let Ok(hunks) = Differ::new().diff(old, new) {
        page.add_files("", [old, new], &hunks, true);
    }
    for around in [None, Some(("%0", 2))] {
        let request =
            Request { symbol: None, around, most_nodes: 1000, dialects: Default::default() };
        let Ok(dot) = request.draw(text) else { continue };
        let lines = |start: &str| dot.lines().filter(|line| line.starts_with(start)).count();
        assert_eq!(lines("  subgraph "), lines("  }"));
    }
}
