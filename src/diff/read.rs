//! Making the digest of a text.

use std::borrow::Cow;
use std::ops::Range;

use bstr::ByteSlice;
use hashbrown::HashSet;
use memchr::memchr_iter;

use super::Differ;
use super::digest::{Alias, AliasValue, Digest, Item, Piece};
use super::fingerprint::Hasher;
use super::shape::Shaper;
use crate::navigate::Part;
use crate::outline::{Form, Segment};
use crate::syntax::lines::offset_in;
use crate::syntax::{Chunk, Error, dump_header, split};

/// Gives the value that an alias is to count as, in place of the one that was read.
pub(super) type Substitute<'s> = &'s mut dyn FnMut(usize, &Alias) -> Option<AliasValue>;

impl Differ {
    pub(crate) fn digest<'a>(&self, source: &'a [u8]) -> Result<Digest<'a>, Error> {
        self.digest_with(source, &mut |_, _| None)
    }

    pub(super) fn digest_with<'a>(
        &self,
        source: &'a [u8],
        substitute: Substitute<'_>,
    ) -> Result<Digest<'a>, Error> {
        let chunks = if self.split { split(source)? } else { vec![Chunk::whole(source)?] };
        let mut read = |pinned| {
            let digest = Digest { text: Cow::Borrowed(source), ..Digest::default() };
            let mut reader = Reader {
                options: self,
                source,
                digest,
                pinned,
                unknown: HashSet::new(),
                counted: (0, 1),
            };
            chunks
                .iter()
                .enumerate()
                .for_each(|(index, &chunk)| reader.chunk(index, chunk, substitute));
            (reader.digest, reader.unknown)
        };
        let (digest, unknown) = read(HashSet::new());
        let is_defined =
            digest.aliases.iter().any(|alias| unknown.contains(&source[alias.name.clone()]));
        Ok(if is_defined { read(unknown).0 } else { digest })
    }
}

struct Reader<'a, 'o> {
    options: &'o Differ,
    source: &'a [u8],
    digest: Digest<'a>,
    /// The aliases that were used where their value was not known, as in a later chunk.
    unknown: HashSet<&'a [u8]>,
    /// Those of an earlier reading. Their definitions are compared as statements, or a change to one
    /// would go unseen.
    pinned: HashSet<&'a [u8]>,
    /// An offset, and its line.
    counted: (usize, u32),
}

impl<'a> Reader<'a, '_> {
    fn chunk(&mut self, index: usize, chunk: Chunk<'a>, substitute: Substitute<'_>) {
        self.separator(&chunk);
        let part = Part::read(self.source, chunk);
        let (outline, text) = (&part.outline, chunk.text());
        self.digest.is_damaged |= !outline.damage.is_empty();
        let mut shaper = Shaper::new(&part, self.options);
        for statement in
            outline.children(0).filter(|&it| outline.statements[it].form == Form::Alias)
        {
            let (value, parts) = shaper.alias_value(statement, &self.digest.aliases);
            let name =
                part.in_source(outline.tokens(text).span(outline.statements[statement].name()));
            let bytes = part.in_source(outline.bytes_of(statement));
            let line = self.line_of(bytes.start);
            let mut alias = Alias { chunk: index, name, bytes, line, value, parts };
            alias.value = substitute(self.digest.aliases.len(), &alias).unwrap_or(value);
            self.digest.aliases.push(alias);
        }
        self.counted = (part.offset, chunk.line());
        let (wrapper, first_piece) = (self.wrapper(&part), self.digest.pieces.len());
        let mut open_items = Vec::new();
        for segment in outline.segments().filter(|it| Some(it.statement) != wrapper) {
            let statement = &outline.statements[segment.statement];
            let name = outline.tokens(text).spelling(statement.name());
            if statement.form == Form::Alias
                && statement.region() == 0
                && !self.pinned.contains(name)
            {
                continue;
            }
            let (shape, defined) = shaper.piece(&segment, &mut self.digest);
            self.add_piece(&part, &segment, shape, defined);
            self.track_item(&part, &segment, &mut open_items);
        }
        self.unknown.extend(shaper.finish(&mut self.digest, first_piece));
    }

    /// A separator counts where it parts two chunks, and so does any text in it that is not MLIR.
    fn separator(&mut self, chunk: &Chunk<'a>) {
        let is_foreign =
            |line: &&[u8]| !line.trim_ascii().starts_with(b"//") && dump_header(line).is_none();
        let separator = chunk.separator().trim_ascii_end();
        let foreign: Vec<_> = separator.lines().filter(is_foreign).collect();
        if separator.is_empty()
            || foreign.is_empty() && (self.digest.pieces.is_empty() || chunk.is_empty())
        {
            return;
        }
        let mut hasher = Hasher::new();
        foreign.iter().flat_map(|line| [*line, b"\n"]).for_each(|text| hasher.token(text, false));
        let start = offset_in(self.source, separator);
        self.push(start..start + separator.len(), hasher.finish().value());
    }

    /// A plain `module { ... }` around everything is the one that MLIR would add.
    fn wrapper(&self, part: &Part<'_>) -> Option<usize> {
        let (outline, text) = (&part.outline, part.chunk.text());
        let sole_module = |region: usize| {
            let mut ops =
                outline.children(region).filter(|&it| outline.op_name(text, it).is_some());
            ops.next().filter(|&op| ops.next().is_none() && outline.is_module(text, op))
        };
        let module = sole_module(0).filter(|_| self.options.unwraps)?;
        let (tokens, region) =
            (outline.statements[module].tokens(), outline.regions_of(module).next()?);
        let (list, after) = (outline.tokens(text), outline.regions[region].tokens().end + 1);
        let is_located = !self.options.locations && list.word(after) == b"loc";
        let end = if is_located { list.after(after + 1) } else { after };
        let is_plain =
            outline.regions[region].tokens().start == tokens.start + 2 && end == tokens.end;
        (is_plain && sole_module(region).is_none()).then_some(module)
    }

    fn add_piece(&mut self, part: &Part<'_>, segment: &Segment, shape: u64, defined: u32) {
        let (outline, text) = (&part.outline, part.chunk.text());
        let Range { start, end } = outline.tokens(text).extent(&segment.tokens);
        let before = text[..start].trim_end_with(|c| c == ' ' || c == '\t');
        let start = if matches!(before.last(), None | Some(b'\n')) { before.len() } else { start };
        let piece = self.push(part.in_source(start..end), shape);
        piece.defined = defined;
        piece.starts_op = segment.is_first && outline.op_name(text, segment.statement).is_some();
        (piece.opens_region, piece.closes_region) = (segment.opens.is_some(), !segment.is_first);
    }

    fn push(&mut self, bytes: Range<usize>, shape: u64) -> &mut Piece {
        let (line, index) = (self.line_of(bytes.start), self.digest.pieces.len());
        self.digest.pieces.push(Piece {
            shape,
            bytes: bytes.start as u32..bytes.end as u32,
            line,
            references_end: self.digest.references.len() as u32,
            defined: 0,
            starts_op: false,
            opens_region: false,
            closes_region: false,
        });
        &mut self.digest.pieces[index]
    }

    /// `open` holds the statement and the index of each item that has not yet ended.
    fn track_item(&mut self, part: &Part<'_>, segment: &Segment, open: &mut Vec<(usize, usize)>) {
        let Part { outline, names, chunk, .. } = part;
        let (text, statement, end) = (chunk.text(), segment.statement, self.digest.pieces.len());
        if let Some(op_name) = outline.op_name(text, statement).filter(|_| segment.is_first) {
            let symbol =
                names.symbol_of(statement).map(|it| names.mentions[it].spelling(text).into());
            if symbol.is_some()
                || outline.is_module(text, statement)
                || self.digest.items.is_empty()
            {
                open.push((statement, self.digest.items.len()));
                self.digest.items.push(Item {
                    pieces: end - 1..end,
                    op_name: op_name.into(),
                    symbol,
                });
            }
        }
        if let Some((_, item)) = open.pop_if(|it| it.0 == statement && segment.opens.is_none()) {
            self.digest.items[item].pieces.end = end;
        }
    }

    /// Offsets must be asked about in order.
    fn line_of(&mut self, offset: usize) -> u32 {
        let (counted, line) = self.counted;
        let passed = self.source.get(counted..offset).unwrap_or_default();
        self.counted = (offset.max(counted), line + memchr_iter(b'\n', passed).count() as u32);
        self.counted.1
    }
}
