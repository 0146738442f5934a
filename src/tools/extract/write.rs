//! Copying the statements that are kept.

use std::ops::Range;

use bstr::ByteSlice;

use super::needs::Kept;
use super::resources;
use crate::outline::Form;
use crate::outline::Section;
use crate::syntax::scan::line_ending;

pub(super) fn write(part: &Section<'_>, kept: &[Kept], out: &mut Vec<u8>) {
    let (outline, text, start) = (&part.outline, part.chunk.text(), out.len());
    let (mut copied, mut previous_end) = (Vec::new(), 0);
    for segment in outline.segments() {
        let bytes = outline.tokens(text).extent(&segment.tokens);
        let gap = std::mem::replace(&mut previous_end, bytes.end)..bytes.start;
        if kept[segment.statement] == Kept::Not {
            continue;
        }
        let is_adjacent =
            copied.last().is_some_and(|last: &Range<usize>| last.end == segment.tokens.start);
        match is_adjacent {
            true => out.extend_from_slice(&text[gap]),
            false => write_gap(part, gap, copied.last(), segment.is_first, out),
        }
        out.extend_from_slice(&text[bytes]);
        copied.push(segment.tokens);
    }
    out.extend_from_slice(comment_after(part, copied.last()));
    for metadata in outline.children(0).filter(|&it| outline.statements[it].form == Form::Metadata)
    {
        if let Some(section) =
            resources::needed(outline.tokens(text), outline.statements[metadata].name(), &copied)
        {
            out.extend([line_ending(text), line_ending(text), &section].concat());
        }
    }
    if out.len() > start {
        out.extend_from_slice(line_ending(text));
    }
}

/// Where statements were left out: keeps the comment that ends the last line, and the comments
/// directly above the next statement.
fn write_gap(
    part: &Section<'_>,
    gap: Range<usize>,
    last: Option<&Range<usize>>,
    takes_comments: bool,
    out: &mut Vec<u8>,
) {
    let text = part.chunk.text();
    if last.is_some() {
        out.extend([comment_after(part, last), line_ending(text)].concat());
    }
    let mut lines = text[gap.clone()].rsplit(|&byte| byte == b'\n').collect::<Vec<_>>();
    if gap.start > 0 {
        // This is the rest of a line that is left out.
        lines.pop();
    }
    let above = lines
        .iter()
        .skip(1)
        .take_while(|line| takes_comments && !line.trim_ascii().is_empty())
        .count();
    if last.is_some() && takes_comments && above + 1 < lines.len() {
        out.extend_from_slice(line_ending(text));
    }
    lines.truncate(above + 1);
    lines.reverse();
    out.extend(lines.join(&b'\n'));
}

/// The comment on the line where some tokens end, with the blanks before it.
fn comment_after<'a>(part: &Section<'a>, tokens: Option<&Range<usize>>) -> &'a [u8] {
    let (text, Some(tokens)) = (part.chunk.text(), tokens) else { return &[] };
    let list = part.outline.tokens(text);
    let gap = &text[list.span(tokens.end - 1).end..list.span(tokens.end).start];
    gap.lines().next().unwrap_or_default().trim_ascii_end()
}
