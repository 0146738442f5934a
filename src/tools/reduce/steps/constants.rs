//! Large constants, which become zeros, and the resources that held their data.

use bstr::ByteSlice;

use super::{Change, Code, Target};
use crate::outline::{Class, Form};
use crate::tools::extract::resources;

/// A target is the `dense` of a constant.
pub(super) fn all(code: &Code<'_>) -> Vec<Target> {
    let tokens = code.tokens();
    let is_large = |&at: &usize| {
        matches!(tokens.word(at), b"dense" | b"dense_resource" | b"sparse")
            && tokens.class(at + 1) == Class::OpenAngle
            && (tokens.word(at) != b"dense"
                || matches!(tokens.class(at + 2), Class::OpenSquare | Class::String))
    };
    (0..tokens.list.len()).filter(is_large).map(Target::whole).collect()
}

pub(super) fn simplify(change: &mut Change<'_>, targets: &[Target]) {
    let tokens = change.code.tokens();
    for at in targets.iter().map(|target| target.at) {
        let end = tokens.after(at + 1);
        let colon = (end..tokens.list.len()).take(3).find(|&at| tokens.class(at) == Class::Colon);
        let Some(ty) = colon.and_then(|colon| tokens.type_at(colon + 1)) else { continue };
        let ty = &change.code.text()[tokens.extent(&ty)];
        let element = ty.split_once_str("<").map_or(ty, |(_, shape)| shape);
        let element = element.trim_start_with(|c| c.is_ascii_digit() || "x?[] ".contains(c));
        let zero = match element {
            _ if element.starts_with(b"complex<f") => "dense<(0.0, 0.0)>",
            _ if element.starts_with(b"complex") => "dense<(0, 0)>",
            [b'f' | b'b' | b't', ..] => "dense<0.0>",
            _ => "dense<0>",
        };
        change.replace(tokens.extent(&(at..end)), zero);
    }
}

pub(super) fn resources(code: &Code<'_>) -> Vec<Target> {
    code.outline()
        .children(0)
        .filter(|&top| code.form(top) == Form::Metadata)
        .map(Target::whole)
        .collect()
}

/// Only a dialect's resources that nothing names go, so a reproducer keeps its pipeline.
pub(super) fn remove_resources(change: &mut Change<'_>, targets: &[Target]) {
    let (code, outline) = (change.code, change.code.outline());
    let others = outline.children(0).filter(|&top| code.form(top) != Form::Metadata);
    let others: Vec<_> = others.map(|top| outline.statements[top].tokens()).collect();
    for section in targets.iter().map(|target| target.at) {
        match resources::needed(code.tokens(), outline.statements[section].name(), &others) {
            Some(needed) => change.replace(outline.bytes_of(section), needed),
            None => change.remove(section),
        }
    }
}
