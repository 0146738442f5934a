use super::shell::{Token, tokens};
use super::*;

fn commands(source: &str) -> Vec<String> {
    Script::read(source.as_bytes()).runs.into_iter().map(|run| run.command).collect()
}

#[test]
fn commands_are_joined_and_defined_as_lit_does_it() {
    let source = "// DEFINE: %{tool} = a %{flag}\r\n// DEFINE: %{flag} = -x\n\
                  // RUN: %{tool} \\\n// RUN:  | b %(line) %(line - 1)\n\
                  // REDEFINE: %{flag} = -y\n; RUN: %if z %{%{tool}%} %{other}\n\
                  // REQUIRES: no RUN: here\n// END.\n// RUN: late\n";
    assert_eq!(commands(source), ["a -x  | b 4 3", "%if z %{a -y%} %{other}"]);
    let script = Script::read(source.as_bytes());
    assert_eq!(script.runs_after_end, vec![source.len() - 10..source.len() - 6]);
    assert!(script.counts_lines && !script.is_turned_off);
}

#[test]
fn each_branch_of_a_condition_is_a_reading() {
    let nested = "a %if x %{b %if y %{c%} %else %{d%}%} %else %{%{e}%} f";
    assert_eq!(expand::readings(nested), ["a b c f", "a b d f", "a %{e} f"]);
    assert_eq!(expand::readings("%if x %{ open"), ["%if x %{ open"]);
}

#[test]
fn quotes_and_parentheses_keep_a_word_together() {
    let word = |text: &str| Token::Word(text.to_owned());
    let expected = [
        Token::Joint("("),
        word("a"),
        word("-p=m(f | \"g\")"),
        word("-q=m(c)"),
        Token::Joint(")"),
        Token::Redirection("2>&1"),
        Token::Joint("|"),
        word("b c"),
    ];
    assert_eq!(tokens(r#"(a -p="m(f | \"g\")" -q=m(c)) 2>&1|b\ c"#), expected);
}

#[test]
fn splitting_is_known_only_where_the_options_are() {
    for (command, expected) in [
        ("opt %s -split-input-file | FileCheck %s", Splits::Yes),
        ("%if x %{ opt %s --split-input-file %}", Splits::Yes),
        ("opt %s --split-reduction | %FileCheck %s\n// not --split-input-file", Splits::No),
        ("opt %s %flags", Splits::CannotTell),
        ("not MY_ROUNDTRIP", Splits::CannotTell),
        ("opt %s --split-input-file='// ==='", Splits::CannotTell),
    ] {
        assert_eq!(
            Commands::of(format!("// RUN: {command}").as_bytes()).splits,
            expected,
            "{command}"
        );
    }
}

#[test]
fn a_directive_needs_no_comment() {
    for line in ["RUN: a", " UNSUPPORTED: b", "# RUN: a", "CHECK: a", "A-NEXT{LITERAL}: a", "END."]
    {
        assert!(is_bare_directive(line.as_bytes()), "{line}");
    }
    for line in ["// RUN: a", "my.op RUN: a", "offset: 4", "END.op", "#RUN = 1", "A: i32"] {
        assert!(!is_bare_directive(line.as_bytes()), "{line}");
    }
}
