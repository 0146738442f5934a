//! The text of a pass log: the header of a dump, where the dump ends, and what CI puts before its lines.

mod extent;
mod prefix;

use bstr::ByteSlice;

use super::lines::lines_with;
use super::marker;
pub(crate) use extent::Extent;
pub(super) use extent::dump_end;
pub(crate) use prefix::Prefix;

/// If `line` is the header of a dump in a pass log, its title: `After CSE (cse)`.
///
/// In the older `// *** IR Dump After CSE *** ('func' operation: @f)` the stars stay in the title
/// if anything follows them.
pub(crate) fn dump_header(line: &[u8]) -> Option<&[u8]> {
    let openings = [&b"// -----// IR Dump"[..], b"// *** IR Dump ", b"*** IR Dump "];
    let title = openings.iter().find_map(|opening| line.strip_prefix(*opening))?.trim_ascii();
    let bare = [&b"//----- //"[..], b"***"].iter().find_map(|rule| title.strip_suffix(*rule));
    Some(bare.unwrap_or(title).trim_ascii())
}

/// Where a header starts in `line`. A [`Prefix`] may stand before it, or other output that did not
/// end its own line. A header that a comment or a string quotes is none.
pub(crate) fn header_start(line: &[u8]) -> Option<usize> {
    let openings = ["// -----// IR Dump", "// *** IR Dump ", "*** IR Dump "];
    let start = openings.iter().find_map(|opening| line.find(opening))?;
    let before = &line[..start];
    // LLVM writes its own headers as comments of its own languages.
    let is_llvm = line[start] == b'*' && (before.ends_with(b"; ") || before.ends_with(b"# "));
    (!is_llvm && !before.contains_str("//") && !before.contains(&b'"')).then_some(start)
}

/// Whether a comment in `text` would be a header, if a string before it went to another line.
pub(crate) fn hides_header(text: &[u8]) -> bool {
    let has_one = |line: &[u8]| marker::comments(line).any(|it| header_start(&line[it]) == Some(0));
    lines_with(text, b"IR Dump").any(has_one)
}

/// Whether the chunk after this separator is a dump in a pass log.
pub(crate) fn starts_dump(separator: &[u8]) -> bool {
    separator.lines().next_back().and_then(header_start).is_some()
}
