//! The `{-# ... #-}` section.

use hashbrown::HashMap;
use nom::Parser;
use nom::sequence::{separated_pair, terminated};

use super::constants::hex_data;
use super::context::{expected, fail_at};
use super::input::{Input, Parsed};
use super::tokens::{advance, bare_id, key, list, peek, peek_word, string_literal, t};
use crate::ir::resources::{Group, Resource, Resources, check_blob};
use crate::syntax::Error;

pub(super) fn file_metadata(input: Input<'_>) -> Parsed<'_, Vec<Group>> {
    let sections = list(t!("{-#"), resource_section, t!("#-}"));
    sections
        .map(|sections: Vec<Vec<Group>>| sections.into_iter().flatten().collect())
        .parse_complete(input)
}

fn resource_section(input: Input<'_>) -> Parsed<'_, Vec<Group>> {
    let word @ (b"dialect_resources" | b"external_resources") = peek_word(input) else {
        return expected(input, "`dialect_resources` or `external_resources`");
    };
    let (rest, ()) = t!(":")(advance(input, word.len()))?;
    list(t!("{"), |input| resource_group(input, word == b"external_resources"), t!("}"))(rest)
}

fn resource_group(input: Input<'_>, external: bool) -> Parsed<'_, Group> {
    let (rest, name) = terminated(bare_id, t!(":")).parse_complete(input)?;
    let only_blobs = !external && name == b"builtin";
    let entry = |input| {
        separated_pair(key.map(Vec::from), t!(":"), |input| resource(input, only_blobs))
            .parse_complete(input)
    };
    let (rest, entries) = list(t!("{"), entry, t!("}"))(rest)?;
    Ok((rest, Group { external, name: name.to_vec(), entries }))
}

fn resource(input: Input<'_>, only_blobs: bool) -> Parsed<'_, Resource> {
    match peek_word(input) {
        _ if input.rest().starts_with(b"\"0x") => {
            let (rest, blob) = hex_data(input)?;
            check_blob(&blob)
                .map(|()| (rest, Resource::Blob(blob)))
                .map_err(|error| fail_at(input, rest, error))
        }
        _ if only_blobs => Err(fail_at(
            input,
            input,
            Error::new("a builtin resource must be a blob such as `\"0x04000000...\"`"),
        )),
        word @ (b"true" | b"false") => {
            Ok((advance(input, word.len()), Resource::Bool(word == b"true")))
        }
        _ if peek(input) == Some(b'"') => match string_literal(input)? {
            (rest, text) if text.starts_with(b"0x") => {
                Err(fail_at(input, rest, Error::new("a blob cannot hold escapes")))
            }
            (rest, text) => Ok((rest, Resource::String(text.into()))),
        },
        _ => expected(input, "a string or a boolean"),
    }
}

/// Merges the groups that share a name, and drops the empty ones.
pub(super) fn merge(groups: Vec<Group>, resources: &mut Resources) {
    let mut positions = HashMap::new();
    for group in groups.into_iter().filter(|group| !group.entries.is_empty()) {
        if !group.external && group.name == b"builtin" {
            let blobs = group.entries.into_iter().filter_map(|entry| {
                if let (key, Resource::Blob(blob)) = entry { Some((key, blob)) } else { None }
            });
            resources.blobs.extend(blobs);
            continue;
        }
        match *positions
            .entry((group.external, group.name.clone()))
            .or_insert(resources.groups.len())
        {
            position if position < resources.groups.len() => {
                resources.groups[position].entries.extend(group.entries)
            }
            _ => resources.groups.push(group),
        }
    }
}
