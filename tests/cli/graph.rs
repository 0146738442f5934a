//! `mlir-text graph`

use std::collections::BTreeMap;

use crate::Project;

const LOOP: &str = r#"func.func @sum(%n: index, %x: i32) -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %total = scf.for %i = %zero to %n step %one iter_args(%so_far = %x) -> (i32) {
    %next = arith.addi %so_far, %x : i32
    scf.yield %next : i32
  }
  %small = arith.cmpi slt, %total, %x : i32
  cf.cond_br %small, ^done(%total : i32), ^done(%x : i32)
^done(%result: i32):
  return %result : i32
}
func.func @other() {
  return
}
"#;

fn draw(arguments: &[&str], text: &str) -> String {
    let run = Project::with(&[]).mlir_text(&[&["graph"], arguments].concat(), text);
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    run.stdout
}

/// Each edge, by the first word of its nodes' labels, with its style.
fn edges(dot: &str) -> Vec<String> {
    let nodes: BTreeMap<_, _> =
        (dot.lines().filter_map(|line| line.trim().split_once(" [label=\"")))
            .map(|(id, label)| (id, label.split([' ', '\\', '"']).next().unwrap()))
            .collect();
    let edge = |(from, rest): (&str, &str)| {
        let style = ["dashed", "dotted"].into_iter().find(|style| rest.contains(style));
        format!(
            "{} {} {}",
            nodes[from],
            style.unwrap_or("->"),
            nodes[rest.split([' ', ';']).next().unwrap()]
        )
    };
    dot.lines()
        .filter(|it| !it.contains("label="))
        .filter_map(|line| line.trim().split_once(" -> "))
        .map(edge)
        .collect()
}

#[test]
fn values_are_edges_and_branches_are_dashed() {
    let dot = draw(&["@sum"], LOOP);
    let expected = [
        "%n -> %total",
        "%x -> %total",
        "%x -> %so_far",
        "%x -> %next",
        "%x -> %small",
        "%x -> cf.cond_br",
        "%zero -> %total",
        "%zero -> %i",
        "%one -> %total",
        "%total -> %small",
        "%total -> cf.cond_br",
        "%so_far -> %next",
        "%next -> scf.yield",
        "scf.yield dotted %total",
        "%small -> cf.cond_br",
        "cf.cond_br dashed ^done",
        "^done dotted %result",
        "%result -> return",
    ];
    assert_eq!(edges(&dot), expected);
    assert!(dot.contains(r#"label="%small = arith.cmpi\nslt, %total, %x\ni1""#), "{dot}");
    assert_eq!((dot.matches("subgraph cluster").count(), dot.contains("@other")), (3, false));
}

#[test]
fn around_goes_so_many_steps_each_way() {
    let dot = draw(&["--around", "%small", "--depth", "1"], LOOP);
    let expected = [
        "%x -> %total",
        "%x -> %small",
        "%x -> cf.cond_br",
        "%total -> %small",
        "%total -> cf.cond_br",
        "%small -> cf.cond_br",
    ];
    assert_eq!(edges(&dot), expected);
}

#[test]
fn an_unknown_op_shows_its_text_shortened_and_escaped() {
    let dot = draw(
        &[],
        &format!(r#"%0 = my.op "a\"&lt;\\N" dense<[{}1]> : !my.t loc("f":1:1)"#, "1, ".repeat(99)),
    );
    let label =
        r#""%0 = my.op\n\"a\\\"&amp;lt;\\\\N\" dense<[1, 1, 1, 1, 1, 1, 1, 1, 1, 1…>\n: !my.t""#;
    assert!(dot.contains(label), "{dot}");
}

#[test]
fn what_cannot_be_drawn_is_refused_with_the_way_out() {
    let graph = |arguments: &[&str], text| {
        Project::with(&[]).mlir_text(&[&["graph"], arguments].concat(), text)
    };
    graph(&["--max-nodes", "5"], LOOP).prints(2, "").says("15 nodes").says("--around");
    graph(&["@sun"], LOOP).prints(2, "").says("did you mean `@sum`?");
    graph(&["--around", "smal"], LOOP).prints(2, "").says("did you mean `%small`?");
    graph(&[], "my.op(%a {").prints(2, "").says("<stdin>:1:");
}

#[test]
fn a_result_type_keeps_its_aliases() {
    let text =
        "#rows = #my.layout<1>\n#part = #my.slice<#rows>\n%0 = ub.poison : tensor<4xi8, #part>\n";
    assert!(draw(&[], text).contains(r#"\ntensor<4xi8, #part>""#));
}

#[test]
fn an_alias_stands_only_for_a_whole_type() {
    let text = "!v = vector<4xi32>\n%0 = \"x.y\"() : () -> !x.myvector<4xi32>\n%1 = \"x.z\"() : () -> vector<4xi32>\n";
    let dot = draw(&[], text);
    assert!(dot.contains("!x.myvector<4xi32>") && dot.contains("!v"), "{dot}");
}

#[test]
fn any_number_of_aliases_are_kept() {
    let aliases = (1..=1000).map(|size| format!("!v{size} = vector<{size}xi8>\n"));
    let text = aliases.collect::<String>() + "%0 = ub.poison : tuple<!v1, !v1000>\n";
    assert!(draw(&[], &text).contains(r#"\ntuple<!v1, !v1000>""#));
}
