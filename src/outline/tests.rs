use proptest::prelude::*;

use super::*;

/// The op names of a region, each followed by its own regions in braces.
fn tree(outline: &Outline, text: &str, region: usize) -> String {
    let statement = |index: usize| {
        let name = outline.tokens(text.as_bytes()).spelling(outline.statements[index].name());
        let regions =
            outline.regions_of(index).map(|it| format!("{{{}}}", tree(outline, text, it)));
        String::from_utf8_lossy(name).into_owned() + &regions.collect::<String>()
    };
    outline.children(region).map(statement).collect::<Vec<_>>().join(" ")
}

fn read(text: &str) -> (String, Vec<String>) {
    let outline = Outline::read(text.as_bytes());
    let damage = outline.damage.iter().map(|damage| text[damage.span.clone()].to_owned());
    (tree(&outline, text, 0), damage.collect())
}

#[test]
fn statements_nest_in_regions_but_not_in_dictionaries() {
    let text = r#"#m = 1
func.func @f(%c: i1) attributes {a.b} {
  %a, %b:2 = scf.if %c -> i1 {
    a.x {k = 1}
        to %c
  } else { a.y }
  "t.g"() ({ ^b: a.z }, {}) : () -> ()
}
{-# a: {} #-}"#;
    let expected = r#"#m func.func{scf.if{a.x}{a.y} "t.g"{^b a.z}{}} {-#"#;
    assert_eq!(read(text), (expected.to_owned(), vec![]));
    let outline = Outline::read(text.as_bytes());
    let results = outline.tokens(text.as_bytes()).extent(&outline.statements[2].results());
    assert_eq!(&text[results], "%a, %b:2 =");
    use Form::*;
    let forms: Vec<_> = outline.children(0).map(|it| outline.statements[it].form).collect();
    assert_eq!(forms, [Alias, Function, Metadata]);
}

#[test]
fn a_clause_that_is_level_with_its_op_is_a_part_of_it() {
    for (text, expected) in [
        ("%r = a.while(%i = %n) : i8\ncond {\n  a.x\n} do {\n  a.y\n}", "a.while{a.x}{a.y}"),
        ("a.ws(%n)\ndefault {\n  a.x\n}\npart0(%m: i8) warps(4) {\n  a.y\n}", "a.ws{a.x}{a.y}"),
        ("a.cast %m to\noffset: [0],\nsizes: [2]\nstrides: [1] : i8", "a.cast"),
        ("a.x\nyield {key = 1}\nfor %i in %n {\n  a.y\n}\nyield : i8", "a.x yield for{a.y} yield"),
    ] {
        assert_eq!(read(text).0, expected);
    }
}

#[test]
fn reading_resumes_after_a_damaged_line() {
    for (line, damage) in [
        ("a.x (%a, [1]", "("),
        ("a.x %a)", ")"),
        ("a.x {k = 1", "{"),
        ("a.x k = 1}", "}"),
        ("a.x (\"text)", "\"text)"),
        ("a.x !t.b<(i8", "!t.b<(i8"),
        ("a.x é", "é"),
        ("%2nd = a.x", "%2nd"),
    ] {
        let text = format!("a.f {{\n  {line}\n  a.y\n}}\na.g {{\n  a.z\n}}\n");
        let expected = ("a.f{a.x a.y} a.g{a.z}".to_owned(), vec![damage.to_owned()]);
        assert_eq!(read(&text), expected, "{line}");
    }
}

#[test]
fn indentation_shows_which_region_was_left_open() {
    let (tree, damage) = read("a.f {\n  a.i {\n    a.x\n  a.y\n}\na.g {\n  a.z\n");
    assert_eq!((&tree[..], damage.len()), ("a.f{a.i{a.x} a.y} a.g{a.z}", 2));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        failure_persistence: None,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_has_paired_brackets_and_nested_statements(
        text in r##"(a\.b|%1|x| = |#a|!b<|\^c|[-(){}\[\]<>:,"$é]|\{-#|#-\}|:1|//| |\n|\n  ){0,24}"##,
    ) {
        let opened = Outline::read_sound(text.as_bytes(), true).ok();
        for outline in opened.into_iter().chain([Outline::read(text.as_bytes())]) {
            let tokens = outline.tokens(text.as_bytes());
            for at in 0..tokens.list.len() {
                prop_assert_eq!(tokens.partner(tokens.partner(at)), at);
            }
            for statement in &outline.statements {
                let (own, around) = (statement.tokens(), outline.regions[statement.region()].tokens());
                prop_assert!(own.contains(&statement.name()));
                prop_assert!(around.start <= own.start && own.end <= around.end);
            }
        }
    }
}

#[test]
fn a_text_that_is_scanned_in_blocks_reads_as_a_short_one_does() {
    let line = "%a = t.op @${F} a/b/c/d/e/net.py:3:9\n";
    let lines = crate::syntax::parallel::LARGE_BYTES / line.len() + 1;
    let text = line.repeat(lines);
    let outline = Outline::read_sound(text.as_bytes(), false).unwrap();
    assert_eq!((outline.statements.len(), outline.tokens.len()), (lines, 5 * lines + 2));

    let long_body = format!("t.op #t.a<\n{}>\nt.end\n", "x\n".repeat(lines * 4));
    assert_eq!(Outline::read_sound(long_body.as_bytes(), false).unwrap().statements.len(), 2);

    // The scanner may meet the open string before the stray bracket is judged.
    let error = Outline::read_sound(format!("{text}) \"").as_bytes(), false).unwrap_err();
    assert_eq!(error.message(), "`)` closes nothing");
}
