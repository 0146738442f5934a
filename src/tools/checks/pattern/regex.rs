//! The POSIX regular expressions in a pattern.

use std::cell::RefCell;

use hashbrown::HashMap;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::nfa::thompson;
use regex_automata::util::syntax;
use regex_automata::{Anchored, Input, MatchKind};

/// Each expression that was met, compiled, unless it is not valid.
#[derive(Default)]
pub(crate) struct Regexes(RefCell<HashMap<String, Option<(DFA, Cache)>>>);

impl Regexes {
    /// Every offset at which a match that starts at `start` may end, in order.
    pub(crate) fn ends(&self, regex: &str, text: &[u8], start: usize) -> Vec<usize> {
        let (mut all, mut ends) = (self.0.borrow_mut(), Vec::new());
        let Some((dfa, cache)) = all.entry_ref(regex).or_insert_with(|| compile(regex)) else {
            return ends;
        };
        let input = Input::new(text).range(start..).anchored(Anchored::Yes);
        let mut state = dfa.start_state_forward(cache, &input).ok();
        // The automaton tells of a match one byte after its end.
        for at in start..=text.len() {
            let Some(current) = state.filter(|state| !state.is_dead()) else { break };
            state = match text.get(at) {
                Some(&byte) => dfa.next_state(cache, current, byte).ok(),
                None => dfa.next_eoi_state(cache, current).ok(),
            };
            ends.extend(state.is_some_and(|state| state.is_match()).then_some(at));
        }
        ends
    }
}

fn compile(regex: &str) -> Option<(DFA, Cache)> {
    const MOST_BYTES: usize = 1 << 20;
    let dfa = DFA::builder()
        .configure(DFA::config().match_kind(MatchKind::All))
        .syntax(syntax::Config::new().unicode(false).utf8(false).multi_line(true))
        .thompson(thompson::Config::new().utf8(false).nfa_size_limit(Some(MOST_BYTES)))
        .build(&from_posix(regex))
        .ok()?;
    let cache = dfa.create_cache();
    Some((dfa, cache))
}

/// In POSIX, `\d` is a `d`, a backslash in brackets is itself, and a `{` may be an ordinary brace.
fn from_posix(regex: &str) -> String {
    let literal =
        |c: char| if c.is_ascii() { format!("\\x{:02X}", c as u32) } else { c.to_string() };
    let (mut result, mut characters) = (String::new(), regex.chars().peekable());
    while let Some(character) = characters.next() {
        match character {
            '\\' => result += &literal(characters.next().unwrap_or('\\')),
            '{' if !characters.peek().is_some_and(char::is_ascii_digit) => result += &literal('{'),
            '[' => {
                let is_negated = characters.next_if_eq(&'^').is_some();
                result += if is_negated { "[^\\n" } else { "[" };
                result
                    .extend(characters.next_if(|&first| first == ']' || first == '-').map(literal));
                while let Some(member) = characters.next().filter(|&member| member != ']') {
                    if member == '[' && characters.peek() == Some(&':') {
                        let class: String = characters.by_ref().take_while(|&c| c != ']').collect();
                        result += &format!("[{class}]");
                    } else if member == '-' && characters.peek() != Some(&']') {
                        result.push('-');
                    } else {
                        result += &literal(member);
                    }
                }
                result.push(']');
            }
            _ => result.push(character),
        }
    }
    result
}
