//! Finding the mentions of names, before any is resolved.

use std::ops::Range;

use super::{Act, Mention, NameKind, Source, UNRESOLVED, symbols};
use crate::outline::{Class, Form, Segment};
use crate::syntax::body;

const RUN_SEGMENTS: usize = 1 << 11;

/// Some segments in a row, with their mentions.
#[derive(Default)]
pub(super) struct Run {
    /// Each with where its parts of the two lists end.
    segments: Vec<(Segment, usize, usize)>,
    mentions: Vec<Mention>,
    /// For each mention of a value, its index among all of the chunk's, and its token.
    values: Vec<(usize, usize)>,
    /// How many mentions the chunk has before these.
    first: usize,
}

/// Hands over every segment of the chunk, in runs.
pub(super) fn in_runs(source: Source<'_>, hand_over: &mut dyn FnMut(Run) -> bool) {
    let mut run = Run::default();
    for segment in source.outline.segments() {
        if source.outline.statements[segment.statement].form != Form::Metadata {
            run.add_mentions(source, &segment);
        }
        run.segments.push((segment, run.mentions.len(), run.values.len()));
        if run.segments.len() == RUN_SEGMENTS {
            let next = Run { first: run.first + run.mentions.len(), ..Run::default() };
            hand_over(std::mem::replace(&mut run, next));
        }
    }
    hand_over(run);
}

impl Run {
    /// Each segment, with its mentions and its part of `values`.
    pub(super) fn segments(
        &self,
    ) -> impl Iterator<Item = (&Segment, &[Mention], &[(usize, usize)])> {
        let mut starts = (0, 0);
        self.segments.iter().map(move |&(ref segment, mentions, values)| {
            let from = std::mem::replace(&mut starts, (mentions, values));
            (segment, &self.mentions[from.0..mentions], &self.values[from.1..values])
        })
    }

    fn add_mentions(&mut self, source: Source<'_>, segment: &Segment) {
        let (tokens, statement) = (source.tokens, segment.statement as u32);
        let mut add = |kind, span: Range<usize>| {
            let (start, end, act) = (span.start as u32, span.end as u32, Act::Uses);
            self.mentions.push(Mention { start, end, statement, target: UNRESOLVED, kind, act });
            self.first + self.mentions.len() - 1
        };
        for (at, token) in segment.tokens.clone().zip(&tokens.list[segment.tokens.clone()]) {
            match token.class {
                Class::Value => self.values.push((add(NameKind::Value, token.span()), at)),
                Class::Block => _ = add(NameKind::Block, token.span()),
                Class::Symbol => _ = add(NameKind::Symbol, token.span()),
                Class::String if symbols::is_sym_name(source, segment.statement, at) => {
                    add(NameKind::Symbol, token.span());
                }
                Class::Reference if tokens.is_alias(at) => {
                    add(NameKind::Alias, token.span());
                }
                Class::Dialect => {
                    let mut inside = symbols::in_body(tokens.text, token.span());
                    for alias in body::aliases(tokens.text, token.span()) {
                        while let Some(symbol) = inside.pop_if(|it| it.start < alias.start) {
                            add(NameKind::Symbol, symbol);
                        }
                        add(NameKind::Alias, alias);
                    }
                    inside.into_iter().rev().for_each(|symbol| _ = add(NameKind::Symbol, symbol));
                }
                _ => {}
            }
        }
    }
}
