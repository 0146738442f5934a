//! On generated text, formatting keeps tokens and comments and is idempotent at every width.

use mlir_text::{ErrorKind, Formatter};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

type Tokens = Vec<&'static str>;

/// Statements with a space between any two tokens. `REGION` stands for a region's contents.
const STATEMENTS: &[&str] = &[
    "%0 = arith.addi %a , %b : i32",
    "%x : 2 , %y = t.pair %a [ %i , %j ] { fast , n = - 1 : i8 } : tensor < 4xf32 > -> ( i1 , i1 )",
    r#"%r = "t.op" ( %a , %b ) [ ^next ] < { p = array < i32 : 1 , 2 > } > : ( i1 , i1 ) -> i8 loc ( "f" : 1 : 2 )"#,
    r#""t.if" ( %c ) ( { REGION } , { REGION } ) { "a_b" = #t.body<x,y> } : ( i1 ) -> ( )"#,
    "func.func private @f ( %a : memref < 8xf32 , #map > { t.noalias } , %b : !t.ptr<i8> ) -> i1 attributes { k } { REGION }",
    "%s = scf.for %i = %lo to %hi step %c1 iter_args ( %acc = %zero ) -> ( f32 ) { REGION }",
    "scf.if %c { REGION } else { REGION }",
    "linalg.generic { maps = [ #a , affine_map < ( d0 ) [ s0 ] -> ( - d0 + s0 floordiv 2 ) > ] } ins ( %a , %b : f32 , f32 ) outs ( %c : f32 ) { REGION } -> f32",
    "%k = arith.constant dense < [ [ 1.5 , - 2.0 , 3.0 ] , [ 4.0 , 5.0 , 0x7F80 ] ] > : tensor < 2x3xf32 >",
    "%m = arith.mulf %a , %b fastmath < nnan , nsz > kind = low : f32",
    "#set = affine_set < ( d0 ) : ( d0 - 1 >= 0 , d0 == 0 ) >",
    "^next ( %v : i32 , %w : i64 ) :",
    "cf.switch %f : i32 , [ default : ^a ( %f : i32 ) , 4 : ^b ]",
    "store %v , @outer :: @inner offset : [ 0 ] { %size } => !t.time",
    "t.compare %a < %b",
    "return",
];

#[rustfmt::skip]
const GAPS: &[&str] = &[
    " ", " ", " ", " ", " ", " ", " ", " ", "", "", "", "", "  ", "\t", "\n", "\n      ", "\r\n",
    "\n\n\n  ", " // trailing \n", "\n// CHECK: {{.*}}(\n", "\n   // one\n     // two\n ",
];

/// Whatever has a meaning to the formatter, to be put together with no regard for the grammar.
#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "%a", "%b =", "^c", "^c:", "#d", "#d =", "@e", "a.b", "func.func", "return", "word", "to",
    "outs", "loc", "attributes", "dense", "affine_map", "mod", "true", "1", "4xf32", "1.0e",
    "\"s\"", "\"s\"()", "!t<a, b>", "!t<a,\n  b>", "\"é\"", ",", ",", ":", "::", "=", "->", "-",
    "+", "<", ">", "#", "!", "/", " ", " ", " ", " ", "\t", "\0", "\n", "\n", "\n    ", "\r", "\r\n",
    "// c\n", " // -----\n", "\n// -----\n",
];

const DIRECTIVES: &[&str] =
    &["// ir-fmt: off\n", "// ir-fmt: on\n", "// ir-fmt: skip\n", "// expected-error\n"];

fn statements() -> impl Strategy<Value = Tokens> {
    Just(Tokens::new()).prop_recursive(3, 24, 4, |region| {
        let statement = (select(STATEMENTS), region).prop_map(|(statement, region)| {
            let expand = |token| if token == "REGION" { region.clone() } else { vec![token] };
            statement.split(' ').flat_map(expand).collect::<Tokens>()
        });
        prop::collection::vec(statement, 1..4).prop_map(|statements| statements.concat())
    })
}

fn spaced_statements() -> impl Strategy<Value = String> {
    (statements(), prop::collection::vec(select(GAPS), 1..200)).prop_map(|(tokens, gaps)| {
        let mut text = String::new();
        for (token, gap) in tokens.iter().zip(gaps.iter().cycle()) {
            let may_touch = "()[]{},".contains(token) || text.ends_with(['(', '[', ',']);
            text += if gap.is_empty() && !may_touch { " " } else { gap };
            text += token;
        }
        text
    })
}

fn soup() -> impl Strategy<Value = String> {
    let leaf =
        prop_oneof![40 => select(FRAGMENTS), 1 => select(DIRECTIVES)].prop_map(str::to_owned);
    let brackets = &[("(", ")"), ("[", "]"), ("{", "}"), ("{", "}"), ("<", ">"), ("{-#", "#-}")];
    let item = leaf.clone().prop_recursive(4, 60, 8, move |item| {
        let items = prop::collection::vec(prop_oneof![4 => leaf.clone(), 1 => item], 0..8);
        let group = (select(brackets), items)
            .prop_map(|((open, close), items)| [open, &items.concat(), close].concat());
        prop_oneof![2 => leaf.clone(), 1 => group]
    });
    prop::collection::vec(item, 0..24).prop_map(|items| items.concat())
}

/// The comments, and the words and punctuation outside them. It shares no code with the crate.
fn contents(text: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || "_.%^@\"".contains(c);
    let mut contents = Vec::new();
    for line in text.lines() {
        let (mut code, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
        while let Some(first) = code.chars().next() {
            let length = code.find(|c| !is_word(c)).unwrap_or(code.len()).max(first.len_utf8());
            contents.push(code[..length].trim());
            code = &code[length..];
        }
        contents.push(comment.trim_end());
    }
    contents.retain(|part| !part.is_empty());
    contents
}

/// The result of formatting, after checking that a second pass leaves it alone.
fn format_twice(source: &str, width: usize) -> Result<Option<String>, TestCaseError> {
    let formatter = Formatter::new().width(width);
    let once = match formatter.format(source) {
        Ok(once) => once.into_text(),
        Err(error) => {
            prop_assert_eq!(error.kind(), ErrorKind::Syntax);
            return Ok(None);
        }
    };
    prop_assert_eq!(&formatter.format(&once)?.into_text(), &once);
    Ok(Some(once.to_string()))
}

proptest! {
    #![proptest_config(ProptestConfig {
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(3),
        ..ProptestConfig::default()
    })]

    #[test]
    fn custom_syntax_keeps_its_contents(source in spaced_statements(), width in 0..130usize) {
        let formatted = format_twice(&source, width)?.expect("the brackets balance");
        prop_assert_eq!(contents(&formatted), contents(&source));
    }

    #[test]
    fn anything_balanced_is_stable(source in soup(), width in 0..50usize) {
        format_twice(&source, width)?;
    }
}
