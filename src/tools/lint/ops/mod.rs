//! The rules that need the parser: `type-mismatch` and `invalid-op`.
//!
//! The parser stops at the first op that it cannot read. So it is given a copy of the chunk in which
//! each such op is replaced by a stand-in, and tries again.

mod stand_ins;

use super::{Finding, Rule};
use crate::outline::{Form, View};
use crate::syntax::{Error, Lines, TypeMismatch, quote, scan};
use crate::{Module, Parser};
use stand_ins::{Rewritten, StandIns};

/// A larger chunk comes from a compiler, which has checked it, and parsing would double the time.
const LARGEST_CHUNK: usize = 1 << 20;
/// How much text is parsed for one chunk, over all tries.
const MOST_PARSED: usize = 4 * LARGEST_CHUNK;
const MOST_TRIES: usize = 100;

pub(super) fn check(view: View<'_>, wanted: &[Rule]) -> Vec<Finding> {
    let (mut findings, checks_fit) = (Vec::new(), wanted.contains(&Rule::InvalidOp));
    let is_wanted = checks_fit || wanted.contains(&Rule::TypeMismatch);
    if !is_wanted || view.text.len() > LARGEST_CHUNK || !view.outline.damage.is_empty() {
        return findings;
    }
    let parser = Parser::new().dialects(view.outline.dialects.clone()).verify(false);
    let mut stand_ins = StandIns::new(view);
    for _ in 0..MOST_TRIES.min(MOST_PARSED / view.text.len().max(1)) {
        let copy = stand_ins.copy();
        let error = match parser.parse(&copy.text) {
            Ok(module) => {
                findings.extend(
                    checks_fit.then(|| misfits(view, &copy, &module)).into_iter().flatten(),
                );
                break;
            }
            Err(error) => error,
        };
        let offset = error
            .mismatch()
            .map(|found| found.offset)
            .or(error.byte_range().map(|bytes| bytes.start));
        let blamed = error.unreadable_op_offset().or(offset);
        let Some(statement) = blamed.and_then(|offset| copy.statement_at(offset)) else { break };
        let mention = offset.and_then(|offset| copy.mention_at(offset));
        // The parser misses a value only once it has read all the rest.
        if error.mismatch().is_none()
            && mention.is_some_and(|mention| stand_ins.is_unknown(mention))
        {
            if checks_fit && stand_ins.replace_users() {
                continue;
            }
            break;
        }
        findings.extend(match error.mismatch().zip(mention) {
            Some((types, mention)) => mismatch(view, mention, types),
            None => unreadable(view, statement, &error),
        });
        if !stand_ins.replace(statement) {
            break;
        }
    }
    findings
}

fn mismatch(
    view: View<'_>,
    mention: usize,
    TypeMismatch { used, defined, .. }: &TypeMismatch,
) -> Option<Finding> {
    let mention = &view.names.mentions[mention];
    let definition = &view.names.mentions[mention.target()?];
    // Releases differ in what custom syntax leaves to be inferred, as when `tt.load` went from naming
    // its result to naming its pointer. And a dialect may have two spellings of one type.
    let is_builtin = |ty: &String| !ty.contains(['!', '#']);
    let is_generic = |statement: usize| view.outline.statements[statement].form != Form::Custom;
    let is_plain = |ty: &String| !ty.contains('<');
    let mut words =
        view.text[view.head(mention.statement())].split(|&byte| !scan::is_word_byte(byte));
    let is_implied = !words.any(|word| word == used.as_bytes());
    let is_scalar = |ty: &String| is_builtin(ty) && is_plain(ty);
    let may_hold_scalar = |ty: &String| ty.starts_with('!') && !is_plain(ty);
    let is_certain = is_builtin(used) && is_builtin(defined)
        || is_scalar(used) && !may_hold_scalar(defined) && !is_implied
        || is_generic(mention.statement())
            && is_generic(definition.statement())
            && (is_plain(used) || is_plain(defined));
    // A later release may let an op that took one element take a vector, and says so in new syntax.
    let is_certain = is_certain
        && !(is_implied
            && !is_generic(mention.statement())
            && defined.ends_with(&format!("x{used}>")));
    let name = quote(mention.spelling(view.text));
    let message = format!("{name} is used as `{used}`, but is defined as `{defined}`");
    let finding = Finding::new(
        Rule::TypeMismatch,
        mention.span(),
        message,
        "correct one of the two types".into(),
    );
    is_certain.then(|| finding.with_related(definition.span(), "it is defined here"))
}

fn unreadable(view: View<'_>, statement: usize, error: &Error) -> Option<Finding> {
    let View { text, outline, names } = view;
    let name = outline.full_op_name(text, statement)?;
    outline.dialects.definition(&name)?;
    // The rules on names report those.
    let mut own = names.within(&view.head(statement)).map(|index| &names.mentions[index]);
    if own.any(|mention| mention.target().is_none() && text[mention.span().start] != b'@') {
        return None;
    }
    Some(invalid(view, statement, stand_ins::with_real_names(view, error.message())))
}

fn misfits(view: View<'_>, copy: &Rewritten, module: &Module) -> Vec<Finding> {
    let lines = Lines::of(&copy.text);
    let finding = |op: crate::ir::Op| {
        let reason = view.outline.dialects.misfit(op, module)?;
        let position = op.position(module)?;
        let start = lines.get(&copy.text, position.line as usize - 1)?.start;
        let statement = copy.statement_at(start + position.column as usize - 1)?;
        Some(invalid(view, statement, format!("{} {reason}", quote(op.name(module)))))
    };
    module.walk().filter_map(finding).collect()
}

fn invalid(view: View<'_>, statement: usize, message: String) -> Finding {
    let name = view.tokens().span(view.outline.statements[statement].name());
    let help = "correct the op, or import the definitions of your release with `mlir-text import`";
    Finding::new(Rule::InvalidOp, name, message, help.into())
}
