//! The substitutions that a test gives itself: `DEFINE:`, `%(line)` and `%if`.

use hashbrown::HashMap;

/// Definitions may name one another, so writing them out has a limit.
const LONGEST_EXPANSION: usize = 1 << 16;
/// A command has up to two readings for each `%if`, so only this many are followed.
const MOST_CONDITIONS: usize = 6;

/// The value of each `%{name}`.
#[derive(Default)]
pub(super) struct Definitions(HashMap<String, String>);

impl Definitions {
    /// Takes in the `%{name} = value` of a `DEFINE:` or `REDEFINE:`.
    pub(super) fn read(&mut self, definition: &str) {
        if let Some((name, value)) = definition.split_once('=') {
            self.0.insert(name.trim().to_owned(), value.trim().to_owned());
        }
    }

    /// What cannot be written out stays as `%{name}`.
    pub(super) fn expand(&self, command: &str) -> String {
        let is_name = |c: char| c.is_ascii_alphanumeric() || "-_:".contains(c);
        let (mut expanded, mut pending) = (String::new(), vec![command]);
        let mut budget = LONGEST_EXPANSION;
        while let Some(text) = pending.pop() {
            let Some((before, rest)) = text.split_once("%{") else {
                expanded += text;
                continue;
            };
            let after = rest.trim_start_matches(is_name);
            let after = after.strip_prefix('}').unwrap_or(after);
            let name = &text[before.len()..text.len() - after.len()];
            expanded += before;
            pending.push(after);
            match self.0.get(name).filter(|value| value.len() < budget) {
                Some(value) => {
                    budget -= value.len() + 1;
                    pending.push(value);
                }
                None => expanded += name,
            }
        }
        expanded
    }
}

/// Writes out each `%(line)`, `%(line+2)` and `%(line-2)` in the text of line number `line`.
pub(super) fn line_numbers(text: &str, line: usize) -> String {
    let number = |rest: &str| {
        let (distance, after) = rest.split_once(')')?;
        let distance = distance.replace(' ', "");
        let distance = if distance.is_empty() { 0 } else { distance.parse().ok()? };
        Some(format!("{}{after}", line.checked_add_signed(distance)?))
    };
    let mut parts = text.split("%(line");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |done, rest| done + &number(rest).unwrap_or_else(|| format!("%(line{rest}")))
}

/// Every command that this one may become, as each `%if feature %{ ... %} %else %{ ... %}` takes
/// either branch. An `%if` that is malformed, or one too many, stays.
pub(crate) fn readings(command: &str) -> Vec<String> {
    let mut readings = vec![command.to_owned()];
    for _ in 0..MOST_CONDITIONS {
        let both =
            |reading: String| first_branches(&reading).map_or_else(|| vec![reading], Vec::from);
        readings = readings.into_iter().flat_map(both).collect();
    }
    readings
}

/// The command if its first `%if` holds, and if it does not.
fn first_branches(command: &str) -> Option<[String; 2]> {
    let (before, rest) = command.split_once("%if ")?;
    let (then, after) = branch(rest.split_once("%{")?.1)?;
    let other = after.trim_start().strip_prefix("%else");
    let (otherwise, after) = match other {
        Some(other) => branch(other.trim_start().strip_prefix("%{")?)?,
        None => ("", after),
    };
    Some([then, otherwise].map(|taken| [before, taken, after].concat()))
}

/// Splits `text` at the `%}` that ends the branch which it starts in.
fn branch(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    for (at, _) in text.match_indices('%') {
        let rest = &text[at..];
        if rest.starts_with("%if ") || rest.starts_with("%else") {
            depth += 1;
        } else if let Some(after) = rest.strip_prefix("%}") {
            if depth == 0 {
                return Some((&text[..at], after));
            }
            depth -= 1;
        }
    }
    None
}
