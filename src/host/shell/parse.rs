//! From the tokens of a command to its pipelines.

use std::iter::Peekable;

use crate::Error;
use crate::syntax::lit::shell::Token;
use crate::syntax::quote;

/// Parentheses deeper than this are refused, since running them recurses.
const DEEPEST: usize = 16;

/// Pipelines, each with the `&&`, `||` or `;` before it.
#[derive(Clone, Debug)]
pub(crate) struct Sequence(pub(super) Vec<(&'static str, Vec<PipeStage>)>);

#[derive(Clone, Debug, Default)]
pub(super) struct PipeStage {
    /// Empty for a group.
    pub(super) words: Vec<String>,
    pub(super) group: Option<Sequence>,
    /// Each operator, with the file that it names, if it needs one.
    pub(super) redirections: Vec<(&'static str, String)>,
}

type ShellTokens = Peekable<std::vec::IntoIter<Token>>;

impl Sequence {
    pub(crate) fn parse(tokens: Vec<Token>) -> Result<Self, Error> {
        let mut tokens = tokens.into_iter().peekable();
        let sequence = Self::read(&mut tokens, 0)?;
        tokens.next().map_or(Ok(sequence), |token| Err(unexpected(Some(token))))
    }

    fn read(tokens: &mut ShellTokens, depth: usize) -> Result<Self, Error> {
        let mut pipelines = vec![(";", Vec::new())];
        while let Some((_, stages)) = pipelines.last_mut() {
            let mut stage = PipeStage::read(tokens, depth)?;
            let joint = tokens.next_if(|token| !matches!(token, Token::Joint(")" | "(" | "&")));
            if joint == Some(Token::Joint("|&")) {
                stage.redirections.push(("2>&1", String::new()));
            }
            stages.push(stage);
            match joint {
                Some(Token::Joint("|" | "|&")) => {}
                Some(Token::Joint(";")) if tokens.peek().is_none() => break,
                Some(Token::Joint(joint)) => pipelines.push((joint, Vec::new())),
                Some(other) => return Err(unexpected(Some(other))),
                None => break,
            }
        }
        Ok(Self(pipelines))
    }
}

impl PipeStage {
    fn read(tokens: &mut ShellTokens, depth: usize) -> Result<Self, Error> {
        let mut stage = Self::default();
        if depth < DEEPEST && tokens.next_if_eq(&Token::Joint("(")).is_some() {
            stage.group = Some(Sequence::read(tokens, depth + 1)?);
            tokens.next_if_eq(&Token::Joint(")")).ok_or_else(|| unexpected(tokens.next()))?;
        }
        while let Some(token) = tokens.next_if(|token| !matches!(token, Token::Joint(_))) {
            match token {
                Token::Word(word) if stage.group.is_none() => stage.words.push(word),
                Token::Redirection(operator @ ("2>&1" | "1>&2" | ">&2")) => {
                    stage.redirections.push((operator, String::new()));
                }
                Token::Redirection(operator) => match tokens.next() {
                    Some(Token::Word(file)) => stage.redirections.push((operator, file)),
                    other => return Err(unexpected(other)),
                },
                other => return Err(unexpected(Some(other))),
            }
        }
        let is_for_a_shell = stage.words.iter().any(|word| word == "-c");
        if let Some(word) = stage.words.iter().find(|word| word.contains("$(") && !is_for_a_shell) {
            return Err(Error::new(format!("{} needs a real shell", quote(word)))
                .with_help("put the command into a script, or give it to `bash -c`"));
        }
        if stage.words.is_empty() && stage.group.is_none() {
            return Err(unexpected(tokens.next()));
        }
        Ok(stage)
    }
}

fn unexpected(token: Option<Token>) -> Error {
    Error::new(match token {
        Some(Token::Word(word)) => format!("{} is out of place in the command", quote(word)),
        Some(Token::Joint(text) | Token::Redirection(text)) => {
            format!("`{text}` is out of place in the command")
        }
        None => "the command is not complete".to_owned(),
    })
}
