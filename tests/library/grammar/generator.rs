//! Making random sentences from a grammar.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::ebnf::{Expression, Grammar};

pub(super) type Spellings = fn(&str) -> &'static [&'static str];

pub(super) struct Generator<'g> {
    grammar: &'g Grammar,
    token_spellings: Spellings,
    likely_spellings: Spellings,
    rng: TestRng,
    words: Vec<&'g str>,
    taken: Vec<usize>,
}

impl<'g> Generator<'g> {
    pub(super) fn new(
        grammar: &'g Grammar,
        token_spellings: Spellings,
        likely_spellings: Spellings,
    ) -> Self {
        let rng = TestRng::deterministic_rng(RngAlgorithm::XorShift);
        Self {
            grammar,
            token_spellings,
            likely_spellings,
            rng,
            words: Vec::new(),
            taken: Vec::new(),
        }
    }

    /// A sentence, and the choices that made it.
    pub(super) fn sentence(&mut self, rule: &'g str) -> (String, Vec<usize>) {
        self.rule(rule, 0);
        (std::mem::take(&mut self.words).join(" "), std::mem::take(&mut self.taken))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.rng.next_u32() as usize % bound
    }

    fn rule(&mut self, name: &'g str, depth: usize) {
        let expression =
            self.grammar.rules.get(name).unwrap_or_else(|| panic!("{name} is not defined"));
        let spellings = match (self.likely_spellings)(name) {
            _ if name.starts_with(char::is_uppercase) => (self.token_spellings)(name),
            likely if depth > 0 && self.below(4) < depth.min(3) => likely,
            _ => &[],
        };
        match spellings.len() {
            0 => self.expression(expression, depth + 1),
            count => {
                let index = self.below(count);
                self.words.push(spellings[index]);
            }
        }
    }

    fn expression(&mut self, expression: &'g Expression, depth: usize) {
        match expression {
            Expression::Terminal(text) => self.words.push(text),
            Expression::Rule(name) => self.rule(name, depth),
            Expression::Token => unreachable!("tokens are spelled by name"),
            Expression::Sequence(items) => {
                items.iter().for_each(|item| self.expression(item, depth))
            }
            Expression::Choice(alternatives) => {
                let (number, chosen) = &alternatives[self.below(alternatives.len())];
                self.taken.push(*number);
                self.expression(chosen, depth);
            }
            Expression::Optional(number, inner) | Expression::Repeated(number, inner) => {
                let most = if matches!(expression, Expression::Optional(..)) { 1 } else { 2 };
                for _ in 0..most {
                    if self.below(2 + depth / 4) == 0 {
                        self.taken.push(*number);
                        self.expression(inner, depth);
                    }
                }
            }
        }
    }
}
