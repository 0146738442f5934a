//! Reading a grammar.

use std::collections::BTreeMap;
use std::iter::Peekable;

/// Each choice in the grammar has a number, so that we can tell which were ever accepted.
pub(super) enum Expression {
    Terminal(String),
    Rule(String),
    Token,
    Sequence(Vec<Expression>),
    Choice(Vec<(usize, Expression)>),
    Optional(usize, Box<Expression>),
    Repeated(usize, Box<Expression>),
}

#[derive(Default)]
pub(super) struct Grammar {
    pub(super) rules: BTreeMap<String, Expression>,
    /// The rule that each numbered choice is in.
    pub(super) choices: Vec<String>,
}

fn ebnf_tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = {
        text = text.trim_start();
        text.chars().next()
    } {
        let length = match first {
            '(' if text.starts_with("(*") => text.find("*)").unwrap() + 2,
            '"' | '?' => text[1..].find(first).unwrap() + 2,
            _ => text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap().max(1),
        };
        tokens.extend(Some(&text[..length]).filter(|token| !token.starts_with("(*")));
        text = &text[length..];
    }
    tokens
}

impl Grammar {
    pub(super) fn read(text: &str) -> Self {
        let mut grammar = Self::default();
        let mut tokens = ebnf_tokens(text).into_iter().peekable();
        while let Some(name) = tokens.next() {
            assert_eq!(tokens.next(), Some("="), "after {name}");
            let expression = grammar.alternatives(name, &mut tokens, ";");
            assert!(
                grammar.rules.insert(name.into(), expression).is_none(),
                "{name} is defined twice"
            );
        }
        grammar
    }

    fn number(&mut self, rule: &str) -> usize {
        self.choices.push(rule.into());
        self.choices.len() - 1
    }

    fn alternatives<'t>(
        &mut self,
        rule: &str,
        tokens: &mut Peekable<impl Iterator<Item = &'t str>>,
        end: &str,
    ) -> Expression {
        let mut alternatives = vec![Vec::new()];
        while let Some(token) = tokens.next().filter(|&token| token != end) {
            let item = match token {
                "|" => {
                    alternatives.push(Vec::new());
                    continue;
                }
                "(" => self.alternatives(rule, tokens, ")"),
                "[" => Expression::Optional(
                    self.number(rule),
                    self.alternatives(rule, tokens, "]").into(),
                ),
                "{" => Expression::Repeated(
                    self.number(rule),
                    self.alternatives(rule, tokens, "}").into(),
                ),
                _ if token.starts_with('?') => Expression::Token,
                _ if token.starts_with('"') => Expression::Terminal(token.trim_matches('"').into()),
                _ => Expression::Rule(token.into()),
            };
            alternatives.last_mut().unwrap().push(item);
        }
        Expression::Choice(
            alternatives
                .into_iter()
                .map(|items| (self.number(rule), Expression::Sequence(items)))
                .collect(),
        )
    }
}
