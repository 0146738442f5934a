//! The words and operators of a command, as `lit`'s shell splits them.

/// Longer ones come first. A digit starts one only at the start of a word.
const REDIRECTIONS: [&str; 12] =
    ["2>&1", "1>&2", ">&2", "2>>", "&>>", "2>", "1>", "&>", ">&", ">>", ">", "<"];
/// The same.
const JOINTS: [&str; 6] = ["&&", "||", "|&", "|", ";", "&"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// Without its quotes and escapes.
    Word(String),
    Redirection(&'static str),
    /// What stands between two programs, or a parenthesis around some.
    Joint(&'static str),
}

/// A quote that is never closed runs to the end.
pub(crate) fn tokens(command: &str) -> Vec<Token> {
    let (mut tokens, mut rest, mut open_groups) = (Vec::new(), command.trim_start(), 0);
    while !rest.is_empty() {
        let starts = |spelling: &&str| rest.starts_with(spelling);
        // Elsewhere, as in `--pass-pipeline=module(cse)`, a parenthesis is part of a word.
        let starts_program = matches!(tokens.last(), None | Some(Token::Joint(_)));
        let (token, length) = if let Some(redirection) = REDIRECTIONS.into_iter().find(starts) {
            (Token::Redirection(redirection), redirection.len())
        } else if let Some(joint) = JOINTS.into_iter().find(starts) {
            (Token::Joint(joint), joint.len())
        } else if starts_program && rest.starts_with('(') {
            open_groups += 1;
            (Token::Joint("("), 1)
        } else if open_groups > 0 && rest.starts_with(')') {
            open_groups -= 1;
            (Token::Joint(")"), 1)
        } else {
            let (word, length) = word(rest, open_groups > 0);
            (Token::Word(word), length)
        };
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The word that starts `text`, and how many bytes it takes there.
fn word(text: &str, is_in_group: bool) -> (String, usize) {
    let (mut word, mut quote, mut open_parentheses) = (String::new(), None, 0);
    let mut characters = text.char_indices().peekable();
    while let Some((at, character)) = characters.next() {
        match (quote, character) {
            (Some(open), _) if character == open => quote = None,
            (Some('"'), '\\') => {
                let escaped = characters.next_if(|(_, next)| matches!(next, '"' | '\\'));
                word.push(escaped.map_or('\\', |(_, next)| next));
            }
            (Some(_), _) => word.push(character),
            (None, '"' | '\'') => quote = Some(character),
            // On Windows it is part of a path.
            (None, '\\') if !cfg!(windows) => {
                word.push(characters.next().map_or('\\', |(_, next)| next))
            }
            (None, '|' | '&' | ';' | '<' | '>') => return (word, at),
            (None, ')') if is_in_group && open_parentheses == 0 => return (word, at),
            (None, _) if character.is_whitespace() => return (word, at),
            (None, _) => {
                open_parentheses += i32::from(character == '(') - i32::from(character == ')');
                word.push(character);
            }
        }
    }
    (word, text.len())
}
