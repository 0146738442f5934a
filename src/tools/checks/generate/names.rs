//! What to call the capture of a value or an alias.

use hashbrown::HashMap;

use crate::outline::names::NameKind;
use crate::outline::{Class, Form, Section};
use crate::tools::diff::steps::kept;

/// The names in use, each with the highest number that was put after it.
pub(super) type Taken = HashMap<String, usize>;

/// A statement of a chunk.
pub(super) type PrintedOp<'a> = (&'a Section<'a>, usize);

/// By the mention that defines a value of the `output`, its name in the `source`. Statements are
/// taken for the same if only the names of their values differ.
pub(super) fn from_source<'a>(
    output: PrintedOp<'a>,
    source: PrintedOp<'a>,
) -> HashMap<usize, &'a [u8]> {
    let inside = |(section, op): PrintedOp<'_>| op..section.outline.statements[op].next();
    let keys = |op: PrintedOp<'a>| -> Vec<_> {
        // The functions themselves are the same, whatever a pass did to their signatures.
        inside(op)
            .map(|inner| if inner == op.1 { Vec::new() } else { shape((op.0, inner)) })
            .collect()
    };
    let mut names = HashMap::new();
    for (in_output, in_source) in kept(&keys(output), &keys(source)) {
        let new = definitions((output.0, output.1 + in_output));
        let old = definitions((source.0, source.1 + in_source));
        let spelling =
            |&index: &usize| source.0.names.mentions[index].spelling(source.0.chunk.text());
        if new.len() == old.len() {
            names.extend(new.into_iter().zip(old.iter().map(spelling)));
        }
    }
    names
}

/// The words and numbers of a statement, up to its first region.
fn shape<'a>((section, op): PrintedOp<'a>) -> Vec<&'a [u8]> {
    let (tokens, head) = (section.view().tokens(), section.view().head(op));
    let own = tokens.first_from(head.start)..tokens.first_from(head.end);
    let literals =
        own.filter(|&at| matches!(tokens.class(at), Class::Word | Class::Number | Class::String));
    literals
        .map(|at| tokens.spelling(at))
        .map(|word| word.strip_prefix(b"func.").unwrap_or(word))
        .collect()
}

fn definitions((section, op): PrintedOp<'_>) -> Vec<usize> {
    let is_value = |&index: &usize| {
        let mention = section.names.mentions[index];
        mention.kind == NameKind::Value && mention.defines()
    };
    section.names.within(&section.view().head(op)).filter(is_value).collect()
}

/// The name that says most: the source's, the output's, or else that of the op.
pub(super) fn choose(
    section: &Section<'_>,
    definition: usize,
    in_source: Option<&[u8]>,
    taken: &mut Taken,
) -> String {
    let (mention, text) = (section.names.mentions[definition], section.chunk.text());
    let is_result = !mention.defines_inside()
        && section.outline.statements[mention.statement()].form != Form::Label;
    let op = section.outline.op_name(text, mention.statement()).filter(|_| is_result);
    let mnemonic = op.and_then(|name| name.rsplit(|&byte| byte == b'.').next());
    let written =
        [in_source, Some(mention.spelling(text))].into_iter().flatten().map(|name| &name[1..]);
    let name = written
        .chain(mnemonic)
        .find(|name| name.first().is_some_and(|byte| !byte.is_ascii_digit()));
    let capital = |&byte: &u8| {
        if byte.is_ascii_alphanumeric() { char::from(byte.to_ascii_uppercase()) } else { '_' }
    };
    let name: String = name.unwrap_or(b"arg").iter().map(capital).collect();
    // With `--enable-var-scope`, only a variable with `$` outlives a label.
    let stem = if mention.kind == NameKind::Alias { format!("${name}") } else { name };
    let mut name = stem.clone();
    while taken.contains_key(&name) {
        let count = taken.entry(stem.clone()).or_default();
        *count += 1;
        name = format!("{stem}_{count}");
    }
    taken.insert(name.clone(), 0);
    name
}
