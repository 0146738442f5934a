//! Making the digest of a text.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Mutex;

use bstr::ByteSlice;
use hashbrown::HashSet;

use super::Differ;
use super::digest::{AliasValue, Digest, DigestedAlias, Item, Piece};
use super::fingerprint::Hasher;
use super::shape::{Shaped, Shaper};
use crate::outline::Section;
use crate::outline::names::Mention;
use crate::outline::{Form, Segment};
use crate::syntax::lines::offset_in;
use crate::syntax::{Chunk, Error, chunks_of, dump_header, parallel};

/// Gives the value that an alias is to count as, in place of the one that was read.
pub(super) type Substitute<'s> = &'s mut dyn FnMut(usize, &DigestedAlias) -> Option<AliasValue>;

impl Differ {
    pub(crate) fn digest<'a>(&self, source: &'a [u8]) -> Result<Digest<'a>, Error> {
        self.digest_with(source, &mut |_, _| None)
    }

    /// The digests of two texts. Large ones are read side by side.
    pub(crate) fn digests<'a>(&self, [old, new]: [&'a [u8]; 2]) -> [Result<Digest<'a>, Error>; 2] {
        let turn = Mutex::new(());
        let read = |source| self.read(source, &mut |_, _| None, &turn);
        parallel::both(old.len().min(new.len()), || read(old), || read(new)).into()
    }

    pub(super) fn digest_with<'a>(
        &self,
        source: &'a [u8],
        substitute: Substitute<'_>,
    ) -> Result<Digest<'a>, Error> {
        self.read(source, substitute, &Mutex::new(()))
    }

    fn read<'a>(
        &self,
        source: &'a [u8],
        substitute: Substitute<'_>,
        turn: &Mutex<()>,
    ) -> Result<Digest<'a>, Error> {
        let chunks = chunks_of(source, self.split, true)?;
        let mut read = |pinned| {
            let digest = Digest { text: Cow::Borrowed(source), ..Digest::default() };
            let mut reader = DigestMaker {
                options: self,
                turn,
                source,
                digest,
                pinned,
                unknown: HashSet::new(),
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

struct DigestMaker<'a, 'o> {
    options: &'o Differ,
    /// Two texts take turns once their names are resolved, since hashing needs half as much memory again.
    turn: &'o Mutex<()>,
    source: &'a [u8],
    digest: Digest<'a>,
    /// The aliases that were used where their value was not known, as in a later chunk.
    unknown: HashSet<&'a [u8]>,
    /// Those of an earlier reading. Their definitions are compared as statements, or a change to one
    /// would go unseen.
    pinned: HashSet<&'a [u8]>,
}

impl<'a> DigestMaker<'a, '_> {
    fn chunk(&mut self, index: usize, chunk: Chunk<'a>, substitute: Substitute<'_>) {
        self.digest.chunk_starts.extend((index > 0).then_some(self.digest.pieces.len()));
        self.separator(&chunk);
        let part = Section::read_with(self.source, chunk, &self.options.dialects);
        let locations = match self.options.locations {
            true => Vec::new(),
            false => part.outline.trailing_locations(chunk.text()),
        };
        let _turn = self.turn.lock();
        let (outline, text) = (&part.outline, chunk.text());
        self.digest.is_damaged |= !outline.damage.is_empty();
        let mut shaper = Shaper::new(&part, self.options, locations);
        for statement in
            outline.children(0).filter(|&it| outline.statements[it].form == Form::Alias)
        {
            let (value, parts, ids) = shaper.alias_value(statement, &self.digest.aliases);
            let name =
                part.in_source(outline.tokens(text).span(outline.statements[statement].name()));
            let bytes = part.in_source(outline.bytes_of(statement));
            let mut alias = DigestedAlias { chunk: index, name, bytes, value, parts, ids };
            alias.value = substitute(self.digest.aliases.len(), &alias).unwrap_or(alias.value);
            self.digest.aliases.push(alias);
        }
        let (wrapper, first_piece) = (self.wrapper(&part), self.digest.pieces.len());
        let (mut open_items, mut symbols) = (Vec::new(), part.names.symbols.iter().peekable());
        for segment in outline.segments().filter(|it| Some(it.statement) != wrapper) {
            let statement = &outline.statements[segment.statement];
            let name = outline.tokens(text).spelling(statement.name());
            if statement.form == Form::Alias
                && statement.region() == 0
                && !self.pinned.contains(name)
            {
                continue;
            }
            let symbol =
                symbols.next_if(|symbol| symbol.0 <= segment.statement).map(|symbol| symbol.1);
            let shaped = shaper.piece(&segment, symbol, &mut self.digest);
            self.add_piece(&part, &segment, shaped);
            let symbol = symbol.map(|mention| &part.names.mentions[mention]);
            self.track_item(&part, &segment, symbol, &mut open_items);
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

    /// A plain `module { ... }` around everything is the one that MLIR would add. In damaged text, it
    /// may be what lacks a brace.
    fn wrapper(&self, part: &Section<'_>) -> Option<usize> {
        let (outline, text) = (&part.outline, part.chunk.text());
        let sole_module = |region: usize| {
            let mut ops =
                outline.children(region).filter(|&it| outline.op_name(text, it).is_some());
            ops.next().filter(|&op| ops.next().is_none() && outline.is_module(text, op))
        };
        let module =
            sole_module(0).filter(|_| !self.options.reads_dumps && outline.damage.is_empty())?;
        let (tokens, region) =
            (outline.statements[module].tokens(), outline.regions_of(module).next()?);
        let (list, after) = (outline.tokens(text), outline.regions[region].tokens().end + 1);
        let is_located = !self.options.locations && list.word(after) == b"loc";
        let end = if is_located { list.after(after + 1) } else { after };
        let is_plain =
            outline.regions[region].tokens().start == tokens.start + 2 && end == tokens.end;
        (is_plain && sole_module(region).is_none()).then_some(module)
    }

    fn add_piece(&mut self, part: &Section<'_>, segment: &Segment, shaped: Shaped) {
        let (outline, text) = (&part.outline, part.chunk.text());
        let Range { start, end } = outline.tokens(text).extent(&segment.tokens);
        let blanks =
            text[..start].iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        let before = &text[..start - blanks];
        let start = if matches!(before.last(), None | Some(b'\n')) { before.len() } else { start };
        let piece = self.push(part.in_source(start..end), shaped.shape);
        (piece.defined, piece.prefix_sum, piece.names_alias) =
            (shaped.defined, shaped.prefix_sum, shaped.names_alias);
        piece.starts_op = segment.is_first && outline.op_name(text, segment.statement).is_some();
        (piece.opens_region, piece.closes_region) = (segment.opens.is_some(), !segment.is_first);
    }

    fn push(&mut self, bytes: Range<usize>, shape: u64) -> &mut Piece {
        let index = self.digest.pieces.len();
        self.digest.pieces.push(Piece {
            shape,
            bytes: bytes.start as u32..bytes.end as u32,
            references_end: self.digest.references.len() as u32,
            prefixes_end: self.digest.prefixes.len() as u32,
            prefix_sum: 0,
            defined: 0,
            names_alias: false,
            is_match: false,
            starts_op: false,
            opens_region: false,
            closes_region: false,
        });
        &mut self.digest.pieces[index]
    }

    /// `open` holds the statement and the index of each item that has not yet ended.
    fn track_item(
        &mut self,
        part: &Section<'_>,
        segment: &Segment,
        symbol: Option<&Mention>,
        open: &mut Vec<(usize, usize)>,
    ) {
        let Section { outline, chunk, .. } = part;
        let (text, statement, end) = (chunk.text(), segment.statement, self.digest.pieces.len());
        if let Some(op_name) = outline.op_name(text, statement).filter(|_| segment.is_first) {
            let symbol = symbol.map(|it| it.spelling(text).into());
            let among_symbols = part.names.holds_symbols[outline.statements[statement].region()];
            if symbol.is_some()
                || among_symbols && segment.opens.is_some()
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
}
