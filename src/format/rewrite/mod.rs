//! Alias, location and constant rewrites, from text to text, for any dialect.
//!
//! Each rewrite records edits against the original bytes, so warnings point into the input.
//! White space is left for the layout to tidy.

mod aliases;
mod banners;
mod constants;
mod edits;
mod elements;
mod generated_names;
mod guards;
mod inline;
mod locations;
mod resources;
mod source;
mod values;

use std::borrow::Cow;
use std::ops::Range;

use crate::outline::{Outline, Protector};
use crate::syntax::{
    AliasMode, BYTE_ORDER_MARK, Chunk, Error, chunks_of, limits, lit, parallel, possible_chunks,
    quote, scan,
};
use aliases::WrittenAliases;
use banners::Borrowed;
use edits::Edits;
use generated_names::MapNames;
use guards::Guards;
use source::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rewrites {
    pub(crate) aliases: AliasMode,
    pub(crate) strip_locations: bool,
    pub(crate) elide_over: Option<u64>,
}

/// One readable chunk, and the edits planned for it so far.
struct PlannedChunk<'a> {
    source: Source<'a>,
    guards: Guards,
    aliases: WrittenAliases<'a>,
    /// The tokens of the locations that are being stripped.
    stripped: Vec<Range<usize>>,
    edits: Edits,
}

impl Rewrites {
    pub(crate) const NONE: Self =
        Self { aliases: AliasMode::Keep, strip_locations: false, elide_over: None };

    /// The rewritten text, and a warning for each alias that had to stay.
    ///
    /// A chunk that cannot be read is copied, for the layout to judge.
    pub(crate) fn apply<'a>(
        &self,
        source: &'a [u8],
        splits: bool,
    ) -> Result<(Cow<'a, [u8]>, Vec<Error>), Error> {
        if *self == Self::NONE {
            return Ok((Cow::Borrowed(source), Vec::new()));
        }
        let (text, warnings) = self.once(source, splits)?;
        let only_strips = *self == Self { strip_locations: true, ..Self::NONE };
        if let Cow::Owned(text) = &text
            && (!only_strips || locations::might_remain(text))
        {
            self.check_settled(source, text, splits)?;
        }
        Ok((text, warnings))
    }

    /// In text that is not MLIR, an edit can bring together tokens that then read differently.
    fn check_settled(&self, source: &[u8], text: &[u8], splits: bool) -> Result<(), Error> {
        let Cow::Owned(again) = self.once(text, splits)?.0 else { return Ok(()) };
        let (before, after) = (chunks_of(text, splits, true)?, chunks_of(&again, splits, true)?);
        let differs = |(a, b): (&Chunk<'_>, &Chunk<'_>)| !looks_the_same(a.text(), b.text());
        let Some(index) = before.iter().zip(&after).position(differs) else { return Ok(()) };
        let error = Error::syntax("this text is too irregular to rewrite safely")
            .with_label(0..0, "in the chunk that starts here")
            .with_help("look for an incomplete op or alias definition");
        Err(chunks_of(source, splits, true)?.get(index).into_iter().fold(error, Error::located_in))
    }

    fn once<'a>(
        &self,
        source: &'a [u8],
        splits: bool,
    ) -> Result<(Cow<'a, [u8]>, Vec<Error>), Error> {
        // A new definition goes under the `// -----` above its use, in case the test is split later.
        let chunks = || match self.aliases {
            AliasMode::Auto if splits => possible_chunks(source),
            _ => chunks_of(source, splits, true),
        };
        let (chunks, commands) = parallel::both(source.len(), chunks, || lit::Commands::of(source));
        let chunks = chunks?;
        let line_break = scan::line_ending(source);
        // Only these two look at more of a dialect body than the aliases that it names.
        let opens_bodies = self.aliases == AliasMode::Inline || self.elide_over.is_some();
        let read = |chunk: &Chunk<'_>| Outline::read_sound(chunk.text(), opens_bodies).ok();
        let outlines: Vec<_> = chunks.iter().map(read).collect();
        let (mut protector, mut scopes) = (Protector::new(&[]), Vec::new());
        let counted = lit::counted(source, commands, &chunks);
        for ((chunk, outline), counted) in chunks.iter().zip(&outlines).zip(counted) {
            let mut protected = protector.ranges(chunk);
            // Naming a map adds a line for its definition.
            if counted.is_crossed && self.aliases == AliasMode::Auto {
                protected = std::iter::once(0..chunk.text().len()).collect();
            }
            let source = outline.as_ref().map(|outline| Source::new(chunk.text(), outline));
            scopes.push(source.map(|source| {
                let guards = Guards::find(&source, protected, &counted);
                self.plan(source, guards, line_break)
            }));
        }
        let has_banners = self.prune(&chunks, &mut scopes);
        match self.aliases {
            AliasMode::Inline => inline_all(&chunks, &mut scopes, source.len())?,
            AliasMode::Auto => {
                let may_be_read_whole = commands.splits != lit::Splits::Yes
                    && (commands.any || chunks.iter().any(|chunk| chunk.is_embedded));
                name_all_maps(&mut scopes, has_banners || may_be_read_whole);
            }
            AliasMode::Keep | AliasMode::Prune => {}
        }
        let warnings = self.warnings(&chunks, &scopes);
        let edits = scopes.into_iter().map(|scope| scope.map(|scope| scope.edits)).collect();
        // The outlines are several times as large as the text, so they go before it is copied.
        drop(outlines);
        Ok((assemble(source, &chunks, edits), warnings))
    }

    fn plan<'a>(
        &self,
        source: Source<'a>,
        guards: Guards,
        line_break: &'static [u8],
    ) -> PlannedChunk<'a> {
        let mut edits = Edits::new(guards.keeps_lines, line_break);
        let strip = || match self.strip_locations {
            true => locations::strip(&source, &guards, &mut edits),
            false => Vec::new(),
        };
        let (mut aliases, stripped) =
            parallel::both(source.text.len(), || WrittenAliases::find(&source, &guards), strip);
        aliases.mark_stripped(&stripped);
        let mut scope = PlannedChunk { source, guards, aliases, stripped, edits };
        if let Some(most) = self.elide_over {
            constants::elide(&mut scope, most);
        }
        scope
    }

    /// Removes the definitions that are not needed, and tells whether chunks share any.
    fn prune<'a>(&self, chunks: &[Chunk<'a>], scopes: &mut [Option<PlannedChunk<'a>>]) -> bool {
        let mut borrowed = Borrowed::new(scopes);
        for (chunk, scope) in chunks.iter().zip(scopes).rev() {
            let Some(scope) = scope else {
                borrowed.add_mentions(chunk.text());
                continue;
            };
            borrowed.pin_definitions(scope);
            scope.aliases.mark_needed(self.aliases != AliasMode::Keep, self.strip_locations);
            scope.aliases.pin_by_uses(&scope.source, &scope.guards);
            borrowed.add_uses(scope);
            for definition in scope.aliases.definitions.iter().filter(|it| !it.is_needed) {
                scope.edits.remove(&scope.source, definition.extent(&scope.source));
            }
        }
        borrowed.any_is_defined
    }

    fn warnings(&self, chunks: &[Chunk<'_>], scopes: &[Option<PlannedChunk<'_>>]) -> Vec<Error> {
        let (mut warnings, mut left_out) = (Vec::new(), 0);
        for (chunk, scope) in chunks.iter().zip(scopes) {
            let Some(scope @ PlannedChunk { source, aliases, .. }) = scope else { continue };
            if self.aliases == AliasMode::Keep {
                break;
            }
            for index in self.spared(scope) {
                let definition = &aliases.definitions[index];
                let Some(pin) = &definition.pin else { continue };
                if warnings.len() == limits::WARNINGS {
                    left_out += 1;
                    continue;
                }
                let name = quote(source.spelling(definition.name));
                let warning = Error::new(format!("{name} is kept: {}", pin.reason));
                warnings.push(warning.or_at(pin.span.clone()).located_in(chunk));
            }
        }
        warnings.extend((left_out > 0).then(|| Error::new(format!("{left_out} more are kept"))));
        warnings
    }

    /// The definitions that this mode removes or renames unless they are pinned.
    fn spared(&self, PlannedChunk { source, aliases, .. }: &PlannedChunk<'_>) -> Vec<usize> {
        let mut is_used = vec![false; aliases.definitions.len()];
        let surviving = aliases.uses.iter().filter(|usage| aliases.survives(usage));
        surviving.filter_map(|usage| usage.target()).for_each(|target| is_used[target] = true);
        let is_affected = |&index: &usize| match self.aliases {
            AliasMode::Keep => false,
            AliasMode::Prune => !is_used[index],
            AliasMode::Inline => true,
            AliasMode::Auto => {
                !is_used[index]
                    || generated_names::map_or_set(source, aliases.definitions[index].value.start)
                        .is_some()
            }
        };
        (0..is_used.len()).filter(is_affected).collect()
    }
}

/// Whether two texts differ in nothing but white space.
fn looks_the_same(a: &[u8], b: &[u8]) -> bool {
    // The first edit may come after many megabytes, which are quicker to compare in blocks.
    let equal_blocks = a.chunks(4096).zip(b.chunks(4096)).take_while(|(a, b)| a == b);
    let start: usize = equal_blocks.map(|(block, _)| block.len()).sum();
    let [a, b] = [a, b].map(|text| text[start..].iter().filter(|&&byte| !scan::is_blank(byte)));
    a.eq(b)
}

fn inline_all(
    chunks: &[Chunk<'_>],
    scopes: &mut [Option<PlannedChunk<'_>>],
    input_bytes: usize,
) -> Result<(), Error> {
    let mut budget = limits::output_bytes(input_bytes) - input_bytes as u64;
    for (chunk, scope) in chunks.iter().zip(scopes) {
        if let Some(scope) = scope {
            inline::write_out(scope, &mut budget).map_err(|error| error.located_in(chunk))?;
        }
    }
    Ok(())
}

/// A file that is read as a whole must not define `#map` once in each chunk.
fn name_all_maps(scopes: &mut [Option<PlannedChunk<'_>>], share_names: bool) {
    let together = if share_names { scopes.len() } else { 1 };
    for group in scopes.chunks_mut(together) {
        let mut names = MapNames::default();
        group.iter().flatten().for_each(|scope| names.reserve(scope));
        group.iter_mut().flatten().for_each(|scope| generated_names::name_maps(scope, &mut names));
    }
}

fn assemble<'a>(
    source: &'a [u8],
    chunks: &[Chunk<'_>],
    edits: Vec<Option<Edits>>,
) -> Cow<'a, [u8]> {
    if edits.iter().flatten().all(Edits::is_empty) {
        return Cow::Borrowed(source);
    }
    let mut out = Vec::with_capacity(source.len());
    if source.starts_with(BYTE_ORDER_MARK) {
        out.extend_from_slice(BYTE_ORDER_MARK);
    }
    for (chunk, edits) in chunks.iter().zip(edits) {
        out.extend_from_slice(chunk.separator());
        match edits {
            Some(edits) => edits.apply(chunk.text(), &mut out),
            None => out.extend_from_slice(chunk.text()),
        }
    }
    // Definitions that are made again just as they were must keep their line endings too.
    if looks_the_same(&out, source) { Cow::Borrowed(source) } else { Cow::Owned(out) }
}
