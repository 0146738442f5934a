//! A check for each line of an output.

use std::ops::Range;

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::layout::{self, Landmark};
use super::patterns::PatternStyle;
use super::progress::CheckedSoFar;
use super::{Captures, names};
use crate::outline::document::Document;
use crate::outline::names::NameKind;
use crate::outline::{Form, Section};
use crate::syntax::lines::offset_in;
use crate::syntax::lit::directive::Placement;
use crate::syntax::{Error, Order, is_marker};
use crate::tools::checks::pattern::{escape, is_best_literal, push_block};

/// A longer signature gets a line for each argument.
const LONGEST_SIGNATURE: usize = 80;
/// FileCheck can refer back to only this many groups of one pattern.
const MOST_BACK_REFERENCES: usize = 9;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) placement: Placement,
    pub(super) is_literal: bool,
    pub(super) indentation: usize,
    pub(super) pattern: String,
    /// The pattern with wildcards for its captures.
    pub(super) anonymous: String,
}

impl Line {
    pub(super) fn anything() -> Self {
        let pattern = "{{^}}".to_owned();
        Self {
            placement: Placement::Anywhere,
            is_literal: false,
            indentation: 0,
            anonymous: pattern.clone(),
            pattern,
        }
    }
}

/// Groups of lines, each with the offset in the test at which it goes.
pub(super) fn of_output(
    output: &[u8],
    (test, source): (&[u8], &Document<'_>),
    style: &PatternStyle<'_>,
) -> Result<Vec<(usize, Vec<Line>)>, Error> {
    let document = Document::read(output)?;
    let landmarks = layout::landmarks(&document);
    let counterparts = layout::counterparts(&document, &landmarks, source);
    let mut pairs = landmarks.into_iter().zip(counterparts).peekable();
    let mut groups = vec![(layout::start_of_code(test, source), Vec::new())];
    let start_group = |groups: &mut Vec<(usize, Vec<Line>)>, counterpart: Option<Landmark>| {
        let last = groups.last().map_or(0, |group| group.0);
        groups.extend(
            counterpart.map(|own| (layout::place(test, source, own).max(last), Vec::new())),
        );
    };
    let add = |groups: &mut Vec<(usize, Vec<Line>)>, writer: &mut CheckWriter<'_>| {
        groups.last_mut().into_iter().for_each(|group| group.1.append(&mut writer.written))
    };
    let mut so_far = CheckedSoFar::start_of(output);
    for section in document.sections() {
        start_group(&mut groups, pairs.next().and_then(|(_, counterpart)| counterpart));
        let mut writer = CheckWriter::new(section, style, so_far);
        let (text, wrapper) = (section.chunk.text(), layout::wrapper_lines(section));
        let mut follows = false;
        for line in section.chunk.separator().lines() {
            let words = line.trim_ascii();
            if !is_marker(words) && !words.is_empty() && writer.so_far.starts_its_line(line) {
                writer.text_line(words);
            }
        }
        add(&mut groups, &mut writer);
        for line in text.lines() {
            let start = offset_in(text, line);
            let bytes = start..start + line.len();
            if line.trim_ascii().is_empty()
                || wrapper.is_some_and(|wrapper| wrapper.contains(&start))
            {
                follows = false;
                continue;
            }
            let starts_here =
                |symbol: usize| bytes.contains(&section.outline.bytes_of(symbol).start);
            if let Some((own, counterpart)) =
                pairs.next_if(|(own, _)| own.symbol.is_some_and(starts_here))
            {
                start_group(&mut groups, counterpart);
                let original = counterpart
                    .and_then(|other| Some((&source.sections()[other.chunk], other.symbol?)));
                writer.labelled(bytes, own.symbol.unwrap_or_default(), original)
            } else if writer.is_alias(&bytes) {
                // Aliases go with the function after them, and may be printed in any order.
                writer.line(bytes, Placement::Dag);
                follows = false;
                continue;
            } else {
                writer.line(bytes, if follows { Placement::Next } else { Placement::Anywhere })
            }
            add(&mut groups, &mut writer);
            follows = true;
        }
        add(&mut groups, &mut writer);
        while pairs.next_if(|(own, _)| own.symbol.is_some()).is_some() {}
        so_far = writer.so_far;
    }
    groups.retain(|(_, lines)| !lines.is_empty());
    Ok(groups)
}

/// Writes the patterns of one chunk, in order.
struct CheckWriter<'a> {
    section: &'a Section<'a>,
    style: &'a PatternStyle<'a>,
    /// By the mention that defines it, the capture of each alias, and of each value since the last label.
    captured: HashMap<usize, String>,
    taken: names::Taken,
    /// The names of the chunk's aliases, sorted.
    aliases: Vec<&'a [u8]>,
    source_names: HashMap<usize, &'a [u8]>,
    so_far: CheckedSoFar<'a>,
    /// The checks that are in no group yet.
    written: Vec<Line>,
}

/// How a part of a line treats the names in it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Naming {
    /// With this regular expression for a new capture.
    Captured(&'static str),
    Anonymous,
}

impl<'a> CheckWriter<'a> {
    fn new(
        section: &'a Section<'a>,
        style: &'a PatternStyle<'a>,
        so_far: CheckedSoFar<'a>,
    ) -> Self {
        let defined =
            section.names.mentions.iter().filter(|it| it.kind == NameKind::Alias && it.defines());
        let mut aliases: Vec<_> =
            defined.map(|alias| alias.spelling(section.chunk.text())).collect();
        aliases.order_by(Ord::cmp);
        Self {
            section,
            style,
            aliases,
            captured: HashMap::new(),
            taken: HashMap::new(),
            source_names: HashMap::new(),
            so_far,
            written: Vec::new(),
        }
    }

    fn label(&mut self, bytes: Range<usize>) {
        let is_label = self.so_far.takes_as_label(&self.section.chunk.text()[bytes.clone()]);
        self.part(
            bytes,
            if is_label { Placement::Label } else { Placement::Anywhere },
            Naming::Anonymous,
        )
    }

    fn is_alias(&self, line: &Range<usize>) -> bool {
        let mut mentions = self.section.names.mentions[self.section.names.within(line)].iter();
        mentions.next().is_some_and(|first| {
            first.span().start == line.start
                && self.section.outline.statements[first.statement()].form == Form::Alias
        })
    }

    /// A label may hold no capture, so the rest of a signature follows in `-SAME` lines.
    fn labelled(
        &mut self,
        line: Range<usize>,
        symbol: usize,
        original: Option<names::PrintedOp<'a>>,
    ) {
        let (names, text) = (&self.section.names, self.section.chunk.text());
        self.captured.retain(|_, name| name.starts_with('$'));
        self.taken.retain(|name, _| name.starts_with('$'));
        self.source_names = original.map_or_else(HashMap::new, |original| {
            names::from_source((self.section, symbol), original)
        });
        let name_end = names
            .symbol_of(symbol)
            .map_or(line.end, |index| names.mentions[index].span().end)
            .min(line.end);
        let rest = &names.mentions[names.within(&(name_end..line.end))];
        let has_captures =
            rest.iter().any(|mention| matches!(mention.kind, NameKind::Value | NameKind::Alias));
        let opening = ["()", "("].into_iter().find(|it| text[name_end..].starts_with_str(it));
        let label_end = name_end + opening.map_or(0, str::len);
        if !has_captures || self.style.captures == Captures::None {
            return self.label(line);
        } else if self.style.is_whole_lines || self.needs_wildcard(line.start..label_end) {
            return self.line(line, Placement::Anywhere);
        }
        self.label(line.start..label_end);
        let arguments = rest.iter().filter(|mention| mention.kind == NameKind::Value);
        let is_listed = arguments
            .clone()
            .all(|it| it.target().is_some() && text[it.span().end..].starts_with(b":"));
        let is_split = is_listed
            && line.end - label_end > LONGEST_SIGNATURE
            && !self.needs_wildcard(label_end..line.end);
        let breaks = arguments.skip(1).map(|argument| argument.span().start).filter(|_| is_split);
        let mut start = label_end;
        for end in breaks.chain([line.end]) {
            let naming = Naming::Captured(if is_split { "[^:]*" } else { ".*" });
            self.part(start..end, Placement::Same, naming);
            start = end;
        }
    }

    /// A wildcard takes as much of its line as it can, so no `-SAME` check may follow one.
    fn needs_wildcard(&self, bytes: Range<usize>) -> bool {
        let text = self.section.chunk.text()[bytes].trim_ascii();
        self.style.varying(text).iter().any(|(_, block)| block == "{{.*}}")
    }

    fn line(&mut self, mut line: Range<usize>, placement: Placement) {
        // The `// pred: ^bb0` after a block's label.
        let comment = self.section.outline.comments_in(&line).first();
        let is_label = self.section.chunk.text()[line.clone()].trim_ascii_start().starts_with(b"^");
        if let Some(comment) = comment.filter(|_| is_label && !self.style.is_whole_lines) {
            line.end = comment.start as usize;
        }
        self.part(line, placement, Naming::Captured(".*"))
    }

    /// A line between two chunks.
    fn text_line(&mut self, line: &[u8]) {
        self.write(line, self.for_text(line))
    }

    fn for_text(&self, text: &[u8]) -> Line {
        let pattern = join(text, self.style.varying(text));
        Line { anonymous: pattern.clone(), pattern, ..Line::anything() }
    }

    fn write(&mut self, text: &[u8], check: Line) {
        for skipped in self.so_far.pass(text, &check) {
            self.written.push(self.for_text(skipped));
        }
        self.written.push(check);
    }

    fn part(&mut self, bytes: Range<usize>, placement: Placement, naming: Naming) {
        let whole = &self.section.chunk.text()[bytes];
        let text = whole.trim_ascii();
        let indentation = match self.written.last().filter(|_| placement == Placement::Same) {
            Some(same) if same.placement == Placement::Same => same.indentation,
            Some(label) => label.indentation + 4,
            None => offset_in(whole, text),
        };
        let (named, anonymous) = (self.blocks(text, naming), self.blocks(text, Naming::Anonymous));
        if anonymous.is_empty() && is_best_literal(text) {
            let pattern = text.to_str_lossy().into_owned();
            let anonymous = pattern.clone();
            return self.write(
                text,
                Line { placement, is_literal: true, indentation, anonymous, pattern },
            );
        }
        let mut pattern = join(text, named.clone());
        // `%1` would also match the start of `%10`.
        let ends_in_use = named.iter().any(|(span, block)| {
            let is_use = span.end == text.len() && block.starts_with("[[") && !block.contains(':');
            is_use
                && (!block.starts_with("[[$") || self.starts_another_alias(&text[span.start - 1..]))
        });
        // So would `i1` that of `i16`.
        let is_open = ends_in_use || text.ends_with(b" i1");
        if is_open && placement != Placement::Same && self.so_far.ends_its_line(text) {
            pattern += "{{ *$}}";
        }
        let anonymous = join(text, anonymous);
        self.write(text, Line { placement, is_literal: false, indentation, pattern, anonymous })
    }

    fn starts_another_alias(&self, name: &[u8]) -> bool {
        let after = self.aliases.partition_point(|&other| other <= name);
        self.aliases.get(after).is_some_and(|other| other.starts_with(name))
    }

    /// What is to be matched by a `{{...}}` or a `[[...]]` in some text of the chunk.
    fn blocks(&mut self, text: &[u8], naming: Naming) -> Vec<(Range<usize>, String)> {
        let (section, mut blocks) = (self.section, self.style.varying(text));
        let (start, mut groups, mut own) =
            (offset_in(section.chunk.text(), text), blocks.len(), HashMap::new());
        for mention in &section.names.mentions[section.names.within(&(start..start + text.len()))] {
            let span =
                mention.span().start + 1 - start..(mention.span().end - start).min(text.len());
            let is_alias = mention.kind == NameKind::Alias && mention.target().is_some();
            let is_hidden =
                blocks.iter().any(|(other, _)| other.start < span.end && span.start < other.end);
            if mention.kind != NameKind::Value && !is_alias || span.is_empty() || is_hidden {
                continue;
            }
            let block =
                match (naming, mention.target().filter(|_| self.style.captures == Captures::Named))
                {
                    (Naming::Captured(regex), Some(definition)) => {
                        match self.captured.get(&definition) {
                            Some(_)
                                if own
                                    .get(&definition)
                                    .is_some_and(|&group| group > MOST_BACK_REFERENCES) =>
                            {
                                None
                            }
                            Some(name) => Some(format!("[[{name}]]")),
                            None => {
                                let in_source = self.source_names.get(&definition).copied();
                                let name =
                                    names::choose(section, definition, in_source, &mut self.taken);
                                self.captured.insert(definition, name.clone());
                                groups += 1;
                                // An escape before it is a group too.
                                let escapes = escape(&text[..span.start]).matches("}}").count();
                                own.insert(definition, groups + escapes);
                                let regex = match text.get(span.end) {
                                    Some(b' '..=b'~') if is_alias && !mention.defines() => {
                                        "[^ ,>)]*"
                                    }
                                    Some(b' '..=b'~') => regex,
                                    // Nothing after it in the pattern tells where it ends.
                                    _ => "[-$.0-9A-Z_a-z]+",
                                };
                                Some(format!("[[{name}:{regex}]]"))
                            }
                        }
                    }
                    _ => None,
                };
            groups += usize::from(block.is_none());
            blocks.push((span, block.unwrap_or_else(|| "{{.*}}".to_owned())));
        }
        blocks
    }
}

/// The pattern for `text`, with some of its bytes matched by blocks.
fn join(text: &[u8], mut blocks: Vec<(Range<usize>, String)>) -> String {
    blocks.order_by_key(|(span, _)| (span.start, std::cmp::Reverse(span.end)));
    let (mut pattern, mut done) = (String::new(), 0);
    for (span, block) in blocks {
        if span.start >= done {
            pattern += &escape(&text[done..span.start]);
            push_block(&mut pattern, &block);
            done = span.end;
        }
    }
    pattern += &escape(&text[done..]);
    // Alone, a wildcard would match the nothing at the end of the line before.
    if pattern == "{{.*}}" { "{{[^ ].*}}".to_owned() } else { pattern }
}
