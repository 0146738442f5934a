//! Reading a test's `RUN` lines as `lit` does, to learn how it calls FileCheck.

use std::collections::BTreeSet;

use bstr::ByteSlice;
use hashbrown::HashMap;
use memchr::memmem;

/// Substitutions may name one another, so writing them out has a limit.
const LONGEST_EXPANSION: usize = 1 << 16;

/// What a test's commands ask of FileCheck.
#[derive(Default)]
pub(super) struct Runs {
    pub(super) check_prefixes: BTreeSet<String>,
    pub(super) comment_prefixes: BTreeSet<String>,
    /// A substitution or a script may enable more prefixes than those.
    pub(super) hides_prefixes: bool,
}

/// `None` for a file without `RUN` lines, which may be the input of some other test.
pub(super) fn runs(source: &[u8]) -> Option<Runs> {
    let commands = commands(source);
    if commands.is_empty() {
        return None;
    }
    let mut runs = Runs::default();
    runs.comment_prefixes.extend(["COM", "RUN", "DEFINE", "REDEFINE"].map(String::from));
    let disabled = source.lines().filter(|line| is_disabled_command(line));
    let disabled = disabled.map(|line| line.to_str_lossy().into_owned());
    for command in commands.into_iter().chain(disabled) {
        command.split(['|', ';', '&']).for_each(|program| runs.read_program(program));
    }
    Some(runs)
}

/// Whether the file is a test, and certainly none of its commands splits it.
pub(super) fn runs_unsplit(source: &[u8]) -> bool {
    let commands = commands(source);
    let may_split = |it: &String| it.contains("split") || it.split_whitespace().any(is_hidden);
    !commands.is_empty() && !commands.iter().any(may_split)
}

/// A command that was turned off on purpose, as with `RUN-DISABLED:`, leaves its checks in place.
/// One that only lost its colon is a mistake.
fn is_disabled_command(line: &[u8]) -> bool {
    let has = |part: &&str| line.contains_str(part);
    ["FileCheck", "%s"].iter().all(has) && !["RUN:", "DEFINE:", "// RUN "].iter().any(has)
}

/// Each `RUN` command, with its lines joined and the test's own substitutions written out.
fn commands(source: &[u8]) -> Vec<String> {
    let (mut commands, mut definitions) = (Vec::new(), HashMap::new());
    if memmem::find(source, b"RUN:").is_none() {
        return commands;
    }
    let mut unfinished = String::new();
    for line in source.lines() {
        // `lit` takes the first keyword on a line, wherever it stands. `REDEFINE:` ends like `DEFINE:`.
        let found = ["RUN:", "DEFINE:"].map(|it| line.find(it).map(|at| (at, it)));
        let Some((at, keyword)) = found.into_iter().flatten().min() else { continue };
        let text = line[at + keyword.len()..].trim_ascii().to_str_lossy();
        unfinished += " ";
        unfinished += text.strip_suffix('\\').unwrap_or(&text);
        if text.ends_with('\\') {
            continue;
        }
        let whole = std::mem::take(&mut unfinished);
        match whole.split_once('=').filter(|_| keyword != "RUN:") {
            Some((name, value)) => {
                _ = definitions.insert(name.trim().to_owned(), value.trim().to_owned())
            }
            None => commands.push(expand(&whole, &definitions)),
        }
    }
    commands.extend((!unfinished.is_empty()).then_some(unfinished));
    commands
}

/// What cannot be written out stays as `%{name}`.
fn expand(command: &str, definitions: &HashMap<String, String>) -> String {
    let (mut expanded, mut pending, mut budget) = (String::new(), vec![command], LONGEST_EXPANSION);
    while let Some(text) = pending.pop() {
        let Some((before, _)) = text.split_once("%{") else {
            expanded += text;
            continue;
        };
        let rest = &text[before.len()..];
        let (name, after) = rest.split_at(rest.find('}').map_or(rest.len(), |end| end + 1));
        expanded += before;
        pending.push(after);
        match definitions.get(name).filter(|value| value.len() < budget) {
            Some(value) => {
                budget -= value.len() + 1;
                pending.push(value);
            }
            None => expanded += name,
        }
    }
    expanded
}

/// Whether a word starts with a substitution or a variable that may stand for anything. `%s`, `%t`
/// and their like are paths.
fn is_hidden(word: &str) -> bool {
    let Some(rest) = word.strip_prefix('%') else { return word.starts_with('$') };
    let name = rest.split(|c: char| !c.is_ascii_alphabetic() && c != '_' && c != '{').next();
    !matches!(name, Some("s" | "S" | "t" | "T" | "p" | "if" | "else" | "{" | ""))
}

fn is_file_check(word: &str) -> bool {
    let name = word.rsplit(['/', '\\', '%', '{']).next().unwrap_or(word);
    name.to_ascii_lowercase().starts_with("filecheck")
}

impl Runs {
    fn read_program(&mut self, program: &str) {
        let words: Vec<_> =
            program.split_whitespace().map(|it| it.trim_matches(['"', '\'', '(', ')'])).collect();
        let Some(start) = words.iter().position(|word| is_file_check(word)) else {
            // A script, or a program that a substitution names, may call FileCheck itself.
            let is_script = |word: &&str| word.ends_with(".py") || word.ends_with(".sh");
            self.hides_prefixes |= words.first().is_some_and(|program| is_hidden(program))
                || words.iter().any(|word| is_script(word) || word.contains("-check-prefix"));
            return;
        };
        // A project may define `%FileCheck` with prefixes of its own.
        self.hides_prefixes |= words[start..].iter().any(|word| is_hidden(word));
        let (mut arguments, mut has_prefix) = (words[start + 1..].iter(), false);
        while let Some(argument) = arguments.next() {
            let (option, value) = argument.split_once('=').unwrap_or((argument, ""));
            let prefixes = match option.trim_start_matches('-') {
                "check-prefix" | "check-prefixes" => &mut self.check_prefixes,
                "comment-prefixes" => &mut self.comment_prefixes,
                _ => continue,
            };
            let value = if value.is_empty() { arguments.next().unwrap_or(&"") } else { value };
            let names = value.trim_matches(['"', '\'']).split(',').filter(|name| !name.is_empty());
            prefixes.extend(names.map(String::from));
            self.hides_prefixes |= value.contains(['%', '$']);
            has_prefix |= option.contains("check");
        }
        if !has_prefix {
            self.check_prefixes.insert("CHECK".to_owned());
        }
    }
}
