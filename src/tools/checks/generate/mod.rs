//! Checks written afresh, each group above the function that it is about.
//!
//! `layout` cuts an output into groups and finds their places in the test, `lines` turns a group
//! into patterns, and this file shares them out among the prefixes.

mod layout;
mod lines;
mod names;
mod patterns;
mod progress;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use bstr::ByteSlice;
use similar::DiffOp;

use super::Call;
use crate::outline::document::Document;
use crate::syntax::lines::with_own_lines;
use crate::syntax::lit::directive::{Placement, SUFFIXES};
use crate::syntax::{Error, Order, scan};
use crate::tools::diff::steps::steps;
use lines::Line;
pub(crate) use patterns::unstable_words;

/// Whether values are followed from their definitions to their uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Captures {
    Named,
    /// For runs that share a prefix, but number their values in different ways.
    None,
}

/// `test` with new checks for these calls, in place of any that they had. `unstable` is what
/// the outputs may say that differs from one machine or one run to the next.
pub(crate) fn generate(
    test: &[u8],
    calls: &[&Call],
    unstable: &[String],
    captures: Captures,
) -> Result<Vec<u8>, Error> {
    let bare = without_checks(test, calls);
    let source = Document::read(&bare)?;
    let programs: Vec<_> = calls.iter().map(|call| call.program()).collect();
    let mut users = Vec::<(&str, Vec<usize>)>::new();
    for (call, prefix) in programs.iter().enumerate().flat_map(|(call, program)| {
        program.check_prefixes().into_iter().map(move |prefix| (call, prefix))
    }) {
        match users.iter_mut().find(|(known, _)| *known == prefix) {
            Some((_, calls)) => calls.push(call),
            None => users.push((prefix, vec![call])),
        }
    }
    users.order_by_key(|(_, calls)| Reverse(calls.len()));

    let prefixes: Vec<_> = users.iter().map(|&(prefix, _)| prefix).collect();
    let mut groups = BTreeMap::<usize, Vec<Vec<Line>>>::new();
    for (index, call) in calls.iter().enumerate() {
        let style = patterns::PatternStyle {
            unstable,
            prefixes: &prefixes,
            captures,
            is_whole_lines: call.has_flag("match-full-lines"),
        };
        for (place, lines) in lines::of_output(&call.output, (&bare, &source), &style)? {
            groups.entry(place).or_insert_with(|| vec![Vec::new(); calls.len()])[index]
                .extend(lines);
        }
    }
    let mut shared: BTreeMap<_, _> =
        groups.iter().map(|(&place, groups)| (place, share_out(groups, &users))).collect();
    // FileCheck refuses a prefix that no line has.
    let used: BTreeSet<_> = shared.values().flatten().map(|&(prefix, _)| prefix).collect();
    let must_be_used = |calls_of: &[usize]| {
        calls_of.iter().any(|&call| !calls[call].has_flag("allow-unused-prefixes"))
    };
    for (prefix, _) in
        users.iter().filter(|(prefix, calls)| !used.contains(prefix) && must_be_used(calls))
    {
        let first =
            shared.keys().next().copied().unwrap_or_else(|| layout::start_of_code(&bare, &source));
        shared.entry(first).or_default().insert(0, (prefix, vec![Line::anything()]));
    }
    let is_exact = calls
        .iter()
        .any(|call| call.has_flag("match-full-lines") && call.has_flag("strict-whitespace"));
    Ok(insert(&bare, &shared, is_exact))
}

fn without_checks(test: &[u8], calls: &[&Call]) -> Vec<u8> {
    let comment = |check: super::Check<'_>| {
        let line = scan::line_start(test, check.start);
        let before = test[line..check.start].trim_end_with(|c| c == ' ' || c == '\t');
        let code = before.strip_suffix(b"//")?.trim_end_with(|c| " \t/".contains(c));
        Some(with_own_lines(test, line + code.len()..check.span.end))
    };
    let mut comments: Vec<Range<usize>> =
        calls.iter().flat_map(|call| call.checks(test)).filter_map(comment).collect();
    comments.order_by_key(|comment| comment.start);
    let (mut bare, mut done) = (Vec::new(), 0);
    for comment in comments {
        bare.extend_from_slice(&test[done..comment.start.max(done)]);
        done = done.max(comment.end);
        if bare.is_empty() || bare.ends_with(b"\n") {
            done = close_gap(&mut bare, test, done);
        }
    }
    bare.extend_from_slice(&test[done..]);
    bare
}

/// Drops an empty line that only set off the lines removed between `before` and `test[after..]`.
/// Returns where the rest of the test starts.
fn close_gap(before: &mut Vec<u8>, test: &[u8], after: usize) -> usize {
    let last_start = scan::line_start(before, before.len().saturating_sub(1));
    let next_end = scan::next_line(test, after);
    let (last, next) = (before[last_start..].trim_ascii(), test[after..next_end].trim_ascii());
    if last.is_empty() && (after == test.len() || next.starts_with(b"}")) {
        before.truncate(last_start);
    } else if next.is_empty() && (last.is_empty() || last.ends_with(b"{")) {
        return next_end;
    }
    after
}

/// Gives each call its lines under the most widely shared prefix that fits. Calls that differ but
/// have no prefix to tell them apart get the lines that they have in common.
fn share_out<'p>(
    groups: &[Vec<Line>],
    users: &[(&'p str, Vec<usize>)],
) -> Vec<(&'p str, Vec<Line>)> {
    let (mut is_served, mut shared) = (vec![false; groups.len()], Vec::new());
    // A prefix may be taken only if each call that it leaves out still has one of its own.
    let strands_a_call = |is_served: &[bool], taken: &[usize]| {
        let is_open = |call: &usize| !is_served[*call] && !taken.contains(call);
        let has_prefix = |call: usize| {
            users.iter().any(|(_, calls)| calls.contains(&call) && calls.iter().all(is_open))
        };
        (0..groups.len()).filter(is_open).any(|call| !has_prefix(call))
    };
    for (must_agree, may_strand) in [(true, false), (false, false), (false, true)] {
        let mut order: Vec<_> = users.iter().collect();
        if !must_agree {
            order.order_by_key(|(_, calls)| calls.len());
        }
        for (prefix, calls) in order {
            let first = &groups[calls[0]];
            if calls.iter().any(|&call| is_served[call] || must_agree && groups[call] != *first)
                || !may_strand && strands_a_call(&is_served, calls)
            {
                continue;
            }
            calls.iter().for_each(|&call| is_served[call] = true);
            let lines =
                calls.iter().fold(first.clone(), |lines, &call| in_common(lines, &groups[call]));
            shared.extend((!lines.is_empty()).then_some((*prefix, lines)));
        }
    }
    shared
}

fn in_common(lines: Vec<Line>, others: &[Line]) -> Vec<Line> {
    if lines == others {
        return lines;
    }
    let keys = |lines: &[Line]| {
        lines.iter().map(|line| line.anonymous.trim().to_owned()).collect::<Vec<_>>()
    };
    let mut common = Vec::new();
    for step in steps(&keys(&lines), &keys(others), None) {
        let DiffOp::Equal { old_index, new_index, len } = step else { continue };
        for (offset, (line, other)) in
            lines[old_index..].iter().zip(&others[new_index..]).take(len).enumerate()
        {
            let is_adjacent =
                offset > 0 || matches!(line.placement, Placement::Label | Placement::Dag);
            let placement = if is_adjacent && line.placement == other.placement {
                line.placement
            } else {
                Placement::Anywhere
            };
            common.push(Line { placement, pattern: line.anonymous.clone(), ..line.clone() });
        }
    }
    common
}

/// Writes each group at its offset, indented as the line there is, with its patterns aligned.
fn insert(
    bare: &[u8],
    groups: &BTreeMap<usize, Vec<(&str, Vec<Line>)>>,
    is_exact: bool,
) -> Vec<u8> {
    let (mut text, mut done, ending) = (Vec::new(), 0, scan::line_ending(bare));
    for (&place, group) in groups {
        text.extend_from_slice(&bare[done..place]);
        done = place;
        if !text.is_empty() && place == bare.len() && !text.ends_with(ending) {
            text.extend(ending);
        }
        let indentation =
            &bare[place..scan::run_end(bare, place, |byte| byte == b' ' || byte == b'\t')];
        for (prefix, lines) in group {
            let head = |line: &Line| {
                let suffix = SUFFIXES.iter().find(|(_, placement)| *placement == line.placement);
                let suffix = suffix.map_or(String::new(), |(suffix, _)| format!("-{suffix}"));
                format!("{prefix}{suffix}{}:", if line.is_literal { "{LITERAL}" } else { "" })
            };
            let width = prefix.len() + "-LABEL:".len();
            let code = lines.iter().filter(|line| line.placement != Placement::Dag);
            let margin = code.map(|line| line.indentation).min().unwrap_or(0);
            for line in lines {
                let (head, pattern) = (head(line), &line.pattern);
                let comment = if is_exact {
                    format!("// {head}{}{pattern}", " ".repeat(line.indentation))
                } else {
                    let column = width + line.indentation.saturating_sub(margin);
                    format!("// {head:column$} {pattern}")
                };
                text.extend([indentation, comment.as_bytes(), ending].concat());
            }
        }
    }
    text.extend_from_slice(&bare[done..]);
    text
}
