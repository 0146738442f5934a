//! The aliases that a chunk's dialect bodies take from earlier chunks.
//!
//! In its own chunk such a name is mere text. But a tool that does not split the file gives it a
//! value, so two files are the same only if those values are.

use std::collections::{BTreeSet, HashMap};

use bstr::BStr;

use crate::Chunk;
use crate::outline::Section;
use crate::outline::names::NameKind;

/// An alias definition, with the indices of those that it names.
struct InheritedAlias<'a> {
    text: &'a [u8],
    needs: Vec<usize>,
}

/// For each chunk, a module that uses what the chunk inherits. It is empty if that is nothing.
pub(crate) fn probes<'a>(source: &'a [u8], chunks: &[Chunk<'a>]) -> Vec<Vec<u8>> {
    let (mut definitions, mut latest) = (Vec::<InheritedAlias<'a>>::new(), HashMap::new());
    let mut probe = |chunk: &Chunk<'a>| {
        let (Section { outline, names, .. }, text) = (Section::read(source, *chunk), chunk.text());
        let aliases = || names.mentions.iter().filter(|it| it.kind == NameKind::Alias);
        let inherited = aliases().filter(|it| !it.defines() && it.target().is_none());
        let inherited: BTreeSet<(&[u8], usize)> = inherited
            .filter_map(|it| Some((it.spelling(text), *latest.get(it.spelling(text))?)))
            .collect();
        let mut defining = None;
        for mention in aliases() {
            if mention.defines() {
                defining = Some(mention.statement());
                latest.insert(mention.spelling(text), definitions.len());
                let text = &text[outline.bytes_of(mention.statement())];
                definitions.push(InheritedAlias { text, needs: Vec::new() });
            } else if let Some(last) = definitions.last_mut()
                && defining == Some(mention.statement())
            {
                last.needs.extend(latest.get(mention.spelling(text)));
            }
        }
        module_using(&inherited, &definitions)
    };
    chunks.iter().map(|it| if chunks.len() > 1 { probe(it) } else { Vec::new() }).collect()
}

fn module_using(aliases: &BTreeSet<(&[u8], usize)>, definitions: &[InheritedAlias<'_>]) -> Vec<u8> {
    let (mut needed, mut waiting): (BTreeSet<usize>, Vec<usize>) =
        (BTreeSet::new(), aliases.iter().map(|alias| alias.1).collect());
    while let Some(index) = waiting.pop() {
        if needed.insert(index) {
            waiting.extend(&definitions[index].needs);
        }
    }
    let mut text = Vec::new();
    needed.into_iter().for_each(|index| text.extend([definitions[index].text, b"\n"].concat()));
    for name in aliases.iter().map(|alias| BStr::new(alias.0)) {
        text.extend(format!("\"inherited.alias\"() {{\"{name}\" = {name}}} : () -> ()\n").bytes());
    }
    text
}
