//! Keeps the files in `grammar/` and their readers in step, by reading sentences generated from them.

mod ebnf;
mod generator;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use mlir_text::{Dialects, ErrorKind, Parser};

use ebnf::Grammar;
use generator::Generator;

const MLIR: &str = include_str!("../../../grammar/mlir.ebnf");

const PRELUDE: &str =
    r#"#attr = loc("a") !fn = () -> () !one = tensor<1xi8> %v, %f = "t.def"() : () -> (i8, !fn)"#;

/// Spellings of each token. They agree with each other and with the prelude often enough that many
/// sentences are also valid.
fn token_spellings(name: &str) -> &'static [&'static str] {
    match name {
        "BARE_ID" => &["a", "_b.c$"],
        "DIGITS" => &["1", "02"],
        "INTEGER" => &["1", "0x1", "0"],
        "FLOAT" => &["1.", "2.5e-3"],
        "STRING" => &[r#""s""#, r#""\n\"\FF""#],
        "HEX_STRING" => &[r#""0x01""#, r#""0x01000000aB""#],
        "OP_NAME" => &[r#""t.op""#],
        "INTEGER_TYPE" => &["i8", "i8", "i8", "si16", "ui1"],
        "FLOAT_TYPE" => &["f32", "bf16", "f8E4M3FN"],
        "SYMBOL" => &["@f", r#"@"f g""#],
        "VALUE" => &["%v", "%v", "%f"],
        "NEW_VALUE" => &["%0", "%w-1", "%arg0"],
        "RESULT_NUMBER" => &["#0"],
        "BLOCK" => &["^next"],
        "NEW_BLOCK" => &["^0", "^b"],
        "ATTRIBUTE_ALIAS" => &["#attr"],
        "NEW_ATTRIBUTE_ALIAS" => &["#new", "#1"],
        "TYPE_ALIAS" => &["!fn", "!one"],
        "NEW_TYPE_ALIAS" => &["!new", "!1"],
        "DIALECT_ATTRIBUTE" => &["#t.a", "#t.a<[1] -> #attr>", r#"#t<"x">"#],
        "DIALECT_TYPE" => &["!t.a", "!t.a<{!fn}>", "!t<x y>"],
        _ => panic!("no spellings for the token {name}"),
    }
}

/// For rules of which few sentences are valid at random: likely spellings, tried part of the time.
fn likely_spellings(rule: &str) -> &'static [&'static str] {
    match rule {
        "any_type" => &["i8"],
        "type_after_elements" => &[
            "> : !one",
            "> : tensor<2xi8>",
            "> : tensor<1xi1>",
            "> : tensor<complex<i8>>",
            "> : tensor<!t.a>",
        ],
        "signature" => {
            &[": () -> ()", ": (i8) -> i8", ": (i8, i8) -> ()", ": () -> i8", ": () -> (i8, i8)"]
        }
        "attribute" => &["1", "#t.a"],
        "nested_lists" => &["1"],
        "affine_inputs" => &["(a)[_b.c$]"],
        _ => &[],
    }
}

/// Rules to start from, each with a file that has a hole for it.
const STARTS: &[(&[&str], &str)] = &[
    (&["file", "alias_definition", "file_metadata"], "@"),
    (
        &[
            "operation",
            "generic_operation",
            "defined_module",
            "defined_cast",
            "defined_function",
            "defined_call",
            "defined_call_indirect",
            "defined_constant",
            "defined_return",
        ],
        r#""t.wrap"() ({ @ ^next: }) : () -> ()"#,
    ),
    (
        &[
            "any_type",
            "function_type",
            "tensor_type",
            "memref_type",
            "vector_type",
            "dialect_type_or_alias",
        ],
        "!new = @",
    ),
    (&["after_keyword"], "!new = !llvm<@>"),
    (
        &[
            "attribute",
            "dense",
            "sparse",
            "dense_array",
            "strided",
            "affine_map",
            "affine_set",
            "location_attribute",
        ],
        "#new = @",
    ),
    (&["region"], "module @"),
    (&["custom_operation"], "@"),
    (&["sparse_indices"], "#new = sparse<@, 1> : tensor<2xi8>"),
    (&["file_range"], r#"#new = loc("f" : @)"#),
    (&["nested_lists"], "#new = dense<@> : tensor<2xi8>"),
    (&["element"], "#new = dense<@> : tensor<complex<i8>>"),
    (&["nested_lists"], "#new = dense<@> : tensor<!t.a>"),
];

#[test]
fn no_sentence_is_a_syntax_error_and_every_choice_is_accepted() {
    let grammar = Grammar::read(MLIR);
    let mut generator = Generator::new(&grammar, token_spellings, likely_spellings);
    let (parser, mut accepted) = (Parser::new().verify(false), BTreeSet::new());
    for (rule, file) in
        STARTS.iter().flat_map(|(rules, file)| rules.iter().map(move |rule| (rule, file)))
    {
        for _ in 0..600 {
            let (words, taken) = generator.sentence(rule);
            let sentence = format!("{PRELUDE}\n{}", file.replace('@', &words));
            let compares_in_body = ["!llvm<", ".ptr<"].iter().any(|body| sentence.contains(body))
                && ["> =", "< ="].iter().any(|sign| sentence.contains(sign));
            match parser.parse(&sentence) {
                Ok(_) => accepted.extend(taken),
                Err(error) => assert!(
                    error.kind() == ErrorKind::Invalid || compares_in_body,
                    "{error}\n{sentence}"
                ),
            }
        }
    }
    assert_every_choice_is_among(&accepted, &grammar);
}

fn assert_every_choice_is_among(accepted: &BTreeSet<usize>, grammar: &Grammar) {
    let choices = grammar.choices.iter().enumerate();
    let missed: Vec<_> = choices
        .filter(|(number, rule)| {
            !accepted.contains(number) && !rule.starts_with(char::is_uppercase)
        })
        .collect();
    assert!(missed.is_empty(), "no accepted sentence makes these choices: {missed:?}");
}

fn sources(folder: &Path) -> String {
    let read =
        |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_rule_is_a_function_of_the_parser() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = sources(&root.join("src/parse")) + &sources(&root.join("src/custom/native"));
    let is_code =
        |rule: &&String| rule.starts_with(char::is_lowercase) && !rule.starts_with("defined_");
    for rule in Grammar::read(MLIR).rules.keys().filter(is_code) {
        assert!(
            code.contains(&format!("fn {rule}(")) || code.contains(&format!("fn {rule}<")),
            "no function is named {rule}"
        );
    }
}

/// An op whose types are all known, so that most formats suit it, and an attribute to give one to.
const DEFINITIONS: &str = "version 2\ndialect d\nenum E\n  cases a b
attribute e\n  parameter p: enum E\n  format $p
op o\n  operands x*:i8\n  results y:i8\n  regions r\n  successors s\n  property p\n  property items: list i64
  property case?: #d.e";
const A_VALUE: &str = "\nattribute v\n  parameter x: number\n  parameter p: type\n  @";

fn spellings_in_definitions(token: &str) -> &'static [&'static str] {
    match token {
        "ENTRY" => &["\n", "\n\n// A comment.\n"],
        "FIELD" => &["\n   "],
        "NAMESPACE" => &["d", "other"],
        "NEW_NAME" => &["n", "n.m", "_n1", "N"],
        "NEW_GROUP" => &["g", "h?", "i*:tensor<2 x i8>", "j:index"],
        "NEW_NESTED_GROUP" => &["k**lengths", "l**lengths:i8"],
        "NEW_PROPERTY" => &["q", "u?", "w"],
        "SLOT" => &["x", "y"],
        "PROPERTY" => &["p"],
        "ENUM" => &["E", "d.E"],
        "OP_NAME" => &["d.end"],
        "ATTRIBUTE_NAME" => &["#d.e", "#other.a"],
        "TYPE_NAME" => &["!d.t"],
        "TRANSFORM" => &["element", "type-of", "shuffled"],
        "NAMER" => &["arith.constant"],
        "FORM" => &["Optional", "DynamicIndexList", "Traits", "SemiFunctionType"],
        "NUMBER_TYPE" => &["i32", "index"],
        "ARRAY_TYPE" => &["array<f32>"],
        "ATTRIBUTE" => &["1 : i32", "{a = []}"],
        "CASE" => &["a", "b=-4", r#""c d"=8"#],
        "SEPARATOR" => &[r#"", ""#, r#""|""#],
        "STRING" => &[r#""text""#],
        "LITERAL" => &["`to`", "`:`", "`->`", "`,`", "` `", "``", r"`\n`"],
        "VARIABLE" => &["$x", "$p"],
        "OLD_OP" => &["o"],
        "ROLE" => &["call", "names-count"],
        "REGION" => &["$r"],
        "LIST" => &["$items"],
        "ENUM_PROPERTY" => &["$case"],
        "COUNTER" => &["$p"],
        "TOKEN" => &["`,`", "`x`"],
        "RELEASE" => &["24"],
        "KIND" => &[r#""list i64""#, r#""keyword #d.e""#],
        "CONSTANT" => &[r#""index""#],
        "ITEM" => &["1", "a"],
        _ => panic!("no spellings for the token {token}"),
    }
}

#[test]
fn no_dialect_file_has_a_fault_of_syntax_and_every_choice_is_accepted() {
    /// Parts of the messages about rules that are not syntax.
    const OTHER_RULES: &[&str] = &[
        "is defined twice",
        "is defined above",
        "the op has no",
        "there is no",
        "takes other arguments",
        "does not suit the op",
        "is neither written nor inferred",
        "an optional group needs",
        "no earlier definition",
        "must start with a literal",
        "expected the name of a result",
        "expected an operand, a result",
        "expected an attribute that holds one enum",
        "nests deeper",
        "the format writes",
        "cannot be given to that part",
        "expected a property",
        "expected `args($region)`",
        "expected a region",
        "expected a release of MLIR, and a format",
        "expected one group",
        "expected `type(...)`",
        "expected operands or arguments",
        "as suits the parameter",
        "must be given before any of its items",
        "in `custom<",
    ];
    let grammar = Grammar::read(include_str!("../../../grammar/dialects.ebnf"));
    let likely = |rule: &str| if rule == "element" { &["`to`", "$p"][..] } else { &[] };
    let mut generator = Generator::new(&grammar, spellings_in_definitions, likely);
    let mut accepted = BTreeSet::new();
    for (rule, file) in [
        ("file", "@".into()),
        ("dialect", format!("{DEFINITIONS}@")),
        ("op_field", format!("{DEFINITIONS}\n  @")),
        ("element", format!("{DEFINITIONS}\n  format @")),
        (
            "argument",
            format!("{DEFINITIONS}\n  format custom<SemiFunctionType>(type($x), type($y), @)"),
        ),
        ("argument", format!("{DEFINITIONS}\n  format custom<SemiFunctionType>(@, type($y))")),
        ("silent", format!("{DEFINITIONS}\n  format @")),
        ("source", format!("{DEFINITIONS}\n  format let($p, @)")),
        ("property_kind", format!("{DEFINITIONS}\n  property z: @")),
        ("enum_field", format!("{DEFINITIONS}\nenum F\n  @")),
        ("value_field", format!("{DEFINITIONS}{A_VALUE}")),
    ] {
        for _ in 0..3000 {
            let (words, taken) = generator.sentence(rule);
            // The space that joins two words must not indent an entry.
            let sentence: String = file.replace('@', &words.replace("\n ", "\n"));
            match Dialects::none().with_definitions(&sentence) {
                Ok(_) => accepted.extend(taken),
                Err(error) => assert!(
                    OTHER_RULES.iter().any(|rule| error.message().contains(rule)),
                    "{error}\n{sentence}"
                ),
            }
        }
    }
    assert_every_choice_is_among(&accepted, &grammar);
}

#[test]
fn whatever_a_generated_format_prints_reads_back() {
    const OPS: [&str; 4] = [
        r#"%r = "d.o"()[^next] <{items = [], p}> ({}) : () -> i8"#,
        r#"%r = "d.o"(%a)[^next] <{items = [0], p = 1}> ({ "t.op"() : () -> () }) : (i8) -> i8"#,
        r#"%r = "d.o"(%a, %b)[^next] <{items = [1, 0], p = index}> ({ ^bb0(%c: index): }) {note} : (i8, i8) -> i8"#,
        r#"%r = "d.o"(%b, %b)[^next] <{items = [2], p = #d<e a>}> ({ ^bb0(%c: i8, %d: i8): }) : (i8, i8) -> i8"#,
    ];
    /// What gives the parts that a generated piece leaves out.
    const ENDS: [&str; 3] = ["`;` `(` $x `)`", "", "`;` `(` each($x, `,`) `)`"];
    let grammar = Grammar::read(include_str!("../../../grammar/dialects.ebnf"));
    let likely = |rule: &str| if rule == "element" { &["`to`", "$p"][..] } else { &[] };
    let mut generator = Generator::new(&grammar, spellings_in_definitions, likely);
    let (mut custom, mut faults) = (0, Vec::new());
    for round in 0..3000 {
        let piece = generator.sentence("element").0;
        // It is the author's business not to glue words, or to try a region and then go back.
        if piece.contains("``")
            || piece.contains('|') && (piece.contains("$r") || piece.contains("regions"))
        {
            continue;
        }
        let format = format!("{piece} {} `then` $s `in` ($r^)? `with` attr-dict", ENDS[round % 3]);
        let Ok(dialects) =
            Dialects::none().with_definitions(format!("{DEFINITIONS}\n  format {format}"))
        else {
            continue;
        };
        let parser = mlir_text::Parser::new().dialects(dialects.clone()).verify(false);
        for op in OPS {
            let text =
                format!("\"t.holder\"() ({{ ^entry(%a: i8, %b: i8): {op} ^next: }}) : () -> ()");
            let module = parser.parse(text).unwrap();
            let printer = mlir_text::Printer::new().dialects(dialects.clone()).custom(true);
            let printed = printer.print(&module).unwrap().to_string();
            custom += usize::from(!printed.contains("\"d.o\""));
            if !parser.parse(&printed).is_ok_and(|read| read == module) {
                faults.push(format!("{piece}\n{}", printed.lines().nth(3).unwrap_or_default()));
            }
        }
    }
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} of {custom}:\n{}",
        faults.len(),
        faults[..faults.len().min(30)].join("\n")
    );
    assert!(custom > 1000, "only {custom} ops printed in custom form");
}
