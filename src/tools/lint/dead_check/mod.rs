//! `dead-check`: comments that were meant for FileCheck or `lit`, but that they pass over.

mod candidate;
mod commands;

use bstr::ByteSlice;
use hashbrown::HashSet;

use super::prefixes::Prefixes;
use super::{Finding, Rule};
use crate::syntax::lines::offset_in;
use crate::syntax::lit::Script;
use crate::syntax::lit::directive::{SUFFIXES, heads, split_suffix};
use crate::syntax::quote;
use candidate::{Candidate, Punctuation};

/// Each comment is compared with each prefix, so only this many are looked at for a misspelling.
const MOST_PREFIXES: usize = 64;
/// No directive is longer.
const LONGEST_WORD: usize = 100;
/// With one of these in its name, a check is turned off on purpose.
const EXCUSES: [&str; 6] = ["TODO", "FIXME", "DISABLE", "XFAIL", "SKIP", "BROKEN"];

pub(super) fn check(source: &[u8], script: &Script, prefixes: &Prefixes) -> Vec<Finding> {
    let mut findings = commands::check(source, script);
    // A file without `RUN` lines may be the input of some other test.
    if script.runs.is_empty() {
        return findings;
    }
    let lines = || source.lines().filter_map(|line| line.to_str().ok());
    let prefixes_in_use =
        lines().flat_map(heads).filter_map(|head| strip_suffix(head.word)).collect();
    let test = LitTest { prefixes, prefixes_in_use };
    let finding = |line: &str| {
        let candidate = Candidate::of(line).filter(|_| prefixes.directive_in(line).is_none())?;
        Some(test.judge(&candidate)?.moved(offset_in(source, line.as_bytes())))
    };
    findings.extend(lines().filter_map(finding));
    findings
}

fn strip_suffix(word: &str) -> Option<&str> {
    split_suffix(word).map(|(prefix, _)| prefix)
}

struct LitTest<'a> {
    prefixes: &'a Prefixes,
    /// What stands before a known suffix anywhere in the file, and so is meant as a prefix.
    prefixes_in_use: HashSet<&'a str>,
}

impl LitTest<'_> {
    fn judge(&self, candidate: &Candidate) -> Option<Finding> {
        let word = candidate.word.as_str();
        if word.len() > LONGEST_WORD || EXCUSES.iter().any(|excuse| word.contains(excuse)) {
            return None;
        }
        let has_suffix = strip_suffix(word).is_some();
        let is_meant = match candidate.mark {
            // `Check: ...` opens a sentence more often than it misspells a prefix.
            Punctuation::Colon
                if word.chars().all(|c| !c.is_lowercase()) || word.contains(['-', '_']) =>
            {
                has_suffix || word == "CHECK" || !candidate.is_prose()
            }
            Punctuation::Garbled if self.prefixes.enable(word) => true,
            Punctuation::Misplaced if self.prefixes.enable(word) => !candidate.is_prose(),
            Punctuation::Missing if has_suffix => !candidate.is_prose(),
            _ => candidate.starts_like_code() && !candidate.is_prose(),
        };
        if !is_meant {
            return None;
        }
        let finding =
            |message, help| Finding::new(Rule::DeadCheck, candidate.head.clone(), message, help);
        let corrected = |message, word: &str| {
            let respelt = candidate.respelt(word);
            finding(message, format!("write {}", quote(&respelt)))
                .with_fix(candidate.head.clone(), respelt)
        };
        if self.prefixes.enable(word) {
            let fault = match candidate.mark {
                Punctuation::Garbled => "is not written as FileCheck reads it",
                _ => "is not followed by a colon",
            };
            let message = format!("{} {fault}, so this is never checked", quote(word));
            return Some(corrected(message, word));
        }
        if candidate.mark == Punctuation::Missing && !has_suffix {
            return None;
        }
        let misspelt = format!("{} is misspelt, so this is never checked", quote(word));
        match &self.corrections(word)[..] {
            [] => {}
            [meant] => return Some(corrected(misspelt, meant)),
            near => {
                let near: Vec<_> = near.iter().map(|it| quote(candidate.respelt(it))).collect();
                return Some(finding(misspelt, format!("write {}", near.join(" or "))));
            }
        }
        let prefix = strip_suffix(word).unwrap_or(word);
        if self.prefixes.are_incomplete
            || !matches!(candidate.mark, Punctuation::Colon | Punctuation::Garbled)
            || !self.is_meant_as_prefix(prefix)
        {
            return None;
        }
        let (message, help) = self.explain_unused(prefix);
        Some(finding(message, help))
    }

    /// The enabled directives that `word` is a slip of the keys away from.
    fn corrections(&self, word: &str) -> Vec<String> {
        let plain = |text: &str| text.to_ascii_uppercase().replace('_', "-");
        let (typed, suffix) = (plain(word), strip_suffix(word).map(|prefix| &word[prefix.len()..]));
        let count = typed.rfind("-COUNT-").map(|at| typed[at..].to_owned());
        let suffixes = SUFFIXES
            .iter()
            .map(|(suffix, _)| format!("-{suffix}"))
            .chain([String::new()])
            .chain(count);
        let mut near = Vec::new();
        for prefix in self.prefixes.checks.iter().take(MOST_PREFIXES) {
            let keeps_prefix = typed.strip_prefix(&plain(prefix)).is_some() && suffix.is_none();
            // `CHECK2` and `CHECK-V2` are prefixes of their own, and a hidden one could be anything.
            let may_slip =
                !self.prefixes.are_incomplete && !word.contains(|c: char| c.is_ascii_digit());
            for ending in suffixes.clone() {
                let directive = format!("{prefix}{ending}");
                let has_slip = may_slip
                    && (prefix == "CHECK" || keeps_prefix && !ending.is_empty())
                    && directive.len().abs_diff(typed.len()) <= 1
                    && strsim::osa_distance(&plain(&directive), &typed) == 1;
                if plain(&directive) == typed && self.prefixes.enable(&directive) {
                    return vec![directive];
                }
                near.extend(has_slip.then_some(directive));
            }
        }
        near.retain(|directive| self.prefixes.enable(directive));
        near
    }

    fn is_meant_as_prefix(&self, prefix: &str) -> bool {
        let is_shouted = !prefix.chars().any(char::is_lowercase);
        prefix.starts_with("CHECK")
            || is_shouted && prefix.contains("CHECK")
            || is_shouted && self.prefixes_in_use.contains(prefix)
            || self.enabled_start(prefix).is_some()
    }

    /// The `CHECK` of `CHECK-AFTER`, if that is enabled.
    fn enabled_start<'w>(&self, word: &'w str) -> Option<&'w str> {
        let mut starts = word.rmatch_indices('-').map(|(at, _)| &word[..at]);
        starts.find(|start| self.prefixes.checks.contains(*start))
    }

    fn explain_unused(&self, prefix: &str) -> (String, String) {
        if self.prefixes.checks.is_empty() {
            let message = "no RUN line calls FileCheck, so this is never checked";
            return (message.into(), "add `| FileCheck %s` to a RUN line".into());
        }
        if self.prefixes.enable(prefix) {
            let message = "FileCheck takes only one suffix, so this is never checked";
            return (message.into(), "keep one of the two".into());
        }
        let enable = format!("add {} to `--check-prefixes`", quote(prefix));
        let help = match self.enabled_start(prefix) {
            Some(_) => format!(
                "use a suffix that FileCheck knows ({}, COUNT-n), or {enable}",
                SUFFIXES.map(|(suffix, _)| suffix).join(", ")
            ),
            None => format!("use a prefix that is enabled, or {enable}"),
        };
        (
            format!("no RUN line enables the prefix {}, so this is never checked", quote(prefix)),
            help,
        )
    }
}
