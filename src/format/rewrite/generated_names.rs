//! Giving each affine map and set one generated name: `#map`, `#map1`, `#set`.

use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::PlannedChunk;
use super::edits::{line_start, next_on_line};
use super::source::Source;
use crate::outline::Class;
use crate::syntax::{Order, scan};

/// Hands out generated names, past those that are in use.
#[derive(Default)]
pub(super) struct MapNames<'a> {
    taken: HashSet<&'a [u8]>,
    counts: HashMap<&'static str, usize>,
}

impl<'a> MapNames<'a> {
    /// Sets aside the names that `scope` will still hold once its maps and sets are named.
    pub(super) fn reserve(&mut self, scope: &PlannedChunk<'a>) {
        let PlannedChunk { source, aliases, .. } = scope;
        let staying = (0..aliases.definitions.len()).filter(|&index| !is_renamed(scope, index));
        let defined = staying.map(|index| &aliases.definitions[index]);
        let defined = defined.filter(|it| it.is_needed).map(|definition| definition.name);
        let undefined =
            aliases.uses.iter().filter(|it| it.target().is_none() && aliases.survives(it));
        self.taken.extend(
            defined.map(|at| source.spelling(at)).chain(undefined.map(|it| it.name(source))),
        );
    }

    fn next(&mut self, base: &'static str) -> Vec<u8> {
        let count = self.counts.entry(base).or_default();
        loop {
            let name = if *count == 0 { base.to_owned() } else { format!("{base}{count}") };
            *count += 1;
            if !self.taken.contains(name.as_bytes()) {
                return name.into_bytes();
            }
        }
    }
}

/// All the equal maps or sets of a chunk.
struct MapGroup {
    name: Vec<u8>,
    spelling: Range<usize>,
    /// The offset of the first use.
    first_use: usize,
    /// Whether one of its definitions stays where it is.
    is_defined: bool,
}

pub(super) fn name_maps(scope: &mut PlannedChunk<'_>, names: &mut MapNames<'_>) {
    let mut groups = Vec::new();
    let mut by_key = HashMap::new();
    let mut by_value = HashMap::new();
    for (bytes, value) in sites(scope) {
        let source = &scope.source;
        let group = *by_value.entry(value.start).or_insert_with(|| {
            *by_key.entry(key(source, &value)).or_insert_with(|| {
                let is_map = source.word(value.start) == b"affine_map";
                let name = names.next(if is_map { "#map" } else { "#set" });
                let spelling = source.extent(&value);
                groups.push(MapGroup { name, spelling, first_use: bytes.start, is_defined: false });
                groups.len() - 1
            })
        });
        let joins = source.text.get(bytes.end).is_some_and(|&b| b == b'<' || scan::is_name_byte(b));
        let name = [&groups[group].name[..], if joins { &b" "[..] } else { b"" }].concat();
        scope.edits.replace(source, bytes, &name);
    }
    let mut first_token_moves = false;
    for index in 0..scope.aliases.definitions.len() {
        let definition = &scope.aliases.definitions[index];
        let Some(&group) = by_value.get(&definition.value.start) else { continue };
        let (group, extent) = (&mut groups[group], definition.extent(&scope.source));
        if !group.is_defined && extent.start < group.first_use && is_anchored(scope, &extent) {
            group.is_defined = true;
            scope.edits.overwrite(scope.source.span(definition.name), group.name.clone());
        } else {
            first_token_moves |= definition.name == 1;
            scope.edits.remove(&scope.source, extent);
        }
    }
    groups.retain(|group| !group.is_defined);
    define(scope, groups, first_token_moves);
}

/// Whether the definition at `index` is a map or set that may be renamed and merged.
fn is_renamed(scope: &PlannedChunk<'_>, index: usize) -> bool {
    let definition = &scope.aliases.definitions[index];
    definition.pin.is_none()
        && map_or_set(&scope.source, definition.value.start).as_ref() == Some(&definition.value)
        && !scope.source.has_comment(&definition.extent(&scope.source))
}

/// The bytes of each place that is to hold a generated name, in order, with the tokens of its value.
fn sites(scope: &PlannedChunk<'_>) -> Vec<(Range<usize>, Range<usize>)> {
    let PlannedChunk { source, aliases, guards, .. } = scope;
    let renamed: Vec<bool> = (0..aliases.definitions.len()).map(|i| is_renamed(scope, i)).collect();
    let mut definitions = aliases.definitions.iter().peekable();
    let mut uses = aliases.uses.iter().peekable();
    let mut stripped = scope.stripped.iter().peekable();
    let (mut sites, mut skip_to) = (Vec::new(), 0);
    for at in source.indices() {
        while let Some(usage) = uses.next_if(|usage| usage.at() == at) {
            let target = usage.target().filter(|&it| renamed[it] && aliases.survives(usage));
            sites.extend(target.map(|it| (usage.span(), aliases.definitions[it].value.clone())));
        }
        if let Some(definition) = definitions.next_if(|definition| definition.name == at) {
            // A map that is a definition's whole value has its name already.
            let value = &definition.value;
            let is_named = map_or_set(source, value.start).as_ref() == Some(value);
            if is_named || !definition.is_needed {
                skip_to = value.end;
            }
        } else if let Some(location) = stripped.next_if(|location| location.start == at) {
            skip_to = location.end;
        } else if at >= skip_to {
            // After a value, `#map` would be read as a result number.
            let value = map_or_set(source, at).filter(|value| {
                !guards.protects(&source.extent(value)) && source.class(at - 1) != Class::Value
            });
            sites.extend(value.map(|value| (source.extent(&value), value)));
        }
    }
    sites
}

/// The tokens of the `affine_map<...>` or `affine_set<...>` at `at`, if it can be moved.
pub(super) fn map_or_set(source: &Source<'_>, at: usize) -> Option<Range<usize>> {
    let is_keyword = |at| source.word(at) == b"affine_map" || source.word(at) == b"affine_set";
    let value = at..source.after_group(at + 1, Class::OpenAngle).filter(|_| is_keyword(at))?;
    let is_affine =
        |at| !is_keyword(at) && !matches!(source.class(at), Class::Reference | Class::Dialect);
    let is_movable = !source.in_body(at)
        && value.clone().skip(1).all(is_affine)
        && !source.has_comment(&source.extent(&value));
    is_movable.then_some(value)
}

/// Bytes that are equal for maps that differ only in spacing and in the names of their inputs.
fn key(source: &Source<'_>, value: &Range<usize>) -> Vec<u8> {
    let dimensions_end =
        source.after_group(value.start + 2, Class::OpenParen).unwrap_or(value.start);
    let header_end =
        source.after_group(dimensions_end, Class::OpenSquare).unwrap_or(dimensions_end);
    let mut positions = HashMap::new();
    let (mut key, mut after_operand) = (Vec::new(), false);
    for at in value.clone() {
        let (class, spelling) = (source.class(at), source.spelling(at));
        // An input may be named `mod`, so only its place tells it from the operator.
        let is_input = class == Class::Word && at > value.start && !after_operand;
        after_operand = is_input || matches!(class, Class::Number | Class::CloseParen);
        if is_input && at < header_end {
            positions.entry(spelling).or_insert(at - value.start);
        }
        match positions.get(spelling).filter(|_| is_input) {
            Some(position) => key.extend(format!("\n{position}").bytes()),
            None => key.extend(spelling),
        }
        key.push(b' ');
    }
    key
}

/// Whether a definition should stay on its line: lines count, or a comment there describes it.
fn is_anchored(scope: &PlannedChunk<'_>, extent: &Range<usize>) -> bool {
    let text = scope.source.text;
    scope.guards.keeps_lines
        || text[next_on_line(text, extent.end)..].starts_with(b"//")
        || line_start(text, extent.start).is_some_and(|line| prose_start(text, line) < line)
}

/// Where the comment lines just above `line` start, but for those such as `RUN:` and `CHECK-DAG:`.
fn prose_start(text: &[u8], line: usize) -> usize {
    let is_prose = |line: &&[u8]| {
        line.trim_ascii_start().strip_prefix(b"//").is_some_and(|comment| {
            let comment = comment.trim_ascii_start();
            let word = &comment[..scan::name_bytes_end(comment, 0)];
            !comment[word.len()..].starts_with(b":") || word.iter().any(u8::is_ascii_lowercase)
        })
    };
    let lines = text[..line].split_inclusive(|&byte| byte == b'\n').rev();
    line - lines.take_while(is_prose).map(<[u8]>::len).sum::<usize>()
}

/// Writes the definitions of `groups` at the top of the chunk, maps first.
fn define(scope: &mut PlannedChunk<'_>, mut groups: Vec<MapGroup>, first_token_moves: bool) {
    if groups.is_empty() {
        return;
    }
    let PlannedChunk { source, guards, aliases, edits, .. } = scope;
    groups.order_by_key(|group| group.name.starts_with(b"#set"));
    let mut block = Vec::new();
    for group in groups {
        block.extend([&group.name, &b" = "[..], &source.text[group.spelling]].concat());
        block.extend(edits.line_break);
    }
    if aliases.definitions.first().is_none_or(|first| first.name > 1) {
        block.extend(edits.line_break);
    }
    let first = source.span(1);
    let at = match line_start(source.text, first.start) {
        _ if guards.keeps_lines || guards.protects(&(0..first.end)) => 0,
        Some(line) if first_token_moves => prose_start(source.text, line),
        Some(line) => paragraph_start(source.text, line).unwrap_or(prose_start(source.text, line)),
        None => 0,
    };
    edits.overwrite(at..at, block);
}

/// The offset after the last blank line before `end`: comments below it belong to what follows.
fn paragraph_start(text: &[u8], end: usize) -> Option<usize> {
    let mut start = end;
    for line in text[..end].split_inclusive(|&byte| byte == b'\n').rev() {
        if line.trim_ascii().is_empty() {
            return Some(start);
        }
        start -= line.len();
    }
    None
}
